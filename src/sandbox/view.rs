//! The Landlock rules. They say what a command can read, and let it write only its private folders.
//!
//! A rule covers a whole subtree, and nothing can be taken out of it. So a folder above a hidden
//! path is *split*: it can only be listed, and each of its other entries has a rule of its own.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io;
use std::mem;
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::listing::{Arrival, Listing, Names};
use super::messages::Guard;
use super::node::{Inode, Node, inode, inode_at, walk};
use super::rights::Rights;
use super::spares::Pool;
use super::tracker::Tracker;
use crate::sys::confine::landlock::{self, ALL, Abi, Ruleset};

const READ: u64 = landlock::READ_FILE | landlock::READ_DIR | landlock::EXECUTE;
const FULL: u64 = ALL & !(landlock::MAKE_CHAR | landlock::MAKE_BLOCK);
/// `/dev/tty` is the command's own terminal, if it has one. `/dev/pts` has other people's.
const DEVICES: [&str; 7] = ["null", "zero", "full", "random", "urandom", "tty", "ptmx"];

pub struct View {
    pub rights: Rc<Rights>,
    pub for_command: Ruleset,
    pub split: HashSet<PathBuf>,
    pub spares: Vec<Pool>,
    /// Set when a writable split folder has no spares at all.
    pub lacks_spares: bool,
    pub spares_used: usize,
    readable: Rc<HashSet<Inode>>,
    /// What the hidden paths and the writable roots were when the view was built.
    hidden: HashSet<Inode>,
    writable: HashSet<Inode>,
    listings: Vec<Listing>,
    tracker: Tracker,
}

/// What a command can read: its view, as that was when the command started.
pub struct Reach {
    rights: Rc<Rights>,
    readable: Rc<HashSet<Inode>>,
}

impl View {
    /// Without spares. Add their pools, and then [`View::restock`].
    pub fn build(rights: &Rc<Rights>, tracker: Tracker) -> io::Result<Self> {
        let (plan, scratch) = (&rights.plan, &rights.scratch);
        let mut view = Self {
            rights: rights.clone(),
            for_command: Ruleset::denying(ALL, false, Abi(plan.abi))?,
            split: scratch.shared.iter().cloned().collect(),
            spares: Vec::new(),
            lacks_spares: false,
            spares_used: 0,
            readable: Rc::default(),
            hidden: inodes_at(rights.hidden.iter()),
            writable: inodes_at(&rights.writable),
            listings: scratch.shared.iter().map(|it| Listing::new(it, Names::Claimed)).collect(),
            tracker,
        };
        let mut roots: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for root in plan.system.iter().chain(&rights.readable) {
            let (folder, name) =
                root.parent().zip(root.file_name()).unwrap_or((root, ".".as_ref()));
            roots.entry(folder).or_default().push(name.into());
        }
        view.listings.extend(roots.into_iter().map(|(it, all)| Listing::new(it, Names::Only(all))));
        view.read_listings()?;
        let own = [plan.home.clone(), plan.folder.join(super::settings::FOLDER)];
        for node in existing(&own) {
            view.allow(&node, READ)?;
        }
        for node in existing(&scratch.private).chain(devices()) {
            view.allow(&node, FULL)?;
        }
        Ok(view)
    }

    /// Adds rules for what is new. False if a rule has to go, so that the view must be built again.
    pub fn update(&mut self) -> io::Result<bool> {
        self.restock()?;
        let splits = self.listings.len();
        let (has_read, rights) = (self.read_listings()?, &self.rights);
        let is_replaced = || {
            inodes_at(rights.hidden.iter()) != self.hidden
                || inodes_at(&rights.writable) != self.writable
        };
        if has_read && (self.listings.len() > splits || is_replaced()) {
            return Ok(false);
        }
        Ok(self.tracker.accounts_for_all(|it| rights.may_read(it) && !rights.hidden.any_within(it)))
    }

    pub fn restock(&mut self) -> io::Result<()> {
        let mut pools = mem::take(&mut self.spares);
        for pool in &mut pools {
            let used = pool.restock(|spare| {
                self.allow(&spare, READ).map(|()| self.tracker.arrive(spare, false))
            })?;
            self.spares_used += used.len();
            used.into_iter().for_each(|inode| self.tracker.leave(inode));
            pool.next_in_line().into_iter().for_each(|spare| self.tracker.hold(spare));
        }
        self.spares = pools;
        Ok(())
    }

