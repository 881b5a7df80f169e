//! Arguments and subcommands. Each subcommand's file exports its rows of the table as `COMMANDS`.

mod approvals;
pub mod args;
mod auth;
mod chat;
mod chats;
mod checkpoints;
mod completion;
mod config;
mod doctor;
mod help;
mod interactive;
mod invocation;
mod keys;
mod man;
mod mcp;
mod policy;
mod run;
mod sandbox;
pub mod select;
mod table;
mod task;
mod trust;
mod update;
mod view;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;

pub use invocation::Invocation;
pub use table::{Command, Flag, commands};

use crate::auth::EnvironmentKeys;
use crate::error::{Context, Exit, Result};
use crate::sandbox::Launcher;
use crate::sys::signal;
use crate::term;
use args::Arguments;

/// A shell reports death by a signal as this plus the signal's number.
const SIGNALLED: u8 = 128;

/// What `main` must set up before anything else runs.
pub struct Startup {
    pub launcher: Result<Launcher>,
    pub keys: EnvironmentKeys,
}

pub fn main(startup: Startup) -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let arguments = Arguments::parse(words.clone());
    let wants_json = ["json", "jq", "template"].iter().any(|name| match &arguments {
        Ok(arguments) => arguments.has(name),
        Err(_) => words
            .iter()
            .take_while(|word| *word != "--")
            .any(|word| word.to_string_lossy().split('=').next() == Some(&format!("--{name}"))),
    });
    term::set_json_diagnostics(wants_json);
    let outcome = arguments.and_then(|arguments| dispatch(arguments, startup));
    let code = after_output(outcome).unwrap_or_else(|error| {
        term::report(&error);
        error.exit as u8
    });
    ExitCode::from(signal::ending().map_or(code, |signal| SIGNALLED + signal))
}

fn dispatch(mut arguments: Arguments, startup: Startup) -> Result<u8> {
    signal::install().cannot("handle signals")?;
    term::set_verbose(arguments.has("verbose"));
    if arguments.has("version") {
        arguments.name = "version".into();
    }
    Invocation::new(arguments, startup.into())?.run()
}

/// Lost output is a failure, unless the reader closed the pipe because it had enough.
fn after_output(outcome: Result<u8>) -> Result<u8> {
    match (term::stdout_failure(), outcome) {
        (Some(failure), _) if failure.kind() != ErrorKind::BrokenPipe => {
            Err(failure).cannot("write to stdout")
        }
        (Some(_), Err(error)) if error.exit == Exit::Interrupted => {
            Ok(SIGNALLED + libc::SIGPIPE as u8)
        }
        (_, outcome) => outcome,
    }
}
