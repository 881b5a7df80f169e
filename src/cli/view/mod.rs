//! Draws a turn's events for a person. In a pipe, stdout gets the final reply and nothing else.

mod lines;

use std::time::Instant;

use crate::agent::Event;
use crate::term::{self, Activity, Liveness, Markdown, Sanitiser, Scene, Stream, Style, Text};
use lines::{Call, Outcome, last_rows, precise, seconds};

const SPINNER: [&str; 10] = ["⠋", "⠙", "⠹", "⠸", "⠼", "⠴", "⠦", "⠧", "⠇", "⠏"];
const TAIL_BYTES: usize = 4096;
const TAIL_ROWS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    /// `belay chat`.
    OneTurn,
    /// The interactive chat.
    Chat,
    /// The person's own `!command` in that chat.
    Command,
    /// A stored chat, all of which goes to stdout.
    Replay,
}

/// Dropping it finishes the display.
pub struct View(Activity<Turn>);

impl View {
    pub fn turn() -> Self {
        Self::new(Setting::OneTurn)
    }

    pub fn replay() -> Self {
        Self::new(Setting::Replay)
    }

    pub fn new(setting: Setting) -> Self {
        let turn = Turn {
            setting,
            finished: Text::new(),
            last: None,
            flow: None,
            sanitiser: Sanitiser::default(),
            markdown: Markdown::default(),
            unprinted: String::new(),
            tail: String::new(),
            call: Call::default(),
            doing: Some(("Starting".into(), Instant::now())),
        };
        let liveness = match setting {
            Setting::OneTurn => Liveness::Animated,
            Setting::Chat | Setting::Command => Liveness::Listening,
            Setting::Replay => Liveness::Still,
        };
        Self(Activity::start(turn, liveness))
    }

    pub fn show(&mut self, event: &Event) {
        self.0.update(|turn| turn.show(event));
        if matches!(event, Event::Asking | Event::Done { .. }) {
            self.0.flush();
        }
    }

    /// What the person said, in a replay.
    pub fn prompt(&mut self, prompt: &str) {
        let text = Text::styled(Style::Heading, "› ").with(Style::Bold, prompt.trim_end());
        self.0.update(|turn| turn.add(Block::Prompt, &text));
    }
}

impl Drop for View {
    fn drop(&mut self) {
        self.0.update(|turn| turn.end_stream(false));
    }
}

/// A blank line goes between blocks of different kinds.
#[derive(Clone, Copy, PartialEq)]
enum Block {
    Prompt,
    Reply,
    Tools,
    Card,
    Summary,
}

/// What the model is streaming.
#[derive(Clone, Copy, PartialEq)]
enum Flow {
    Reasoning,
    Reply,
}

struct Turn {
    setting: Setting,
    finished: Text,
    last: Option<Block>,
    flow: Option<Flow>,
    sanitiser: Sanitiser,
    markdown: Markdown,
    /// In a pipe, the reply is held until it is known to be final: a retry would void it.
    unprinted: String,
    /// The end of the reasoning, or of a running command's output.
    tail: String,
    call: Call,
    /// What the spinner says, and since when.
    doing: Option<(Text, Instant)>,
}

impl Scene for Turn {
    fn finished(&mut self) -> Text {
        std::mem::take(&mut self.finished)
    }

    fn rows(&mut self, columns: usize) -> Vec<Text> {
        let Some((doing, since)) = &self.doing else { return Vec::new() };
        let mut rows = self.markdown.preview(columns);
        if !rows.is_empty() && self.needs_gap(Block::Reply) {
            rows.insert(0, Text::new());
        }
        if !rows.is_empty() || self.needs_gap(Block::Tools) {
            rows.push(Text::new());
        }
        let elapsed = since.elapsed();
        let spinner = SPINNER[(elapsed.as_millis() / 80) as usize % SPINNER.len()];
        let key = if self.setting == Setting::OneTurn { "Ctrl-C" } else { "Esc" };
        let clock = Text::styled(Style::Dim, format!(" · {} · {key} stops", seconds(elapsed)));
        let label = doing.fit(columns.saturating_sub(2 + clock.width()));
        rows.push(Text::styled(Style::Heading, spinner).plain(" ").then(&label).then(&clock));
        rows.extend(match self.flow {
            Some(Flow::Reasoning) => lines::latest_thoughts(&self.tail, columns),
            _ => last_rows(&self.tail, TAIL_ROWS, columns),
        });
        rows
    }
}

