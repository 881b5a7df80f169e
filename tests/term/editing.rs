use belay::term::editor::Editor;
use belay::term::keys::{Decoder, Key, LONGEST_PASTE};

use crate::support::Random;

const PIECES: &[&str] = &[
    "a",
    "word ",
    "漢",
    "e\u{301}",
    "\u{301}",
    "\x01",
    "\x02",
    "\x04",
    "\x05",
    "\x06",
    "\x0b",
    "\n",
    "\x14",
    "\x15",
    "\x17",
    "\x19",
    "\x1f",
    "\x7f",
    "\x1bb",
    "\x1bf",
    "\x1bd",
    "\x1b\x7f",
    "\x1b[A",
    "\x1b[B",
    "\x1b[3~",
    "\x1b[200~",
    "\x1b[201~",
    "\x1b",
    "\u{202e}",
];

fn typing(keys: &str) -> Editor {
    let mut editor = Editor::with_history(vec!["first".into(), "second".into()]);
    Decoder::default().push(keys.as_bytes()).iter().for_each(|key| editor.press(key));
    editor
}

#[test]
fn the_readline_keys_do_what_they_do_in_a_shell() {
    for (keys, expected) in [
        ("world\x01hello \x05!", "hello world!|"),
        ("abc\x1b[D\x1b[D\x7f\x1b[3~", "|c"),
        ("abc\x1b[H\x04\x1b[C", "b|c"),
        ("cat src/main.rs\x17", "cat |"),
        ("cat src/main.rs\x1b\x7f", "cat src/main.|"),
        ("one two three\x1bb\x1bb\x1bd", "one | three"),
        ("one two\x1b[1;5D\x0b\x01\x19", "two|one "),
        ("one two\x02\x02\x15", "|wo"),
        ("teh\x14", "the|"),
        ("one two\x17\x1f", "one two|"),
        ("漢字e\u{301}\x7f\x02", "漢|字"),
        ("abcd\n漢字\x02\x1b[A", "ab|cd\n漢字"),
        ("one\x1b\rtwo\x15\x15", "one|"),
        ("draft\x1b[A\x1b[A\x1b[A", "first|"),
        ("draft\x1b[A\x1b[A\x1b[B\x1b[B\x1b[B", "draft|"),
        ("a\x1b[15~\x1b[?1;2cb", "ab|"),
    ] {
        let editor = typing(keys);
        assert_eq!(<[&str; 2]>::from(editor.halves()).join("|"), expected, "{keys:?}");
    }
}

#[test]
fn a_paste_is_text_and_never_keys() {
    let keys = Decoder::default().push(b"\x1b[200~one\r\x03two\r\n\x1b[A\x1b[201~\r");
    assert_eq!(keys, [Key::Paste("one\n\x03two\n\x1b[A".into()), Key::Enter]);
}

#[test]
fn a_long_paste_folds_and_comes_back_whole() {
    let pasted = "[paste 1: 10000 lines]\n".repeat(10_000);
    let mut editor = typing(&format!("see \x1b[200~{pasted}\x1b[201~!"));
    assert_eq!(editor.halves().0, "see [paste 1: 10000 lines]!");
    assert_eq!(editor.whole(), format!("see {pasted}!"));
    (0..2).for_each(|_| editor.press(&Key::Ctrl('h')));
    assert_eq!(editor.whole(), "see ");
    assert_eq!(typing(&format!("see \x1b[200~{pasted}\x1b[201~ \x17")).whole(), "see ");
}

#[test]
fn an_oversized_paste_is_refused_whole() {
    let input = format!("\x1b[200~{}\x1b[201~x", "\r".repeat(LONGEST_PASTE + 100));
    assert_eq!(Decoder::default().push(input.as_bytes()), [Key::OversizedPaste, Key::Char('x')]);
}

#[test]
fn any_keys_in_any_pieces_give_the_same_text() {
    let mut random = Random::new(10);
    for _ in 0..3000 {
        let input = random.text(PIECES, 40);
        let mut decoder = Decoder::default();
        let one_by_one: Vec<_> = input.bytes().flat_map(|byte| decoder.push(&[byte])).collect();
        assert_eq!(one_by_one, Decoder::default().push(input.as_bytes()));
        let editor = typing(&input);
        let shown = <[&str; 2]>::from(editor.halves()).concat();
        assert_eq!(belay::term::sanitise(&shown), shown);
    }
}
