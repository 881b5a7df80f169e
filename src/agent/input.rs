//! What a person sends: a prompt, with any piped text, files and images.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::{Context, Exit, Result};
use crate::provider::{Image, Message};
use crate::redact;

/// For the text and images of one prompt together.
const LARGEST_CONTEXT: usize = 16 << 20;

pub struct Input {
    pub(super) prompt: String,
    context: String,
    images: Vec<Image>,
    bytes: usize,
}

impl Input {
    pub fn new(prompt: impl Into<String>) -> Self {
        Self { prompt: prompt.into(), context: String::new(), images: Vec::new(), bytes: 0 }
    }

    pub fn attach(&mut self, path: &Path) -> Result<()> {
        let name = path.display().to_string();
        self.add(&name, File::open(path).cannot(format_args!("attach {name}"))?)
    }

    /// Adds all that `source` gives, as an image if it is one.
    pub fn add(&mut self, name: &str, source: impl Read) -> Result<()> {
        let (room, mut bytes) = (LARGEST_CONTEXT.saturating_sub(self.bytes), Vec::new());
        source.take(room as u64 + 1).read_to_end(&mut bytes).cannot(format_args!("read {name}"))?;
        self.bytes += bytes.len();
        let refuse =
            |problem: &str, hint: &str| Exit::Usage.error(format!("{name} {problem}")).hint(hint);
        if bytes.len() > room {
            return Err(refuse("makes the prompt larger than 16 MiB", "Send a part of it."));
        }
        if let Some(image) = Image::from_bytes(&bytes) {
            self.images.push(image);
        } else if bytes.contains(&0) {
            return Err(refuse(
                "is binary or UTF-16",
                "Send UTF-8 text, or a PNG, JPEG, GIF or WebP.",
            ));
        } else if !bytes.is_empty() {
            let text = String::from_utf8_lossy(&bytes);
            let text = text.trim_start_matches('\u{feff}').trim_end();
            self.context += &format!("\n\n<context from={name:?}>\n{text}\n</context>");
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.prompt.trim().is_empty() && self.bytes == 0
    }

    pub(super) fn has_context(&self) -> bool {
        !self.context.is_empty()
    }

    /// The person has read what they typed, but perhaps not what they attached.
    pub(super) fn into_message(self) -> Message {
        Message::User { text: self.prompt + &redact::all(&self.context), images: self.images }
    }
}
