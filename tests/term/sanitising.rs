use belay::redact;
use belay::term::{self, Sanitiser, Style, Text, sanitise};

use crate::support::{Random, assert_lacks};
use crate::{HOSTILE, assert_inert};

const PIECES: &[&str] = &[
    "\x1b", "[", "]", "31", ";", "m", "J", "\r", "\n", "\t", "\x07", "\u{9b}", "\u{9d}",
    "\u{202e}", "\u{2066}", "\u{2028}", "\0", "\x7f", "é", "漢", "word", " ", "\\", "?",
];

#[test]
fn controls_are_spelled_out_and_colours_dropped() {
    for (input, shown) in [
        ("\x1b[1;31merror\x1b[0m: x", "error: x"),
        ("one\r\ntwo\r\n", "one\ntwo\n"),
        ("safe\rrm -rf", "safe␍rm -rf"),
        ("\x1b]0;title\x07", "␛]0;title␇"),
        ("\u{9b}2J", "<U+009B>2J"),
        ("a\u{202e}b\u{2066}c\u{200f}", "a<U+202E>b<U+2066>c<U+200F>"),
        ("cut \x1b[3", "cut ␛[3"),
        ("\x1b[1 rm", "␛[1 rm"),
        ("tab\tשלום 👩\u{200d}💻", "tab\tשלום 👩\u{200d}💻"),
    ] {
        assert_eq!(sanitise(input), shown);
    }
}

#[test]
fn no_control_survives_however_the_text_is_split() {
    let mut random = Random::new(7);
    for _ in 0..3000 {
        let chunks: Vec<_> = (0..6).map(|_| random.text(PIECES, 4)).collect();
        let mut sanitiser = Sanitiser::default();
        let streamed: String = chunks.iter().map(|chunk| sanitiser.push(chunk)).collect();
        let streamed = streamed + &sanitiser.finish();
        assert_eq!(streamed, sanitise(&chunks.concat()), "{chunks:?}");
        assert_eq!(sanitise(&streamed), streamed);
        let joined = chunks.iter().fold(Text::new(), Text::plain).render(false);
        for character in streamed.chars().chain(joined.chars()) {
            assert!(!character.is_control() || "\n\t".contains(character), "{chunks:?}");
            assert!(!"\u{202e}\u{2066}\u{2028}".contains(character), "{chunks:?}");
        }
    }
}

#[test]
fn an_endless_sequence_hides_nothing() {
    let digits = "1".repeat(1000);
    assert_eq!(sanitise(&format!("\x1b[{digits}m")), format!("␛[{digits}m"));
}

#[test]
fn every_way_to_make_text_is_inert() {
    for text in [
        Text::from(HOSTILE),
        Text::styled(Style::Bad, HOSTILE),
        Text::exact(Style::Code, HOSTILE),
        term::diff(&format!("--- {HOSTILE}\n+++ b\n@@ -1 +1 @@\n-{HOSTILE}\n+{HOSTILE}\n")),
        term::table(&[HOSTILE], [vec![HOSTILE]]),
        term::Markdown::default().push(&format!("# {HOSTILE}\n```{HOSTILE}\n{HOSTILE}\n"), 80),
    ] {
        assert!(!text.is_empty());
        assert_inert(&text.render(true));
    }
}

#[test]
fn a_colour_inside_a_secret_does_not_reveal_it() {
    redact::learn("made-up-secret-81c5d2e0");
    assert_lacks(&Text::from("made-up-\x1b[0msecret-81c5d2e0").render(false), "81c5d2e0");
}

#[test]
fn a_cell_cannot_forge_a_row() {
    let table = term::table(&["NAME", "SIZE"], [vec!["a\nb", "1"], vec!["漢字漢", "22"]]);
    assert_eq!(table.render(false), "NAME    SIZE\na␊b     1\n漢字漢  22\n");
}

#[test]
fn a_removed_comment_is_not_taken_for_a_heading() {
    let drawn = term::diff("--- a\n+++ b\n@@ -1 +1 @@\n--- sql\n+++ more\n--- c\n").render(true);
    let styles: Vec<_> = drawn.lines().map(|line| &line[2..line.find('m').unwrap()]).collect();
    assert_eq!(styles, ["1", "1", "36", "31", "32", "1"]);
}

#[test]
fn widths_follow_the_terminal() {
    for (text, columns) in
        [("abc", 3), ("漢字", 4), ("e\u{301}", 1), ("🚀", 2), ("한", 2), ("ก็", 1)]
    {
        assert_eq!(term::width(text), columns, "{text}");
    }
}

#[test]
fn rows_fit_and_lose_nothing() {
    let mut random = Random::new(8);
    for _ in 0..2000 {
        let (source, columns) =
            (random.text(&["a", "word", " ", "漢", "e\u{301}"], 40), 2 + random.below(20));
        let text = Text::from(&source);
        let join = |rows: &[Text]| rows.iter().map(|row| row.render(false)).collect::<String>();
        assert_eq!(join(&text.rows(columns)), source);
        assert_eq!(join(&text.wrap(columns)).replace(' ', ""), source.replace(' ', ""));
        for row in [text.rows(columns), text.wrap(columns), vec![text.fit(columns.max(3))]].concat()
        {
            assert!(row.width() <= columns.max(3), "{source:?} at {columns}");
        }
    }
}
