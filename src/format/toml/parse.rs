//! The structure of a TOML document: headers, keys, arrays and inline tables.

use std::collections::BTreeMap;

use super::{Document, MAX_BYTES, MAX_DEPTH, Pair, ParseError, Parsed, Section};
use crate::format::json::Value;

/// Every value under a table repeats the table's key, so this bounds memory.
const MAX_KEY_BYTES: usize = 4096;
const MAX_KEYS: usize = 10_000;
const TWICE: &str = "this key or table is already defined";

pub fn parse(input: impl AsRef<[u8]>) -> Parsed<Document> {
    let input = input.as_ref();
    if input.len() > MAX_BYTES {
        return Err(ParseError { problem: "more than 1 MiB of TOML", line: 1 });
    }
    let text = str::from_utf8(input).ok().filter(|text| !text.contains('\0')).ok_or_else(|| {
        let valid = input.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let line = valid.split('\0').next().unwrap_or_default().split('\n').count();
        ParseError { problem: "the text is not UTF-8; save the file as UTF-8", line }
    })?;
    Ok(Document { text: text.into(), sections: Parser::new(text).sections()? })
}

/// A key by itself, such as `projects."/srv/app".hosts`.
pub fn parse_key(text: &str) -> Parsed<Vec<String>> {
    Parser::new(text).only(|parser| parser.key(&[]))
}

/// A value by itself, such as `["a", "b"]`.
pub fn parse_value(text: &str) -> Parsed<Value> {
    Parser::new(text).only(|parser| parser.value(&[], 0))
}

