//! No text hides the setting that follows it, a quoted value is read back, and the copy of a
//! config that commands see has lost its password.
//! Words from: src/workspace/git/config.rs src/sandbox/credentials.rs
#![no_main]

use belay::sandbox::credentials::{clean_maven_view, clean_view};
use belay::workspace::git::config::parse;

const PASSWORD: &str = "h7Kq2mZx9wLp";

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data).replace('\0', "");
    let value = text.replace('\r', "");
    let quoted = value.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
    // The blank line ends a value that a last backslash continues.
    let config = format!("{text}\n\n[core]\n\thooksPath = \"{quoted}\"\n");
    assert_eq!(parse(config.as_bytes()).pop(), Some(("core.hookspath".into(), value.into())));

    if !text.contains(PASSWORD) {
        let config = format!("{text}\n\n\turl = https://user:{PASSWORD}@example.com/\n{text}");
        assert!(!clean_view(&config).unwrap().contains(PASSWORD));
        let settings = format!("{text}<password>{PASSWORD}</password>{text}");
        assert!(!clean_maven_view(&settings).unwrap().contains(PASSWORD));
    }
});
