//! Hosts, origins and URLs. The grammar is strict, so that a host has one spelling and no other
//! parser can read it as a different one.

use std::fmt::{self, Display};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use crate::error::{Error, Exit, Result};

const MAX_URL_BYTES: usize = 8192;
const PATH_PUNCTUATION: &[u8] = b"-._~!$&'()*+,;=:@/%[]";

/// A lower-case DNS name or an IP address.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Host(String);

impl Host {
    pub fn parse(text: &str) -> Result<Self> {
        let bracketed = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Ok(address) = bracketed.unwrap_or(text).parse::<Ipv6Addr>() {
            return Ok(Self(format!("[{address}]")));
        }
        let name = text.strip_suffix('.').unwrap_or(text).to_ascii_lowercase();
        if name.parse::<Ipv4Addr>().is_ok() || is_dns_name(&name) {
            return Ok(Self(name));
        }
        Err(Exit::Usage.error(format!("{text:?} is not a host name or an IP address")).hint(
            "Write it like example.com or 192.0.2.1; an international name needs its xn-- form.",
        ))
    }

    /// Parses `host` or `host:port`.
    pub fn parse_with_port(text: &str) -> Result<(Self, Option<u16>)> {
        let split = text.rsplit_once(':');
        let Some((host, port)) =
            split.filter(|(host, _)| !host.contains(':') || host.ends_with(']'))
        else {
            return Ok((Self::parse(text)?, None));
        };
        match port.parse() {
            Ok(number @ 1..) if !port.starts_with('+') => Ok((Self::parse(host)?, Some(number))),
            _ => Err(Exit::Usage.error("the port is not a number from 1 to 65535")),
        }
    }

    /// As in a URL: an IPv6 address has brackets.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn ip(&self) -> Option<IpAddr> {
        self.0.trim_matches(['[', ']']).parse().ok()
    }

    /// `localhost` counts because it is never looked up: see [`super::address`].
    pub fn is_loopback(&self) -> bool {
        self.0 == "localhost" || self.ip().is_some_and(|ip| ip.is_loopback())
    }

    /// Whether this is `domain` or a name under it.
    pub fn is_within(&self, domain: &Host) -> bool {
        let is_under = self.0.strip_suffix(&domain.0).is_some_and(|rest| rest.ends_with('.'));
        self == domain || is_under
    }
}

fn is_dns_name(name: &str) -> bool {
    let is_label = |label: &str| {
        (1..=63).contains(&label.len())
            && !label.starts_with('-')
            && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    // Resolvers read 127.1, 0x7f000001 and 2130706433 as addresses.
    let is_number = |label: &str| match label.strip_prefix("0x") {
        Some(digits) => digits.bytes().all(|byte| byte.is_ascii_hexdigit()),
        None => label.bytes().all(|byte| byte.is_ascii_digit()),
    };
    name.len() <= 253
        && name.split('.').all(is_label)
        && !name.rsplit('.').next().is_some_and(is_number)
}

impl Display for Host {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// A scheme, a host and a port: what a key is bound to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    is_https: bool,
    host: Host,
    port: u16,
}

impl Origin {
    /// The origin of the URL in `text`.
    pub fn parse(text: &str) -> Result<Self> {
        Ok(Url::parse(text)?.origin)
    }

    pub fn is_https(&self) -> bool {
        self.is_https
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    fn scheme(&self) -> &'static str {
        if self.is_https { "https" } else { "http" }
    }
}

impl Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}://{}", self.scheme(), self.host)?;
        if self.port == default_port(self.is_https) {
            Ok(())
        } else {
            write!(out, ":{}", self.port)
        }
    }
}

fn default_port(is_https: bool) -> u16 {
    if is_https { 443 } else { 80 }
}

/// An `http` or `https` URL, all printable ASCII, with no user name, password or fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Url {
    origin: Origin,
    path: String,
    /// Empty, or with its `?`.
    query: String,
}

