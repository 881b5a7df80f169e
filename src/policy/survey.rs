//! Walks a script, and every script and command inside it, to find its worst part.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::call::{Call, among};
use super::inner::{self, Inner};
use super::place::{self, Places};
use super::risk::{self, Finding, Risk};
use super::{Context, Location, git, read_only};
use crate::format::shell::{self, Command, Pipeline, Redirect, Word};

/// How many bytes of words may be judged, counting those that wrappers and variables repeat.
const MAX_WORK: usize = 8 * shell::MAX_BYTES;

pub struct Survey<'a> {
    pub worst: Finding,
    /// Paths that run later, and that the command says it will change.
    pub unlocks: Vec<PathBuf>,
    /// Whether some program is handed shell code.
    pub has_inner_script: bool,
    /// Whether git is asked to rebase, or to do the like.
    pub rebases: bool,
    /// Whether nothing but the system's git can write, and git is told to run nothing.
    pub only_git_writes: bool,
    steers_rebase: bool,
    places: Places<'a>,
    /// Every value that the script gives each variable.
    variables: HashMap<String, Vec<Word>>,
    downloads: usize,
    depth: usize,
    work: usize,
}

#[derive(Clone, Copy)]
struct Feed<'a> {
    input: Input<'a>,
    /// Whether a substitution in this command downloads.
    downloaded: bool,
}

#[derive(Clone, Copy)]
enum Input<'a> {
    NothingOrFile,
    Pipe,
    Text(&'a Word),
}

impl<'a> Survey<'a> {
    pub fn of(text: &str, cwd: &Path, context: &'a Context) -> Self {
        let mut survey = Self {
            worst: Risk::ReadOnly.because("it only reads, and gets no write access"),
            unlocks: Vec::new(),
            has_inner_script: false,
            rebases: false,
            only_git_writes: true,
            steers_rebase: false,
            places: Places { context, cwd: Some(context.root.join(cwd)) },
            variables: HashMap::new(),
            downloads: 0,
            depth: 0,
            work: 0,
        };
        survey.script(text, Input::NothingOrFile);
        if survey.steers_rebase && !survey.only_git_writes {
            survey.note(
                Risk::High.because("it can leave commands in a rebase, for your own git to run"),
            );
        }
        survey.unlocks.sort();
        survey.unlocks.dedup();
        survey
    }

    fn note(&mut self, finding: impl Into<Option<Finding>>) {
        if let Some(finding) = finding.into().filter(|it| it.risk > self.worst.risk) {
            self.worst = finding;
        }
    }

    fn may_write(&mut self) {
        self.only_git_writes = false;
        self.note(Risk::Ordinary.because("it is not known to be read-only"));
    }

    /// Does `step`, unless the limits on depth and work are reached or the answer is already no.
    fn bounded(&mut self, cost: usize, step: impl FnOnce(&mut Self)) {
        self.work += cost;
        if self.depth == shell::MAX_DEPTH || self.work > MAX_WORK {
            self.note(
                Risk::Refused
                    .because("it is too involved to check. Split it into simpler commands."),
            );
        }
        if self.worst.risk < Risk::Refused {
            self.depth += 1;
            step(self);
            self.depth -= 1;
        }
    }

    fn script(&mut self, text: &str, input: Input) {
        match shell::parse(text) {
            Ok(script) => {
                if script.subtle {
                    self.may_write();
                }
                self.bounded(text.len(), |it| it.pipelines(&script.pipelines, &script.documents, input));
            }
            Err(error) => self.note(Risk::Refused.because(format!(
                "the script cannot be checked: it has {error}. Correct it, or write it to a file and run that."
            ))),
        }
    }

    fn pipelines(&mut self, pipelines: &[Pipeline], documents: &[Word], input: Input) {
        for Pipeline { commands, .. } in pipelines {
            for (position, command) in commands.iter().enumerate() {
                let outer_cwd =
                    (command.subshell || commands.len() > 1).then(|| self.places.cwd.clone());
                let input = if position == 0 { input } else { Input::Pipe };
                self.bounded(1, |it| it.command(command, documents, input));
                if let Some(cwd) = outer_cwd {
                    self.places.cwd = cwd;
                }
            }
        }
    }

