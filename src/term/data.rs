//! JSON for a program to read, with secrets masked.

use super::screen::{self, Stream};
use super::{Style, Text};
use crate::error::Result;
use crate::format::json::Value;
use crate::redact;

/// The fields that say what will run or be written. As on a card, only known values are masked in
/// them: a pattern could be made to cover part of a command.
const EXACT_FIELDS: [&str; 5] = ["arguments", "subject", "diff", "card", "summary"];

pub struct Data(Value);

impl Data {
    pub fn new(value: &Value) -> Self {
        Self(masked(value))
    }

    /// Writes one line. The encoding escapes whatever a terminal would obey.
    pub fn write(&self, stream: Stream) {
        screen::write(stream, format!("{}\n", self.0).as_bytes());
    }

    /// Prints the text that `select` makes of the masked value.
    pub fn print_parts(&self, select: impl FnOnce(&Value) -> Result<String>) -> Result<()> {
        select(&self.0).map(|parts| super::print(&Text::unredacted(Style::Plain, &parts)))
    }
}

fn masked(value: &Value) -> Value {
    let field = |(name, value): &(String, Value)| match EXACT_FIELDS.contains(&name.as_str()) {
        true => (name.clone(), value.map_strings(&redact::known)),
        false => (redact::all(name).into(), masked(value)),
    };
    match value {
        Value::Object(fields) => Value::Object(fields.iter().map(field).collect()),
        Value::Array(items) => items.iter().map(masked).collect(),
        other => other.map_strings(&redact::all),
    }
}
