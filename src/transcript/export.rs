//! A transcript's records in forms that are safe to share.

use crate::format::json::Value;
use crate::{json, redact};

/// The record with every secret masked, and without what only a provider can use: signed
/// reasoning and images. Its `hash` still names the original, which is what `verify` checks.
pub fn shareable(record: &Value) -> Value {
    let mut record = record.clone();
    if !record["message"].is_null() {
        record.set("message", bare(&record["message"]));
    }
    if !record["messages"].is_null() {
        record.set("messages", record["messages"].items().iter().map(bare).collect::<Value>());
    }
    record.map_strings(&redact::all)
}

/// The calls' arguments are left out too: there they are still encoded, which could hide a secret
/// from the redactor, and each `tool_call` record has them.
fn bare(message: &Value) -> Value {
    let images = Some(message["images"].items().len()).filter(|&count| count > 0);
    json! { "role": &message["role"], "text": &message["text"] }
        .with("images", images)
        .with("usage", &message["usage"])
}

/// A [`shareable`] record as Markdown. All that is not belay's own is fenced, so that it can load
/// no image and run no script where it is shown.
pub fn markdown(record: &Value) -> String {
    let text = |field: &str| record[field].text();
    let said = record["message"]["text"].text();
    match (text("type"), text("from")) {
        ("chat", _) => format!("# belay chat {}\n\nStarted {}.\n", text("id"), text("time")),
        ("message", _) if said.trim().is_empty() => String::new(),
        ("message", "person") => section("## User", said),
        ("message", "model") => section("## Model", said),
        ("message", _) => section("## belay", said),
        ("tool_call", _) => {
            section("### Call", &format!("{} {}", text("tool"), record["arguments"]))
        }
        ("decision", _) => {
            let verdict = if record["allowed"].is_true() { "Allowed" } else { "Refused" };
            section(&format!("{verdict} by {}:", text("by")), text("reason"))
        }
        ("tool_result", _) => {
            let heading = if record["ok"].is_true() { "Result:" } else { "Failed:" };
            section(heading, format!("{}\n{}", text("output"), text("diff")).trim_end())
        }
        ("approval", _) => section(&format!("Approval {} waits:", text("id")), text("reason")),
        ("limit", _) => section("Limit reached:", text("reason")),
        ("notice", _) => section("Notice:", text("text")),
        _ => String::new(),
    }
}

fn section(heading: &str, body: &str) -> String {
    let longest_run = body.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("\n{heading}\n\n{fence}\n{body}\n{fence}\n")
}
