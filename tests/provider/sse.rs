use belay::format::sse::{MAX_EVENT_BYTES, Parser};

use crate::support::Random;

fn parse<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Vec<(String, String)> {
    let mut parser = Parser::default();
    let events = pieces.into_iter().flat_map(|piece| parser.feed(piece).unwrap());
    events.map(|event| (event.name, event.data)).collect()
}

#[test]
fn follows_the_standard() {
    let cases: [(&str, &[(&str, &str)]); 8] = [
        ("data: a\ndata:b\ndata:  c\n\n", &[("", "a\nb\n c")]),
        (": comment\nid: 1\nretry: 5\nevent: x\ndata: y\n\ndata: z\n\n", &[("x", "y"), ("", "z")]),
        ("data\n\ndata\ndata\n\n", &[("", ""), ("", "\n")]),
        ("event: lonely\n\ndata: a\n\n", &[("", "a")]),
        ("\u{feff}data: a\r\n\r\ndata: b\r\r", &[("", "a"), ("", "b")]),
        ("data: a\n\n\u{feff}data: b\n\n", &[("", "a")]),
        ("data: a\u{2028}b\n\n", &[("", "a\u{2028}b")]),
        ("data: unfinished\n", &[]),
    ];
    for (stream, expected) in cases {
        let found = parse([stream.as_bytes()]);
        let found: Vec<_> = found.iter().map(|(name, data)| (&**name, &**data)).collect();
        assert_eq!(found, expected, "{stream:?}");
    }
}

#[test]
fn where_the_pieces_end_changes_nothing() {
    let mut random = Random::new(1);
    let words = ["data:", "data: é", "event: e", "\r", "\n", "\r\n", "\n\n", ":", "\u{feff}", "😀"];
    for _ in 0..3000 {
        let stream = random.text(&words, 30);
        let pieces = stream.as_bytes().chunks(1 + random.below(5));
        assert_eq!(parse(pieces), parse([stream.as_bytes()]), "{stream:?}");
    }
}

#[test]
fn an_endless_line_or_event_is_refused() {
    for piece in ["x".repeat(4096), format!("data: {}\n", "x".repeat(4096))] {
        let mut parser = Parser::default();
        let accepted = (0..4096).take_while(|_| parser.feed(piece.as_bytes()).is_ok()).count();
        assert!((MAX_EVENT_BYTES / 4096).abs_diff(accepted) < 3, "{accepted}");
    }
}