    /// Returns whether any was due.
    fn read_listings(&mut self) -> io::Result<bool> {
        let (scratch, mut done, mut has_read) = (self.rights.scratch.clone(), Vec::new(), false);
        // Each folder that turns out to be split adds a listing.
        while let Some(mut listing) = self.listings.pop() {
            if listing.is_due(&scratch.ledger) {
                let gone = listing.read(&scratch.ledger, |arrival| self.admit(arrival))?;
                gone.into_iter().for_each(|inode| self.tracker.leave(inode));
                has_read = true;
            }
            done.push(listing);
        }
        self.listings = done;
        Ok(has_read)
    }

    /// Returns whether it now has a rule.
    fn admit(&mut self, Arrival { path, node, may_hold }: Arrival) -> io::Result<bool> {
        let is_hidden =
            self.rights.hidden.covers(&path) || self.hidden.contains(&inode(&node.metadata));
        if is_hidden || node.metadata.is_symlink() {
            return Ok(false);
        }
        if node.metadata.is_dir() && self.rights.hidden.any_within(&path) {
            self.for_command.allow(node.as_fd(), landlock::READ_DIR)?;
            self.listings.push(Listing::new(&path, Names::All));
            self.split.insert(path);
        } else {
            self.allow(&node, READ)?;
        }
        self.tracker.arrive(node, may_hold);
        Ok(true)
    }

    fn allow(&mut self, node: &Node, rights: u64) -> io::Result<()> {
        Rc::make_mut(&mut self.readable).insert(inode(&node.metadata));
        allow(&self.for_command, node, rights)
    }

    /// Whether `path` is, or lies below, an entry that came into a split folder without a rule.
    pub fn lacks_rule_for(&self, path: &Path) -> bool {
        let is_entry = |path: &&Path| path.parent().is_some_and(|it| self.split.contains(it));
        let entry = path.ancestors().find(is_entry).and_then(inode_at);
        entry.is_some_and(|entry| !self.readable.contains(&entry))
    }

    pub fn reach(&self) -> Reach {
        Reach { rights: self.rights.clone(), readable: self.readable.clone() }
    }
}

impl Reach {
    /// Whether it takes in a path that `guard` hides, or one of the [`inodes_within`] those.
    pub fn exposes(&self, guard: &Guard, within: Option<&HashSet<Inode>>) -> bool {
        let has_rule = |path: &Path| inode_at(path).is_some_and(|it| self.readable.contains(&it));
        let mut hidden = guard.hidden.iter().chain(guard.stand_ins.iter().map(|(path, _)| path));
        hidden.any(|path| path.ancestors().any(has_rule) || self.rights.may_read(path))
            || within.is_none_or(|within| !within.is_disjoint(&self.readable))
    }
}

/// What is moved into a hidden folder brings its rule along. `None` if the search was cut short.
pub fn inodes_within(guard: &Guard) -> Option<HashSet<Inode>> {
    let (can_list, mut inodes) = (|path: &Path| fs::read_dir(path).is_ok(), HashSet::new());
    for folder in guard.hidden.iter().filter(|path| can_list(path)) {
        let searched = walk(folder, |path, kind| {
            inodes.extend(inode_at(path));
            Ok(kind.is_dir() && can_list(path))
        });
        searched.ok()?;
    }
    Some(inodes)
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
    view.spares.iter().try_for_each(|pool| allow(&rules, pool.folder(), FULL))?;
    Ok(rules)
}

fn allow(rules: &Ruleset, node: &Node, rights: u64) -> io::Result<()> {
    match node.metadata.file_type() {
        kind if kind.is_symlink() => Ok(()),
        kind if kind.is_dir() => rules.allow(node.as_fd(), rights),
        _ => rules.allow(node.as_fd(), rights & landlock::ON_FILES),
    }
}

fn inodes_at<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> HashSet<Inode> {
    paths.into_iter().filter_map(|path| inode_at(path)).collect()
}

fn existing<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> impl Iterator<Item = Node> {
    paths.into_iter().filter_map(|path| Node::at(path).ok())
}

fn devices() -> impl Iterator<Item = Node> {
    DEVICES.iter().filter_map(|name| Node::find(None, &Path::new("/dev").join(name), true, 0).ok())
}
