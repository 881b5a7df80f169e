//! An accepted list is exactly its entries, so no line is skipped or outvoted. A version has one
//! spelling.
//! Words from: src/update/manifest.rs src/update/version.rs
#![no_main]

use belay::update::Version;
use belay::update::manifest::Manifest;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    if let Some(version) = Version::parse(&text) {
        assert_eq!(version.to_string(), text);
    }
    let Ok(manifest) = Manifest::parse(data) else { return };
    for line in text.split_terminator('\n') {
        let name = &line[66..];
        assert_eq!(format!("{}  {name}", manifest.checksum(name).unwrap()), line);
        assert!(!name.contains(['/', ' ', '\r']));
        assert!(Manifest::parse(&[line.as_bytes(), b"\n", data].concat()).is_err());
    }
});
