//! Typed keys and streamed Markdown do not depend on how they are split. Markdown draws inert text.
//! Words from: src/term/keys.rs src/term/markdown.rs
#![no_main]

use belay::term::Markdown;
use belay::term::editor::Editor;
use belay::term::keys::Decoder;
use belay_fuzz::{assert_inert, piece_sizes, text_pieces};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (text, columns) = (String::from_utf8_lossy(data), 1 + data.len() % 90);
    let draw = |size| {
        let mut markdown = Markdown::default();
        let pieces = text_pieces(&text, size);
        let drawn: String =
            pieces.iter().map(|p| markdown.push(p, columns).render(false)).collect();
        markdown.preview(columns).iter().for_each(|row| assert_inert(&row.render(false)));
        drawn + &markdown.finish(columns).render(false)
    };
    let decode = |size| {
        let mut decoder = Decoder::default();
        data.chunks(size).flat_map(|piece| decoder.push(piece)).collect::<Vec<_>>()
    };
    let (drawn, keys) = (draw(usize::MAX), decode(usize::MAX));
    assert_inert(&drawn);
    for size in piece_sizes(data.len()) {
        assert_eq!(draw(size), drawn);
        assert_eq!(decode(size), keys);
    }

    let mut editor = Editor::with_history(vec!["earlier".into()]);
    keys.iter().for_each(|key| editor.press(key));
    // A command that a paste's label hides is sent with a space before it, which makes it text.
    let (whole, (before, after)) = (editor.whole(), editor.halves());
    let is_hidden =
        whole.starts_with(['!', '/']) && !format!("{before}{after}").starts_with(['!', '/']);
    assert_eq!(editor.take(), if is_hidden { format!(" {whole}") } else { whole });
});
