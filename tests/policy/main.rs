//! What runs, asks or is refused; the shell parser; grants; and the approved push.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[macro_use]
#[path = "../support/mod.rs"]
mod support;

mod actions;
mod facts;
mod guards;
mod paths;
mod properties;
mod push;
mod shell;
mod table;
mod trust;
