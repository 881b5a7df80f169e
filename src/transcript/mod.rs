//! The append-only, hash-chained log of a chat. `docs/transcripts.md` has the format.

pub mod chain;
pub mod export;
mod store;

use std::fs::{File, TryLockError};
use std::io::Write;

pub use store::{Chat, Chats, Listing};

use crate::clock;
use crate::error::{Context, Exit, Result};
use crate::format::json::{self, Value};
use crate::{json, redact};
use chain::Chain;

pub const VERSION: u64 = 1;
const TITLE_CHARACTERS: usize = 72;

/// The only writer of one chat: it holds the file's lock for as long as it lives.
pub struct Transcript {
    chat: Chat,
    file: File,
    chain: Chain,
}

impl Transcript {
    pub fn create(chats: &Chats, prompt: &str) -> Result<Self> {
        let (chat, file) = chats.create()?;
        lock(&chat, &file)?;
        let mut transcript = Self { chat, file, chain: Chain::default() };
        transcript.begin(prompt)?;
        Ok(transcript)
    }

    /// Checks the whole chain, showing each record to `visit`, and goes on from its end.
    pub fn resume(chat: Chat, visit: impl FnMut(Value) -> Result<()>) -> Result<Self> {
        let file = chat.open_to_append()?;
        lock(&chat, &file)?;
        let chain = chat.read(visit)?;
        let step = format_args!("resume chat {}", chat.id());
        let unfinished = file.metadata().cannot(step)?.len().saturating_sub(chain.bytes);
        if unfinished > 0 {
            file.set_len(chain.bytes).cannot(step)?;
        }
        let mut transcript = Self { chat, file, chain };
        if transcript.chain.records == 0 {
            transcript.begin("")?;
        }
        if unfinished > 0 {
            transcript.append(json! { "type": "repair", "dropped_bytes": unfinished })?;
        }
        Ok(transcript)
    }

    pub fn id(&self) -> &str {
        self.chat.id()
    }

    pub fn chain(&self) -> &Chain {
        &self.chain
    }

    /// Adds a record whole or not at all, and returns it as it will be read back. Whatever its
    /// source, it never holds belay's key.
    pub fn append(&mut self, record: Value) -> Result<Value> {
        let record = record.with("time", clock::timestamp(clock::now())).map_strings(&redact::keys);
        let (line, chain) = self.chain.seal(&record);
        let step = format_args!("add to the transcript of chat {}", self.chat.id());
        // A record past the parser's limits would make the rest of the chat unreadable.
        let stored = json::parse(&line).cannot(step)?;
        let written = self.file.write_all(line.as_bytes());
        written.inspect_err(|_| drop(self.file.set_len(self.chain.bytes))).cannot(step)?;
        self.chain = chain;
        Ok(stored)
    }

    /// Puts the records on disk, then notes beside them where they end and whether a call waits.
    pub fn settle(&self, is_waiting: bool) -> Result<()> {
        self.file.sync_data().cannot(format_args!("save chat {}", self.id()))?;
        self.chat.write_head(&self.chain, is_waiting)
    }

    fn begin(&mut self, prompt: &str) -> Result<()> {
        let title = title_of(&redact::all(prompt));
        let header = json! { "type": "chat", "version": VERSION, "id": self.id(), "title": title };
        self.append(header).map(drop)
    }
}

pub fn title_of(prompt: &str) -> String {
    prompt.trim().lines().next().unwrap_or_default().chars().take(TITLE_CHARACTERS).collect()
}

fn lock(chat: &Chat, file: &File) -> Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            let error =
                Exit::Unavailable.error(format!("chat {} is open in another belay", chat.id()));
            Err(error.hint("Wait for that one to end, or start a new chat."))
        }
        locked => locked.cannot(format_args!("lock chat {}", chat.id())),
    }
}
