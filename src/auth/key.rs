//! An API key, and the variables that can hold one.

use std::env;

use zeroize::Zeroizing;

use crate::error::{Context, Error, Exit, Result};
use crate::net::Origin;
use crate::redact;
use crate::sys::secret;

pub const KEY_VARIABLE: &str = "BELAY_API_KEY";
/// Each of these serves its vendor's own origin only.
const VENDOR_VARIABLES: [(&str, &str); 2] = [
    ("ANTHROPIC_API_KEY", "https://api.anthropic.com"),
    ("OPENAI_API_KEY", "https://api.openai.com"),
];
/// These may hold a password.
const PROXY_VARIABLES: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];
const LONGEST_KEY: usize = 16 << 10;

/// A secret for one origin. It has no `Debug` or `Display`, is masked in all output from the moment
/// that it exists, and is wiped when dropped.
#[derive(Clone)]
pub struct Key {
    secret: Zeroizing<String>,
    origin: Origin,
}

impl Key {
    pub fn new(secret: impl AsRef<[u8]>, origin: &Origin) -> Result<Self> {
        let secret = printable(secret.as_ref()).ok_or_else(|| {
            let error = Exit::Auth.error("the key is empty, too long, or not all visible ASCII");
            error.hint("Copy it again, without quotes, spaces or a label such as Bearer.")
        })?;
        redact::learn_key(secret);
        Ok(Self { secret: Zeroizing::new(secret.into()), origin: origin.clone() })
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The only way to the secret: name where it is going.
    pub fn reveal_for(&self, destination: &Origin) -> Result<&str> {
        if *destination != self.origin {
            let problem = format!("the key for {} may not go to {destination}", self.origin);
            return Err(Exit::Denied.error(problem));
        }
        Ok(&self.secret)
    }

    /// Enough to tell keys apart: at most 12 characters, and at most a quarter of the key.
    pub fn preview(&self) -> String {
        format!("{}…", &self.secret[..(self.secret.len() / 4).min(12)])
    }
}

/// A key from a file or a clipboard often comes with a byte order mark or a line ending.
fn printable(secret: &[u8]) -> Option<&str> {
    let secret = str::from_utf8(secret).ok()?.trim_start_matches('\u{feff}').trim();
    let is_visible = secret.bytes().all(|byte| byte.is_ascii_graphic());
    (is_visible && (1..=LONGEST_KEY).contains(&secret.len())).then_some(secret)
}

/// The key variables that belay was started with, no longer in its environment.
#[derive(Default)]
pub struct EnvironmentKeys(Vec<(&'static str, Zeroizing<Vec<u8>>)>);

impl EnvironmentKeys {
    /// Call it before any thread starts. It also stops core dumps and tracing.
    pub fn take() -> Result<Self> {
        secret::forbid_dumps().cannot("turn core dumps off")?;
        let names = VENDOR_VARIABLES.iter().map(|&(name, _)| name).chain([KEY_VARIABLE]);
        let mut taken: Vec<_> =
            names.filter_map(|name| Some((name, secret::take_variable(name)?))).collect();
        taken.retain(|(_, value)| !value.trim_ascii().is_empty());
        taken.iter().filter_map(|(_, value)| printable(value)).for_each(redact::learn_key);
        for proxy in PROXY_VARIABLES.iter().flat_map(env::var) {
            redact::learn_named("proxy", &format!("http://{proxy}"));
        }
        Ok(Self(taken))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(known, _)| *known == name)
    }

    /// Whether one of these keys would be used for `origin`.
    pub fn serves(&self, origin: &Origin) -> bool {
        self.has(KEY_VARIABLE) || self.vendor_variable(origin).is_some()
    }

    /// The variable that is set, of those that serve only `origin`.
    pub(super) fn vendor_variable(&self, origin: &Origin) -> Option<&'static str> {
        let (name, _) = VENDOR_VARIABLES.iter().find(|(_, own)| *own == origin.to_string())?;
        self.has(name).then_some(name)
    }

    pub(super) fn key(&self, name: &str, origin: &Origin) -> Result<Key> {
        let value = self.0.iter().find(|(known, _)| *known == name);
        let key = Key::new(value.map_or(&[][..], |(_, value)| value), origin);
        key.map_err(|error| Error { message: format!("{name}: {}", error.message), ..error })
    }
}
