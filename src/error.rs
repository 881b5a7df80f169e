//! The one error type: what failed, what to do next, and the exit code that a script sees.

use std::fmt::{self, Display};

use crate::format::json::Value;
use crate::json;

pub type Result<T> = std::result::Result<T, Error>;

/// The discriminants are the process's exit codes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Failure = 1,
    Usage = 2,
    Auth = 3,
    ApprovalPending = 4,
    RateLimited = 5,
    Stopped = 6,
    Unavailable = 7,
    Denied = 8,
    Interrupted = 130,
}

impl Exit {
    pub fn error(self, message: impl Into<String>) -> Error {
        Error { exit: self, message: message.into(), hint: None, request_id: None }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Failure => "failure",
            Self::Usage => "usage",
            Self::Auth => "auth",
            Self::ApprovalPending => "approval_pending",
            Self::RateLimited => "rate_limited",
            Self::Stopped => "stopped",
            Self::Unavailable => "unavailable",
            Self::Denied => "denied",
            Self::Interrupted => "interrupted",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Error {
    pub exit: Exit,
    pub message: String,
    /// The next step, for whoever reads the message.
    pub hint: Option<String>,
    /// The provider's name for the request that failed.
    pub request_id: Option<String>,
}

impl Error {
    pub fn interrupted() -> Self {
        Exit::Interrupted.error("interrupted")
    }

    #[must_use]
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn to_json(&self) -> Value {
        let error = json! {
            "code": self.exit.code(),
            "exit": self.exit as u64,
            "message": &self.message,
            "hint": self.hint.as_ref(),
            "request_id": self.request_id.as_ref(),
        };
        json! { "error": error }
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)?;
        self.hint.iter().try_for_each(|hint| write!(out, "\n{hint}"))
    }
}

/// Names the step that failed, turning any other error into an [`Exit::Failure`].
pub trait Context<T> {
    /// `step` completes "cannot …", as in `format_args!("read {}", path.display())`.
    fn cannot(self, step: impl Display) -> Result<T>;
}

impl<T, E: std::error::Error> Context<T> for std::result::Result<T, E> {
    fn cannot(self, step: impl Display) -> Result<T> {
        self.map_err(|cause| Exit::Failure.error(format!("cannot {step}: {cause}")))
    }
}
