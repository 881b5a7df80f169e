//! Server-sent events (WHATWG HTML, section 9.2), parsed from pieces that may end anywhere.

use crate::error::{Exit, Result};

pub const MAX_EVENT_BYTES: usize = 8 << 20;

#[derive(Debug, Default, PartialEq)]
pub struct Event {
    /// Empty if the event has no name.
    pub name: String,
    pub data: String,
}

#[derive(Default)]
pub struct Parser {
    line: Vec<u8>,
    /// Each line of its data ends in a line feed until the event is complete.
    event: Event,
    is_after_return: bool,
    is_past_first_line: bool,
}

impl Parser {
    /// Returns the events that `bytes` complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        for piece in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            let was_after_return =
                std::mem::replace(&mut self.is_after_return, piece.ends_with(b"\r"));
            if was_after_return && piece == b"\n" {
                continue;
            }
            if self.event.data.len() + self.line.len() + piece.len() > MAX_EVENT_BYTES {
                return Err(Exit::Failure.error("the server sent an event of more than 8 MiB"));
            }
            self.line.extend(piece);
            if self.line.pop_if(|byte| matches!(byte, b'\n' | b'\r')).is_some() {
                events.extend(self.end_line());
            }
        }
        Ok(events)
    }

    fn end_line(&mut self) -> Option<Event> {
        let text = String::from_utf8_lossy(&self.line);
        let is_first = !std::mem::replace(&mut self.is_past_first_line, true);
        let line = text.strip_prefix('\u{feff}').filter(|_| is_first).unwrap_or(&text);
        if line.is_empty() {
            self.line.clear();
            let mut event = std::mem::take(&mut self.event);
            return event.data.pop().map(|_| event);
        }
        let (field, value) = line.split_once(':').unwrap_or((line, ""));
        let value = value.strip_prefix(' ').unwrap_or(value);
        match field {
            "event" => self.event.name = value.into(),
            "data" => self.event.data.extend([value, "\n"]),
            _ => {}
        }
        self.line.clear();
        None
    }
}
