//! Picks the credentials out of a secret file, and leaves its ordinary settings alone.

use std::collections::HashSet;

use super::{PHRASES, WORDS, remember, shapes};
use crate::format::json::{self, Value};

/// A file larger than this is data, not a list of credentials.
const LARGEST_FILE: usize = 1 << 20;

// How a setting's name can end, in lower case.
const SECRET: &str =
    "key token secret password pass passwd passphrase pwd auth authorization salt credentials";
/// `PASSWORD_FILE` and its like point to a secret, and a table's key is a name from the code.
const NEVER_SECRET: &str = "url uri file path dir name id arn length ttl type region \
    cache_key sort_key primary_key partition_key storage_key project_key routing_key";
/// `PASSWORD_ALGORITHM` and its like say how secrets are handled, in words that the code has too.
const ABOUT_SECRETS: &str = "algorithm backend bypass driver engine expiry field hasher header \
    host method mode policy prefix provider route timeout user";
/// These values are all over the project, and development set-ups reuse them as passwords.
const ACCOUNT: &str = "user name db database";

/// Learns from dotenv, INI, YAML, JSON, `.netrc`, `.pgpass` and PEM files, and from a lone value.
pub fn learn_file(bytes: &[u8]) {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(LARGEST_FILE)]);
    let text = text.trim_start_matches('\u{feff}').trim();
    if let Ok(document @ Value::Object(_)) = json::parse(text) {
        return learn_json("", &document);
    }
    if !text.contains(char::is_whitespace) && !text.trim_end_matches('=').contains(['=', ':']) {
        return learn_named("secret", text);
    }
    learn_key_lines(text);
    let lines = text.split(['\n', '\r']).map(uncommented);
    let accounts: HashSet<_> = lines.clone().flat_map(settings_in).filter_map(account).collect();
    let is_new = |line: &&str| !settings_in(line).any(|(_, value)| accounts.contains(value));
    lines.filter(is_new).for_each(learn_line);
}

/// The value, if it is the plain name of a user or a database.
fn account<'a>((name, value): (&str, &'a str)) -> Option<&'a str> {
    let is_plain = value.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    (ends_in(name, ACCOUNT) && is_plain && !value.is_empty() && !looks_random(value))
        .then_some(value)
}

fn learn_json(name: &str, value: &Value) {
    learn_key_lines(value.text());
    learn_named(name, value.text());
    value.items().iter().for_each(|item| learn_json(name, item));
    value.fields().iter().for_each(|(name, value)| learn_json(name, value));
}

/// Each line by itself, since `tail` or `grep` shows them without the markers.
fn learn_key_lines(text: &str) {
    for block in text.split("-----BEGIN ").skip(1) {
        let mut parts = block.split("-----");
        if parts.next().is_some_and(|label| label.contains("PRIVATE KEY")) {
            let lines =
                parts.next().unwrap_or_default().split("\\n").flat_map(str::split_whitespace);
            lines.filter(|line| line.len() >= 20).for_each(learn_value);
        }
    }
}

/// A credential that was commented out often still works.
fn uncommented(line: &str) -> &str {
    line.trim_start_matches(['#', ' ', '\t']).trim_end()
}

fn learn_line(line: &str) {
    learn_url_passwords(line);
    let words: Vec<_> = line.split_whitespace().collect();
    if let ["machine" | "default" | "login" | "password", ..] = words[..] {
        let passwords = words.windows(2).filter(|pair| pair[0] == "password");
        passwords.for_each(|pair| learn_named("password", unquote(pair[1])));
    }
    if let [_, port, _, _, password] = line.splitn(5, ':').collect::<Vec<_>>()[..]
        && (port == "*" || port.parse::<u16>().is_ok())
    {
        learn_named("password", password);
    }
    settings_in(line).for_each(|(name, value)| learn_named(name, value));
}

