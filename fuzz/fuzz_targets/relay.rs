//! A relayed reply's cost does not depend on how it is split, and no other field of a request
//! hides one that has the server search the web.
//! Words from: src/crew/api.rs
#![no_main]

use belay::crew::api::{Meter, check};
use belay::format::json::parse;
use belay::json;
use belay_fuzz::piece_sizes;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let usage = |size| {
        let mut meter = Meter::default();
        data.chunks(size).for_each(|piece| meter.feed(piece).unwrap());
        meter.finish(data.len(), true)
    };
    for size in piece_sizes(data.len()) {
        assert_eq!(usage(size), usage(usize::MAX));
    }
    if let Ok(request) = parse(data) {
        let _ = check(&request);
        assert!(check(&request.with("web_search_options", json! {})).is_err());
    }
});
