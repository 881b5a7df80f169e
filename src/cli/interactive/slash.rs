//! The chat's own commands. Only what the person types is ever read as one.

use super::Chat;
use crate::cli::help::definitions;
use crate::cli::view::Setting;
use crate::clock;
use crate::error::{Exit, Result};
use crate::policy::Mode;
use crate::term::{self, Stream, Style, Text};

const LISTED_CHATS: usize = 10;

/// The name, what may follow it, what it does, and how.
type Slash = (&'static str, &'static str, &'static str, fn(&mut Chat, &[&str]) -> Result<()>);

const COMMANDS: &[Slash] = &[
    ("/help", "", "Show the commands and keys", help),
    ("/mode", "[MODE]", "Show or set how much runs unasked", mode),
    ("/model", "[NAME]", "List the models, or switch to one", model),
    ("/diff", "[CHECKPOINT…]", "Show what the last turn changed", |chat, words| {
        as_command(chat, "diff", words)
    }),
    ("/rewind", "[CHECKPOINT…]", "Undo the last turn's changes", |chat, words| {
        as_command(chat, "rewind", words)
    }),
    ("/checkpoints", "", "List the points to rewind to", |chat, words| {
        as_command(chat, "checkpoints", words)
    }),
    ("/compact", "", "Shorten the chat to make room", |chat, _| {
        chat.shown(Setting::Chat, |session, listen| session.compact(listen))
    }),
    ("/cost", "", "Show tokens, cost and context", cost),
    ("/new", "", "Start a new chat", new),
    ("/resume", "[ID]", "Go back to an earlier chat", resume),
    ("/jobs", "[stop]", "List background jobs, or stop them", jobs),
    ("/quit", "", "Leave", quit),
];

const MODES: [(Mode, &str); 3] = [
    (Mode::Supervised, "Asks before each change or command"),
    (Mode::Trusted, "Edits and runs offline unasked"),
    (Mode::Autonomous, "Also reaches allowed hosts unasked"),
];

const KEYS: &[(&str, &str)] = &[
    ("@path", "Attach a file of the project"),
    ("!command", "Run it in the sandbox"),
    ("Tab", "Complete a path or a command"),
    ("Alt-Enter, Ctrl-J", "New line; so is \\ then Enter"),
    ("Up, Down, Ctrl-R", "Browse or search earlier messages"),
    ("Ctrl-G", "Write the message in $EDITOR"),
    ("Esc, Ctrl-C", "Stop the turn and keep the chat"),
    ("Ctrl-D", "Leave"),
];

/// `None` if the message is for the model, as `/usr/bin/env is missing` is.
pub(super) fn run(chat: &mut Chat, message: &str) -> Option<Result<()>> {
    let mut words = message.strip_prefix('/').map(|_| message.split_whitespace())?;
    let name = words.next().filter(|name| name[1..].chars().all(|c| c.is_ascii_alphabetic()))?;
    let (typed, words) = (name.to_lowercase(), words.collect::<Vec<_>>());
    let (name, takes, _, run) = match find(&typed) {
        Ok(command) => *command,
        Err(error) => return Some(Err(error)),
    };
    if words.len() > usize::from(!takes.is_empty()) && !takes.contains('…') {
        return Some(Err(Exit::Usage
            .error("too many words")
            .hint(format!("Usage: {name} {takes}"))));
    }
    Some(run(chat, &words))
}

/// The command with that name, or the only one that starts so.
fn find(typed: &str) -> Result<&'static Slash> {
    let typed = match typed {
        "/" => "/help",
        "/exit" => "/quit",
        "/clear" => "/new",
        "/undo" => "/rewind",
        other => other,
    };
    let fitting: Vec<_> = COMMANDS.iter().filter(|command| command.0.starts_with(typed)).collect();
    if let Some(command) = fitting.iter().find(|it| it.0 == typed || fitting.len() == 1) {
        return Ok(command);
    }
    let mut meant: Vec<_> = fitting.iter().map(|command| command.0).collect();
    if meant.is_empty() {
        meant.extend(term::suggest(typed, COMMANDS.iter().map(|command| command.0)));
    }
    Err(Exit::Usage.error(format!("unknown command {typed}")).hint(match meant.is_empty() {
        true => "/help lists the commands. To send this as it is, start with a space.".into(),
        false => format!("Did you mean {}?", meant.join(" or ")),
    }))
}

pub(super) fn offers(typed: &str) -> Vec<(String, &'static str)> {
    let (start, known): (_, Vec<_>) = match typed.strip_prefix("/mode ") {
        Some(start) => (start, MODES.iter().map(|(mode, about)| (mode.name(), *about)).collect()),
        None if typed.is_empty() => return Vec::new(),
        None => (typed, COMMANDS.iter().map(|&(name, _, about, _)| (name, about)).collect()),
    };
    let fitting = known.into_iter().filter(|(name, _)| name.starts_with(start));
    fitting.map(|(name, about)| (name.into(), about)).collect()
}

