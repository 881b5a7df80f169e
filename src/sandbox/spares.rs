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

pub struct Pool {
    folder: Node,
    pub size: Size,
    /// The files, and the folders.
    stocks: [Stock; 2],
    /// No two sandboxes use a pool at once, or each could read files of the other.
    _lock: File,
}

#[derive(Default)]
struct Stock {
    is_dir: bool,
    /// Those that have rules.
    queue: VecDeque<(u64, Inode)>,
    /// Those that an earlier view left.
    left: VecDeque<u64>,
    highest: u64,
    /// How many at the front of the queue [`Pool::next_in_line`] has given out.
    watched: usize,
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
        let stocks = [false, true].map(|is_dir| Stock { is_dir, ..Stock::default() });
        Some(Self { folder, size, stocks, _lock: lock }.without_rules())
    }

    /// For a new view.
    pub fn without_rules(mut self) -> Self {
        let paths: Vec<_> = paths_in(&self.folder.handle()).collect();
        for stock in &mut self.stocks {
            let mut left: Vec<_> = paths.iter().filter_map(|path| stock.number(path)).collect();
            left.sort_unstable();
            let highest = left.last().map_or(stock.highest, |last| stock.highest.max(*last));
            *stock = Stock { is_dir: stock.is_dir, left: left.into(), highest, ..Stock::default() };
        }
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
        for (stock, size) in self.stocks.iter_mut().zip(self.size) {
            while let Some(&(number, inode)) = stock.queue.front()
                && stock.blank(&self.folder, number).is_none()
            {
                used.push(inode);
                stock.queue.pop_front();
                stock.watched = stock.watched.saturating_sub(1);
            }
            while stock.queue.len() < size
                && let Some((number, spare)) = stock.find_or_make(&self.folder)
            {
                stock.queue.push_back((number, inode(&spare.metadata)));
                admit(spare)?;
            }
        }
        Ok(used)
    }

    /// The spares that have come near the front since the last call, if they may be kept open.
    pub fn next_in_line(&mut self) -> Vec<Node> {
        let mut near = Vec::new();
        for (stock, watched) in self.stocks.iter_mut().zip(WATCHED) {
            let unwatched = stock.queue.iter().take(watched).skip(stock.watched);
            near.extend(unwatched.flat_map(|(number, _)| self.folder.child(stock.name(*number))));
            stock.watched = watched;
        }
        near.retain(|spare| is_local(spare).unwrap_or(false));
        near
    }

    /// Moves a spare to `to`, which must not exist. `gone` counts the ones known to be used.
    pub fn take(&self, is_dir: bool, gone: &mut Size, to: &Path) -> bool {
        let (stock, gone) = (&self.stocks[usize::from(is_dir)], &mut gone[usize::from(is_dir)]);
        while let Some(&(number, _)) = stock.queue.get(*gone) {
            if stock.blank(&self.folder, number).is_some() {
                let from = self.folder.handle().join(stock.name(number));
                return files::rename(&from, to, libc::RENAME_NOREPLACE).is_ok();
            }
            *gone += 1;
        }
        false
    }
}

impl Stock {
    fn prefix(&self) -> char {
        if self.is_dir { 'd' } else { 'f' }
    }

    fn name(&self, number: u64) -> String {
        format!("{}{number}", self.prefix())
    }

    fn number(&self, path: &Path) -> Option<u64> {
        let digits = path.file_name()?.to_str()?.strip_prefix(self.prefix())?;
        digits.parse::<u32>().ok().map(u64::from)
    }

    fn find_or_make(&mut self, folder: &Node) -> Option<(u64, Node)> {
        while let Some(number) = self.left.pop_front() {
            if let Some(spare) = self.blank(folder, number) {
                return Some((number, spare));
            }
        }
        self.highest += 1;
        let path = folder.handle().join(self.name(self.highest));
        if self.is_dir { fs::create_dir(path) } else { File::create_new(path).map(drop) }.ok()?;
        Some((self.highest, self.blank(folder, self.highest)?))
    }

    /// A pool in `.git` may have come with the repository.
    fn blank(&self, folder: &Node, number: u64) -> Option<Node> {
        let spare = folder.child(self.name(number)).ok()?;
        let metadata = &spare.metadata;
        let is_blank = match self.is_dir {
            true => metadata.is_dir() && fs::read_dir(spare.handle()).ok()?.next().is_none(),
            false => metadata.is_file() && metadata.len() == 0 && metadata.nlink() == 1,
        };
        is_blank.then_some(spare)
    }
}
