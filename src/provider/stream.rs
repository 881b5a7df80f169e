//! Turns the bytes of a response into a [`Reply`], within fixed limits. No I/O.

use super::fault::Fault;
use super::{Format, Progress, Reply, Stop, ToolCall, Usage};
use crate::digest::random_hex;
use crate::error::Exit;
use crate::format::json::{self, Value};
use crate::format::sse;

/// Text, reasoning and arguments together: about a million tokens.
const MAX_CONTENT_BYTES: usize = 4 << 20;
/// With a few hundred bytes of framing for each token.
const MAX_STREAM_BYTES: usize = 256 << 20;
/// Calls, blocks or output items.
const MAX_ITEMS: usize = 256;

/// One format's knowledge of its events.
pub(super) trait Reader {
    fn read(&mut self, kind: &str, event: &Value, draft: &mut Draft) -> Result<(), Fault>;
    /// The calls, and what has to be sent back with the reply, or null.
    fn finish(&mut self, draft: &Draft) -> (Vec<ToolCall>, Value);
}

#[derive(Default)]
pub(super) struct Draft {
    pub text: String,
    pub reasoning: String,
    /// How much the reader has kept for itself.
    pub kept_bytes: usize,
    pub usage: Usage,
    pub stop: Option<Stop>,
    /// The stream's last event has come.
    pub is_over: bool,
}

impl Draft {
    /// Adds to one of the reader's lists.
    pub fn add<'a, T>(
        &mut self,
        list: &'a mut Vec<T>,
        item: T,
        source: &Value,
    ) -> Result<&'a mut T, Fault> {
        if list.len() == MAX_ITEMS {
            return Err(too_large("256 calls or blocks"));
        }
        self.kept_bytes += source.to_string().len();
        Ok(list.push_mut(item))
    }

    /// Extends one of the reader's strings with a string, or with another value as JSON.
    pub fn append(&mut self, kept: &mut String, piece: &Value) {
        let before = kept.len();
        match piece {
            Value::Null => {}
            Value::String(text) => kept.push_str(text),
            other => kept.push_str(&other.to_string()),
        }
        self.kept_bytes += kept.len() - before;
    }
}

pub struct Decoder {
    events: sse::Parser,
    reader: Box<dyn Reader>,
    draft: Draft,
    stream_bytes: usize,
    /// The body, for as long as it has had no event: it may turn out to be plain JSON.
    unframed: Option<Vec<u8>>,
}

impl Decoder {
    pub fn new(format: &Format) -> Self {
        let (events, draft) = (sse::Parser::default(), Draft::default());
        Self { events, reader: (format.reader)(), draft, stream_bytes: 0, unframed: Some(vec![]) }
    }

    pub fn feed(&mut self, bytes: &[u8], show: &mut dyn FnMut(Progress)) -> Result<(), Fault> {
        self.stream_bytes += bytes.len();
        if self.stream_bytes > MAX_STREAM_BYTES {
            return Err(too_large("256 MiB on the wire"));
        }
        match &mut self.unframed {
            Some(body) if self.stream_bytes <= MAX_CONTENT_BYTES => body.extend(bytes),
            _ => self.unframed = None,
        }
        for event in self.events.feed(bytes)? {
            self.unframed = None;
            self.read(&event, show)?;
        }
        Ok(())
    }

    fn read(&mut self, event: &sse::Event, show: &mut dyn FnMut(Progress)) -> Result<(), Fault> {
        let (draft, data) = (&mut self.draft, event.data.trim());
        if draft.is_over || data.is_empty() || event.name == "ping" {
            return Ok(());
        }
        if data == "[DONE]" {
            draft.is_over = true;
            return Ok(());
        }
        // Skipping an event would leave a hole in the text or in a call.
        let value = json::parse(data).map_err(|cause| {
            Exit::Unavailable.error(format!("the server sent an event that is not JSON: {cause}"))
        })?;
        let kind = value["type"].as_str().unwrap_or(&event.name);
        if kind == "error" || value["object"].text() == "error" || !value["error"].is_null() {
            return Err(Fault::in_stream(&value));
        }
        let (text_shown, reasoning_shown) = (draft.text.len(), draft.reasoning.len());
        self.reader.read(kind, &value, draft)?;
        let (text, reasoning) = (&draft.text[text_shown..], &draft.reasoning[reasoning_shown..]);
        if !reasoning.is_empty() {
            show(Progress::Reasoning(reasoning));
        }
        if !text.is_empty() {
            show(Progress::Text(text));
        }
        if self.content_bytes() > MAX_CONTENT_BYTES { Err(too_large("4 MiB")) } else { Ok(()) }
    }

    /// Grows when the reply advances, but not with keep-alive events.
    pub(super) fn content_bytes(&self) -> usize {
        self.draft.text.len() + self.draft.reasoning.len() + self.draft.kept_bytes
    }

    /// The reply is whole, though its usage may still follow.
    pub(super) fn has_stopped(&self) -> bool {
        self.draft.stop.is_some()
    }

    pub(super) fn is_over(&self) -> bool {
        self.draft.is_over
    }

    /// As reported so far.
    pub fn usage(&self) -> Usage {
        self.draft.usage
    }

    /// Call it once, when no more bytes will come.
    pub fn finish(&mut self, show: &mut dyn FnMut(Progress)) -> Result<Reply, Fault> {
        // Some servers leave out the last blank line, and some answer with one JSON document.
        let last = self.events.feed(b"\n\n")?.pop();
        let body = self.unframed.take().map(|body| String::from_utf8_lossy(&body).into_owned());
        let is_web_page = body.as_ref().is_some_and(|body| body.trim_start().starts_with('<'));
        let last = last.or(body.map(|data| sse::Event { data, name: String::new() }));
        if let Some(event) = last.filter(|event| json::parse(&event.data).is_ok()) {
            self.read(&event, show)?;
        }
        let Some(stop) = self.draft.stop else {
            return Err(Fault::from(match is_web_page {
                true => Exit::Failure
                    .error("the server answered with a web page")
                    .hint("Check api_url: it is the API's base, and usually ends in /v1."),
                false => Exit::Unavailable.error("the reply broke off before its end"),
            }));
        };
        let (calls, items) = self.reader.finish(&self.draft);
        let text = self.draft.text.clone();
        let mut reply = Reply { text, stop, usage: self.usage(), ..Reply::default() };
        let mut is_intact = stop == Stop::Done;
        for mut call in calls {
            if call.id.is_empty() || reply.calls.iter().any(|earlier| earlier.id == call.id) {
                (call.id, is_intact) = (random_hex::<5>()?[1..].into(), false);
            }
            if call.name.is_empty() {
                (call.name, is_intact) = ("unnamed".into(), false);
            }
            if call.arguments.trim().is_empty() {
                call.arguments = "{}".into();
            }
            is_intact &= reply.arguments(&call).is_ok() && call.name == call.sendable_name();
            reply.calls.push(call);
        }
        // Only Chat's echo holds no copy of the calls, and so survives their repair.
        if is_intact || matches!(items, Value::Object(_)) {
            reply.echo.items = items;
        }
        Ok(reply)
    }
}

fn too_large(limit: &str) -> Fault {
    let error = Exit::Failure.error(format!("the reply grew past {limit}, and was abandoned"));
    error.hint("If the model is looping, set max_output_tokens.").into()
}