impl Turn {
    fn show(&mut self, event: &Event) {
        if !matches!(event, Event::Token(_) | Event::Reasoning(_) | Event::Output(_)) {
            self.end_stream(matches!(event, Event::Final(_)));
        }
        match event {
            Event::Start { chat_id, .. } => term::verbose(format_args!("chat {chat_id}")),
            Event::Waiting => self.start("Waiting for the model"),
            Event::Status(status) => self.start(status),
            Event::Reasoning(chunk) => self.stream(Flow::Reasoning, chunk),
            Event::Token(chunk) => self.stream(Flow::Reply, chunk),
            Event::Output(lines) => self.tail.clone_from(lines),
            Event::Retry { wait, reason, .. } => {
                self.notice(&format!("{reason}; trying again in {}", precise(*wait)));
                self.start("Waiting to try again");
            }
            Event::Notice(text) => self.notice(text),
            Event::ToolCall { tool, subject, .. } => {
                let is_typed = self.setting == Setting::Command;
                self.call = Call {
                    tool: tool.clone(),
                    subject: subject.clone(),
                    is_typed,
                    ..Call::default()
                };
                self.start(self.call.label());
            }
            Event::Asking => {
                self.add(Block::Card, &Text::new());
                self.last = Some(Block::Tools);
                self.call.was_shown = true;
                self.doing = None;
            }
            Event::Decision { allowed, by, reason, .. } => {
                self.call.unasked = (*allowed && by == "policy").then(|| reason.clone());
                self.start(self.call.label());
            }
            Event::Approval { id, .. } => {
                self.add(Block::Tools, &self.call.pending(id, self.columns()));
            }
            Event::ToolResult { ok, brief, output, diff, took, .. } => {
                let outcome = Outcome { ok: *ok, brief, output, diff, took: *took };
                self.add(Block::Tools, &self.call.result(&outcome, self.columns()));
            }
            Event::Final(text) if self.is_piped() => term::print(&Text::from(text)),
            Event::Final(_) => {}
            Event::Done { changes, .. } => {
                self.doing = None;
                let undo = match self.setting {
                    Setting::OneTurn => {
                        "`belay diff` shows the changes, `belay rewind` undoes them"
                    }
                    _ => "/diff shows the changes, /rewind undoes them",
                };
                let summary = lines::changes(changes, undo, self.columns());
                if !summary.is_empty() {
                    self.add(Block::Summary, &summary);
                }
            }
        }
    }

    fn is_piped(&self) -> bool {
        self.setting != Setting::Replay && !Stream::Out.is_terminal()
    }

    fn columns(&self) -> usize {
        if self.setting == Setting::Replay { Stream::Out } else { Stream::Err }.columns()
    }

    fn start(&mut self, what: impl Into<Text>) {
        self.doing = Some((what.into(), Instant::now()));
    }

    fn stream(&mut self, flow: Flow, chunk: &str) {
        if self.flow != Some(flow) {
            self.end_stream(false);
            self.flow = Some(flow);
            self.start(if flow == Flow::Reply { "Writing" } else { "Thinking" });
        }
        let clean = self.sanitiser.push(chunk);
        self.take(&clean);
    }

    /// Puts sanitised text where the current stream goes.
    fn take(&mut self, clean: &str) {
        if self.flow != Some(Flow::Reply) {
            self.tail.push_str(clean);
            // Cut seldom, since each cut moves the line breaks.
            if self.tail.len() > 2 * TAIL_BYTES {
                self.tail.drain(..self.tail.floor_char_boundary(self.tail.len() - TAIL_BYTES));
            }
        } else if self.is_piped() {
            self.unprinted.push_str(clean);
        } else {
            let lines = self.markdown.push(clean, Stream::Out.columns());
            self.add_reply(&lines);
        }
    }

    fn end_stream(&mut self, is_final: bool) {
        let held = self.sanitiser.finish();
        self.take(&held);
        let lines = self.markdown.finish(Stream::Out.columns());
        self.add_reply(&lines);
        self.tail.clear();
        self.flow = None;
        let unprinted = std::mem::take(&mut self.unprinted);
        if !is_final && !unprinted.trim().is_empty() {
            self.add(Block::Reply, &unprinted.trim().into());
        }
    }

    fn notice(&mut self, notice: &str) {
        self.add(Block::Tools, &lines::notice(notice, self.columns()));
    }

    fn add_reply(&mut self, lines: &Text) {
        if !lines.is_empty() {
            self.add(Block::Reply, lines);
        }
    }

    fn needs_gap(&self, next: Block) -> bool {
        self.last.is_some_and(|last| last != next)
    }

    fn add(&mut self, block: Block, text: &Text) {
        let gap = if self.needs_gap(block) && !self.is_piped() { "\n" } else { "" };
        let lines = Text::from(gap).then(text).ended();
        self.last = Some(block);
        // When both streams are the same screen, one writer draws it without flicker.
        let is_data = block == Block::Reply || Stream::Err.is_terminal();
        if self.setting == Setting::Replay || is_data && !self.is_piped() {
            self.finished = std::mem::take(&mut self.finished).then(&lines);
        } else {
            term::note(&lines);
        }
    }
}
