//! The replacement of one file's content, which `write_file` and `edit_file` both come to.

use std::io::Read;

use super::{Call, Live, Outcome, Proposal, Seen, Workbench, refuse_mask};
use crate::approval::Permit;
use crate::digest::sha256_hex;
use crate::error::{Context, Exit, Result};
use crate::format::diff;
use crate::policy::{Action, Decision};
use crate::term::Card;
use crate::workspace::ProjectPath;

pub(super) const LARGEST_FILE: u64 = 16 << 20;
pub(super) const BOM: &[u8] = "\u{feff}".as_bytes();

/// A file that is missing, or is exactly as the model last saw it.
pub(super) struct Original {
    pub path: ProjectPath,
    pub content: Option<Vec<u8>>,
    /// Empty for a missing file.
    hash: String,
    /// As in [`Seen`].
    pub unread_from: Option<usize>,
}

struct Change {
    original: Original,
    content: Vec<u8>,
    is_irreplaceable: bool,
}

impl Original {
    pub fn load(written: &str, bench: &Workbench) -> Result<Self> {
        let path = bench.project.resolve(written)?;
        let content = read(&path)?;
        let hash = content.as_ref().map(sha256_hex).unwrap_or_default();
        let problem = match bench.known_files.get(&path.to_string()) {
            _ if content.is_none() => return Ok(Self { path, content, hash, unread_from: None }),
            Some(Seen { sha256, unread_from, .. }) if *sha256 == hash => {
                return Ok(Self { path, content, hash, unread_from: *unread_from });
            }
            Some(_) => "something has changed",
            None => "you have not read",
        };
        let error = Exit::Failure.error(format!("not written: {problem} {path}"));
        Err(error.hint("Read it with read_file, then try again."))
    }

    /// `added` is the text that the model wrote, and `content` the whole file with it.
    pub fn change(self, added: &str, content: Vec<u8>, bench: &Workbench) -> Proposal {
        let (path, old) = (&self.path, self.content.as_deref().unwrap_or_default());
        let refuse = |problem: &str, hint: &str| {
            Err(Exit::Failure.error(format!("not written: {path} {problem}")).hint(hint))
        };
        if content.len() as u64 > LARGEST_FILE {
            return refuse("would be larger than 16 MiB", "Make it with a command.");
        }
        if !added.is_ascii() && str::from_utf8(old).is_err() {
            let hint = "Write only ASCII here, or convert the file with iconv first.";
            return refuse("is not UTF-8, so this text would damage it", hint);
        }
        refuse_mask(added)?;
        let absolute = bench.project.root().join(path.relative());
        let protected = bench.tree.protected()?;
        let is_irreplaceable = protected.needs_approval.iter().any(|it| absolute.starts_with(it));
        Ok(Box::new(Change { original: self, content, is_irreplaceable }))
    }
}

impl Change {
    fn diff(&self) -> String {
        let old = self.original.content.as_deref().unwrap_or_default();
        diff::unified(&self.original.path.to_string(), old, &self.content)
    }
}

impl Call for Change {
    fn action(&self) -> Action<'_> {
        Action::Write { path: self.original.path.relative(), irreplaceable: self.is_irreplaceable }
    }

    fn card(&mut self, _: &Decision, _: &Workbench) -> Result<Card> {
        let verb = if self.original.content.is_some() { "Change" } else { "Create" };
        let title = format!("{verb} {}", self.original.path);
        Ok(Card { title, fields: Vec::new(), body: self.diff(), is_diff: true })
    }

    fn state(&self) -> &str {
        &self.original.hash
    }

    fn perform(self: Box<Self>, _: Permit, _: &mut Workbench, _: Live) -> Result<Outcome> {
        let path = &self.original.path;
        // The person may have edited it while the card was up.
        if read(path)? != self.original.content {
            let error = Exit::Failure.error(format!("not written: {path} has just changed"));
            return Err(error.hint("Read it again."));
        }
        path.replace(&self.content)?;
        // An edit moves lines, so a file that was read in part has to be read from its start.
        let (sha256, unread_from) =
            (sha256_hex(&self.content), self.original.unread_from.map(|_| 1));
        let seen = Some(Seen { path: path.to_string(), sha256, unread_from });
        let diff = self.diff();
        let lines = |sign| diff.lines().skip(2).filter(|line| line.starts_with(sign)).count();
        let brief = format!("+{} -{}", lines('+'), lines('-'));
        let output = format!("Wrote {path} ({brief} lines).");
        Ok(Outcome { output, brief, diff, seen, ..Outcome::default() })
    }
}

fn read(path: &ProjectPath) -> Result<Option<Vec<u8>>> {
    let Some(file) = path.open_file()? else { return Ok(None) };
    let mut content = Vec::new();
    file.take(LARGEST_FILE + 1).read_to_end(&mut content).cannot(format_args!("read {path}"))?;
    if content.len() as u64 > LARGEST_FILE {
        let error = Exit::Failure.error(format!("{path} is larger than 16 MiB"));
        return Err(error.hint("Change it with a command."));
    }
    require_text(path, &content)?;
    Ok(Some(content))
}

/// Like git, calls a file binary if it has a NUL near its start.
pub(super) fn require_text(path: &ProjectPath, content: &[u8]) -> Result<()> {
    if content.iter().take(8000).any(|&byte| byte == 0) {
        let error = Exit::Failure.error(format!("{path} is binary or UTF-16, not UTF-8 text"));
        return Err(error.hint("Use a command such as file, od or iconv."));
    }
    Ok(())
}

/// `text` with every line ending in CRLF.
pub(super) fn with_crlf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\n', "\r\n")
}
