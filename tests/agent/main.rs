//! The agent end to end: the loop, its tools, approvals, transcripts and budgets.

mod json;
#[path = "../support/mod.rs"]
mod support;
