//! A person's standing permission for one command, in one project.

use std::path::Path;

use super::call::among;
use super::risk::Risk;
use super::survey::Survey;
use super::{Context, Plan, plan};
use crate::error::{Exit, Result};
use crate::format::shell;
use crate::net::Host;

/// Whatever a stored grant says, [`super::decide`] lets it cover only what can be granted.
#[derive(Clone, Debug, PartialEq)]
pub struct Grant {
    pub argv: Vec<String>,
    /// Whether further arguments may follow.
    pub prefix: bool,
    /// The hosts that the command may reach.
    pub hosts: Vec<Host>,
}

/// Proof that a grant passed the floor, which the store demands.
#[derive(Clone, Debug, PartialEq)]
pub struct Grantable(pub(super) Grant);

impl Grantable {
    pub fn grant(&self) -> &Grant {
        &self.0
    }
}

impl Grant {
    pub fn check(self, context: &Context) -> Result<Grantable> {
        let text = shell::join(&self.argv);
        let refuse = |why: &str| Exit::Denied.error(format!("cannot grant `{text}`: {why}"));
        let survey = Survey::of(&text, Path::new(""), context);
        let reason = &survey.worst.reason;
        if let Some(refusal) = super::unpinned(&self.hosts, context) {
            return Err(refuse(&refusal));
        }
        match survey.worst.risk {
            Risk::Refused => Err(refuse(reason)),
            _ if survey.has_inner_script || self.looks_like_shell() || plan(&text) == Plan::Script => {
                Err(refuse("a grant names one program and its arguments, with no shell syntax")
                    .hint("Give each argument as its own word, or put the steps in a script and grant that."))
            }
            Risk::High | Risk::Destructive => Err(refuse(&format!("{reason}, so it always asks"))),
            Risk::Chore if self.prefix => {
                Err(refuse(reason).hint("Grant the exact command, without --prefix."))
            }
            Risk::Chore | Risk::Ordinary | Risk::ReadOnly => Ok(Grantable(self)),
        }
    }

    /// Such a grant would be stored, and then never match what was meant.
    fn looks_like_shell(&self) -> bool {
        let is_operator = |word: &String| among("| || && & > >> < 2>&1", word);
        self.argv.first().is_some_and(|program| program.contains(|c| " \t\n=;|&<>$`".contains(c)))
            || self.argv.iter().any(is_operator)
            || self.argv.iter().any(|it| it == ";") && !self.argv.iter().any(|it| it == "find")
    }

    pub(super) fn covers(&self, argv: &[String], risk: Risk) -> bool {
        match self.prefix {
            true => risk <= Risk::Ordinary && !self.argv.is_empty() && argv.starts_with(&self.argv),
            false => risk <= Risk::Chore && argv == self.argv,
        }
    }
}
