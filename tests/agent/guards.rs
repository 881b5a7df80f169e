//! The checks between a decision and its action, and what is masked on the way to the log.

use std::fs;

use belay::format::json::{self, Value};
use belay::json;
use belay::redact::MASK;
use belay::transcript::chain::Chain;

use crate::support::{Model, Run, Scratch, Step, assert_contains, assert_lacks};
use crate::{
    QUESTION, TRUSTED, TRUSTED_JSON, edit, on_terminal, read, results_of, transcript, write,
};

const SECRET: &str = "Zq8vN2kLw5Rt7YbX3mPd";

fn with_secret() -> Scratch {
    Scratch::with_files(&[(".env", &format!("API_TOKEN={SECRET}\n"))])
}

fn records(scratch: &Scratch, kind: &str) -> Vec<Value> {
    let text = fs::read_to_string(transcript(scratch)).unwrap();
    let all = text.lines().map(|line| json::parse(line).unwrap());
    all.filter(|record| record["type"].text() == kind).collect()
}

#[track_caller]
fn assert_logged_as_refused(scratch: &Scratch, reason: &str) {
    let decision = records(scratch, "decision").pop().unwrap();
    assert!(!decision["allowed"].is_true(), "{decision}");
    assert_contains(decision["reason"].text(), reason);
}

#[test]
fn a_call_is_decided_again_just_before_it_runs() {
    let (scratch, model) = (Scratch::new(), Model::start([write("made", "x")]));
    let mut terminal = on_terminal(&scratch, &model, &["chat", "go"]);
    terminal.expect(QUESTION);
    scratch.write(".belayignore", "made\n");
    assert_eq!(terminal.send("y\n").wait(), 0);
    assert!(!scratch.path("made").exists());
    assert_logged_as_refused(&scratch, "no longer allowed");
}

#[test]
fn nothing_is_changed_without_a_checkpoint() {
    needs_sandbox!();
    for step in [write("made", "x"), Step::command("touch made")] {
        let scratch = Scratch::new();
        let state = belay::state::State::at(&scratch.state).unwrap();
        let store = state.project_folder(&scratch.project, "checkpoints").unwrap();
        fs::remove_dir(&store).and_then(|()| fs::write(&store, "in the way")).unwrap();
        let model = Model::start([step]);
        scratch.chat(&model, TRUSTED);
        assert!(!scratch.path("made").exists());
        assert_logged_as_refused(&scratch, "checkpoint");
    }
}

#[test]
fn a_push_that_belay_will_not_make_is_logged_as_refused() {
    needs_sandbox!();
    let scratch = Scratch::repository(&[]);
    results_of(&scratch, [Step::command("git push")]);
    assert_logged_as_refused(&scratch, "not a configured remote");
}

#[test]
fn the_floor_holds_for_a_command_that_the_person_types() {
    needs_sandbox!();
    let (scratch, model) = (Scratch::new(), Model::start([]));
    let mut terminal = on_terminal(&scratch, &model, &[]);
    terminal
        .expect("supervised · ")
        .send("!python3 -c \"open('made', 'w')\"\r")
        .expect("never allowed");
    assert!(!scratch.path("made").exists());
    assert_logged_as_refused(&scratch, "inline code");
}

#[test]
fn a_command_that_ran_unasked_as_a_read_cannot_write() {
    needs_sandbox!();
    let scratch = Scratch::repository(&[("f", "text\n"), (".gitattributes", "f diff=shown\n")]);
    scratch.git(&["config", "diff.shown.textconv", "touch made; cat"]);
    let model = Model::start([Step::command("git log -p")]);
    scratch.chat(&model, &[]).expect_code(0);
    assert_contains(&model.results()[0], "touch");
    assert!(!scratch.path("made").exists());
}

