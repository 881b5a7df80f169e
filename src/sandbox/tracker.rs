//! Where the inodes that have rules are now.
//!
//! A rule follows its inode wherever that is moved, and cannot be taken back. So the rules can be
//! kept only while each such inode is still listed, is known to be deleted, or is known to lie where
//! commands may read it anyway. Only a descriptor can tell the last two.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use super::node::{Inode, Node, inode};

/// Each is looked for before every command.
const MAX_STRAYS: usize = 16;
/// A rule keeps a deleted file's space in use, and each command pays for every rule.
const MAX_DELETED: usize = 512;
const MAX_DELETED_BYTES: u64 = 16 << 20;

#[derive(Default)]
pub struct Tracker {
    /// Only descriptors with lower numbers are kept.
    room: i32,
    tracked: HashMap<Inode, Tracked>,
    /// Those that are no longer listed.
    strays: HashSet<Inode>,
    deleted: usize,
    deleted_bytes: u64,
}

#[derive(Default)]
struct Tracked {
    listed: usize,
    handle: Option<File>,
}

impl Tracker {
    /// It leaves half of the `descriptors` that a process can have to the supervisor.
    pub fn new(descriptors: u64) -> Self {
        Self { room: (descriptors / 2).min(4096) as i32, ..Self::default() }
    }

    pub fn arrive(&mut self, node: Node, may_hold: bool) {
        let inode = inode(&node.metadata);
        self.tracked.entry(inode).or_default().listed += 1;
        self.strays.remove(&inode);
        if may_hold {
            self.hold(node);
        }
    }

    pub fn hold(&mut self, node: Node) {
        let has_room = node.as_fd().as_raw_fd() < self.room;
        if let Some(tracked) = self.tracked.get_mut(&inode(&node.metadata)).filter(|_| has_room) {
            tracked.handle = Some(node.into());
        }
    }

    pub fn leave(&mut self, inode: Inode) {
        let tracked = self.tracked.entry(inode).or_default();
        tracked.listed = tracked.listed.saturating_sub(1);
        if tracked.listed == 0 {
            self.strays.insert(inode);
        }
    }

    /// Whether the rules can be kept. `is_open` says whether all that is at a path may be read.
    pub fn accounts_for_all(&mut self, is_open: impl Fn(&Path) -> bool) -> bool {
        for inode in std::mem::take(&mut self.strays) {
            let handle = self.tracked.remove(&inode).and_then(|tracked| tracked.handle);
            let Some(node) = handle.and_then(|handle| Node::of(handle).ok()) else { return false };
            if node.metadata.nlink() == 0 {
                self.deleted += 1;
                self.deleted_bytes += node.metadata.blocks() * 512;
            } else if node.location().is_some_and(|path| is_open(&path)) {
                self.tracked.insert(inode, Tracked { listed: 0, handle: Some(node.into()) });
                self.strays.insert(inode);
            } else {
                return false;
            }
        }
        self.strays.len() <= MAX_STRAYS
            && self.deleted <= MAX_DELETED
            && self.deleted_bytes <= MAX_DELETED_BYTES
    }
}
