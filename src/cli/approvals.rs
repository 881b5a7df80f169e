//! `belay approvals`: what unattended turns have left for a person.

use super::chat::{self, chats};
use super::{Command, Flag, Invocation};
use crate::agent::{History, answer_pending};
use crate::approval::pending::Pending;
use crate::approval::{Answer, Approver};
use crate::error::{Exit, Result};
use crate::format::json::Value;
use crate::term::{self, Stream, Tty};
use crate::transcript::Chat;
use crate::{clock, json};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "approvals",
        arguments: "",
        summary: "List what waits for a person",
        flags: &[],
        run: list,
    },
    Command {
        name: "approvals show",
        arguments: "ID",
        summary: "Show what would run",
        flags: &[],
        run: show,
    },
    Command {
        name: "approvals approve",
        arguments: "ID",
        summary: "Answer at the terminal\n\
            Only the process that hears a yes acts on it, so nothing runs without --wait.",
        flags: &[Flag::switch("wait", "Run the action here, and go on with the turn")],
        run: approve,
    },
    Command {
        name: "approvals deny",
        arguments: "ID",
        summary: "Refuse it for good",
        flags: &[Flag::value("reason", "TEXT", "What to tell the model")],
        run: deny,
    },
];

fn list(call: &Invocation) -> Result<u8> {
    let mut rows = Vec::new();
    for listing in chats(call)?.list()?.iter().filter(|listing| listing.chat.may_be_waiting()) {
        match History::read(&listing.chat) {
            Ok(history) => {
                rows.extend(history.waiting().filter(|it| !it.has_expired()).map(describe))
            }
            Err(error) => term::warn(&error.message),
        }
    }
    let cells =
        |row: &Value| ["id", "expires", "summary"].map(|name| row[name].text().to_owned()).into();
    let table = term::table::<String>(&["ID", "EXPIRES", "ACTION"], rows.iter().map(cells));
    call.output(&rows.into(), table)
}

fn describe(pending: &Pending) -> Value {
    let (Pending { id, reason, expires, .. }, summary) = (pending, pending.summary());
    json! {
        "id": id, "chat_id": Pending::chat_of(id), "summary": summary, "reason": reason,
        "expires": clock::timestamp(*expires),
    }
}

fn show(call: &Invocation) -> Result<u8> {
    let (chat, id) = named(call)?;
    let history = History::read(&chat)?;
    let pending = history.pending(id)?;
    let described = describe(pending).with("card", &pending.to_record()["card"]);
    call.output(&described, pending.card.draw(Stream::Out.columns()))
}

fn approve(call: &Invocation) -> Result<u8> {
    let ((chat, id), tty) = (named(call)?, person(call)?);
    if call.has("wait") {
        let mut session = chat::open(call, Some(chat), true)?;
        return chat::show(call, |listen| session.finish_pending(id, listen));
    }
    let approver = Approver { tty: Some(tty), patience: None, denies_unattended: false };
    let mut said = String::new();
    answer_pending(chat, id, |pending| {
        let refusal = match approver.ask(&pending.card)? {
            Answer::No(reason) => Some(reason),
            _ => None,
        };
        said = match refusal {
            Some(_) => format!("Denied {id}."),
            None => format!(
                "Noted, and nothing has run. To run it: belay approvals approve {id} --wait"
            ),
        };
        Ok(refusal)
    })?;
    call.output(&json! { "id": id }, said)
}

fn deny(call: &Invocation) -> Result<u8> {
    let (chat, id) = named(call)?;
    let reason = ["the user said no"].into_iter().chain(call.value("reason")).collect::<Vec<_>>();
    answer_pending(chat, id, |_| Ok(Some(reason.join(": "))))?;
    call.output(&json! { "id": id, "denied": true }, format!("Denied {id}."))
}

fn named(call: &Invocation) -> Result<(Chat, &str)> {
    let id = call.operand(0)?.trim();
    Ok((chats(call)?.find(Some(Pending::chat_of(id)))?, id))
}

pub(super) fn person(call: &Invocation) -> Result<Tty> {
    let hint = "Run it at a terminal, without --no-input or --json. No flag approves.";
    call.tty().ok_or_else(|| Exit::ApprovalPending.error("only a person can approve").hint(hint))
}
