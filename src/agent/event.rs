//! What happens in a turn. The same events are drawn for people, printed for scripts and logged.

use std::time::Duration;

use super::Spent;
use crate::format::json::Value;
use crate::json;
use crate::workspace::{Summary, spell};

#[derive(Clone, Debug)]
pub enum Event {
    Start {
        chat_id: String,
        model: String,
        mode: String,
        sandbox: String,
    },
    /// A request is on its way to the model.
    Waiting,
    Token(String),
    Reasoning(String),
    /// The reply so far is void, and will be asked for again.
    Retry {
        attempt: u32,
        wait: Duration,
        reason: String,
    },
    /// `subject` is the command, path, pattern or URL.
    ToolCall {
        id: String,
        tool: String,
        subject: String,
        arguments: Value,
    },
    /// A person is about to be asked at the terminal.
    Asking,
    /// `by` is `policy`, `person` or `on-ask`.
    Decision {
        id: String,
        allowed: bool,
        by: String,
        reason: String,
    },
    /// The call `call_id` waits for `belay approvals approve ID`.
    Approval {
        id: String,
        call_id: String,
        reason: String,
        expires: u64,
    },
    /// The last few lines of a running command, in place of those shown before.
    Output(String),
    /// `brief` is a few words, such as `42 lines` or `exit 1`.
    ToolResult {
        id: String,
        tool: String,
        ok: bool,
        brief: String,
        output: String,
        diff: String,
        took: Duration,
    },
    /// Progress that the next event replaces.
    Status(String),
    /// Something that the person should know.
    Notice(String),
    Final(String),
    /// Ends every turn that started, also one that failed. `hash` is the transcript's last.
    Done {
        spent: Spent,
        changes: Summary,
        hash: String,
    },
}

/// Hears each event as it happens.
pub type Listener<'a> = &'a mut dyn FnMut(&Event);

impl Event {
    /// `None` for the events that only matter to a live display.
    pub fn to_json(&self) -> Option<Value> {
        Some(match self {
            Self::Waiting | Self::Asking | Self::Output(_) | Self::Status(_) => return None,
            Self::Start { chat_id, model, mode, sandbox } => json! {
                "type": "start", "chat_id": chat_id, "model": model, "mode": mode,
                "sandbox": sandbox,
            },
            Self::Token(text) => json! { "type": "token", "text": text },
            Self::Reasoning(text) => json! { "type": "reasoning", "text": text },
            Self::Retry { attempt, wait, reason } => json! {
                "type": "retry", "attempt": *attempt, "wait_ms": millis(*wait), "reason": reason,
            },
            Self::ToolCall { id, tool, subject, arguments } => json! {
                "type": "tool_call", "id": id, "tool": tool, "subject": subject,
                "arguments": arguments,
            },
            Self::Decision { id, allowed, by, reason } => json! {
                "type": "decision", "id": id, "allowed": *allowed, "by": by, "reason": reason,
            },
            Self::Approval { id, call_id, reason, expires } => json! {
                "type": "approval", "id": id, "call_id": call_id, "reason": reason,
                "expires": *expires,
            },
            Self::ToolResult { id, tool, ok, brief, output, diff, took } => json! {
                "type": "tool_result", "id": id, "tool": tool, "ok": *ok, "brief": brief,
                "output": output, "took_ms": millis(*took),
            }
            .with("diff", (!diff.is_empty()).then_some(diff)),
            Self::Notice(text) => json! { "type": "notice", "text": text },
            Self::Final(text) => json! { "type": "final", "text": text },
            Self::Done { spent, changes, hash } => json! {
                "type": "done", "usage": spent.to_json(), "changes": changes_json(changes),
            }
            .with("hash", (!hash.is_empty()).then_some(hash)),
        })
    }

    /// The event that a transcript's record stands for, if it is one that a replay draws.
    pub fn from_record(record: &Value) -> Option<Self> {
        let text = |field: &str| record[field].text().to_owned();
        Some(match record["type"].text() {
            "start" => Self::Start {
                chat_id: text("chat_id"),
                model: text("model"),
                mode: text("mode"),
                sandbox: text("sandbox"),
            },
            "tool_call" => Self::ToolCall {
                id: text("id"),
                tool: text("tool"),
                subject: text("subject"),
                arguments: record["arguments"].clone(),
            },
            "decision" => Self::Decision {
                id: text("id"),
                allowed: record["allowed"].is_true(),
                by: text("by"),
                reason: text("reason"),
            },
            "approval" => Self::Approval {
                id: text("id"),
                call_id: text("call_id"),
                reason: text("reason"),
                expires: record["expires"].as_u64()?,
            },
            "tool_result" => Self::ToolResult {
                id: text("id"),
                tool: text("tool"),
                ok: record["ok"].is_true(),
                brief: text("brief"),
                output: text("output"),
                diff: text("diff"),
                took: Duration::from_millis(record["took_ms"].as_u64()?),
            },
            "notice" => Self::Notice(text("text")),
            _ => return None,
        })
    }
}

fn millis(duration: Duration) -> u64 {
    duration.as_millis().try_into().unwrap_or(u64::MAX)
}

fn changes_json(changes: &Summary) -> Value {
    let list = |paths: &[std::path::PathBuf]| paths.iter().map(spell).collect::<Value>();
    json! {
        "files": list(&changes.files),
        "build_folders": list(&changes.build_folders),
        "ci_files": list(&changes.ci_files),
        "new_repositories": list(&changes.new_repositories),
    }
}
