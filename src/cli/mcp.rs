//! `belay mcp`.

use std::path::{self, Path};

use super::{Command, Flag, Invocation};
use crate::config::{ConfigFile, Settings};
use crate::error::{Context, Exit, Result};
use crate::format::diff;
use crate::format::json::Value;
use crate::json;
use crate::mcp::{Definition, Server, Surroundings};
use crate::term::{self, Card};
use crate::workspace::Tree;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "mcp add",
        arguments: "NAME -- ARGV…",
        summary: "Add an MCP server\n\
            It runs in a sandbox, in the folder /, with only what these flags give it.",
        flags: &[
            Flag::value("read", "PATH", "Let it read this path"),
            Flag::value("write", "PATH", "Let it read and write this path"),
            Flag::value("allow-host", "HOST", "Let it reach this host"),
            Flag::value("env", "NAME=VALUE", "Set a variable for it"),
            Flag::value("pass-env", "NAME", "Pass it one of belay's variables, such as a token"),
        ],
        run: add,
    },
    Command {
        name: "mcp list",
        arguments: "",
        summary: "List MCP servers and what each was given",
        flags: &[],
        run: list,
    },
    Command {
        name: "mcp approve",
        arguments: "NAME",
        summary: "Review the changes to an MCP server's tools",
        flags: &[],
        run: approve,
    },
    Command {
        name: "mcp remove",
        arguments: "NAME",
        summary: "Remove an MCP server",
        flags: &[],
        run: remove,
    },
];

fn add(call: &Invocation) -> Result<u8> {
    let (name, entry) = (call.operand(0)?, entry(call)?);
    ConfigFile::edit(|file| {
        if file.has(&["mcp", name]) {
            let error = Exit::Usage.error(format!("there is already an MCP server called {name}"));
            return Err(error.hint(format!("To replace it, first run: belay mcp remove {name}")));
        }
        file.set(&["mcp", name], &entry)
    })?;
    let mut server = named(call, &Settings::load(&call.flags())?)?;
    server.accepted.forget()?;
    let outcome = match surrounded(call, |around| server.tools(around)) {
        Ok(tools) => format!("Added {name}. Its tools: {}", names(&tools).join(", ")),
        Err(error) => {
            term::warn(&error.to_string());
            format!("Added {name}, but it has not started yet. The next chat tries again.")
        }
    };
    call.output(&to_json(&server)?, outcome + "\n")
}

/// The server's table in the configuration.
fn entry(call: &Invocation) -> Result<Value> {
    let mut command: Vec<_> = call.operands()?.into_iter().skip(1).map(String::from).collect();
    if let Some(program) = command.first_mut().filter(|program| program.contains('/')) {
        *program = absolute(Path::new(program))?;
    }
    let paths =
        |flag| call.paths(flag).iter().map(|path| absolute(path)).collect::<Result<Vec<_>>>();
    let unless_empty = |items: Value| (!items.items().is_empty()).then_some(items);
    let mut env = Value::Null;
    for assignment in call.values("env") {
        let unclear =
            || Exit::Usage.error("--env takes NAME=VALUE").hint("Or use --pass-env NAME.");
        let (name, value) = assignment.split_once('=').ok_or_else(unclear)?;
        env.set(name, value);
    }
    Ok(json! { "command": command }
        .with("read", unless_empty(paths("read")?.into()))
        .with("write", unless_empty(paths("write")?.into()))
        .with("hosts", unless_empty(call.values("allow-host").into()))
        .with("pass_env", unless_empty(call.values("pass-env").into()))
        .with("env", env))
}

fn absolute(path: &Path) -> Result<String> {
    let step = format_args!("use {}", path.display());
    let absolute = path::absolute(path).cannot(step)?;
    str::from_utf8(absolute.as_os_str().as_encoded_bytes()).map(String::from).cannot(step)
}

