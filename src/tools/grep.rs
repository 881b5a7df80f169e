//! `grep`: the lines that match a pattern.

use super::list_dir::{Place, outcome};
use super::{Arguments, Kind, Parameter, Proposal, Tool, Workbench, reading};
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

fn propose(arguments: &Arguments, bench: &Workbench) -> Proposal {
    let (place, pattern) = (Place::named(arguments, bench)?, arguments.text("pattern").to_owned());
    reading(move |bench| {
        let found = search::grep(&place.scope(bench), &pattern, bench.output_limit)?;
        Ok(outcome(found, "matching line"))
    })
}
