//! Streams recorded from two builds of llama.cpp, with SmolLM3 behind them.

use belay::provider::Stop;

use crate::harness::{CHAT, FORMATS, calls, decode_pieces};
use crate::support::Random;

pub struct Capture {
    pub provider: &'static str,
    pub name: String,
    pub bytes: Vec<u8>,
}

/// One recording in each format.
pub fn captures(prefix: &str) -> [Capture; 3] {
    [(CHAT, "chat"), ("openai", "responses"), ("anthropic", "messages")].map(
        |(provider, format)| {
            let name = format!("{prefix}{format}.sse");
            let path = format!("{}/tests/provider/captures/{name}", env!("CARGO_MANIFEST_DIR"));
            Capture { provider, name, bytes: std::fs::read(path).unwrap() }
        },
    )
}

fn all_captures() -> impl Iterator<Item = Capture> {
    ["", "conda-b9222-", "truncated-"].into_iter().flat_map(captures)
}

#[test]
fn whole_streams_give_their_calls_and_usage() {
    let read = ("read", r#"{"path": "add.py"}"#);
    let edit = ("edit", r#"{"path": "add.py", "old": "print(x + y)", "new": "print(x + y + 1)"}"#);
    for (prefix, expected, output) in [("", &[read, edit][..], 62), ("conda-b9222-", &[read], 19)] {
        for Capture { provider, name, bytes } in captures(prefix) {
            let (reply, _) = decode_pieces(provider, &[&bytes]).unwrap();
            assert_eq!(calls(&reply), expected, "{name}");
            assert!(reply.calls.iter().all(|call| reply.arguments(call).is_ok()), "{name}");
            assert_eq!((reply.usage.input, reply.usage.output), (353, output), "{name}");
        }
    }
}

#[test]
fn a_call_that_was_cut_off_may_not_run() {
    for Capture { provider, name, bytes } in captures("truncated-") {
        let (reply, _) = decode_pieces(provider, &[&bytes]).unwrap();
        assert!(reply.arguments(&reply.calls[0]).unwrap_err().contains("cut off"), "{name}");
        // llama.cpp's Responses calls it completed.
        assert_eq!(reply.stop == Stop::CutOff, provider != "openai", "{name}");
        assert_eq!(reply.usage.cache_read, 352, "{name}");
    }
}

#[test]
fn a_split_at_any_byte_changes_nothing() {
    for Capture { provider, name, bytes } in all_captures() {
        let whole = decode_pieces(provider, &[&bytes]).unwrap();
        let singly: Vec<_> = bytes.chunks(1).collect();
        assert_eq!(decode_pieces(provider, &singly).unwrap(), whole, "{name}");
        let crlf = format!("\u{feff}{}", String::from_utf8_lossy(&bytes).replace('\n', "\r\n"));
        assert_eq!(decode_pieces(provider, &[crlf.as_bytes()]).unwrap(), whole, "{name}");
    }
    for Capture { provider, name, bytes } in
        ["conda-b9222-", "truncated-"].into_iter().flat_map(captures)
    {
        let whole = decode_pieces(provider, &[&bytes]).unwrap();
        for at in 0..bytes.len() {
            let split = decode_pieces(provider, &[&bytes[..at], &bytes[at..]]).unwrap();
            assert_eq!(split, whole, "{name} at {at}");
        }
    }
}

#[test]
fn a_stream_that_ends_at_any_byte_gives_all_its_calls_or_fails() {
    for Capture { provider, name, bytes } in captures("conda-b9222-") {
        let (whole, _) = decode_pieces(provider, &[&bytes]).unwrap();
        let accepted = (0..bytes.len()).flat_map(|end| decode_pieces(provider, &[&bytes[..end]]));
        let accepted: Vec<_> = accepted.map(|(reply, _)| reply.calls).collect();
        assert!(accepted.iter().all(|calls| *calls == whole.calls), "{name}");
        assert!((1..bytes.len() / 3).contains(&accepted.len()), "{name}");
    }
}

#[test]
fn damaged_streams_never_panic_and_show_what_they_keep() {
    let mut random = Random::new(2);
    let damage = ["null", "-1", "1e99", "18446744073709551615", "\"\"", "[]", "{}", "\"é\""];
    for capture in all_captures() {
        let text = String::from_utf8_lossy(&capture.bytes);
        for _ in 0..60 {
            let (marker, nth) = (*random.pick(&["_tokens\":", "\":"]), random.below(40));
            let Some((at, _)) = text.match_indices(marker).nth(nth) else { continue };
            let (head, tail) = text.split_at(at + marker.len());
            let stream = format!("{head}{},\"was\":{tail}", random.pick(&damage));
            for provider in FORMATS {
                if let Ok((reply, shown)) = decode_pieces(provider, &[stream.as_bytes()]) {
                    assert_eq!(reply.text, shown);
                    assert!(reply.usage.input < 1 << 34 && reply.usage.output < 1 << 34);
                }
            }
        }
    }
}
