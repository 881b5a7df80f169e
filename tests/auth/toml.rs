use belay::format::json::{self, Value};
use belay::format::toml::{self, Document};

use crate::support::{self, Random, Run, Scratch, assert_contains};

fn key(text: &str) -> Vec<String> {
    toml::parse_key(text).unwrap()
}

fn tree(document: &Document) -> Value {
    fn put(table: &mut Value, path: &[String], value: Value) {
        let Some((name, rest)) = path.split_first() else {
            return *table = if table.is_null() { value } else { table.clone() };
        };
        let mut inner = table[name.as_str()].clone();
        put(&mut inner, rest, value);
        table.set(name, inner);
    }
    let mut root = Value::Object(Vec::new());
    document.entries().into_iter().for_each(|entry| put(&mut root, &entry.path, entry.value));
    root
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "a", "b", "a.b", "b.c.d", "\"a\"", "'b'", "\"\"", " = ", "=", " ", "\t", "\n", "\n", "\r\n", "#é",
    "[", "]", "[a]\n", "[a.b]\n", "[b.c]\n", "a = ", "b = ", "c.d = ", "b.c = ", ",", ".", "1", "0", "-", "+", "_",
    "1.5", "e3", "0x1F", "0b1", "true", "\"", "'", "\"\"\"", "'''", "\\", "\\n", "\\u00e9", "\\ud800",
    "1\n", "'x'\n", "[1, 'x']\n", "{}\n", "{a = 1, b.c = 2}\n", "{a = {}, a.b = 1}\n", "[{a = 1}]\n",
];

fn samples(count: usize) -> Vec<String> {
    let mut random = Random::new(6);
    let line = |random: &mut Random| match random.below(4) {
        0 => random.text(PIECES, 5),
        1 => format!("[{}]\n", random.pick(&PIECES[..7])),
        2 => format!("{} = {}\n", random.pick(&PIECES[..7]), random.text(&PIECES[24..], 4)),
        _ => {
            format!("{} = {}", random.pick(&PIECES[..7]), random.pick(&PIECES[PIECES.len() - 7..]))
        }
    };
    (0..count).map(|_| (0..1 + random.below(3)).map(|_| line(&mut random)).collect()).collect()
}

#[test]
fn agrees_with_pythons_parser() {
    // Prints each document on which the two differ. What only TOML 1.1 allows is not generated.
    const COMPARE: &str = "import json, sys, tomllib
for text, ours in json.load(sys.stdin, parse_int=lambda n: int(n) if len(n) < 20 else float(n)):
    try: theirs = tomllib.loads(text)
    except tomllib.TOMLDecodeError: theirs = None
    if ours != theirs and '[[' not in text: print(repr(text), ours, theirs)";
    if !support::have("python3") {
        return;
    }
    let read = |text: String| {
        vec![text.as_str().into(), toml::parse(&text).map_or(Value::Null, |d| tree(&d))]
    };
    let cases: Vec<Vec<Value>> = samples(40_000).into_iter().map(read).collect();
    assert!(cases.iter().filter(|case| !case[1].is_null()).count() > 5000);
    let scratch = Scratch::new();
    let python = scratch
        .command("python3")
        .args(["-c", COMPARE])
        .run_with_input(Value::from(cases).to_string());
    assert_eq!(python.expect_code(0).stdout, "");
}

