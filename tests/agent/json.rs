use belay::clock;
use belay::format::json::{self, Value};

use crate::support::Random;

fn random_value(random: &mut Random, depth: usize) -> Value {
    let pieces =
        ["a", "\"", "\\", "\n", "\0", "é", "😀", "\u{2028}", "\u{202e}", "\u{9b}", "\u{206f}", "/"];
    match random.below(if depth == 0 { 4 } else { 6 }) {
        0 => Value::Null,
        1 => random.one_in(2).into(),
        2 => (random.number() as i64 as f64 / 1e9).into(),
        3 => random.text(&pieces, 8).into(),
        4 => (0..random.below(4)).map(|_| random_value(random, depth - 1)).collect(),
        _ => Value::Object(
            (0..random.below(4))
                .map(|_| (random.text(&pieces, 3), random_value(random, depth - 1)))
                .collect(),
        ),
    }
}

#[test]
fn what_is_written_reads_back_and_is_inert() {
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let value = random_value(&mut random, 4);
        let text = value.to_string();
        assert!(
            !text.contains(['\n', '\0', '\u{2028}', '\u{202e}', '\u{9b}', '\u{206f}']),
            "{text:?}"
        );
        assert_eq!(json::parse(&text), Ok(value));
    }
}

#[test]
fn order_and_the_spelling_of_numbers_survive() {
    let text = r#"{"z":1.50,"a":[1E400,-0,12345678901234567890123]}"#;
    assert_eq!(json::parse(text).unwrap().to_string(), text);
}

#[test]
fn escapes_are_decoded() {
    let value = json::parse(r#""\ud83d\ude00 \ud83d \u00e9\/\b""#).unwrap();
    assert_eq!(value.text(), "😀 \u{fffd} é/\x08");
}

#[test]
fn near_misses_are_refused() {
    let texts = ["", "[1,]", "[,1]", "{\"a\":1,}", "01", "1.", "-", "\"\n\"", "\"\\u+123\"", "1 1"];
    for text in texts {
        assert!(json::parse(text).is_err(), "{text:?}");
    }
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(json::parse(nested(json::MAX_DEPTH)).is_ok());
    for (text, problem) in [
        (nested(1_000_000), "nested"),
        (" ".repeat(json::MAX_BYTES) + "1", "64 MiB"),
        (format!("[{}1]", "1,".repeat(json::MAX_VALUES)), "a million"),
    ] {
        assert!(json::parse(text).unwrap_err().problem.contains(problem));
    }
}

#[test]
fn timestamps_follow_the_calendar() {
    assert_eq!(clock::timestamp(0), "1970-01-01T00:00:00Z");
    assert_eq!(clock::timestamp(951_868_799), "2000-02-29T23:59:59Z");
    assert_eq!(clock::timestamp(4_107_542_400), "2100-03-01T00:00:00Z");
}
