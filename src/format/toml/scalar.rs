//! TOML's strings, numbers and booleans.

use super::Parsed;
use super::parse::{Parser, is_bare};
use crate::format::json::Value;

impl Parser<'_> {
    pub fn scalar(&mut self) -> Parsed<Value> {
        if let Some(quote @ ('"' | '\'')) = self.rest().chars().next() {
            let is_multiline = ["\"\"\"", "'''"].iter().any(|three| self.rest().starts_with(three));
            return self.string(quote, is_multiline).map(Value::String);
        }
        let value = match self.take_while(|letter| is_bare(letter) || "+.:".contains(letter)) {
            "true" => Some(true.into()),
            "false" => Some(false.into()),
            word => number(word),
        };
        value.map_or_else(|| self.fail("expected a value; text needs \"quotes\""), Ok)
    }

    pub fn string(&mut self, quote: char, is_multiline: bool) -> Parsed<String> {
        let quotes = if is_multiline { 3 } else { 1 };
        let has_escapes = quote == '"';
        self.at += quotes;
        if is_multiline {
            self.take_newline();
        }
        let mut text = String::new();
        loop {
            text += self.take_while(|letter| {
                let is_control = letter.is_ascii_control() && letter != '\t';
                !(letter == quote || is_control || (has_escapes && letter == '\\'))
            });
            if self.rest().starts_with(quote) {
                // Up to two quotes may stand just inside the closing three.
                let most = if is_multiline { 5 } else { 1 };
                let run = self.rest().chars().take(most).take_while(|&next| next == quote).count();
                self.at += run;
                text.extend(std::iter::repeat_n(quote, run.checked_sub(quotes).unwrap_or(run)));
                if run >= quotes {
                    return Ok(text);
                }
            } else if self.take("\\") {
                if !(is_multiline && self.skip_continuation()) {
                    text.push(self.escape()?);
                }
            } else if is_multiline && self.take_newline() {
                text.push('\n');
            } else {
                return self.fail("a string has no closing quote, or holds a control character");
            }
        }
    }

    /// A backslash at the end of a line removes the space that follows.
    fn skip_continuation(&mut self) -> bool {
        let continues = self.rest().trim_start_matches([' ', '\t']).starts_with(['\r', '\n']);
        if continues {
            self.skip_blanks();
            while self.take_newline() {
                self.skip_blanks();
            }
        }
        continues
    }

    fn escape(&mut self) -> Parsed<char> {
        let code = |digits: usize| {
            let hex = self.rest().get(1..=digits).filter(|hex| !hex.starts_with('+'))?;
            Some((char::from_u32(u32::from_str_radix(hex, 16).ok()?)?, digits))
        };
        let escaped = match self.rest().chars().next() {
            Some('b') => Some(('\u{8}', 0)),
            Some('e') => Some(('\u{1b}', 0)),
            Some('f') => Some(('\u{c}', 0)),
            Some('n') => Some(('\n', 0)),
            Some('r') => Some(('\r', 0)),
            Some('t') => Some(('\t', 0)),
            Some(same @ ('"' | '\\')) => Some((same, 0)),
            Some('x') => code(2),
            Some('u') => code(4),
            Some('U') => code(8),
            _ => None,
        };
        let Some((letter, digits)) = escaped else {
            return self
                .fail("an unknown escape; write \\\\ for a backslash, or use 'single quotes'");
        };
        self.at += 1 + digits;
        Ok(letter)
    }
}

fn number(word: &str) -> Option<Value> {
    let are_digits = |digits: &str, radix| {
        digits
            .split('_')
            .all(|run| !run.is_empty() && run.chars().all(|digit| digit.is_digit(radix)))
    };
    let plain = word.replace('_', "");
    for (prefix, radix) in [("0x", 16), ("0o", 8), ("0b", 2)] {
        if word.strip_prefix(prefix).is_some_and(|digits| are_digits(digits, radix)) {
            return i64::from_str_radix(&plain[2..], radix).ok().map(Value::from);
        }
    }
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
    let whole = unsigned.split(['.', 'e', 'E']).next()?;
    if !are_digits(whole, 10) || (whole.starts_with('0') && whole != "0") {
        return None;
    }
    if whole == unsigned {
        return plain.parse::<i64>().ok().map(Value::from);
    }
    // Rust checks the order of the parts, but would let some be empty.
    let mut parts = unsigned.split(['.', 'e', 'E']);
    let is_complete = parts.all(|part| are_digits(part.trim_start_matches(['+', '-']), 10));
    plain.parse::<f64>().ok().filter(|real| is_complete && real.is_finite()).map(Value::from)
}
