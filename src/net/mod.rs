//! HTTP, TLS and addresses. Every wait here ends at its deadline or on an interrupt.
//!
//! [`Exit::Unavailable`](crate::error::Exit::Unavailable) marks the failures that a retry may cure.

pub mod address;
mod client;
mod proxy;
mod socket;
mod tls;
mod transport;
mod url;

use std::path::PathBuf;

pub use client::{Client, Request, Response};
pub use proxy::Proxy;
pub use url::{Host, Origin, Url};

/// The user's network settings.
#[derive(Clone, Default)]
pub struct Options {
    /// Certificate authorities to trust besides the system's.
    pub ca_file: Option<PathBuf>,
    pub client_cert: Option<PathBuf>,
    /// Without it, the key is looked for in `client_cert`.
    pub client_key: Option<PathBuf>,
    /// The one origin besides loopback that may be spoken to without TLS.
    pub allow_http: Option<Origin>,
    pub headers: Vec<(String, String)>,
}

impl Options {
    /// The settings for any server but the user's provider: nothing that identifies the user.
    #[must_use]
    pub fn anonymous(&self) -> Self {
        Self {
            ca_file: self.ca_file.clone(),
            allow_http: self.allow_http.clone(),
            ..Self::default()
        }
    }
}
