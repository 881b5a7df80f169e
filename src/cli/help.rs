//! `belay help` and `--help`, and the facts that they share with the man page.

use super::args::Arguments;
use super::table::{self, Command, Flag, GLOBAL_FLAGS, SECTIONS};
use super::{Invocation, completion};
use crate::error::Result;
use crate::format::json::Value;
use crate::json;
use crate::term::{self, Stream, Style, Text};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "completion",
        arguments: "bash|zsh|fish|man",
        summary: "Print completions for a shell, or the man page\n\
            bash: eval \"$(belay completion bash)\" in ~/.bashrc\n\
            zsh: eval \"$(belay completion zsh)\" in ~/.zshrc, after compinit\n\
            fish: belay completion fish > ~/.config/fish/completions/belay.fish",
        flags: &[],
        run: completion::print,
    },
    Command {
        name: "help",
        arguments: "[COMMAND…]",
        summary: "Show help for belay or one command",
        flags: &[],
        run: |call| show(call, &Arguments::parse(call.raw_operands().to_vec())?.name),
    },
];

pub(super) const ABOUT: &str = "a terminal coding agent whose promises the kernel enforces";

pub(super) const VARIABLES: &[(&str, &str)] = &[
    ("BELAY_API_URL", "The API's base, such as http://127.0.0.1:8080/v1"),
    ("BELAY_API_KEY", "The key for it"),
    ("BELAY_MODEL", "As --model"),
    ("BELAY_PROVIDER", "As --provider"),
    ("BELAY_PROFILE", "As --profile"),
    ("BELAY_MODE", "As --mode"),
    ("BELAY_CONTEXT_WINDOW", "The model's context window, in tokens"),
    ("BELAY_STATE_DIR", "Where chats, checkpoints and grants are kept"),
    ("NO_COLOR", "Turns styles off"),
];

pub(super) const EXITS: &[(&str, &str)] = &[
    ("0", "done"),
    ("1", "failure"),
    ("2", "usage"),
    ("3", "auth"),
    ("4", "approval pending"),
    ("5", "rate limited"),
    ("6", "budget or hard stop"),
    ("7", "unavailable"),
    ("8", "denied"),
    ("130", "interrupted"),
];

/// Help for the command or group called `name`, or for all of belay if that is empty.
pub(super) fn show(call: &Invocation, name: &str) -> Result<u8> {
    let is_under =
        |command: &&Command| format!("{} ", command.name).starts_with(&format!("{name} "));
    let commands: Vec<_> = table::commands().filter(|c| name.is_empty() || is_under(c)).collect();
    let text = if name.is_empty() { overview() } else { details(&commands) };
    call.output(&commands.into_iter().map(to_json).collect(), text)
}

pub(super) fn usage(command: &Command) -> String {
    ["belay", command.name, command.arguments].join(" ").trim_end().into()
}

pub(super) fn spelling(flag: &Flag) -> String {
    let short = flag.short.map(|letter| format!("-{letter}, ")).unwrap_or_default();
    format!("{short}--{} {}", flag.name, flag.value).trim_end().into()
}

fn overview() -> Text {
    let mut text = paragraph(&Text::styled(Style::Bold, "belay").plain(format!(": {ABOUT}")));
    for (title, files) in SECTIONS {
        let commands = files.iter().copied().flatten();
        let rows = commands.map(|command| match usage(command).strip_prefix("belay ") {
            Some(words) => (words.into(), command.headline()),
            None => ("(no command)".into(), command.headline()),
        });
        text = text.then(&section(title, rows));
    }
    let own = table::find("").into_iter().flat_map(|command| command.flags);
    let exits: Vec<_> = EXITS.iter().map(|(code, meaning)| format!("{code} {meaning}")).collect();
    text.then(&section("Flags with no command", own.map(flag_row)))
        .then(&section("Flags, before or after the command", GLOBAL_FLAGS.iter().map(flag_row)))
        .then(&section("Environment", VARIABLES.iter().map(|&(name, about)| (name.into(), about))))
        .plain("\n")
        .then(&paragraph(&Text::styled(Style::Bold, "Exit codes: ").plain(exits.join(", "))))
}

fn details(commands: &[&Command]) -> Text {
    let mut text = Text::new();
    for command in commands {
        text.line(Text::styled(Style::Bold, usage(command)));
        text = text.then(&paragraph(&command.summary.into()));
        text.line(definitions(command.flags.iter().map(flag_row)));
    }
    text.then(&paragraph(&Text::styled(
        Style::Dim,
        "`belay help` lists the flags that all commands take.",
    )))
}

fn flag_row(flag: &Flag) -> (String, &'static str) {
    (spelling(flag), flag.help)
}

fn paragraph(text: &Text) -> Text {
    text.hang(&Text::new(), Stream::Out.columns())
}

fn section(title: &str, rows: impl Iterator<Item = (String, &'static str)>) -> Text {
    let body = definitions(rows);
    if body.is_empty() {
        return body;
    }
    Text::from("\n").with(Style::Bold, title).plain("\n").then(&body)
}

/// Terms in one column and their meanings in another. A long term gets a row to itself.
pub(super) fn definitions(rows: impl Iterator<Item = (String, &'static str)>) -> Text {
    let columns = Stream::Out.columns();
    let margin = columns.min(70) * 2 / 5;
    let mut text = Text::new();
    for (term, meaning) in rows {
        let mut used = 2 + term::width(&term);
        text = text.plain("  ").with(Style::Code, term);
        for row in Text::from(meaning).wrap(columns - margin) {
            if used + 2 > margin {
                (text, used) = (text.plain("\n"), 0);
            }
            text = text.plain(" ".repeat(margin - used)).then(&row);
            used = margin;
        }
        text.line("");
    }
    text
}

fn to_json(command: &Command) -> Value {
    let flag = |flag: &Flag| json! { "name": flag.name, "value": flag.value, "help": flag.help };
    json! {
        "name": command.name,
        "arguments": command.arguments,
        "summary": command.summary,
        "flags": command.flags.iter().map(flag).collect::<Value>(),
    }
}
