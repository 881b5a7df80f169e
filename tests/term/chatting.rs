//! The interactive chat on a real terminal, judged by what reaches the model and the terminal.

use std::io::{Read, Write};
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};

use belay::json;

use crate::support::pty::Pty;
use crate::support::{Model, Run, Scratch, Step, assert_contains, assert_lacks, wait_until};
use crate::{HOSTILE, assert_inert};

pub const READY: &str = "supervised · ";

pub fn open(scratch: &Scratch, model: &Model, flags: &[&str]) -> Pty {
    let mut pty = Pty::spawn(scratch.belay_on_terminal(flags).using(model));
    pty.expect(READY);
    pty
}

/// The last message of the latest request.
pub fn sent(model: &Model) -> String {
    let request = model.requests().pop().unwrap().json();
    request["messages"].items().last().unwrap()["content"].text().into()
}

const STREAM_HEAD: &str =
    "HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\nconnection: close\r\n\r\n";
const STREAM_END: &str =
    "data: {\"choices\":[{\"delta\":{},\"finish_reason\":\"stop\"}]}\n\ndata: [DONE]\n\n";

fn token(text: &str) -> String {
    format!("data: {}\n\n", json! { "choices": vec![json! { "delta": json! { "content": text } }] })
}

/// A reply that arrives one character at a time.
pub fn trickle(text: &str) -> Step {
    let tokens: String = text.chars().map(|character| token(&character.to_string())).collect();
    Step::stream(tokens + STREAM_END)
}

/// A reply that starts, and then waits until belay hangs up.
pub fn stalling() -> Step {
    Step::custom(|_, stream| {
        write!(stream, "{STREAM_HEAD}{}", token("Half a thought\n"))?;
        stream.read(&mut [0]).map(drop)
    })
}

/// Holds `step` back until the sender is dropped.
fn held(step: Step) -> (Sender<()>, Step) {
    let (release, released) = mpsc::channel();
    let released = Mutex::new(released);
    (release, step.after(move || released.lock().unwrap().recv().unwrap_or(())))
}

#[test]
fn an_edited_message_is_sent_as_shown() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    let mut pty = open(&scratch, &model, &[]);
    pty.send("wrold\x17漢字\x01say \x05\\\rsecond\x1b\rthird\r").expect("done").expect(READY);
    assert_eq!(sent(&model), "say 漢字\nsecond\nthird");
    pty.send("\x04").expect("belay --chat ");
    assert_eq!(pty.wait(), 0);
}

#[test]
fn a_paste_of_ten_thousand_lines_is_one_message_and_a_few_bytes_of_drawing() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    let mut pty = open(&scratch, &model, &[]);
    let lines: Vec<_> = (0..10_000).map(|number| format!("!line {number}")).collect();
    pty.send(format!("\x1b[200~{}\x1b[201~", lines.join("\r"))).expect("[paste 1: 10000 lines]");
    assert!(pty.raw_output().len() < 2000 && model.request_count() == 0);
    pty.send("\r").expect("done");
    assert_eq!(sent(&model), lines.join("\n"));
}

#[test]
fn history_outlives_the_chat_and_holds_no_key() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    let mut pty = open(&scratch, &model, &[]);
    for message in
        ["needle one", "other", &format!("use {}", crate::support::scratch::KEY), " unsaved"]
    {
        pty.send(format!("{message}\r")).expect("done").expect(READY);
    }
    pty.send("/quit\r").wait();
    let mut pty = open(&scratch, &model, &[]);
    pty.send("\x1b[A\x1b[A\r").expect("done").expect(READY);
    assert_eq!(sent(&model), format!("use {}", belay::redact::MASK));
    pty.send("\x12NEED\r more\r").expect("done");
    assert_eq!(sent(&model), "needle one more");
}

#[test]
fn tab_completes_paths_but_never_secrets() {
    let files = [("src/parser.rs", "fn parse() {}"), (".env", "A=canary")];
    let (scratch, model) = (Scratch::with_files(&files), Model::start([]));
    let mut pty = open(&scratch, &model, &[]);
    pty.send("see @sr\tP\t@.e\tnv\r").expect("not attached").expect("done");
    assert_contains(&sent(&model), "see @src/parser.rs @.env");
    assert_contains(&sent(&model), "fn parse() {}");
    assert_lacks(&model.everything(), "canary");
}

