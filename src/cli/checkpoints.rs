//! `belay diff`, `belay checkpoints` and `belay rewind`.

use std::path::PathBuf;

use super::{Command, Flag, Invocation};
use crate::error::{Exit, Result};
use crate::format::json::Value;
use crate::term::{self, Style, Text};
use crate::workspace::store::Version;
use crate::workspace::{Checkpoint, Edits, FileDiff, History, Limits, Plan, Revert, spell};
use crate::{clock, json};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "diff",
        arguments: "[CHECKPOINT]",
        summary: "Show what the agent changed in the last turn, or since a checkpoint",
        flags: &[],
        run: diff,
    },
    Command {
        name: "checkpoints",
        arguments: "",
        summary: "List the actions that changed files, each with the checkpoint before it",
        flags: &[Flag::switch("clear", "Delete all of this project's checkpoints")],
        run: list,
    },
    Command {
        name: "rewind",
        arguments: "[CHECKPOINT]",
        summary: "Undo the last turn, or what the agent changed since a checkpoint\n\
            It stops if you have since edited one of the same files. A rewind can itself be undone.",
        flags: &[
            Flag::switch("dry-run", "Only show what would change"),
            Flag::switch("keep-edits", "Skip the files that you have since edited"),
            Flag::switch("all", "Undo every change since then, your own too"),
        ],
        run: rewind,
    },
];

fn open(call: &Invocation) -> Result<History> {
    History::open(call.project()?, call.state()?, Limits::from_settings(call.settings()?))
}

fn checkpoint(call: &Invocation) -> Result<Option<u64>> {
    let parse = |word: &str| {
        let error = || Exit::Usage.error(format!("'{word}' is not the number of a checkpoint"));
        word.trim().parse().map_err(|_| error().hint("`belay checkpoints` lists them."))
    };
    call.optional_operand(0)?.map(parse).transpose()
}

fn diff(call: &Invocation) -> Result<u8> {
    let (since, mut files, mut any) = (checkpoint(call)?, Vec::new(), false);
    let mut inexact = None;
    open(call)?.diff(since, &mut |FileDiff { path, before, after, text }| {
        any = true;
        let change = match (before.is_file(), after.is_file()) {
            (false, _) => "added",
            (_, false) => "deleted",
            _ => "modified",
        };
        match call.machine_output() {
            true => files.push(json! { "path": spell(path), "change": change, "diff": text }),
            false if term::print_diff(&text) => {}
            false => inexact = Some(spell(path)),
        }
    })?;
    if call.machine_output() {
        call.emit(&files.into())?;
    } else if !any {
        term::note(&"No changes by the agent to show.".into());
    }
    let Some(path) = inexact else { return Ok(0) };
    let problem = format!("the patch is not exact: {path} has a secret or a control character");
    Err(Exit::Failure.error(problem).hint("Read it, but do not apply it. `git diff` is exact."))
}

fn list(call: &Invocation) -> Result<u8> {
    if call.has("clear") {
        call.confirm(
            "Delete all of this project's checkpoints? Past turns can then not be undone.",
        )?;
        open(call)?.clear()?;
        return call.output(&Value::Array(Vec::new()), "Deleted this project's checkpoints.");
    }
    let checkpoints = open(call)?.checkpoints()?;
    if checkpoints.is_empty() && !call.machine_output() {
        term::note(&"No checkpoints: the agent has changed nothing in this project.".into());
        return Ok(0);
    }
    let as_json = |it: &Checkpoint| {
        json! {
            "id": it.id,
            "turn": it.turn,
            "time": clock::timestamp(it.time),
            "chat_id": it.chat.as_ref(),
            "prompt": &it.prompt,
            "action": &it.action,
            "files": it.files,
            "git": it.changed_git,
            "undone": it.undone,
        }
    };
    let as_row = |it: &Checkpoint| {
        let changed = format!("{}{}", it.files, if it.changed_git { " + git" } else { "" });
        let action = format!("{}{}", if it.undone { "(undone) " } else { "" }, it.action);
        vec![it.id.to_string(), it.turn.to_string(), clock::timestamp(it.time), changed, action]
    };
    let table =
        term::table(&["ID", "TURN", "TIME", "CHANGED", "ACTION"], checkpoints.iter().map(as_row));
    call.output(&checkpoints.iter().map(as_json).collect(), table)
}

