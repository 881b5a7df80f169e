//! `belay chats`: a project's transcripts.

use super::chat::chats;
use super::view::View;
use super::{Command, Flag, Invocation};
use crate::agent::Event;
use crate::error::{Exit, Result};
use crate::format::json::Value;
use crate::term::{self, Style, Text};
use crate::tools::output::count;
use crate::transcript::{Chat, Listing, export};
use crate::workspace::{Tree, spell};
use crate::{clock, json};

const DEFAULT_DAYS: &str = "30";

pub const COMMANDS: &[Command] = &[
    Command {
        name: "chats list",
        arguments: "",
        summary: "List this project's chats",
        flags: &[],
        run: list,
    },
    Command {
        name: "chats show",
        arguments: "[ID]",
        summary: "Show a chat's prompts and replies",
        flags: &[],
        run: show,
    },
    Command {
        name: "chats export",
        arguments: "[ID]",
        summary: "Print a chat as Markdown or JSON, with secrets masked",
        flags: &[],
        run: export,
    },
    Command {
        name: "chats verify",
        arguments: "[ID]",
        summary: "Check a transcript's hash chain",
        flags: &[Flag::value("anchor", "HASH", "Also require this hash, from a done event")],
        run: verify,
    },
    Command {
        name: "chats replay",
        arguments: "[ID]",
        summary: "Draw a chat again, running nothing",
        flags: &[],
        run: replay,
    },
    Command {
        name: "chats prune",
        arguments: "",
        summary: "Remove old chats",
        flags: &[Flag::value("days", "N", "Keep the chats used in this many days (default 30)")],
        run: prune,
    },
];

fn list(call: &Invocation) -> Result<u8> {
    let rows: Vec<Value> = chats(call)?.list()?.iter().map(describe).collect();
    let cells =
        |row: &Value| ["id", "updated", "title"].map(|name| row[name].text().to_owned()).into();
    let table = term::table::<String>(&["ID", "UPDATED", "PROMPT"], rows.iter().map(cells));
    call.output(&rows.into(), table)
}

fn describe(Listing { chat, updated, bytes }: &Listing) -> Value {
    json! {
        "id": chat.id(), "title": chat.title(), "updated": clock::timestamp(*updated),
        "bytes": *bytes, "path": spell(chat.path()),
    }
}

fn show(call: &Invocation) -> Result<u8> {
    let (chat, mut messages, mut text) = (named(call)?, Vec::new(), Text::new());
    let chain = chat.read(|record| {
        let (from, said) = (record["from"].text(), record["message"]["text"].text());
        if ["person", "model"].contains(&from) && !said.trim().is_empty() {
            text.line(Text::styled(Style::Bold, format!("{from}: ")).plain(said));
            messages.push(json! { "from": from, "time": &record["time"], "text": said });
        }
        Ok(())
    })?;
    let shown =
        json! { "id": chat.id(), "title": chat.title(), "hash": chain.hash, "messages": messages };
    call.output(&shown, text)
}

fn export(call: &Invocation) -> Result<u8> {
    let mut records = Vec::new();
    named(call)?.read(|record| {
        let record = export::shareable(&record);
        match call.machine_output() {
            true => records.push(record),
            false => term::print(&export::markdown(&record).into()),
        }
        Ok(())
    })?;
    call.output(&records.into(), Text::new())
}

fn verify(call: &Invocation) -> Result<u8> {
    let chat = chats(call)?.find(call.optional_operand(0)?)?;
    let (anchor, mut anchored) = (call.value("anchor").map(str::trim), None);
    let chain = chat.verify(|chain, _| {
        if anchor.is_some_and(|anchor| anchor.eq_ignore_ascii_case(&chain.hash)) {
            anchored = Some(chain.records);
        }
        Ok(())
    })?;
    let proof = match (anchor, anchored) {
        (_, Some(record)) => format!("The anchor vouches for records 1 to {record}."),
        (None, _) => "With no --anchor, this cannot show that it was not rewritten whole.".into(),
        (Some(_), None) => {
            let error =
                Exit::Failure.error(format!("no record of chat {} has that hash", chat.id()));
            return Err(error.hint("It was rewritten or cut short, or the hash is another chat's."));
        }
    };
    let (id, records, hash) = (chat.id(), chain.records, &chain.hash);
    let verified =
        json! { "id": id, "records": records, "hash": hash, "anchored_records": anchored };
    call.output(
        &verified,
        format!("Chat {id}: {records} records form one chain, ending in {hash}.\n{proof}"),
    )
}

fn replay(call: &Invocation) -> Result<u8> {
    let chat = named(call)?;
    if call.machine_output() {
        return chat.read(|record| call.emit(&export::shareable(&record))).map(|_| 0);
    }
    draw(&chat).map(|()| 0)
}

pub(super) fn draw(chat: &Chat) -> Result<()> {
    let mut view = View::replay();
    let drawn = chat.read(|record| {
        let said = record["message"]["text"].text();
        match record["from"].text() {
            "person" => view.prompt(said),
            "model" => view.show(&Event::Token(format!("{said}\n"))),
            _ => Event::from_record(&record).iter().for_each(|event| view.show(event)),
        }
        Ok(())
    });
    drawn.map(drop)
}

fn prune(call: &Invocation) -> Result<u8> {
    let days = call.value("days").unwrap_or(DEFAULT_DAYS).trim().parse::<u64>();
    let days = days.map_err(|_| Exit::Usage.error("--days takes a whole number"))?;
    let oldest_kept = clock::now().saturating_sub(days.saturating_mul(clock::DAY));
    let mut old = chats(call)?.list()?;
    old.retain(|listing| listing.updated <= oldest_kept);
    if !old.is_empty() {
        call.confirm(&format!("Remove {} for good?", count(old.len(), "chat")))?;
    }
    let mut removed = Vec::new();
    for Listing { chat, .. } in &old {
        match chat.remove() {
            Err(error) if error.exit == Exit::Unavailable => term::warn(&error.message),
            outcome => removed.push(outcome.map(|()| chat.id())?),
        }
    }
    let summary = format!("Removed {}.", count(removed.len(), "chat"));
    call.output(&removed.into(), summary)
}

/// The chat to show, once the redactor has learned the project's secrets as they are now.
fn named(call: &Invocation) -> Result<Chat> {
    if let Ok(project) = call.project() {
        Tree::start(project, None).protected()?;
    }
    chats(call)?.find(call.optional_operand(0)?)
}
