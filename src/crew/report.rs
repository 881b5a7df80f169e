//! The MCP server through which a task's runner says how it is doing. A report starts nothing.

use crate::error::Result;
use crate::format::json::Value;
use crate::{json, redact};

const STATUSES: [&str; 3] = ["progress", "stuck", "done"];
const MOST_CHARACTERS: usize = 500;
const PROTOCOL: &str = "2025-06-18";

/// Is given each report, as `{"status", "text"}`.
pub type Reports = dyn Fn(Value) -> Result<()> + Sync;

/// `None` for a notification.
pub(super) fn answer(message: &Value, reports: &Reports) -> Result<Option<Value>> {
    let Some(id) = message.get("id") else { return Ok(None) };
    let (reply, arguments) =
        (json! { "jsonrpc": "2.0", "id": id }, &message["params"]["arguments"]);
    let result = match message["method"].text() {
        "initialize" => json! {
            "protocolVersion": PROTOCOL,
            "capabilities": json! { "tools": json! {} },
            "serverInfo": json! { "name": "belay", "version": env!("CARGO_PKG_VERSION") },
        },
        "ping" => json! {},
        "tools/list" => json! { "tools": vec![tool()] },
        "tools/call" => {
            let is_valid = STATUSES.contains(&arguments["status"].text());
            if is_valid {
                let text = redact::all(arguments["text"].text());
                let text: String = text.chars().take(MOST_CHARACTERS).collect();
                reports(json! { "status": &arguments["status"], "text": text })?;
            }
            let said = if is_valid { "Noted." } else { "status must be progress, stuck or done" };
            json! { "content": vec![json! { "type": "text", "text": said }], "isError": !is_valid }
        }
        _ => {
            let error = json! { "code": -32601, "message": "no such method" };
            return Ok(Some(reply.with("error", error)));
        }
    };
    Ok(Some(reply.with("result", result)))
}

fn tool() -> Value {
    let properties = json! {
        "status": json! { "type": "string", "enum": STATUSES.to_vec() },
        "text": json! { "type": "string" },
    };
    let required = vec!["status", "text"];
    json! {
        "name": "report",
        "description": "Tell the user in one line how the task is going.",
        "inputSchema": json! { "type": "object", "properties": properties, "required": required },
    }
}
