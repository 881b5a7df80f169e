//! Empty files and folders that already have Landlock rules.
//!
//! A folder that holds a secret cannot pass the right to read on to its entries, so a new entry
//! there would be unreadable. The supervisor moves a spare into place instead, and the rule follows
//! the inode. When none is left, the entry is still made, and the next command can read it.
//!
//! Spares are numbered. Commands take the lowest, and a new one is the highest. So those that have
//! gone are always the first in the queue, and no command finds one that it has no rule for.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::node::{Inode, Node, inode};
use crate::sys::confine::files;
use crate::sys::fs::paths_in;
use crate::sys::watch::is_local;

/// How many files and how many folders.
pub type Size = [usize; 2];
pub const FOR_PROJECT: Size = [1024 + SLACK, 64 + SLACK];
pub const FOR_TMP: Size = [64 + SLACK, 16 + SLACK];
/// How many may be used while a warden, which knows only these, waits for its command.
pub const SLACK: usize = 16;
/// How many pools of each size one project can have in use at once.
const SLOTS: usize = 64;
/// How many are kept open, so that what becomes of them can be learned. Each costs every fork.
const WATCHED: Size = [32, 8];
const KINDS: [bool; 2] = [false, true];

pub struct Pool {
    folder: Node,
    pub size: Size,
    /// The files and the folders that have rules.
    queues: [VecDeque<(u64, Inode)>; 2],
    /// The numbers of those that an earlier view left.
    left: [VecDeque<u64>; 2],
    highest: u64,
    /// How many at the front of each queue have been given out by [`Pool::next_in_line`].
    watched: Size,
    /// No two sandboxes use a pool at once, or each could read files of the other.
    _lock: File,
}

fn prefix(is_dir: bool) -> char {
    if is_dir { 'd' } else { 'f' }
}

fn name(is_dir: bool, number: u64) -> String {
    format!("{}{number}", prefix(is_dir))
}

/// A rename tells mounts apart before it objects to the name `.`.
fn share_a_mount(one: &Path, other: &Path) -> bool {
    let tried = fs::rename(one.join("."), other.join("."));
    tried.is_err_and(|error| error.raw_os_error() == Some(libc::EBUSY))
}

impl Pool {
    /// Takes a free pool in the first of `places` from which a file can be moved to `target`.
    pub fn open(places: &[PathBuf], target: &Path, size: Size) -> Option<Self> {
        let place = places.iter().find_map(|place| {
            let parent = place.parent().filter(|parent| share_a_mount(parent, target))?;
            Node::at(parent).ok()?.make_folder(place.file_name()?).ok()
        })?;
        let first = if size == FOR_PROJECT { 0 } else { SLOTS };
        let (folder, lock) = (first..first + SLOTS).find_map(|slot| {
            let folder = place.make_folder(slot.to_string()).ok()?;
            let lock = folder.open(libc::O_RDONLY | libc::O_DIRECTORY).ok()?;
            lock.try_lock().is_ok().then_some((folder, lock))
        })?;
        let (queues, left, highest, watched) = Default::default();
        Some(Self { folder, size, queues, left, highest, watched, _lock: lock }.without_rules())
    }

    /// For a new view.
    pub fn without_rules(mut self) -> Self {
        let paths: Vec<_> = paths_in(&self.folder.handle()).collect();
        (self.queues, self.watched) = Default::default();
        self.left = KINDS.map(|is_dir| {
            let number = |path: &PathBuf| {
                path.file_name()?.to_str()?.strip_prefix(prefix(is_dir))?.parse::<u32>().ok()
            };
            let mut numbers: Vec<_> = paths.iter().filter_map(number).map(u64::from).collect();
            numbers.sort_unstable();
            self.highest = numbers.last().map_or(self.highest, |last| self.highest.max(*last));
            numbers.into()
        });
        self
    }

    pub fn serves(&self, target: &Path) -> bool {
        share_a_mount(&self.folder.handle(), target)
    }

    pub fn folder(&self) -> &Node {
        &self.folder
    }

    /// Gives `admit` each spare that needs a rule, and returns those that have been used since the
    /// last call. A full disk leaves fewer.
    pub fn restock(
        &mut self,
        mut admit: impl FnMut(Node) -> io::Result<()>,
    ) -> io::Result<Vec<Inode>> {
        let mut used = Vec::new();
        for (kind, is_dir) in KINDS.into_iter().enumerate() {
            while let Some(&(number, inode)) = self.queues[kind].front()
                && self.blank(is_dir, number).is_none()
            {
                used.push(inode);
                self.queues[kind].pop_front();
                self.watched[kind] = self.watched[kind].saturating_sub(1);
            }
            while self.queues[kind].len() < self.size[kind]
                && let Some((number, spare)) = self.find_or_make(is_dir)
            {
                self.queues[kind].push_back((number, inode(&spare.metadata)));
                admit(spare)?;
            }
        }
        Ok(used)
    }

    /// The spares that have come near the front since the last call, if they may be kept open.
    pub fn next_in_line(&mut self) -> Vec<Node> {
        let mut near = Vec::new();
        for (kind, is_dir) in KINDS.into_iter().enumerate() {
            let queue = self.queues[kind].iter().take(WATCHED[kind]).skip(self.watched[kind]);
            near.extend(
                queue.filter_map(|(number, _)| self.folder.child(name(is_dir, *number)).ok()),
            );
        }
        self.watched = WATCHED;
        near.retain(|spare| is_local(spare).unwrap_or(false));
        near
    }

    fn find_or_make(&mut self, is_dir: bool) -> Option<(u64, Node)> {
        while let Some(number) = self.left[usize::from(is_dir)].pop_front() {
            if let Some(spare) = self.blank(is_dir, number) {
                return Some((number, spare));
            }
        }
        self.highest += 1;
        let path = self.folder.handle().join(name(is_dir, self.highest));
        if is_dir { fs::create_dir(path) } else { File::create_new(path).map(drop) }.ok()?;
        Some((self.highest, self.blank(is_dir, self.highest)?))
    }

    /// Moves a spare to `to`, which must not exist. `gone` counts the ones known to be used.
    pub fn take(&self, is_dir: bool, gone: &mut Size, to: &Path) -> bool {
        let kind = usize::from(is_dir);
        while let Some(&(number, _)) = self.queues[kind].get(gone[kind]) {
            if self.blank(is_dir, number).is_some() {
                let from = self.folder.handle().join(name(is_dir, number));
                return files::rename(&from, to, libc::RENAME_NOREPLACE).is_ok();
            }
            gone[kind] += 1;
        }
        false
    }

    /// A pool in `.git` may have come with the repository.
    fn blank(&self, is_dir: bool, number: u64) -> Option<Node> {
        self.folder.child(name(is_dir, number)).ok().filter(|spare| {
            let metadata = &spare.metadata;
            match is_dir {
                true => {
                    metadata.is_dir()
                        && fs::read_dir(spare.handle()).is_ok_and(|mut it| it.next().is_none())
                }
                false => metadata.is_file() && metadata.len() == 0 && metadata.nlink() == 1,
            }
        })
    }
}
