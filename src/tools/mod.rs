//! The model's tools, one to a file. A tool first turns arguments into a [`Call`], changing
//! nothing; the call acts only when it is given a [`Permit`].

mod arguments;
mod change;
mod edit_file;
mod fetch;
mod grep;
mod job;
mod list_dir;
mod mcp;
pub mod output;
mod read_file;
mod run_command;
mod seen;
mod workbench;
mod write_file;

pub use seen::Seen;
pub use workbench::Workbench;

use crate::approval::Permit;
use crate::error::{Error, Exit, Result};
use crate::format::json::Value;
use crate::policy::{Action, Decision};
use crate::provider::ToolSpec;
use crate::redact::{self, MASK};
use crate::term::Card;
use arguments::{Arguments, Kind, Parameter};

pub type Proposal = Result<Box<dyn Call>>;
/// Is shown the latest lines of a long action.
type Live<'a> = &'a mut dyn FnMut(String);
type Propose = dyn Fn(&Value, &Workbench) -> Proposal;

pub struct Tool {
    pub spec: ToolSpec,
    pub propose: Box<Propose>,
}

pub trait Call {
    /// What the policy decides on.
    fn action(&self) -> Action<'_>;

    /// All that a person needs in order to answer. Called only if the decision is to ask.
    fn card(&mut self, _: &Decision, _: &Workbench) -> Result<Card>;

    /// What an approval depends on besides the arguments and the card.
    fn state(&self) -> &str {
        ""
    }

    /// An error is the model's to read.
    fn perform(self: Box<Self>, _: Permit, _: &mut Workbench, _: Live) -> Result<Outcome>;
}

/// A call that only reads is a closure.
struct Reading<F>(F);

fn reading(read: impl FnOnce(&mut Workbench) -> Result<Outcome> + 'static) -> Proposal {
    Ok(Box::new(Reading(read)))
}

impl<F: FnOnce(&mut Workbench) -> Result<Outcome>> Call for Reading<F> {
    fn action(&self) -> Action<'_> {
        Action::Read
    }

    fn card(&mut self, _: &Decision, _: &Workbench) -> Result<Card> {
        Ok(Card::default())
    }

    fn perform(self: Box<Self>, _: Permit, bench: &mut Workbench, _: Live) -> Result<Outcome> {
        self.0(bench)
    }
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
    /// The file that was read or written.
    pub seen: Option<Seen>,
}

impl Outcome {
    pub fn failure(error: &Error) -> Self {
        Self { output: error.to_string(), failed: true, ..Self::default() }
    }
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
pub fn offered(bench: &Workbench) -> Vec<Tool> {
    let mut tools = vec![read_file::tool(), list_dir::tool(), grep::tool()];
    if !bench.judge.read_only {
        tools.extend([write_file::tool(), edit_file::tool()]);
    }
    tools.extend([run_command::tool(), job::tool(), fetch::tool()]);
    if !bench.judge.read_only {
        tools.extend(mcp::tools(bench));
    }
    tools
}

/// A card without the fields that are empty.
fn card<const N: usize>(title: &str, fields: [(&str, String); N], body: String) -> Card {
    let fields = fields.into_iter().filter(|(_, value)| !value.is_empty());
    let fields = fields.map(|(name, value)| (name.into(), value)).collect();
    Card { title: title.into(), fields, body, is_diff: false }
}

/// The model copies what it was shown, into a file or into a command that writes one.
fn refuse_mask(text: &str) -> Result<()> {
    if redact::contains_mask(text) {
        let problem = format!("not done: that could put {MASK} in place of a real value");
        let hint = "It stands for a hidden value. Leave it out, and edit only the text around it.";
        return Err(Exit::Failure.error(problem).hint(hint));
    }
    Ok(())
}

/// What a call is about, for its one line on the screen.
pub fn subject(arguments: &Value) -> String {
    let named = ["command", "pattern", "url", "path", "action"].map(|name| &arguments[name]);
    named.into_iter().find_map(Value::as_str).unwrap_or_default().into()
}