#[test]
fn the_editor_gets_the_draft_and_is_never_taken_from_the_project() {
    let (scratch, model) =
        (Scratch::with_files(&[("bin/sed", "#!/bin/sh\nexit 1")]), Model::start([]));
    scratch.command("chmod").args(["+x", "bin/sed"]).run();
    let path = format!("bin:{}:/usr/bin:/bin", scratch.path("bin").display());
    let mut command = scratch.belay_on_terminal(&[]);
    let mut pty =
        Pty::spawn(command.using(&model).env("EDITOR", "sed -i s/rough/fine/").env("PATH", path));
    pty.expect(READY).send("rough draft\x07").expect("fine draft").send("\r").expect("done");
    assert_eq!(sent(&model), "fine draft");
}

#[test]
fn esc_and_ctrl_c_stop_the_turn_and_keep_the_chat() {
    for key in ["\x1b", "\x03"] {
        let (scratch, model) = (Scratch::new(), Model::start([stalling()]));
        let mut pty = open(&scratch, &model, &[]);
        pty.send("first\r").expect("Half a thought").send(key).expect("Interrupted.").expect(READY);
        pty.send("second\r").expect("done");
        assert_contains(&model.requests()[1].text(), "Half a thought");
    }
}

#[test]
fn what_is_typed_during_a_turn_never_answers_its_card() {
    let (release, step) = held(Step::call("write_file", json! { "path": "new", "content": "x" }));
    let (scratch, model) = (Scratch::new(), Model::start([step]));
    let mut pty = open(&scratch, &model, &[]);
    pty.send("go\r").expect("Waiting").send("y\r").expect("next: y");
    drop(release);
    pty.expect("[y/N]").send("n\r").expect("done");
    wait_until("the queued message is sent", || model.request_count() == 3);
    assert_eq!(sent(&model), "y");
    assert!(!scratch.path("new").exists());
}

#[test]
fn nor_does_a_line_that_waits_in_the_kernel() {
    let (release, step) = held(Step::call("write_file", json! { "path": "new", "content": "x" }));
    let (scratch, model) = (Scratch::new(), Model::start([step]));
    let mut pty = Pty::spawn(scratch.belay_on_terminal(&[]).using(&model).env("TERM", "dumb"));
    pty.expect("› ").send("go\n");
    wait_until("the turn starts", || model.request_count() == 1);
    pty.send("yes\n").expect("yes\n");
    drop(release);
    pty.expect("[y/N]").send("n\n").expect("done");
    assert!(!scratch.path("new").exists());
}

#[test]
fn slash_commands_change_the_chat_and_never_reach_the_model() {
    let (scratch, model) = (Scratch::new(), Model::start([Step::text("first reply")]));
    let mut pty = open(&scratch, &model, &[]);
    pty.send("remember me\r").expect("first reply").expect(READY);
    for (typed, shown) in [
        ("/help", "Ctrl-G"),
        ("/cost", "5 tokens"),
        ("/jobs", "No jobs"),
        ("/compact", "as short as"),
        ("/mdoe", "Did you mean /mode?"),
        ("/re", "/rewind or /resume"),
        ("/mode yolo", "error: "),
        ("/model other", "● other"),
        ("/new", "new chat"),
    ] {
        pty.send(format!("{typed}\r")).expect(shown).expect(READY);
    }
    pty.send("/usr/bin is odd\r").expect("done").expect(READY);
    let request = model.requests().pop().unwrap();
    assert_eq!(
        (request.json()["model"].text(), sent(&model).as_str()),
        ("other", "/usr/bin is odd")
    );
    assert_lacks(&request.text(), "remember me");
    pty.send("/resume\r").expect("Which one?").send("1\r").expect("first reply").expect(READY);
    pty.send("/mode tr\t\r").expect("trusted · ").send("again\r").expect("done");
    assert_contains(&model.requests().pop().unwrap().text(), "remember me");
    assert_lacks(&model.everything(), "/help");
}

#[test]
fn a_typed_command_runs_confined_and_the_model_hears_of_it() {
    needs_sandbox!();
    let scratch = Scratch::with_files(&[("notes", "visible\n"), (".env", "A=canary-7d1e0c55\n")]);
    let model = Model::start([]);
    let mut pty = open(&scratch, &model, &[]);
    pty.send("!cat notes .en?\r").expect("visible").expect(READY).send("so?\r").expect("done");
    assert_contains(&model.everything(), "visible");
    assert_lacks(&(model.everything() + &pty.output()), "canary");
}

#[test]
fn a_turn_ends_with_its_changes_and_rewind_undoes_them() {
    let write = Step::call("write_file", json! { "path": "new.txt", "content": "fresh\n" });
    let (scratch, model) = (Scratch::new(), Model::start([write]));
    let mut pty = open(&scratch, &model, &[]);
    pty.send("go\r").expect("[y/N]").send("o\r").expect("q back").send("q");
    pty.expect("[y/N]")
        .send("y\r")
        .expect("Changed 1 file: new.txt")
        .expect("/rewind")
        .expect(READY);
    pty.send("/diff\r")
        .expect("+fresh")
        .send("/rewind\r")
        .expect("[y/N]")
        .send("y\r")
        .expect(READY);
    assert!(!scratch.path("new.txt").exists());
}

