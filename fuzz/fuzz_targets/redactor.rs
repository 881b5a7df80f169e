//! A known key never gets through, lines keep their numbers, and a stream equals the whole.
//! Words from: src/redact
#![no_main]

use belay::redact;
use belay_fuzz::{piece_sizes, text_pieces};

const KEY: &str = "made-up-key-5f1c9e7a0b3d";

libfuzzer_sys::fuzz_target!(init: redact::learn_key(KEY), |data: &[u8]| {
    let text = String::from_utf8_lossy(data).replace('\x01', KEY).replace('\x02', &KEY[..9]);
    let masked = redact::all(&text);
    assert!(!masked.contains(KEY) && !redact::known(&text).contains(KEY));
    assert_eq!(masked.matches('\n').count(), text.matches('\n').count());
    for size in piece_sizes(data.len()) {
        let mut stream = redact::Stream::default();
        let streamed: String = text_pieces(&text, size).iter().map(|p| stream.push(p)).collect();
        assert_eq!(streamed + &stream.finish(), masked);
    }
});
