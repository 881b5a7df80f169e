//! The history in a provider's format. It only grows, and what has been answered is never encoded
//! again, so each request repeats the last one byte for byte and costs no more than a copy.
//!
//! A reply's [`Echo`] is valid only for the same server and model, only unaltered, and at Anthropic
//! only after the same prompt, tools and history. Its seal is a digest of exactly those. So another
//! model, a compaction or a redaction in the transcript all break the seal, and the reply is then
//! sent as plain text and calls.

use std::cell::Cell;

use sha2::{Digest, Sha256};

use super::{Echo, Format, Image, Message, Model, Preset, Reply, ToolCall, ToolSpec};
use crate::digest::{hex, sha256_hex};
use crate::format::json::{self, Value};

pub const BYTES_PER_TOKEN: usize = 4;
/// About what the largest image costs once a provider has scaled it down.
const TOKENS_PER_IMAGE: usize = 1600;
const NO_RESULT: &str = "The outcome of this call is unknown: it was interrupted.";

pub struct Conversation {
    format: &'static Format,
    server: &'static Preset,
    model: String,
    /// The request up to where its messages go.
    head: String,
    parts: Vec<Part>,
    /// What has come since the last reply.
    pending: Inputs,
    /// Has absorbed all that a seal covers besides its reply.
    context: Sha256,
    /// The server has refused the echoes in this many parts.
    refused: Cell<usize>,
    /// The size so far, with each image counted as its cost in text.
    bytes: usize,
}

/// Encoded messages, each after a comma.
struct Part {
    encoded: String,
    without_echo: Option<String>,
}

/// All that lies between two replies. Providers want the results first, and some want the user's
/// words in one message.
#[derive(Default)]
pub(super) struct Inputs {
    pub results: Vec<CallResult>,
    /// Empty only if the user said nothing.
    pub text: String,
    pub images: Vec<Image>,
}

pub(super) struct CallResult {
    /// The call's id as it is sent.
    pub id: String,
    pub text: String,
    pub is_error: bool,
    /// The call's id as it is stored, until its result has come.
    awaited: Option<String>,
}

/// A reply made safe to send: its ids and names suit the server, and its arguments are JSON objects.
pub(super) struct Said<'a> {
    /// Differs for each reply in a request.
    pub position: usize,
    pub text: &'a str,
    pub calls: &'a [ToolCall],
    /// Null if there is none to send.
    pub echo: &'a Value,
}

impl Conversation {
    pub fn new(model: &Model, system: &str, tools: &[ToolSpec]) -> Self {
        let endpoint = model.endpoint();
        let format = endpoint.preset.format;
        let request = (format.request)(endpoint, system, tools);
        let mut head = request.to_string();
        head.truncate(head.len() - "]}".len());
        let mut context = Sha256::new();
        context.update(format!("{} {}\n", endpoint.url.endpoint(format.path), endpoint.model));
        if format.signs_history {
            context.update(format!("{}{}", request["system"], request["tools"]));
        }
        let (parts, pending, refused) = Default::default();
        let (server, model, bytes) = (endpoint.server(), endpoint.model.clone(), head.len());
        Self { format, server, model, head, parts, pending, context, refused, bytes }
    }

    pub fn push(&mut self, message: &Message) {
        match message {
            Message::User { text, images } => {
                self.push_text(text);
                self.pending.images.extend_from_slice(images);
                self.bytes += images.len() * TOKENS_PER_IMAGE * BYTES_PER_TOKEN;
            }
            Message::ToolResult { call_id, text, is_error } => {
                let mut results = self.pending.results.iter_mut();
                let Some(result) = results.find(|it| it.awaited.as_ref() == Some(call_id)) else {
                    return self.push_text(&format!("The result of an earlier call:\n{text}"));
                };
                (result.text, result.is_error) = (never_blank(text).into(), *is_error);
                result.awaited = None;
                self.bytes += text.len();
            }
            // An empty reply in the history makes every later request a 400.
            Message::Assistant(reply) if reply.text.trim().is_empty() && reply.calls.is_empty() => {
            }
            Message::Assistant(reply) => self.push_reply(reply),
        }
    }

