use std::cell::Cell;

use belay::format::regex::{Regex, Stopped};

use crate::support::{Random, Run, Scratch, assert_contains, have};

/// The numbers of the lines that match.
fn matching(pattern: &str, text: impl AsRef<[u8]>) -> Vec<usize> {
    let text = text.as_ref();
    let regex = Regex::new(pattern).unwrap_or_else(|error| panic!("{pattern}: {error}"));
    let mut numbers = Vec::new();
    let number = |start| text[..start].iter().filter(|byte| **byte == b'\n').count() + 1;
    regex
        .matcher(&|| false)
        .each_line(text, |found| numbers.push(number(found.line.start)))
        .unwrap();
    numbers
}

fn random_pattern(random: &mut Random, depth: usize) -> String {
    const ATOMS: &[&str] = &[
        "a",
        "b",
        "ab",
        "B",
        "é",
        "É",
        "1",
        " ",
        "_",
        r"\.",
        ".",
        r"\d",
        r"\w",
        r"\W",
        r"\s",
        r"\S",
        "[ab]",
        "[^a]",
        r"[a-c\d]",
        "[[:upper:]]",
        r"\x61",
        "語",
        r"[^\W1]",
    ];
    const REPEATS: &[&str] = &["", "", "", "", "", "*", "+", "?", "{2}", "{1,2}", "{2,}", "+?"];
    let mut pattern = String::new();
    for _ in 0..=random.below(3) {
        if depth > 0 && random.one_in(3) {
            let start = *random.pick(&["(", "(?:", "(?i:"]);
            let choices: Vec<_> =
                (0..=random.below(3)).map(|_| random_pattern(random, depth - 1)).collect();
            pattern.extend([start, &choices.join("|"), ")"]);
        } else {
            pattern.push_str(random.pick::<&str>(ATOMS));
        }
        pattern.push_str(random.pick::<&str>(REPEATS));
    }
    pattern
}

#[test]
fn random_patterns_match_the_lines_that_ripgrep_does() {
    if !have("rg") {
        return;
    }
    let mut random = Random::new(3);
    let pieces = ["a", "b", "ab", "A", "B", "c", "é", "É", "1", " ", "_", ".", "語", "\t"];
    let text: String = (0..300).map(|_| random.text(&pieces, 9) + "\n").collect();
    let scratch = Scratch::with_files(&[("text", &text)]);
    let mut telling = 0;
    for _ in 0..400 {
        let start = *random.pick(&["", "", "^", r"\b", "(?i)"]);
        let end = *random.pick(&["", "", "$", r"\b"]);
        let pattern = format!("{start}{}{end}", random_pattern(&mut random, 2));
        let ripgrep = scratch.command("rg").args(["-n", "-e", &pattern, "text"]).run();
        assert!(ripgrep.code < 2, "{pattern}: {}", ripgrep.stderr);
        let theirs: Vec<usize> = ripgrep
            .stdout
            .lines()
            .map(|line| line.split(':').next().unwrap().parse().unwrap())
            .collect();
        assert_eq!(matching(&pattern, &text), theirs, "{pattern}");
        telling += usize::from((1..300).contains(&theirs.len()));
    }
    assert!(telling > 200, "only {telling} patterns told lines apart");
}

#[test]
fn what_models_write_is_understood() {
    let text = "fn main() {\nvar x interface{}\nlet a_b = Vec<u8>;\nPath/To-File\n";
    for (pattern, lines) in [
        (r"fn \w+\(\) {", vec![1]),
        ("interface{}", vec![2]),
        (r"\<a_b\>", vec![3]),
        (r"\Bain", vec![1]),
        (r"[\<]u8[>]", vec![3]),
        (r"(?i)path\/to\-(?-i)File", vec![4]),
        (r"(?i)path/to-(?-i)file", vec![]),
        (r"(?P<kind>var|let) (?<name>\p{Ll})[^\n]{,3}", vec![2, 3]),
        (r"(?ms)\Avar.*\u007d\z", vec![2]),
        ("", vec![1, 2, 3, 4]),
    ] {
        assert_eq!(matching(pattern, text), lines, "{pattern}");
    }
}

#[test]
fn what_is_not_understood_is_refused_with_the_reason() {
    for (pattern, reason) in [
        ("call(", r"write \("),
        ("a)", r"write \)"),
        ("items[", r"write \["),
        ("*.rs", "nothing to repeat"),
        ("a(?!b)", "look-ahead"),
        (r"(a)\1", "back-references"),
        (r"a\nb", "span lines"),
        ("a{3,2}", "wrong way round"),
        ("a{2}{3}", "parentheses"),
        ("[z-a]", "bad range"),
        (r"\p{Han}", "not supported"),
        ("((){999}){99999999999}", "repeats too much"),
        (&"(".repeat(100), "nest"),
        (&"a".repeat(10_000), "longer than"),
    ] {
        assert_contains(&Regex::new(pattern).unwrap_err().message, reason);
    }
}

#[test]
fn crlf_ends_a_line_unless_the_pattern_asks_for_the_cr() {
    let text = "one;\r\ntwo \r\n\r\nthree;\n";
    assert_eq!(matching(";$", text), [1, 4]);
    assert_eq!(matching(r"\s+$", text), [2]);
    assert_eq!(matching("^$", text), [3]);
    assert_eq!(matching(r"\r$", text), [1, 2, 3]);
}

#[test]
fn a_byte_that_is_not_utf8_is_one_character() {
    assert_eq!(matching("^caf. au", b"\xff\ncaf\xe9 au lait"), [2]);
    assert_eq!(matching("caf\u{fffd}", b"caf\xe9"), [1]);
}

#[test]
fn a_literal_is_found_at_every_offset() {
    for offset in 0..200 {
        let text = format!("{}NeedLe", "e".repeat(offset));
        assert_eq!(matching("(?i)needle|thread", &text), [1]);
        assert_eq!(matching("needle", &text), []);
    }
}

#[test]
fn patterns_that_hang_backtrackers_finish() {
    let text = format!("b{}!", "a".repeat(1_000_000));
    for pattern in ["(a+)+$", "(a|aa)*b$", "^b(a*)*(.*){20}[^!a]$", r"(\w+\s?)+\d"] {
        assert_eq!(matching(pattern, &text), [], "{pattern}");
    }
}

#[test]
fn a_pattern_with_countless_states_is_right_and_can_be_stopped() {
    let mut random = Random::new(4);
    let noise: String = (0..50_000).map(|_| *random.pick(&['a', 'b'])).collect();
    let text = format!("{noise}a{0}c\n{noise}b{0}c\n", "b".repeat(20));
    assert_eq!(matching("a[ab]{20}c", &text), [1]);

    let asked = Cell::new(0);
    let stop = || asked.replace(asked.get() + 1) == 1000;
    let regex = Regex::new("a[ab]{20}c").unwrap();
    assert_eq!(regex.matcher(&stop).find(noise.as_bytes()), Err(Stopped));
}
