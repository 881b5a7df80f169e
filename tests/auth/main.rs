//! Settings, keys, sign-in, redaction and doctor.
#![allow(clippy::unwrap_used)]

#[macro_use]
#[path = "../support/mod.rs"]
mod support;

mod config;
mod device_flow;
mod doctor;
mod fixtures;
mod gateway;
mod keychain;
mod keys;
mod machine_policy;
mod planted_key;
mod redaction;
mod toml;
