//! Releases: packaging, signing, install.sh and `belay update`, against real minisign and HTTPS.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../support/mod.rs"]
mod support;

mod binary;
mod channel;
mod formats;
mod https;
mod install;
mod package;
mod update;
