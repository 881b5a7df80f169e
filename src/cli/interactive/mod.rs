//! Bare `belay`: the interactive chat.

mod compose;
mod history;
mod slash;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::view::{Setting, View};
use super::{Command, Invocation};
use crate::agent::{Input, Listener, Session, Status};
use crate::error::{Context, Exit, Result};
use crate::policy::Mode;
use crate::sandbox::Kind;
use crate::sys::{interrupt, signal};
use crate::term::{self, Entered, Prompt, Stream, Style, Text};
use crate::workspace::{Project, spell};
use history::History;

pub const COMMANDS: &[Command] = &[Command {
    name: "",
    arguments: "",
    summary: "Start an interactive chat",
    flags: super::chat::FLAGS,
    run: start,
}];

/// A pasted log can name many files, and each would be sent.
const MOST_MENTIONS: usize = 20;

struct Chat<'a> {
    call: &'a Invocation,
    session: Session,
    /// The files of `--attach`, which go with the first message.
    unsent: Vec<PathBuf>,
    is_over: bool,
}

fn start(call: &Invocation) -> Result<u8> {
    let has_person = io::stdin().is_terminal() && Stream::Out.is_terminal() && call.tty().is_some();
    if !crate::auth::is_configured(call.settings()?) {
        if !has_person {
            // This fails, and says what to set.
            super::auth::access(call)?;
        }
        term::print(&Text::styled(Style::Heading, "Welcome to belay. First, a model.\n\n"));
        super::auth::sign_in(call)?;
        term::print(&"\n".into());
        return converse(&call.again(&[])?);
    }
    if !has_person {
        let error = Exit::Usage.error("the interactive chat needs a person at a terminal");
        return Err(error.hint("For one turn, run `belay chat PROMPT`."));
    }
    converse(call)
}

fn converse(call: &Invocation) -> Result<u8> {
    let unsent = call.paths("attach");
    for path in &unsent {
        path.metadata().cannot(format_args!("attach {}", path.display()))?;
    }
    let session = super::chat::open(call, super::chat::resumed(call)?, false)?;
    let mut chat = Chat { call, session, unsent, is_over: false };
    // Without tools, a chat can be held where there is no project.
    let project = call.project().ok();
    let root = project.map_or(Path::new(""), Project::root);
    let (history, earlier) = History::open(call.state()?, root)?;
    let mut prompt = Prompt::new(earlier);
    let complete =
        |typed: &str| compose::paths(project, typed).unwrap_or_else(|| slash::offers(typed));
    chat.greet(root)?;
    // A signal at the prompt ends the chat in good order, too.
    let _catching = term::can_redraw().then(signal::catch);
    loop {
        interrupt::clear();
        if chat.is_over || signal::ending().is_some() || term::stdout_failure().is_some() {
            break;
        }
        let outcome = match prompt.read(&status_line(&chat.session.status(), call), &complete) {
            Ok(Entered::Message(message)) if message.trim().is_empty() => continue,
            Ok(Entered::Message(message)) => {
                history.add(&message);
                chat.obey(&message)
            }
            Ok(Entered::ForEditor(draft)) => match compose::in_editor(call.state()?, &draft) {
                Ok(saved) => {
                    prompt.editor.set(&saved);
                    continue;
                }
                Err(error) => Err(error),
            },
            Ok(Entered::End) => break,
            Err(error) if error.exit == Exit::Interrupted => continue,
            Err(error) => return Err(error),
        };
        match outcome {
            Err(error) if error.exit == Exit::Interrupted => {
                prompt.hold_typed_ahead();
                term::note(&Text::styled(Style::Warning, "Interrupted."));
            }
            Err(error) => term::report(&error),
            Ok(()) => {}
        }
        term::print(&"\n".into());
    }
    if let Some(id) = chat.session.id() {
        let resume = Text::styled(Style::Dim, "To come back: ");
        term::note(&resume.with(Style::Code, format!("belay --chat {id}")));
    }
    Ok(0)
}

