//! Sealed records verify, and no splice of other bytes into them yields a record that was not
//! sealed in that place. Any record can be read as an event or a message, and exported.
//! Words from: src/transcript src/agent/event.rs src/provider/message.rs
#![no_main]

use belay::agent::Event;
use belay::format::json::parse;
use belay::provider::Message;
use belay::transcript::chain::{Chain, Link};
use belay::transcript::export;
use belay_fuzz::parts;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [records, place, inserted] = parts(data);
    let (mut chain, mut log) = (Chain::default(), Vec::new());
    for record in records.split(|byte| *byte == b'\n').flat_map(parse) {
        let _ = Event::from_record(&record).map(|event| event.to_json());
        let _ = Message::from_json(&record["message"]).map(|message| message.to_json());
        export::markdown(&export::shareable(&record));
        let (line, sealed) = chain.seal(&belay::json! { "record": record });
        chain = sealed;
        log.extend(line.bytes());
    }
    assert_eq!(follow(&log), (chain, Link::End));

    let offset = |bytes: &[u8]| bytes.iter().map(|byte| usize::from(*byte)).sum::<usize>();
    let start = offset(place).min(log.len());
    let mut altered = log.clone();
    altered.splice(start..(start + place.len()).min(log.len()), inserted.iter().copied());
    let sound = follow(&altered).0.bytes as usize;
    assert!(log.starts_with(&altered[..sound]));
});

fn follow(mut log: &[u8]) -> (Chain, Link) {
    let (mut chain, mut line) = (Chain::default(), Vec::new());
    loop {
        match chain.follow(&mut log, &mut line).unwrap() {
            Link::Sound => {}
            last => return (chain, last),
        }
    }
}
