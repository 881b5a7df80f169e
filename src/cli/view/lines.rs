//! The lines for tool calls, notices and changed files.

use std::path::PathBuf;
use std::time::Duration;

use crate::term::{self, Style, Text};
use crate::workspace::{Summary, spell};

const DIFF_ROWS: usize = 40;
const NAMED_FILES: usize = 8;

#[derive(Default)]
pub(super) struct Call {
    pub tool: String,
    pub subject: String,
    /// Why it ran, if nobody was asked.
    pub unasked: Option<String>,
    /// Whether a card has already shown it.
    pub was_shown: bool,
}

impl Call {
    pub fn label(&self) -> String {
        format!("{} {}", self.verb(), self.subject)
    }

    pub fn pending(&self, id: &str, columns: usize) -> Text {
        self.line(Text::styled(Style::Warning, "?"), &[format!("awaits approval {id}")], columns)
    }

    pub fn result(&self, ok: bool, output: &str, diff: &str, took: Duration, columns: usize) -> Text {
        let is_read = matches!(self.verb(), "read" | "list" | "grep" | "fetch" | "job");
        let mut facts = Vec::new();
        if ok && is_read {
            facts.push(count(output.lines().count(), "line"));
        } else if !diff.is_empty() {
            let changed = diff.lines().skip_while(|line| !line.starts_with('@'));
            let marked = |mark| changed.clone().filter(|line| line.starts_with(mark)).count();
            facts.push(format!("+{} -{}", marked('+'), marked('-')));
        }
        facts.extend((took.as_millis() >= 100 || self.verb() == "run" && ok).then(|| precise(took)));
        facts.extend(self.unasked.clone().filter(|_| !is_read));
        let mark = if ok { Text::styled(Style::Good, "✓") } else { Text::styled(Style::Bad, "✗") };
        let details = match (ok, self.verb()) {
            (true, "run") => last_rows(output, 3, columns),
            (false, "run") if output.lines().count() > 2 => last_rows(output, 8, columns),
            (false, _) => first_rows(&Text::styled(Style::Dim, output.trim()).wrap(room(columns)), 4, columns),
            _ if diff.is_empty() || self.was_shown => Vec::new(),
            _ => first_rows(term::diff(diff).rows(usize::MAX).get(2..).unwrap_or(&[]), DIFF_ROWS, columns),
        };
        let line = self.line(mark, &facts, columns);
        details.iter().fold(line, |text, row| text.then(row).plain("\n"))
    }

    fn verb(&self) -> &str {
        match self.tool.as_str() {
            "read_file" => "read",
            "list_dir" => "list",
            "write_file" => "write",
            "edit_file" => "edit",
            "run_command" => "run",
            other => other,
        }
    }

    /// The subject gives way to the facts, but keeps at least half of the row.
    fn line(&self, mark: Text, facts: &[String], columns: usize) -> Text {
        let facts: String = facts.iter().flat_map(|fact| [" · ", fact]).collect();
        let room = columns.saturating_sub(term::width(&facts)).max(columns / 2);
        let subject = Text::from(self.subject.trim().replace('\n', " ⏎ "));
        let start = mark.plain(" ").with(Style::Bold, self.verb()).plain(" ").then(&subject);
        start.fit(room).with(Style::Dim, facts).fit(columns).plain("\n")
    }
}

pub(super) fn notice(notice: &str, columns: usize) -> Text {
    Text::styled(Style::Warning, notice).hang(&Text::styled(Style::Warning, "! "), columns)
}

pub(super) fn changes(summary: &Summary, undo: &str, columns: usize) -> Text {
    let mut text = Text::new();
    if !summary.files.is_empty() {
        let title = format!("Changed {}: ", count(summary.files.len(), "file"));
        let files = Text::styled(Style::Bold, title).plain(names(&summary.files)).plain("\n");
        text = files.with(Style::Dim, undo).hang(&Text::new(), columns);
    }
    for (paths, caution) in [
        (&summary.build_folders, "Changed, and not covered by rewind"),
        (&summary.ci_files, "CI files changed; read them before you push"),
        (&summary.new_repositories, "New git repositories, whose settings git will obey"),
    ] {
        if !paths.is_empty() {
            text = text.then(&notice(&format!("{caution}: {}", names(paths)), columns));
        }
    }
    text
}

fn names(paths: &[PathBuf]) -> String {
    let named: Vec<_> = paths.iter().take(NAMED_FILES).map(|path| spell(path)).collect();
    match paths.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}

/// The last lines that are not blank, indented and dim.
pub(super) fn last_rows(text: &str, most: usize, columns: usize) -> Vec<Text> {
    let lines = text.rsplit(['\n', '\r']).filter(|line| !line.trim().is_empty()).take(most);
    let mut rows: Vec<_> = lines.map(|line| indent(&Text::styled(Style::Dim, line), columns)).collect();
    rows.reverse();
    rows
}

fn first_rows(rows: &[Text], most: usize, columns: usize) -> Vec<Text> {
    let left = rows.len().saturating_sub(most);
    let more = (left > 0).then(|| Text::styled(Style::Dim, format!("… {}", count(left, "more line"))));
    rows.iter().take(most).chain(&more).map(|row| indent(row, columns)).collect()
}

fn indent(row: &Text, columns: usize) -> Text {
    Text::from("  ").then(&row.fit(room(columns)))
}

fn room(columns: usize) -> usize {
    columns.saturating_sub(2)
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub(super) fn seconds(duration: Duration) -> String {
    match duration.as_secs() {
        seconds @ ..60 => format!("{seconds}s"),
        seconds => format!("{}m {:02}s", seconds / 60, seconds % 60),
    }
}

fn precise(duration: Duration) -> String {
    match duration.as_millis() {
        millis @ ..1000 => format!("{millis}ms"),
        1000..60_000 => format!("{:.1}s", duration.as_secs_f64()),
        _ => seconds(duration),
    }
}
