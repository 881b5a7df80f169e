//! An approval that waits for a person. It is a record in the chat's transcript and nothing more:
//! no stored state can approve it, because whoever runs the action asks at the terminal again.

use crate::digest::sha256_hex;
use crate::error::{Exit, Result};
use crate::format::json::Value;
use crate::term::Card;
use crate::{clock, json, redact};

#[derive(Clone, Debug)]
pub struct Pending {
    /// The chat's id, a dash and the record's number.
    pub id: String,
    pub call_id: String,
    pub reason: String,
    pub expires: u64,
    pub card: Card,
    /// Covers the call, its card and the state of what it changes.
    pub digest: String,
}

impl Pending {
    pub fn chat_of(id: &str) -> &str {
        id.split_once('-').map_or(id, |(chat, _)| chat)
    }

    pub fn summary(&self) -> String {
        let Card { title, body, is_diff, .. } = &self.card;
        let first_line = body.lines().next().filter(|_| !is_diff);
        first_line.map_or(title.clone(), |line| format!("{title}: {line}"))
    }

    pub fn has_expired(&self) -> bool {
        clock::now() >= self.expires
    }

    /// Fails unless this is still the action that was put to the person.
    pub fn check(&self, digest: &str) -> Result<()> {
        let problem = match () {
            _ if self.has_expired() => "has expired",
            _ if self.digest != digest => {
                "is void: the action, or the file it changes, has changed"
            }
            _ => return Ok(()),
        };
        Err(Exit::Denied.error(format!("approval {} {problem}", self.id)))
    }

    pub fn to_record(&self) -> Value {
        let Card { title, fields, body, is_diff } = &self.card;
        let fields: Value = fields.iter().map(|(name, value)| vec![name, value]).collect();
        let card = json! { "title": title, "fields": fields, "body": body, "is_diff": *is_diff };
        json! {
            "type": "approval", "id": &self.id, "call_id": &self.call_id, "reason": &self.reason,
            "expires": self.expires, "digest": &self.digest, "card": card.map_strings(&redact::known),
        }
    }

    pub fn from_record(record: &Value) -> Self {
        let card = &record["card"];
        let field = |pair: &Value| (pair[0].text().into(), pair[1].text().into());
        Self {
            id: record["id"].text().into(),
            call_id: record["call_id"].text().into(),
            reason: record["reason"].text().into(),
            expires: record["expires"].as_u64().unwrap_or(0),
            digest: record["digest"].text().into(),
            card: Card {
                title: card["title"].text().into(),
                fields: card["fields"].items().iter().map(field).collect(),
                body: card["body"].text().into(),
                is_diff: card["is_diff"].is_true(),
            },
        }
    }
}

/// `state` stands for what the action changes, such as the hash of a file.
pub fn digest(tool: &str, arguments: &Value, card: &Card, state: &str) -> String {
    let fields: Value = card.fields.iter().map(|(_, value)| value).collect();
    let action = json! {
        "tool": tool, "arguments": arguments, "fields": fields, "body": &card.body, "state": state,
    };
    sha256_hex(action.to_string())
}
