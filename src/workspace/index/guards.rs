//! From the index's notes to what the sandbox and the gate must protect.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fs;
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::{Index, Inode, Note, below};
use crate::policy::{PathClass, PathRules};
use crate::redact;
use crate::state::path_variable;
use crate::sys::fs::Kind;
use crate::workspace::gate::{MAX_SYMLINKS, split, stricter};
use crate::workspace::git::{self, Repository};
use crate::workspace::roots::Roots;
use crate::workspace::{Protected, Rules};

const LARGEST_LEARNED: u64 = 256 << 10;
const MOST_LEARNED: usize = 1000;
const LARGEST_COMMITTED: u64 = 16 << 20;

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

/// Has the values in a secret file masked from now on. A folder of data that a person hid may hold
/// any number of files, so only the first are read, unless their names mark them as secrets.
pub(super) fn learn_secret(roots: &Roots, path: &Path, note: &Note, learned: &mut usize) {
    let wanted = || *learned < MOST_LEARNED || is_secret_by_default(path, false);
    if note.class == PathClass::Secret && note.stat.kind != Kind::Dir && wanted() {
        *learned += 1;
        // A symlink's target is often outside the project, and is the secret all the same.
        let file = roots.absolute(path);
        if fs::metadata(&file).is_ok_and(|it| it.is_file() && it.len() <= LARGEST_LEARNED) {
            redact::learn_file(
                &crate::workspace::read_up_to(&file, LARGEST_LEARNED).unwrap_or_default(),
            );
        }
    }
}

