//! Which inode each name in a folder stands for. It is read again only after the folder has changed.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::os::unix::fs::{DirEntryExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::ledger::Ledger;
use super::node::{Inode, Node, inode};
use crate::sys::watch::is_local;

pub enum Names {
    All,
    /// In a shared folder, those that this sandbox's commands made.
    Claimed,
    /// `.` stands for the folder itself, as the root has no name.
    Only(Vec<OsString>),
}

pub struct Listing {
    folder: PathBuf,
    names: Names,
    /// When the folder last changed, if any later change is sure to show.
    changed: Option<SystemTime>,
    known: HashMap<OsString, Inode>,
}

pub struct Arrival {
    pub path: PathBuf,
    pub node: Node,
    /// Whether nobody would notice it being kept open. A mount could then not be unmounted, and NFS
    /// would keep a deleted file under another name.
    pub may_hold: bool,
}

impl Listing {
    pub fn new(folder: &Path, names: Names) -> Self {
        Self { folder: folder.into(), names, changed: None, known: HashMap::new() }
    }

    /// Whether the folder may have changed since the last call.
    pub fn is_due(&mut self, ledger: &Ledger) -> bool {
        let claims = matches!(self.names, Names::Claimed).then(|| changed(&ledger.claims.folder));
        let changed = changed(&self.folder).max(claims.flatten());
        let before = std::mem::replace(&mut self.changed, changed.filter(is_settled));
        changed.is_none() || changed != before
    }

    /// Gives `admit` each entry that is new since the last call, and returns those that have gone.
    /// It remembers only what `admit` has given a rule, which keeps an inode's number from being used
    /// again. A server knows nothing of that, so there every entry counts as gone and new.
    pub fn read(
        &mut self,
        ledger: &Ledger,
        mut admit: impl FnMut(Arrival) -> io::Result<bool>,
    ) -> io::Result<Vec<Inode>> {
        let mut gone = std::mem::take(&mut self.known);
        // What cannot be reached gets no rule.
        let Ok(folder) = Node::at(&self.folder) else { return Ok(gone.into_values().collect()) };
        let is_local = is_local(&folder)?;
        self.known.reserve(gone.len());
        for (name, listed) in self.entries(&folder, ledger) {
            let known = gone.get(&name).filter(|_| is_local).map(|(_, number)| *number);
            if known != Some(listed) {
                let Ok(node) = folder.child(&name) else { continue };
                // For a mount, the listed number is that of what it covers.
                let (path, inode) = (self.folder.join(&name), inode(&node.metadata));
                if known != Some(inode.1) {
                    let is_root = matches!(self.names, Names::Only(_));
                    let may_hold = is_local && !is_root && inode.1 == listed;
                    if admit(Arrival { path, node, may_hold })? {
                        self.known.insert(name, inode);
                    }
                    continue;
                }
            }
            self.known.extend(gone.remove_entry(&name));
        }
        Ok(gone.into_values().collect())
    }

    /// Each with the number of its inode. A symlink needs no rule.
    fn entries(&self, folder: &Node, ledger: &Ledger) -> Vec<(OsString, u64)> {
        let numbered = |name: &OsStr| {
            let found = fs::symlink_metadata(self.folder.join(name)).ok()?;
            Some((name.into(), found.ino()))
        };
        match &self.names {
            Names::All => {
                let entries = fs::read_dir(folder.handle()).into_iter().flatten().flatten();
                let entries = entries.filter(|it| !it.file_type().is_ok_and(|it| it.is_symlink()));
                entries.map(|entry| (entry.file_name(), entry.ino())).collect()
            }
            Names::Claimed => {
                let claimed = ledger.claims.current();
                let here = claimed.iter().filter(|path| path.parent() == Some(&self.folder));
                here.filter_map(|path| numbered(path.file_name()?)).collect()
            }
            Names::Only(names) => names.iter().filter_map(|name| numbered(name)).collect(),
        }
    }
}

fn changed(folder: &Path) -> Option<SystemTime> {
    let metadata = fs::symlink_metadata(folder).ok()?;
    let since = Duration::new(metadata.ctime().try_into().ok()?, metadata.ctime_nsec() as u32);
    SystemTime::UNIX_EPOCH.checked_add(since)
}

/// A change within one tick of the file system's clock would leave the time as it is.
fn is_settled(time: &SystemTime) -> bool {
    let is_whole = time.duration_since(SystemTime::UNIX_EPOCH).is_ok_and(|t| t.subsec_nanos() == 0);
    time.elapsed().is_ok_and(|age| age > Duration::from_millis(if is_whole { 2000 } else { 10 }))
}
