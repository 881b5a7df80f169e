//! An index of the tree, kept current by inotify so that its cost follows what changed.
//!
//! It holds no list of all files. It keeps notes on the few that commands must be kept from, and
//! the paths that may differ from the last checkpoint. Where events cannot be trusted, it walks.

mod build_folders;
mod guards;
mod secrets;
mod walk;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ffi::OsString;
use std::io;
use std::mem;
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::gate::split;
use super::project::IGNORE_FILE;
use super::roots::Roots;
use super::store::Files;
use super::{Protected, git};
use crate::error::{Context, Result};
use crate::policy::PathClass;
use crate::sys::fs::{Kind, Stat};
use crate::sys::watch::{Event, Watch, Watcher};
use crate::term;
use walk::{Findings, Place, Walk};

const LONGEST_REUSE: Duration = Duration::from_millis(50);

pub(super) struct Index {
    pub roots: Roots,
    pub largest_file: u64,
    /// Sorted as bytes, so a folder comes before what it holds.
    pub suspects: BTreeMap<OsString, Suspect>,
    /// Each build folder, and when anything in it last changed.
    pub build_folders: BTreeMap<PathBuf, (i64, i64)>,
    pub needs_walk: bool,
    /// Set it to have the user's git config, which is not watched, read again.
    pub needs_guards: bool,
    pub protected: Arc<Protected>,
    notes: BTreeMap<PathBuf, Note>,
    watcher: Option<Watcher>,
    watched: HashMap<Watch, PathBuf>,
    /// What else `protected` depends on: the inodes behind its paths, and `.belayignore`.
    basis: (Vec<u64>, Vec<u8>),
    secrets_learned: usize,
    /// When it ended, and how long it took.
    last_walk: (Instant, Duration),
    /// The `.belayignore` that the notes were made under.
    ignore_file: Vec<u8>,
}

/// A path that may differ from its saved version.
#[derive(Clone, Copy)]
pub(super) struct Suspect {
    /// An event named it, so it must be read even if its times are unchanged.
    pub announced: bool,
    /// The bytes that saving it could take.
    pub size: u64,
}

#[derive(Clone, Copy, PartialEq)]
struct Note {
    stat: Stat,
    /// By name alone.
    class: PathClass,
    /// A folder that cannot be listed, or a file that cannot be saved.
    out_of_reach: bool,
}

impl Index {
    /// Without `watch`, every refresh is a walk.
    pub fn new(roots: Roots, largest_file: u64, watch: bool) -> Self {
        let watcher = watch.then(|| Watcher::new().inspect_err(warn_of_walks).ok()).flatten();
        Self {
            roots,
            largest_file,
            suspects: BTreeMap::new(),
            build_folders: BTreeMap::new(),
            needs_walk: true,
            needs_guards: true,
            protected: Arc::default(),
            notes: BTreeMap::new(),
            watcher,
            watched: HashMap::new(),
            basis: Default::default(),
            secrets_learned: 0,
            last_walk: (Instant::now(), Duration::ZERO),
            ignore_file: Vec::new(),
        }
    }

    /// Takes in every change that was made before this call. Without `saved`, it names no suspects.
    pub fn refresh(&mut self, saved: Option<&Files>) -> Result<()> {
        // If this fails half-way, the events that it took are lost.
        let walk = mem::replace(&mut self.needs_walk, true);
        let (changed, lost) = self.take_events().cannot("learn what changed in the project")?;
        let is_ignore_file = |path: &PathBuf| path == Path::new(IGNORE_FILE);
        let obeyed = |path: &PathBuf| is_ignore_file(path) || self.is_obeyed(path);
        let (mut walk, obeyed_changed) = (walk || lost, changed.iter().any(obeyed));
        if walk || obeyed_changed {
            let rules = self.roots.project.reload_ignore_file()?;
            walk |= rules.ignore_file != self.ignore_file;
            self.ignore_file.clone_from(&rules.ignore_file);
            self.needs_guards |= obeyed_changed || walk;
        }
        if !changed.is_empty() {
            let relinked = self.scan(Some(&changed), saved)?;
            walk |= !walk && !self.follow_links(&relinked, saved)?;
        }
        if walk {
            let started = Instant::now();
            self.scan(None, saved)?;
            self.last_walk = (Instant::now(), started.elapsed());
        }
        if self.needs_guards {
            self.renew_guards();
        }
        (self.needs_walk, self.needs_guards) = (false, false);
        Ok(())
    }

    /// Without events, a walk is already out of date by as long as it took. So one that has only
    /// just ended may stand in for another, unless an action ran since.
    pub fn is_fresh(&self) -> bool {
        let (ended, took) = self.last_walk;
        self.watcher.is_none()
            && !self.needs_walk
            && ended.elapsed() < (took / 2).min(LONGEST_REUSE)
    }

    pub fn suspect(&mut self, path: &Path) {
        self.suspects.entry(path.into()).or_insert(Suspect { announced: false, size: 0 });
    }