impl Index {
    pub(super) fn renew_guards(&mut self) {
        let (rules, root) = (self.roots.project.rules(), self.roots.project.root().to_owned());
        let repositories = self.repositories().into_iter().map(|work| root.join(work));
        let repositories: Vec<_> = repositories.filter_map(|work| Repository::at(&work)).collect();
        let mut found = Found::new();
        self.find_obeyed(&repositories, &mut found);
        self.find_symlink_targets(&mut found);
        let mut needs_approval = self.find_hard_links(&rules, &mut found);

        let secrets = self.secrets(&mut found, &repositories);
        let of_class = |class| found.iter().filter(move |it| *it.1 == class).map(|it| it.0.clone());
        let unsaved =
            self.notes.iter().filter(|(_, it)| it.out_of_reach && it.stat.kind == Kind::File);
        needs_approval
            .extend(unsaved.map(|(path, _)| path.clone()).chain(of_class(PathClass::RunsLater)));
        let is_config = |path: &&PathBuf| {
            let is_named = path.ends_with("config") || path.ends_with("config.worktree");
            is_named
                && git::is_inside(path)
                && root.join(path).with_file_name("HEAD").exists()
                && !path.iter().any(|name| name == "refs")
        };
        let absolute = |paths: BTreeSet<PathBuf>| paths.iter().map(|it| root.join(it)).collect();
        let mut next = Protected {
            generation: self.protected.generation,
            rules: rules.by_name.clone(),
            hidden: absolute(secrets.hidden),
            tracked_secrets: absolute(secrets.changed),
            committed_secrets: absolute(secrets.committed),
            read_only: absolute(of_class(PathClass::Obeyed).collect()),
            needs_approval: absolute(needs_approval),
            git_folder: self.roots.git_folder().map(PathBuf::from),
            git_configs: absolute(self.notes.keys().filter(is_config).cloned().collect()),
        };
        let guarded = [&next.hidden, &next.read_only, &next.needs_approval, &next.git_configs];
        let inode = |path| fs::symlink_metadata(path).map_or(0, |it| it.ino());
        let basis = (guarded.into_iter().flatten().map(inode).collect(), self.ignore_file.clone());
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
        let root = self.roots.project.root();
        for repository in repositories {
            for path in repository.obeyed_paths() {
                let is_top =
                    path.canonicalize().is_ok_and(|it| it == repository.work || it == root);
                // A hook is often a symlink to a script in the project.
                let hooks: Vec<_> = match is_top {
                    true => HOOKS.iter().map(|hook| path.join(hook)).collect(),
                    false => fs::read_dir(&path)
                        .into_iter()
                        .flatten()
                        .flatten()
                        .map(|it| it.path())
                        .collect(),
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

    /// Marks where `path` leads and, unless it is a secret, the symlinks that lead there.
    fn mark_way(&self, path: &Path, class: PathClass, found: &mut Found) {
        let (mut way, target) = follow(path);
        way.retain(|_| class != PathClass::Secret);
        let rules = self.roots.project.rules();
        for path in way.iter().chain([&target]) {
            if let Ok(path) = path.strip_prefix(self.roots.project.root())
                && !path.as_os_str().is_empty()
            {
                mark(&rules, path, class, found);
            }
        }
    }

    /// Gives all names of a file the protection of the strictest. Returns the paths through which
    /// a file outside the project could be changed.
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
            let build_folder = self.build_folder_of(path);
            if names < note.stat.links {
                // Its other name cannot be learned, so go by what it is.
                let is_private =
                    note.stat.mode & 0o044 == 0 && build_folder.is_none() && !git::is_inside(path);
                if is_private
                    || home_secrets.get_or_insert_with(secrets_in_home).contains(&note.inode())
                {
                    class = PathClass::Secret;
                }
                // pnpm and uv link in whole stores of packages, too many to list one by one.
                let depth = build_folder.map_or(usize::MAX, |folder| folder.iter().count() + 1);
                outside.insert(path.iter().take(depth).collect());
            }
            if class != PathClass::Ci {
                mark(rules, path, class, found);
            }
        }
        outside
    }

    fn secrets(&self, found: &mut Found, repositories: &[Repository]) -> Secrets {
        let named = self.notes.iter().filter(|(_, note)| match note.stat.kind {
            Kind::Dir => note.class == PathClass::Secret || note.out_of_reach,
            kind => note.class == PathClass::Secret && kind != Kind::Symlink,
        });
        let aliases = found.iter().filter(|(_, class)| **class == PathClass::Secret);
        let aliases =
            aliases.map(|(path, _)| path).filter(|path| self.roots.absolute(path).exists());
        let all: BTreeMap<_, _> =
            named.map(|it| it.0).chain(aliases).map(|it| (it.clone(), ())).collect();
        let mut secrets = Secrets::default();
        for repository in repositories {
            self.compare_with_git(repository, &all, &mut secrets);
        }
        // Another name for a secret, such as the target of `.env -> .env.example`, is no secret if
        // git holds it.
        secrets.committed.retain(|path| found.remove(path).is_none());
        let readable: HashSet<_> = secrets.committed.iter().flat_map(|it| it.ancestors()).collect();
        let is_secret = |path: &&PathBuf| {
            self.notes.get(*path).is_some_and(|it| it.out_of_reach || it.class == PathClass::Secret)
                || found.contains_key(*path)
        };
        for path in all.keys().filter(is_secret).filter(|path| !readable.contains(path.as_path())) {
            if secrets.hidden.last().is_none_or(|folder| !path.starts_with(folder)) {
                secrets.hidden.insert(path.clone());
            }
        }
        secrets
    }

    /// Hashes the content: a command can write the index, and so any time or size in it.
    fn compare_with_git(
        &self,
        repository: &Repository,
        all: &BTreeMap<PathBuf, ()>,
        secrets: &mut Secrets,
    ) {
        let Ok(top) = repository.work.strip_prefix(self.roots.project.root()) else { return };
        let wanted = below(all, top).filter_map(|(path, ())| path.strip_prefix(top).ok());
        let wanted: HashSet<_> = wanted.map(Path::as_os_str).collect();
        if wanted.is_empty() {
            return;
        }
        let hash = repository.hash();
        // A secret that an unreadable index does not vouch for stays hidden.
        let _ = repository.tracked(|entry| {
            if wanted.contains(entry.path.as_os_str()) {
                let (path, mut content) = (top.join(entry.path), Vec::new());
                let file = self.roots.project.dir().open_file(&path);
                let read =
                    file.and_then(|(it, _)| it.take(LARGEST_COMMITTED).read_to_end(&mut content));
                let is_whole = read.is_ok_and(|length| (length as u64) < LARGEST_COMMITTED);
                let is_held = |content: &[u8]| is_whole && hash.names(entry.object, content);
                match is_held(&content) || is_held(&git::with_lf(&content)) {
                    true => secrets.committed.insert(path),
                    false => secrets.changed.insert(path),
                };
            }
        });
    }
}

#[derive(Default)]
struct Secrets {
    hidden: BTreeSet<PathBuf>,
    committed: BTreeSet<PathBuf>,
    /// Tracked, with local changes.
    changed: BTreeSet<PathBuf>,
}

fn mark(rules: &Rules, path: &Path, class: PathClass, found: &mut Found) {
    let known = found.get(path).copied().unwrap_or_else(|| rules.classify_name(path, false));
    if path.is_relative() && stricter(known, class) != known {
        found.insert(path.into(), class);
    }
}

/// The symlinks on the way to an absolute path, and where it leads, whether or not that exists.
fn follow(path: &Path) -> (Vec<PathBuf>, PathBuf) {
    let (mut links, mut reached, mut rest) = (Vec::new(), PathBuf::new(), path.to_owned());
    loop {
        let mut parts = rest.components();
        match parts.next() {
            None => return (links, reached),
            Some(Component::ParentDir) => drop(reached.pop()),
            Some(Component::CurDir) => {}
            Some(part) => reached.push(part),
        }
        rest = parts.as_path().into();
        if let Some(target) = reached.read_link().ok().filter(|_| links.len() < MAX_SYMLINKS) {
            links.push(reached.clone());
            reached.pop();
            rest = target.join(rest);
        }
    }
}

/// The files in `~/.ssh`, `~/.netrc` and their like.
fn secrets_in_home() -> HashSet<Inode> {
    const DEEPEST: usize = 4;
    let (mut inodes, mut folders) =
        (HashSet::new(), Vec::from_iter(path_variable("HOME").map(|it| (it, 0))));
    while let Some((folder, depth)) = folders.pop() {
        for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()) {
            match fs::metadata(&path) {
                Ok(it)
                    if depth == 0
                        && !is_secret_by_default(split(&path).1.as_ref(), it.is_dir()) => {}
                Ok(it) if it.is_file() => drop(inodes.insert((it.dev(), it.ino()))),
                Ok(it) if it.is_dir() && depth < DEEPEST => folders.push((path, depth + 1)),
                _ => {}
            }
        }
    }
    inodes
}

fn is_secret_by_default(path: &Path, is_dir: bool) -> bool {
    PathRules::default().classify(path, is_dir) == PathClass::Secret
}
