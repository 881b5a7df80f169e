//! What the model knows of a file. It may change only what it has been shown.

use crate::format::json::Value;
use crate::json;

#[derive(Clone)]
pub struct Seen {
    /// As it is spelled for the model.
    pub path: String,
    pub sha256: String,
    /// The first line, from 1, that the model has not been shown whole.
    pub unread_from: Option<usize>,
}

impl Seen {
    pub fn to_record(&self) -> Value {
        json! { "type": "file_seen", "path": &self.path, "sha256": &self.sha256 }
            .with("unread_from", self.unread_from)
    }

    pub fn from_record(record: &Value) -> Self {
        let (path, sha256) = (record["path"].text().into(), record["sha256"].text().into());
        Self { path, sha256, unread_from: record["unread_from"].as_u64().map(|line| line as usize) }
    }
}
