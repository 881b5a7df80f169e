//! What belay needs to know of a git repository. It reads git's files and never runs git, which
//! would obey the repository's config.

pub mod config;
pub mod index;

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::io::{self, BufReader};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use super::{open_without_blocking, read_up_to};
use crate::state::{path_variable, xdg_folder};
use crate::sys::fs::paths_in;

const MAX_CONFIG: u64 = 4 << 20;
const MAX_INCLUDES: usize = 1000;

/// All paths are absolute.
#[derive(Clone, Debug)]
pub(super) struct Repository {
    pub work: PathBuf,
    /// Holds this working tree's `HEAD` and `index`.
    pub own: PathBuf,
    /// Holds objects, refs and config. It is `own`, except in a linked worktree.
    pub common: PathBuf,
}

impl Repository {
    pub fn at(work: &Path) -> Option<Self> {
        let mut own = work.join(".git").canonicalize().ok()?;
        if !own.is_dir() {
            own = work.join(line_after("gitdir: ", &own)?).canonicalize().ok()?;
        }
        Some(Self { work: work.into(), common: common_folder(&own).canonicalize().ok()?, own })
    }

    /// The common folder, if it lies outside the working tree and points back to it. A `.git` file
    /// alone proves nothing: an archive can carry one that names any repository on the machine.
    pub fn folder_outside(&self) -> Option<&Path> {
        let back = if self.own == self.common {
            setting(&self.own, "core.worktree").map(|work| self.own.join(work))
        } else {
            let registered = self.own.parent() == Some(&self.common.join("worktrees"));
            let pointer = line_after("", &self.own.join("gitdir")).filter(|_| registered);
            pointer.and_then(|pointer| Some(self.own.join(pointer.parent()?)))
        };
        let outside = !self.own.starts_with(&self.work) && !self.work.starts_with(&self.own);
        let outside = outside && !self.common.starts_with(&self.work);
        (outside && back?.canonicalize().ok()? == self.work).then_some(&self.common)
    }

    /// Calls `each` for every file in git's index. Fails if the list would be incomplete.
    pub fn tracked(&self, each: impl FnMut(index::Entry)) -> io::Result<()> {
        match open_without_blocking(&self.own.join("index")) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            file => index::read(BufReader::with_capacity(1 << 16, file?), self.hash(), each),
        }
    }

    pub fn hash(&self) -> index::Hash {
        hash_of(&self.own)
    }

    /// Whether a path in the common folder is another working tree's business: that tree's state,
    /// or the branch that it has checked out.
    pub fn of_other_worktrees(&self) -> impl Fn(&Path) -> bool {
        let others = paths_in(&self.common.join("worktrees")).chain([self.common.clone()]);
        let heads = others.filter(|other| *other != self.own).map(|other| other.join("HEAD"));
        let branches: Vec<_> = heads.filter_map(|head| line_after("ref: ", &head)).collect();
        move |path| {
            let Ok(inside) = path.strip_prefix(&self.common) else { return false };
            let inside = inside.strip_prefix("logs").unwrap_or(inside);
            if ["objects", "refs", "packed-refs"].iter().any(|shared| inside.starts_with(shared)) {
                return branches.iter().any(|branch| branch == inside);
            }
            !path.starts_with(&self.own)
                || inside.starts_with("worktrees") && self.own == self.common
        }
    }

    /// The paths that git would run or read settings from, by any config that applies here.
    pub fn obeyed_paths(&self) -> BTreeSet<PathBuf> {
        let configs = self.configs().into_iter().chain(users_configs());
        let (files, programs) = self.follow_includes(configs.collect());
        files.into_iter().chain(programs).collect()
    }

    /// The files that git includes in the sandbox, where the user's global config is not read.
    pub fn included_files(&self) -> impl Iterator<Item = PathBuf> {
        let configs = self.configs();
        let (files, _) = self.follow_includes(configs.to_vec());
        files.into_iter().filter(move |it| !configs.contains(it)).flat_map(|it| it.canonicalize())
    }

    fn configs(&self) -> [PathBuf; 3] {
        [self.common.join("config"), self.own.join("config.worktree"), "/etc/gitconfig".into()]
    }

    /// Returns every file of settings, and the hooks and programs that they name.
    fn follow_includes(&self, mut pending: Vec<PathBuf>) -> (BTreeSet<PathBuf>, Vec<PathBuf>) {
        let home = path_variable("HOME");
        let (mut files, mut programs) = (BTreeSet::new(), Vec::new());
        while let Some(file) = pending.pop().filter(|_| files.len() < MAX_INCLUDES) {
            if !files.insert(file.clone()) {
                continue;
            }
            for (key, value) in settings(&file) {
                let path = match (value.strip_prefix("~"), &home) {
                    (Ok(under_home), Some(home)) => home.join(under_home),
                    _ => value,
                };
                match key.as_str() {
                    _ if path.as_os_str().is_empty() => {}
                    // Whatever the condition: it may hold after the next checkout.
                    "include.path" | "includeif.path" => pending.push(file.with_file_name(path)),
                    "core.hookspath" => programs.push(self.work.join(path)),
                    "core.fsmonitor" if path.iter().count() > 1 => {
                        programs.push(self.work.join(path))
                    }
                    _ => {}
                }
            }
        }
        (files, programs)
    }
}

