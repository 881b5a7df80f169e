//! The only writer to the terminal, and to stdout and stderr.
//!
//! - Whatever is shown is a [`Text`], and every string that enters one is sanitised and redacted.
//! - Escape sequences come only from [`Style`] and from the constants in this folder.
//! - stdout carries data, stderr the rest. Questions use /dev/tty, never stdin.
//! - [`pass_through`] is the one exception: the bytes of a command that a person runs.
//! - [`print_diff`] and [`Data`] write no [`Text`], and make their bytes inert themselves.

mod activity;
mod card;
mod data;
pub mod editor;
pub mod keys;
mod markdown;
mod pager;
mod prompt;
mod sanitise;
mod screen;
mod suggest;
mod text;
mod tty;
mod width;

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub use activity::{Activity, Liveness, Scene};
pub use card::Card;
pub use data::Data;
pub use markdown::Markdown;
pub use prompt::{Completer, Entered, Prompt};
pub use sanitise::{Sanitiser, sanitise};
pub use screen::{Stream, can_redraw, stdout_failure};
pub use suggest::suggest;
pub use text::{Style, Text, diff, table};
pub use tty::Tty;
pub use width::width;

use crate::error::Error;
use crate::{json, redact};

static JSON_DIAGNOSTICS: AtomicBool = AtomicBool::new(false);
static VERBOSE: AtomicBool = AtomicBool::new(false);

/// Writes whole lines to stdout.
pub fn print(text: &Text) {
    screen::write_lines(Stream::Out, text);
}

/// Prints a unified diff. A file or a pipe gets a patch, in which CRLF stays as it is. Returns false
/// if that patch is not exact, because a control was spelled out or a secret was masked.
#[must_use]
pub fn print_diff(unified: &str) -> bool {
    if Stream::Out.is_terminal() {
        print(&diff(unified));
        return true;
    }
    let lines: Vec<_> =
        redact::known(unified).split("\r\n").map(sanitise::spell_controls).collect();
    let patch = lines.join("\r\n");
    screen::write(Stream::Out, patch.as_bytes());
    patch == unified
}

/// Writes to stdout, leaving the last line open.
fn print_piece(text: &Text) {
    if !text.is_empty() {
        screen::write(Stream::Out, Stream::Out.render(text).as_bytes());
    }
}

/// Writes whole lines to stderr.
pub fn note(text: &Text) {
    screen::write_lines(Stream::Err, text);
}

/// Makes each warning and error one line of JSON.
pub fn set_json_diagnostics(on: bool) {
    JSON_DIAGNOSTICS.store(on, Relaxed);
}

pub fn warn(message: &str) {
    if JSON_DIAGNOSTICS.load(Relaxed) {
        return Data::new(&json! { "warning": json! { "message": message } }).write(Stream::Err);
    }
    note(&Text::styled(Style::Warning, "warning: ").plain(message));
}

pub fn report(error: &Error) {
    if JSON_DIAGNOSTICS.load(Relaxed) {
        return Data::new(&error.to_json()).write(Stream::Err);
    }
    let mut text = Text::styled(Style::Bad, "error: ").plain(&error.message);
    if let Some(id) = &error.request_id {
        text.push(Style::Dim, format!(" (request {id})"));
    }
    note(&error.hint.iter().fold(text, |text, hint| text.plain("\n").plain(hint)));
}

pub fn set_verbose(on: bool) {
    VERBOSE.store(on, Relaxed);
}

/// A line on stderr with `--verbose`. Pass `format_args!`, which costs nothing otherwise.
pub fn verbose(message: impl Display) {
    if VERBOSE.load(Relaxed) {
        note(&Text::styled(Style::Dim, message.to_string()));
    }
}

/// Writes bytes unchanged. Only for the output of a program that a person started by name, as with
/// `belay sandbox exec`, and never for anything that the model chose.
pub fn pass_through(stream: Stream, bytes: &[u8]) {
    screen::write(stream, bytes);
}
