use belay::redact;
use belay::term::{self, Card};

use crate::support::pty::Pty;
use crate::support::{Model, Random, Run, Scratch, Step, assert_contains, assert_lacks};
use crate::{HOSTILE, assert_inert};

fn command(body: &str) -> Card {
    Card { title: "Run".into(), body: body.into(), ..Card::default() }
}

#[test]
fn invisible_characters_are_spelled_out() {
    for hidden in "\u{a0}\u{ad}\u{200b}\u{200d}\u{202e}\u{2060}\u{2800}\u{3000}\u{3164}\u{fe0f}\u{feff}\u{e0041}\u{e000}".chars() {
        let drawn = command(&format!("ls{hidden}x")).draw(80).render(false);
        assert_contains(&drawn, &format!("ls<U+{:04X}>x", u32::from(hidden)));
    }
    assert_contains(&command("a\x1b[8mb\r\n\tc").draw(80).render(false), "│ a␛[8mb␍\n│ →   c\n");
}

#[test]
fn ordinary_writing_is_left_alone() {
    let text = "echo 'café' \"नमस्ते\" ภาษาไทย 漢字 🚀 \\n";
    assert_contains(&command(text).draw(80).render(false), text);
}

#[test]
fn no_part_of_a_card_can_control_the_terminal() {
    let fields = vec![(HOSTILE.into(), HOSTILE.into())];
    let card = Card { title: HOSTILE.into(), fields, body: HOSTILE.into(), is_diff: true };
    assert_inert(&card.draw(80).render(true));
}

#[test]
fn content_stays_whole_and_inside_the_border() {
    let mut random = Random::new(9);
    for _ in 0..500 {
        let body = random.text(&["rm ", "\n", "╰─", "Run it? [y/N]", "漢", "      "], 60) + "end";
        let columns = 20 + random.below(60);
        let drawn = command(&body).draw(columns).render(false);
        let rows: Vec<_> = drawn.lines().collect();
        assert!(rows.iter().all(|row| term::width(row) <= columns), "{drawn}");
        let mut read_back = String::new();
        for row in &rows[1..rows.len() - 1] {
            match row.strip_prefix("│ ") {
                Some(line) => read_back.extend(["\n", line]),
                None => read_back.push_str(row.strip_prefix("┆ ").unwrap()),
            }
        }
        assert_eq!(read_back[1..], body);
    }
}

#[test]
fn only_exact_secrets_are_masked() {
    redact::learn("made-up-secret-6a40f7b1");
    let drawn =
        command("password=$(./steal-9f8e7d6c5b4a) made-up-secret-6a40f7b1").draw(200).render(false);
    assert_contains(&drawn, "password=$(./steal-9f8e7d6c5b4a)");
    assert_lacks(&drawn, "6a40f7b1");
}

#[test]
fn marks_cannot_disguise_syntax_or_pile_up() {
    let drawn = command("a;\u{338} e\u{301}\u{301}\u{301}\u{301}").draw(80).render(false);
    assert_contains(&drawn, "a;<U+0338> e\u{301}\u{301}\u{301}<U+0301>");
}

#[test]
fn padding_that_pushes_a_command_off_the_screen_is_pointed_out() {
    needs_sandbox!();
    let model = Model::start([Step::command(&format!("touch x{}true", "\n".repeat(100)))]);
    let scratch = Scratch::new();
    let mut pty = Pty::spawn(scratch.belay_on_terminal(&["chat", "go"]).using(&model));
    pty.expect("touch x").expect("Its start is above the window").expect("[y/N]");
}

#[test]
fn half_an_answer_is_no_answer() {
    needs_sandbox!();
    let (scratch, model) = (Scratch::new(), Model::start([Step::command("touch x")]));
    let mut pty = Pty::spawn(scratch.belay_on_terminal(&["chat", "go"]).using(&model));
    assert_eq!(pty.expect("[y/N]").send("y\x04").wait(), 130);
    assert!(!scratch.path("x").exists());
}

#[test]
fn a_break_in_a_long_line_never_hides_a_space() {
    for columns in 12..40 {
        let drawn = command("cp -r notes build/out/ ../elsewhere now").draw(columns).render(false);
        assert!(drawn.lines().all(|row| !row.ends_with(' ')), "{drawn}");
    }
    let drawn = command("cargo test -- --nocapture").draw(22).render(false);
    assert_contains(&drawn, "│ cargo test --\n┆  --nocapture\n");
}
