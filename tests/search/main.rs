//! Patterns, ignore rules, the walking tools, `fetch` and MCP.
#![allow(clippy::unwrap_used, clippy::panic)]

#[macro_use]
#[path = "../support/mod.rs"]
mod support;

mod fetch;
mod html;
mod ignore;
mod mcp;
mod regex;
mod tools;
mod walk;
