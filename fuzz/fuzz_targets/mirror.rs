//! A remote host's listing survives being sent again, and no cut-off listing passes for a whole one.
//! Words from: src/sandbox/mirror.rs
#![no_main]

use belay::sandbox::mirror::{put_listing, take_listing};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some(sent) = resend(data) else { return };
    assert_eq!(resend(&sent).as_ref(), Some(&sent));
    let cut = data.iter().map(|byte| usize::from(*byte)).sum::<usize>() % sent.len();
    assert_eq!(resend(&sent[..cut]), None);
});

fn resend(mut received: &[u8]) -> Option<Vec<u8>> {
    let mut sent = Vec::new();
    put_listing(&mut sent, &take_listing(&mut received).ok()?).unwrap();
    Some(sent)
}
