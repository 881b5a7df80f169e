//! The lines that match a pattern, in one file or under a folder.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::lines::{Matches, Searcher};
use super::walk::{Found, Item, Scope, Walk};
use super::{Results, fit};
use crate::error::{Context, Exit, Result};
use crate::format::regex::Regex;
use crate::sys::fs::Kind;
use crate::threads::lock;
use crate::workspace::spell;

const MAX_LINES: usize = 200;
const MAX_FILES: usize = 100;
const MAX_FAILURES: usize = 5;

#[derive(Default)]
struct Report {
    /// The first files with a match, by path.
    files: BTreeMap<PathBuf, Matches>,
    failures: BTreeMap<PathBuf, io::Error>,
    matching_lines: usize,
    matching_files: usize,
    searched: usize,
    failed: usize,
    binary: usize,
    ignored: usize,
    secret: usize,
    links: usize,
}

/// Lines of `path:number:text`, in about `budget` bytes at most.
pub fn grep(scope: &Scope, pattern: &str, budget: usize) -> Result<Results> {
    let (regex, start) = (Regex::new(pattern)?, scope.start);
    let (walk, report) = (Walk::new(scope, usize::MAX)?, Mutex::new(Report::default()));
    let stop = || walk.must_stop();
    let searcher = || Searcher::new(regex.matcher(&stop), &stop);
    if start.stat()?.is_some_and(|stat| stat.kind == Kind::Dir) {
        walk.run(|| {
            let (mut searcher, report) = (searcher(), &report);
            move |item| visit(item, &mut searcher, report)
        })?;
    } else {
        let missing = || Exit::Failure.error(format!("{start} does not exist"));
        let (file, step) = (start.open_file()?.ok_or_else(missing)?, format_args!("read {start}"));
        let size = file.metadata().cannot(step)?.len();
        let matches = searcher().search(file, size, MAX_LINES);
        walk.finished()?;
        lock(&report).add(start.relative(), matches);
    }
    let report = lock(&report);
    let text = match report.matching_lines {
        0 => report.render_nothing(pattern),
        lines => fit(lines.min(MAX_LINES), budget, |count| report.render(count)),
    };
    Ok(Results { text, total: report.matching_lines })
}

fn visit(Item { path, found, .. }: Item, searcher: &mut Searcher, report: &Mutex<Report>) {
    match found {
        Found::File(dir, name) => {
            let keep = if lock(report).has_room_for(path) { MAX_LINES } else { 0 };
            let opened = dir.open_file(name);
            let matches = opened.and_then(|(file, stat)| searcher.search(file, stat.size, keep));
            lock(report).add(path, matches);
        }
        Found::Unreadable(cause) => lock(report).add(path, Err(cause)),
        Found::Ignored(_) => lock(report).ignored += 1,
        Found::Secret(_) => lock(report).secret += 1,
        Found::Other(Kind::Symlink) => lock(report).links += 1,
        Found::Other(_) => {}
    }
}

impl Report {
    fn has_room_for(&self, path: &Path) -> bool {
        self.files.len() < MAX_FILES
            || self.files.keys().next_back().is_some_and(|last| path < last)
    }

    fn add(&mut self, path: &Path, matches: io::Result<Matches>) {
        match matches {
            Ok(Matches { is_binary: true, .. }) => self.binary += 1,
            Ok(Matches { count: 0, .. }) => self.searched += 1,
            Ok(matches) => {
                self.matching_lines += matches.count;
                self.matching_files += 1;
                insert_within(&mut self.files, MAX_FILES, path, matches);
            }
            Err(cause) => {
                self.failed += 1;
                insert_within(&mut self.failures, MAX_FAILURES, path, cause);
            }
        }
    }

    /// Shows `count` lines. Each file gets one before any gets a second, so none crowds out the rest.
    fn render(&self, count: usize) -> String {
        let turns = (0..MAX_LINES).flat_map(|turn| {
            let files = self.files.iter().enumerate();
            files
                .filter_map(move |(order, (path, file))| Some((order, file.lines.get(turn)?, path)))
        });
        let mut shown: Vec<_> = turns.take(count).collect();
        shown.sort();
        let mut lines: Vec<_> = shown
            .iter()
            .map(|(_, (number, text), path)| format!("{}:{number}:{text}", spell(path)))
            .collect();
        let Self { matching_lines, matching_files, .. } = self;
        if lines.len() < *matching_lines {
            lines.push(format!(
                "[{} of {matching_lines} matching lines in {matching_files} files. \
                 Narrow the pattern, path or glob.]",
                lines.len()
            ));
        }
        self.with_failures(lines)
    }

    fn render_nothing(&self, pattern: &str) -> String {
        let mut lines = vec![format!("No matches. Files searched: {}.", self.searched)];
        let skipped = [
            (self.binary, "binary"),
            (self.secret, "secret"),
            (self.links, "symlinks"),
            (self.ignored, "in .gitignore (give one as path to search it)"),
        ];
        let skipped = skipped.iter().filter(|(count, _)| *count > 0);
        let skipped: Vec<_> = skipped.map(|(count, why)| format!("{count} {why}")).collect();
        if !skipped.is_empty() {
            lines.push(format!("[Left out: {}]", skipped.join(", ")));
        }
        if pattern.contains(r"\|") {
            lines.push(r"[\| is the character itself. For alternatives, write a|b.]".into());
        }
        self.with_failures(lines)
    }

    fn with_failures(&self, mut lines: Vec<String>) -> String {
        let describe = |(path, cause)| format!("[cannot search {}: {cause}]", spell(path));
        lines.extend(self.failures.iter().map(describe));
        if self.failed > MAX_FAILURES {
            lines.push(format!("[cannot search {} more]", self.failed - MAX_FAILURES));
        }
        lines.join("\n")
    }
}

fn insert_within<T>(first: &mut BTreeMap<PathBuf, T>, limit: usize, path: &Path, value: T) {
    first.insert(path.into(), value);
    if first.len() > limit {
        first.pop_last();
    }
}
