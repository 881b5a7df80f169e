//! The state of a chat, as its transcript's records build it up, both live and on resuming.

use std::collections::HashMap;
use std::time::Duration;

use super::Event;
use crate::approval::pending::Pending;
use crate::error::{Exit, Result};
use crate::format::json::Value;
use crate::json;
use crate::provider::{Message, ToolCall};
use crate::tools::Seen;
use crate::transcript::{Chat, Transcript};

/// Who wrote a message. belay's own go to the model in the user's role.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Person,
    Model,
    Belay,
}

#[derive(Default)]
pub struct History {
    pub(super) messages: Vec<Message>,
    /// The person's latest prompt.
    pub(super) task: String,
    /// As [`crate::tools::Workbench::known_files`].
    pub(super) known_files: HashMap<String, Seen>,
    open: Option<OpenCall>,
}

/// The first call of the last reply that has no result. Calls are answered in order.
struct OpenCall {
    reply: usize,
    position: usize,
    may_have_run: bool,
    pending: Option<Pending>,
}

impl History {
    pub fn read(chat: &Chat) -> Result<Self> {
        let mut history = Self::default();
        chat.read(|record| history.apply(&record))?;
        Ok(history)
    }

    pub(super) fn apply(&mut self, record: &Value) -> Result<()> {
        match (record["type"].text(), &mut self.open) {
            ("message", _) => {
                let message = Message::from_json(&record["message"])?;
                if record["from"].text() == "person" {
                    self.task = record["message"]["text"].text().into();
                }
                self.open = Some(OpenCall::first(self.messages.len()));
                self.messages.push(message);
            }
            ("decision", Some(open)) if record["allowed"].is_true() => {
                (open.may_have_run, open.pending) = (true, None);
            }
            ("approval", Some(open)) => open.pending = Some(Pending::from_record(record)),
            ("tool_result", _) => self.answer(record),
            ("compaction", _) => {
                let messages = record["messages"].items().iter().map(Message::from_json);
                (self.messages, self.open) = (messages.collect::<Result<_>>()?, None);
            }
            ("file_seen", _) => {
                let seen = Seen::from_record(record);
                self.known_files.insert(seen.path.clone(), seen);
            }
            _ => {}
        }
        Ok(())
    }

    /// The result of a command that the person typed answers no call, and is passed over.
    fn answer(&mut self, record: &Value) {
        let (Some((call, _)), Some(open)) = (self.next_call(), &mut self.open) else { return };
        *open = OpenCall { position: open.position + 1, ..OpenCall::first(open.reply) };
        let (text, is_error) = (record["output"].text().into(), !record["ok"].is_true());
        self.messages.push(Message::ToolResult { call_id: call.id, text, is_error });
    }

    /// The call to run next, with its arguments or the reason not to run it.
    pub(super) fn next_call(&self) -> Option<(ToolCall, std::result::Result<Value, String>)> {
        let open = self.open.as_ref()?;
        let Message::Assistant(reply) = self.messages.get(open.reply)? else { return None };
        let call = reply.calls.get(open.position)?;
        Some((call.clone(), reply.arguments(call)))
    }

    /// The record that answers the next call without running it.
    pub(super) fn closing_result(&self) -> Option<Value> {
        self.failed_result(match self.open.as_ref()?.may_have_run {
            true => {
                "Outcome unknown: belay was stopped while this ran. Check before you repeat it."
            }
            false => "This call was not run: the turn ended first.",
        })
    }

    fn failed_result(&self, output: &str) -> Option<Value> {
        let (ToolCall { id, name: tool, .. }, _) = self.next_call()?;
        let (output, brief, diff, took) =
            (output.into(), String::new(), String::new(), Duration::ZERO);
        Event::ToolResult { id, tool, ok: false, brief, output, diff, took }.to_json()
    }

    /// The approval that the chat waits for, which may have expired.
    pub fn waiting(&self) -> Option<&Pending> {
        self.open.as_ref()?.pending.as_ref()
    }

    /// Fails unless approval `id` can still be answered.
    pub fn pending(&self, id: &str) -> Result<&Pending> {
        let problem = match self.waiting().filter(|pending| pending.id.eq_ignore_ascii_case(id)) {
            Some(pending) if !pending.has_expired() => return Ok(pending),
            Some(_) => "has expired",
            None => "is not pending",
        };
        let error = Exit::Denied.error(format!("approval {id} {problem}"));
        Err(error.hint("`belay approvals` lists what waits. `belay chat -c go on` asks again."))
    }
}

impl OpenCall {
    fn first(reply: usize) -> Self {
        Self { reply, position: 0, may_have_run: false, pending: None }
    }
}

pub(super) fn message_record(source: Source, message: &Message) -> Value {
    let from = match source {
        Source::Person => "person",
        Source::Model => "model",
        Source::Belay => "belay",
    };
    json! { "type": "message", "from": from, "message": message.to_json() }
}

/// Logs the answer to a pending approval, and runs nothing. `decide` gives the reason for a no,
/// which closes the approval. A yes is only noted: it lets nothing run later.
pub fn answer_pending(
    chat: Chat,
    id: &str,
    decide: impl FnOnce(&Pending) -> Result<Option<String>>,
) -> Result<()> {
    let mut history = History::default();
    let mut transcript = Transcript::resume(chat, |record| history.apply(&record))?;
    let pending = history.pending(id)?;
    let Some(reason) = decide(pending)? else {
        transcript.append(json! { "type": "approval_noted", "id": id, "by": "person" })?;
        return transcript.settle(true);
    };
    let result = history.failed_result(&format!("Not run: {reason}."));
    let (id, by) = (pending.call_id.clone(), "person".into());
    let decision = Event::Decision { id, allowed: false, by, reason }.to_json();
    for record in decision.into_iter().chain(result) {
        transcript.append(record)?;
    }
    transcript.settle(false)
}
