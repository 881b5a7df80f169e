//! Whether a command needs a shell.

use super::call::among;
use crate::format::shell::{self, Command, Pipeline, Word};

/// Only a shell has these, or has them for sure.
const BUILTINS: &str = ". : alias bg bind break builtin caller cd command compgen complete continue \
    declare dirs disown enable eval exec exit export fc fg getopts hash help history jobs kill let \
    local logout mapfile popd pushd read readarray readonly return set shift shopt source suspend \
    time times trap type typeset ulimit umask unalias unset wait";

#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    /// A program and its arguments, to execute directly. Never empty.
    Argv(Vec<String>),
    /// Give the whole text to a shell.
    Script,
}

pub fn plan(text: &str) -> Plan {
    match plain_words(text) {
        Some(words) => Plan::Argv(words.into_iter().map(|word| word.text).collect()),
        None => Plan::Script,
    }
}

pub(super) fn plain_words(text: &str) -> Option<Vec<Word>> {
    let script = shell::parse(text).ok().filter(|script| !script.subtle)?;
    let [Pipeline { commands, modified: false }] = &script.pipelines[..] else { return None };
    let [Command { assignments, words, redirects, .. }] = &commands[..] else { return None };
    let plain =
        assignments.is_empty() && redirects.is_empty() && words.iter().all(Word::is_literal);
    (plain && !among(BUILTINS, &words.first()?.text)).then(|| words.clone())
}
