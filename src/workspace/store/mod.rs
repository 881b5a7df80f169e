//! A project's checkpoints on disk: a journal of steps and changes, and the contents that it names.
//!
//! Both files only grow, until pruning replaces them together. Every belay in the project appends
//! under one lock, after reading what the others appended. Contents are on disk before the journal
//! names them, and a record counts only if it is whole, so a crash at any point leaves a valid store.

mod contents;
mod files;
pub mod journal;
mod prune;
mod step;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(super) use contents::Contents;
pub(super) use files::{Files, Folder};
pub use files::{Slot, Version};
pub(super) use step::Step;

use crate::digest::random_hex;
use crate::error::{Context, Exit, Result};
use crate::format::json::Value;
use crate::state::private_file;
use crate::sys::fs::if_present;
use crate::{json, term};
use journal::{Record, Row};

const MAGIC: &str = "belay-checkpoints";
const FORMAT: u64 = 1;
const JOURNAL: &str = "journal";
const CONTENTS: &str = "contents-";
const START_OVER: &str = "`belay checkpoints --clear` deletes this project's checkpoints.";

pub(super) struct Store {
    pub files: Files,
    pub contents: Contents,
    pub steps: BTreeMap<u64, Step>,
    /// Steps whose action may still be changing files.
    pub open_steps: BTreeSet<u64>,
    /// Everything that changed since the oldest step, in order.
    pub changes: Vec<Change>,
    pub last_step: u64,
    /// Whether the journal may hold changes that are not yet on disk.
    pub unsynced: bool,
    path: PathBuf,
    journal: File,
    inode: u64,
    length: u64,
    /// Rows that only repeat or replace earlier ones, which pruning would drop.
    spent_rows: usize,
}

pub(super) struct Change {
    pub path: Box<Path>,
    pub before: Version,
    pub after: Version,
    /// The steps that were running. With none, somebody else made the change.
    pub by: Arc<[u64]>,
    /// The newest step at the time.
    pub since: u64,
}

impl Change {
    pub fn is_by(&self, steps: &BTreeSet<u64>) -> bool {
        self.by.iter().any(|step| steps.contains(step))
    }
}

impl Store {
    /// The caller must hold the folder's lock, here and for every method that reads or writes.
    pub fn open(folder: &Path) -> Result<Self> {
        let (path, step) =
            (folder.join(JOURNAL), format_args!("read the checkpoints in {}", folder.display()));
        let Some(journal) = if_present(read_write(&path)).cannot(step)? else {
            return Self::start_over(folder, 0);
        };
        let mut header = Vec::new();
        BufReader::new((&journal).take(256)).read_until(b'\n', &mut header).cannot(step)?;
        let text = String::from_utf8_lossy(&header);
        let words: Vec<_> = text.split_whitespace().collect();
        let contents = match words[..] {
            [MAGIC, format, ..] if format.parse().is_ok_and(|format: u64| format > FORMAT) => {
                let error = Exit::Failure.error(format!("cannot {step}: a newer belay wrote them"));
                return Err(error.hint("Run `belay update`."));
            }
            [MAGIC, _, name] if name.starts_with(CONTENTS) && !name.contains('/') => Ok(name),
            _ => Err(damaged()),
        };
        let opened = contents.and_then(|name| {
            let mut store =
                Self::new(path, journal, read_write(&folder.join(name))?, header.len())?;
            store.catch_up()?;
            store.contents.trim()?;
            remove_leftovers(folder, name)?;
            Ok(store)
        });
        opened.cannot(step).map_err(|error| error.hint(START_OVER))
    }

    /// Replaces whatever the folder holds with an empty store.
    pub fn start_over(folder: &Path, last_step: u64) -> Result<Self> {
        Self::write_anew(folder, |store| store.append(json! { "since": last_step }, Vec::new()))
    }

    /// Has `fill` write a new store, which takes the old one's place only once it is on disk.
    fn write_anew(folder: &Path, fill: impl FnOnce(&mut Self) -> io::Result<()>) -> Result<Self> {
        let name = format!("{CONTENTS}{}", random_hex::<8>()?);
        let (staged, path) = (folder.join(format!("{name}.journal")), folder.join(JOURNAL));
        let create =
            |path: &Path| private_file().read(true).write(true).create_new(true).open(path);
        let written = create(&staged).and_then(|journal| {
            let header = format!("{MAGIC} {FORMAT} {name}\n");
            journal.write_all_at(header.as_bytes(), 0)?;
            let mut store = Self::new(path, journal, create(&folder.join(&name))?, header.len())?;
            fill(&mut store)?;
            store.sync()?;
            fs::rename(&staged, &store.path).map(|()| store)
        });
        if written.is_err() {
            let _ = (fs::remove_file(&staged), fs::remove_file(folder.join(&name)));
        }
        let settled = written.and_then(|store| {
            File::open(folder)?.sync_all()?;
            remove_leftovers(folder, &name).map(|()| store)
        });
        settled.cannot(format_args!("write checkpoints in {}", folder.display()))
    }

