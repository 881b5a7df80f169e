//! `belay task`: work on a branch of its own, and what a person then does with it.

mod work;

use std::env;

use super::{Command, Flag, Invocation, approvals, run};
use crate::approval::Approver;
use crate::config::Settings;
use crate::crew::git::Git;
use crate::crew::preview;
use crate::crew::review::{self, Review};
use crate::crew::task::Task;
use crate::error::{Context, Exit, Result};
use crate::format::json::Value;
use crate::workspace::Project;
use crate::{json, term};

const fn on_a_task(
    name: &'static str,
    summary: &'static str,
    run: fn(&Invocation) -> Result<u8>,
) -> Command {
    Command { name, arguments: "NAME", summary, flags: &[], run }
}

pub const COMMANDS: &[Command] = &[
    Command {
        name: "task new",
        arguments: "PROMPT…",
        summary: "Work on a branch, in a checkout of its own\n\
            It starts from HEAD. What it leaves uncommitted is committed when it ends.",
        flags: &[
            Flag::value("name", "NAME", "Call the task this"),
            Flag::value("runner", "claude|codex|gemini|opencode", "Use another agent"),
            Flag::switch("detach", "Go on in the background"),
            run::ALLOW_HOST,
        ],
        run: work::new,
    },
    Command {
        name: "task list",
        arguments: "",
        summary: "List this project's tasks",
        flags: &[],
        run: list,
    },
    on_a_task("task show", "Show a task's details", show),
    on_a_task("task diff", "Show what a task has changed", diff),
    on_a_task("task approve", "Answer what a task waits for, and let it go on", work::approve),
    on_a_task("task merge", "Merge a task into the current branch", merge),
    on_a_task("task push", "Push a task's branch", |call| push(call, false)),
    on_a_task("task pr", "Push a task's branch, and open a pull request", |call| push(call, true)),
    on_a_task("task drop", "Remove a task and its checkout", drop_task),
    Command {
        name: "task preview",
        arguments: "NAME PORT",
        summary: "Reach a running task's port from this machine",
        flags: &[],
        run: preview,
    },
];

fn list(call: &Invocation) -> Result<u8> {
    let mut tasks = Task::all(call.state()?, call.project()?.root())?;
    let rows = tasks.iter_mut().map(Task::describe).collect::<Result<Vec<_>>>()?;
    let cells = |row: &Value| {
        let notes = ["waits_for", "error", "report", "prompt"].map(|name| cell(name, &row[name]));
        let note = notes.iter().find_map(|note| note.lines().next()).unwrap_or_default();
        let cells = ["name", "state", "tokens", "cost"].map(|name| cell(name, &row[name]));
        [&cells[..], &[note.chars().take(72).collect()]].concat()
    };
    let headings = ["NAME", "STATE", "TOKENS", "COST", "NOTE"];
    let table = term::table::<String>(&headings, rows.iter().map(cells));
    call.output(&rows.into(), table)
}

fn show(call: &Invocation) -> Result<u8> {
    let described = named(call)?.describe()?;
    let known = described.fields().iter().filter(|(_, value)| !value.is_null());
    let lines = known.map(|(name, value)| {
        format!("{name:12} {}", cell(name, value).replace('\n', &format!("\n{:13}", "")))
    });
    call.output(&described, lines.collect::<Vec<_>>().join("\n"))
}

fn cell(name: &str, value: &Value) -> String {
    match value {
        Value::Number(_) if name == "cost" => format!("{:.4}", value.as_f64().unwrap_or(0.0)),
        Value::Number(_) => value.to_string(),
        Value::Object(_) => format!("{}: {}", value["status"].text(), value["text"].text()),
        _ => value.text().into(),
    }
}

fn diff(call: &Invocation) -> Result<u8> {
    let task = named(call)?;
    let diff = checkout_git(call, &task)?.changes(&task)?;
    call.output(&json! { "name": &task.name, "diff": &diff }, term::diff(&diff))
}

fn merge(call: &Invocation) -> Result<u8> {
    let (task, approver) = (named(call)?, person(call)?);
    let (mut task, project) = (task.claim()?, project_git(call, true)?);
    let said = Review::import(&task, &checkout_git(call, &task)?, &project)?.merge(&approver)?;
    task.record.set("outcome", "merged");
    task.save().and_then(|()| call.output(&Value::Null, said))
}

fn push(call: &Invocation, opens_request: bool) -> Result<u8> {
    let (task, approver) = (named(call)?, person(call)?);
    let (task, project) = (task.claim()?, project_git(call, false)?);
    let review = Review::import(&task, &checkout_git(call, &task)?, &project)?;
    call.output(&Value::Null, review.push(&approver, opens_request)?)
}

fn drop_task(call: &Invocation) -> Result<u8> {
    let (task, approver) = (named(call)?, person(call)?);
    let checkout = checkout_git(call, &task);
    call.output(&Value::Null, review::drop_task(task.claim()?, checkout, &approver)?)
}

fn preview(call: &Invocation) -> Result<u8> {
    let port = call.operand(1)?.parse().ok().filter(|&port| port != 0);
    let port = port.ok_or_else(|| Exit::Usage.error("a port is a number from 1 to 65535"))?;
    preview::forward(&named(call)?, port, |here| {
        let url = format!("http://127.0.0.1:{here}/");
        call.output(&json! { "url": &url }, format!("{url} leads to port {port}. Ctrl-C ends it."))
    })
}

fn named(call: &Invocation) -> Result<Task> {
    Task::open(call.state()?, call.project()?.root(), call.operand(0)?)
}

fn person(call: &Invocation) -> Result<Approver> {
    Ok(Approver { tty: Some(approvals::person(call)?), patience: None, denies_unattended: false })
}

fn project_git(call: &Invocation, takes_checkpoints: bool) -> Result<Git> {
    let (settings, project) = (call.settings()?.clone(), call.project()?.clone());
    Ok(Git::open(settings, call.state()?, project, call.launcher()?, takes_checkpoints))
}

fn checkout_git(call: &Invocation, task: &Task) -> Result<Git> {
    let (settings, project) = checkout(call, task)?;
    Ok(Git::open(settings, call.state()?, project, call.launcher()?, false))
}

/// A task's checkout as a project, whose commands can read the borrowed objects and belay itself.
fn checkout(call: &Invocation, task: &Task) -> Result<(Settings, Project)> {
    let read = [task.field("objects").into(), env::current_exe().cannot("find belay itself")?];
    let settings = call.settings()?.for_checkout(call.project()?.root(), task.checkout(), read);
    let (secrets, fixtures) = (&settings.secret_paths, settings.project(task.checkout()).fixtures);
    let project = Project::open(Some(task.checkout()), call.state()?, secrets, &fixtures)?;
    Ok((settings, project))
}
