//! From the index's notes to what the sandbox and the gate must protect.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::secrets::{self, Secrets};
use super::{Index, Inode};
use crate::outside::follow;
use crate::policy::PathClass;
use crate::sys::fs::{Kind, paths_in};
use crate::workspace::gate::stricter;
use crate::workspace::git::{self, Repository};
use crate::workspace::{Protected, Rules};

/// For `core.hooksPath = .`, where the hooks' folder cannot be protected whole.
#[rustfmt::skip]
const HOOKS: &[&str] = &[
    "applypatch-msg", "pre-applypatch", "post-applypatch", "pre-commit", "pre-merge-commit",
    "prepare-commit-msg", "commit-msg", "post-commit", "pre-rebase", "post-checkout", "post-merge",
    "pre-push", "reference-transaction", "pre-auto-gc", "post-rewrite", "sendemail-validate",
    "post-index-change",
];

/// Paths that are secret or protected for another reason than their name.
type Found = BTreeMap<PathBuf, PathClass>;

impl Index {
    pub(super) fn renew_guards(&mut self) {
        let (rules, root) = (self.roots.project.rules(), self.roots.project.root().to_owned());
        let repositories = self.repositories().into_iter().map(|work| root.join(work));
        let repositories: Vec<_> = repositories.filter_map(|work| Repository::at(&work)).collect();
        let mut found = Found::new();
        self.find_obeyed(&repositories, &mut found);
        self.find_symlink_targets(&mut found);
        let mut needs_approval = self.find_hard_links(&rules, &mut found);

        let of_class = |class| found.iter().filter(move |it| *it.1 == class).map(|it| it.0.clone());
        let mut read_only: BTreeSet<_> = of_class(PathClass::Obeyed).collect();
        needs_approval.extend(of_class(PathClass::RunsLater));

        let aliases: Vec<_> =
            of_class(PathClass::Secret).filter(|it| root.join(it).exists()).collect();
        let mut all_secrets: BTreeSet<_> = aliases.iter().map(PathBuf::as_path).collect();
        let mut git_configs = BTreeSet::new();
        for (path, note) in &self.notes {
            match (note.stat.kind, note.class) {
                (Kind::Symlink, _) if !git::is_inside(path) => false,
                (_, PathClass::Secret) => all_secrets.insert(path),
                (Kind::Dir, _) if note.out_of_reach => all_secrets.insert(path),
                _ if note.out_of_reach => needs_approval.insert(path.clone()),
                _ => git::is_config(path) && git_configs.insert(path.clone()),
            };
        }
        let secrets = Secrets::sort(&all_secrets, &self.roots.project, &repositories);
        read_only.extend(aliases.iter().filter(|it| !secrets.hidden.contains(*it)).cloned());

        let absolute = |paths: BTreeSet<PathBuf>| paths.iter().map(|it| root.join(it)).collect();
        let mut next = Protected {
            generation: self.protected.generation,
            rules: rules.by_name.clone(),
            hidden: absolute(secrets.hidden),
            changed_secrets: secrets.changed,
            committed_secrets: absolute(secrets.committed),
            read_only: absolute(read_only),
            needs_approval: absolute(needs_approval),
            git_folder: self.roots.git_folder().map(PathBuf::from),
            git_configs: absolute(git_configs),
            git_includes: absolute(
                repositories.iter().flat_map(Repository::included_files).collect(),
            ),
        };

        let guarded = [&next.hidden, &next.read_only, &next.needs_approval, &next.git_configs];
        let inode = |path| fs::symlink_metadata(path).map_or(0, |it| it.ino());
        // A file that is moved into a hidden folder may still have the rights of its old place.
        let secret_notes = self.notes.values().filter(|note| note.class == PathClass::Secret);
        let inodes = guarded.into_iter().flatten().map(inode);
        let inodes = inodes.chain(secret_notes.map(|note| note.stat.inode)).collect();
        let basis = (inodes, self.ignore_file.clone());
        if next.generation == 0 || basis != self.basis || next.lists() != self.protected.lists() {
            next.generation += 1;
            (self.protected, self.basis) = (Arc::new(next), basis);
        }
        // A file that is no longer another name for a secret must now be saved.
        let freed = rules.found.iter().filter(|(path, class)| found.get(*path) != Some(class));
        freed.for_each(|(path, _)| self.suspect(path));
        self.roots.project.publish(found);
    }

