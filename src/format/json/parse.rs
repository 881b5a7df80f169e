//! A strict JSON parser, linear in time and bounded in depth and memory.

use std::fmt;

use super::{Number, Value};

pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_DEPTH: usize = 128;
/// A value takes far more memory than its two bytes of text, so values are counted too.
pub const MAX_VALUES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct ParseError {
    pub problem: &'static str,
    pub offset: usize,
}

impl fmt::Display for ParseError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} at byte {}", self.problem, self.offset)
    }
}

impl std::error::Error for ParseError {}

type Parsed<T> = Result<T, ParseError>;

pub fn parse(input: impl AsRef<[u8]>) -> Parsed<Value> {
    let input = input.as_ref();
    if input.len() > MAX_BYTES {
        return Err(ParseError { problem: "more than 64 MiB of JSON", offset: MAX_BYTES });
    }
    let text = str::from_utf8(input)
        .map_err(|error| ParseError { problem: "invalid UTF-8", offset: error.valid_up_to() })?;
    // RFC 8259 lets a parser ignore a byte order mark, and Windows editors write one.
    let mut parser = Parser { text, at: 0, values: 0 };
    parser.take("\u{feff}");
    let value = parser.value(0)?;
    if parser.at < text.len() { parser.fail("text after the JSON value") } else { Ok(value) }
}

struct Parser<'a> {
    text: &'a str,
    /// Always on a character boundary.
    at: usize,
    values: usize,
}

impl<'a> Parser<'a> {
    /// Reads a value and the space around it.
    fn value(&mut self, depth: usize) -> Parsed<Value> {
        self.values += 1;
        if depth > MAX_DEPTH {
            return self.fail("JSON nested more than 128 deep");
        }
        if self.values > MAX_VALUES {
            return self.fail("more than a million JSON values");
        }
        self.skip_space();
        let value = match self.rest().bytes().next() {
            Some(b'{') => Value::Object(self.list("}", |parser| parser.field(depth + 1))?),
            Some(b'[') => Value::Array(self.list("]", |parser| parser.value(depth + 1))?),
            Some(b'"') => Value::String(self.string()?),
            Some(b'-' | b'0'..=b'9') => Value::Number(self.number()?),
            _ if self.take("true") => Value::Bool(true),
            _ if self.take("false") => Value::Bool(false),
            _ if self.take("null") => Value::Null,
            _ => return self.fail("expected a JSON value"),
        };
        self.skip_space();
        Ok(value)
    }

    fn list<T>(&mut self, close: &str, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.at += 1;
        self.skip_space();
        let mut items = Vec::new();
        while !self.take(close) {
            if !items.is_empty() && !self.take(",") {
                return self.fail("expected a comma or a closing bracket");
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn field(&mut self, depth: usize) -> Parsed<(String, Value)> {
        self.skip_space();
        let key = self.string()?;
        self.skip_space();
        if self.take(":") { Ok((key, self.value(depth)?)) } else { self.fail("expected a colon") }
    }

    fn string(&mut self) -> Parsed<String> {
        if !self.take("\"") {
            return self.fail("expected a string");
        }
        let mut text = String::new();
        loop {
            text.push_str(self.take_while(|byte| byte >= b' ' && byte != b'"' && byte != b'\\'));
            if self.take("\"") {
                return Ok(text);
            } else if self.rest().starts_with("\\u") {
                self.unicode_escapes(&mut text)?;
            } else if self.take("\\") {
                text.push(self.short_escape()?);
            } else if self.rest().is_empty() {
                return self.fail("a string is not closed");
            } else {
                return self.fail("a control character in a string is not escaped");
            }
        }
    }

    fn short_escape(&mut self) -> Parsed<char> {
        let character = match self.rest().bytes().next() {
            Some(same @ (b'"' | b'\\' | b'/')) => same.into(),
            Some(b'b') => '\x08',
            Some(b'f') => '\x0c',
            Some(b'n') => '\n',
            Some(b'r') => '\r',
            Some(b't') => '\t',
            _ => return self.fail("unknown escape in a string"),
        };
        self.at += 1;
        Ok(character)
    }

    /// Reads a run of `\uXXXX` as UTF-16. Half of a surrogate pair becomes U+FFFD.
    fn unicode_escapes(&mut self, text: &mut String) -> Parsed<()> {
        let mut units = Vec::new();
        while self.take("\\u") {
            let digits = self.rest().get(..4).filter(|digits| !digits.starts_with('+'));
            match digits.and_then(|digits| u16::from_str_radix(digits, 16).ok()) {
                Some(unit) => units.push(unit),
                None => return self.fail("expected four hexadecimal digits"),
            }
            self.at += 4;
        }
        text.push_str(&String::from_utf16_lossy(&units));
        Ok(())
    }

    fn number(&mut self) -> Parsed<Number> {
        let start = self.at;
        self.take("-");
        if !self.take("0") {
            self.digits()?;
        }
        if self.take(".") {
            self.digits()?;
        }
        if self.take("e") || self.take("E") {
            let _signed = self.take("+") || self.take("-");
            self.digits()?;
        }
        Ok(Number(self.text[start..self.at].into()))
    }

    fn digits(&mut self) -> Parsed<()> {
        let none = self.take_while(|byte| byte.is_ascii_digit()).is_empty();
        if none { self.fail("expected a digit") } else { Ok(()) }
    }

    fn skip_space(&mut self) {
        self.take_while(|byte| matches!(byte, b' ' | b'\t' | b'\n' | b'\r'));
    }

    /// `wanted` must treat all non-ASCII bytes alike, so that no character is split.
    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.bytes().position(|byte| !wanted(byte)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    fn take(&mut self, expected: &str) -> bool {
        let found = self.rest().starts_with(expected);
        self.at += if found { expected.len() } else { 0 };
        found
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn fail<T>(&self, problem: &'static str) -> Parsed<T> {
        Err(ParseError { problem, offset: self.at })
    }
}
