//! The project's files as a chat sees them: what to protect, and a checkpoint around each action.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, Thread};
use std::time::{Duration, SystemTime};

use super::index::Index;
use super::plan::net_changes;
use super::roots::Roots;
use super::saver::{Saver, Vault};
use super::store::Step;
use super::{Project, Protected, git, notice};
use crate::config::Settings;
use crate::error::{Error, Exit, Result};
use crate::policy::PathClass;
use crate::state::State;
use crate::sys::{self, interrupt};
use crate::threads::lock;

const HEARTBEAT: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most bytes that a project's checkpoints may take.
    pub quota: u64,
    /// Larger files are not saved, and are read-only to commands.
    pub largest_file: u64,
}

/// What one turn did. Paths start at the project's root.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// Added, changed or deleted, outside git's own folders.
    pub files: Vec<PathBuf>,
    /// Changed, and not covered by checkpoints.
    pub build_folders: Vec<PathBuf>,
    pub ci_files: Vec<PathBuf>,
    pub new_repositories: Vec<PathBuf>,
}

pub struct Tree {
    shared: Arc<Shared>,
    /// Takes the first checkpoint, and then shows signs of life while an action runs.
    helper: Option<Thread>,
    /// Apart from the rest, so that a turn without actions never waits for the first walk.
    turn: Mutex<Turn>,
    folder: Option<PathBuf>,
}

struct Shared {
    inner: Mutex<Inner>,
    /// Callers that wait for `inner`, to whom the helper gives way.
    waiting: AtomicUsize,
    acting: AtomicBool,
    dropped: AtomicBool,
}

struct Inner {
    index: Index,
    vault: Result<Vault>,
    tried_store: bool,
}

#[derive(Default)]
struct Turn {
    /// Its chat and prompt.
    about: Step,
    steps: BTreeSet<u64>,
    /// As they were at the first step.
    build_folders: BTreeMap<PathBuf, (i64, i64)>,
    repositories: BTreeSet<PathBuf>,
}

impl Limits {
    pub fn from_settings(settings: &Settings) -> Self {
        let default = Self::default();
        Self {
            quota: settings.checkpoint_quota.unwrap_or(default.quota),
            largest_file: settings.checkpoint_largest_file.unwrap_or(default.largest_file),
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { quota: 10 << 30, largest_file: 100 << 20 }
    }
}

impl Tree {
    /// Returns at once. With no `store`, nothing is saved and checkpoints are refused.
    pub fn start(project: &Project, store: Option<(&State, Limits)>) -> Self {
        let store = store.ok_or_else(|| Exit::Denied.error("this chat takes no checkpoints"));
        let largest_file = store.as_ref().map_or(u64::MAX, |(_, limits)| limits.largest_file);
        let vault = store.and_then(|(state, limits)| Vault::open(state, project, limits.quota));
        let folder = vault.as_ref().ok().map(|vault| vault.folder.clone());
        let index = Index::new(Roots::new(project), largest_file, true);
        let inner = Mutex::new(Inner { index, vault, tried_store: false });
        let (waiting, acting, dropped) = Default::default();
        let shared = Arc::new(Shared { inner, waiting, acting, dropped });
        let for_helper = Arc::clone(&shared);
        // Without the helper, the first caller does its work.
        let helper = thread::Builder::new().spawn(move || for_helper.help()).ok();
        let helper = helper.map(|helper| helper.thread().clone());
        Self { shared, helper, turn: Mutex::default(), folder }
    }

    /// Current as of this call. It also teaches the gate and the redactor the project's secrets.
    pub fn protected(&self) -> Result<Arc<Protected>> {
        let mut inner = self.lock();
        if !inner.index.is_fresh() {
            inner.refresh()?;
        }
        Ok(inner.index.protected.clone())
    }

    /// Returns what to tell the model if files were rewound since its last turn.
    pub fn begin_turn(&self, chat: &str, prompt: &str) -> Result<Option<String>> {
        let about = Step { prompt: prompt.into(), chats: vec![chat.into()], ..Step::default() };
        lock(&self.turn).about = about;
        self.folder.as_ref().map_or(Ok(None), |folder| notice::take(folder, chat))
    }

    /// Saves every file, so that `action` can be undone. If it fails, the action must not run.
    /// While there is much to save, `progress` is told how many files are left.
    pub fn checkpoint(&self, action: &str, progress: &mut dyn FnMut(usize)) -> Result<u64> {
        let mut inner = self.lock();
        if !inner.tried_store {
            inner.refresh()?;
        }
        while inner.save_some()? {
            progress(inner.index.suspects.len());
            if interrupt::is_raised() {
                return Err(Error::interrupted());
            }
        }
        let mut turn = lock(&self.turn);
        inner.index.needs_guards |= turn.steps.is_empty();
        let id = inner.locked(|saver| {
            saver.settle()?;
            saver.open_step(action, &turn.about)
        })?;
        if turn.steps.is_empty() {
            turn.build_folders.clone_from(&inner.index.build_folders);
            turn.repositories = inner.index.repositories();
        }
        turn.steps.insert(id);
        self.shared.acting.store(true, SeqCst);
        self.helper.iter().for_each(Thread::unpark);
        Ok(id)
    }