/// The line read as `name=value`, and as `name: value`.
fn settings_in(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = ["=", ": "].into_iter().filter_map(|separator| line.split_once(separator));
    pairs.map(|(name, value)| (name.trim().trim_matches(['"', '\'']), unquote(value.trim())))
}

/// The value without its quotes, or a comment after it.
fn unquote(value: &str) -> &str {
    let Some(inside) = value.strip_prefix(['"', '\'', '`']) else {
        let comments = [" #", "\t#"].into_iter().filter_map(|mark| value.find(mark));
        return value[..comments.min().unwrap_or(value.len())].trim_end();
    };
    let mut quotes = inside.match_indices(&value[..1]).map(|(at, _)| at);
    &inside[..quotes.find(|&at| !inside[..at].ends_with('\\')).unwrap_or(inside.len())]
}

fn learn_url_passwords(text: &str) {
    for after_scheme in text.split("://").skip(1) {
        let authority = after_scheme.split(['/', ' ', '"', '\'']).next().unwrap_or_default();
        shapes::password_in(authority.as_bytes())
            .into_iter()
            .for_each(|at| learn_value(&authority[at]));
    }
}

/// Learns `value` if it, or the name that it is given, looks like a credential.
pub fn learn_named(name: &str, value: &str) {
    let name = name.to_ascii_lowercase();
    let value = ["Bearer ", "Basic "].iter().find_map(|s| value.strip_prefix(s)).unwrap_or(value);
    let is_path = ["./", "../", "~/"].iter().any(|start| value.starts_with(start))
        || (value.starts_with('/') && !looks_random(value));
    if value.contains("://") {
        learn_url_passwords(value);
        // A webhook's or a DSN's credential is one part of its URL.
        let parts = value.split(['/', '?', '&', '=', '@', ':']);
        return parts.filter(|part| looks_random(part)).for_each(learn_value);
    }
    if is_path
        || value.starts_with("-----")
        || name.contains("publi")
        || ends_in(&name, NEVER_SECRET)
    {
        return;
    }
    let is_named = ends_in(&name, SECRET) || name.contains("secret") || name.contains("password");
    let is_small_number = value.len() < 10 && value.bytes().all(|byte| byte.is_ascii_digit());
    let is_ordinary =
        is_small_number || ends_in(&name, ABOUT_SECRETS) || is_name_of_a_setting(value);
    if (is_named && !is_ordinary) || (looks_random(value) && !value.contains(' ')) {
        learn_value(value);
    }
}

/// As in `JWT_SECRET=secret_key`, or a manifest's `key: DATABASE_URL`.
fn is_name_of_a_setting(value: &str) -> bool {
    let is_all = |case: fn(&u8) -> bool| value.bytes().all(|byte| byte == b'_' || case(&byte));
    let last_word = value.rsplit_once('_').map_or("", |(_, word)| word);
    let mut endings = [SECRET, NEVER_SECRET].into_iter().flat_map(|list| list.split(' '));
    (is_all(u8::is_ascii_lowercase) || is_all(u8::is_ascii_uppercase))
        && endings.any(|ending| last_word.eq_ignore_ascii_case(ending))
}

fn ends_in(name: &str, endings: &str) -> bool {
    let name = name.to_ascii_lowercase();
    endings.split(' ').any(|ending| name.ends_with(ending))
}

fn looks_random(value: &str) -> bool {
    value.split(|letter: char| !letter.is_ascii_alphanumeric()).any(|run| {
        let digits = run.bytes().filter(u8::is_ascii_digit).count();
        run.len() >= 16 && (1..run.len()).contains(&digits)
    })
}

fn learn_value(value: &str) {
    let is_inert = |byte: u8| byte.is_ascii_alphanumeric() || b"-_+/=.:@%,!#^".contains(&byte);
    let is_word = value.bytes().all(is_inert) && !value.starts_with('-');
    remember(if is_word { &WORDS } else { &PHRASES }, value);
}
