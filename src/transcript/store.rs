//! A project's transcripts on disk: finding, reading, verifying and removing them.

use std::fs::{self, File};
use std::io::BufReader;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::VERSION;
use super::chain::{Chain, Link};
use crate::digest::random_hex;
use crate::error::{Context, Error, Exit, Result};
use crate::format::json::{self, Value};
use crate::json;
use crate::state::{self, State, private_file};

const EXTENSION: &str = ".jsonl";
const READ_BUFFER: usize = 64 << 10;

pub struct Chats {
    folder: PathBuf,
}

#[derive(Clone)]
pub struct Chat {
    id: String,
    path: PathBuf,
}

pub struct Listing {
    pub chat: Chat,
    pub updated: u64,
    pub bytes: u64,
}

impl Chats {
    pub fn open(state: &State, project: &Path) -> Result<Self> {
        Ok(Self { folder: state.project_folder(project, "chats")? })
    }

    /// Newest first.
    pub fn list(&self) -> Result<Vec<Listing>> {
        let step = format_args!("list {}", self.folder.display());
        let mut found = Vec::new();
        for entry in fs::read_dir(&self.folder).cannot(step)? {
            let entry = entry.cannot(step)?;
            let name = entry.file_name();
            let id = name.to_str().and_then(|name| name.strip_suffix(EXTENSION));
            // Another belay may be pruning, so a chat that has just gone is no error.
            if let (Some(id), Ok(metadata)) = (id, entry.metadata()) {
                found.push((self.named(id), metadata));
            }
        }
        found.sort_by_key(|(_, metadata)| (metadata.mtime(), metadata.mtime_nsec()));
        let listings = found.into_iter().rev().map(|(chat, metadata)| Listing {
            chat,
            updated: metadata.mtime().try_into().unwrap_or_default(),
            bytes: metadata.len(),
        });
        Ok(listings.collect())
    }

    /// The chat with this id, or without one the latest.
    pub fn find(&self, id: Option<&str>) -> Result<Chat> {
        let Some(id) = id else {
            let none = Exit::Usage.error("this project has no chats");
            let latest = self.list()?.into_iter().next().map(|listing| listing.chat);
            return latest.ok_or(none.hint("Start one with `belay chat PROMPT`."));
        };
        let chat = self.named(&id.trim().to_ascii_lowercase());
        if chat.id.bytes().all(|byte| byte.is_ascii_hexdigit()) && chat.path.is_file() {
            return Ok(chat);
        }
        let error = Exit::Usage.error(format!("this project has no chat {id}"));
        Err(error.hint("`belay chats list` shows them. For another project, add --project DIR."))
    }

    pub(super) fn create(&self) -> Result<(Chat, File)> {
        let chat = self.named(&random_hex::<5>()?);
        let file = private_file().append(true).create_new(true).open(&chat.path);
        let file =
            file.cannot(format_args!("make {}", chat.path.display())).map_err(state::unwritable)?;
        Ok((chat, file))
    }

    fn named(&self, id: &str) -> Chat {
        Chat { id: id.into(), path: self.folder.join(format!("{id}{EXTENSION}")) }
    }
}

impl Chat {
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// For listings, which a damaged chat must not stop.
    pub fn title(&self) -> String {
        let mut line = Vec::new();
        let _ = self.reader().map(|mut input| Chain::default().follow(&mut input, &mut line));
        json::parse(line).unwrap_or_default()["title"].text().into()
    }

    /// Whether the last turn ended waiting for an approval. Only the records can confirm it.
    pub fn may_be_waiting(&self) -> bool {
        self.head().is_ok_and(|head| head["waiting"].is_true())
    }

    /// Shows each verified record to `visit`, oldest first.
    pub fn read(&self, mut visit: impl FnMut(Value) -> Result<()>) -> Result<Chain> {
        self.verify(|chain, line| {
            let step = format_args!("read record {} of chat {}", chain.records, self.id);
            let record = json::parse(line).cannot(step)?;
            if chain.records == 1 {
                state::refuse_newer(&record, VERSION, &self.path)?;
            }
            visit(record)
        })
    }

    /// Follows the chain, showing each line to `visit`. An error names the first bad record.
    pub fn verify(&self, mut visit: impl FnMut(&Chain, &[u8]) -> Result<()>) -> Result<Chain> {
        // The head is read first: it is written last, so the records are never behind it.
        let head = self.head()?;
        let settled = head["records"].as_u64().unwrap_or(0);
        let (mut input, mut chain, mut line) = (self.reader()?, Chain::default(), Vec::new());
        loop {
            let next = chain.records + 1;
            let link = chain.follow(&mut input, &mut line);
            match link.cannot(format_args!("read {}", self.path.display()))? {
                Link::Sound if next == settled && chain.hash != head["hash"].text() => {
                    return Err(self.damaged(next, "is not the one that ended the last turn"));
                }
                Link::Sound => visit(&chain, &line)?,
                Link::Broken => return Err(self.damaged(next, "was changed, moved or removed")),
                _ if next <= settled => return Err(self.damaged(next, "is missing or cut short")),
                Link::Unfinished | Link::End => return Ok(chain),
            }
        }
    }

    /// Fails while a belay has the chat open.
    pub fn remove(&self) -> Result<()> {
        let file = self.open_to_append()?;
        super::lock(self, &file)?;
        state::remove_if_present(&self.path)?;
        state::remove_if_present(&self.head_path()).map(drop)
    }

    pub(super) fn open_to_append(&self) -> Result<File> {
        let file = private_file().append(true).open(&self.path);
        file.cannot(format_args!("open {}", self.path.display())).map_err(state::unwritable)
    }

    pub(super) fn write_head(&self, chain: &Chain, is_waiting: bool) -> Result<()> {
        let head = json! {
            "version": VERSION, "records": chain.records, "hash": &chain.hash, "waiting": is_waiting,
        };
        state::write_private(&self.head_path(), format!("{head}\n"))
    }

    /// Null until the first turn has ended.
    fn head(&self) -> Result<Value> {
        let path = self.head_path();
        let head = state::read_if_present(&path)?.map_or(Ok(Value::Null), json::parse);
        head.cannot(format_args!("read {}", path.display()))
    }

    fn head_path(&self) -> PathBuf {
        self.path.with_extension("head")
    }

    fn reader(&self) -> Result<BufReader<File>> {
        let file = File::open(&self.path).cannot(format_args!("read {}", self.path.display()))?;
        Ok(BufReader::with_capacity(READ_BUFFER, file))
    }

    fn damaged(&self, record: u64, problem: &str) -> Error {
        let error = Exit::Failure.error(format!("record {record} of chat {} {problem}", self.id));
        error.hint(format!("See line {record} of {}.", self.path.display()))
    }
}