pub(super) fn users_configs() -> impl Iterator<Item = PathBuf> {
    let users = [
        path_variable("GIT_CONFIG_GLOBAL"),
        path_variable("HOME").map(|home| home.join(".gitconfig")),
        xdg_folder("XDG_CONFIG_HOME", ".config").map(|base| base.join("git/config")),
    ];
    users.into_iter().flatten()
}

pub fn hash_of(git_folder: &Path) -> index::Hash {
    match setting(git_folder, "extensions.objectformat") {
        Some(format) if format == Path::new("sha256") => index::Hash::Sha256,
        _ => index::Hash::Sha1,
    }
}

fn common_folder(git_folder: &Path) -> PathBuf {
    git_folder.join(line_after("", &git_folder.join("commondir")).unwrap_or_default())
}

fn setting(git_folder: &Path, key: &str) -> Option<PathBuf> {
    let mut settings = settings(&common_folder(git_folder).join("config"));
    settings.rfind(|(name, _)| name == key).map(|(_, value)| value)
}

/// Whether an indexed path is in a git folder, as is every one that lies outside the project.
pub(super) fn is_inside(path: &Path) -> bool {
    path.is_absolute() || path.iter().any(|name| name == ".git")
}

/// By name alone: a command can remove `HEAD`, and all else that marks a git folder.
pub(super) fn is_config(path: &Path) -> bool {
    is_named(path, &["config", "config.worktree"])
}

/// Whether it is where `git credential-store` keeps a repository's passwords.
pub(super) fn is_credential_store(path: &Path) -> bool {
    is_named(path, &["credentials", ".git-credentials"])
}

pub(super) fn is_index(path: &Path) -> bool {
    is_named(path, &["index"])
}

/// A branch may have any name.
fn is_named(path: &Path, names: &[&str]) -> bool {
    names.iter().any(|name| path.ends_with(name)) && is_inside(path) && !is_in_refs(path)
}

/// For a path in a git folder: whether it says where a branch or tag points.
pub(super) fn is_ref(path: &Path) -> bool {
    let holds_refs = ["HEAD", "packed-refs", "tables.list"].iter().any(|name| path.ends_with(name));
    let is_log = path.ancestors().any(|it| it.ends_with("logs/refs") || it.ends_with("logs/HEAD"));
    (holds_refs || is_in_refs(path)) && !is_log
}

/// For a path in a git folder.
pub(super) fn is_hook(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with("hooks")) && path.extension().is_none()
}

/// Whether git never changes the file, and only refers to it: objects, reftables, shared indexes.
pub(super) fn is_object(path: &Path) -> bool {
    let in_objects = path.iter().rev().skip(1).take(3).any(|name| name == "objects");
    let is_shared_index = path.file_stem().is_some_and(|stem| stem == "sharedindex");
    let is_table = path.extension().is_some_and(|it| it == "ref" || it == "log");
    (in_objects || is_shared_index || is_table) && is_inside(path) && !is_in_refs(path)
}

fn is_in_refs(path: &Path) -> bool {
    path.iter().rev().take_while(|name| *name != ".git").any(|name| name == "refs")
}

/// Text as git reads it from a config file, and stores it under `core.autocrlf`.
pub(super) fn with_lf(text: &[u8]) -> Vec<u8> {
    (0..text.len()).filter(|at| !text[*at..].starts_with(b"\r\n")).map(|at| text[at]).collect()
}

fn settings(file: &Path) -> impl DoubleEndedIterator<Item = (String, PathBuf)> + use<> {
    let parsed = config::parse(&read_up_to(file, MAX_CONFIG).unwrap_or_default());
    parsed.into_iter().map(|(key, value)| (key, OsStr::from_bytes(&value).into()))
}

fn line_after(prefix: &str, file: &Path) -> Option<PathBuf> {
    let line = read_up_to(file, libc::PATH_MAX as u64).ok()?;
    Some(OsStr::from_bytes(line.strip_prefix(prefix.as_bytes())?.trim_ascii_end()).into())
}
