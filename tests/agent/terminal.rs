//! Approvals at the terminal.

use std::io::{Read, Write};
use std::sync::{Arc, Barrier};

use crate::support::pty::Pty;
use crate::support::{Model, Run, Scratch, Step, assert_contains, assert_lacks, binary};
use crate::{QUESTION, edit, on_terminal, read, write};

const CHAT: &[&str] = &["chat", "go"];

#[test]
fn cards_show_the_real_diff_and_command_and_a_yes_runs_them() {
    needs_sandbox!();
    let scratch = Scratch::with_files(&[("f", "one\ntwo\n")]);
    let model = Model::start([read("f"), edit("f", "two", "2"), Step::command("cp f 'the copy'")]);
    let mut terminal = on_terminal(&scratch, &model, CHAT);
    terminal.expect("Change f").expect("-two").expect("+2").expect(QUESTION);
    assert_eq!(scratch.read("f"), "one\ntwo\n");
    terminal.send("y\n").expect(scratch.project.to_str().unwrap()).expect("cp f 'the copy'");
    assert_eq!(terminal.expect(QUESTION).send("YES\n").wait(), 0);
    assert_eq!(scratch.read("the copy"), "one\n2\n");
}

#[test]
fn anything_but_a_yes_rejects_and_a_reason_reaches_the_model() {
    needs_sandbox!();
    let (scratch, answers) = (Scratch::new(), ["", "n", "yes, but later", "yy"]);
    let model = Model::start((0..answers.len()).map(|n| Step::command(&format!("touch made{n}"))));
    let mut terminal = on_terminal(&scratch, &model, CHAT);
    for answer in answers {
        terminal.expect(QUESTION).send(format!("{answer}\n"));
    }
    assert_eq!(terminal.wait(), 0);
    assert_eq!(std::fs::read_dir(&scratch.project).unwrap().count(), 0);
    assert_eq!(model.results()[0], "Not run: the user said no");
    assert_eq!(model.results()[2], "Not run: the user said no: yes, but later");
}

#[test]
fn type_ahead_answers_nothing() {
    needs_sandbox!();
    let (scratch, typed) = (Scratch::new(), Arc::new(Barrier::new(2)));
    let waiting = typed.clone();
    let model = Model::start([
        Step::command("touch made").after(move || (0..2).for_each(|_| _ = waiting.wait()))
    ]);
    let mut terminal = on_terminal(&scratch, &model, CHAT);
    typed.wait();
    terminal.send("y\ny\ny");
    // A pty hands input over a moment after it was written.
    std::thread::sleep(std::time::Duration::from_millis(300));
    typed.wait();
    assert_eq!(terminal.expect(QUESTION).send("\n").wait(), 0);
    assert!(!scratch.path("made").exists());
}

#[test]
fn a_pipe_force_and_a_timeout_never_approve() {
    needs_sandbox!();
    let (scratch, model) = (Scratch::new(), Model::reacting(|_, _| Step::command("touch made")));
    scratch.configure("approval_timeout = \"1s\"");
    let mut piped = scratch.command("setsid");
    piped.args(["--ctty", "sh", "-c", "yes | head -n 999 | \"$0\" chat go --force"]).arg(binary());
    let mut terminal = Pty::spawn(piped.using(&model));
    assert_eq!(terminal.expect(QUESTION).wait(), 4);
    assert_eq!(scratch.belay(&["approvals", "--json"]).run().json().items().len(), 1);
    assert!(!scratch.path("made").exists());
}

#[test]
fn no_input_and_machine_output_never_ask_even_at_a_terminal() {
    let (scratch, model) = (Scratch::new(), Model::reacting(|_, _| write("made", "x")));
    for flag in ["--no-input", "--json", "--jq=.type", "--template={{.type}}"] {
        let mut terminal = on_terminal(&scratch, &model, &["chat", "go", flag]);
        assert_eq!(terminal.wait(), 4);
        assert_lacks(&terminal.output(), QUESTION);
    }
    assert!(!scratch.path("made").exists());
}

#[test]
fn always_grants_that_command_until_the_grant_is_removed() {
    needs_sandbox!();
    let scratch = Arc::new(Scratch::new());
    let (touch, elsewhere) = (|| Step::command("touch made"), scratch.clone());
    let remove = move || {
        drop(elsewhere.belay(&["trust", "remove", "--", "touch", "made"]).run().expect_code(0))
    };
    let model = Model::start([touch(), touch(), touch().after(remove), write("f", "x")]);
    let mut terminal = on_terminal(&scratch, &model, CHAT);
    terminal.expect("a always").expect(QUESTION).send("a\n").expect("is granted");
    terminal.expect(QUESTION).send("\n").expect("Create f").expect(QUESTION);
    assert_eq!(
        terminal.send("a\n").expect("cannot be granted").expect(QUESTION).send("\n").wait(),
        0
    );
    let ran: Vec<_> = model.results().iter().map(|result| !result.starts_with("Not run")).collect();
    assert_eq!(ran, [true, true, false, false]);
}

#[test]
fn open_shows_the_card_and_asks_again() {
    let (scratch, model) = (Scratch::new(), Model::start([write("f", "the content\n")]));
    let mut terminal = on_terminal(&scratch, &model, CHAT);
    terminal.expect(QUESTION).send("o\n").expect("+the content");
    if !terminal.output().trim_end().ends_with(QUESTION) {
        terminal.send("q");
    }
    assert!(!scratch.path("f").exists());
    assert_eq!(terminal.expect(QUESTION).send("y\n").wait(), 0);
    assert_eq!(scratch.read("f"), "the content\n");
}

#[test]
fn an_edit_made_while_the_card_is_up_is_kept() {
    let scratch = Scratch::with_files(&[("f", "old\n")]);
    let model = Model::start([read("f"), edit("f", "old", "new")]);
    let mut terminal = on_terminal(&scratch, &model, CHAT);
    terminal.expect(QUESTION);
    scratch.write("f", "old\nthe person's\n");
    assert_eq!(terminal.send("y\n").wait(), 0);
    assert_eq!(scratch.read("f"), "old\nthe person's\n");
    assert_contains(&model.results()[1], "has just changed");
}

#[test]
fn the_floor_is_refused_without_a_question() {
    needs_sandbox!();
    // Harmless if it did run: the interpreter only makes a canary file.
    let scratch = Scratch::new();
    let model = Model::start([Step::command("python3 -c \"open('made', 'w')\"")]);
    let mut terminal = on_terminal(&scratch, &model, &["chat", "go", "--mode", "autonomous"]);
    assert_eq!(terminal.wait(), 0);
    assert!(model.results()[0].starts_with("Not run") && !scratch.path("made").exists());
}

#[test]
fn ctrl_c_ends_a_stream_and_keeps_what_was_said() {
    let stall = Step::custom(|_, stream| {
        let event = "data: {\"choices\":[{\"delta\":{\"content\":\"Half a thought\\n\\n\"}}]}\n\n";
        write!(stream, "HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n\r\n{event}")?;
        stream.read_exact(&mut [0])
    });
    let (scratch, model) = (Scratch::new(), Model::start([stall]));
    let mut terminal = on_terminal(&scratch, &model, CHAT);
    assert_eq!(terminal.expect("Half a thought").send("\x03").wait(), 130);
    assert!(terminal.echoes());
    scratch.chat(&model, &["-c"]).expect_code(0);
    assert_contains(&model.requests()[1].text(), "Half a thought");
}
