//! Patterns, ignore rules, the walking tools, `fetch` and MCP.

#[path = "../support/mod.rs"]
mod support;

mod html;
mod ignore;
mod regex;
mod walk;
