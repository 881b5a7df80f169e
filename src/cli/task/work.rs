//! Running a task, with belay's agent or a runner, here or in the background.

use std::fs::File;
use std::io::{self, PipeWriter, Read, Write};
use std::os::fd::AsFd;

use super::super::{Invocation, approvals, auth, chat, run};
use super::{checkout, checkout_git, named, project_git};
use crate::agent::{Event, Input, Listener, Session, Setup, Spent};
use crate::approval::Approver;
use crate::crew::preview;
use crate::crew::run::Run;
use crate::crew::runners::Runner;
use crate::crew::task::Task;
use crate::digest::random_hex;
use crate::error::{Context, Error, Exit, Result};
use crate::policy::Mode;
use crate::sandbox::Kind;
use crate::state::private_file;
use crate::sys::confine::process::{self, Reaped};
use crate::sys::interrupt;
use crate::{json, term};

/// Everything is set up. Only the work itself is left.
type Work<'a> = Box<dyn FnOnce(Listener) -> Result<u8> + 'a>;

pub(super) fn new(call: &Invocation) -> Result<u8> {
    let prompt = call.operands()?.join(" ");
    let name = call.value("name").map_or(random_hex::<3>(), |name| Ok(name.into()))?;
    let runner = call.value("runner").map(Runner::named).transpose()?;
    if prompt.trim().is_empty() {
        return Err(Exit::Usage.error("the prompt is empty"));
    }
    if runner.is_some() && call.settings()?.mode == Mode::Supervised {
        let error = Exit::Usage.error("a runner's task asks nobody before it edits or runs");
        return Err(error.hint("Add --mode trusted to allow that."));
    }
    if runner.is_none() && call.has("allow-host") {
        return Err(Exit::Usage.error("--allow-host is for runners: belay's agent asks for hosts"));
    }
    let mut parent = None;
    if call.has("detach") {
        let (mut started, to_parent) = io::pipe().cannot("detach")?;
        // No thread has been started yet. The child has the key without any copy being sent.
        if let Some(child) = process::fork().cannot("detach")? {
            drop(to_parent);
            let said = format!("Started task {name}. See `belay task list`.");
            return match started.read_exact(&mut [0]).map_err(|_| process::reap(child, true)) {
                Ok(()) => call.output(&json! { "name": name }, said),
                Err(Reaped::Child(_, status)) => Ok(status.code().unwrap_or(1) as u8),
                Err(_) => Ok(1),
            };
        }
        parent = Some(to_parent);
    }

    let mut task = Task::create(call.state()?, call.project()?.root(), &name, &prompt)?;
    task.record.set("runner", runner.map_or("belay", |runner| runner.name));
    let checked_out = project_git(call, false).and_then(|git| git.check_out(&mut task));
    let work = checked_out.and_then(|()| match runner {
        Some(runner) => with_runner(call, &task, runner, &prompt),
        None => with_agent(call, &task, |session, listen| session.turn(Input::new(prompt), listen)),
    });
    match work {
        Ok(work) => carry_out(call, task, work, parent),
        Err(error) => task.remove().and(Err(error)),
    }
}

pub(super) fn approve(call: &Invocation) -> Result<u8> {
    let (task, _) = (named(call)?, approvals::person(call)?);
    let task = task.claim()?;
    let idle = || Exit::Usage.error(format!("task {} waits for nothing", task.name));
    let id = task.waiting()?.ok_or_else(idle)?.id;
    let work = with_agent(call, &task, move |session, listen| session.finish_pending(&id, listen))?;
    carry_out(call, task, work, None)
}

