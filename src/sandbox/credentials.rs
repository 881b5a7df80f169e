//! Settings files that tools need, and that may also hold a token: `.git/config`, `pip.conf`.

use crate::redact;

const SECRET_KEYS: [&str; 6] = ["token", "passw", "secret", "_auth", "header", "cookie"];

/// `text` without its credentials, or `None` if it has none.
pub fn clean_view(text: &str) -> Option<String> {
    let joined = text.replace("\\\r\n", "").replace("\\\n", "");
    let cleaned: String = joined.split_inclusive('\n').map(clean_line).collect();
    (cleaned != joined).then_some(cleaned)
}

/// Empty settings, or `None` if `text` has no credentials. The stock file has some in its comments.
pub fn clean_maven_view(text: &str) -> Option<String> {
    const EXAMPLES: [&str; 3] = ["proxypass<", "repopwd<", "optional; leave empty if not used.<"];
    let text = text.to_lowercase();
    let mut values =
        ["<password>", "<passphrase>"].into_iter().flat_map(|it| text.split(it).skip(1));
    let has_password = values.any(|value| !EXAMPLES.iter().any(|it| value.starts_with(it)));
    let mut parts = text.split("<!--");
    let first = parts.next();
    let rest = parts.map(|part| part.split_once("-->").map_or(part, |(_, after)| after));
    let in_force: String = first.into_iter().chain(rest).collect();
    let has_key = SECRET_KEYS.iter().chain(&["<server>"]).any(|it| in_force.contains(it));
    // A NUL means UTF-16, in which none of these would be found.
    (has_password || has_key || text.contains('\0') || without_logins(&text) != text)
        .then(|| "<settings/>\n".into())
}

fn clean_line(line: &str) -> String {
    let line = without_logins(line);
    // A setting may follow its section's header on the same line.
    let is_header = line.trim_start_matches(['\u{feff}', ' ', '\t']).starts_with('[');
    let header_end = line.find(']').filter(|_| is_header).map_or(0, |bracket| bracket + 1);
    let (header, setting) = line.split_at(header_end);
    let lower = setting.to_lowercase();
    let key = lower.split_once('=').map_or("", |(key, _)| key);
    let is_secret = SECRET_KEYS.iter().any(|word| key.contains(word))
        || lower.contains("password=")
        || redact::all(setting) != setting;
    if is_secret { format!("{header}\n") } else { line }
}

/// Takes the user name and password out of each URL. The name alone is often a token, but not for
/// ssh.
pub fn without_logins(text: &str) -> String {
    let mut parts = text.split("://");
    let mut cleaned = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let authority = part.split(['/', ' ', '"', '\n']).next().unwrap_or_default();
        let login = authority.rsplit_once('@').map(|(login, _)| login);
        let login = login.filter(|login| login.contains(':') || !cleaned.ends_with("ssh"));
        cleaned.push_str("://");
        cleaned.push_str(&part[login.map_or(0, |login| login.len() + 1)..]);
    }
    cleaned
}
