//! The sandbox, driven through the real binary. Every attempt is aimed at a canary file or a
//! listener that the test made.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../support/mod.rs"]
mod support;

mod chat;
mod container;
mod exec;
mod git;
mod network;
mod ordinary;
mod outside;
mod parsers;
mod processes;
mod reading;
mod rules;
mod world;
mod writing;