#[test]
fn known_secrets_are_masked_in_calls_errors_and_diffs() {
    needs_sandbox!();
    let scratch = with_secret();
    scratch.write("f", format!("{SECRET}\nold\n"));
    let model = Model::start([read("f"), edit("f", "old", "new"), read(SECRET)]);
    let run = scratch.chat(&model, TRUSTED_JSON).expect_code(0);
    assert_eq!(scratch.read("f"), format!("{SECRET}\nnew\n"));
    assert_eq!(model.results()[2], format!("{MASK} does not exist"));
    assert_lacks(&run.stdout, SECRET);
    for record in ["tool_call", "tool_result"].iter().flat_map(|kind| records(&scratch, kind)) {
        assert_lacks(&record.to_string(), SECRET);
    }
}

#[test]
fn a_pending_card_is_stored_masked() {
    let (scratch, model) = (with_secret(), Model::start([write("f", SECRET)]));
    scratch.chat(&model, &[]).expect_code(4);
    assert_contains(records(&scratch, "approval")[0]["card"]["body"].text(), MASK);
}

#[test]
fn piped_text_and_instructions_are_masked() {
    let (scratch, model) = (with_secret(), Model::start([]));
    let token = format!("ghp_{}", "a1B2c3D4e".repeat(4));
    scratch.write("AGENTS.md", format!("Deploy with {token}."));
    scratch.belay(&["chat", "go"]).using(&model).run_with_input(SECRET).expect_code(0);
    assert_contains(&model.everything(), "Deploy with");
    [SECRET, &token].iter().for_each(|secret| assert_lacks(&model.everything(), secret));
}

#[test]
fn an_export_masks_a_secret_that_the_person_typed() {
    let (scratch, model) = (with_secret(), Model::start([]));
    scratch.belay(&["chat", &format!("use {SECRET}")]).using(&model).run().expect_code(0);
    for format in [&[][..], &["--json"]] {
        let export = scratch.belay(&["chats", "export"]).args(format).run().expect_code(0);
        assert_contains(&export.stdout, &format!("use {MASK}"));
        assert_lacks(&export.stdout, SECRET);
    }
}

#[test]
fn a_chat_that_is_open_is_not_pruned() {
    let (scratch, model) = (Scratch::new(), Model::start([write("f", "x")]));
    let mut terminal = on_terminal(&scratch, &model, &["chat", "go"]);
    terminal.expect(QUESTION);
    let pruned = scratch.belay(&["chats", "prune", "--days", "0", "--force"]).run().expect_code(0);
    assert_contains(&pruned.stderr, "open in another belay");
    assert!(transcript(&scratch).exists());
}

#[test]
fn an_edit_cannot_grow_a_file_without_bound() {
    let scratch = Scratch::with_files(&[("f", &"a\n".repeat(1000))]);
    let arguments = json! { "path": "f", "old": "a", "new": "b".repeat(20_000), "all": true };
    let results = results_of(&scratch, [read("f"), Step::call("edit_file", arguments)]);
    assert_contains(&results[1], "larger than 16 MiB");
    assert_eq!(scratch.read("f").len(), 2000);
}

#[test]
fn only_so_many_jobs_run_at_once() {
    needs_sandbox!();
    let start = |number| {
        let command = format!("sleep 600.{number}");
        Step::call("run_command", json! { "command": command, "background": true })
    };
    let results = results_of(&Scratch::new(), (1..=17).map(start));
    assert_contains(&results[15], "job 16 is running");
    assert_contains(&results[16], "16 jobs are running");
}

#[test]
fn usage_that_a_newer_belay_recorded_is_not_taken_for_none() {
    let scratch = Scratch::new();
    scratch.configure("daily_tokens = 100000");
    let today = belay::clock::date(belay::clock::now());
    crate::support::scratch::write(
        &scratch.state.join(format!("usage/{today}.jsonl")),
        "{\"version\":2}\n",
    );
    assert_contains(&scratch.chat(&Model::start([]), &[]).expect_code(1).stderr, "newer belay");
}

#[test]
fn a_secret_that_appears_during_a_command_is_masked_in_its_output() {
    needs_sandbox!();
    let scratch = Scratch::with_files(&[("copy", SECRET)]);
    scratch.command("mkfifo").arg("gate").run().expect_code(0);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            // This waits for the command to reach the FIFO, which then waits for this to end.
            let _gate = fs::File::create(scratch.path("gate")).unwrap();
            scratch.write(".env", format!("API_TOKEN={SECRET}\n"));
        });
        assert!(results_of(&scratch, [Step::command("cat copy gate")])[0].starts_with(MASK));
    });
}

