//! One checkpoint: the moment before an action or a rewind.

use crate::format::json::Value;
use crate::json;

#[derive(Clone, Debug, Default)]
pub struct Step {
    pub id: u64,
    /// The id of the turn's first step. A rewind is a turn of its own.
    pub turn: u64,
    pub time: u64,
    pub action: String,
    /// Only a turn's first step has the prompt and the chats. A rewind has those that it concerns.
    pub prompt: String,
    pub chats: Vec<String>,
    pub is_open: bool,
    pub is_rewind: bool,
    /// The steps that a rewind undid. Empty if it did not finish.
    pub undid: Vec<u64>,
}

impl Step {
    pub(super) fn to_json(&self) -> Value {
        json! {
            "step": self.id,
            "turn": self.turn,
            "time": self.time,
            "action": &self.action,
            "prompt": &self.prompt,
            "chats": self.chats.clone(),
            "open": self.is_open,
            "rewind": self.is_rewind,
            "undid": self.undid.clone(),
        }
    }

    pub(super) fn from_json(note: &Value) -> Option<Self> {
        Some(Self {
            id: note["step"].as_u64()?,
            turn: note["turn"].as_u64()?,
            time: note["time"].as_u64()?,
            action: note["action"].text().into(),
            prompt: note["prompt"].text().into(),
            chats: note["chats"].items().iter().map(|chat| chat.text().into()).collect(),
            is_open: note["open"].is_true(),
            is_rewind: note["rewind"].is_true(),
            undid: note["undid"].items().iter().filter_map(Value::as_u64).collect(),
        })
    }
}
