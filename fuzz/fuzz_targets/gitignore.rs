//! A file's verdict is that of its last line that has one, with LF or CRLF. A rule that spells a
//! path out matches it, and an ignored folder covers what is in it.
//! Words from: src/search/glob.rs src/search/ignore.rs src/format/regex/class.rs
#![no_main]

use std::path::Path;

use belay::search::Ignore;
use belay_fuzz::text_parts;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [rules, path] = text_parts(data).map(|part| part.replace(['\r', '\0', '\u{feff}'], ""));
    if path.contains('\n') || path.split('/').any(|part| matches!(part, "" | "." | "..")) {
        return;
    }
    let spelled: String = path.chars().flat_map(|c| ['\\', c]).collect();
    let (spelled, path) = (format!("/{}", spelled.replace("\\/", "/")), Path::new(&path));
    let parse = |text: &str| Ignore::parse(text.as_bytes());
    for is_dir in [false, true] {
        let verdict = |text: &str| parse(text).verdict(path, is_dir);
        assert_eq!(verdict(&rules), rules.rsplit('\n').find_map(verdict));
        assert_eq!(verdict(&rules), verdict(&rules.replace('\n', "\r\n")));
        assert_eq!(verdict(&format!("{rules}\n!{spelled}")), Some(false));
    }
    let ignore = parse(&rules);
    assert!(!ignore.covers(path, true) || ignore.covers(&path.join("inner"), false));
});