fn help(_: &mut Chat, _: &[&str]) -> Result<()> {
    let usage = |name, takes: &str| format!("{name} {}", takes.replace('…', "")).trim_end().into();
    let commands = COMMANDS.iter().map(|&(name, takes, about, _)| (usage(name, takes), about));
    let keys = KEYS.iter().map(|&(key, about)| (key.into(), about));
    term::print(&definitions(commands).plain("\n").then(&definitions(keys)));
    Ok(())
}

fn mode(chat: &mut Chat, words: &[&str]) -> Result<()> {
    if let [name] = words {
        chat.session.set_mode(Mode::parse(name)?)?;
    }
    let current = chat.session.status().mode;
    let row = |(mode, about): (Mode, &str)| {
        vec![choice(mode.name(), mode == current), Text::styled(Style::Dim, about)]
    };
    term::print(&term::table(&[], MODES.map(row)));
    Ok(())
}

fn model(chat: &mut Chat, words: &[&str]) -> Result<()> {
    let name = words.first().map_or(chat.session.status().model, |name| name.to_string());
    let model = crate::cli::auth::access(&chat.call.again(&["--model", &name])?)?.connect()?;
    let mut listed = if words.is_empty() { model.list_models()? } else { Vec::new() };
    if !words.is_empty() {
        chat.session.set_model(model);
    }
    listed.retain(|other| *other != name);
    listed.push(name.clone());
    term::print(&term::table(&[], listed.iter().map(|other| vec![choice(other, *other == name)])));
    Ok(())
}

fn choice(name: &str, is_current: bool) -> Text {
    match is_current {
        true => Text::styled(Style::Good, "● ").with(Style::Bold, name),
        false => Text::from("  ").plain(name),
    }
}

/// Runs the subcommand of the same name.
fn as_command(chat: &mut Chat, name: &str, words: &[&str]) -> Result<()> {
    chat.call.again(&[&[name], words].concat())?.run().map(drop)
}

fn cost(chat: &mut Chat, _: &[&str]) -> Result<()> {
    let status = chat.session.status();
    let spent = status.spent;
    let cost = match spent.known_cost() {
        Some(cost) => format!("${cost:.4}, {}", spent.basis.name()),
        None if spent.cost > 0.0 => format!("at least ${:.4}", spent.cost),
        None => "unknown; set prices.input and prices.output".into(),
    };
    let rows = [
        ("requests", spent.steps.to_string()),
        ("input", format!("{} tokens, {} of them cached", spent.input, spent.cache_read)),
        ("output", format!("{} tokens", spent.output)),
        ("cost", cost),
        ("context", super::context(&status)),
    ];
    let row = |(name, value): (&str, String)| {
        vec![Text::styled(Style::Dim, format!("  {name}")), value.into()]
    };
    term::print(&term::table(&[], rows.map(row)));
    Ok(())
}

fn new(chat: &mut Chat, _: &[&str]) -> Result<()> {
    let back = chat.session.id().map(|id| format!(" /resume {id} goes back."));
    chat.session.switch_to(None)?;
    say(&format!("This is a new chat.{}", back.unwrap_or_default()))
}

fn resume(chat: &mut Chat, words: &[&str]) -> Result<()> {
    let chats = chat.session.chats()?;
    let chosen = match words {
        [id] => chats.find(Some(id))?,
        _ => {
            let mut others = chats.list()?;
            others.retain(|other| Some(other.chat.id()) != chat.session.id());
            others.truncate(LISTED_CHATS);
            let Some(tty) = chat.call.tty().filter(|_| !others.is_empty()) else {
                return say("This project has no other chats.");
            };
            for (at, other) in others.iter().enumerate() {
                let row = Text::styled(Style::Code, format!("{:>4}  ", at + 1))
                    .with(Style::Dim, clock::date(other.updated) + "  ");
                tty.say(&row.plain(other.chat.title()).fit(Stream::Tty.columns()));
            }
            let answer = tty.ask("Which one? [1]", None)?.unwrap_or_default();
            let number = if answer.is_empty() { Ok(1) } else { answer.parse::<usize>() };
            match number.ok().and_then(|number| others.get(number.checked_sub(1)?)) {
                Some(listing) => listing.chat.clone(),
                None => return say("Staying in this chat."),
            }
        }
    };
    chat.session.switch_to(Some(chosen))?;
    term::print(&"\n".into());
    chat.recap()
}

fn jobs(chat: &mut Chat, words: &[&str]) -> Result<()> {
    let jobs = &mut chat.session.bench()?.jobs;
    match words {
        [] => {}
        ["stop"] => jobs.stop_all(),
        _ => return Err(Exit::Usage.error("unknown action").hint("Usage: /jobs [stop]")),
    }
    let rows = jobs.running().into_iter().map(|(id, command)| vec![format!("  {id}"), command]);
    match term::table(&[], rows) {
        table if table.is_empty() => return say("No jobs are running."),
        table => term::print(&table),
    }
    Ok(())
}

fn quit(chat: &mut Chat, _: &[&str]) -> Result<()> {
    chat.is_over = true;
    Ok(())
}

fn say(message: &str) -> Result<()> {
    term::print(&Text::styled(Style::Dim, message).hang(&"  ".into(), Stream::Out.columns()));
    Ok(())
}
