//! Settings, keys, sign-in, redaction and doctor.
#![allow(clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

mod redaction;
mod toml;
