//! What a turn has spent, against its caps and the day's.

use std::time::{Duration, Instant};

use super::ledger::Ledger;
use crate::config::{Prices, Settings};
use crate::error::{Exit, Result};
use crate::format::json::Value;
use crate::provider::Usage;
use crate::state::State;

const DEFAULT_STEPS: u64 = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spent {
    /// Requests to the model.
    pub steps: u64,
    pub input: u64,
    pub output: u64,
    pub cache_read: u64,
    pub cache_write: u64,
    /// Of the requests whose cost is known.
    pub cost: f64,
    pub basis: Basis,
}

/// How a cost is known. A sum has the weakest basis of its parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    #[default]
    Reported,
    Estimated,
    Unknown,
}

impl Basis {
    pub fn name(self) -> &'static str {
        match self {
            Self::Reported => "reported",
            Self::Estimated => "estimated",
            Self::Unknown => "unknown",
        }
    }
}

impl Spent {
    fn of(usage: Usage, prices: &Prices) -> Self {
        let Usage { input, output, cache_read, cache_write, cost } = usage;
        let (cost, basis) = match (cost, prices.input, prices.output) {
            (Some(cost), ..) => (cost, Basis::Reported),
            (None, Some(per_input), Some(per_output)) => {
                let fresh = input.saturating_sub(cache_read) as f64 * per_input;
                let cached = cache_read as f64 * prices.cached_input.unwrap_or(per_input);
                ((fresh + cached + output as f64 * per_output) / 1e6, Basis::Estimated)
            }
            _ => (0.0, Basis::Unknown),
        };
        Self { steps: 0, input, output, cache_read, cache_write, cost, basis }
    }

    #[must_use]
    pub fn and(self, more: Self) -> Self {
        Self {
            steps: self.steps + more.steps,
            input: self.input + more.input,
            output: self.output + more.output,
            cache_read: self.cache_read + more.cache_read,
            cache_write: self.cache_write + more.cache_write,
            cost: self.cost + more.cost,
            basis: self.basis.max(more.basis),
        }
    }

    pub fn tokens(&self) -> u64 {
        self.input + self.output
    }

    pub fn known_cost(&self) -> Option<f64> {
        (self.basis != Basis::Unknown).then_some(self.cost)
    }

    pub fn to_json(&self) -> Value {
        let Self { input, output, cache_read, cache_write, .. } = *self;
        let usage = Usage { input, output, cache_read, cache_write, cost: self.known_cost() };
        usage.to_json().with("cost_basis", self.basis.name()).with("steps", self.steps)
    }
}

pub struct Budget {
    caps: Vec<Cap>,
    max_time: Option<Duration>,
    deadline: Option<Instant>,
    prices: Prices,
    spent: Spent,
    ledger: Ledger,
}

enum Measure {
    Steps,
    Tokens,
    Cost,
    DailyTokens,
    DailyCost,
}

struct Cap {
    measure: Measure,
    setting: &'static str,
    allowance: f64,
    /// What had been used when a person last let the turn go on.
    forgiven: f64,
}

impl Budget {
    pub fn start(settings: &Settings, state: &State) -> Result<Self> {
        let whole = |cap: Option<u64>| cap.map(|cap| cap as f64);
        let caps = [
            (Measure::Steps, "max_steps", whole(settings.max_steps.or(Some(DEFAULT_STEPS)))),
            (Measure::Tokens, "max_tokens", whole(settings.max_tokens)),
            (Measure::Cost, "max_cost", settings.max_cost),
            (Measure::DailyTokens, "daily_tokens", whole(settings.daily_tokens)),
            (Measure::DailyCost, "daily_cost", settings.daily_cost),
        ];
        let set = caps.into_iter().filter_map(|(measure, setting, allowance)| {
            Some(Cap { measure, setting, allowance: allowance?, forgiven: 0.0 })
        });
        Ok(Self {
            caps: set.collect(),
            max_time: settings.max_time,
            deadline: after(settings.max_time),
            prices: settings.prices.clone(),
            spent: Spent::default(),
            ledger: Ledger::open(state)?,
        })
    }

    pub fn spent(&self) -> Spent {
        self.spent
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn count_step(&mut self) {
        self.spent.steps += 1;
    }

    pub fn charge(&mut self, usage: Usage) -> Result<()> {
        let spent = Spent::of(usage, &self.prices);
        self.spent = self.spent.and(spent);
        self.ledger.add(spent.tokens(), spent.known_cost())
    }

    /// A cap on a cost that nobody knows would never be reached.
    pub fn require_known_cost(&self) -> Result<()> {
        let on_cost =
            self.caps.iter().find(|it| matches!(it.measure, Measure::Cost | Measure::DailyCost));
        let Some(cap) = on_cost.filter(|_| self.spent.basis == Basis::Unknown) else {
            return Ok(());
        };
        let message = format!("{} is set, but the server does not report costs", cap.setting);
        Err(Exit::Usage.error(message).hint("Set prices.input and prices.output, or cap tokens."))
    }

    pub fn overtime(&self) -> Option<String> {
        let limit =
            self.max_time.filter(|_| self.deadline.is_some_and(|at| Instant::now() >= at))?;
        Some(format!("the turn reached max_time ({limit:?})"))
    }

    /// The cap, if any, that forbids another request.
    pub fn overrun(&mut self) -> Result<Option<String>> {
        for cap @ Cap { setting, allowance, .. } in &self.caps {
            if let Some(used) = cap.reached(&self.spent, &mut self.ledger)? {
                let used = (used * 1e4).round() / 1e4;
                return Ok(Some(format!("{setting} is {allowance}, and {used} have been used")));
            }
        }
        Ok(self.overtime())
    }

    /// Allows as much again of whatever has run out.
    pub fn renew(&mut self) -> Result<()> {
        if self.overtime().is_some() {
            self.deadline = after(self.max_time);
        }
        for cap in &mut self.caps {
            cap.forgiven = cap.reached(&self.spent, &mut self.ledger)?.unwrap_or(cap.forgiven);
        }
        Ok(())
    }
}

impl Cap {
    /// How much has been used, if that is all that is allowed.
    fn reached(&self, spent: &Spent, ledger: &mut Ledger) -> Result<Option<f64>> {
        let used = match self.measure {
            Measure::Steps => spent.steps as f64,
            Measure::Tokens => spent.tokens() as f64,
            Measure::Cost => spent.cost,
            Measure::DailyTokens => ledger.today()?.tokens,
            Measure::DailyCost => ledger.today()?.cost,
        };
        Ok((used - self.forgiven >= self.allowance).then_some(used))
    }
}

fn after(limit: Option<Duration>) -> Option<Instant> {
    Instant::now().checked_add(limit?)
}
