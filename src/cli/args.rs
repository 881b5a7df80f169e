//! Reads the command line against the table. Flags may come before or after the subcommand.

use std::ffi::{OsStr, OsString};

use lexopt::{Arg, Parser};

use super::table::{self, Command, Flag, GLOBAL_FLAGS};
use crate::error::{Error, Exit, Result};
use crate::term;

#[derive(Default)]
pub struct Arguments {
    /// The subcommand's words, or the first of them.
    pub name: String,
    pub operands: Vec<OsString>,
    flags: Vec<(&'static Flag, OsString)>,
}

impl Arguments {
    pub fn parse(words: impl IntoIterator<Item = OsString>) -> Result<Self> {
        let (mut parser, mut parsed) = (Parser::from_args(words), Self::default());
        let misuse = |error: lexopt::Error| Exit::Usage.error(error.to_string());
        while let Some(argument) = parser.next().map_err(misuse)? {
            let flag = match argument {
                Arg::Long(name) => parsed.find_flag(&format!("--{name}"), |f| f.name == name)?,
                Arg::Short(c) => parsed.find_flag(&format!("-{c}"), |f| f.short == Some(c))?,
                Arg::Value(word) => {
                    parsed.add_word(word)?;
                    if parsed.is_in_argv() {
                        parsed.operands.extend(parser.raw_args().map_err(misuse)?);
                    }
                    continue;
                }
            };
            let value = match flag.value {
                "" => OsString::new(),
                _ => flag_value(flag, parser.value().map_err(misuse)?)?,
            };
            parsed.flags.push((flag, value));
        }
        Ok(parsed)
    }

    /// The command to run, once its flags and operands are known to fit it.
    pub fn command(&self) -> Result<&'static Command> {
        let command = table::find(&self.name).ok_or_else(|| {
            let problem = format!("belay {} needs a subcommand", self.name);
            Exit::Usage
                .error(problem)
                .hint(format!("Choose from: {}.", self.next_words().join(", ")))
        })?;
        let usage = || format!("Usage: {}", super::help::usage(command));
        let is_known = |name| command.flags.iter().chain(GLOBAL_FLAGS).any(|f| f.name == name);
        if let Some((flag, _)) = self.flags.iter().find(|(flag, _)| !is_known(flag.name)) {
            return Err(self.unknown_flag(&format!("--{}", flag.name)));
        }
        let before_options = command.arguments.split('[').next().unwrap_or_default();
        let required = before_options.split_whitespace().filter(|&word| word != "--").count();
        let mut operands = self.operands.iter();
        for (at, placeholder) in command.operands().enumerate() {
            match operands.next() {
                Some(operand) => check_choice("the argument", placeholder, operand)?,
                None if at < required => {
                    return Err(Exit::Usage.error(format!("missing {placeholder}")).hint(usage()));
                }
                None => {}
            }
        }
        match operands.next().filter(|_| !command.arguments.contains('…')) {
            Some(extra) => {
                Err(Exit::Usage.error(format!("unexpected '{}'", extra.display())).hint(usage()))
            }
            None => Ok(command),
        }
    }

    /// Adds the global flags of `earlier`, which these override.
    pub(super) fn after_flags_of(mut self, earlier: &Self) -> Self {
        let is_global = |flag: &Flag| GLOBAL_FLAGS.iter().any(|global| global.name == flag.name);
        self.flags.splice(..0, earlier.flags.iter().filter(|(flag, _)| is_global(flag)).cloned());
        self
    }

    pub fn values(&self, name: &str) -> impl Iterator<Item = &OsStr> {
        self.flags.iter().filter(move |(flag, _)| flag.name == name).map(|(_, value)| &**value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.values(name).next().is_some()
    }

    fn next_words(&self) -> Vec<&'static str> {
        table::next_words(&self.name).into_iter().map(|(word, _)| word).collect()
    }

