//! Talks to models. The rest of belay sees one kind of [`Message`] and one call,
//! [`Model::complete`]; each wire format is a file that fills in a [`Format`].

mod anthropic;
mod catalog;
mod chat;
mod conversation;
mod fault;
mod message;
mod model;
mod preset;
mod responses;
mod stream;

use std::time::Duration;

pub use conversation::{BYTES_PER_TOKEN, Conversation};
pub use fault::Fault;
pub use message::{Echo, Image, Message, Reply, Stop, ToolCall, ToolSpec, Usage, tokens};
pub use model::{Endpoint, Model};
pub use preset::{PRESETS, Preset};
pub use stream::Decoder;

use crate::error::Error;
use crate::format::json::Value;
use conversation::{Inputs, Said};

pub struct Format {
    /// Where requests go, under the base URL.
    pub path: &'static str,
    headers: &'static [(&'static str, &'static str)],
    /// Whether a reply's reasoning is valid only after exactly the history that led to it.
    signs_history: bool,
    /// The request with no messages yet. Its last field is the array that they go in.
    request: fn(&Endpoint, system: &str, &[ToolSpec]) -> Value,
    encode_inputs: fn(&Inputs, model: &str) -> Vec<Value>,
    encode_reply: fn(&Said, &Preset) -> Vec<Value>,
    reader: fn() -> Box<dyn stream::Reader>,
}

#[derive(Debug)]
pub enum Progress<'a> {
    Text(&'a str),
    Reasoning(&'a str),
    /// What an attempt had cost when it failed or was interrupted.
    Spent(Usage),
    /// The reply starts over after `wait`: the text so far is void. `attempt` counts from 1.
    Retry {
        attempt: u32,
        wait: Duration,
        cause: &'a Error,
    },
}

#[derive(Debug)]
pub enum Failure {
    /// The request does not fit. `window` is in tokens, if the server gave it.
    ContextOverflow {
        window: Option<u64>,
        error: Error,
    },
    Other(Error),
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        let (Failure::ContextOverflow { error, .. } | Failure::Other(error)) = failure;
        error
    }
}

/// An array, or nothing at all: servers refuse an empty list of tools or of calls.
fn unless_empty(items: impl ExactSizeIterator<Item = Value>) -> Option<Value> {
    (items.len() > 0).then(|| items.collect())
}
