//! `list_dir`: the names in a folder, or those under it that match a glob.

use super::output::count;
use super::{Arguments, Kind, Outcome, Parameter, Proposal, Tool, Workbench, reading};
use crate::error::Result;
use crate::search::{self, Results, Scope};
use crate::workspace::ProjectPath;

const PARAMETERS: &[Parameter] = &[
    Parameter::required("path", Kind::Text),
    Parameter::optional("depth", Kind::Count),
    Parameter::optional("glob", Kind::Text),
];

pub(super) fn tool() -> Tool {
    let description = "List a folder (depth 1), or find files under it by glob.";
    Tool::built_in("list_dir", description, PARAMETERS, propose)
}

fn propose(arguments: &Arguments, bench: &Workbench) -> Proposal {
    let place = Place::named(arguments, bench)?;
    let by_default = if place.glob.is_some() { usize::MAX } else { 1 };
    let depth = arguments.count("depth").filter(|depth| *depth > 0).unwrap_or(by_default);
    reading(move |bench| {
        Ok(outcome(search::list(&place.scope(bench), depth, bench.output_limit)?, "path"))
    })
}

/// The `path` and `glob` of a tool that walks.
pub(super) struct Place {
    start: ProjectPath,
    glob: Option<String>,
}

impl Place {
    pub fn named(arguments: &Arguments, bench: &Workbench) -> Result<Self> {
        let glob = Some(arguments.text("glob").into()).filter(|glob: &String| !glob.is_empty());
        Ok(Self { start: bench.project.resolve(arguments.text("path"))?, glob })
    }

    pub fn scope<'a>(&'a self, bench: &'a Workbench) -> Scope<'a> {
        Scope { project: &bench.project, start: &self.start, glob: self.glob.as_deref() }
    }
}

pub(super) fn outcome(Results { text, total }: Results, noun: &str) -> Outcome {
    Outcome { output: text, brief: count(total, noun), ..Outcome::default() }
}