    /// A guess at the size of the next request, for when the server has not said.
    pub fn estimated_tokens(&self) -> u64 {
        self.bytes.div_ceil(BYTES_PER_TOKEN) as u64
    }

    fn push_text(&mut self, text: &str) {
        let separator = if self.pending.text.is_empty() { "" } else { "\n\n" };
        self.pending.text.extend([separator, never_blank(text)]);
        self.bytes += text.len();
    }

    fn push_reply(&mut self, reply: &Reply) {
        let inputs = self.encode_pending();
        let is_sealed = self.seal(&inputs, reply) == reply.echo.seal;
        let calls: Vec<_> = reply.calls.iter().map(|call| self.sendable(call, is_sealed)).collect();
        let encode = |echo| {
            let said = Said { position: self.parts.len(), text: &reply.text, calls: &calls, echo };
            joined(&(self.format.encode_reply)(&said, self.server))
        };
        let plain = encode(&Value::Null);
        self.bytes += plain.len();
        let said = match &reply.echo.items {
            echo if is_sealed && !echo.is_null() => {
                Part { encoded: encode(echo), without_echo: Some(plain) }
            }
            _ => Part { encoded: plain, without_echo: None },
        };
        if self.format.signs_history {
            self.context.update(&inputs);
            self.context.update(&said.encoded);
        }
        self.parts.extend([Part { encoded: inputs, without_echo: None }, said]);
        let unanswered = |(sent, stored): (ToolCall, &ToolCall)| CallResult {
            id: sent.id,
            text: NO_RESULT.into(),
            is_error: true,
            awaited: Some(stored.id.clone()),
        };
        let results = calls.into_iter().zip(&reply.calls).map(unanswered).collect();
        self.pending = Inputs { results, ..Inputs::default() };
    }

    fn sendable(&self, call: &ToolCall, is_sealed: bool) -> ToolCall {
        let mut call = ToolCall { name: call.sendable_name(), ..call.clone() };
        if !is_sealed {
            // Another server's id may be too long or repeat. Every server takes nine hex digits.
            call.id = sha256_hex(format!("{} {}", self.parts.len(), call.id))[..9].into();
        }
        if !matches!(json::parse(&call.arguments), Ok(Value::Object(_))) {
            call.arguments = "{}".into();
        }
        call
    }

    pub(super) fn encode_pending(&self) -> String {
        joined(&(self.format.encode_inputs)(&self.pending, &self.model))
    }

    /// The seal for a reply to the request that ends with `inputs`.
    pub(super) fn seal(&self, inputs: &str, reply: &Reply) -> String {
        let Reply { text, calls, echo: Echo { items, .. }, .. } = reply;
        let calls = Value::from_iter(calls.iter().map(ToolCall::to_json));
        let inputs = if self.format.signs_history { inputs } else { "" };
        let sealed = self.context.clone().chain_update(inputs).chain_update(text);
        hex(&sealed.chain_update(format!("{calls}{items}")).finalize()[..12])
    }

    pub(super) fn body<'a>(&'a self, inputs: &'a str) -> Vec<&'a [u8]> {
        let history =
            self.parts.iter().enumerate().map(|(position, part)| match &part.without_echo {
                Some(plain) if position < self.refused.get() => plain.as_str(),
                _ => &part.encoded,
            });
        let mut messages = history.chain([inputs]).filter(|part| !part.is_empty());
        // Each part starts with a comma, which must not open the array.
        let first = messages.next().map(|it| if self.head.ends_with('[') { &it[1..] } else { it });
        let whole = [self.head.as_str()].into_iter().chain(first).chain(messages).chain(["]}"]);
        whole.map(str::as_bytes).collect()
    }

    /// Stops sending the echoes so far, and says whether that changes the request.
    pub(super) fn drop_echoes(&self) -> bool {
        let sent = &self.parts[self.refused.replace(self.parts.len())..];
        sent.iter().any(|part| part.without_echo.is_some())
    }
}

fn joined(messages: &[Value]) -> String {
    let mut encoded: String = messages.iter().map(|message| format!(",{message}")).collect();
    encoded.shrink_to_fit();
    encoded
}

/// Anthropic refuses a blank block, in this request and in every later one.
fn never_blank(text: &str) -> &str {
    if text.trim().is_empty() { "(empty)" } else { text }
}
