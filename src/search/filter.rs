//! The `glob` argument: git's wildcards, with `{a,b}` for choices and a leading `!` to exclude.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use super::glob::Glob;
use crate::error::{Exit, Result};

const MAX_BYTES: usize = 1024;
const MAX_CHOICES: usize = 64;

#[derive(Default)]
pub struct Filter {
    wanted: Vec<Glob>,
    unwanted: Vec<Glob>,
}

impl Filter {
    pub fn parse(text: &str) -> Result<Self> {
        let invalid = |problem| Exit::Usage.error(format!("invalid glob: {problem}"));
        let choices = (text.len() <= MAX_BYTES).then(|| expand(text)).flatten();
        let mut filter = Self::default();
        for choice in choices.ok_or_else(|| invalid("it is too long, or has an unclosed {"))? {
            let glob =
                |text: &str| Glob::parse(text.as_bytes()).ok_or(invalid("it has an unclosed ["));
            let name = choice.trim().trim_start_matches('!');
            let anywhere = if name.trim_end_matches('/').contains('/') { "" } else { "**/" };
            let whole = format!("{anywhere}{}", name.trim_start_matches("./").trim_matches('/'));
            if choice.trim().starts_with('!') {
                filter.unwanted.extend([glob(&whole)?, glob(&format!("{whole}/**"))?]);
            } else if name.ends_with('/') {
                filter.wanted.push(glob(&format!("{whole}/**"))?);
            } else if !name.is_empty() {
                filter.wanted.push(glob(&whole)?);
            }
        }
        Ok(filter)
    }

    /// A glob may start at the project's root or at the folder being searched.
    pub fn accepts(&self, path: &Path, start: &Path) -> bool {
        let any = |globs: &[Glob]| {
            globs.iter().any(|glob| {
                let matches = |path: &Path| glob.matches(path.as_os_str().as_bytes());
                matches(path) || start != "" && path.strip_prefix(start).is_ok_and(matches)
            })
        };
        (self.wanted.is_empty() || any(&self.wanted)) && !any(&self.unwanted)
    }
}

/// Writes out the choices, innermost braces first. Commas outside braces are choices too.
fn expand(text: &str) -> Option<Vec<String>> {
    let (mut pending, mut done) = (vec![format!("{{{text}}}")], Vec::new());
    while let Some(text) = pending.pop() {
        let Some((before, rest)) = text.rsplit_once('{') else {
            done.push(text);
            continue;
        };
        let (choices, after) = rest.split_once('}')?;
        pending.extend(choices.split(',').map(|choice| format!("{before}{choice}{after}")));
        // Nested braces give some choices more than once.
        if pending.len() + done.len() > MAX_CHOICES * MAX_CHOICES {
            return None;
        }
    }
    done.sort();
    done.dedup();
    (done.len() <= MAX_CHOICES).then_some(done)
}
