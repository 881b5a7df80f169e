//! What a command's handler is given. Nothing is opened or read until a handler asks for it.

use std::cell::OnceCell;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::rc::Rc;

use super::Startup;
use super::args::Arguments;
use super::select::{Filter, Template};
use crate::auth::EnvironmentKeys;
use crate::config::{Flags, Settings};
use crate::error::{Exit, Result};
use crate::format::json::Value;
use crate::sandbox::Launcher;
use crate::state::State;
use crate::term::{self, Data, Stream, Text, Tty};
use crate::workspace::Project;

enum Format {
    Human,
    Json,
    Jq(Filter),
    Template(Template),
}

pub struct Invocation {
    arguments: Arguments,
    format: Format,
    startup: Rc<Startup>,
    state: OnceCell<State>,
    settings: OnceCell<Settings>,
    project: OnceCell<Project>,
}

impl Invocation {
    pub(super) fn new(arguments: Arguments, startup: Rc<Startup>) -> Result<Self> {
        let last = |name| arguments.values(name).last().and_then(OsStr::to_str);
        let format = match (last("jq"), last("template")) {
            (Some(_), Some(_)) => return Err(Exit::Usage.error("use --jq or --template, not both")),
            (Some(filter), None) => Format::Jq(Filter::parse(filter)?),
            (None, Some(template)) => Format::Template(Template::parse(template)?),
            (None, None) if arguments.has("json") => Format::Json,
            (None, None) => Format::Human,
        };
        let (state, settings, project) = Default::default();
        Ok(Self { arguments, format, startup, state, settings, project })
    }

    /// Another command line with the same global flags, for which the settings are read afresh.
    pub(super) fn again(&self, words: &[&str]) -> Result<Self> {
        let arguments = Arguments::parse(words.iter().map(OsString::from))?;
        Self::new(arguments.after_flags_of(&self.arguments), self.startup.clone())
    }

    pub(super) fn run(&self) -> Result<u8> {
        if self.has("help") {
            return super::help::show(self, &self.arguments.name);
        }
        // Also for a command that opens no project, since it may run a program.
        crate::outside::distrust(Project::find_root(self.paths("project").pop().as_deref()));
        (self.arguments.command()?.run)(self)
    }

    /// The operands as the system gave them, for paths and for other programs' arguments.
    pub fn raw_operands(&self) -> &[OsString] {
        &self.arguments.operands
    }

    pub fn operands(&self) -> Result<Vec<&str>> {
        let refuse = |word: &OsStr| Exit::Usage.error(format!("'{}' is not UTF-8", word.display()));
        self.raw_operands().iter().map(|word| word.to_str().ok_or_else(|| refuse(word))).collect()
    }

    /// An operand that the table requires.
    pub fn operand(&self, position: usize) -> Result<&str> {
        self.optional_operand(position)?.ok_or_else(|| Exit::Usage.error("an argument is missing"))
    }

    pub fn optional_operand(&self, position: usize) -> Result<Option<&str>> {
        Ok(self.operands()?.get(position).copied())
    }

    /// Whether a flag was given. `name` has no leading dashes.
    pub fn has(&self, name: &str) -> bool {
        self.arguments.has(name)
    }

    /// The last value of a flag.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.values(name).pop()
    }

    pub fn values(&self, name: &str) -> Vec<&str> {
        self.arguments.values(name).filter_map(OsStr::to_str).collect()
    }

    pub fn paths(&self, name: &str) -> Vec<PathBuf> {
        self.arguments.values(name).map(PathBuf::from).collect()
    }

    pub fn state(&self) -> Result<&State> {
        once(&self.state, State::open)
    }

    pub fn keys(&self) -> &EnvironmentKeys {
        &self.startup.keys
    }

    pub fn launcher(&self) -> Result<&Launcher> {
        self.startup.launcher.as_ref().map_err(Clone::clone)
    }

    /// The global flags that are settings.
    pub fn flags(&self) -> Flags {
        Flags::new(|name| self.value(name))
    }

    pub fn settings(&self) -> Result<&Settings> {
        once(&self.settings, || Settings::load(&self.flags()))
    }

    pub fn project(&self) -> Result<&Project> {
        once(&self.project, || {
            let (settings, state) = (self.settings()?, self.state()?);
            let root = Project::find_root(self.paths("project").pop().as_deref())?;
            let fixtures = settings.project(&root).fixtures;
            let project = Project::open(Some(&root), state, &settings.secret_paths, &fixtures)?;
            project.protect(settings.net_options().authorities());
            Ok(project)
        })
    }

    /// Whether a program reads stdout: `--json`, `--jq` or `--template`.
    pub fn machine_output(&self) -> bool {
        !matches!(self.format, Format::Human)
    }

    /// Whether questions are allowed. There may still be no terminal to ask on.
    pub fn interactive(&self) -> bool {
        !self.has("no-input") && !self.machine_output()
    }

    /// The terminal, if there is one and questions are allowed.
    pub fn tty(&self) -> Option<Tty> {
        self.interactive().then(Tty::open).flatten()
    }

    /// Succeeds on a yes or with `--force`. This is never an approval.
    pub fn confirm(&self, question: &str) -> Result<()> {
        if self.has("force") {
            return Ok(());
        }
        let unasked = || Exit::Usage.error(format!("cannot ask: {question}"));
        let tty = self.tty().ok_or_else(|| unasked().hint("Add --force to go ahead."))?;
        match tty.ask(&format!("{question} [y/N]"), None)?.map(|a| a.to_lowercase()).as_deref() {
            Some("y" | "yes") => Ok(()),
            _ => Err(Exit::Failure.error("cancelled; nothing was changed")),
        }
    }

    /// Prints a command's result in the form that was asked for. Returns exit code 0.
    pub fn output(&self, value: &Value, human: impl Into<Text>) -> Result<u8> {
        match self.format {
            Format::Human => term::print(&human.into()),
            _ => self.emit(value)?,
        }
        Ok(0)
    }

    /// Prints one value, such as an event, for a program to read.
    pub fn emit(&self, value: &Value) -> Result<()> {
        let data = Data::new(value);
        match &self.format {
            Format::Human | Format::Json => data.write(Stream::Out),
            Format::Jq(filter) => data.print_parts(|value| filter.lines(value))?,
            Format::Template(template) => data.print_parts(|value| template.lines(value))?,
        }
        Ok(())
    }
}

fn once<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(made) => Ok(made),
        None => make().map(|made| cell.get_or_init(|| made)),
    }
}
