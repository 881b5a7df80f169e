//! `belay run`: another agent, inside belay's guards.

use super::view::View;
use super::{Command, Flag, Invocation};
use crate::agent::Event;
use crate::auth;
use crate::config::Settings;
use crate::crew::run::{Run, Upstream};
use crate::crew::runners::Runner;
use crate::error::Result;
use crate::term;
use crate::tools::Workbench;
use crate::workspace::Project;

pub const COMMANDS: &[Command] = &[Command {
    name: "run",
    arguments: "claude|codex|gemini|opencode [-- ARGS…]",
    summary: "Run another agent inside belay's sandbox\n\
        It never sees your key or your secret files, and `belay rewind` undoes its changes.\n\
        Its own prompts decide what runs: belay's approvals and floor do not apply.",
    flags: &[
        ALLOW_HOST,
        Flag::switch("login", "Use the runner's own sign-in, in place of belay's key"),
    ],
    run,
}];

pub(super) const ALLOW_HOST: Flag =
    Flag::value("allow-host", "HOST", "Let the runner reach HOST, or HOST:PORT");

fn run(call: &Invocation) -> Result<u8> {
    let runner = Runner::named(&call.raw_operands()[0].to_string_lossy())?;
    let (mut settings, is_login) = (call.settings()?.clone(), call.has("login"));
    // The default is meant for one turn, and this may be a day's work.
    settings.max_steps.get_or_insert(u64::MAX);
    let folder = format!("{}{}", runner.name, if is_login { "-login" } else { "" });
    let run = Run {
        runner,
        upstream: (!is_login).then(|| upstream(call, runner)).transpose()?,
        home: call.state()?.folder(format!("runners/{}/{folder}", settings.profile))?,
        arguments: call.raw_operands()[1..].into(),
        hosts: call.values("allow-host").into_iter().map(Into::into).collect(),
        reports: None,
    };
    if is_login {
        term::warn("with --login, the runner holds its own token, and only max_time limits it");
    }
    let bench = bench(call, settings, call.project()?.clone())?;
    run.start(run.prepare(&bench)?, &bench, &mut |event| {
        if matches!(event, Event::Done { .. }) && !call.machine_output() {
            View::turn().show(event);
        }
    })
}

/// With no provider set up, choosing a runner chooses its vendor.
pub(super) fn upstream(call: &Invocation, runner: &Runner) -> Result<Upstream> {
    match runner.api.filter(|_| !call.settings().is_ok_and(auth::is_configured)) {
        Some(api) => {
            let chosen = call.again(&["--provider", api.provider])?;
            Upstream::connect(runner, &super::auth::access(&chosen)?)
        }
        None => Upstream::connect(runner, &super::auth::access(call)?),
    }
}

pub(super) fn bench(call: &Invocation, settings: Settings, project: Project) -> Result<Workbench> {
    let (state, launcher) = (call.state()?.clone(), call.launcher()?.clone());
    Ok(Workbench::open(settings, state, project, launcher, call.has("read-only")))
}
