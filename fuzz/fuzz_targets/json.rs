//! Whatever parses is written as one inert line that parses to the same value. So is any string.
//! Words from: src/format/json
#![no_main]

use belay::format::json::{Value, parse};
use belay_fuzz::assert_inert;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let string = Value::from(&*String::from_utf8_lossy(data));
    for value in parse(data).into_iter().chain([string]) {
        let written = value.to_string();
        assert_inert(&written);
        assert!(!written.contains(['\n', '\u{2028}', '\u{2029}']));
        assert_eq!(parse(written).ok(), Some(value));
    }
});
