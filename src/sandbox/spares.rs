//! Empty files and folders that already have Landlock rules.
//!
//! A folder that holds a secret cannot pass the right to read on to its entries, so a new entry
//! there would be unreadable. The supervisor moves a spare into place instead, and the rule follows
//! the inode. When none is left, the entry is still made, and the next command can read it.

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::node::Node;
use crate::sys::confine::files;

/// How many files and how many folders.
pub type Size = [usize; 2];
pub const FOR_PROJECT: Size = [1024, 64];
pub const FOR_TMP: Size = [64, 16];
/// How many sandboxes of one project can have spares at once.
const SLOTS: usize = 64;

pub struct Pool {
    folder: Node,
    /// No two sandboxes use a pool at once, or each could read files of the other.
    _lock: File,
}

fn name(is_dir: bool, number: usize) -> String {
    format!("{}{number}", if is_dir { 'd' } else { 'f' })
}

/// A rename tells mounts apart before it objects to the name `.`.
fn share_a_mount(one: &Path, other: &Path) -> bool {
    let tried = fs::rename(one.join("."), other.join("."));
    tried.is_err_and(|error| error.raw_os_error() == Some(libc::EBUSY))
}

impl Pool {
    /// Takes a free pool in the first of `places` from which a file can be moved to `target`.
    pub fn open(places: &[PathBuf], target: &Path) -> Option<Self> {
        let place = places.iter().find_map(|place| {
            let parent = place.parent().filter(|parent| share_a_mount(parent, target))?;
            Node::at(parent).ok()?.make_folder(place.file_name()?).ok()
        })?;
        (0..SLOTS).find_map(|slot| {
            let folder = place.make_folder(slot.to_string()).ok()?;
            let lock = folder.open(libc::O_RDONLY | libc::O_DIRECTORY).ok()?;
            lock.try_lock().is_ok().then_some(Self { folder, _lock: lock })
        })
    }

    pub fn serves(&self, target: &Path) -> bool {
        share_a_mount(&self.folder.handle(), target)
    }

    pub fn folder(&self) -> &Node {
        &self.folder
    }

    /// Replaces the spares that were used, and returns all. A full disk leaves fewer.
    pub fn fill(&self, [files, folders]: Size) -> impl Iterator<Item = Node> {
        let files = (0..files).filter_map(|number| {
            let name = name(false, number);
            let spare = self.folder.child(&name).or_else(|_| {
                File::create_new(self.folder.handle().join(&name))?;
                self.folder.child(&name)
            });
            spare.ok().filter(is_blank)
        });
        let folder = |number| self.folder.make_folder(name(true, number)).ok();
        files.chain((0..folders).filter_map(folder).filter(is_blank))
    }

    /// Moves a spare to `to`, which must not exist. `next` counts the ones known to be gone.
    pub fn take(&self, is_dir: bool, size: Size, next: &mut Size, to: &Path) -> bool {
        let (next, count) = (&mut next[usize::from(is_dir)], size[usize::from(is_dir)]);
        while *next < count {
            let name = name(is_dir, *next);
            if self.folder.child(&name).is_ok_and(|spare| is_blank(&spare)) {
                let from = self.folder.handle().join(name);
                return files::rename(&from, to, libc::RENAME_NOREPLACE).is_ok();
            }
            *next += 1;
        }
        false
    }
}

/// A pool in `.git` may have come with the repository.
fn is_blank(spare: &Node) -> bool {
    let metadata = &spare.metadata;
    match metadata.is_dir() {
        true => fs::read_dir(spare.handle()).is_ok_and(|mut entries| entries.next().is_none()),
        false => metadata.is_file() && metadata.len() == 0 && metadata.nlink() == 1,
    }
}
