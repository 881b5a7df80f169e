//! Changes to a document that keep its comments, order and line endings.

use std::ops::Range;

use super::parse::is_bare;
use super::{Document, Pair, ParseError, Parsed, Section, parse};
use crate::format::json::Value;

impl Document {
    /// Fails, changing nothing, if the result would not be valid.
    pub fn set(&mut self, path: &[String], value: &Value) -> Parsed<()> {
        if let Some(pair) = self.pair_holding(path) {
            let mut whole = pair.value.clone();
            if !change_inside(&mut whole, &path[pair.path.len()..], Some(value.clone())) {
                return Err(ParseError { problem: "this is not a table", line: pair.line });
            }
            return self.splice([(pair.value_text.clone(), write_value(&whole))]);
        }
        let table = &path[..path.len().saturating_sub(1)];
        let line = |skipped| format!("{} = {}\n", write_key(&path[skipped..]), write_value(value));
        let (at, mut added) = match self.section_for(table) {
            Some(section) => (self.end_of(section), line(section.path.len())),
            None => {
                let gap = if self.text.is_empty() { "" } else { "\n" };
                (self.text.len(), format!("{gap}[{}]\n{}", write_key(table), line(table.len())))
            }
        };
        let before = self.text[..at].trim_start_matches('\u{feff}');
        if !before.is_empty() && !before.ends_with('\n') {
            added.insert(0, '\n');
        }
        let ending = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        self.splice([(at..at, added.replace('\n', ending))])
    }

    /// Removes a value, or a table with all that is in it. Comments on lines of their own stay.
    pub fn remove(&mut self, path: &[String]) -> Parsed<()> {
        if let Some(pair) = self.pair_holding(path).filter(|pair| pair.path != path) {
            let mut whole = pair.value.clone();
            if !change_inside(&mut whole, &path[pair.path.len()..], None) {
                return Ok(());
            }
            return self.splice([(pair.value_text.clone(), write_value(&whole))]);
        }
        let mut removed = Vec::new();
        for section in &self.sections {
            let pairs = section.pairs.iter().map(|pair| (&pair.path, &pair.lines));
            let statements = [(&section.path, &section.header)].into_iter().chain(pairs);
            let inside = statements.filter(|(key, _)| key.starts_with(path));
            removed.extend(inside.map(|(_, lines)| (lines.clone(), String::new())));
        }
        self.splice(removed)
    }

    /// The statement for `path` itself, or for the inline table that it is in.
    fn pair_holding(&self, path: &[String]) -> Option<&Pair> {
        let mut pairs = self.sections.iter().flat_map(|section| &section.pairs);
        pairs.find(|pair| path.starts_with(&pair.path))
    }

    /// The section with the table's header, or else one whose dotted keys already reach into it.
    fn section_for(&self, table: &[String]) -> Option<&Section> {
        let above = self.sections.iter().filter(|section| table.starts_with(&section.path));
        above.max_by_key(|section| section.path.len()).filter(|section| {
            section.path == table || section.pairs.iter().any(|pair| pair.path.starts_with(table))
        })
    }

    fn end_of(&self, section: &Section) -> usize {
        match (section.pairs.last(), self.sections.get(1)) {
            (Some(pair), _) => pair.lines.end,
            (None, _) if !section.path.is_empty() => section.header.end,
            (None, None) => self.text.len(),
            // The comments that touch the first header belong to it.
            (None, Some(first)) => {
                let lines = self.text[section.header.end..first.header.start].split_inclusive('\n');
                let attached = lines.rev().take_while(|line| !line.trim().is_empty());
                first.header.start - attached.map(str::len).sum::<usize>()
            }
        }
    }

    /// `changes` are in order and do not overlap.
    fn splice(&mut self, changes: impl IntoIterator<Item = (Range<usize>, String)>) -> Parsed<()> {
        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in changes {
            text.extend([&self.text[done..range.start], &new]);
            done = range.end;
        }
        *self = parse(text + &self.text[done..])?;
        Ok(())
    }
}

/// Sets or removes what is at `path` in an inline table. Returns whether it did.
pub(super) fn change_inside(table: &mut Value, path: &[String], new: Option<Value>) -> bool {
    let Some((name, deeper)) = path.split_first() else {
        return new.map(|new| *table = new).is_some();
    };
    if new.is_some() && table.get(name).is_none() && matches!(table, Value::Null | Value::Object(_))
    {
        table.set(name, Value::Null);
    }
    let Value::Object(fields) = table else { return false };
    let Some(index) = fields.iter().rposition(|(field, _)| field == name) else { return false };
    if new.is_none() && deeper.is_empty() {
        fields.remove(index);
        return true;
    }
    change_inside(&mut fields[index].1, deeper, new)
}

pub fn write_key(path: &[String]) -> String {
    let parts = path.iter().map(|part| match !part.is_empty() && part.chars().all(is_bare) {
        true => part.clone(),
        false => write_value(&part.into()),
    });
    parts.collect::<Vec<_>>().join(".")
}

pub fn write_value(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(write_value).collect::<Vec<_>>().join(", "))
        }
        Value::Object(fields) => {
            let pairs = fields.iter().map(|(name, value)| {
                format!(" {} = {}", write_key(std::slice::from_ref(name)), write_value(value))
            });
            format!("{{{} }}", pairs.collect::<Vec<_>>().join(","))
        }
        // A whole number too large for TOML's integers came from a float.
        Value::Number(_) if value.as_f64().is_some_and(|real| real.abs() > 2f64.powi(63)) => {
            format!("{value}.0")
        }
        // JSON's scalars, as belay writes them, are TOML's too.
        scalar => scalar.to_string(),
    }
}