    fn new(path: PathBuf, journal: File, contents: File, header: usize) -> io::Result<Self> {
        Ok(Self {
            files: Files::default(),
            contents: Contents::new(contents),
            steps: BTreeMap::new(),
            open_steps: BTreeSet::new(),
            changes: Vec::new(),
            last_step: 0,
            unsynced: true,
            path,
            inode: journal.metadata()?.ino(),
            journal,
            length: header as u64,
            spent_rows: 0,
        })
    }

    /// Reads what other belays appended. Returns false if one of them replaced the store.
    pub fn catch_up(&mut self) -> io::Result<bool> {
        let end = match if_present(fs::metadata(&self.path))? {
            Some(now) if now.ino() == self.inode && now.len() >= self.length => now.len(),
            _ => return Ok(false),
        };
        if self.length < end {
            let (mut input, mut body) = (BufReader::new(self.journal.try_clone()?), Vec::new());
            input.seek(SeekFrom::Start(self.length))?;
            while let Some(taken) = journal::read_body(&mut input, &mut body)? {
                self.apply(&Record::decode(&body).ok_or_else(damaged)?)?;
                self.length += taken;
            }
            if input.stream_position()? < end {
                term::warn(
                    "the checkpoint journal is damaged; the checkpoints after that point are lost",
                );
            }
        }
        if self.length < end {
            self.journal.set_len(self.length)?;
        }
        Ok(true)
    }

    pub fn write_step(&mut self, step: &Step) -> io::Result<()> {
        self.append(step.to_json(), Vec::new())
    }

    pub fn write_changes(&mut self, by: &[u64], rows: Vec<Row>) -> io::Result<()> {
        match rows.is_empty() {
            true => Ok(()),
            false => self.append(json! { "since": self.last_step, "by": by.to_vec() }, rows),
        }
    }

    pub fn sync(&mut self) -> io::Result<()> {
        self.journal.sync_data().inspect(|()| self.unsynced = false)
    }

    pub fn bytes(&self) -> u64 {
        self.length.saturating_add(self.contents.bytes())
    }

    /// The changes from the time of a step on.
    pub fn changes_since(&self, step: u64) -> &[Change] {
        &self.changes[self.changes.partition_point(|change| change.since < step)..]
    }

    fn append(&mut self, note: Value, rows: Vec<Row>) -> io::Result<()> {
        let record = Record { note, contents: self.contents.flush()?, rows };
        let bytes = record.encode();
        self.journal.write_all_at(&bytes, self.length)?;
        self.length += bytes.len() as u64;
        self.apply(&record)
    }

    fn apply(&mut self, record: &Record) -> io::Result<()> {
        self.contents.list(&record.contents);
        let since = record.note["since"].as_u64().unwrap_or(0);
        if let Some(step) = Step::from_json(&record.note) {
            match step.is_open {
                true => self.open_steps.insert(step.id),
                false => self.open_steps.remove(&step.id),
            };
            self.last_step = self.last_step.max(step.id);
            self.steps.insert(step.id, step);
        }
        self.last_step = self.last_step.max(since);
        let by: Arc<[u64]> = record.note["by"].items().iter().filter_map(Value::as_u64).collect();
        for Row { path, before, after } in &record.rows {
            let mut named = [*before, after.version].into_iter().filter_map(Version::content);
            if named.any(|id| id as usize >= self.contents.count()) {
                return Err(damaged());
            }
            self.files.set(path, *after);
            self.spent_rows += usize::from(*before != Version::Absent);
            self.unsynced |= *before != after.version;
            if *before != after.version && !self.steps.is_empty() && since > 0 {
                let (path, before, after) = (path.as_ref().into(), *before, after.version);
                self.changes.push(Change { path, before, after, by: by.clone(), since });
            }
        }
        Ok(())
    }
}

fn read_write(path: &Path) -> io::Result<File> {
    private_file().read(true).write(true).open(path)
}

/// Removes contents that were pruned, and what a pruning that was killed had written.
fn remove_leftovers(folder: &Path, current: &str) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if name.to_string_lossy().starts_with(CONTENTS) && name != current {
            fs::remove_file(folder.join(name))?;
        }
    }
    Ok(())
}

fn damaged() -> io::Error {
    io::Error::other("the journal is damaged")
}
