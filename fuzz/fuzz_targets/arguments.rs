//! Nothing after `--` is a flag. A filter piped into `.` gives what it gave, and plain text is its
//! own template.
//! Words from: src/cli
#![no_main]

use std::ffi::OsString;

use belay::cli::args::Arguments;
use belay::cli::select::{Filter, Template};
use belay::format::json;
use belay_fuzz::text_parts;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [text, document] = text_parts(data);
    let words = || text.split(' ').map(OsString::from);
    let _ = Arguments::parse(words()).map(|arguments| arguments.command());
    let wrapped = ["sandbox", "exec", "--"].map(OsString::from).into_iter().chain(words());
    let wrapped = Arguments::parse(wrapped).unwrap();
    assert!(["mode", "sandbox", "json", "force", "help"].iter().all(|flag| !wrapped.has(flag)));

    let value = json::parse(document).unwrap_or_default();
    if let Ok(filter) = Filter::parse(&text) {
        let piped = Filter::parse(&format!("{text} | .")).unwrap();
        assert_eq!(piped.apply(&value).ok(), filter.apply(&value).ok());
    }
    let filled = Template::parse(&text).and_then(|template| template.fill(&value));
    if !text.contains("{{") && !text.contains('\\') {
        assert_eq!(filled.ok(), Some(text));
    }
});
