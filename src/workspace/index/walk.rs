//! Looking at files: a parallel walk that watches each folder before it lists it, so that no
//! change falls between the two.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::{mem, thread};

use super::build_folders::Judge;
use super::{Note, Suspect};
use crate::error::{Context, Result};
use crate::policy::PathClass;
use crate::sys::fs::{Dir, Kind, Stat};
use crate::sys::watch::{self, Watch, Watcher};
use crate::threads::lock;
use crate::workspace::gate::split;
use crate::workspace::roots::{Cursor, Roots, is_denied, unless_gone};
use crate::workspace::store::{Files, Folder, Slot, Version};
use crate::workspace::{Rules, git, spell};

/// Leaves room for one more name in a path that the kernel accepts.
const LONGEST_FOLDER: usize = libc::PATH_MAX as usize - 300;
const FOLDERS_WORTH_A_THREAD: usize = 16;
const MOST_THREADS: usize = 8;

/// What kind of folder an entry is in. Only in the first are entries saved.
#[derive(Clone, PartialEq)]
pub enum Place {
    Saved,
    Secret,
    /// Somewhere below this build folder.
    Build(Arc<Path>),
}

#[derive(Default)]
pub struct Findings {
    pub(super) notes: Vec<(PathBuf, Note)>,
    pub(super) suspects: Vec<(PathBuf, Suspect)>,
    pub build_folders: Vec<(PathBuf, (i64, i64))>,
    pub watches: Vec<(Watch, PathBuf)>,
    pub unwatchable: Option<io::Error>,
    /// Found, and not yet listed.
    folders: Vec<Job>,
}

struct Job {
    path: PathBuf,
    place: Place,
    /// `None` for a root.
    note: Option<Note>,
}

pub struct Walk<'a> {
    roots: &'a Roots,
    rules: &'a Rules,
    saved: Option<&'a Files>,
    watcher: Option<&'a Watcher>,
    largest_file: u64,
    judge: Judge<'a>,
    user: u32,
    /// The last device that was found to be local.
    local_device: AtomicU64,
}

impl<'a> Walk<'a> {
    pub(super) fn new(
        roots: &'a Roots,
        rules: &'a Rules,
        saved: Option<&'a Files>,
        watcher: Option<&'a Watcher>,
        largest_file: u64,
    ) -> Self {
        let (judge, user) = (Judge::new(roots.project.root()), crate::sys::user_id());
        Self { roots, rules, saved, watcher, largest_file, judge, user, local_device: 0.into() }
    }

    pub fn all(&self) -> Result<Findings> {
        let roots = [Path::new("")].into_iter().chain(self.roots.git_folder());
        let folders = roots.map(|root| Job { path: root.into(), place: Place::Saved, note: None });
        self.finish(Findings { folders: folders.collect(), ..Findings::default() })
    }

