//! A chat's use of the tree, without a model, and a way to compare whole folders.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use belay::state::State;
use belay::workspace::{Limits, Project, Summary, Tree};

use crate::support::{Finished, Run, Scratch};

pub struct Agent<'a> {
    pub scratch: &'a Scratch,
    pub project: Project,
    pub tree: Tree,
}

pub fn project(scratch: &Scratch) -> Project {
    Project::open(Some(&scratch.project), &State::at(&scratch.state).unwrap(), &[], &[]).unwrap()
}

impl<'a> Agent<'a> {
    pub fn start(scratch: &'a Scratch) -> Self {
        Self::with_limits(scratch, Limits::default())
    }

    pub fn with_limits(scratch: &'a Scratch, limits: Limits) -> Self {
        let (project, state) = (project(scratch), State::at(&scratch.state).unwrap());
        Self { scratch, tree: Tree::start(&project, Some((&state, limits))), project }
    }

    /// One action. Returns its checkpoint.
    #[track_caller]
    pub fn run(&self, script: &str) -> u64 {
        let id = self.checkpoint(script);
        sh(self.scratch, script);
        self.tree.record(false).unwrap();
        id
    }

    #[track_caller]
    pub fn checkpoint(&self, action: &str) -> u64 {
        self.tree.checkpoint(action, &mut |_| {}).unwrap()
    }

    #[track_caller]
    pub fn turn(&self, scripts: &[&str]) -> Summary {
        self.tree.begin_turn("chat-1", "do the task").unwrap();
        for script in scripts {
            self.run(script);
        }
        self.tree.end_turn().unwrap()
    }
}

#[track_caller]
pub fn sh(scratch: &Scratch, script: &str) -> String {
    scratch.command("sh").args(["-ec", script]).run().expect_code(0).stdout
}

pub fn rewind(scratch: &Scratch, arguments: &[&str]) -> Finished {
    scratch.belay(&["rewind", "--force"]).args(arguments).run()
}

pub fn store_folder(scratch: &Scratch) -> PathBuf {
    State::at(&scratch.state).unwrap().project_folder(&scratch.project, "checkpoints").unwrap()
}

pub fn store_file(scratch: &Scratch, prefix: &str) -> PathBuf {
    let mut entries = fs::read_dir(store_folder(scratch)).unwrap().map(Result::unwrap);
    entries.find(|entry| entry.file_name().to_string_lossy().starts_with(prefix)).unwrap().path()
}

/// Each path's type, mode and content.
#[derive(Clone)]
pub struct Snapshot(pub BTreeMap<PathBuf, (u32, Vec<u8>)>);

impl Snapshot {
    /// Leaves out the top `.git`.
    pub fn of(root: &Path) -> Self {
        let (mut found, mut pending) = (BTreeMap::new(), vec![root.to_owned()]);
        while let Some(folder) = pending.pop() {
            let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
            for path in paths.filter(|path| *path != root.join(".git")) {
                let metadata = path.symlink_metadata().unwrap();
                let content = match path.read_link() {
                    Ok(target) => target.into_os_string().into_encoded_bytes(),
                    Err(_) if metadata.is_file() => fs::read(&path).unwrap(),
                    Err(_) => Vec::new(),
                };
                found.insert(path.strip_prefix(root).unwrap().into(), (metadata.mode(), content));
                pending.extend(metadata.is_dir().then_some(path));
            }
        }
        Self(found)
    }

    pub fn differences(&self, root: &Path) -> Vec<PathBuf> {
        let now = Self::of(root);
        let paths = self.0.keys().chain(now.0.keys().filter(|path| !self.0.contains_key(*path)));
        paths.filter(|path| self.0.get(*path) != now.0.get(*path)).cloned().collect()
    }

    #[track_caller]
    pub fn assert_is(&self, root: &Path, when: &str) {
        let differences = self.differences(root);
        assert!(differences.is_empty(), "{when}: these differ: {differences:?}");
    }
}

pub fn names(root: &Path, paths: &[PathBuf]) -> Vec<String> {
    let relative = paths.iter().map(|path| path.strip_prefix(root).unwrap_or(path));
    relative.map(|path| path.display().to_string()).collect()
}
