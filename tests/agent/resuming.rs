use std::fs;
use std::process::Stdio;
use std::time::Duration;

use crate::support::{Model, Random, Run, Scratch, Step, assert_contains, wait_until};
use crate::{PROVIDERS, TRUSTED, edit, read, transcript};

#[test]
fn a_chat_goes_on_with_any_provider() {
    let scratch = Scratch::with_files(&[("f", "one\n")]);
    for (turn, provider) in PROVIDERS.iter().cycle().take(4).enumerate() {
        let model = Model::start([read("f")]);
        let flags = ["--provider", provider, "--model", provider, "-c"];
        scratch.chat(&model, &flags[..if turn == 0 { 4 } else { 5 }]).expect_code(0);
        assert_eq!(model.results(), vec!["one\n"; turn + 1]);
    }
}

#[test]
fn what_was_read_is_remembered_by_its_own_chat_only() {
    needs_sandbox!();
    let scratch = Scratch::with_files(&[("f", "one\n")]);
    let first = scratch.chat(&Model::start([read("f")]), &["--json"]).events("start").remove(0);
    let editor = || Model::start([edit("f", "one", "two")]);
    scratch.chat(&editor(), TRUSTED).expect_code(0);
    assert_eq!(scratch.read("f"), "one\n");
    scratch
        .chat(&editor(), &["--mode", "trusted", "--chat", first["chat_id"].text()])
        .expect_code(0);
    assert_eq!(scratch.read("f"), "two\n");
}

#[test]
fn a_call_cut_short_by_a_kill_is_never_run_again() {
    needs_sandbox!();
    let scratch = Scratch::new();
    let call =
        |command: &str| ("run_command".into(), belay::json! { "command": command }.to_string());
    let calls = vec![call("echo ran >> runs; sleep 600"), call("touch second")];
    let model = Model::start([Step::Reply(String::new(), calls)]);
    let mut child = scratch
        .belay(&["chat", "go"])
        .args(TRUSTED)
        .using(&model)
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    wait_until("the command runs", || {
        fs::read(scratch.path("runs")).is_ok_and(|runs| !runs.is_empty())
    });
    child.kill().and_then(|()| child.wait()).unwrap();
    scratch.chat(&model, &["-c", "--mode", "trusted"]).expect_code(0);
    assert_contains(&model.results()[0], "Outcome unknown");
    assert_contains(&model.results()[1], "was not run");
    assert_eq!((scratch.read("runs").as_str(), scratch.path("second").exists()), ("ran\n", false));
}

#[test]
fn a_transcript_cut_at_any_point_of_an_unfinished_turn_resumes() {
    let (scratch, mut random) = (Scratch::with_files(&[("f", "one\n")]), Random::new(5));
    scratch.chat(&Model::start([read("f"), read("f")]), &[]).expect_code(0);
    let path = transcript(&scratch);
    let whole = fs::read(&path).unwrap();
    let line_ends = (0..whole.len()).filter(|&at| whole[at] == b'\n').map(|at| at + 1);
    for length in line_ends.chain([0]).chain((0..10).map(|_| random.below(whole.len()))) {
        fs::write(&path, &whole[..length]).unwrap();
        fs::remove_file(path.with_extension("head")).unwrap();
        let model = Model::start([]);
        scratch.chat(&model, &["-c"]).expect_code(0);
        assert_eq!(model.everything().matches("\"tool_calls\"").count(), model.results().len());
        scratch.belay(&["chats", "verify"]).run().expect_code(0);
    }
}

/// Set BELAY_TEST_KILLS for a longer run.
#[test]
fn kills_at_random_points_lose_nothing_and_run_nothing_twice() {
    needs_sandbox!();
    let kills = std::env::var("BELAY_TEST_KILLS").map_or(25, |count| count.parse().unwrap());
    let (scratch, mut random) =
        (Scratch::with_files(&[("f", "version 0\n"), ("runs", "")]), Random::new(9));
    scratch.configure("context_window = 8000");
    for round in 0..kills {
        let model = Model::reacting(move |step, _| match step % 3 {
            0 => read("f"),
            1 => crate::write("f", &format!("version {round}.{step}\n")),
            _ => Step::command(&format!("echo {round}.{step} >> runs")),
        });
        let mut chat = scratch.belay(&["chat", "go"]);
        chat.args(TRUSTED)
            .args((round % 10 > 0).then_some("-c"))
            .using(&model)
            .stderr(Stdio::null());
        let mut child = chat.spawn().unwrap();
        let steps = random.below(5);
        wait_until("it gets going", || model.request_count() >= steps);
        std::thread::sleep(Duration::from_micros(random.below(8000) as u64));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(scratch.read("f").starts_with("version ") && scratch.read("f").ends_with('\n'));
        if round > 0 {
            scratch.chat(&Model::start([]), &["-c"]).expect_code(0);
            scratch.belay(&["chats", "verify"]).run().expect_code(0);
        } else {
            scratch.chat(&Model::start([]), &[]).expect_code(0);
        }
    }
    let runs = scratch.read("runs");
    let distinct: std::collections::HashSet<_> = runs.lines().collect();
    assert!(!distinct.is_empty() && distinct.len() == runs.lines().count());
}

#[test]
fn twenty_belays_in_one_project_corrupt_nothing() {
    needs_sandbox!();
    let scratch = Scratch::new();
    std::thread::scope(|scope| {
        for number in 0..20 {
            let (scratch, name) = (&scratch, format!("f{number}"));
            let steps = [crate::write(&name, "a\n"), Step::command(&format!("echo b >> {name}"))];
            scope.spawn(move || scratch.chat(&Model::start(steps), TRUSTED).expect_code(0));
        }
    });
    (0..20).for_each(|number| assert_eq!(scratch.read(format!("f{number}")), "a\nb\n"));
    let chats = scratch.belay(&["chats", "list", "--json"]).run().json();
    assert_eq!(chats.items().len(), 20);
    for chat in chats.items() {
        scratch.belay(&["chats", "verify", chat["id"].text()]).run().expect_code(0);
    }
}