impl Chat<'_> {
    fn greet(&self, root: &Path) -> Result<()> {
        let title = Text::styled(Style::Heading, "belay")
            .with(Style::Dim, concat!(" ", env!("CARGO_PKG_VERSION"), "  "))
            .plain(spell(root))
            .with(Style::Dim, "\n/help for keys and commands · @ a file · ! a command");
        term::print(&title.hang(&Text::new(), Stream::Out.columns()).plain("\n"));
        if self.session.id().is_some() {
            self.recap()?;
            term::print(&"\n".into());
        }
        Ok(())
    }

    /// Shows a chat that was resumed.
    fn recap(&self) -> Result<()> {
        super::chats::draw(&self.session.chats()?.find(self.session.id())?)
    }

    fn obey(&mut self, message: &str) -> Result<()> {
        // `![` starts an image in Markdown.
        if let Some(command) = message.strip_prefix('!').filter(|rest| !rest.starts_with('[')) {
            self.session.bench()?;
            return self.shown(Setting::Command, |session, listen| {
                session.run_for_person(command.trim(), listen)
            });
        }
        if let Some(outcome) = slash::run(self, message) {
            return outcome;
        }
        let input = self.input(message)?;
        self.shown(Setting::Chat, |session, listen| session.turn(input, listen))
    }

    /// The message, with the project's files that it names as `@path`. They pass the same gate as
    /// the model's reads, since pasted text can name a file too.
    fn input(&mut self, message: &str) -> Result<Input> {
        let (mut input, mut named) = (Input::new(message.trim()), Vec::new());
        self.unsent.drain(..).try_for_each(|path| input.attach(&path))?;
        let Ok(project) = self.call.project() else { return Ok(input) };
        for word in message.split_whitespace().filter_map(|word| word.strip_prefix('@')) {
            let name = word.trim_end_matches(['.', ',', ':', ';', '?', '!', ')']);
            if name.is_empty() || named.contains(&name) || named.len() == MOST_MENTIONS {
                continue;
            }
            match project.resolve(name).and_then(|path| path.open_file()) {
                Ok(Some(file)) => input.add(name, file)?,
                Err(error) if error.exit == Exit::Denied => {
                    term::warn(&format!("not attached: {}", error.message));
                    continue;
                }
                _ => continue,
            }
            term::note(&Text::styled(Style::Dim, format!("  attached {name}")));
            named.push(name);
        }
        Ok(input)
    }

    fn shown(
        &mut self,
        setting: Setting,
        work: impl FnOnce(&mut Session, Listener) -> Result<()>,
    ) -> Result<()> {
        term::print(&"\n".into());
        let mut view = View::new(setting);
        work(&mut self.session, &mut |event| view.show(event))
    }
}

/// The guards come first, so that a narrow window cuts off something else.
fn status_line(status: &Status, call: &Invocation) -> Text {
    let style = |is_lax| if is_lax { Style::Warning } else { Style::Dim };
    let sandbox = match status.sandbox {
        Kind::None => "no sandbox",
        Kind::Auto => "sandbox auto",
        kind => kind.name(),
    };
    let limit = ["no-tools", "read-only"].into_iter().find(|flag| call.has(flag));
    let at_least = if status.spent.known_cost().is_some() { "" } else { "+" };
    let cost = Some(status.spent.cost).filter(|&cost| cost > 0.0);
    Text::styled(style(status.mode != Mode::Supervised), status.mode.name())
        .with(Style::Dim, limit.map(|flag| format!(" · {flag}")).unwrap_or_default())
        .with(Style::Dim, " · ")
        .with(style(status.sandbox == Kind::None), sandbox)
        .with(Style::Dim, format!(" · {}", context(status)))
        .with(Style::Dim, cost.map(|cost| format!(" · ${cost:.2}{at_least}")).unwrap_or_default())
        .with(Style::Dim, format!(" · {}", status.model))
}

fn context(status: &Status) -> String {
    match status.window.filter(|&window| window > 0) {
        Some(window) => {
            format!("{}% of {}k", status.context_tokens.saturating_mul(100) / window, window / 1000)
        }
        None => format!("{:.1}k tokens", status.context_tokens as f64 / 1000.0),
    }
}
