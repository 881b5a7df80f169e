//! The agent end to end: the loop, its tools, approvals, transcripts and budgets.
#![allow(clippy::unwrap_used)]

#[macro_use]
#[path = "../support/mod.rs"]
mod support;

mod budgets;
mod commands;
mod compaction;
mod edits;
mod guards;
mod json;
mod pending;
mod prompts;
mod reads;
mod resuming;
mod stored;
mod terminal;
mod transcripts;
mod turns;

use std::path::PathBuf;

use belay::json;
use support::pty::Pty;
use support::{Model, Run, Scratch, Step};

const TRUSTED: &[&str] = &["--mode", "trusted"];
const TRUSTED_JSON: &[&str] = &["--mode", "trusted", "--json"];
const PROVIDERS: [&str; 3] = ["openai-compatible", "openai", "anthropic"];
const QUESTION: &str = "[y/N]";

fn read(path: &str) -> Step {
    Step::call("read_file", json! { "path": path })
}

fn write(path: &str, content: &str) -> Step {
    Step::call("write_file", json! { "path": path, "content": content })
}

fn edit(path: &str, old: &str, new: &str) -> Step {
    Step::call("edit_file", json! { "path": path, "old": old, "new": new })
}

/// What the model is told when it takes `steps` in trusted mode.
#[track_caller]
fn results_of(scratch: &Scratch, steps: impl IntoIterator<Item = Step>) -> Vec<String> {
    let model = Model::start(steps);
    scratch.chat(&model, TRUSTED).expect_code(0);
    model.results()
}

fn on_terminal(scratch: &Scratch, model: &Model, arguments: &[&str]) -> Pty {
    Pty::spawn(scratch.belay_on_terminal(arguments).using(model))
}

/// The file of the latest chat.
fn transcript(scratch: &Scratch) -> PathBuf {
    scratch.belay(&["chats", "list", "--json"]).run().expect_code(0).json()[0]["path"].text().into()
}
