//! Whatever parses is written back as text that parses to the same value.
#![no_main]

use belay::format::json::parse;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(value) = parse(data) {
        assert_eq!(parse(value.to_string()).ok(), Some(value));
    }
});
