//! How much a person lets the model do unasked.

use crate::error::{Exit, Result};

/// Ordered from strictest to loosest, so that a cap is `min`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    #[default]
    Supervised,
    Trusted,
    Autonomous,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Supervised, Self::Trusted, Self::Autonomous];

    pub fn parse(text: &str) -> Result<Self> {
        let named = |mode: &Self| mode.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            let error = Exit::Usage.error(format!("there is no mode {text:?}"));
            error.hint("Choose supervised, trusted or autonomous.")
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Supervised => "supervised",
            Self::Trusted => "trusted",
            Self::Autonomous => "autonomous",
        }
    }
}
