//! git's config syntax, as git-config(1) describes it.

use std::iter::{self, Peekable};

/// Each setting as `section.name`, in lower case and without its subsection, and its value.
/// A line that git would reject is skipped.
pub fn parse(text: &[u8]) -> Vec<(String, Vec<u8>)> {
    const LONGEST_SECTION: usize = 64;
    let text = text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(text);
    let mut input = super::with_lf(text).into_iter().peekable();
    let (mut section, mut settings) = (String::new(), Vec::new());
    while let Some(&first) = input.peek() {
        if first.is_ascii_whitespace() {
            input.next();
        } else if input.next_if_eq(&b'[').is_some() {
            section = word(&mut input);
            section.truncate(LONGEST_SECTION);
            rest_until(b']', &mut input);
        } else {
            let name = word(&mut input);
            while input.next_if(|byte| matches!(byte, b' ' | b'\t')).is_some() {}
            if input.next_if_eq(&b'=').is_some() {
                settings.push((format!("{section}.{name}"), rest_until(b'\n', &mut input)));
            } else {
                input.find(|byte| *byte == b'\n');
            }
        }
    }
    settings
}

fn word(input: &mut Peekable<impl Iterator<Item = u8>>) -> String {
    let letters = iter::from_fn(|| input.next_if(|it| it.is_ascii_alphanumeric() || *it == b'-'));
    letters.map(|letter| char::from(letter.to_ascii_lowercase())).collect()
}

/// Reads text with quotes and escapes, up to `end`, a comment or the end of the line.
fn rest_until(end: u8, input: &mut impl Iterator<Item = u8>) -> Vec<u8> {
    let (mut value, mut without_spaces, mut quoted) = (Vec::new(), 0, false);
    while let Some(byte) = input.next().filter(|it| *it != b'\n' && (quoted || *it != end)) {
        match byte {
            b'#' | b';' if !quoted => {
                input.find(|byte| *byte == b'\n');
                break;
            }
            b' ' | b'\t' | b'\r' if !quoted => {
                value.extend((!value.is_empty()).then_some(byte));
                continue;
            }
            b'"' => quoted = !quoted,
            b'\\' => value.extend(input.next().and_then(|escaped| match escaped {
                b'\n' => None,
                b'n' => Some(b'\n'),
                b't' => Some(b'\t'),
                b'b' => Some(8),
                other => Some(other),
            })),
            _ => value.push(byte),
        }
        without_spaces = value.len();
    }
    value.truncate(without_spaces);
    value
}
