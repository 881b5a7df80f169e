//! belay's own folder, private to the user, and safe ways to write in it.

use std::env;
use std::fs::{self, DirBuilder, File, OpenOptions, Permissions};
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use crate::digest::{random_hex, sha256_hex};
use crate::error::{Context, Error, Exit, Result};
use crate::format::json::Value;
use crate::sys::{self, fs::if_present};
use crate::{config, outside};

const MOVE_IT: &str = "Set BELAY_STATE_DIR to a folder of your own that belay can write.";

#[derive(Clone, Debug)]
pub struct State {
    root: PathBuf,
    /// As it was named, perhaps by way of symlinks.
    named: PathBuf,
}

impl State {
    /// Opens the folder that the environment names, making it if needed.
    pub fn open() -> Result<Self> {
        let root = path_variable("BELAY_STATE_DIR")
            .or_else(|| Some(xdg_folder("XDG_STATE_HOME", ".local/state")?.join("belay")))
            .ok_or_else(|| Exit::Usage.error("HOME is not an absolute path").hint(MOVE_IT))?;
        Self::at(&root).map_err(unwritable)
    }

    pub fn at(root: &Path) -> Result<Self> {
        make_private_folder(root)?;
        let step = format_args!("use {} for belay's state", root.display());
        let metadata = fs::metadata(root).cannot(step)?;
        // A sticky folder, such as /tmp, is shared on purpose: never take it away from others.
        if metadata.uid() != sys::user_id() || metadata.mode() & libc::S_ISVTX != 0 {
            return Err(Exit::Failure.error(format!("cannot {step}: it is not yours alone")));
        }
        if metadata.mode() & 0o077 != 0 {
            fs::set_permissions(root, Permissions::from_mode(0o700)).cannot(step)?;
        }
        // It holds the commands' home folders.
        outside::distrust([root]);
        Ok(Self { root: root.canonicalize().cannot(step)?, named: root.into() })
    }

    /// belay's state and settings, whether or not they exist, and the symlinks that lead there.
    pub fn own_paths(&self) -> Vec<PathBuf> {
        let named = [Some(self.named.clone()), config::folder(), config::file()];
        let ways = named.iter().flatten().map(|path| outside::follow(path));
        ways.flat_map(|(links, target)| links.into_iter().chain([target])).collect()
    }

    /// Absolute, and free of symlinks.
    pub fn path(&self) -> &Path {
        &self.root
    }

    /// A folder shared by all projects, made if needed.
    pub fn folder(&self, name: impl AsRef<Path>) -> Result<PathBuf> {
        let folder = self.root.join(name);
        make_private_folder(&folder).map_err(unwritable)?;
        Ok(folder)
    }

    /// A folder for one project's data of one kind, made if needed.
    pub fn project_folder(&self, project: &Path, name: &str) -> Result<PathBuf> {
        let key = sha256_hex(project.as_os_str().as_bytes());
        self.folder(Path::new("projects").join(&key[..32]).join(name))
    }
}

/// Adds the next step to a failure to write in the state folder.
pub fn unwritable(error: Error) -> Error {
    error.hint(MOVE_IT)
}

/// A variable's value as a path. An empty one counts as unset.
pub fn path_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// An XDG base folder. A relative one is ignored: it would lie in whatever project is open.
pub fn xdg_folder(variable: &str, under_home: &str) -> Option<PathBuf> {
    let absolute = |name| path_variable(name).filter(|path| path.is_absolute());
    absolute(variable).or_else(|| Some(absolute("HOME")?.join(under_home)))
}

pub fn make_private_folder(path: &Path) -> Result<()> {
    let made = DirBuilder::new().recursive(true).mode(0o700).create(path);
    made.cannot(format_args!("make {}", path.display()))
}

/// Options that make a file only its owner can read, and never follow a final symlink.
pub fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.mode(0o600).custom_flags(libc::O_NOFOLLOW);
    options
}

/// Replaces `path` whole or not at all. The content is on disk before it takes the name.
pub fn write_private(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let staged = path.with_file_name(format!(".staged-{}", random_hex::<8>()?));
    let written = private_file().write(true).create_new(true).open(&staged).and_then(|mut file| {
        file.write_all(content.as_ref())?;
        file.sync_data()?;
        fs::rename(&staged, path)
    });
    if written.is_err() {
        let _ = fs::remove_file(&staged);
    }
    written.cannot(format_args!("write {}", path.display()))
}

pub fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>> {
    if_present(fs::read(path)).cannot(format_args!("read {}", path.display()))
}

/// Returns whether there was a file.
pub fn remove_if_present(path: &Path) -> Result<bool> {
    let removed =
        if_present(fs::remove_file(path)).cannot(format_args!("remove {}", path.display()));
    Ok(removed?.is_some())
}

/// Refuses a record of the file at `path` whose `version` is later than `known`.
pub fn refuse_newer(record: &Value, known: u64, path: &Path) -> Result<()> {
    if record["version"].as_u64() > Some(known) {
        let error = Exit::Failure.error(format!("{} is from a newer belay", path.display()));
        return Err(error.hint("Run `belay update`."));
    }
    Ok(())
}

/// Waits until no other belay holds the lock at `path`. Dropping the file releases it.
pub fn lock(path: &Path) -> Result<File> {
    let step = format_args!("lock {}", path.display());
    let file =
        private_file().append(true).create(true).open(path).cannot(step).map_err(unwritable)?;
    file.lock().cannot(step)?;
    Ok(file)
}
