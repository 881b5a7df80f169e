//! Saving what changed, and noting whose change it was.
//!
//! A change belongs to the steps that are open when it is found, so every step saves before it
//! opens and before it closes. An open step holds a lock that dies with its belay. Whoever finds
//! the lock gone closes the step, and gives it the changes made up to its last sign of life.

use std::collections::{HashMap, HashSet};
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{io, thread};

use super::index::{Index, Suspect};
use super::reader::Reader;
use super::store::journal::Row;
use super::store::{Slot, Step, Store};
use super::{Project, spell};
use crate::error::{Context, Error, Exit, Result};
use crate::state::{State, private_file};
use crate::sys::interrupt;
use crate::sys::watch::{hold_byte, is_byte_held};
use crate::{clock, redact};

const BATCH_PATHS: usize = 4096;
const BATCH_BYTES: u64 = 64 << 20;
/// How long a command can go on changing files after its belay's last sign of life.
const GRACE: Duration = Duration::from_secs(1);
const LONGEST_LABEL: usize = 200;
const SAVE: &str = "save a checkpoint";

/// The way to a project's store.
pub(super) struct Vault {
    pub folder: PathBuf,
    pub quota: u64,
    lock: File,
    /// Byte N is locked while step N runs, and the file's time is the last sign of life.
    pub running: File,
    own_step: Option<u64>,
    /// How many suspects were left after the last batch, and are known to fit the quota.
    weighed: usize,
    /// The turn that this belay is in, which is never pruned.
    pub turn: Option<u64>,
    /// As of the last time that the lock was held.
    pub store: Option<Store>,
}

/// Exists only while the store's lock is held.
pub(super) struct Saver<'a> {
    pub index: &'a mut Index,
    pub store: &'a mut Store,
    vault: &'a mut Vault,
}

impl Vault {
    pub fn open(state: &State, project: &Project, quota: u64) -> Result<Self> {
        let folder = state.project_folder(project.root(), "checkpoints")?;
        let open = |name| private_file().write(true).create(true).open(folder.join(name));
        let step = format_args!("keep checkpoints in {}", folder.display());
        let (lock, running) = (open("lock").cannot(step)?, open("running").cannot(step)?);
        Ok(Self {
            folder,
            quota,
            lock,
            running,
            own_step: None,
            weighed: 0,
            turn: None,
            store: None,
        })
    }

    /// A failure is handled as a crash would be: all that is in memory is dropped, and read again
    /// next time.
    pub fn locked<T>(
        &mut self,
        index: &mut Index,
        work: impl FnOnce(&mut Saver) -> Result<T>,
    ) -> Result<T> {
        self.wait_for_lock()?;
        let result = self.current_store(index).and_then(|mut store| {
            let result = work(&mut Saver { index, store: &mut store, vault: self });
            match result {
                Ok(_) => self.store = Some(store),
                Err(_) => drop(store.contents.trim()),
            }
            result
        });
        if result.is_err() {
            self.release_step();
        }
        self.lock.unlock().cannot("unlock the checkpoints")?;
        result
    }

    /// Deletes every checkpoint, even from a store that cannot be read.
    pub fn clear(&mut self) -> Result<()> {
        self.wait_for_lock()?;
        let old = Store::open(&self.folder).ok();
        old.iter().try_for_each(|old| self.refuse_while_running(old))?;
        self.store = Some(Store::start_over(&self.folder, old.map_or(0, |old| old.last_step))?);
        self.lock.unlock().cannot("unlock the checkpoints")
    }

    /// The holder may be a belay that was suspended, so an interrupt ends a long wait.
    fn wait_for_lock(&self) -> Result<()> {
        let start = Instant::now();
        loop {
            match self.lock.try_lock() {
                Err(TryLockError::WouldBlock)
                    if interrupt::is_raised() && start.elapsed() > GRACE =>
                {
                    return Err(
                        Exit::Interrupted.error("another belay holds this project's checkpoints")
                    );
                }
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
                locked => return locked.cannot("lock the checkpoints"),
            }
        }
    }

    fn current_store(&mut self, index: &mut Index) -> Result<Store> {
        if let Some(mut store) = self.store.take()
            && store.catch_up().cannot("read the checkpoints")?
        {
            return Ok(store);
        }
        index.suspects.clear();
        index.needs_walk = true;
        Store::open(&self.folder)
    }

