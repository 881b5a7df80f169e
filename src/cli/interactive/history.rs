//! What was typed at the prompt in this project: one JSON object a line, with secrets masked.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::error::{Context, Result};
use crate::format::json;
use crate::state::{self, State};
use crate::{json, redact, term};

const VERSION: u64 = 1;
const KEPT: usize = 1000;
/// A longer message is a paste, and the transcript has it.
const LONGEST: usize = 8 << 10;

pub(super) struct History(PathBuf);

impl History {
    /// Also returns the entries, oldest first.
    pub fn open(state: &State, project: &Path) -> Result<(Self, Vec<String>)> {
        let history = Self(state.project_folder(project, "history")?.join("prompts.jsonl"));
        let _lock = history.lock()?;
        let content = state::read_if_present(&history.0)?.unwrap_or_default();
        // A line cut short by a crash is skipped.
        let records: Vec<_> = content.split(|&byte| byte == b'\n').flat_map(json::parse).collect();
        records.iter().try_for_each(|record| state::refuse_newer(record, VERSION, &history.0))?;
        let kept = &records[records.len().saturating_sub(KEPT)..];
        if records.len() > 2 * KEPT {
            state::write_private(
                &history.0,
                kept.iter().map(|r| format!("{r}\n")).collect::<String>(),
            )?;
        }
        Ok((history, kept.iter().map(|record| record["text"].text().into()).collect()))
    }

    /// As in a shell, a message that starts with a space is left out.
    pub fn add(&self, message: &str) {
        if message.len() <= LONGEST
            && !message.starts_with(' ')
            && let Err(error) = self.append(message)
        {
            term::warn(&error.message);
        }
    }

    fn append(&self, message: &str) -> Result<()> {
        let record = json! { "version": VERSION, "text": redact::all(message) };
        let _lock = self.lock()?;
        let file = state::private_file().append(true).create(true).open(&self.0);
        let written = file.and_then(|mut file| file.write_all(format!("{record}\n").as_bytes()));
        written.cannot(format_args!("write {}", self.0.display()))
    }

    fn lock(&self) -> Result<std::fs::File> {
        state::lock(&self.0.with_extension("lock"))
    }
}
