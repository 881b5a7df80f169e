//! What all of a user's belays have spent today (UTC): one appended line for each request.

use std::io::{BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::PathBuf;

use crate::error::{Context, Result};
use crate::format::json;
use crate::state::{self, State, private_file};
use crate::{clock, json};

const VERSION: u64 = 1;

pub(super) struct Ledger {
    folder: PathBuf,
    total: Total,
}

/// The sum of the first `bytes` of the file at `path`.
#[derive(Default)]
pub(super) struct Total {
    pub tokens: f64,
    pub cost: f64,
    path: PathBuf,
    bytes: u64,
}

impl Ledger {
    pub fn open(state: &State) -> Result<Self> {
        Ok(Self { folder: state.folder("usage")?, total: Total::default() })
    }

    /// One write with `O_APPEND`, so that lines from several processes do not mix.
    pub fn add(&self, tokens: u64, cost: Option<f64>) -> Result<()> {
        let line = format!("{}\n", json! { "version": VERSION, "tokens": tokens, "cost": cost });
        let file = private_file().append(true).create(true).open(self.path());
        file.and_then(|mut file| file.write_all(line.as_bytes())).cannot("record today's usage")
    }

    /// Reads only the lines that are new since the last call.
    pub fn today(&mut self) -> Result<&Total> {
        let (path, step) = (self.path(), "read today's usage");
        let mut file =
            private_file().read(true).append(true).create(true).open(&path).cannot(step)?;
        if self.total.path != path {
            self.total = Total { path, ..Total::default() };
        }
        file.seek(SeekFrom::Start(self.total.bytes)).cannot(step)?;
        let (mut input, mut line) = (BufReader::new(file), String::new());
        while input.read_line(&mut line).cannot(step)? > 0 && line.ends_with('\n') {
            // A full disk can leave half a line, which the next one then follows.
            let entry = json::parse(&line[line.rfind('{').unwrap_or(0)..]).unwrap_or_default();
            state::refuse_newer(&entry, VERSION, &self.total.path)?;
            self.total.tokens += entry["tokens"].as_f64().unwrap_or(0.0);
            self.total.cost += entry["cost"].as_f64().unwrap_or(0.0);
            self.total.bytes += line.len() as u64;
            line.clear();
        }
        Ok(&self.total)
    }

    fn path(&self) -> PathBuf {
        self.folder.join(format!("{}.jsonl", clock::date(clock::now())))
    }
}