#[test]
fn reads_strings_and_numbers() {
    for (text, expected) in [
        (r#""a\tb\u00e9\x41\e\\""#, r#""a\tbéA\u001b\\""#),
        (r"'C:\dir'", r#""C:\\dir""#),
        ("\"\"\"\r\none \\\r\n   two\r\n\"\"\"\"", r#""one two\n\"""#),
        ("[1_000, 0xff, -2.5e1, # note\n]", "[1000,255,-25]"),
        ("{\n  a = 1,\n}", r#"{"a":1}"#),
    ] {
        assert_eq!(toml::parse_value(text).unwrap(), json::parse(expected).unwrap(), "{text}");
    }
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    let utf16: Vec<u8> = "\u{feff}a = 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (text, expected) in [
        (&b"a = 1\n\nb = word\n"[..], "line 3: expected a value; text needs \"quotes\""),
        (b"a = '''\n\n'''\na = 2", "line 4: this key or table is already defined"),
        ("\na = “x”".as_bytes(), "line 2: a curly quote"),
        (b"a = 1\rb = 2\r", "line 1: a line ends in CR"),
        (b"\n# caf\xe9\n", "line 2: the text is not UTF-8"),
        (&utf16, "line 1: the text is not UTF-8"),
        (b"a = \"C:\\dir\"", "an unknown escape"),
        (b"a = 9223372036854775808", "expected a value"),
    ] {
        assert_contains(&toml::parse(text).unwrap_err().to_string(), expected);
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let many: String = (0..10_001).map(|number| format!("k{number} = 1\n")).collect();
    for (text, expected) in [
        (format!("a = {}", "[".repeat(100_000)), "nested more than 16"),
        (format!("a = {}", "{a = ".repeat(100_000)), "more than 16 parts"),
        (format!("[{}]", "k".repeat(5000)), "4 KiB"),
        (many, "10,000 keys"),
        ("#".repeat(toml::MAX_BYTES + 1), "1 MiB"),
    ] {
        assert_contains(toml::parse(text).unwrap_err().problem, expected);
    }
}

#[test]
fn edits_keep_comments_and_line_endings() {
    for (before, path, after) in [
        ("a  =  1 # why\nb = 2\n", "a", "a  =  7 # why\nb = 2\n"),
        ("\u{feff}a = 1\r\n[t]\r\n", "b", "\u{feff}a = 1\r\nb = 7\r\n[t]\r\n"),
        ("# Mine\n\n# About t\n[t]\n", "a", "# Mine\n\na = 7\n# About t\n[t]\n"),
        ("[t]\nx = 1\n\n# next\n[u]", "t.y", "[t]\nx = 1\ny = 7\n\n# next\n[u]"),
        ("a = 1 # last", "t.'x y'.z", "a = 1 # last\n\n[t.\"x y\"]\nz = 7\n"),
        ("t.x = 1\n", "t.y", "t.x = 1\nt.y = 7\n"),
        ("t = { x = 1 } # inline\n", "t.y", "t = { x = 1, y = 7 } # inline\n"),
    ] {
        let mut document = toml::parse(before).unwrap();
        document.set(&key(path), &7.into()).unwrap();
        assert_eq!(document.text(), after);
    }
    let mut document =
        toml::parse("# top\n[t]\nx = [\n1,\n]\n[t.u]\ny = 2\n# of v\n[v]\n").unwrap();
    document.remove(&key("t")).unwrap();
    assert_eq!(document.text(), "# top\n# of v\n[v]\n");
}

#[test]
fn an_edit_changes_its_own_key_and_no_other() {
    let (mut random, mut edits) = (Random::new(7), 0);
    for mut document in samples(20_000).iter().flat_map(toml::parse) {
        let path =
            key(random.pick::<&str>(&["a", "b", "z", "a.b", "a.z", "b.c.d", "b.c.z", "'x y'.z"]));
        let value = Value::from(random.text(&["\"", "\\", "\n", "\u{7f}", "é", "#", "'"], 6));
        let values = |document: &Document, is_edited: bool| -> Vec<_> {
            let entries =
                document.entries().into_iter().filter(|e| !matches!(e.value, Value::Object(_)));
            let entries = entries.filter(|entry| entry.path.starts_with(&path) == is_edited);
            entries.map(|entry| (entry.path, entry.value)).collect()
        };
        let (others, text) = (values(&document, false), document.text().to_owned());
        if document.set(&path, &value).is_ok() {
            assert_eq!(values(&document, true), [(path.clone(), value)], "{text:?}");
            edits += 1;
        }
        assert_eq!(values(&document, false), others, "{text:?} {path:?}");
        document.remove(&path).unwrap();
        assert_eq!((values(&document, false), values(&document, true)), (others, Vec::new()));
    }
    assert!(edits > 2000);
}