    /// Notes what the action changed. While jobs run in the background, what changes up to the
    /// next checkpoint or the end of the turn counts as the action's too.
    pub fn record(&self, jobs_running: bool) -> Result<()> {
        let recorded = self.lock().locked(|saver| {
            saver.settle()?;
            if jobs_running { Ok(()) } else { saver.close_step(Vec::new()) }
        });
        self.shared.acting.store(jobs_running && recorded.is_ok(), SeqCst);
        recorded
    }

    pub fn end_turn(&self) -> Result<Summary> {
        let turn = mem::take(&mut *lock(&self.turn));
        if turn.steps.is_empty() {
            return Ok(Summary::default());
        }
        let mut inner = self.lock();
        let summary = inner.locked(|saver| {
            saver.settle()?;
            saver.close_step(Vec::new())?;
            Ok(turn.summary(saver))
        });
        self.shared.acting.store(false, SeqCst);
        inner.vault.iter_mut().for_each(|vault| vault.turn = None);
        summary
    }

    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.shared.waiting.fetch_add(1, SeqCst);
        let inner = lock(&self.shared.inner);
        self.shared.waiting.fetch_sub(1, SeqCst);
        inner
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.shared.dropped.store(true, SeqCst);
        self.helper.iter().for_each(Thread::unpark);
    }
}

impl Shared {
    /// A failure here is met again, and reported, by the first checkpoint.
    fn help(&self) {
        let running = {
            let mut inner = lock(&self.inner);
            let _ = inner.refresh();
            inner.vault.iter().find_map(|vault| vault.running.try_clone().ok())
        };
        let Some(running) = running else { return };
        while !self.dropped.load(SeqCst) {
            if self.waiting.load(SeqCst) > 0 {
                thread::sleep(Duration::from_millis(1));
            } else if !lock(&self.inner).save_some().unwrap_or(false) {
                break;
            }
        }
        while !self.dropped.load(SeqCst) {
            if self.acting.load(SeqCst) {
                let _ = running.set_modified(SystemTime::now());
                thread::sleep(HEARTBEAT);
            } else {
                thread::park();
            }
        }
    }
}

impl Inner {
    fn locked<T>(&mut self, work: impl FnOnce(&mut Saver) -> Result<T>) -> Result<T> {
        self.vault.as_mut().map_err(|error| error.clone())?.locked(&mut self.index, work)
    }

    /// Works without the store too: reading files needs no checkpoint.
    fn refresh(&mut self) -> Result<()> {
        if !mem::replace(&mut self.tried_store, true) {
            let _ = self.locked(|_| Ok(()));
        }
        let store = self.vault.as_ref().ok().and_then(|vault| vault.store.as_ref());
        self.index.refresh(store.map(|store| &store.files))
    }

    /// Saves one batch, so that others get their turn at the lock. Returns whether more is left.
    fn save_some(&mut self) -> Result<bool> {
        if !self.index.suspects.is_empty() {
            self.locked(|saver| saver.save_batch(None))?;
        }
        let is_more = !self.index.suspects.is_empty();
        if is_more {
            // The list of suspects shrinks as the store's grows, often in another thread's heap.
            sys::watch::return_freed_memory();
        }
        Ok(is_more)
    }
}

impl Turn {
    fn summary(&self, saver: &Saver) -> Summary {
        let (index, mut summary) = (&*saver.index, Summary::default());
        let changed = index
            .build_folders
            .iter()
            .filter(|(path, changed)| self.build_folders.get(*path) < Some(changed));
        let removed =
            self.build_folders.keys().filter(|path| !index.build_folders.contains_key(*path));
        summary.build_folders = changed.map(|(path, _)| path).chain(removed).cloned().collect();
        summary.build_folders.sort();
        summary.new_repositories =
            index.repositories().difference(&self.repositories).cloned().collect();
        let changes = net_changes(saver.store, &self.steps, false).into_iter();
        let files = changes.filter(|(path, net)| {
            !git::is_inside(path) && (net.before.is_file() || net.after.is_file())
        });
        summary.files = files.map(|(path, _)| path.into()).collect();
        let rules = index.roots.project.rules();
        let is_ci = |path: &Path| rules.classify(path, false) == PathClass::Ci;
        summary.ci_files = summary.files.iter().filter(|path| is_ci(path)).cloned().collect();
        summary
    }
}