    fn add_word(&mut self, word: OsString) -> Result<()> {
        let next_words = if self.operands.is_empty() { self.next_words() } else { Vec::new() };
        if let Some(next) = next_words.iter().find(|&next| word == **next) {
            self.name = format!("{} {next}", self.name).trim_start().into();
            return Ok(());
        }
        let takes_operands = table::find(&self.name).is_some_and(|c| !c.arguments.is_empty());
        if !next_words.is_empty() && !takes_operands {
            return Err(self.unknown_command(&word.to_string_lossy()));
        }
        self.operands.push(word);
        Ok(())
    }

    /// Whether another program's arguments have begun. Its flags are not belay's, `--` or not.
    fn is_in_argv(&self) -> bool {
        table::find(&self.name).is_some_and(|command| {
            let takes_argv = command.arguments.contains("-- ") && command.arguments.contains('…');
            takes_argv && self.operands.len() >= command.operands().count()
        })
    }

    fn find_flag(&self, typed: &str, is_it: impl Fn(&Flag) -> bool) -> Result<&'static Flag> {
        // The subcommand may be still to come, so any command's flag will do for now.
        let possible = table::commands().filter(|command| command.name.starts_with(&self.name));
        let mut flags = self.known_flags().chain(possible.flat_map(|command| command.flags));
        flags.find(|flag| is_it(flag)).ok_or_else(|| self.unknown_flag(typed))
    }

    fn known_flags(&self) -> impl Iterator<Item = &'static Flag> {
        table::find(&self.name).into_iter().flat_map(|command| command.flags).chain(GLOBAL_FLAGS)
    }

    fn typed(&self, next: &str) -> String {
        ["belay", &self.name, next].join(" ").replace("  ", " ")
    }

    fn unknown_flag(&self, typed: &str) -> Error {
        let names = self.known_flags().map(|flag| flag.name);
        let hint = match term::suggest(typed.trim_start_matches('-'), names) {
            _ if typed == "--api-key" => {
                "Other users can see arguments. Run `belay auth login`, or set BELAY_API_KEY."
                    .into()
            }
            Some(name) => format!("Did you mean --{name}?"),
            None => {
                format!("See `{}`. Put -- before text that starts with -.", self.typed("--help"))
            }
        };
        Exit::Usage.error(format!("unknown flag {typed}")).hint(hint)
    }

    fn unknown_command(&self, word: &str) -> Error {
        let ends_so = |command: &&Command| command.name.ends_with(&format!(" {word}"));
        let hint = match (term::suggest(word, self.next_words()), table::commands().find(ends_so)) {
            (Some(next), _) => format!("Did you mean `{}`?", self.typed(next)),
            _ if !self.name.is_empty() => format!("Choose from: {}.", self.next_words().join(", ")),
            (_, Some(command)) => format!("Did you mean `belay {}`?", command.name),
            _ => "To ask the model, run `belay chat PROMPT`. `belay help` lists commands.".into(),
        };
        Exit::Usage.error(format!("unknown command '{word}'")).hint(hint)
    }
}

fn flag_value(flag: &Flag, value: OsString) -> Result<OsString> {
    if !flag.takes_path() && value.to_str().is_none() {
        return Err(Exit::Usage.error(format!("the value of --{} is not UTF-8", flag.name)));
    }
    check_choice(&format!("--{}", flag.name), flag.value, &value).map(|()| value)
}

fn check_choice(what: &str, placeholder: &str, value: &OsStr) -> Result<()> {
    let (choices, value) = (table::choices(placeholder), value.to_string_lossy());
    if choices.is_empty() || choices.contains(&&*value) {
        return Ok(());
    }
    let guess = term::suggest(&value, choices.clone()).map(|word| format!("Did you mean {word}? "));
    let hint = format!("{}Choose from: {}.", guess.unwrap_or_default(), choices.join(", "));
    Err(Exit::Usage.error(format!("{what} cannot be '{value}'")).hint(hint))
}
