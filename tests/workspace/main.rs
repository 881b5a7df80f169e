//! The path gate, the diff, the tree's index and checkpoints.
#![allow(clippy::unwrap_used, clippy::panic)]

#[macro_use]
#[path = "../support/mod.rs"]
mod support;

mod chat;
mod diff;
mod gate;
mod git;
mod harness;
mod protected;
mod random_edits;
mod rewind;
mod store;
mod stress;
