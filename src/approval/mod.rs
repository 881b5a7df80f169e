//! Turns a decision into a [`Permit`], asking a person where needed. Nothing else can make one.

pub mod grants;
pub mod pending;
mod prompt;

use std::time::Duration;

pub use prompt::Answer;

use crate::error::{Exit, Result};
use crate::policy::{Decision, Judge, Verdict};
use crate::term::{Card, Tty};

/// Who can answer a question, and what happens when nobody does.
pub struct Approver {
    /// `None` with no terminal, `--no-input` or machine output.
    pub tty: Option<Tty>,
    /// How long to wait for an answer. `None` waits for ever.
    pub patience: Option<Duration>,
    /// `--on-ask deny`: with no terminal, say no rather than leave the approval pending.
    pub denies_unattended: bool,
}

pub enum Outcome {
    Approved(Approved),
    Refused {
        by: &'static str,
        reason: String,
    },
    /// Nobody answered: neither approved nor denied.
    Pending(Card),
}

/// Proof that a person, or a mode or grant that a person chose, said yes.
pub struct Approved {
    decision: Decision,
    by: &'static str,
}

/// Proof that an approved action still stands, just before it runs. Acting consumes it.
pub struct Permit {
    decision: Decision,
}

impl Approver {
    /// `card` is called only if there is a question, and before it is put.
    pub fn settle(
        &self,
        decision: Decision,
        judge: &Judge,
        card: impl FnOnce(&Decision) -> Result<Card>,
    ) -> Result<Outcome> {
        let refused = |by, reason| Ok(Outcome::Refused { by, reason });
        let card = match decision.verdict {
            Verdict::Run => return Ok(Outcome::Approved(Approved { decision, by: "policy" })),
            Verdict::Refuse => return refused("policy", decision.reason),
            Verdict::Ask => card(&decision)?,
        };
        let answer = match &self.tty {
            Some(tty) => prompt::ask(tty, &card, decision.grant.is_some(), self.patience)?,
            None if self.denies_unattended => {
                let reason = format!("{}, and nobody is here to approve that", decision.reason);
                return refused("on-ask", reason);
            }
            None => Answer::Silence,
        };
        match (answer, &decision.grant) {
            (Answer::Silence, _) => return Ok(Outcome::Pending(card)),
            (Answer::No(reason), _) => return refused("person", reason),
            (Answer::Always, Some(grant)) => judge.grants()?.add(grant)?,
            (Answer::Always | Answer::Yes, _) => {}
        }
        Ok(Outcome::Approved(Approved { decision, by: "person" }))
    }

    /// Asks about something that is not a tool call, such as spending past a cap.
    pub fn ask(&self, card: &Card) -> Result<Answer> {
        let ask = |tty| prompt::ask(tty, card, false, self.patience);
        self.tty.as_ref().map_or(Ok(Answer::Silence), ask)
    }
}

impl Approved {
    /// For a command that the person typed, which needs no question. A refusal still stands.
    pub fn typed(decision: Decision) -> Result<Self> {
        match decision.verdict {
            Verdict::Refuse => Err(Exit::Denied.error(decision.reason)),
            Verdict::Run | Verdict::Ask => Ok(Self { decision, by: "person" }),
        }
    }

    pub fn decision(&self) -> &Decision {
        &self.decision
    }

    pub fn by(&self) -> &'static str {
        self.by
    }

    /// Takes the same decision, made again. A grant may have been removed meanwhile.
    pub fn confirm(self, again: Decision) -> Result<Permit> {
        if again.verdict > self.decision.verdict {
            return Err(Exit::Denied.error(format!("no longer allowed: {}", again.reason)));
        }
        Ok(Permit { decision: self.decision })
    }
}

impl Permit {
    pub fn into_decision(self) -> Decision {
        self.decision
    }
}
