//! No change to a real signature verifies another message or comment. The seed is that signature.
//! Words from: src/update/minisign.rs
#![no_main]

use belay::update::minisign::PublicKey;
use belay_fuzz::parts;

/// Made for the seed alone. Its secret half was thrown away.
const KEY: &str = "RWQObEzXG+Vdvp29oBKFcEMfJIAYwuN7NZYt+iQlHqzwzCsjG6EjxCBj";

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [message, signature] = parts(data);
    let _ = PublicKey::parse(&String::from_utf8_lossy(message));
    if let Ok(signed) = PublicKey::parse(KEY).unwrap().verify(message, signature) {
        assert_eq!((signed.message(), signed.trusted_comment()), (&b"list"[..], "belay 1.2.3"));
    }
});