    /// The folders that hold a repository, bare or not.
    pub fn repositories(&self) -> BTreeSet<PathBuf> {
        let holder = |path: &'_ PathBuf| match split(path) {
            (folder, name) if name == ".git" => Some(folder.into()),
            (folder, name) if name == "HEAD" && !git::is_inside(path) => {
                self.roots.absolute(folder).join("objects").is_dir().then(|| folder.into())
            }
            _ => None,
        };
        self.notes.keys().filter_map(holder).collect()
    }

    fn is_obeyed(&self, path: &Path) -> bool {
        let path = self.roots.absolute(path);
        self.protected
            .read_only
            .iter()
            .any(|obeyed| path.starts_with(obeyed) || obeyed.starts_with(&path))
    }

    /// The paths that events name, and whether any events are missing.
    fn take_events(&mut self) -> io::Result<(BTreeSet<PathBuf>, bool)> {
        let (mut changed, mut lost) = (BTreeSet::new(), false);
        let Some(watcher) = &self.watcher else { return Ok((changed, true)) };
        watcher.drain(|event| match event {
            Event::Changed(watch, name) => {
                changed.extend(self.watched.get(&watch).map(|folder| folder.join(name)));
            }
            Event::Ended(watch) => drop(self.watched.remove(&watch)),
            Event::Lost => lost = true,
        })?;
        Ok((changed, lost))
    }

    /// A change through one hard link gives no event for the others, so look at those too.
    /// Returns false if one of the files has a name that only a walk could find.
    fn follow_links(&mut self, relinked: &HashSet<Inode>, saved: Option<&Files>) -> Result<bool> {
        if relinked.is_empty() {
            return Ok(true);
        }
        let is_relinked = |note: &&Note| relinked.contains(&note.inode());
        let names = self.notes.iter().filter(|(_, note)| is_relinked(note));
        self.scan(Some(&names.map(|(path, _)| path.clone()).collect()), saved)?;
        let mut unknown = HashMap::new();
        for note in self.notes.values().filter(is_relinked) {
            let names = unknown.entry(note.inode()).or_insert(note.stat.links);
            *names = names.saturating_sub(1);
        }
        Ok(unknown.values().all(|names| *names == 0))
    }

    /// Looks again at `paths` and all below them, or else at everything. Returns the files with
    /// several names that changed.
    fn scan(
        &mut self,
        paths: Option<&BTreeSet<PathBuf>>,
        saved: Option<&Files>,
    ) -> Result<HashSet<Inode>> {
        let rules = self.roots.project.rules();
        let walk = Walk::new(&self.roots, &rules, saved, self.watcher.as_ref(), self.largest_file);
        let found = match paths {
            Some(paths) => walk.some(paths.iter().map(|path| (&**path, self.place_of(path))))?,
            None => walk.all()?,
        };
        let old_notes = match paths {
            Some(paths) => {
                paths.iter().for_each(|path| drop(take_below(&mut self.build_folders, path)));
                paths.iter().flat_map(|path| take_below(&mut self.notes, path)).collect()
            }
            None => {
                self.build_folders.clear();
                mem::take(&mut self.notes)
            }
        };
        Ok(self.take_in(found, old_notes))
    }

    fn take_in(
        &mut self,
        found: Findings,
        mut old_notes: BTreeMap<PathBuf, Note>,
    ) -> HashSet<Inode> {
        let mut relinked = HashSet::new();
        let mut note_change = |note: &Note| {
            self.needs_guards = true;
            relinked.extend(note.is_linked().then(|| note.inode()));
        };
        for (path, note) in found.notes {
            let old = old_notes.remove(&path);
            if old != Some(note) {
                old.iter().chain([&note]).for_each(&mut note_change);
                secrets::learn(&self.roots, &path, &note, &mut self.secrets_learned);
            }
            self.notes.insert(path, note);
        }
        old_notes.values().for_each(note_change);
        for (folder, changed) in found.build_folders {
            let latest = self.build_folders.entry(folder).or_default();
            *latest = changed.max(*latest);
        }
        for (path, suspect) in found.suspects {
            let known = self.suspects.entry(path.into()).or_insert(suspect);
            *known = Suspect { announced: known.announced || suspect.announced, ..suspect };
        }
        self.watched.extend(found.watches);
        if let Some(cause) = found.unwatchable {
            warn_of_walks(&cause);
            (self.watcher, self.watched) = (None, HashMap::new());
        }
        relinked
    }

    pub fn is_unlisted(&self, folder: &Path) -> bool {
        self.notes.get(folder).is_some_and(|note| note.out_of_reach)
    }

    pub fn is_saved_place(&self, path: &Path) -> bool {
        self.place_of(path) == Place::Saved
    }

    fn place_of(&self, path: &Path) -> Place {
        let folder = split(path).0;
        let is_secret = self.notes.get(folder).is_some_and(|note| note.class == PathClass::Secret);
        match self.build_folder_of(folder) {
            Some(build_folder) => Place::Build(build_folder.into()),
            None if is_secret => Place::Secret,
            None => Place::Saved,
        }
    }

    fn build_folder_of<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        path.ancestors().find(|folder| self.build_folders.contains_key(*folder))
    }
}

type Inode = (u64, u64);

impl Note {
    fn inode(&self) -> Inode {
        (self.stat.device, self.stat.inode)
    }

    fn is_linked(&self) -> bool {
        self.stat.kind == Kind::File && self.stat.links > 1
    }
}

/// Removes `path` and everything below it, which a map of paths keeps together.
fn take_below<T>(map: &mut BTreeMap<PathBuf, T>, path: &Path) -> Vec<(PathBuf, T)> {
    let from_path = map.range::<Path, _>((Bound::Included(path), Bound::Unbounded));
    let below = from_path.map(|(other, _)| other).take_while(|other| other.starts_with(path));
    let below: Vec<_> = below.cloned().collect();
    below.iter().filter_map(|path| map.remove_entry(path)).collect()
}

fn warn_of_walks(cause: &io::Error) {
    let cause = match cause.raw_os_error() {
        Some(libc::ENOSPC) => "raise fs.inotify.max_user_watches".into(),
        Some(libc::EMFILE) => "raise fs.inotify.max_user_instances".into(),
        _ if cause.kind() == io::ErrorKind::Unsupported => {
            return term::verbose("the project is not on a local disk; each step will search it");
        }
        _ => cause.to_string(),
    };
    term::warn(&format!("cannot watch the project ({cause}); each step will search it instead"));
}
