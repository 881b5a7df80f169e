//! A git folder of belay's own making: a repository's objects and a copy of its refs, with none of
//! its config or hooks. Git is safe to run there outside the sandbox.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};

use crate::digest::random_hex;
use crate::error::{Context, Exit, Result};
use crate::state::State;
use crate::sys::fs::{Dir, Kind, if_present};

/// The user's own git settings still apply, but for these.
const OVERRIDES: &[&str] = &[
    "core.hooksPath=/dev/null",
    // Commands can write these indexes, and so make them lie about history.
    "core.commitGraph=false",
    "core.multiPackIndex=false",
    "pack.useBitmaps=false",
    "log.showSignature=false",
    "maintenance.auto=false",
    "gc.auto=0",
    // Only the refs on the card are pushed.
    "push.followTags=false",
    "push.recurseSubmodules=no",
];

/// Each would lead git back to the repository itself.
const LOCATING_VARIABLES: &[&str] = &[
    "GIT_COMMON_DIR",
    "GIT_CONFIG",
    "GIT_INDEX_FILE",
    "GIT_NAMESPACE",
    "GIT_OBJECT_DIRECTORY",
    "GIT_WORK_TREE",
];

pub struct CleanGit {
    folder: PathBuf,
}

impl CleanGit {
    /// An empty folder, where git can already read a config file as data.
    pub fn new(state: &State) -> Result<Self> {
        Ok(Self { folder: state.folder(Path::new("push").join(random_hex::<8>()?))? })
    }

    /// `own` holds the worktree's `HEAD`, and `common` all that worktrees share.
    pub fn fill(&self, own: &Path, common: &Path, object_format: &str) -> Result<()> {
        let format = format!("--object-format={object_format}");
        self.git(&["-c", "init.defaultRefFormat=files", "init", "--bare", "--template=", &format])?;
        let alternates = self.folder.join("objects/info/alternates");
        let copy = || {
            fs::write(alternates, common.join("objects").as_os_str().as_encoded_bytes())?;
            self.copy_file(&Dir::open(own)?, Path::new("HEAD"))?;
            let common = Dir::open(common)?;
            self.copy_file(&common, Path::new("packed-refs"))?;
            self.copy_file(&common, Path::new("shallow"))?;
            self.copy_refs(&common)
        };
        copy().cannot("copy the repository's refs")
    }

    fn copy_refs(&self, common: &Dir) -> io::Result<()> {
        let mut folders = ["refs/heads", "refs/tags", "refs/remotes"].map(PathBuf::from).to_vec();
        while let Some(path) = folders.pop() {
            let Some(folder) = if_present(common.open_dir(&path))? else { continue };
            fs::create_dir_all(self.folder.join(&path))?;
            for entry in folder.entries()? {
                match entry.kind {
                    Kind::Dir => folders.push(path.join(entry.name)),
                    _ => self.copy_file(common, &path.join(entry.name))?,
                }
            }
        }
        Ok(())
    }

    /// A symlink is an error: it could name a file of another repository.
    fn copy_file(&self, from: &Dir, path: &Path) -> io::Result<()> {
        if let Some((mut file, _)) = if_present(from.open_file(path))? {
            io::copy(&mut file, &mut fs::File::create(self.folder.join(path))?)?;
        }
        Ok(())
    }

    /// Writes the URL itself, since it may hold a token and an argument list is public.
    pub fn add_remote(&self, name: &str, url: &str) -> Result<()> {
        let url = url.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
        let config = self.folder.join("config");
        let old = fs::read_to_string(&config).cannot("set up the push")?;
        fs::write(config, format!("{old}[remote \"{name}\"]\nurl = \"{url}\"\n"))
            .cannot("set up the push")
    }

    /// What git printed, if it succeeded.
    pub fn git(&self, arguments: &[&str]) -> Result<String> {
        let Output { status, stdout, stderr } = self.output(arguments)?;
        if !status.success() {
            let said = String::from_utf8_lossy(&stderr);
            return Err(Exit::Failure.error(format!(
                "git {} failed: {}",
                arguments[0],
                said.trim()
            )));
        }
        Ok(String::from_utf8_lossy(&stdout).trim_end().into())
    }

    pub fn output(&self, arguments: &[&str]) -> Result<Output> {
        let mut git = crate::outside::command("git")?;
        git.args(OVERRIDES.iter().flat_map(|setting| ["-c", setting])).args(arguments);
        LOCATING_VARIABLES.iter().fold(&mut git, |git, name| git.env_remove(name));
        git.env("GIT_DIR", &self.folder)
            .env("GIT_NO_REPLACE_OBJECTS", "1")
            .env("GIT_ALLOW_PROTOCOL", "file:git:http:https:ssh")
            .current_dir(&self.folder)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        git.output().cannot("run git")
    }
}

impl Drop for CleanGit {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
