//! A relayed reply's cost does not depend on how it is split. No routed path leaves the model's
//! endpoints, and no other field of a request hides one that has the server search the web.
//! Words from: src/crew/api.rs
#![no_main]

use belay::crew::api::{CHAT, GEMINI, MESSAGES, Meter, RESPONSES, check};
use belay::format::json::parse;
use belay::json;
use belay::net::Url;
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
    let target = String::from_utf8_lossy(data);
    for (routed, _) in
        [&CHAT, &GEMINI, &MESSAGES, &RESPONSES].iter().flat_map(|api| api.route(&target))
    {
        let url = Url::parse(&format!("https://example.com/base/{routed}")).unwrap();
        assert_eq!(url.target(), format!("/base/{routed}"));
        let segments: Vec<_> = url.path().split('/').skip(2).collect();
        assert!(matches!(segments[..], ["chat" | "messages" | "models" | "responses", ..]));
        assert!(segments.len() <= 2 && !routed.contains('%'));
    }
    if let Ok(request) = parse(data) {
        let _ = check(&request);
        assert!(check(&request.with("web_search_options", json! {})).is_err());
    }
});
