//! The result is inert, is left alone by a second pass, and does not depend on how input is split.
//! Words from: src/term/sanitise.rs
#![no_main]

use belay::term::{Sanitiser, Style, Text, sanitise};
use belay_fuzz::{assert_inert, piece_sizes, text_pieces};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let clean = sanitise(&text);
    assert_inert(&clean);
    assert_eq!(sanitise(&clean), clean);
    for size in piece_sizes(data.len()) {
        let mut sanitiser = Sanitiser::default();
        let streamed: String = text_pieces(&text, size).iter().map(|p| sanitiser.push(p)).collect();
        assert_eq!(streamed + &sanitiser.finish(), clean);
    }

    // What a card shows: it may spell a character out, but never drops a visible one.
    let exact = Text::exact(Style::Good, &text).render(false);
    assert_inert(&exact);
    let mut shown = exact.chars();
    assert!(text.chars().filter(char::is_ascii_graphic).all(|c| shown.any(|seen| seen == c)));
});
