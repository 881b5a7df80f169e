//! Whatever else a secret file holds, a password assigned on its last line is learned.
//! Words from: src/redact/files.rs
#![no_main]

use belay::digest::sha256_hex;
use belay::redact;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    redact::learn_file(data);
    // Learned values last as long as the process, so each input has a password of its own.
    let password = format!("p{}", &sha256_hex(data)[..15]);
    redact::learn_file(&[data, format!("\nPASSWORD={password}\n").as_bytes()].concat());
    assert!(!redact::known(&password).contains(&password));
});
