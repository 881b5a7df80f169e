//! Writes JSON on one line. Characters that could drive a terminal, reorder text or split a
//! JSON Lines reader are escaped, so the output is safe wherever it goes.

use std::fmt::{self, Display, Formatter, Write};

use super::Value;
use crate::format::is_active;

impl Display for Value {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let separator = |position| if position == 0 { "" } else { "," };
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(truth) => write!(out, "{truth}"),
            Self::Number(number) => out.write_str(&number.0),
            Self::String(text) => write_string(text, out),
            Self::Array(items) => {
                out.write_char('[')?;
                for (position, item) in items.iter().enumerate() {
                    out.write_str(separator(position))?;
                    item.fmt(out)?;
                }
                out.write_char(']')
            }
            Self::Object(fields) => {
                out.write_char('{')?;
                for (position, (key, value)) in fields.iter().enumerate() {
                    out.write_str(separator(position))?;
                    write_string(key, out)?;
                    out.write_char(':')?;
                    value.fmt(out)?;
                }
                out.write_char('}')
            }
        }
    }
}

fn write_string(text: &str, out: &mut Formatter) -> fmt::Result {
    out.write_char('"')?;
    let mut written = 0;
    for (at, special) in text.char_indices().filter(|&(_, character)| needs_escape(character)) {
        out.write_str(&text[written..at])?;
        written = at + special.len_utf8();
        match special {
            '"' | '\\' => write!(out, "\\{special}"),
            '\n' => out.write_str("\\n"),
            '\r' => out.write_str("\\r"),
            '\t' => out.write_str("\\t"),
            _ => write!(out, "\\u{:04x}", u32::from(special)),
        }?;
    }
    out.write_str(&text[written..])?;
    out.write_char('"')
}

fn needs_escape(character: char) -> bool {
    matches!(character, '"' | '\\' | '\n' | '\t') || is_active(character)
}
