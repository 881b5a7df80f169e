//! The wire formats, the HTTP client and the address rules.
#![allow(clippy::unwrap_used, clippy::panic)]

#[path = "../support/mod.rs"]
mod support;

mod addresses;
mod binary;
mod captures;
mod catalog;
mod client;
mod deviations;
mod failures;
mod harness;
mod history;
mod sse;
mod tls;