fn with_agent<'a>(
    call: &Invocation,
    task: &Task,
    turn: impl FnOnce(&mut Session, Listener) -> Result<()> + 'a,
) -> Result<Work<'a>> {
    let (settings, project) = checkout(call, task)?;
    if settings.sandbox == Kind::None {
        return Err(Exit::Usage.error("a task needs a sandbox, and `none` was chosen"));
    }
    let (model, bench) =
        (auth::access(call)?.connect()?, run::bench(call, settings.clone(), project)?);
    preview::offer(task, &bench)?;
    let approver = Approver {
        tty: call.tty().filter(|_| !call.has("detach")),
        patience: Some(settings.approval_timeout),
        denies_unattended: call.value("on-ask") == Some("deny"),
    };
    let (state, root, bench) = (call.state()?.clone(), task.checkout().into(), Some(bench));
    let setup = Setup { settings, state, root, model, bench, approver, is_one_turn: true };
    let mut session = Session::open(setup, task.chats()?.find(None).ok())?;
    Ok(Box::new(move |listen| turn(&mut session, listen).map(|()| 0)))
}

fn with_runner<'a>(
    call: &Invocation,
    task: &Task,
    runner: &'static Runner,
    prompt: &str,
) -> Result<Work<'a>> {
    let (settings, project) = checkout(call, task)?;
    // The first words also keep a prompt from being taken for a flag.
    let prompt =
        format!("Work unattended, and say how it goes with belay's report tool.\n\n{prompt}");
    let run = Run {
        runner,
        upstream: Some(run::upstream(call, runner)?),
        home: call.state()?.project_folder(task.checkout(), "runner")?,
        arguments: vec![prompt.into()],
        hosts: call.values("allow-host").into_iter().map(Into::into).collect(),
        reports: Some(Box::new(task.reporter())),
    };
    let bench = run::bench(call, settings, project)?;
    let request = run.prepare(&bench)?;
    preview::offer(task, &bench)?;
    Ok(Box::new(move |listen| {
        // A runner would wait for more of its prompt.
        let (nothing, output, errors) = (File::open("/dev/null"), io::stdout(), io::stderr());
        let redirect =
            |it: File| process::set_standard_streams([it.as_fd(), output.as_fd(), errors.as_fd()]);
        nothing.and_then(redirect).cannot("close the runner's input")?;
        run.start(request, &bench, listen)
    }))
}

fn carry_out(
    call: &Invocation,
    mut task: Task,
    work: Work,
    parent: Option<PipeWriter>,
) -> Result<u8> {
    task.begin()?;
    if let Some(parent) = parent {
        detach(&task, parent).cannot("detach")?;
    }
    let (mut spent, mut code) = (Spent::default(), 0);
    let worked = chat::show(call, |show| {
        code = work(&mut |event| match event {
            // Its advice on undoing changes is for the user's own tree.
            Event::Done { spent: all, hash, .. } => {
                spent = *all;
                show(&Event::Done { spent, changes: Default::default(), hash: hash.clone() });
            }
            _ => show(event),
        })?;
        Ok(())
    });
    interrupt::clear();
    let sealed = checkout_git(call, &task).and_then(|git| git.seal(&task));
    task.record.set("commit", sealed.as_ref().ok());
    let outcome = worked.and(sealed).map(|_| code);
    task.end(&outcome, spent)?;
    if call.machine_output() {
        call.emit(&task.describe()?.with("type", "task"))?;
    }
    let name = &task.name;
    let next = format!("See `belay task diff {name}`, then `belay task merge {name}`.");
    if outcome.is_ok() && !call.machine_output() {
        term::note(&format!("Task {name} has ended. {next}").into());
    }
    outcome.map_err(|error: Error| match error.exit {
        Exit::ApprovalPending => error.hint(format!("To answer: belay task approve {name}")),
        Exit::Stopped | Exit::Interrupted => error.hint(next),
        _ => error,
    })
}

fn detach(task: &Task, mut parent: PipeWriter) -> io::Result<()> {
    let log = private_file().append(true).create(true).open(task.log_path())?;
    process::start_session()?;
    process::set_standard_streams([File::open("/dev/null")?.as_fd(), log.as_fd(), log.as_fd()])?;
    parent.write_all(&[0])
}