    fn command<'w>(&mut self, command: &'w Command, documents: &'w [Word], mut input: Input<'w>) {
        let inherited = input;
        let mut expanded: Vec<&Word> = command.words.iter().chain(&command.data).collect();
        for (name, value) in &command.assignments {
            if !read_only::is_harmless_variable(name, value) {
                self.may_write();
            }
            self.variables.entry(name.clone()).or_default().push(value.clone());
            expanded.push(value);
        }
        for redirect in &command.redirects {
            let word = match redirect {
                Redirect::Duplicate => continue,
                Redirect::Document(index) => &documents[*index],
                Redirect::Read(word) | Redirect::Write(word) | Redirect::Text(word) => word,
            };
            expanded.push(word);
            match redirect {
                Redirect::Write(_) => self.write(word, false),
                Redirect::Read(_) if !word.substitutions.is_empty() => input = Input::Pipe,
                Redirect::Read(_) => {
                    self.note(self.places.read(word));
                    input = Input::NothingOrFile;
                }
                _ => input = Input::Text(word),
            }
        }
        let downloads = self.downloads;
        for word in expanded.into_iter().filter(|word| !word.substitutions.is_empty()) {
            let cwd = self.places.cwd.clone();
            self.pipelines(&word.substitutions, documents, inherited);
            self.places.cwd = cwd;
        }
        self.run(&command.words, Feed { input, downloaded: self.downloads > downloads });
        self.pipelines(&command.body, documents, input);
    }

    fn write(&mut self, word: &Word, whole: bool) {
        let (finding, unlock) = self.places.write(word, whole);
        self.only_git_writes &= finding.risk == Risk::ReadOnly;
        self.note(finding);
        self.unlocks.extend(unlock);
    }

    fn run(&mut self, words: &[Word], feed: Feed) {
        let Some((program, arguments)) = words.split_first() else { return };
        let name = program.text.rsplit('/').next().unwrap_or_default();
        let unknown = program.dynamic && name.contains("${")
            || program.pattern && name.contains(['*', '?', ']', '}']);
        self.bounded(words.iter().map(|word| word.text.len() + 1).sum(), |it| match unknown {
            true => it.unknown_program(program, arguments, feed),
            false => it.call(program, Call { name, arguments }, feed),
        });
    }

    /// Judges each program that the script shows the word could name.
    fn unknown_program(&mut self, program: &Word, arguments: &[Word], feed: Feed) {
        self.may_write();
        let variable = program.text.strip_prefix("${").and_then(|it| it.strip_suffix('}'));
        let mut values =
            variable.and_then(|name| self.variables.get(name)).cloned().unwrap_or_default();
        if values.is_empty() {
            self.note(match feed.downloaded && program.dynamic {
                true => runs_a_stream(),
                false => Risk::High.because("what it runs is not known until it runs"),
            });
            // `$(which sudo)` and `$(echo sudo)`
            let words = program.substitutions.first().and_then(|it| it.commands.first());
            if let Some([first, .., last]) = words.map(|command| &command.words[..])
                && among("which command echo printf", &first.text)
            {
                values.push(last.clone());
            }
        }
        for value in values {
            let split = value
                .text
                .split_whitespace()
                .map(|text| Word { text: text.into(), ..value.clone() });
            self.bounded(value.text.len() + 1, |it| {
                it.run(&split.chain(arguments.iter().cloned()).collect::<Vec<_>>(), feed);
            });
        }
    }

    fn call(&mut self, program: &Word, call: Call, feed: Feed) {
        let context = self.places.context;
        if context.refused_programs.iter().any(|name| name == call.name || name == call.family()) {
            let reason = format!("this machine's policy refuses `{}`. Do without it.", call.name);
            self.note(Risk::Refused.because(reason));
        }
        self.note(risk::of(call, &self.places));
        let (reads, writes) = place::files(call);
        reads.iter().for_each(|word| self.note(self.places.read(word)));
        for (position, word) in writes.iter().enumerate() {
            let is_moved = call.is("mv") && position + 1 < writes.len();
            self.write(word, call.is("rm") || is_moved);
        }
        if call.is("git") {
            self.rebases |= git::rebases(call);
            self.steers_rebase |= git::steers_rebase(call);
        }
        if self.only_git_writes && !only_reads(program, call, context) {
            self.may_write();
            self.only_git_writes = program.text == "git"
                && git::runs_nothing(call)
                && (context.locate)("git") == Location::System;
        }
        self.downloads += usize::from(call.is("curl wget"));
        if call.is("cd pushd popd") {
            self.places.enter(call.leading_options("").1.first());
        }
        for inner in inner::of(call) {
            self.inner(inner, call.name, feed);
        }
    }

    fn inner(&mut self, inner: Inner, program: &str, feed: Feed) {
        match (inner, feed.input) {
            (Inner::Command(words), _) => self.run(&words, feed),
            (Inner::Script(code), input) => self.inner_script(&code, input, feed),
            (Inner::ScriptOnInput, Input::Text(code)) => {
                self.inner_script(code, Input::NothingOrFile, feed)
            }
            (Inner::File(file), _) if file.text.starts_with("/dev/fd/") => {
                self.note(runs_a_stream())
            }
            (Inner::ScriptOnInput | Inner::CodeOnInput, Input::Pipe) => self.note(runs_a_stream()),
            (Inner::Code, _) | (Inner::CodeOnInput, Input::Text(_)) => {
                self.note(Risk::Refused.because(format!(
                    "inline code for `{program}` is never allowed. Write the code to a file, and run that file."
                )));
            }
            (Inner::File(_), _) | (_, Input::NothingOrFile) => {}
        }
    }

    fn inner_script(&mut self, code: &Word, input: Input, feed: Feed) {
        self.has_inner_script = true;
        if feed.downloaded && code.dynamic {
            self.note(runs_a_stream());
        }
        let cwd = self.places.cwd.clone();
        self.script(&code.text, input);
        self.places.cwd = cwd;
    }
}

fn only_reads(program: &Word, call: Call, context: &Context) -> bool {
    let asks_version = read_only::asks_version(call);
    if !(asks_version || read_only::knows(call)) || !program.is_literal() {
        return false;
    }
    match program.text.strip_suffix(call.name) {
        Some("") => match (context.locate)(call.name) {
            Location::System => true,
            // The version of a virtualenv's Python is not that of the system's.
            Location::Shadowed => !asks_version,
            Location::Project => false,
        },
        Some("/bin/" | "/usr/bin/") => !Path::new(&program.text).starts_with(context.root),
        _ => false,
    }
}

fn runs_a_stream() -> Finding {
    Risk::Refused.because(
        "running a download or a pipe as code is never allowed. Save it to a file, read it, and run that file.",
    )
}
