//! The rules of .gitignore files, as gitignore(5) gives them. Pure: the caller reads the files.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::Arc;

use super::glob::Glob;

/// The rules of one file. Paths are relative to that file's folder, with no `.` or `..`.
#[derive(Clone, Debug, Default)]
pub struct Ignore {
    rules: Vec<Rule>,
    any_case: bool,
}

#[derive(Clone, Debug)]
struct Rule {
    glob: Glob,
    /// Lets most rules be passed over with one comparison.
    last_byte: Option<u8>,
    ignores: bool,
    folders_only: bool,
    /// Whether the glob is for the whole path, or only its last name.
    anchored: bool,
}

impl Ignore {
    pub fn parse(text: &[u8]) -> Self {
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let rules = text.split(|byte| *byte == b'\n').filter_map(Rule::parse).collect();
        Self { rules, any_case: false }
    }

    /// As [`Self::parse`], but ASCII letters match in either case.
    pub fn parse_any_case(text: &[u8]) -> Self {
        Self { any_case: true, ..Self::parse(&text.to_ascii_lowercase()) }
    }

    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    /// Whether the path, or any folder above it, is ignored.
    pub fn covers(&self, relative: &Path, is_dir: bool) -> bool {
        let path = self.spelling(relative.as_os_str().as_bytes());
        let mut slashes = (0..path.len()).filter(|at| path[*at] == b'/');
        slashes.any(|at| self.last_match(&path[..at], true) == Some(true))
            || self.last_match(&path, is_dir) == Some(true)
    }

    /// What the last rule that names this very path says: `Some(false)` for a `!` rule.
    /// It is for walks, which never enter an ignored folder.
    pub fn verdict(&self, relative: &Path, is_dir: bool) -> Option<bool> {
        self.last_match(&self.spelling(relative.as_os_str().as_bytes()), is_dir)
    }

    fn spelling<'a>(&self, path: &'a [u8]) -> Cow<'a, [u8]> {
        if self.any_case { path.to_ascii_lowercase().into() } else { path.into() }
    }

    fn last_match(&self, path: &[u8], is_dir: bool) -> Option<bool> {
        let name = path.rsplit(|byte| *byte == b'/').next()?;
        let last_byte = *name.last()?;
        let rule = self.rules.iter().rev().find(|rule| {
            rule.last_byte.is_none_or(|byte| byte == last_byte)
                && (is_dir || !rule.folders_only)
                && rule.glob.matches(if rule.anchored { path } else { name })
        });
        rule.map(|rule| rule.ignores)
    }
}

impl Rule {
    fn parse(line: &[u8]) -> Option<Self> {
        let line = without_trailing_spaces(line.strip_suffix(b"\r").unwrap_or(line));
        if line.is_empty() || line.starts_with(b"#") {
            return None;
        }
        let ignores = !line.starts_with(b"!");
        let line = line.strip_prefix(b"!").unwrap_or(line);
        let folders_only = line.ends_with(b"/");
        let line = line.strip_suffix(b"/").unwrap_or(line);
        let anchored = line.contains(&b'/');
        let glob = Glob::parse(line.strip_prefix(b"/").unwrap_or(line))?;
        Some(Self { last_byte: glob.last_byte(), glob, ignores, folders_only, anchored })
    }
}

/// A space after a backslash stays.
fn without_trailing_spaces(line: &[u8]) -> &[u8] {
    let end = line.iter().rposition(|byte| *byte != b' ').map_or(0, |last| last + 1);
    let backslashes = line[..end].iter().rev().take_while(|byte| **byte == b'\\').count();
    &line[..line.len().min(end + backslashes % 2)]
}

/// The ignore files in force in one folder of a walk. Cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct IgnoreChain(Option<Arc<Link>>);

#[derive(Debug)]
struct Link {
    /// How many bytes of a path name the file's folder, with the slash after it.
    prefix: usize,
    rules: Ignore,
    outer: IgnoreChain,
}

impl IgnoreChain {
    /// Adds the rules found in `folder` (empty for the root). They outrank those added before.
    #[must_use]
    pub fn with(&self, folder: &Path, rules: Ignore) -> Self {
        let length = folder.as_os_str().len();
        let prefix = if length == 0 { 0 } else { length + 1 };
        Self(Some(Arc::new(Link { prefix, rules, outer: self.clone() })))
    }

    /// Whether an entry of the folder is ignored. `relative` starts at the root of the walk.
    pub fn ignores(&self, relative: &Path, is_dir: bool) -> bool {
        let path = relative.as_os_str().as_bytes();
        let mut links = std::iter::successors(self.0.as_deref(), |link| link.outer.0.as_deref());
        let verdict = links.find_map(|Link { prefix, rules, .. }| {
            rules.verdict(OsStr::from_bytes(path.get(*prefix..)?).as_ref(), is_dir)
        });
        verdict == Some(true)
    }
}