    /// Looks at sorted `paths`, which events named, and at all below them.
    pub fn some<'p>(&self, paths: impl Iterator<Item = (&'p Path, Place)>) -> Result<Findings> {
        let (mut found, mut cursor) = (Findings::default(), Cursor::new(self.roots));
        let mut covered = None;
        for (path, place) in paths {
            if covered.is_some_and(|covered| path.starts_with(covered)) {
                continue;
            }
            covered = Some(path);
            let (folder, name) = split(path);
            let looked = cursor.open(folder).and_then(|dir| {
                let mut changed = dir.stat(".")?.changed;
                let stat = unless_gone(dir.stat(name))?;
                if let Some(stat) = stat {
                    changed = changed.max(stat.changed);
                    self.visit(dir, path, stat, &place, &mut found);
                }
                if let Place::Build(build_folder) = &place {
                    found.build_folders.push((build_folder.to_path_buf(), changed));
                }
                Ok(stat)
            });
            // A folder that was closed has an event of its own.
            if !looked.as_ref().is_err_and(is_denied) {
                let stat = unless_gone(looked).cannot(format_args!("look at {}", spell(path)))?;
                if place == Place::Saved && self.saved.is_some() {
                    found.suspects.push((path.into(), self.suspect(stat.flatten(), true)));
                }
            }
        }
        self.finish(found)
    }

    /// Lists the folders one depth at a time, on several threads once there are enough of them.
    fn finish(&self, mut found: Findings) -> Result<Findings> {
        let mut cores = None;
        while !found.folders.is_empty() {
            let mut threads = found.folders.len() / FOLDERS_WORTH_A_THREAD;
            if threads > 1 {
                let count = || thread::available_parallelism().map_or(1, usize::from);
                threads = threads.min(MOST_THREADS).min(*cores.get_or_insert_with(count));
            }
            let jobs = Mutex::new(mem::take(&mut found.folders));
            let next = || lock(&jobs).pop();
            let work = |found: &mut Findings| {
                std::iter::from_fn(next).try_for_each(|job| self.enter(job, found))
            };
            thread::scope(|scope| {
                let helper = || {
                    let mut found = Findings::default();
                    work(&mut found).map(|()| found)
                };
                // A thread that cannot be started leaves its share to the others.
                let spawn = |_| thread::Builder::new().spawn_scoped(scope, helper).ok();
                let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
                work(&mut found)?;
                helpers.into_iter().try_for_each(|helper| {
                    let theirs = helper.join().unwrap_or_else(|it| std::panic::resume_unwind(it));
                    theirs.map(|theirs| found.add(theirs))
                })
            })?;
        }
        Ok(found)
    }

    fn enter(&self, mut job: Job, found: &mut Findings) -> Result<()> {
        let (listed, path) = (unless_gone(self.list(&job, found)), job.path);
        let step = format_args!("list {}/{}", self.roots.project.root().display(), path.display());
        let Some(note) = &mut job.note else {
            return listed
                .and_then(|it| it.ok_or(io::ErrorKind::NotFound.into()))
                .map(drop)
                .cannot(step);
        };
        note.out_of_reach = listed.as_ref().is_err_and(is_denied);
        let inner = if note.out_of_reach { None } else { listed.cannot(step)? };
        if let Some(saved) = self.saved.filter(|_| job.place == Place::Saved) {
            let version = match inner {
                Some(Place::Build(_)) => Version::Build,
                _ if note.class == PathClass::Secret => Version::Secret,
                _ => Version::Folder { mode: note.stat.mode as u16 },
            };
            if saved.get(&path).version != version {
                found.suspects.push((path.clone(), self.suspect(None, false)));
            }
        }
        if note.out_of_reach || note.class == PathClass::Secret || path.ends_with(".git") {
            // A folder's times and size say nothing about how to guard it.
            note.stat = Stat { size: 0, links: 0, modified: (0, 0), changed: (0, 0), ..note.stat };
            found.notes.push((path, *note));
        }
        Ok(())
    }

    /// Visits a folder's entries, and returns the place that they are in.
    fn list(&self, job: &Job, found: &mut Findings) -> io::Result<Place> {
        let absolute = self.roots.absolute(&job.path);
        if self.rules.is_own(&job.path) || absolute.as_os_str().len() > LONGEST_FOLDER {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let dir = self.roots.open_dir(&job.path)?;
        let own = dir.stat(".")?;
        if let Some(watcher) = self.watcher.filter(|_| found.unwatchable.is_none()) {
            match unless_gone(self.check_local(&dir, &own).and_then(|()| watcher.add(&absolute))) {
                Ok(watch) => found.watches.extend(watch.map(|watch| (watch, job.path.clone()))),
                Err(cause) => found.unwatchable = Some(cause),
            }
        }
        let mut entries = dir.entries()?;
        entries.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        let has = |name: &OsStr| entries.binary_search_by(|it| (*it.name).cmp(name)).is_ok();
        let place = self.place_inside(job, has);
        let saved = self.saved.filter(|_| place == Place::Saved).map(|it| it.folder(&job.path));
        let (mut changed, mut path) = (own.changed, job.path.clone());
        for entry in &entries {
            path.push(&entry.name);
            let stat = unless_gone(dir.stat(&entry.name))?;
            if let Some(stat) = stat {
                changed = changed.max(stat.changed);
                self.visit(&dir, &path, stat, &place, found);
            }
            let is_as_saved = |saved: &Folder| match (stat, saved.get(&*entry.name)) {
                (Some(stat), _) if stat.kind == Kind::Dir => true,
                (Some(stat), Some(slot)) => slot.stamp == Slot::stamp_of(&stat),
                _ => false,
            };
            if saved.is_some_and(|saved| !is_as_saved(saved)) {
                found.suspects.push((path.clone(), self.suspect(stat, false)));
            }
            path.as_mut_os_string().clear();
            path.as_mut_os_string().push(&job.path);
        }
        let gone = saved.into_iter().flat_map(Folder::keys).filter(|name| !has(name));
        found.suspects.extend(gone.map(|name| (job.path.join(&**name), self.suspect(None, false))));
        if let Place::Build(build_folder) = &place {
            found.build_folders.push((build_folder.to_path_buf(), changed));
        }
        Ok(place)
    }

    fn check_local(&self, dir: &Dir, stat: &Stat) -> io::Result<()> {
        if self.local_device.load(Relaxed) != stat.device && !watch::is_local(dir)? {
            return Err(io::ErrorKind::Unsupported.into());
        }
        self.local_device.store(stat.device, Relaxed);
        Ok(())
    }

    fn place_inside(&self, job: &Job, has: impl Fn(&OsStr) -> bool) -> Place {
        // What was once saved stays saved, or a command could mark any folder as a cache.
        let was_saved = || self.saved.is_some_and(|saved| !saved.folder(&job.path).is_empty());
        match (&job.place, &job.note) {
            (Place::Saved, Some(note)) if note.class == PathClass::Secret => Place::Secret,
            (Place::Saved, Some(_)) if !was_saved() && self.judge.is_build(&job.path, has) => {
                Place::Build(job.path.as_path().into())
            }
            (place, _) => place.clone(),
        }
    }

    fn visit(&self, dir: &Dir, path: &Path, stat: Stat, place: &Place, found: &mut Findings) {
        let (name, is_dir) = (split(path).1, stat.kind == Kind::Dir);
        let class = match path.is_absolute() {
            true => PathClass::Obeyed,
            false => self.rules.classify_name(path, is_dir),
        };
        // git's config is secret to the file tools, but commands get a clean view of it.
        let in_git = matches!(class, PathClass::Secret | PathClass::Obeyed) && git::is_inside(path);
        let class = match in_git && !self.rules.is_own(path) {
            true if !is_dir && git::is_credential_store(path) => PathClass::Secret,
            true => PathClass::Obeyed,
            false => class,
        };
        let mut note = Note { stat, class, out_of_reach: false };
        if is_dir {
            // The sandbox keeps spare files here.
            if !(in_git && name == "belay-spares") {
                found.folders.push(Job {
                    path: path.into(),
                    place: place.clone(),
                    note: Some(note),
                });
            }
            return;
        }
        if stat.kind == Kind::File && *place == Place::Saved && class != PathClass::Secret {
            let surely_readable = stat.mode & if stat.owner.0 == self.user { 0o400 } else { 0o4 };
            note.out_of_reach = stat.size > self.largest_file
                || surely_readable == 0 && dir.open_file(name).is_err_and(|it| is_denied(&it));
        }
        let notable = match class {
            PathClass::Secret => true,
            PathClass::Obeyed | PathClass::RunsLater if stat.kind == Kind::Symlink => true,
            _ if in_git => name == ".git" || git::is_config(path) || git::is_index(path),
            _ => name == "HEAD",
        };
        if notable || note.out_of_reach || note.is_linked() {
            found.notes.push((path.into(), note));
        }
    }

    fn suspect(&self, stat: Option<Stat>, announced: bool) -> Suspect {
        let size = stat.map(|stat| stat.size).filter(|size| *size <= self.largest_file);
        Suspect { announced, size: size.unwrap_or(0) }
    }
}

impl Findings {
    fn add(&mut self, other: Self) {
        self.notes.extend(other.notes);
        self.suspects.extend(other.suspects);
        self.build_folders.extend(other.build_folders);
        self.watches.extend(other.watches);
        self.folders.extend(other.folders);
        self.unwatchable = self.unwatchable.take().or(other.unwatchable);
    }
}
