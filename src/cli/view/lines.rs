//! The lines for tool calls, notices and changed files.

use std::path::PathBuf;
use std::time::Duration;

use crate::term::{self, Style, Text};
use crate::tools::output::count;
use crate::workspace::{Summary, spell};

const DIFF_ROWS: usize = 40;
const LONGEST_SUBJECT: usize = 2000;
const NAMED_FILES: usize = 8;

#[derive(Default)]
pub(super) struct Call {
    pub tool: String,
    pub subject: String,
    /// Whether it is the person's own `!command`, whose output is shown whole.
    pub is_typed: bool,
    /// Why it ran, if nobody was asked.
    pub unasked: Option<String>,
    /// Whether a card has already shown it.
    pub was_shown: bool,
}

pub(super) struct Outcome<'a> {
    pub ok: bool,
    pub brief: &'a str,
    pub output: &'a str,
    pub diff: &'a str,
    pub took: Duration,
}

impl Call {
    pub fn label(&self) -> Text {
        let start = &self.subject[..self.subject.floor_char_boundary(LONGEST_SUBJECT)];
        let subject = Text::exact(Style::Plain, &start.trim().replace('\n', " ⏎ "));
        Text::styled(Style::Bold, self.verb()).plain(" ").then(&subject)
    }

    pub fn pending(&self, id: &str, columns: usize) -> Text {
        self.line(Text::styled(Style::Warning, "?"), &[format!("awaits approval {id}")], columns)
    }

    pub fn result(&self, outcome: &Outcome, columns: usize) -> Text {
        let &Outcome { ok, brief, took, .. } = outcome;
        let only_reads = matches!(self.verb(), "read" | "list" | "grep" | "job");
        let has_run = self.verb() == "run" && !brief.is_empty();
        let facts = [
            Some(brief.into()).filter(|_| !matches!(brief, "" | "exit 0")),
            (has_run || took.as_millis() >= 100).then(|| precise(took)),
            self.unasked.clone().filter(|_| !only_reads),
        ];
        let mark =
            if ok { Text::styled(Style::Good, "✓") } else { Text::styled(Style::Bad, "✗") };
        let line = self.line(mark, &facts.into_iter().flatten().collect::<Vec<_>>(), columns);
        let details = self.details(outcome, has_run, columns);
        details.iter().fold(line, |text, row| text.then(row).plain("\n"))
    }

    fn details(&self, outcome: &Outcome, has_run: bool, columns: usize) -> Vec<Text> {
        // The call's own line already says how a command ended.
        let ending = format!("[{}", outcome.brief);
        let is_note = |line: &str| has_run && (line.starts_with(&ending) || line == "[no output]");
        let output: String =
            outcome.output.split_inclusive('\n').filter(|it| !is_note(it)).collect();
        let output = output.trim_end();
        if output.is_empty() && outcome.diff.is_empty() {
            Vec::new()
        } else if self.is_typed {
            vec![Text::from(output)]
        } else if has_run {
            last_rows(output, if outcome.ok { 3 } else { 8 }, columns)
        } else if !outcome.ok {
            first_rows(&Text::styled(Style::Dim, output).wrap(room(columns)), 4, columns)
        } else if let Some(hunks) = outcome.diff.find("\n@@").filter(|_| !self.was_shown) {
            first_rows(&term::diff(&outcome.diff[hunks + 1..]).rows(usize::MAX), DIFF_ROWS, columns)
        } else {
            Vec::new()
        }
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
        let start = mark.plain(" ").then(&self.label());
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
    let named: Vec<_> = paths.iter().take(NAMED_FILES).map(spell).collect();
    match paths.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}

/// The last lines that are not blank, indented and dim.
pub(super) fn last_rows(text: &str, most: usize, columns: usize) -> Vec<Text> {
    let lines = text.rsplit(['\n', '\r']).filter(|line| !line.trim().is_empty()).take(most);
    let mut rows: Vec<_> =
        lines.map(|line| indent(&Text::styled(Style::Dim, line), columns)).collect();
    rows.reverse();
    rows
}

pub(super) fn latest_thoughts(reasoning: &str, columns: usize) -> Vec<Text> {
    let wrapped = Text::from(reasoning).hang(&Text::new(), room(columns));
    last_rows(&wrapped.render(false), 3, columns)
}

fn first_rows(rows: &[Text], most: usize, columns: usize) -> Vec<Text> {
    let left = rows.len().saturating_sub(most);
    let more =
        (left > 0).then(|| Text::styled(Style::Dim, format!("… {}", count(left, "more line"))));
    rows.iter().take(most).chain(&more).map(|row| indent(row, columns)).collect()
}

fn indent(row: &Text, columns: usize) -> Text {
    Text::from("  ").then(&row.fit(room(columns)))
}

fn room(columns: usize) -> usize {
    columns.saturating_sub(2)
}

pub(super) fn seconds(duration: Duration) -> String {
    match duration.as_secs() {
        seconds @ ..60 => format!("{seconds}s"),
        seconds => format!("{}m {:02}s", seconds / 60, seconds % 60),
    }
}

pub(super) fn precise(duration: Duration) -> String {
    match duration.as_millis() {
        millis @ ..1000 => format!("{millis}ms"),
        1000..60_000 => format!("{:.1}s", duration.as_secs_f64()),
        _ => seconds(duration),
    }
}