    fn is_running(&self, step: u64) -> bool {
        self.own_step == Some(step) || is_byte_held(&self.running, step).unwrap_or(true)
    }

    fn refuse_while_running(&self, store: &Store) -> Result<()> {
        let Some(step) = store.open_steps.iter().find(|step| self.is_running(**step)) else {
            return Ok(());
        };
        let message =
            format!("belay is still running `{}` in this project", store.steps[step].action);
        Err(Exit::Unavailable.error(message).hint("Wait for it to end, or stop it."))
    }

    fn release_step(&mut self) {
        if let Some(step) = self.own_step.take() {
            let _ = hold_byte(&self.running, step, false);
        }
    }
}

impl Saver<'_> {
    pub fn refresh(&mut self) -> Result<()> {
        self.index.refresh(Some(&self.store.files))
    }

    /// Saves everything that changed before this call, and closes the steps of belays that died.
    pub fn settle(&mut self) -> Result<()> {
        let open = self.store.open_steps.iter().copied();
        let dead: Vec<_> = open.filter(|step| !self.vault.is_running(*step)).collect();
        self.refresh()?;
        self.save_all(None)?;
        dead.into_iter().try_for_each(|step| self.mark_closed(step, Vec::new()))
    }

    /// Opens a step. `first` describes its turn, should it start one. The store must be settled.
    pub fn open_step(&mut self, action: &str, first: &Step) -> Result<u64> {
        self.close_step(Vec::new())?;
        let id = self.store.last_step + 1;
        let turn = self.vault.turn.filter(|turn| self.store.steps.contains_key(turn)).unwrap_or(id);
        let starts_turn = turn == id;
        self.vault.turn = Some(turn);
        if starts_turn && self.store.is_overgrown() {
            self.prune()?;
        }
        let about = if starts_turn {
            Step { prompt: label(&first.prompt), ..first.clone() }
        } else {
            Step::default()
        };
        let step =
            Step { id, turn, time: clock::now(), action: label(action), is_open: true, ..about };
        hold_byte(&self.vault.running, id, true).cannot(SAVE)?;
        self.vault.own_step = Some(id);
        self.show_life();
        self.store.write_step(&step).map_err(full_disk)?;
        if self.store.unsynced || starts_turn {
            self.store.sync().map_err(full_disk)?;
        }
        Ok(id)
    }

    /// Closes this belay's step, if it has one. Its changes must be saved.
    pub fn close_step(&mut self, undid: Vec<u64>) -> Result<()> {
        self.vault
            .own_step
            .into_iter()
            .try_for_each(|step| self.mark_closed(step, undid.clone()))?;
        self.vault.release_step();
        Ok(())
    }

    pub fn show_life(&self) {
        let _ = self.vault.running.set_modified(SystemTime::now());
    }

    pub fn refuse_while_running(&self) -> Result<()> {
        self.vault.refuse_while_running(self.store)
    }

    fn mark_closed(&mut self, step: u64, undid: Vec<u64>) -> Result<()> {
        let Some(step) = self.store.steps.get(&step) else { return Ok(()) };
        self.store.write_step(&Step { is_open: false, undid, ..step.clone() }).map_err(full_disk)
    }

    /// The changes go to the open steps, and to `also_by`.
    pub fn save_all(&mut self, also_by: Option<u64>) -> Result<()> {
        while !self.index.suspects.is_empty() {
            self.save_batch(also_by)?;
        }
        Ok(())
    }

    /// Refuses at once what would be refused after minutes of copying.
    fn refuse_if_too_much(&self) -> Result<()> {
        let sizes = self.index.suspects.iter().map(|(path, it)| (Path::new(path), it.size));
        if sizes.clone().fold(0, |sum: u64, (_, size)| sum.saturating_add(size)) <= self.vault.quota
        {
            return Ok(());
        }
        let mut by_top = HashMap::new();
        sizes.for_each(|(path, size)| {
            *by_top.entry(path.iter().next()).or_insert(0) += u128::from(size)
        });
        let largest = by_top.into_iter().max_by_key(|(_, size)| *size).and_then(|(top, _)| top);
        Err(self
            .over_quota(&format!("the files, most of all {},", spell(largest.unwrap_or_default()))))
    }

    pub fn save_batch(&mut self, also_by: Option<u64>) -> Result<()> {
        if self.index.suspects.len() > std::mem::take(&mut self.vault.weighed) {
            self.refuse_if_too_much()?;
        }
        let mut open: Vec<_> = self.store.open_steps.iter().copied().collect();
        open.extend(also_by);
        let is_alive = |step: &u64| also_by == Some(*step) || self.vault.is_running(*step);
        let alive: Vec<_> = open.iter().copied().filter(is_alive).collect();
        let last_life = (alive != open).then(|| self.vault.running.metadata()?.modified());
        let last_life = last_life.transpose().cannot(SAVE)?;
        let (mut of_open, mut of_alive) = (Vec::new(), Vec::new());

        let paths = self.take_batch();
        self.vault.weighed = self.index.suspects.len();
        let mut reader = Reader::new(self.index);
        let mut removed = HashSet::new();
        for (path, suspect) in paths {
            if !removed.is_empty() && path.ancestors().any(|above| removed.contains(above)) {
                continue;
            }
            let before = self.store.files.get(&path);
            let read = reader.read(&path, suspect, self.store);
            let Some((after, changed)) = read.map_err(|cause| cannot_save(&path, cause))? else {
                continue;
            };
            let is_late =
                last_life.zip(changed).is_some_and(|(life, changed)| changed > life + GRACE);
            let rows = if is_late { &mut of_alive } else { &mut of_open };
            if before.version.is_folder() && !after.version.is_folder() {
                removed.insert(path.clone());
                let gone = self.store.files.below(&path).into_iter();
                rows.extend(gone.map(|(path, slot)| Row {
                    path: path.into(),
                    before: slot.version,
                    after: Slot::default(),
                }));
            }
            if before != after {
                rows.push(Row { path: path.into(), before: before.version, after });
            }
        }
        self.store.write_changes(&open, of_open).map_err(full_disk)?;
        self.store.write_changes(&alive, of_alive).map_err(full_disk)?;
        if self.store.bytes() > self.vault.quota {
            self.prune()?;
        }
        match self.store.bytes() > self.vault.quota {
            true => Err(self.over_quota("the files and this turn's changes")),
            false => Ok(()),
        }
    }

    /// At least one path, and no more bytes than may take the store one file past its quota.
    fn take_batch(&mut self) -> Vec<(PathBuf, Suspect)> {
        let mut room = Some(BATCH_BYTES.min(self.vault.quota.saturating_sub(self.store.bytes())));
        let next = || {
            let (left, (path, suspect)) = (room?, self.index.suspects.pop_first()?);
            room = left.checked_sub(suspect.size);
            Some((path.into(), suspect))
        };
        std::iter::from_fn(next).take(BATCH_PATHS).collect()
    }

    fn prune(&mut self) -> Result<()> {
        let open_turns = self.store.open_steps.iter().map(|step| self.store.steps[step].turn);
        let keep_from = open_turns.chain(self.vault.turn).min().unwrap_or(u64::MAX);
        self.store.prune(self.vault.quota, keep_from)
    }

    fn over_quota(&self, what: &str) -> Error {
        let message =
            format!("cannot {SAVE}: {what} exceed the quota of {} bytes", self.vault.quota);
        Exit::Failure
            .error(message)
            .hint("Raise checkpoint_quota, or hide large folders with .belayignore.")
    }
}

/// One short line, with no secret in it.
fn label(text: &str) -> String {
    let text = redact::all(text);
    let words = text.split_whitespace().flat_map(|word| [" ", word]).skip(1);
    words.flat_map(str::chars).take(LONGEST_LABEL).collect()
}

fn cannot_save(path: &Path, cause: io::Error) -> Error {
    let error = full_disk(cause);
    Error { message: format!("{} (at {})", error.message, spell(path)), ..error }
}

fn full_disk(cause: io::Error) -> Error {
    let error = Exit::Failure.error(format!("cannot {SAVE}: {cause}"));
    match cause.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => error
            .hint("Free some space on the disk that holds belay's state, or set BELAY_STATE_DIR."),
        _ => error,
    }
}
