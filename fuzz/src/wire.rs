//! The property of every wire format.

use belay::format::json;
use belay::provider::{Decoder, Message, Preset, Progress, Reply, Stop};

use crate::piece_sizes;

/// The reply does not depend on how the bytes are split, is exactly the text that was shown, and
/// survives being stored. Its calls have distinct ids.
pub fn check(preset: &str, data: &[u8]) {
    let whole = decode(preset, data, usize::MAX);
    // Ids that the server left out are made up afresh each time.
    let essence = |reply: &Option<Reply>| {
        let Reply { text, calls, stop, usage, .. } = reply.clone()?;
        let calls: Vec<_> = calls.into_iter().map(|call| (call.name, call.arguments)).collect();
        Some((text, calls, stop, usage))
    };
    for size in piece_sizes(data.len()) {
        assert_eq!(essence(&decode(preset, data, size)), essence(&whole));
    }

    let Some(reply) = whole else { return };
    for (index, call) in reply.calls.iter().enumerate() {
        assert!(
            !call.id.is_empty() && reply.calls[..index].iter().all(|other| other.id != call.id)
        );
        assert!(reply.stop == Stop::Done || reply.arguments(call).is_err());
    }
    let message = Message::Assistant(reply);
    let stored = json::parse(message.to_json().to_string()).unwrap();
    assert_eq!(Message::from_json(&stored).unwrap().to_json(), message.to_json());
}

fn decode(preset: &str, data: &[u8], size: usize) -> Option<Reply> {
    let (mut decoder, mut shown) =
        (Decoder::new(Preset::named(preset).unwrap().format), String::new());
    let mut show = |progress: Progress| {
        if let Progress::Text(text) = progress {
            shown.push_str(text);
        }
    };
    data.chunks(size).try_for_each(|piece| decoder.feed(piece, &mut show)).ok()?;
    let reply = decoder.finish(&mut show).ok()?;
    assert_eq!(reply.text, shown);
    Some(reply)
}
