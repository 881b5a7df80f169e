//! The Landlock rules. They say what a command can read, and let it write only its private folders.
//!
//! A rule covers a whole subtree, and nothing can be taken out of it. So a folder above a hidden
//! path is *split*: it can only be listed, and each of its other entries has a rule of its own.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use super::messages::Guard;
use super::node::{Inode, Node, inode, inode_at};
use super::rights::Rights;
use super::spares::{Pool, Size};
use crate::sys::confine::landlock::{self, ALL, Abi, Ruleset};

const READ: u64 = landlock::READ_FILE | landlock::READ_DIR | landlock::EXECUTE;
const FULL: u64 = ALL & !(landlock::MAKE_CHAR | landlock::MAKE_BLOCK);
/// `/dev/tty` is the command's own terminal, if it has one. `/dev/pts` has other people's.
const DEVICES: [&str; 7] = ["null", "zero", "full", "random", "urandom", "tty", "ptmx"];

pub struct View {
    pub rights: Rc<Rights>,
    pub for_command: Ruleset,
    pub split: HashSet<PathBuf>,
    pub spares: Vec<(Rc<Pool>, Size)>,
    /// Set when a writable split folder has no spares at all.
    pub lacks_spares: bool,
    readable: HashSet<Inode>,
    hidden: HashSet<Inode>,
    /// The folders whose entries have rules, and when each last changed.
    listed: Vec<(PathBuf, Option<SystemTime>)>,
}

impl View {
    /// Without spares: see [`View::add_spares`].
    pub fn build(rights: &Rc<Rights>) -> io::Result<Self> {
        let (plan, scratch) = (&rights.plan, &rights.scratch);
        let mut view = Self {
            rights: rights.clone(),
            for_command: Ruleset::denying(ALL, false, Abi(plan.abi))?,
            split: scratch.shared.iter().cloned().collect(),
            spares: Vec::new(),
            lacks_spares: false,
            readable: HashSet::new(),
            hidden: rights.hidden.iter().filter_map(|path| inode_at(path)).collect(),
            listed: Vec::new(),
        };
        for root in plan.system.iter().chain(&rights.readable) {
            view.allow_all_but_hidden(root)?;
        }
        let claimed = scratch.ledger.claimed();
        view.watch(&scratch.ledger.claims);
        let own = [plan.home.clone(), plan.folder.join(super::settings::FOLDER)];
        for node in existing(claimed.iter().chain(&own)) {
            view.allow(&node, READ)?;
        }
        for node in existing(&scratch.private).chain(devices()) {
            view.allow(&node, FULL)?;
        }
        Ok(view)
    }

    pub fn add_spares(&mut self, pool: Rc<Pool>, size: Size) -> io::Result<()> {
        if !self.spares.iter().any(|(added, _)| Rc::ptr_eq(added, &pool)) {
            pool.fill(size).try_for_each(|spare| self.allow(&spare, READ))?;
            self.spares.push((pool, size));
        }
        Ok(())
    }

    fn allow_all_but_hidden(&mut self, root: &Path) -> io::Result<()> {
        let mut pending = vec![root.to_path_buf()];
        while let Some(path) = pending.pop() {
            // What has gone, or cannot be reached, gets no rule.
            let Ok(node) = Node::at(&path) else { continue };
            if self.rights.hidden.covers(&path) || self.hidden.contains(&inode(&node.metadata)) {
                continue;
            }
            if !node.metadata.is_dir() || !self.rights.hidden.any_within(&path) {
                self.allow(&node, READ)?;
                continue;
            }
            self.for_command.allow(node.as_fd(), landlock::READ_DIR)?;
            self.watch(&path);
            let entries = fs::read_dir(node.handle()).into_iter().flatten().flatten();
            pending.extend(entries.map(|entry| path.join(entry.file_name())));
            self.split.insert(path);
        }
        Ok(())
    }

    fn allow(&mut self, node: &Node, rights: u64) -> io::Result<()> {
        self.readable.insert(inode(&node.metadata));
        allow(&self.for_command, node, rights)
    }

    fn watch(&mut self, folder: &Path) {
        // A change within one tick of the file system's clock would leave the time as it is.
        let is_settled = |time: &SystemTime| {
            let whole =
                time.duration_since(SystemTime::UNIX_EPOCH).is_ok_and(|t| t.subsec_nanos() == 0);
            time.elapsed()
                .is_ok_and(|age| age > Duration::from_millis(if whole { 2000 } else { 10 }))
        };
        self.listed.push((folder.into(), changed(folder).filter(is_settled)));
    }

    /// False when an entry may lack its rule. That would deny too much, never too little.
    pub fn is_current(&self) -> bool {
        self.listed.iter().all(|(folder, time)| time.is_some() && changed(folder) == *time)
    }

    /// Whether `path` is, or lies below, an entry that came into a split folder without a rule.
    pub fn lacks_rule_for(&self, path: &Path) -> bool {
        let is_entry = |path: &&Path| path.parent().is_some_and(|it| self.split.contains(it));
        let entry = path.ancestors().find(is_entry).and_then(inode_at);
        entry.is_some_and(|entry| !self.readable.contains(&entry))
    }

    /// Whether a command that has this view can read something that `guard` hides.
    pub fn exposes(&self, guard: &Guard) -> bool {
        let has_rule = |path: &Path| inode_at(path).is_some_and(|it| self.readable.contains(&it));
        let mut hidden = guard.hidden.iter().chain(guard.stand_ins.iter().map(|(path, _)| path));
        hidden.any(|path| path.ancestors().any(has_rule) || self.rights.may_read(path))
    }
}

/// Limits the supervisor too, so that a mistake in it cannot change anything further afield.
pub fn for_supervisor(view: &View) -> io::Result<Ruleset> {
    let rights = &view.rights;
    let (plan, scratch) = (&rights.plan, &rights.scratch);
    let rules = Ruleset::denying(ALL & !READ, true, Abi(plan.abi))?;
    let own = [
        plan.home.clone(),
        plan.folder.clone(),
        plan.spares.clone(),
        "/dev/pts".into(),
        "/proc".into(),
    ];
    let folders = rights.writable.iter().chain(&scratch.private).chain(&scratch.shared).chain(&own);
    existing(folders).chain(devices()).try_for_each(|node| allow(&rules, &node, FULL))?;
    view.spares.iter().try_for_each(|(pool, _)| allow(&rules, pool.folder(), FULL))?;
    Ok(rules)
}

fn allow(rules: &Ruleset, node: &Node, rights: u64) -> io::Result<()> {
    match node.metadata.file_type() {
        kind if kind.is_symlink() => Ok(()),
        kind if kind.is_dir() => rules.allow(node.as_fd(), rights),
        _ => rules.allow(node.as_fd(), rights & landlock::ON_FILES),
    }
}

fn existing<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> impl Iterator<Item = Node> {
    paths.into_iter().filter_map(|path| Node::at(path).ok())
}

fn devices() -> impl Iterator<Item = Node> {
    DEVICES.iter().filter_map(|name| Node::find(None, &Path::new("/dev").join(name), true, 0).ok())
}

fn changed(folder: &Path) -> Option<SystemTime> {
    let metadata = fs::symlink_metadata(folder).ok()?;
    let since = Duration::new(metadata.ctime().try_into().ok()?, metadata.ctime_nsec() as u32);
    SystemTime::UNIX_EPOCH.checked_add(since)
}
