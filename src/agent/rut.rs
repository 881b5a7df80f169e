//! Notices a model that keeps failing, or goes round in circles.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::provider::ToolCall;
use crate::tools::Outcome;

const MOST_FAILURES: usize = 10;
const MOST_ROUNDS: usize = 5;
const LONGEST_CYCLE: usize = 3;

#[derive(Default)]
pub(super) struct Rut {
    /// Replies in a row in which every call failed.
    failures: usize,
    /// Whether every call of this step has failed. `None` before its first.
    all_failed: Option<bool>,
    /// Fingerprints of the latest calls with their results, newest first.
    recent: VecDeque<u64>,
}

impl Rut {
    pub fn observe(&mut self, call: &ToolCall, outcome: &Outcome) {
        *self.all_failed.get_or_insert(true) &= outcome.failed;
        // Waiting for a job is meant to repeat.
        if call.name != "job" {
            let mut hasher = DefaultHasher::new();
            (&call.name, &call.arguments, &outcome.output).hash(&mut hasher);
            self.recent.push_front(hasher.finish());
            self.recent.truncate(MOST_ROUNDS * LONGEST_CYCLE);
        }
    }

    /// Ends a step, and says why the turn should stop. Counting then starts afresh, in case a
    /// person lets it go on.
    pub fn take_finding(&mut self) -> Option<String> {
        self.failures = if self.all_failed.take() == Some(true) { self.failures + 1 } else { 0 };
        let repeats = |cycle| {
            let span = cycle * MOST_ROUNDS;
            self.recent.len() >= span
                && (cycle..span).all(|at| self.recent[at] == self.recent[at - cycle])
        };
        let finding = if (1..=LONGEST_CYCLE).any(repeats) {
            format!("the model made the same calls {MOST_ROUNDS} times, with the same results")
        } else if self.failures >= MOST_FAILURES {
            format!("the calls of {} steps in a row failed", self.failures)
        } else {
            return None;
        };
        *self = Self::default();
        Some(finding)
    }
}
