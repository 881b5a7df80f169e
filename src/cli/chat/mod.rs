//! `belay chat`: one turn.

mod piped;

use std::path::PathBuf;

use super::view::View;
use super::{Command, Flag, Invocation};
use crate::agent::{Event, Input, Listener, Session, Setup};
use crate::approval::Approver;
use crate::error::{Context, Exit, Result};
use crate::tools::Workbench;
use crate::transcript::{Chat, Chats};
use crate::workspace::Project;

pub const COMMANDS: &[Command] = &[Command {
    name: "chat",
    arguments: "[PROMPT…]",
    summary: "Run one turn, and print the reply\n\
        Piped input is added to the prompt. A lone - waits for it, however long it takes.",
    flags: FLAGS,
    run: chat,
}];

pub(super) const FLAGS: &[Flag] = &[
    Flag::switch("continue", "Go on with the project's latest chat").short('c'),
    Flag::value("chat", "ID", "Go on with this chat"),
    Flag::value("attach", "FILE", "Add a text file or an image to the prompt"),
];

fn chat(call: &Invocation) -> Result<u8> {
    let operands = call.operands()?;
    let (words, waits) = match &operands[..] {
        ["-", words @ ..] | [words @ .., "-"] => (words, true),
        words => (words, false),
    };
    let mut input = Input::new(words.join(" "));
    call.paths("attach").iter().try_for_each(|path| input.attach(path))?;
    let mut session = open(call, resumed(call)?, true)?;
    if piped::has_input(waits || input.is_empty())? {
        input.add("stdin", std::io::stdin().lock())?;
    }
    if input.is_empty() {
        let hint = "Try `belay chat \"fix the failing test\"`, or plain `belay` for a chat.";
        return Err(Exit::Usage.error("the prompt is empty").hint(hint));
    }
    show(call, |listen| session.turn(input, listen))
}

/// Runs a turn, with its events drawn or printed as the flags say.
pub(super) fn show(call: &Invocation, turn: impl FnOnce(Listener) -> Result<()>) -> Result<u8> {
    if !call.machine_output() {
        let mut view = View::turn();
        return turn(&mut |event| view.show(event)).map(|()| 0);
    }
    let mut printed = Ok(());
    let mut print = |event: &Event| {
        if let Some(Err(error)) = event.to_json().map(|event| call.emit(&event)) {
            printed = Err(error);
        }
    };
    turn(&mut print).and(printed).map(|()| 0)
}

/// The chat that `--continue` or `--chat` names.
pub(super) fn resumed(call: &Invocation) -> Result<Option<Chat>> {
    let is_resuming = call.has("continue") || call.has("chat");
    is_resuming.then(|| chats(call)?.find(call.value("chat"))).transpose()
}

pub(super) fn open(call: &Invocation, resumed: Option<Chat>, is_one_turn: bool) -> Result<Session> {
    let (settings, state) = (call.settings()?.clone(), call.state()?.clone());
    let model = super::auth::access(call)?.connect()?;
    let open_bench = || -> Result<_> {
        let (project, launcher) = (call.project()?.clone(), call.launcher()?.clone());
        Ok(Workbench::open(
            settings.clone(),
            state.clone(),
            project,
            launcher,
            call.has("read-only"),
        ))
    };
    let bench = (!call.has("no-tools")).then(open_bench).transpose()?;
    let approver = Approver {
        tty: call.tty(),
        patience: is_one_turn.then_some(settings.approval_timeout),
        denies_unattended: call.value("on-ask") == Some("deny"),
    };
    let setup = Setup { root: root(call)?, settings, state, model, bench, approver, is_one_turn };
    Session::open(setup, resumed)
}

pub(super) fn chats(call: &Invocation) -> Result<Chats> {
    Chats::open(call.state()?, &root(call)?)
}

/// The home folder is no project, but it can have chats without tools.
fn root(call: &Invocation) -> Result<PathBuf> {
    match Project::find_root(call.paths("project").pop().as_deref()) {
        Err(error) if error.exit == Exit::Denied => {
            std::env::current_dir().cannot("find this folder")
        }
        found => found,
    }
}
