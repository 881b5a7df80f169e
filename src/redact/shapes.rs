//! Credentials that can be told by their form. A failed attempt looks a bounded way ahead and a
//! successful one is skipped over, so time is linear.

use std::ops::Range;

use super::{Found, REVEALED, Scan};

/// How many earlier bytes [`starts_word`] reads.
pub const LOOK_BEHIND: usize = 2;
const LOOK_AHEAD: usize = 512;

const ANY: usize = usize::MAX;

/// Gives the place of the secret, if one of its kind starts at the cursor.
type Shape = fn(&mut Cursor) -> Option<Range<usize>>;
type Class = fn(u8) -> bool;
const ALPHANUMERIC: Class = |byte| byte.is_ascii_alphanumeric();
const CAPITALS: Class = |byte| byte.is_ascii_uppercase() || byte.is_ascii_digit();
const URL_SAFE: Class = |byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
const BASE64: Class = |byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);

/// Vendors' prefixes, with the bytes that follow and how many there can be.
const TOKENS: &[(&[&str], Class, Range<usize>)] = &[
    (&["sk-", "glpat-", "xoxb-", "xoxp-", "xoxa-", "xoxs-", "xapp-"], URL_SAFE, 20..ANY),
    (
        &["ghp_", "gho_", "ghu_", "ghs_", "ghr_", "npm_", "hf_", "gsk_", "xai-"],
        ALPHANUMERIC,
        30..ANY,
    ),
    (&["sk_live_", "sk_test_", "rk_live_", "whsec_", "dop_v1_", "shpat_"], ALPHANUMERIC, 20..ANY),
    (&["github_pat_", "pypi-AgE", "AIza", "ya29.", "hvs.", "AGE-SECRET-KEY-"], URL_SAFE, 30..ANY),
    (&["AKIA", "ASIA"], CAPITALS, 16..17),
];

/// In lower case, without `_` and `-`.
const AWS_NAMES: &[&str] =
    &["secretaccesskey", "awssecretaccesskey", "awssecretkey", "sessiontoken", "awssessiontoken"];

/// The first letters of everything in the two tables, and of a JSON web token.
const FIRST_LETTERS: &[u8] = b"sgxnhrwdpyeaAS";

const PLACEHOLDERS: &str = "pass passwd password pwd postgres changeme change-me change_me example \
    mypassword placeholder development production not-needed lm-studio undefined";

pub fn find(text: &[u8], mut from: usize, scan: &mut Scan) {
    while let Some(&byte) = text.get(from) {
        let shapes: &[Shape] = match byte {
            b':' => &[url_password],
            b'-' => &[private_key],
            _ if starts_word(&text[..from]) && FIRST_LETTERS.contains(&byte) => {
                &[vendor_token, web_token, aws_assignment]
            }
            _ => &[],
        };
        let mut next = from + 1;
        for shape in shapes {
            let mut cursor = Cursor { text, at: from, saw_end: false };
            if let Some(secret) = shape(&mut cursor).filter(|at| !is_revealed(&text[at.clone()])) {
                next = if secret.start == from { secret.end } else { next };
                scan.found.push(Found { from, secret });
            }
            if cursor.saw_end {
                scan.undecided = scan.undecided.min(from);
            }
        }
        from = next;
    }
}

fn is_revealed(secret: &[u8]) -> bool {
    REVEALED.get().is_some_and(|token| token.as_bytes() == secret)
}

/// A word also starts after a written-out `\n` and after a colour code such as `ESC[1m`.
fn starts_word(before: &[u8]) -> bool {
    match before {
        [.., b'\\', b'n' | b'r' | b't'] | [.., b'0'..=b'9' | b'[', b'm'] | [] => true,
        [.., last] => !last.is_ascii_alphanumeric(),
    }
}

/// What documentation and templates put in the place of a credential.
pub fn is_placeholder(value: &[u8]) -> bool {
    let is_name = |name: &[u8]| name.iter().all(|&byte| byte.is_ascii_alphabetic() || byte == b'_');
    matches!(value, [b'{' | b'<' | b'[', .., b'}' | b'>' | b']'] | [b'%', b's' | b'v'])
        || matches!(value, [b'$' | b'#' | b'%', b'{' | b'(', ..] | [b'%', .., b'%'])
        || value.strip_prefix(b"$").is_some_and(is_name)
        || value.iter().all(|byte| b"*xX.".contains(byte))
        || value.get(..5).is_some_and(|start| matches!(start, b"your-" | b"your_" | b"YOUR_"))
        || PLACEHOLDERS.split(' ').any(|word| value.eq_ignore_ascii_case(word.as_bytes()))
}

fn vendor_token(cursor: &mut Cursor) -> Option<Range<usize>> {
    let start = cursor.at;
    let &(_, class, ref lengths) =
        TOKENS.iter().find(|(prefixes, ..)| prefixes.iter().any(|prefix| cursor.take(prefix)))?;
    let tail = cursor.run(class, LOOK_AHEAD);
    // Short words joined by dashes, as in `sk-folding-cube-spinner`, are a name.
    let has = |test: fn(&u8) -> bool| tail.iter().any(test);
    let is_mixed = has(u8::is_ascii_digit) && has(u8::is_ascii_uppercase);
    let has_long_part = tail.split(|byte| b"-_".contains(byte)).any(|part| part.len() >= 16);
    (lengths.contains(&tail.len()) && (is_mixed || has_long_part))
        .then(|| start..cursor.end_of(class))
}

