//! Keys and values survive being written. An edit changes its own key and no other, or nothing.
//! Words from: src/format/toml
#![no_main]

use belay::format::json::Value;
use belay::format::toml::{self, Document};
use belay_fuzz::text_parts;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [text, key, value] = text_parts(data);
    let Ok(document) = toml::parse(text) else { return };
    for entry in document.entries() {
        assert_eq!(toml::parse_value(&toml::write_value(&entry.value)), Ok(entry.value));
        if entry.path.len() <= toml::MAX_DEPTH {
            assert_eq!(toml::parse_key(&toml::write_key(&entry.path)), Ok(entry.path));
        }
    }

    let (Ok(key), value) = (toml::parse_key(&key), Value::from(value)) else { return };
    let unrelated = |path: &[String]| !path.starts_with(&key) && !key.starts_with(path);
    let (mut set, mut removed) = (document.clone(), document.clone());
    if set.set(&key, &value).is_ok() {
        assert_eq!(settings(&set, |path| path == key), [(key.clone(), value)]);
    }
    if removed.remove(&key).is_ok() {
        assert_eq!(settings(&removed, |path| path.starts_with(&key)), []);
    }
    for edited in [set, removed] {
        assert_eq!(settings(&edited, unrelated), settings(&document, unrelated));
    }
});

/// As a fresh parse of the text finds them.
fn settings(document: &Document, wanted: impl Fn(&[String]) -> bool) -> Vec<(Vec<String>, Value)> {
    let entries = toml::parse(document.text()).unwrap().entries().into_iter();
    entries.filter(|entry| wanted(&entry.path)).map(|entry| (entry.path, entry.value)).collect()
}
