//! `--jq` and `--template`: paths into JSON, and nothing more.

use crate::error::{Error, Exit, Result};
use crate::format::json::{self, Value};

#[derive(Debug, PartialEq)]
enum Step {
    Field(String),
    /// A negative index counts from the end.
    Index(isize),
    Each,
}

/// A jq filter made of `.name`, `."name"`, `[0]`, `["name"]`, `[]` and pipes.
#[derive(Debug)]
pub struct Filter(Vec<Step>);

impl Filter {
    pub fn parse(source: &str) -> Result<Self> {
        let refuse = || beyond("--jq takes paths, [] and pipes, such as '.[] | .id'", source);
        steps(source).map(Self).ok_or_else(refuse)
    }

    /// Each result on a line, with strings bare.
    pub(super) fn lines(&self, value: &Value) -> Result<String> {
        Ok(self.apply(value)?.into_iter().map(|found| bare(found) + "\n").collect())
    }

    /// Gives what jq gives, and fails where it fails.
    pub fn apply<'a>(&self, value: &'a Value) -> Result<Vec<&'a Value>> {
        let mut values = vec![value];
        for step in &self.0 {
            for value in std::mem::take(&mut values) {
                match (step, value) {
                    (Step::Field(name), Value::Object(_) | Value::Null) => {
                        values.push(&value[name.as_str()]);
                    }
                    (Step::Index(index), Value::Array(_) | Value::Null) => {
                        let origin = if *index < 0 { value.items().len() } else { 0 };
                        values
                            .push(&value[origin.checked_add_signed(*index).unwrap_or(usize::MAX)]);
                    }
                    (Step::Each, Value::Array(items)) => values.extend(items),
                    (Step::Each, Value::Object(fields)) => {
                        values.extend(fields.iter().map(|f| &f.1))
                    }
                    _ => return Err(mismatch(step)),
                }
            }
        }
        Ok(values)
    }
}

fn steps(source: &str) -> Option<Vec<Step>> {
    let (mut steps, mut rest) = (Vec::new(), source.trim());
    loop {
        // Each stage of a pipe starts with a dot, which alone is the identity.
        let after_dot = rest.strip_prefix('.')?;
        if after_dot.chars().next().is_none_or(|next| next == '|' || next.is_whitespace()) {
            rest = after_dot;
        }
        while let Some((next, after)) = step(rest) {
            steps.push(next);
            rest = after;
        }
        if rest.is_empty() {
            return Some(steps);
        }
        rest = rest.trim_start().strip_prefix('|')?.trim_start();
    }
}

fn step(source: &str) -> Option<(Step, &str)> {
    if let Some(inside) = source.strip_prefix(".[").or(source.strip_prefix('[')) {
        if let Some((field, rest)) = quoted(inside) {
            return Some((field, rest.strip_prefix(']')?));
        }
        return match inside.split_once(']')? {
            ("", rest) => Some((Step::Each, rest)),
            (index, rest) => Some((Step::Index(index.trim().parse().ok()?), rest)),
        };
    }
    let source = source.strip_prefix('.')?;
    let rest = source.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    match source.strip_suffix(rest)? {
        "" => quoted(source),
        name if name.starts_with(|c: char| c.is_ascii_digit()) => None,
        name => Some((Step::Field(name.into()), rest)),
    }
}

fn quoted(source: &str) -> Option<(Step, &str)> {
    let (name, rest) = source.strip_prefix('"')?.split_once('"')?;
    let name = json::parse(format!("\"{name}\"").as_bytes()).ok()?;
    Some((Step::Field(name.text().into()), rest))
}

/// Text with `{{.path}}` in it. `\n`, `\t` and `\\` stand for what they do in C.
#[derive(Debug)]
pub struct Template(Vec<(String, Option<Filter>)>);

impl Template {
    pub fn parse(source: &str) -> Result<Self> {
        let refuse = || beyond("--template takes text and fields, such as '{{.id}}'", source);
        let unescape = |text: &str| {
            let parts =
                text.split("\\\\").map(|part| part.replace("\\n", "\n").replace("\\t", "\t"));
            parts.collect::<Vec<_>>().join("\\")
        };
        let (mut parts, mut rest) = (Vec::new(), source);
        while let Some((text, opened)) = rest.split_once("{{") {
            let (path, after) = opened.split_once("}}").ok_or_else(refuse)?;
            let steps = steps(path).filter(|steps| !steps.contains(&Step::Each));
            parts.push((unescape(text), Some(Filter(steps.ok_or_else(refuse)?))));
            rest = after;
        }
        parts.push((unescape(rest), None));
        Ok(Self(parts))
    }

    /// A line for the value, or for each item of a listing. An empty line is left out.
    pub(super) fn lines(&self, value: &Value) -> Result<String> {
        let mut lines = String::new();
        for item in
            if let Value::Array(items) = value { items } else { std::slice::from_ref(value) }
        {
            let filled = self.fill(item)?;
            lines.extend([
                filled.as_str(),
                if filled.is_empty() || filled.ends_with('\n') { "" } else { "\n" },
            ]);
        }
        Ok(lines)
    }

    /// A missing field is left empty.
    pub fn fill(&self, value: &Value) -> Result<String> {
        let mut filled = String::new();
        for (text, path) in &self.0 {
            filled.push_str(text);
            let found = path.as_ref().map_or(Ok(Vec::new()), |path| path.apply(value))?;
            filled.extend(found.into_iter().filter(|value| !value.is_null()).map(bare));
        }
        Ok(filled)
    }
}

fn bare(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn beyond(limit: &str, source: &str) -> Error {
    let hint = format!("{limit}. For anything more, pipe --json into jq.");
    Exit::Usage.error(format!("cannot read '{source}'")).hint(hint)
}

fn mismatch(step: &Step) -> Error {
    let problem = match step {
        Step::Field(name) => format!("cannot take .{name} of something that is not an object"),
        _ => "cannot take [] of something that is not an array".into(),
    };
    Exit::Usage.error(problem).hint("See the shape with --json. A listing needs '.[]' first.")
}
