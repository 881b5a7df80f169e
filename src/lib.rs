//! belay: a terminal coding agent whose promises the kernel enforces.
//!
//! This library exists for the binary, the tests and the fuzzers. It is not a stable interface.
//! `docs/architecture.md` has the map and an order for reading it.

pub mod agent;
pub mod approval;
pub mod auth;
pub mod cli;
pub mod clock;
pub mod config;
pub mod crew;
pub mod digest;
pub mod error;
pub mod format;
pub mod mcp;
pub mod net;
mod outside;
pub mod policy;
pub mod provider;
pub mod redact;
pub mod sandbox;
pub mod search;
pub mod state;
#[allow(unsafe_code)]
pub mod sys;
pub mod term;
mod threads;
pub mod tools;
pub mod transcript;
pub mod update;
pub mod workspace;
