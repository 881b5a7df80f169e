//! `belay policy`.

use std::path::Path;

use super::{Command, Flag, Invocation};
use crate::error::Result;
use crate::format::shell;
use crate::json;
use crate::net::Host;
use crate::policy::{self, Action, Judge, Plan, Verdict};
use crate::sandbox::Kind;
use crate::term::{Style, Text};
use crate::workspace::Tree;

pub(super) const ALLOW_HOST: Flag =
    Flag::value("allow-host", "HOST", "A host that the command reaches; may be repeated");

pub const COMMANDS: &[Command] = &[Command {
    name: "policy explain",
    arguments: "-- COMMAND…",
    summary: "Say whether a command would run, ask or be refused",
    flags: &[ALLOW_HOST],
    run: explain,
}];

fn explain(call: &Invocation) -> Result<u8> {
    let text = match call.operands()?[..] {
        [script] => script.into(),
        ref argv => shell::join(argv),
    };
    let action = Action::Command { text: &text, cwd: Path::new(""), hosts: &hosts(call)? };
    let protected = Tree::start(call.project()?, None).protected()?;
    let decision = judge(call)?.decide(&action, &protected)?;
    let argv = match policy::plan(&text) {
        Plan::Argv(argv) => Some(argv),
        Plan::Script => None,
    };
    let value = json! {
        "decision": decision.verdict.name(),
        "reason": &decision.reason,
        "read_only": decision.read_only,
        "grantable": decision.grant.is_some(),
        "argv": argv,
    };
    let style = match decision.verdict {
        Verdict::Run => Style::Good,
        Verdict::Ask => Style::Warning,
        Verdict::Refuse => Style::Bad,
    };
    let verdict = Text::styled(style, decision.verdict.name());
    call.output(&value, verdict.plain(format!(": {}\n", decision.reason)))
}

pub(super) fn judge(call: &Invocation) -> Result<Judge> {
    let settings = call.settings()?;
    let sandboxed = settings.sandbox != Kind::None;
    let mut judge = Judge::new(settings, call.project()?, call.state()?, sandboxed);
    judge.read_only = call.has("read-only");
    Ok(judge)
}

pub(super) fn hosts(call: &Invocation) -> Result<Vec<Host>> {
    call.values("allow-host").into_iter().map(Host::parse).collect()
}
