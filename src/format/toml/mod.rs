//! TOML 1.1 without dates, `inf`, `nan` and arrays of tables, which no setting uses. A document
//! keeps its text, so an edit changes only what it has to. Values are JSON values.

mod edit;
mod parse;
mod scalar;

use std::fmt;
use std::ops::Range;

pub use edit::{write_key, write_value};
pub use parse::{parse, parse_key, parse_value};

use super::json::Value;

pub const MAX_BYTES: usize = 1 << 20;
/// The limit both for the parts of a key and for nested values.
pub const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct ParseError {
    pub problem: &'static str,
    pub line: usize,
}

impl fmt::Display for ParseError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.problem)
    }
}

impl std::error::Error for ParseError {}

type Parsed<T> = Result<T, ParseError>;

#[derive(Clone, Debug)]
pub struct Document {
    text: String,
    /// The first is the part before any header.
    sections: Vec<Section>,
}

#[derive(Clone, Debug, Default)]
struct Section {
    path: Vec<String>,
    line: usize,
    /// The header's whole line.
    header: Range<usize>,
    pairs: Vec<Pair>,
}

/// One `key = value` statement.
#[derive(Clone, Debug)]
struct Pair {
    /// From the document's root.
    path: Vec<String>,
    value: Value,
    line: usize,
    value_text: Range<usize>,
    /// The statement's whole lines.
    lines: Range<usize>,
}

/// A value with its full key. The only tables among entries are headers and `{}`, both empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub path: Vec<String>,
    pub value: Value,
    pub line: usize,
}

impl Document {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for section in &self.sections {
            if !section.path.is_empty() {
                flatten(
                    section.path.clone(),
                    &Value::Object(Vec::new()),
                    section.line,
                    &mut entries,
                );
            }
            for pair in &section.pairs {
                flatten(pair.path.clone(), &pair.value, pair.line, &mut entries);
            }
        }
        entries
    }
}

fn flatten(path: Vec<String>, value: &Value, line: usize, entries: &mut Vec<Entry>) {
    for (name, inner) in value.fields() {
        flatten([&path[..], std::slice::from_ref(name)].concat(), inner, line, entries);
    }
    if value.fields().is_empty() {
        entries.push(Entry { path, value: value.clone(), line });
    }
}
