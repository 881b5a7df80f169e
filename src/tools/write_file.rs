//! `write_file`: a whole file. One that it replaces keeps its BOM and its kind of line end.

use super::change::{BOM, Original, with_crlf};
use super::{Arguments, Kind, Parameter, Proposal, Tool, Workbench};
use crate::error::Exit;

const PARAMETERS: &[Parameter] =
    &[Parameter::required("path", Kind::Text), Parameter::required("content", Kind::Text)];

pub(super) fn tool() -> Tool {
    let description = "Create a file, or replace one that you have read.";
    Tool::built_in("write_file", description, PARAMETERS, propose)
}

fn propose(arguments: &Arguments, bench: &Workbench) -> Proposal {
    let original = Original::load(arguments.text("path"), bench)?;
    if let Some(line) = original.unread_from {
        let problem = format!("not written: you have not read all of {}", original.path);
        let hint = format!("Use edit_file, or first read the rest, from offset {line}.");
        return Err(Exit::Failure.error(problem).hint(hint));
    }
    let (old, text) = (original.content.as_deref().unwrap_or_default(), arguments.text("content"));
    let mut content = Vec::new();
    if old.starts_with(BOM) && !text.as_bytes().starts_with(BOM) {
        content.extend(BOM);
    }
    let crlf_ends = old.windows(2).filter(|pair| pair == b"\r\n").count();
    let is_mostly_crlf = 2 * crlf_ends > old.iter().filter(|&&byte| byte == b'\n').count();
    content.extend(if is_mostly_crlf { with_crlf(text) } else { text.into() }.bytes());
    original.change(text, content, bench)
}
