//! One turn with stdout in a pipe.

use std::io::Read;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;

use belay::json;
use belay::redact::MASK;

use crate::chatting::trickle;
use crate::support::scratch::KEY;
use crate::support::{Model, Run, Scratch, Step, assert_contains, assert_lacks};

#[test]
fn stdout_gets_the_final_reply_as_written() {
    let look = Step::Reply("Looking.".into(), vec![("list_dir".into(), r#"{"path":"."}"#.into())]);
    let reply = format!("# **Title**\n\t- {}", "long ".repeat(100));
    let run = Scratch::new().chat(&Model::start([look, trickle(&reply)]), &[]).expect_code(0);
    assert_eq!(run.stdout, format!("{reply}\n"));
    assert_contains(&run.stderr, "Looking.\n✓ list .");
}

#[test]
fn a_reply_that_is_asked_for_again_is_printed_once() {
    let cut_off =
        Step::stream("data: {\"choices\":[{\"delta\":{\"content\":\"void text \"}}]}\n\n");
    let run = Scratch::new().chat(&Model::start([cut_off, Step::text("whole")]), &[]);
    assert_eq!(run.expect_code(0).stdout, "whole\n");
}

#[test]
fn a_closed_pipe_stops_the_turn_quietly() {
    let (scratch, model) = (Scratch::new(), Model::reacting(|_, _| Step::command("ls")));
    let closed = std::io::pipe().unwrap().1;
    let run = scratch.belay(&["chat", "go", "--json"]).using(&model).stdout(closed).run();
    assert_eq!(run.expect_code(141).stderr, "");
    assert_eq!(model.request_count(), 0);
}

#[test]
fn no_pattern_hides_what_would_run_from_a_script() {
    needs_sandbox!();
    let start = "touch x; password=Zq81hT0pLm4xW9vB";
    for flags in [&["--json"][..], &["--jq", ".subject"], &["--template", "{{.subject}}"], &[]] {
        // A command with the key in it is refused, and the next one waits.
        let model = Model::start([Step::command(&format!("{start} {KEY}")), Step::command(start)]);
        let run = Scratch::new().chat(&model, flags).expect_code(4);
        assert_contains(&(run.stdout + &run.stderr), &format!("{start} {MASK}"));
    }
}

#[test]
fn a_non_blocking_stdout_loses_nothing() {
    let reply = "a line\n".repeat(300_000);
    let (scratch, model) = (Scratch::new(), Model::start([Step::text(&reply)]));
    let (mut ours, theirs) = UnixStream::pair().unwrap();
    theirs.set_nonblocking(true).unwrap();
    let mut child =
        scratch.belay(&["chat", "go"]).using(&model).stdout(OwnedFd::from(theirs)).spawn().unwrap();
    // Small reads keep the socket full.
    let received = std::io::BufReader::with_capacity(8, &mut ours).bytes().count();
    assert!(child.wait().unwrap().success());
    assert_eq!(received, reply.len());
}

#[test]
fn a_replay_has_one_blank_line_between_blocks_and_none_between_calls() {
    let look = |text: &str, path| {
        Step::Reply(text.into(), vec![("list_dir".into(), json! { "path": path }.to_string())])
    };
    let steps = [look("\n\nLooking.\n\n", "."), look("", "a"), look("\n", "a/b")];
    let scratch = Scratch::with_files(&[("a/b/c", "")]);
    scratch.chat(&Model::start(steps), &[]).expect_code(0);
    let replay = scratch.belay(&["chats", "replay"]).run().expect_code(0).stdout;
    let starts: Vec<_> = replay.lines().map(|row| row.split(' ').next().unwrap()).collect();
    assert_eq!(starts, ["›", "", "Looking.", "", "✓", "✓", "✓", "", "done"]);
}

#[test]
fn a_call_is_shown_with_its_own_output_and_only_a_time_that_it_took() {
    needs_sandbox!();
    let steps = [Step::command("echo a '[exit 0]' b"), Step::status(503, &[], "")];
    let steps = steps.into_iter().chain([Step::command("sudo ls")]);
    let run = Scratch::new().chat(&Model::start(steps), &[]).expect_code(0);
    assert_contains(&run.stderr, "\n  a [exit 0] b\n");
    assert_contains(&run.stderr, "✗ run sudo ls\n");
    assert_lacks(&run.stderr, "again in 0s");
}

#[test]
fn the_command_in_a_hint_can_be_run_as_it_stands() {
    let busy = Step::status(429, &["retry-after: 900"], "");
    let (scratch, model) = (Scratch::new(), Model::start([busy]));
    let stderr = scratch.chat(&model, &[]).expect_code(5).stderr;
    let words: Vec<_> = stderr.split('`').nth(1).unwrap().split(' ').skip(1).collect();
    assert_eq!(scratch.belay(&words).using(&model).run().expect_code(0).stdout, "done\n");
}

#[test]
fn a_patch_keeps_crlf_and_fails_if_it_is_not_exact() {
    needs_sandbox!();
    let scratch = Scratch::with_files(&[("notes", "a\r\nb\r\n")]);
    let turn = |step| scratch.chat(&Model::start([step]), &["--mode", "trusted"]).expect_code(0);
    turn(Step::command("sed -i s/a/c/ notes"));
    let patch = scratch.belay(&["diff"]).run().expect_code(0).stdout;
    scratch.command("git").args(["apply", "-R"]).run_with_input(patch).expect_code(0);
    assert_eq!(std::fs::read(scratch.path("notes")).unwrap(), b"a\r\nb\r\n");
    turn(Step::call("write_file", json! { "path": "red", "content": "\x1b[31m\rx\n" }));
    assert_contains(&scratch.belay(&["diff"]).run().expect_code(1).stdout, "+␛[31m␍x\n");
}
