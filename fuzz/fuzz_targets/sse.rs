//! The events do not depend on how the bytes are split, and survive being framed again.
//! Words from: src/format/sse.rs
#![no_main]

use belay::format::sse::{Event, Parser};
use belay_fuzz::piece_sizes;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let whole = events([data]);
    for size in piece_sizes(data.len()) {
        assert_eq!(events(data.chunks(size)), whole);
    }
    let frame = |Event { name, data }: &Event| {
        format!("event: {name}\r\ndata: {}\r\n\r\n", data.replace('\n', "\r\ndata: "))
    };
    assert_eq!(events([whole.iter().map(frame).collect::<String>().as_bytes()]), whole);
});

fn events<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Vec<Event> {
    let mut parser = Parser::default();
    pieces.into_iter().flat_map(|piece| parser.feed(piece).unwrap()).collect()
}
