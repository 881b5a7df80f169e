//! The table of commands. Parsing, help, completions and the man page all read it.

use super::Invocation;
use crate::error::Result;

pub struct Command {
    /// The words after `belay`, such as `chats show`.
    pub name: &'static str,
    /// The operands, as in `NAME [VALUE]`, `bash|zsh|fish` or `-- ARGV…`. Their number and any
    /// listed choices are checked before `run` is called.
    pub arguments: &'static str,
    /// One line with no full stop. Further lines appear only in the command's own help.
    pub summary: &'static str,
    pub flags: &'static [Flag],
    /// Returns the exit code.
    pub run: fn(&Invocation) -> Result<u8>,
}

pub struct Flag {
    pub(super) name: &'static str,
    pub(super) short: Option<char>,
    /// Empty for a switch.
    pub(super) value: &'static str,
    pub(super) help: &'static str,
}

impl Flag {
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self::value(name, "", help)
    }

    /// `value` is a placeholder such as `HOST`, or choices such as `stop|deny`, which are checked.
    /// `PATH`, `FILE` and `DIR` complete as paths, and need not be UTF-8.
    pub const fn value(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { name, short: None, value, help }
    }

    pub const fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    pub(super) fn takes_path(&self) -> bool {
        matches!(self.value, "PATH" | "FILE" | "DIR")
    }
}

impl Command {
    pub(super) fn headline(&self) -> &'static str {
        self.summary.lines().next().unwrap_or_default()
    }

    /// The placeholders of the operands, in order.
    pub(super) fn operands(&self) -> impl Iterator<Item = &'static str> {
        let words = self.arguments.split_whitespace().map(|word| word.trim_matches(['[', ']']));
        words.filter(|&word| word != "--")
    }
}

/// The values that a placeholder such as `stop|deny` allows. Empty if it allows any.
pub(super) fn choices(placeholder: &str) -> Vec<&str> {
    let is_list = placeholder.contains('|') && !placeholder.contains(char::is_uppercase);
    placeholder.split('|').filter(|_| is_list).collect()
}

pub(super) const SECTIONS: &[(&str, &[&[Command]])] = {
    use super::*;
    &[
        ("Chat", &[interactive::COMMANDS, chat::COMMANDS, chats::COMMANDS]),
        ("Review and undo", &[checkpoints::COMMANDS, approvals::COMMANDS]),
        ("Guards", &[trust::COMMANDS, policy::COMMANDS, sandbox::COMMANDS]),
        ("Other agents and tasks", &[run::COMMANDS, task::COMMANDS]),
        ("Set up", &[auth::COMMANDS, keys::COMMANDS, config::COMMANDS, mcp::COMMANDS]),
        ("belay itself", &[doctor::COMMANDS, update::COMMANDS, help::COMMANDS]),
    ]
};

pub fn commands() -> impl Iterator<Item = &'static Command> {
    SECTIONS.iter().flat_map(|(_, files)| files.iter().copied().flatten())
}

pub(super) fn find(name: &str) -> Option<&'static Command> {
    commands().find(|command| command.name == name)
}

/// The words that can follow `name`, each with the first command that it leads to.
pub(super) fn next_words(name: &str) -> Vec<(&'static str, &'static Command)> {
    let prefix = if name.is_empty() { String::new() } else { format!("{name} ") };
    let mut words: Vec<(&str, &Command)> = Vec::new();
    for command in commands() {
        let next =
            command.name.strip_prefix(&prefix).and_then(|rest| rest.split_whitespace().next());
        if let Some(word) = next.filter(|word| words.iter().all(|(known, _)| known != word)) {
            words.push((word, command));
        }
    }
    words
}

pub(super) const GLOBAL_FLAGS: &[Flag] = &[
    Flag::value("mode", "supervised|trusted|autonomous", "How much runs without asking"),
    Flag::switch("read-only", "Let the model read, and change nothing"),
    Flag::switch("no-tools", "Give the model no tools"),
    Flag::value("sandbox", "auto|namespaces|landlock|docker|ssh|none", "What confines commands"),
    Flag::value("profile", "NAME", "Use a profile from the configuration"),
    Flag::value("provider", "NAME", "Use this provider or preset"),
    Flag::value("model", "NAME", "Use this model"),
    Flag::value("project", "DIR", "Work here, rather than in the git top level"),
    Flag::switch("json", "Print JSON; a turn is one event per line"),
    Flag::value("jq", "FILTER", "Print parts of the JSON, as in '.[].id'"),
    Flag::value("template", "TEXT", "Print the JSON through a template, as in '{{.id}}'"),
    Flag::switch("no-input", "Never ask anything"),
    Flag::value("on-ask", "stop|deny", "Unattended: exit 4, or tell the model no and go on"),
    Flag::switch("force", "Skip a confirmation, but never an approval"),
    Flag::value("max-steps", "N", "Stop a turn after this many requests"),
    Flag::value("max-tokens", "N", "Stop a turn after this many tokens"),
    Flag::value("max-cost", "AMOUNT", "Stop a turn at this cost"),
    Flag::value("max-time", "DURATION", "Stop a turn after this long, as in 90s or 10m"),
    Flag::switch("verbose", "Say more on stderr"),
    Flag::switch("help", "Show help").short('h'),
    Flag::switch("version", "Show the version").short('V'),
];
