//! `belay trust`.

use super::policy::{ALLOW_HOST, hosts, judge};
use super::{Command, Flag, Invocation};
use crate::approval::grants::to_json;
use crate::error::{Exit, Result};
use crate::format::json::Value;
use crate::format::shell;
use crate::net::Host;
use crate::policy::Grant;
use crate::term::{self, Style, Text};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "trust list",
        arguments: "",
        summary: "List the commands that run unasked in this project",
        flags: &[],
        run: list,
    },
    Command {
        name: "trust add",
        arguments: "-- ARGV…",
        summary: "Let a command run unasked in this project",
        flags: &[Flag::switch("prefix", "Also cover it with any further arguments"), ALLOW_HOST],
        run: add,
    },
    Command {
        name: "trust remove",
        arguments: "-- ARGV…",
        summary: "Make a command ask again",
        flags: &[],
        run: remove,
    },
];

fn list(call: &Invocation) -> Result<u8> {
    let grants = judge(call)?.grants()?.list()?;
    if grants.is_empty() && !call.machine_output() {
        term::note(
            &"No command is granted here. Add one with `belay trust add -- ARGV…`.\n".into(),
        );
        return Ok(0);
    }
    let row = |grant: &Grant| {
        let hosts: Vec<_> = grant.hosts.iter().map(Host::as_str).collect();
        let hosts = if hosts.is_empty() { "-".into() } else { hosts.join(",") };
        vec![if grant.prefix { "prefix" } else { "exact" }.into(), hosts.into(), spelled(grant)]
    };
    let table = term::table(&["MATCH", "HOSTS", "COMMAND"], grants.iter().map(row));
    call.output(&grants.iter().map(to_json).collect(), table)
}

fn add(call: &Invocation) -> Result<u8> {
    let argv = call.operands()?.into_iter().map(String::from).collect();
    let judge = judge(call)?;
    let checked = judge.check(Grant { argv, prefix: call.has("prefix"), hosts: hosts(call)? })?;
    judge.grants()?.add(&checked)?;
    let grant = checked.grant();
    match (grant.prefix, &grant.argv[..]) {
        (true, [program]) => term::warn(&format!(
            "this covers ANYTHING that {program} can be told to do, which is often to run any \
             code. Prefer a longer prefix or an exact command."
        )),
        (true, _) => term::warn("this also covers any further arguments that the model chooses"),
        (false, _) => {}
    }
    call.output(&to_json(grant), Text::from("Granted: ").then(&spelled(grant)).plain("\n"))
}

fn remove(call: &Invocation) -> Result<u8> {
    let argv = call.operands()?;
    let removed = judge(call)?.grants()?.remove(&argv)?;
    let Some(grant) = removed.first() else {
        let error = Exit::Failure.error(format!("`{}` is not granted here", shell::join(&argv)));
        return Err(error.hint("See what is with `belay trust list`."));
    };
    let all: Value = removed.iter().map(to_json).collect();
    call.output(&all, Text::from("Removed: ").then(&spelled(grant)).plain("\n"))
}

fn spelled(grant: &Grant) -> Text {
    Text::exact(Style::Plain, &shell::join(&grant.argv))
}
