//! Which folder is the project, and which of its paths are secret or protected.

use std::collections::BTreeMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{env, fs, io};

use super::gate::stricter;
use super::{read_up_to, spell};
use crate::error::{Context, Error, Exit, Result};
use crate::outside;
use crate::policy::{PathClass, PathRules};
use crate::state::{State, path_variable};
use crate::sys::fs::{Dir, if_present};
use crate::threads::lock;

pub(super) const IGNORE_FILE: &str = ".belayignore";
const MAX_IGNORE_FILE: u64 = 1 << 20;

/// The root is fixed when the project is opened. Clones share it.
#[derive(Clone, Debug)]
pub struct Project(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    root: PathBuf,
    dir: Dir,
    rules: Mutex<Arc<Rules>>,
}

/// What is secret or protected, at one moment.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub(super) by_name: PathRules,
    pub(super) ignore_file: Vec<u8>,
    /// belay's state and settings, where they lie inside the project.
    own_folders: Vec<PathBuf>,
    /// Other files that belay obeys, wherever they are.
    pub(super) obeyed: Vec<PathBuf>,
    /// What only the tree's index can know: other names for secrets, and where git's hooks are.
    pub(super) found: BTreeMap<PathBuf, PathClass>,
}

impl Project {
    /// The `named` folder, else the git top level, else the current folder.
    pub fn find_root(named: Option<&Path>) -> Result<PathBuf> {
        let root = named.map_or_else(default_root, |named| Ok(named.into()))?;
        root.canonicalize().map_err(|cause| unusable(&root, &cause))
    }

    pub fn open(
        named: Option<&Path>,
        state: &State,
        secrets: &[String],
        fixtures: &[String],
    ) -> Result<Self> {
        let root = Self::find_root(named)?;
        let dir = Dir::open(&root).map_err(|cause| unusable(&root, &cause))?;
        if root == state.path() {
            let error = Exit::Usage.error("the project cannot be belay's state folder");
            return Err(error.hint("Set BELAY_STATE_DIR to a folder outside the project."));
        }
        outside::distrust([&root]);
        let own_folders = state.own_paths().into_iter();
        let own_folders = own_folders.filter_map(|own| Some(own.strip_prefix(&root).ok()?.into()));
        let rules = Rules {
            by_name: PathRules::new(secrets, fixtures),
            own_folders: own_folders.collect(),
            ..Rules::default()
        };
        let project = Self(Arc::new(Shared { root, dir, rules: Mutex::new(Arc::new(rules)) }));
        project.reload_ignore_file()?;
        Ok(project)
    }

    /// Absolute, and free of symlinks.
    pub fn root(&self) -> &Path {
        &self.0.root
    }

    /// Bypasses the gate: what is opened through it must be judged by [`Self::rules`].
    pub fn dir(&self) -> &Dir {
        &self.0.dir
    }

    pub fn rules(&self) -> Arc<Rules> {
        lock(&self.0.rules).clone()
    }

    /// A line that a person adds in the middle of a chat counts from the next tool call.
    pub(super) fn reload_ignore_file(&self) -> Result<Arc<Rules>> {
        let content = if_present(read_up_to(&self.root().join(IGNORE_FILE), MAX_IGNORE_FILE));
        let content = content.and_then(|content| as_lines(content.unwrap_or_default()));
        let content = content.cannot(format_args!("read {IGNORE_FILE}"))?;
        let mut shared = lock(&self.0.rules);
        if shared.ignore_file != content {
            let rules = Arc::make_mut(&mut shared);
            rules.by_name = rules.by_name.clone().with_ignore_file(&content);
            rules.ignore_file = content;
        }
        Ok(shared.clone())
    }

    /// Keeps commands and tools from changing `paths`. Call it before a tree is started.
    pub fn protect(&self, paths: Vec<PathBuf>) {
        Arc::make_mut(&mut lock(&self.0.rules)).obeyed = paths;
    }

    pub(super) fn publish(&self, found: BTreeMap<PathBuf, PathClass>) {
        Arc::make_mut(&mut lock(&self.0.rules)).found = found;
    }
}

impl Rules {
    /// `relative` starts at the project's root and has no `..` or symlink in it.
    pub fn classify(&self, relative: &Path, is_dir: bool) -> PathClass {
        let by_name = self.classify_name(relative, is_dir);
        if by_name == PathClass::Secret || self.found.is_empty() {
            return by_name;
        }
        relative
            .ancestors()
            .filter_map(|path| self.found.get(path).copied())
            .fold(by_name, stricter)
    }

    pub(super) fn classify_name(&self, relative: &Path, is_dir: bool) -> PathClass {
        match self.is_own(relative) {
            true => PathClass::Secret,
            false => self.by_name.classify(relative, is_dir),
        }
    }

    pub(super) fn is_own(&self, relative: &Path) -> bool {
        self.own_folders.iter().any(|folder| relative.starts_with(folder))
    }
}

fn unusable(root: &Path, cause: &io::Error) -> Error {
    let error = Exit::Usage.error(format!("cannot use {} as the project: {cause}", spell(root)));
    error.hint("Name a folder that you can read with --project.")
}

fn default_root() -> Result<PathBuf> {
    let current = env::current_dir().cannot("find the current folder")?;
    let home = path_variable("HOME").and_then(|home| home.canonicalize().ok());
    let holds_home = |folder: &Path| match &home {
        Some(home) => home.starts_with(folder),
        None => Path::new("/root").starts_with(folder) || is_in_home_parent(folder),
    };
    // Anyone can leave a `.git` in a shared folder such as /tmp.
    let is_shared = |folder| fs::metadata(folder).is_ok_and(|it| it.mode() & libc::S_ISVTX != 0);
    // A command can remove `HEAD`, but not `config`, and so cannot move the next chat's root.
    let is_top = |git: PathBuf| ["config", "HEAD"].iter().any(|it| git.join(it).exists());
    let top_level = current
        .ancestors()
        .take_while(|folder| !holds_home(folder) && !is_shared(*folder))
        .find(|folder| is_top(folder.join(".git")) || folder.join(".git").is_file());
    let root = top_level.unwrap_or(&current);
    let problem = if holds_home(root) {
        "it is your home folder or lies above it"
    } else if PathRules::default().classify(root, true) == PathClass::Secret {
        "it holds secrets"
    } else {
        return Ok(root.into());
    };
    let error = Exit::Denied.error(format!("{} cannot be the project: {problem}", spell(root)));
    Err(error.hint("Change to a project's folder, or name this one with --project."))
}

fn is_in_home_parent(folder: &Path) -> bool {
    folder.starts_with("/home") && folder.components().count() <= 3
}

/// A list in UTF-16, or with lines that end in CR alone, would otherwise hide nothing.
fn as_lines(content: Vec<u8>) -> io::Result<Vec<u8>> {
    match content.contains(&0) {
        true => Err(io::Error::other("it is UTF-16 or binary; save it as UTF-8")),
        false => Ok(content.into_iter().map(|it| if it == b'\r' { b'\n' } else { it }).collect()),
    }
}
