//! What belay needs to know of a git repository. It reads git's files and never runs git, which
//! would obey the repository's config.

pub mod config;
pub mod index;

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::io::{self, BufReader};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use super::{open_without_blocking, paths_in, read_up_to};
use crate::state::{path_variable, xdg_folder};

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
        let common = line_after("", &own.join("commondir")).unwrap_or_default();
        Some(Self { work: work.into(), common: own.join(common).canonicalize().ok()?, own })
    }

    /// The common folder, if it lies outside the working tree and points back to it. A `.git` file
    /// alone proves nothing: an archive can carry one that names any repository on the machine.
    pub fn folder_outside(&self) -> Option<&Path> {
        let back = if self.own == self.common {
            self.setting("core.worktree").map(|work| self.own.join(work))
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
        match self.setting("extensions.objectformat") {
            Some(format) if format == Path::new("sha256") => index::Hash::Sha256,
            _ => index::Hash::Sha1,
        }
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
        let home = path_variable("HOME");
        let mut pending: Vec<_> = [
            Some(self.common.join("config")),
            Some(self.own.join("config.worktree")),
            Some("/etc/gitconfig".into()),
            path_variable("GIT_CONFIG_GLOBAL"),
            home.as_ref().map(|home| home.join(".gitconfig")),
            xdg_folder("XDG_CONFIG_HOME", ".config").map(|base| base.join("git/config")),
        ]
        .into_iter()
        .flatten()
        .collect();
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
        files.extend(programs);
        files
    }

    fn setting(&self, key: &str) -> Option<PathBuf> {
        let mut settings = settings(&self.common.join("config"));
        settings.rfind(|(name, _)| name == key).map(|(_, value)| value)
    }
}

/// Whether an indexed path is in a git folder, as is every one that lies outside the project.
pub(super) fn is_inside(path: &Path) -> bool {
    path.is_absolute() || path.iter().any(|name| name == ".git")
}

pub(super) fn is_config(path: &Path, root: &Path) -> bool {
    (path.ends_with("config") || path.ends_with("config.worktree"))
        && is_inside(path)
        && !is_in_refs(path)
        && root.join(path).with_file_name("HEAD").exists()
}

pub(super) fn is_index(path: &Path) -> bool {
    path.ends_with("index") && is_inside(path) && !is_in_refs(path)
}

/// For a path in a git folder: whether it says where a branch or tag points.
pub(super) fn is_ref(path: &Path) -> bool {
    let holds_refs = ["HEAD", "packed-refs", "tables.list"].iter().any(|name| path.ends_with(name));
    let is_log = path.ancestors().any(|it| it.ends_with("logs/refs") || it.ends_with("logs/HEAD"));
    (holds_refs || is_in_refs(path)) && !is_log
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
