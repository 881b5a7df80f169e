//! Runners, tasks, and the docker and ssh sandboxes.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[macro_use]
#[path = "../support/mod.rs"]
mod support;

mod api;
mod back_ends;
mod runners;
mod tasks;

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use support::Scratch;

const SECRET: &str = "canary-value-8d41c07e";

fn project() -> Scratch {
    let scratch = Scratch::repository(&[("main.py", "print(1)\n"), (".gitignore", ".env\n")]);
    scratch.write(".env", format!("TOKEN={SECRET}\n"));
    scratch
}

/// Puts a shell script on the `PATH` that [`with_programs`] gives.
fn install(scratch: &Scratch, name: &str, script: &str) {
    let path = scratch.base.join("programs").join(name);
    support::scratch::write(&path, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
}

fn with_programs(scratch: &Scratch, mut command: Command) -> Command {
    let programs = scratch.base.join("programs");
    command.env("PATH", format!("{}:/usr/local/bin:/usr/bin:/bin:/usr/sbin", programs.display()));
    command
}

/// A stand-in for Claude Code, in which `ask PATH BODY` posts to the relay.
fn install_runner(scratch: &Scratch, script: &str) {
    let ask = r#"ask() {
        curl -sS "$ANTHROPIC_BASE_URL$1" -H "x-api-key: $ANTHROPIC_AUTH_TOKEN" -H 'cookie: own=1' \
            -d "${2:-{\"model\":\"m\"\}}"
    }"#;
    install(scratch, "claude", &format!("{ask}\n{script}"));
}