#[test]
fn hostile_text_is_inert_on_every_path() {
    let name = HOSTILE.replace('/', "");
    let scratch = Scratch::with_files(&[("output", HOSTILE), (&format!("{name}.txt"), "")]);
    let model = Model::start([
        Step::command("cat output"),
        Step::call("read_file", json! { "path": HOSTILE }),
        Step::call("write_file", json! { "path": &name, "content": HOSTILE }),
        Step::call(HOSTILE, json! {}),
        trickle(&format!("{HOSTILE}\nthe end")),
        Step::status(400, &[], json! { "error": json! { "message": HOSTILE } }.to_string()),
    ]);
    let mut pty = open(&scratch, &model, &[]);
    pty.send("go\r")
        .expect("[y/N]")
        .send("y\r")
        .expect("␛]0;title␇bc")
        .expect("the end")
        .expect(READY);
    pty.send("again\r").expect("error: ").expect(READY).send("/diff\r").expect("+++").expect(READY);
    pty.send("@a").expect(".txt").send("\x15/quit\r").wait();
    assert_inert(&pty.raw_output());
    let mut replay = Pty::spawn(&mut scratch.belay_on_terminal(&["chats", "replay"]));
    replay.expect("the end").wait();
    assert_inert(&replay.raw_output());
}

#[test]
fn a_megabyte_of_reply_is_drawn_about_once() {
    let line = "Some **words** with `code`, long enough to be worth a line of their own.\n";
    let reply = line.repeat((1 << 20) / line.len()) + "the end";
    let tokens: String = reply.split_inclusive(' ').map(token).collect();
    let (scratch, model) = (Scratch::new(), Model::start([Step::stream(tokens + STREAM_END)]));
    let mut pty = open(&scratch, &model, &[]);
    pty.send("go\r/quit\r").wait();
    assert_contains(&pty.output(), "the end");
    assert!(pty.output().matches("of their own.\n").count() >= reply.matches('\n').count());
    assert!(pty.raw_output().len() < 2 * reply.len());
}

#[test]
fn a_dumb_terminal_gets_no_escape_sequence() {
    let write = Step::call("write_file", json! { "path": "new", "content": "x" });
    let (scratch, model) = (Scratch::new(), Model::start([write]));
    let mut pty =
        Pty::sized(scratch.belay_on_terminal(&[]).using(&model).env("TERM", "dumb"), 60, 24);
    pty.expect("› ")
        .send("go\n")
        .expect("[y/N]")
        .send("y\n")
        .expect("done")
        .expect("› ")
        .send("\x04");
    assert_eq!(pty.wait(), 0);
    assert_lacks(&pty.raw_output(), "\x1b");
}

#[test]
fn a_tiny_window_causes_no_panic() {
    for (columns, rows) in [(1, 1), (3, 2), (12, 4)] {
        let steps = [Step::command("ls"), Step::text("- **漢字** a\n\n|a|b|\n|-|-|")];
        let (scratch, model) = (Scratch::new(), Model::start(steps));
        let mut pty = open(&scratch, &model, &[]);
        pty.resize(columns, rows);
        assert_eq!(pty.send("/help\r漢字 go\r/quit\r").wait(), 0, "{}", pty.output());
        assert_eq!(model.request_count(), 2);
    }
}

#[test]
fn the_first_run_signs_in_and_then_chats() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    let mut pty = Pty::spawn(&mut scratch.belay_on_terminal(&["--model", "scripted"]));
    pty.expect("Welcome").expect("a name):").send("ollama\r").expect("Base URL");
    pty.send(format!("{}\r", model.url())).expect("key").send("\r").expect(READY);
    pty.send("hello\r").expect("done");
}

#[test]
fn without_a_terminal_it_says_what_to_do() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    assert_contains(&scratch.belay(&[]).run().expect_code(3).stderr, "BELAY_API_URL");
    let run = scratch.belay(&[]).using(&model).run().expect_code(2);
    assert_contains(&run.stderr, "belay chat PROMPT");
}

#[test]
fn a_missing_attachment_is_reported_before_anything_is_typed() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    let mut pty = Pty::spawn(scratch.belay_on_terminal(&["--attach", "gone"]).using(&model));
    assert_eq!(pty.expect("cannot attach gone").wait(), 1);
}

#[test]
fn a_typed_command_in_a_chat_without_tools_says_so() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    open(&scratch, &model, &["--no-tools"]).send("!ls\r").expect("this chat has no tools");
}