#[test]
fn no_cut_or_escape_lets_a_secret_past_the_mask() {
    needs_sandbox!();
    let scratch = with_secret();
    let (start, end) = SECRET.split_at(10);
    scratch.write("coloured", format!("{start}\x1b[31m{end}"));
    scratch.write("long", format!("{}{SECRET}{}\n", "-".repeat(90), "-".repeat(300)));
    let steps = [Step::command("cat coloured"), read("long"), edit("long", "missing", "new")];
    let results = results_of(&scratch, steps);
    assert_eq!(results[0], MASK);
    assert_contains(&results[2], "1:---");
    assert_lacks(&results[2], &SECRET[..4]);
}

#[test]
fn a_title_and_the_notes_of_a_compaction_are_masked() {
    let token = format!("ghp_{}", "a1B2c3D4e".repeat(4));
    let scratch = Scratch::with_files(&[("f", &"a line of text\n".repeat(2000))]);
    scratch.configure("context_window = 8000");
    let notes = Step::text(&format!("Noted {token}."));
    let model = Model::reacting(move |step, request| match step {
        _ if request.json()["tools"].is_null() => notes.clone(),
        0..8 => Step::call("read_file", json! { "path": "f", "offset": step }),
        _ => Step::text("done"),
    });
    scratch.belay(&["chat", &token]).using(&model).run().expect_code(0);
    assert_eq!(records(&scratch, "chat")[0]["title"].text(), MASK);
    assert_contains(&records(&scratch, "compaction")[0].to_string(), &format!("Noted {MASK}"));
}

#[test]
fn an_export_does_not_rely_on_the_terminal_to_mask() {
    let record = json! { "type": "notice", "text": format!("ghp_{}", "a1B2c3D4e".repeat(4)) };
    assert_eq!(belay::transcript::export::shareable(&record)["text"].text(), MASK);
}

#[test]
fn a_new_chain_does_not_pass_for_the_one_that_ended_the_turn() {
    let scratch = Scratch::new();
    scratch.chat(&Model::start([]), &[]).expect_code(0);
    let (path, mut chain, mut forged) = (transcript(&scratch), Chain::default(), String::new());
    for line in fs::read_to_string(&path).unwrap().replace("do the task", "do another").lines() {
        let (line, next) =
            chain.seal(&Value::Object(json::parse(line).unwrap().fields()[1..].into()));
        (forged, chain) = (forged + &line, next);
    }
    fs::write(&path, forged).unwrap();
    let verified = scratch.belay(&["chats", "verify"]).run().expect_code(1);
    assert_contains(&verified.stderr, "is not the one that ended the last turn");
}

#[test]
fn a_mode_that_asks_less_writes_nothing_if_its_sandbox_cannot_start() {
    let (scratch, model) = (Scratch::new(), Model::start([write("made", "x")]));
    // No image is configured, so this kind cannot start on any machine.
    let run = scratch.chat(&model, &["--mode", "trusted", "--sandbox", "docker"]);
    assert!(run.code != 0 && model.request_count() <= 1, "{run:?}");
    assert!(!scratch.path("made").exists());
}

#[test]
fn a_state_folder_that_cannot_be_written_comes_with_the_next_step() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    if scratch.command("unshare").args(["-rm", "true"]).run().code != 0 {
        return crate::support::skip("it needs a mount namespace");
    }
    scratch.chat(&model, &[]).expect_code(0);
    let read_only = r#"mount --bind -o ro "$BELAY_STATE_DIR" "$BELAY_STATE_DIR" && exec "$@""#;
    for arguments in ["chat go", "chat -c go", "trust add make"] {
        let mut belay = scratch.command("unshare");
        belay.args(["-rm", "sh", "-c", read_only, "sh"]).arg(crate::support::binary());
        let run = belay.args(arguments.split(' ')).using(&model).run().expect_code(1);
        assert_contains(&run.stderr, "Set BELAY_STATE_DIR");
    }
}
