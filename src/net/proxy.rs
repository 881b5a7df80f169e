//! The user's HTTP proxy: `HTTPS_PROXY`, `NO_PROXY` and the CONNECT tunnel.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::time::Instant;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::address::{is_in_network, look_up};
use super::socket::{self, DEADLINE, Socket};
use super::{Host, Origin};
use crate::error::{Exit, Result};

const MAX_ANSWER_BYTES: usize = 16 << 10;

pub struct Proxy {
    origin: Origin,
    /// Empty, or a whole `Proxy-Authorization` line.
    authorization: String,
}

impl Proxy {
    /// The proxy to reach `host` through, if any. Loopback is always reached directly.
    pub fn from_environment(host: &Host, port: u16) -> Result<Option<Self>> {
        let variable = |names: [&str; 2]| {
            names.iter().find_map(|name| std::env::var(name).ok().filter(|v| !v.trim().is_empty()))
        };
        let no_proxy = variable(["no_proxy", "NO_PROXY"]).unwrap_or_default();
        if host.is_loopback() || Self::is_exempt(&no_proxy, host, port) {
            return Ok(None);
        }
        variable(["https_proxy", "HTTPS_PROXY"]).map(|text| Self::parse(&text)).transpose()
    }

    /// Whether a `NO_PROXY` list covers the host: by `*`, a domain, an address or a network.
    pub fn is_exempt(no_proxy: &str, host: &Host, port: u16) -> bool {
        no_proxy.split([',', ' ', '\t', '\n', '\r']).any(|entry| {
            if let Some((network, bits)) = entry.split_once('/') {
                let parts = (host.ip(), network.parse(), bits.parse());
                return matches!(parts, (Some(ip), Ok(net), Ok(bits)) if is_in_network(ip, net, bits));
            }
            let named = Host::parse_with_port(entry.trim_start_matches(['*', '.']));
            entry == "*"
                || named.is_ok_and(|(domain, only_port)| {
                    host.is_within(&domain) && only_port.is_none_or(|only| only == port)
                })
        })
    }

    fn parse(text: &str) -> Result<Self> {
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("http", text.trim()));
        let (login, address) = rest.rsplit_once('@').unwrap_or(("", rest));
        let origin = Origin::parse(&format!("{scheme}://{address}")).ok();
        let origin = origin.filter(|origin| !origin.is_https()).ok_or_else(|| {
            Exit::Usage.error("HTTPS_PROXY is not the http:// URL of a proxy").hint(
                "Write it like http://proxy.example.com:3128. SOCKS, and TLS to the proxy itself, \
                 are not supported.",
            )
        })?;
        let (user, password) = login.split_once(':').unwrap_or((login, ""));
        let token = BASE64_STANDARD.encode(percent_decode(&format!("{user}:{password}")));
        let line = (!login.is_empty()).then(|| format!("Proxy-Authorization: Basic {token}\r\n"));
        Ok(Self { origin, authorization: line.unwrap_or_default() })
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(super) fn tunnel(&self, host: &Host, port: u16, end: Instant) -> Result<TcpStream> {
        let Self { origin, authorization } = self;
        let stream = look_up(origin.host(), end)
            .and_then(|addresses| socket::connect(origin.host(), &addresses, origin.port(), end))
            .map_err(|error| error.hint("That is the proxy in HTTPS_PROXY."))?;
        let request =
            format!("CONNECT {host}:{port} HTTP/1.1\r\nHost: {host}:{port}\r\n{authorization}\r\n");
        let answer = exchange(&stream, &request, end)
            .map_err(|cause| socket::failure(format_args!("use the proxy {origin}"), &cause))?;
        let status = answer.split_ascii_whitespace().nth(1).and_then(|code| code.parse().ok());
        let (exit, hint) = match status.unwrap_or(0_u16) {
            200..300 => return Ok(stream),
            401 | 407 => {
                (Exit::Auth, "Put its login in HTTPS_PROXY: http://USER:PASSWORD@HOST:PORT.")
            }
            500.. => (Exit::Unavailable, "If the host needs no proxy, add it to NO_PROXY."),
            _ => (Exit::Denied, "If the host needs no proxy, add it to NO_PROXY."),
        };
        let line = answer.lines().next().unwrap_or_default();
        Err(exit.error(format!("the proxy {origin} refused {host}:{port}: {line:.80}")).hint(hint))
    }
}

/// Reads a byte at a time, because what follows the answer belongs to the tunnel.
fn exchange(stream: &TcpStream, request: &str, end: Instant) -> io::Result<String> {
    let mut socket = Socket(Arc::new(stream.try_clone()?));
    let outer_deadline = DEADLINE.replace(end);
    stream.set_nonblocking(true)?;
    socket.write_all(request.as_bytes())?;
    let mut answer = Vec::new();
    while !answer.ends_with(b"\n\r\n") && !answer.ends_with(b"\n\n") {
        if answer.len() == MAX_ANSWER_BYTES {
            return Err(io::Error::other("its answer is longer than 16 KiB"));
        }
        let mut byte = [0];
        socket.read_exact(&mut byte)?;
        answer.extend(byte);
    }
    DEADLINE.set(outer_deadline);
    stream.set_nonblocking(false)?;
    Ok(String::from_utf8_lossy(&answer).into())
}

fn percent_decode(text: &str) -> Vec<u8> {
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let escape = piece.split_at_checked(2).filter(|(digits, _)| !digits.starts_with('+'));
        let decoded =
            escape.and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest)));
        let (byte, rest) = decoded.unwrap_or((b'%', piece));
        bytes.push(byte);
        bytes.extend(rest.bytes());
    }
    bytes
}