    fn find_obeyed(&self, repositories: &[Repository], found: &mut Found) {
        let (root, rules) = (self.roots.project.root(), self.roots.project.rules());
        for path in rules.obeyed.iter().cloned().chain(git::users_configs()) {
            self.mark_way(&path, PathClass::Obeyed, found);
        }
        for repository in repositories {
            for path in repository.obeyed_paths() {
                let is_top =
                    path.canonicalize().is_ok_and(|it| it == repository.work || it == root);
                // A hook is often a symlink to a script in the project.
                let hooks: Vec<_> = match is_top {
                    true => HOOKS.iter().map(|hook| path.join(hook)).collect(),
                    false => paths_in(&path).collect(),
                };
                let hooks = hooks.into_iter().filter(|hook| is_top || hook.is_symlink());
                for path in hooks.chain([path]) {
                    self.mark_way(&path, PathClass::Obeyed, found);
                }
            }
            // A git folder under an ordinary name has no protection by name.
            for name in ["config", "config.worktree", "commondir", "hooks"] {
                self.mark_way(&repository.own.join(name), PathClass::Obeyed, found);
                self.mark_way(&repository.common.join(name), PathClass::Obeyed, found);
            }
        }
    }

    fn find_symlink_targets(&self, found: &mut Found) {
        let links = self.notes.iter().filter(|(_, note)| note.stat.kind == Kind::Symlink);
        for (path, note) in links.filter(|(path, _)| !path.ends_with(".git")) {
            if matches!(note.class, PathClass::Secret | PathClass::Obeyed | PathClass::RunsLater) {
                self.mark_way(&self.roots.absolute(path), note.class, found);
            }
        }
    }

    /// Marks where `path` leads, and the symlinks that lead there. Those are not secret, but
    /// without one of them the target would no longer be found.
    fn mark_way(&self, path: &Path, class: PathClass, found: &mut Found) {
        let (way, target) = follow(path);
        let for_links = if class == PathClass::Secret { PathClass::Obeyed } else { class };
        let rules = self.roots.project.rules();
        for (path, class) in way.iter().map(|link| (link, for_links)).chain([(&target, class)]) {
            if let Ok(path) = path.strip_prefix(self.roots.project.root())
                && !path.as_os_str().is_empty()
            {
                mark(&rules, path, class, found);
            }
        }
    }

    /// Gives all names of a file the protection of the strictest. Returns the links to files outside
    /// the project, which a checkpoint would bring back as copies.
    fn find_hard_links(&self, rules: &Rules, found: &mut Found) -> BTreeSet<PathBuf> {
        let mut files: HashMap<Inode, (u64, PathClass)> = HashMap::new();
        let linked = || self.notes.iter().filter(|(_, note)| note.is_linked());
        for (path, note) in linked() {
            let is_object = git::is_inside(path) && path.iter().any(|name| name == "objects");
            let by_name = if is_object { PathClass::Ordinary } else { note.class };
            let classes = path.ancestors().filter_map(|above| found.get(above).copied());
            let (names, class) = files.entry(note.inode()).or_insert((0, PathClass::Ordinary));
            (*names, *class) = (*names + 1, classes.chain([by_name]).fold(*class, stricter));
        }
        let (mut outside, mut home_secrets) = (BTreeSet::new(), None);
        for (path, note) in linked() {
            let (names, mut class) = files[&note.inode()];
            let is_own_work = self.build_folder_of(path).is_none() && !git::is_inside(path);
            if names < note.stat.links {
                // Its other name cannot be learned, so go by what it is.
                let is_private = note.stat.mode & 0o044 == 0 && is_own_work;
                if is_private
                    || home_secrets.get_or_insert_with(secrets::in_home).contains(&note.inode())
                {
                    class = PathClass::Secret;
                }
                // pnpm, uv and `git clone` link in whole stores, and must be able to remove them.
                outside.extend(is_own_work.then(|| path.clone()));
            }
            if class != PathClass::Ci {
                mark(rules, path, class, found);
            }
        }
        outside
    }
}

fn mark(rules: &Rules, path: &Path, class: PathClass, found: &mut Found) {
    let known = found.get(path).copied().unwrap_or_else(|| rules.classify_name(path, false));
    if path.is_relative() && stricter(known, class) != known {
        found.insert(path.into(), class);
    }
}