fn rewind(call: &Invocation) -> Result<u8> {
    let edits = match (call.has("all"), call.has("keep-edits")) {
        (true, true) => return Err(Exit::Usage.error("use --all or --keep-edits, not both")),
        (true, false) => Edits::Revert,
        (false, _) => Edits::Keep,
    };
    let (since, mut history) = (checkpoint(call)?, open(call)?);
    let plan = history.plan(since, edits)?;
    if !call.machine_output() {
        term::print(&preview(&plan));
    }
    if let Some(first) =
        plan.edited.first().filter(|_| !call.has("keep-edits") && !call.has("dry-run"))
    {
        let more = if plan.edited.len() > 1 {
            format!(" and {} more", plan.edited.len() - 1)
        } else {
            String::new()
        };
        let message =
            format!("nothing was rewound: {}{more} changed after the agent's edit", spell(first));
        let hint = "Add --keep-edits to rewind the other files, or --all to undo your changes too.";
        return Err(Exit::Failure.error(message).hint(hint));
    }
    let (mut undo, mut outcome) = (None, Text::new());
    if plan.reverts.is_empty() {
        outcome.line("Nothing to rewind.");
    } else if !call.has("dry-run") {
        call.confirm(&format!("Rewind to checkpoint {}?", plan.checkpoint))?;
        let id = *undo.insert(history.rewind(&plan)?);
        outcome.line(format!(
            "Rewound to checkpoint {}. To undo this: belay rewind {id}",
            plan.checkpoint
        ));
    }
    let paths = |paths: &[PathBuf]| paths.iter().map(spell).collect::<Value>();
    let changes =
        plan.reverts.iter().map(|it| json! { "path": spell(&it.path), "action": verb(it) });
    let result = json! {
        "checkpoint": (plan.checkpoint > 0).then_some(plan.checkpoint),
        "undo_checkpoint": undo,
        "changes": changes.collect::<Value>(),
        "edited": paths(&plan.edited),
        "unsaved": paths(&plan.unsaved),
    };
    call.output(&result, outcome)
}

fn verb(revert: &Revert) -> &'static str {
    match (revert.from, revert.to) {
        (Version::Absent, _) => "restore",
        (_, Version::Absent) => "delete",
        _ => "revert",
    }
}

fn preview(plan: &Plan) -> Text {
    let mut text = Text::new();
    let mut line = |style, verb: &str, path: &str, remark: &str| {
        let start =
            Text::styled(style, format!("{verb:<8}")).then(&Text::exact(Style::Plain, path));
        text.line(start.with(Style::Dim, remark));
    };
    let (unlisted, listed): (Vec<_>, Vec<_>) =
        plan.reverts.iter().partition(|it| it.is_git_detail());
    for revert in listed {
        let remark = match revert.from {
            Version::Unsaved { .. } => "  (its present content is not saved, and will be lost)",
            from if from.is_folder() || revert.to.is_folder() => "/",
            _ => "",
        };
        line(Style::Good, verb(revert), &spell(&revert.path), remark);
    }
    if !unlisted.is_empty() {
        line(
            Style::Good,
            "revert",
            &format!("{} of git's objects, logs and state files", unlisted.len()),
            "",
        );
    }
    for path in &plan.unsaved {
        line(Style::Dim, "leave", &spell(path), "  (checkpoints do not hold it)");
    }
    for path in &plan.edited {
        line(Style::Warning, "leave", &spell(path), "  (changed after the agent's edit)");
    }
    text
}
