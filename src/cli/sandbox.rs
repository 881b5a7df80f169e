//! `belay sandbox`: the agent's sandbox, for a person.

use std::ffi::OsString;

use super::{Command, Flag, Invocation};
use crate::error::{Context, Exit, Result};
use crate::net::Host;
use crate::sandbox::{Kind, Request, Sandbox, Scope, relay};
use crate::term;
use crate::workspace::Tree;

const FLAGS: &[Flag] = &[Flag::value("allow-host", "HOST", "Let it reach HOST, or HOST:PORT")];

pub const COMMANDS: &[Command] = &[
    Command {
        name: "sandbox exec",
        arguments: "-- ARGV…",
        summary: "Run a command in the agent's sandbox",
        flags: FLAGS,
        run: |call| run(call, call.raw_operands().into(), false),
    },
    Command {
        name: "sandbox shell",
        arguments: "",
        summary: "Open a shell in the agent's sandbox",
        flags: FLAGS,
        run: |call| run(call, vec![std::env::var_os("SHELL").unwrap_or("sh".into())], true),
    },
];

fn run(call: &Invocation, argv: Vec<OsString>, long_lived: bool) -> Result<u8> {
    let (settings, project) = (call.settings()?, call.project()?);
    let hosts: Vec<String> = call.values("allow-host").into_iter().map(Into::into).collect();
    for host in &hosts {
        if !settings.machine.allows_host(&Host::parse_with_port(host)?.0) {
            return Err(Exit::Denied.error(format!("this machine's policy does not allow {host}")));
        }
    }
    let tree = Tree::start(project, None);
    let scope = Scope::configured(call.state()?, project.root(), settings);
    let sandbox = Sandbox::open(call.launcher()?, settings.sandbox, scope)?;
    term::verbose(format_args!("sandbox: {}", sandbox.kind().name()));
    let read_only = call.has("read-only");
    if sandbox.kind() == Kind::None {
        if read_only {
            return Err(Exit::Usage.error("--read-only needs a sandbox, and `none` was chosen"));
        }
        term::warn("the sandbox is `none`, so this runs unconfined");
    }
    let here = std::env::current_dir().cannot("find the current folder")?;
    let cwd = if here.starts_with(project.root()) { &here } else { project.root() };
    let request =
        Request { hosts, read_only, long_lived, may_rebase: true, ..Request::new(argv, cwd) };
    relay::run(&sandbox, request, &*tree.protected()?)
}