fn list(call: &Invocation) -> Result<u8> {
    let describe =
        |(name, settings): &(String, _)| to_json(&Server::new(call.state()?, name, settings)?);
    let servers = call.settings()?.mcp.iter().map(describe).collect::<Result<Vec<_>>>()?;
    let mut human = String::new();
    for server in &servers {
        human += &format!("{}\n", server["name"].text());
        for (key, list) in server.fields().iter().filter(|(_, list)| !list.items().is_empty()) {
            let words: Vec<_> = list.items().iter().map(Value::text).collect();
            human += &format!("  {key:9} {}\n", words.join(" "));
        }
    }
    if servers.is_empty() && !call.machine_output() {
        term::note(&"No MCP servers. Add one with: belay mcp add NAME -- ARGV…\n".into());
    }
    call.output(&servers.into(), human)
}

fn approve(call: &Invocation) -> Result<u8> {
    let mut server = named(call, call.settings()?)?;
    let old = server.accepted.load()?.unwrap_or_default();
    let new = surrounded(call, |around| server.current_tools(around))?;
    let text = |tools: &[Definition]| tools.iter().map(Definition::describe).collect::<String>();
    let (name, before, after) = (&server.name, text(&old), text(&new));
    if before == after {
        return call.output(&to_json(&server)?, format!("The tools of {name} have not changed.\n"));
    }
    let tty = call.tty().ok_or_else(|| {
        let error = Exit::ApprovalPending.error(format!("the tools of {name} have changed"));
        error.hint(format!("To review them, run this on a terminal: belay mcp approve {name}"))
    })?;
    let body = diff::unified(name, before.as_bytes(), after.as_bytes());
    let title = format!("What MCP server {name} tells the model");
    tty.show(&Card { title, body, is_diff: true, ..Card::default() })?;
    let answer = tty.ask("Accept these tools? [y/N]", None)?.unwrap_or_default();
    if !matches!(&*answer.to_lowercase(), "y" | "yes") {
        return Err(Exit::Denied.error("not accepted; the changed tools stay unusable"));
    }
    server.accepted.save(&new)?;
    call.output(&to_json(&server)?, format!("Accepted the tools of {name}.\n"))
}

fn remove(call: &Invocation) -> Result<u8> {
    let server = named(call, call.settings()?)?;
    ConfigFile::edit(|file| file.remove(&["mcp", &server.name]))?;
    server.accepted.forget()?;
    call.output(&json! { "name": &server.name }, format!("Removed {}.\n", server.name))
}

fn named(call: &Invocation, settings: &Settings) -> Result<Server> {
    let name = call.operand(0)?;
    let (_, server) = settings.mcp.iter().find(|(known, _)| known == name).ok_or_else(|| {
        Exit::Usage
            .error(format!("there is no MCP server called {name}"))
            .hint("See: belay mcp list")
    })?;
    Server::new(call.state()?, name, server)
}

fn surrounded<T>(call: &Invocation, action: impl FnOnce(&Surroundings) -> Result<T>) -> Result<T> {
    let (launcher, kind, project) = (call.launcher()?, call.settings()?.sandbox, call.project()?);
    let tree = &Tree::start(project, None);
    action(&Surroundings { launcher, kind, state: call.state()?, project, tree, deadline: None })
}

/// Variables appear by name only.
fn to_json(Server { name, settings, accepted, .. }: &Server) -> Result<Value> {
    let paths = |paths: &[path::PathBuf]| {
        paths.iter().map(|path| path.to_string_lossy()).collect::<Value>()
    };
    Ok(json! {
        "name": name,
        "command": settings.command.argv.clone(),
        "read": paths(&settings.read),
        "write": paths(&settings.write),
        "hosts": settings.hosts.iter().map(ToString::to_string).collect::<Value>(),
        "env": settings.env.iter().map(|(name, _)| name).collect::<Value>(),
        "pass_env": settings.pass_env.clone(),
        "tools": accepted.load()?.as_deref().map(names),
    })
}

fn names(tools: &[Definition]) -> Vec<&str> {
    tools.iter().map(|tool| &*tool.name).collect()
}
