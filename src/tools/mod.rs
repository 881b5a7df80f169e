//! The model's tools, one to a file. A tool first turns arguments into a [`Call`], changing
//! nothing; the call acts only when it is given a [`Permit`].

mod arguments;
mod change;
mod edit_file;
mod fetch;
mod grep;
mod job;
mod list_dir;
pub mod mcp;
pub mod output;
mod read_file;
mod run_command;
mod workbench;
mod write_file;

pub use arguments::{Arguments, Kind, Parameter};
pub use workbench::Workbench;

use crate::approval::Permit;
use crate::error::Result;
use crate::format::json::Value;
use crate::policy::{Action, Decision};
use crate::provider::ToolSpec;
use crate::term::Card;

pub type Proposal = Result<Box<dyn Call>>;
type Propose = dyn Fn(&Value, &Workbench) -> Proposal;

pub struct Tool {
    pub spec: ToolSpec,
    pub propose: Box<Propose>,
}

pub trait Call {
    /// What the policy decides on.
    fn action(&self) -> Action<'_> {
        Action::Read
    }

    /// All that a person needs in order to answer. Called only if the decision is to ask.
    fn card(&mut self, _: &Decision, _: &Workbench) -> Result<Card> {
        Ok(Card::default())
    }

    /// What an approval depends on besides the arguments and the card.
    fn state(&self) -> &str {
        ""
    }

    /// `live` is shown the latest lines of a long action. An error is the model's to read.
    fn perform(
        self: Box<Self>,
        permit: Permit,
        bench: &mut Workbench,
        live: &mut dyn FnMut(String),
    ) -> Result<Outcome>;
}

#[derive(Default)]
pub struct Outcome {
    /// For the model, in about [`Workbench::output_limit`] bytes at most.
    pub output: String,
    pub failed: bool,
    /// A few words for the person, such as `42 lines` or `exit 1`.
    pub brief: String,
    pub diff: String,
    /// What the person must see too, such as how to allow what the sandbox denied.
    pub notices: Vec<String>,
}

impl From<String> for Outcome {
    fn from(output: String) -> Self {
        Self { brief: output::count(output.lines().count(), "line"), output, ..Self::default() }
    }
}

impl Tool {
    /// The schema and the check of the arguments both come from `parameters`.
    fn built_in(
        name: &str,
        description: &str,
        parameters: &'static [Parameter],
        propose: fn(&Arguments, &Workbench) -> Proposal,
    ) -> Self {
        Self {
            spec: ToolSpec {
                name: name.into(),
                description: description.into(),
                parameters: arguments::schema(parameters),
            },
            propose: Box::new(move |given, bench| {
                propose(&Arguments::check(given, parameters)?, bench)
            }),
        }
    }
}

/// The order is fixed, so that providers can cache the prompt.
pub fn offered(bench: &Workbench) -> Result<Vec<Tool>> {
    let mut tools = vec![read_file::tool(), list_dir::tool(), grep::tool()];
    if !bench.judge.read_only {
        tools.extend([write_file::tool(), edit_file::tool()]);
    }
    tools.extend([run_command::tool(), job::tool(), fetch::tool()]);
    if !bench.judge.read_only {
        tools.extend(mcp::tools(bench));
    }
    Ok(tools)
}

/// What a call is about, for its one line on the screen.
pub fn subject(arguments: &Value) -> String {
    let named = ["command", "pattern", "url", "path", "action"].map(|name| &arguments[name]);
    named.into_iter().find_map(Value::as_str).unwrap_or_default().into()
}