pub(super) fn is_bare(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

pub(super) struct Parser<'a> {
    text: &'a str,
    /// Always on a character boundary.
    pub at: usize,
    line: usize,
    keys: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, at: 0, line: 1, keys: 0 }
    }

    fn only<T>(mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let item = read(&mut self)?;
        if self.rest().is_empty() { Ok(item) } else { self.fail("unexpected text at the end") }
    }

    fn sections(mut self) -> Parsed<Vec<Section>> {
        self.take("\u{feff}");
        let (mut sections, mut names) = (Vec::new(), Names::default());
        let mut section = Section { header: self.at..self.at, ..Section::default() };
        while !self.rest().is_empty() {
            let (start, line) = (self.at, self.line);
            self.skip_blanks();
            if self.take("[[") {
                return self.fail("arrays of tables are not supported");
            } else if self.take("[") {
                let path = self.key(&[])?;
                self.require("]", "expected ] after the table's name")?;
                names.define(&path, 0, Made::Header).or_else(|problem| self.fail(problem))?;
                self.end_line()?;
                let next = Section { path, line, header: start..self.at, pairs: Vec::new() };
                sections.push(std::mem::replace(&mut section, next));
            } else if self.rest().starts_with(['#', '\r', '\n']) || self.rest().is_empty() {
                self.end_line()?;
            } else {
                let path = self.assigned_key(&section.path, section.path.len(), &mut names)?;
                let value_start = self.at;
                let value = self.value(&path, 0)?;
                let value_text = value_start..self.at;
                self.end_line()?;
                section.pairs.push(Pair { path, value, line, value_text, lines: start..self.at });
            }
        }
        sections.push(section);
        Ok(sections)
    }

    /// Reads `key =` and returns the key from the root.
    fn assigned_key(
        &mut self,
        table: &[String],
        own: usize,
        names: &mut Names,
    ) -> Parsed<Vec<String>> {
        let path = self.key(table)?;
        names.define(&path, own, Made::Value).or_else(|problem| self.fail(problem))?;
        self.require("=", "expected = after the key")?;
        self.skip_blanks();
        Ok(path)
    }

    fn key(&mut self, table: &[String]) -> Parsed<Vec<String>> {
        let mut path = table.to_vec();
        loop {
            self.skip_blanks();
            path.push(match (self.take_while(is_bare), self.rest().chars().next()) {
                ("", Some(quote @ ('"' | '\''))) => self.string(quote, false)?,
                ("", _) => return self.fail("expected a key"),
                (bare, _) => bare.into(),
            });
            self.keys += 1;
            if path.len() > MAX_DEPTH || path.iter().map(String::len).sum::<usize>() > MAX_KEY_BYTES
            {
                return self.fail("a key of more than 16 parts or 4 KiB");
            }
            if self.keys > MAX_KEYS {
                return self.fail("more than 10,000 keys");
            }
            self.skip_blanks();
            if !self.take(".") {
                return Ok(path);
            }
        }
    }

    fn value(&mut self, path: &[String], depth: usize) -> Parsed<Value> {
        if depth > MAX_DEPTH {
            self.fail("values nested more than 16 deep")
        } else if self.take("[") {
            let mut items = Vec::new();
            self.list("]", |parser| parser.value(path, depth + 1).map(|item| items.push(item)))?;
            Ok(Value::Array(items))
        } else if self.take("{") {
            let (mut table, mut names) = (Value::Object(Vec::new()), Names::default());
            self.list("}", |parser| {
                let inner = parser.assigned_key(path, path.len(), &mut names)?;
                let value = parser.value(&inner, depth + 1)?;
                super::edit::change_inside(&mut table, &inner[path.len()..], Some(value));
                Ok(())
            })?;
            Ok(table)
        } else {
            self.scalar()
        }
    }

    fn list(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        loop {
            self.skip_lines()?;
            if self.take(close) {
                return Ok(());
            }
            item(self)?;
            self.skip_lines()?;
            if !self.take(",") {
                return self.require(close, "expected a comma or a closing bracket");
            }
        }
    }

    fn skip_lines(&mut self) -> Parsed<()> {
        self.skip_blanks();
        while self.rest().starts_with(['#', '\r', '\n']) {
            self.end_line()?;
            self.skip_blanks();
        }
        Ok(())
    }

    fn end_line(&mut self) -> Parsed<()> {
        self.skip_blanks();
        if self.take("#") {
            self.take_while(|letter| letter == '\t' || !letter.is_ascii_control());
        }
        if self.take_newline() || self.rest().is_empty() {
            return Ok(());
        }
        self.fail("expected the end of the line")
    }

    pub fn take_newline(&mut self) -> bool {
        let taken = self.take("\n") || self.take("\r\n");
        self.line += usize::from(taken);
        taken
    }

    pub fn skip_blanks(&mut self) {
        self.take_while(|letter| matches!(letter, ' ' | '\t'));
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|letter| !wanted(letter)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    pub fn take(&mut self, word: &str) -> bool {
        let found = self.rest().starts_with(word);
        self.at += if found { word.len() } else { 0 };
        found
    }

    fn require(&mut self, word: &str, problem: &'static str) -> Parsed<()> {
        if self.take(word) { Ok(()) } else { self.fail(problem) }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Where the cause is a character that an editor hides or swaps in, names that instead.
    pub fn fail<T>(&self, problem: &'static str) -> Parsed<T> {
        let problem = match self.rest().chars().next() {
            Some('\r') if !self.rest().starts_with("\r\n") => "a line ends in CR; use LF or CRLF",
            Some('“' | '”' | '‘' | '’') => "a curly quote; use straight quotes",
            Some('\u{a0}' | '\u{200b}' | '\u{feff}') => "a no-break or invisible space; remove it",
            _ => problem,
        };
        Err(ParseError { problem, line: self.line })
    }
}

/// How each name came to exist, which decides whether it can be added to.
#[derive(Default)]
struct Names(BTreeMap<Vec<String>, Made>);

#[derive(Clone, Copy, PartialEq)]
enum Made {
    Header,
    AboveHeader,
    Value,
    AboveValue,
}

impl Names {
    /// The first `known` parts of `path` are the table that the definition stands in.
    fn define(&mut self, path: &[String], known: usize, made: Made) -> Result<(), &'static str> {
        let above = if made == Made::Header { Made::AboveHeader } else { Made::AboveValue };
        for end in known + 1..path.len() {
            let parent = self.0.entry(path[..end].to_vec()).or_insert(above);
            match (*parent, made) {
                (Made::Value, _) | (Made::Header, Made::Value) => return Err(TWICE),
                (Made::AboveHeader, _) => *parent = above,
                _ => {}
            }
        }
        match (self.0.insert(path.to_vec(), made), made) {
            (None, _) | (Some(Made::AboveHeader), Made::Header) => Ok(()),
            _ => Err(TWICE),
        }
    }
}
