//! `grep`: the lines that match a pattern.

use super::list_dir::Place;
use super::{Arguments, Call, Kind, Outcome, Parameter, Proposal, Tool, Workbench};
use crate::approval::Permit;
use crate::error::Result;
use crate::search;

const PARAMETERS: &[Parameter] = &[
    Parameter::required("pattern", Kind::Text),
    Parameter::optional("path", Kind::Text),
    Parameter::optional("glob", Kind::Text),
];

pub(super) fn tool() -> Tool {
    let description = "Find lines by regex (ripgrep syntax; (?i) ignores case). glob: *.{c,h}";
    Tool::built_in("grep", description, PARAMETERS, propose)
}

struct Grep {
    pattern: String,
    place: Place,
}

fn propose(arguments: &Arguments, bench: &Workbench) -> Proposal {
    let place = Place::named(arguments, bench)?;
    Ok(Box::new(Grep { pattern: arguments.text("pattern").into(), place }))
}

impl Call for Grep {
    fn perform(
        self: Box<Self>,
        _: Permit,
        bench: &mut Workbench,
        _: &mut dyn FnMut(String),
    ) -> Result<Outcome> {
        let found = search::grep(&self.place.scope(bench), &self.pattern, bench.output_limit)?;
        Ok(super::list_dir::outcome(found, "matching line"))
    }
}
