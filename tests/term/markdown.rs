use belay::term::{Markdown, Text};

use crate::support::Random;

fn draw(chunks: &[&str], columns: usize) -> Text {
    let mut markdown = Markdown::default();
    let lines =
        chunks.iter().fold(Text::new(), |text, chunk| text.then(&markdown.push(chunk, columns)));
    lines.then(&markdown.finish(columns))
}

#[test]
fn blocks_are_wrapped_and_lined_up() {
    for (source, drawn) in [
        ("- one two three four five six", "• one two three four\n  five six\n"),
        ("10. one two three four five", "10. one two three\n    four five\n"),
        ("> said", "▎ said\n"),
        ("|a|bb|\n|-|:-:|\n|`c\\|d`|e|\nafter", "a    bb\nc|d  e\nafter\n"),
        (
            "```sh\n# a **b** c d e f g h i j k\n```\n**b**",
            "```sh\n# a **b** c d e f g h i j k\n```\nb\n",
        ),
        ("````\n```\n*a*\n````\n*a*", "````\n```\n*a*\n````\na\n"),
        ("[a](https://b.test)", "a (https://b.test)\n"),
    ] {
        assert_eq!(draw(&[source], 20).render(false), drawn);
    }
}

#[test]
fn emphasis_and_code_are_styled() {
    let drawn = draw(&["a **b `c`** *d*"], 80).render(true);
    assert_eq!(drawn, "a \x1b[1mb \x1b[0m\x1b[36mc\x1b[0m \x1b[3md\x1b[0m\n");
}

#[test]
fn what_only_looks_like_markup_is_left_alone() {
    for source in [
        "def f(*args, **kwargs)",
        "2 * 3 * 4 and a*b*c",
        "rm *.o *.a src/**/*.rs",
        "snake_case_name and __init__",
        "a lone ` tick",
        "calls[0](x) and [1]",
        "#include <x>",
        "-1 is negative",
    ] {
        assert_eq!(draw(&[source], 80).render(false), format!("{source}\n"));
    }
}

#[test]
fn no_word_is_lost_and_splitting_changes_nothing() {
    let pieces = [
        "x", "x x", " ", "\n", "*", "**", "`", "```", "|", "-", "#", "[", "](", "://", ")", "漢",
        "> ", "\t",
    ];
    let mut random = Random::new(11);
    for _ in 0..3000 {
        let (first, second) = (random.text(&pieces, 20), random.text(&pieces, 20));
        let (whole, columns) = (format!("{first}{second}"), 1 + random.below(40));
        let drawn = draw(&[&first, &second], columns);
        assert_eq!(drawn, draw(&[&whole], columns));
        assert_eq!(
            drawn.render(false).matches('x').count(),
            whole.matches('x').count(),
            "{whole:?}"
        );
    }
}

#[test]
fn a_line_with_no_end_is_drawn_as_it_comes() {
    for piece in ["x ", "x", "*x ", "[x", "`x``"] {
        let mut markdown = Markdown::default();
        let drawn = markdown.push(&piece.repeat(50_000), 80).render(false);
        assert!(drawn.matches('x').count() > 45_000);
        assert!(markdown.preview(80).len() < 100);
    }
}

#[test]
fn a_wide_table_wraps_inside_its_columns() {
    let source = "|File|Why|\n|-|-|\n|a.rs|it says what the project is, at length|\n|b.rs|no|";
    let drawn = "File  Why\na.rs  it says what the project\n      is, at length\nb.rs  no\n";
    assert_eq!(draw(&[source], 30).render(false), drawn);
    let source = "|2027-01-02T09:22:36Z|edit the notes again|";
    let drawn = "2027-01-02T09:22:36Z  edit the notes\n                      again\n";
    assert_eq!(draw(&[source], 38).render(false), drawn);
}