impl Url {
    pub fn parse(text: &str) -> Result<Self> {
        // No message quotes the text, which may hold a password.
        let text = text.trim_ascii();
        if text.len() > MAX_URL_BYTES {
            return Err(invalid("is longer than 8192 bytes"));
        }
        if text.contains(char::is_control) {
            return Err(invalid("holds a control character"));
        }
        let (is_https, rest) = match text.split_once("://") {
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("https") => (true, rest),
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("http") => (false, rest),
            _ => return Err(invalid("does not start with https:// or http://")),
        };
        let (authority, target) = split_before(split_before(rest, &['#']).0, &['/', '?']);
        if authority.contains('@') {
            return Err(invalid("holds a user name or password"));
        }
        if authority.matches(':').count() > 1 && !authority.starts_with('[') {
            return Err(invalid("has more than one colon after its host"));
        }
        let (host, port) = Host::parse_with_port(authority)?;
        let origin = Origin { is_https, host, port: port.unwrap_or(default_port(is_https)) };
        let (path, query) = split_before(target, &['?']);
        let query = escape_except(query, &[PATH_PUNCTUATION, b"?"].concat());
        Ok(Self { origin, path: String::new(), query }.with_path(path))
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn host(&self) -> &Host {
        &self.origin.host
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// The path and the query, as a request line has them.
    pub fn target(&self) -> String {
        format!("{}{}", self.path, self.query)
    }

    /// Adds `path` under this URL's own, keeping the query: `/v1` and `models` give `/v1/models`.
    #[must_use]
    pub fn endpoint(&self, path: &str) -> Self {
        self.with_path(&format!("{}/{path}", self.path.trim_end_matches('/')))
    }

    /// Replaces the path with an absolute one, keeping the query.
    #[must_use]
    pub fn with_path(&self, path: &str) -> Self {
        Self { path: without_dot_segments(&escape_except(path, PATH_PUNCTUATION)), ..self.clone() }
    }

    /// Resolves a link or a `Location` against this URL (RFC 3986, section 5).
    pub fn join(&self, reference: &str) -> Result<Self> {
        let (Self { origin, path, .. }, reference) = (self, reference.trim_ascii());
        let has_scheme = split_before(reference, &['/', '?', '#']).0.contains(':');
        let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
        Self::parse(&match reference.as_bytes() {
            _ if has_scheme => reference.into(),
            [b'/', b'/', ..] => format!("{}:{reference}", origin.scheme()),
            [b'/', ..] => format!("{origin}{reference}"),
            [b'?', ..] => format!("{origin}{path}{reference}"),
            [] | [b'#', ..] => self.to_string(),
            _ => format!("{origin}{folder}/{reference}"),
        })
    }
}

impl Display for Url {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}{}", self.origin, self.path, self.query)
    }
}

fn invalid(problem: &str) -> Error {
    Exit::Usage.error(format!("the URL {problem}")).hint("Write it like https://example.com/v1.")
}

fn split_before<'a>(text: &'a str, marks: &[char]) -> (&'a str, &'a str) {
    text.split_at(text.find(marks).unwrap_or(text.len()))
}

fn without_dot_segments(path: &str) -> String {
    let mut kept = Vec::new();
    for segment in path.split('/').skip(1) {
        match segment {
            "." => {}
            ".." => drop(kept.pop()),
            _ => kept.push(segment),
        }
    }
    if path.ends_with("/.") || path.ends_with("/..") {
        kept.push("");
    }
    format!("/{}", kept.join("/"))
}

/// Makes `text` one path segment, query value or form value.
pub fn percent_encode(text: &str) -> String {
    escape_except(text, b"-._~")
}

fn escape_except(text: &str, punctuation: &[u8]) -> String {
    let mut escaped = String::with_capacity(text.len());
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || punctuation.contains(&byte) {
            escaped.push(byte.into());
        } else {
            escaped += &format!("%{byte:02X}");
        }
    }
    escaped
}
