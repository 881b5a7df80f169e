//! The terminal, the command line and the interactive chat.
#![allow(clippy::unwrap_used, clippy::panic)]

#[macro_use]
#[path = "../support/mod.rs"]
mod support;

mod arguments;
mod cards;
mod chatting;
mod completions;
mod editing;
mod manual;
mod markdown;
mod piping;
mod restoring;
mod sanitising;
mod screens;
mod selecting;

/// Text that would retitle, clear, overwrite or reorder a screen, or write to the clipboard.
const HOSTILE: &str =
    "a\x1b]0;title\x07b\x1b[2Jc\u{9b}2Jd\u{202e}e\rf\x08g\x1b]52;c;eA==\x1b\\h\x1bci";

/// Checks what a terminal received: belay's own styles and cursor movements, and nothing else.
#[track_caller]
fn assert_inert(raw: &str) {
    for piece in raw.replace("\r\n", "\n").split('\x1b').skip(1) {
        let sequence = piece.strip_prefix('[').unwrap_or_else(|| panic!("ESC {piece:?}"));
        let end = sequence.find(|character: char| character.is_ascii_alphabetic()).unwrap();
        let is_ours =
            matches!(&sequence[..=end], "K" | "J" | "?2004h" | "?2004l" | "?2026h" | "?2026l");
        assert!(is_ours || "mAC".contains(&sequence[end..=end]), "ESC {piece:?}");
    }
    for active in ["\x07", "\x08", "\u{9b}", "\u{202e}", "e\rf"] {
        assert!(!raw.contains(active), "{active:?} in {raw:?}");
    }
}