/// Three parts, of which the first two are JSON objects in base64.
fn web_token(cursor: &mut Cursor) -> Option<Range<usize>> {
    let start = cursor.at;
    let opens = cursor.take("eyJ") && cursor.run(URL_SAFE, LOOK_AHEAD).len() >= 8;
    (opens && cursor.take(".eyJ")).then(|| {
        cursor.end_of(URL_SAFE);
        let payload_end = cursor.at;
        let is_signed = cursor.take(".") && !cursor.run(URL_SAFE, ANY).is_empty();
        start..if is_signed { cursor.at } else { payload_end }
    })
}

fn aws_assignment(cursor: &mut Cursor) -> Option<Range<usize>> {
    AWS_NAMES.iter().find(|name| cursor.take_name(name))?;
    let separator = cursor.run(|byte| b" \t=:>\"'\\".contains(&byte), 32);
    let start = cursor.at;
    let value = cursor.run(BASE64, 40);
    (!separator.is_empty() && value.len() == 40).then(|| start..cursor.end_of(BASE64))
}

fn url_password(cursor: &mut Cursor) -> Option<Range<usize>> {
    let start = cursor.take("://").then_some(cursor.at)?;
    let in_authority = |byte: u8| byte > b' ' && !b"/?#\"'`\\,".contains(&byte);
    let password = password_in(cursor.run(in_authority, LOOK_AHEAD))?;
    Some(start + password.start..start + password.end)
}

/// Where the password is in `user:password@host`.
pub fn password_in(authority: &[u8]) -> Option<Range<usize>> {
    let end = authority.iter().rposition(|&byte| byte == b'@')?;
    let start = authority[..end].iter().position(|&byte| byte == b':')? + 1;
    let (user, password) = (&authority[..start - 1], &authority[start..end]);
    // The user is shown, so a mask over the same word would hide nothing.
    (password != user && !is_placeholder(password)).then_some(start..end)
}

/// A block goes on while lines of base64 keep coming, whatever quotes, escapes or line numbers are
/// between them. So a key that was cut short is masked, and code that only names the markers is not.
fn private_key(cursor: &mut Cursor) -> Option<Range<usize>> {
    const FULL_LINE: usize = 40;
    let start = cursor.at;
    cursor.take_key_marker("-----BEGIN ").then_some(())?;
    let body = cursor.at;
    let mut last_line = None;
    while cursor.at < last_line.unwrap_or(body) + LOOK_AHEAD / 2 {
        let here = cursor.at;
        if cursor.take_key_marker("-----END ") {
            let inside = cursor.text[body..here].trim_ascii();
            let is_plain =
                inside.iter().all(|&byte| URL_SAFE(byte) || BASE64(byte) || byte <= b' ');
            let is_key = last_line.is_some() || (is_plain && inside.len() >= 4);
            return is_key.then_some(start..cursor.at);
        }
        cursor.at = here;
        match cursor.run(BASE64, ANY).len() {
            0 if cursor.peek().is_none() => break,
            0 => cursor.at += 1,
            FULL_LINE.. => last_line = Some(cursor.at),
            _ => {}
        }
    }
    Some(start..last_line?)
}

struct Cursor<'a> {
    text: &'a [u8],
    at: usize,
    /// The attempt wanted a byte past the end, so more text could change its result.
    saw_end: bool,
}

impl<'a> Cursor<'a> {
    fn peek(&mut self) -> Option<u8> {
        self.saw_end |= self.at == self.text.len();
        self.text.get(self.at).copied()
    }

    fn step_if(&mut self, wanted: impl Fn(u8) -> bool) -> bool {
        let is_wanted = self.peek().is_some_and(wanted);
        self.at += usize::from(is_wanted);
        is_wanted
    }

    /// Moves only if all of `attempt` succeeds.
    fn whole(&mut self, attempt: impl FnOnce(&mut Self) -> bool) -> bool {
        let start = self.at;
        let succeeded = attempt(self);
        self.at = if succeeded { self.at } else { start };
        succeeded
    }

    fn take(&mut self, word: &str) -> bool {
        self.whole(|cursor| word.bytes().all(|letter| cursor.step_if(|byte| byte == letter)))
    }

    /// Takes `name` in any case, with or without `_` or `-` between its words.
    fn take_name(&mut self, name: &str) -> bool {
        self.whole(|cursor| {
            name.bytes().all(|letter| {
                cursor.step_if(|byte| b"-_".contains(&byte));
                cursor.step_if(|byte| byte.to_ascii_lowercase() == letter)
            })
        })
    }

    fn take_key_marker(&mut self, opening: &str) -> bool {
        self.take(opening) && {
            let label = self.run(|byte| CAPITALS(byte) || byte == b' ', 40);
            let label = label.strip_suffix(b" BLOCK").unwrap_or(label);
            label.ends_with(b"PRIVATE KEY") && self.take("-----")
        }
    }

    fn run(&mut self, class: impl Fn(u8) -> bool, most: usize) -> &'a [u8] {
        let start = self.at;
        while self.at - start < most && self.step_if(&class) {}
        &self.text[start..self.at]
    }

    fn end_of(&mut self, class: Class) -> usize {
        self.run(class, ANY);
        self.at
    }
}
