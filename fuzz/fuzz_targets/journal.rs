//! A checkpoint record survives being stored, and no cut or changed byte of it passes the check.
//! Words from: src/workspace/store/journal.rs
#![no_main]

use belay::workspace::store::journal::{Record, read_body};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut body = Vec::new();
    read_body(data, &mut body).unwrap();
    let Some(record) = Record::decode(data) else { return };
    let mut stored = record.encode();
    assert_eq!(read_body(&stored[..], &mut body).unwrap(), Some(stored.len() as u64));
    assert_eq!(Record::decode(&body).unwrap().encode(), stored);

    let place = data.iter().map(|byte| usize::from(*byte)).sum::<usize>() % stored.len();
    assert_eq!(read_body(&stored[..place], &mut body).unwrap(), None);
    stored[place] ^= 1;
    assert_eq!(read_body(&stored[..], &mut body).unwrap(), None);
});
