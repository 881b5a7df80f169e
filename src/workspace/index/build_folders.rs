//! Which folders hold only what a build or an installer can make again. Checkpoints leave them
//! out, so in doubt the answer is no.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::search::Ignore;
use crate::threads::lock;
use crate::workspace::gate::split;
use crate::workspace::git::{self, Repository};
use crate::workspace::read_up_to;

/// Nobody keeps their own work under these names.
#[rustfmt::skip]
const ALWAYS: &[&str] = &[
    "node_modules", "bower_components", ".pnpm-store", ".next", ".nuxt", ".svelte-kit", ".turbo",
    ".parcel-cache", ".angular", "__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache",
    ".tox", ".nox", ".gradle", ".dart_tool", ".zig-cache", ".stack-work", "dist-newstyle",
];

/// These need more evidence: git ignores the folder, or a build tool left its mark in it.
#[rustfmt::skip]
const USUALLY: &[&str] = &[
    "target", "build", "_build", ".build", "builddir", "cmake-build-debug", "cmake-build-release",
    "dist", "obj", "zig-out", "coverage", "deps", "Pods", "venv", ".venv",
];

const BUILD_MARKS: &[&str] = &["CMakeCache.txt", "build.ninja", "pyvenv.cfg"];
const MAX_GITIGNORE: u64 = 1 << 20;

pub struct Judge<'a> {
    root: &'a Path,
    /// For each repository that was asked about, its folders with tracked files, if known.
    tracked: Mutex<HashMap<PathBuf, Option<HashSet<PathBuf>>>>,
}

impl<'a> Judge<'a> {
    pub fn new(root: &'a Path) -> Self {
        Self { root, tracked: Mutex::default() }
    }

    /// `has` says whether the folder has an entry of some name.
    pub fn is_build(&self, folder: &Path, has: impl Fn(&OsStr) -> bool) -> bool {
        let (name, has) =
            (split(folder).1.to_str().unwrap_or_default(), |name: &str| has(name.as_ref()));
        let looks_built = ALWAYS.contains(&name)
            || has("CACHEDIR.TAG")
            || name.contains("env") && has("pyvenv.cfg")
            || USUALLY.contains(&name)
                && (BUILD_MARKS.iter().any(|it| has(it)) || self.is_ignored(folder));
        looks_built && !has(".git") && !git::is_inside(folder) && self.is_untracked(folder)
    }

    fn is_ignored(&self, folder: &Path) -> bool {
        // Asking about an entry catches `build/*` as well as `build/`.
        let entry = folder.join("any");
        folder.ancestors().any(|above| {
            let rules = read_up_to(&self.root.join(above).join(".gitignore"), MAX_GITIGNORE);
            let rules = Ignore::parse(&rules.unwrap_or_default());
            entry.strip_prefix(above).is_ok_and(|entry| rules.covers(entry, false))
        })
    }

    fn is_untracked(&self, folder: &Path) -> bool {
        let folder = self.root.join(folder);
        let Some(repository) = folder.ancestors().find_map(Repository::at) else { return true };
        let mut known = lock(&self.tracked);
        let tracked =
            known.entry(repository.work.clone()).or_insert_with(|| tracked_folders(&repository));
        let inside = folder.strip_prefix(&repository.work);
        tracked.as_ref().zip(inside.ok()).is_some_and(|(tracked, it)| !tracked.contains(it))
    }
}

fn tracked_folders(repository: &Repository) -> Option<HashSet<PathBuf>> {
    let (mut folders, mut last) = (HashSet::new(), PathBuf::new());
    let listed = repository.tracked(|entry| {
        let folder = split(entry.path).0;
        if folder.as_os_str() != last.as_os_str() {
            folder.clone_into(&mut last);
            folder.ancestors().take_while(|above| folders.insert(above.into())).for_each(drop);
        }
    });
    listed.ok().map(|()| folders)
}
