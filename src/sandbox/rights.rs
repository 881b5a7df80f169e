//! Which paths a command may read and change. Every path here is absolute and passes through no
//! symlink.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::denial::Denial;
use super::git::{self, Guarded};
use super::ledger::file_key;
use super::messages::{Command, Guard, Plan};
use super::scratch::Scratch;
use super::settings::FOLDER;
use crate::policy::{PathClass, PathRules};

/// Paths, each of which stands for all that is below it too.
pub struct Paths(BTreeSet<PathBuf>);

impl Paths {
    fn of<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        Self(paths.into_iter().cloned().collect())
    }

    pub fn covers(&self, path: &Path) -> bool {
        path.ancestors().any(|ancestor| self.0.contains(ancestor))
    }

    /// Whether one of them is `folder` or lies below it.
    pub fn any_within(&self, folder: &Path) -> bool {
        self.0.range(folder.to_path_buf()..).next().is_some_and(|path| path.starts_with(folder))
    }

    pub fn iter(&self) -> impl Iterator<Item = &PathBuf> {
        self.0.iter()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Area<'a> {
    /// Landlock allows every change.
    Private,
    /// In these three, Landlock allows no change, and the supervisor makes those that it permits.
    Home,
    Shared(&'a Path),
    Writable(&'a Path),
    /// Nothing allows a change.
    Outside,
}

impl Area<'_> {
    pub fn is_supervised(self) -> bool {
        !matches!(self, Self::Private | Self::Outside)
    }

    /// Whether a file in it may have been hard-linked by something other than a command.
    pub fn has_foreign_files(self) -> bool {
        matches!(self, Self::Writable(_))
    }
}

pub struct Rights {
    pub plan: Rc<Plan>,
    pub scratch: Rc<Scratch>,
    /// The plan's, and git's folder if it lies outside the project.
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    /// Neither readable nor writable.
    pub hidden: Paths,
    pub stand_ins: HashMap<PathBuf, OsString>,
    /// For each index of git's, the hidden paths in it.
    pub changed_secrets: HashMap<PathBuf, Vec<OsString>>,
    read_only: Paths,
    needs_approval: Paths,
    project_rules: PathRules,
    /// Without the project's own patterns.
    other_rules: PathRules,
    git_folder: Option<PathBuf>,
    repositories: Vec<PathBuf>,
}

impl Rights {
    pub fn new(plan: &Rc<Plan>, scratch: &Rc<Scratch>, guard: &Guard) -> Self {
        let with_git = |roots: Vec<PathBuf>| -> Vec<PathBuf> {
            let has_project = roots.iter().any(|root| plan.project.starts_with(root));
            roots.into_iter().chain(guard.git_folder.clone().filter(|_| has_project)).collect()
        };
        let stood_in_for = guard.stand_ins.iter().map(|(path, _)| path);
        let readable = with_git([&plan.read[..], &plan.write[..]].concat());
        let in_scope =
            |path: &Path| root_of(&readable, path).or(root_of(&plan.system, path)).is_some();
        let is_served = |(path, text): &&(PathBuf, OsString)| text.is_empty() || in_scope(path);
        let mut changed_secrets: HashMap<_, Vec<_>> = HashMap::new();
        for (index, path) in &guard.changed_secrets {
            changed_secrets.entry(index.clone()).or_default().push(path.into());
        }
        Self {
            changed_secrets,
            stand_ins: guard.stand_ins.iter().filter(is_served).cloned().collect(),
            plan: plan.clone(),
            scratch: scratch.clone(),
            readable,
            writable: with_git(plan.write.clone()),
            hidden: Paths::of(guard.hidden.iter().chain(&plan.excluded).chain(stood_in_for)),
            read_only: Paths::of(&guard.read_only),
            needs_approval: Paths::of(&guard.needs_approval),
            project_rules: PathRules::new(&guard.secret_patterns, &guard.fixture_patterns)
                .with_ignore_file(guard.ignore_file.as_bytes()),
            other_rules: PathRules::new(&guard.secret_patterns, &[]),
            git_folder: guard.git_folder.clone(),
            repositories: guard.repositories.clone(),
        }
    }

    pub fn area(&self, path: &Path) -> Area<'_> {
        if root_of(&self.scratch.private, path).is_some() {
            Area::Private
        } else if path.starts_with(&self.plan.home) {
            Area::Home
        } else if let Some(root) = root_of(&self.writable, path) {
            Area::Writable(root)
        } else {
            root_of(&self.scratch.shared, path).map_or(Area::Outside, Area::Shared)
        }
    }

    /// By its name alone.
    fn class(&self, path: &Path, is_dir: bool) -> PathClass {
        if let Ok(relative) = path.strip_prefix(&self.plan.project) {
            return self.project_rules.classify(relative, is_dir);
        }
        let root = root_of(&self.readable, path).or(root_of(&self.scratch.shared, path));
        let relative = root.and_then(|root| path.strip_prefix(root).ok());
        self.other_rules.classify(relative.unwrap_or(path), is_dir)
    }

    pub fn is_secret(&self, path: &Path) -> bool {
        self.hidden.covers(path) || self.class(path, false) == PathClass::Secret
    }

    /// For a file that Landlock has no rule for, because it is newer than the command.
    pub fn may_read(&self, path: &Path) -> bool {
        let is_claimed = |shared| top_entry(shared, path).is_some_and(|top| self.is_claimed(top));
        let in_scope = root_of(&self.readable, path).is_some()
            || root_of(&self.scratch.shared, path).is_some_and(is_claimed);
        in_scope && !self.is_secret(path)
    }

    /// Whether `command` may create, change or remove `path`.
    pub fn check_write(&self, command: &Command, path: &Path, is_dir: bool) -> Result<(), Denial> {
        match self.area(path) {
            Area::Private => Ok(()),
            Area::Outside if path.starts_with(self.plan.folder.join(FOLDER)) => {
                Err(Denial::GitSettings)
            }
            Area::Outside => Err(Denial::Write),
            Area::Home | Area::Writable(_) if command.read_only => Err(Denial::ReadOnly),
            Area::Home => Ok(()),
            Area::Writable(_) => self.check_protection(command, path, is_dir),
            Area::Shared(shared) => match top_entry(shared, path) {
                Some(top) if self.is_claimed(top) => Ok(()),
                Some(top) if top == path && fs::symlink_metadata(top).is_err() => {
                    check_class(self.class(path, is_dir), false)
                }
                _ => Err(Denial::Write),
            },
        }
    }

    fn check_protection(&self, command: &Command, path: &Path, is_dir: bool) -> Result<(), Denial> {
        let is_unlocked = || command.unlocked.iter().any(|unlocked| path.starts_with(unlocked));
        if self.hidden.covers(path) {
            let is_settings = self.stand_ins.contains_key(path);
            return Err(if is_settings { Denial::Obeyed } else { Denial::Secret });
        }
        // With a HEAD beside it, git can take the project's own files for its config and hooks.
        let is_head =
            path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("HEAD")) && !is_dir;
        if self.read_only.covers(path) || is_head && path.parent() == Some(&self.plan.project) {
            return Err(Denial::Obeyed);
        }
        if self.needs_approval.covers(path) && !is_unlocked() {
            return Err(Denial::NotSaved);
        }
        let class = match self.repository_of(path) {
            Some((folder, _)) if folder == path && is_dir && self.may_start_repository(path) => {
                self.class(path.parent().unwrap_or(path), true)
            }
            Some((_, relative)) if self.is_users_lock(path, relative) => {
                return Err(Denial::Obeyed);
            }
            Some((folder, relative)) => {
                return git::check_write(
                    relative,
                    self.is_own_repository(folder),
                    command.may_rebase,
                );
            }
            None => self.class(path, is_dir),
        };
        check_class(class, is_unlocked())
    }

    /// A symlink gives its name to whatever it leads to, and to all below that.
    pub fn check_symlink(&self, command: &Command, path: &Path) -> Result<(), Denial> {
        self.check_write(command, path, false)?;
        self.check_write(command, path, true)?;
        let in_git = matches!(self.area(path), Area::Writable(_))
            && self.repository_of(path).is_some_and(|(_, relative)| !git::may_be_symlink(relative));
        if in_git { Err(Denial::Obeyed) } else { self.check_nothing_within(path) }
    }

    /// Moving a folder takes what it holds out from under the rules, or puts it under them.
    pub fn check_nothing_within(&self, folder: &Path) -> Result<(), Denial> {
        let lists = [&self.hidden, &self.read_only, &self.needs_approval];
        let mut roots = self.readable.iter().chain([&self.plan.project]);
        let holds = lists.iter().any(|list| list.any_within(folder))
            || roots.any(|root| root.starts_with(folder));
        if holds { Err(Denial::HoldsProtected) } else { Ok(()) }
    }

    pub fn has_git(&self) -> bool {
        !self.repositories.is_empty()
    }

    pub fn guarded(&self, path: &Path) -> Option<Guarded> {
        let (_, relative) = self.repository_of(path)?;
        git::guarded(relative).filter(|_| matches!(self.area(path), Area::Writable(_)))
    }

    fn is_users_lock(&self, path: &Path, relative: &Path) -> bool {
        git::guarded(relative) == Some(Guarded::Lock)
            && fs::symlink_metadata(path).is_ok()
            && !self.is_own(path)
    }

    /// Whether a command made it, and the supervisor took note.
    pub fn is_own(&self, path: &Path) -> bool {
        fs::symlink_metadata(path).is_ok_and(|it| self.scratch.ledger.is_marked(&file_key(&it)))
    }

    /// The innermost git folder that `path` is, or lies in, and the way from there.
    fn repository_of<'a>(&self, path: &'a Path) -> Option<(&'a Path, &'a Path)> {
        let is_outermost = |folder: &&Path| {
            self.git_folder.as_deref() == Some(folder)
                || folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case(".git"))
                    && root_of(&self.readable, folder).is_some()
        };
        let outermost = path.ancestors().filter(is_outermost).last()?;
        let inner = path.ancestors().take_while(|folder| *folder != outermost);
        let mut submodules = inner.filter(|folder| self.repositories.iter().any(|it| it == folder));
        let folder = submodules.next().unwrap_or(outermost);
        Some((folder, path.strip_prefix(folder).ok()?))
    }

    /// Only below the project's root. The person is told of it at the end of the turn.
    fn may_start_repository(&self, git_folder: &Path) -> bool {
        git_folder.parent().is_some_and(|parent| !self.plan.project.starts_with(parent))
            && fs::symlink_metadata(git_folder).is_err()
    }

    pub fn is_own_repository(&self, git_folder: &Path) -> bool {
        git_folder.ends_with(".git") && git_folder.is_dir() && self.is_own(git_folder)
    }

    fn is_claimed(&self, path: &Path) -> bool {
        self.scratch.ledger.claims.has(path)
    }
}

fn check_class(class: PathClass, is_unlocked: bool) -> Result<(), Denial> {
    match class {
        PathClass::Secret => Err(Denial::Secret),
        PathClass::Obeyed => Err(Denial::Obeyed),
        PathClass::RunsLater if !is_unlocked => Err(Denial::RunsLater),
        PathClass::RunsLater | PathClass::Ci | PathClass::Ordinary => Ok(()),
    }
}

fn root_of<'a>(roots: &'a [PathBuf], path: &Path) -> Option<&'a Path> {
    roots.iter().map(PathBuf::as_path).find(|root| path.starts_with(root))
}

/// The entry of `folder` that `path` is, or lies below.
fn top_entry<'a>(folder: &Path, path: &'a Path) -> Option<&'a Path> {
    path.ancestors().find(|ancestor| ancestor.parent() == Some(folder))
}
