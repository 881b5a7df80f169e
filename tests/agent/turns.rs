use std::io::Write;
use std::process::Stdio;

use belay::json;

use crate::support::scratch::KEY;
use crate::support::{Model, Run, Scratch, Step, assert_contains, assert_lacks, binary};
use crate::{PROVIDERS, TRUSTED, TRUSTED_JSON, edit, read, results_of, transcript, write};

fn chunk(delta: &str, finish: &str) -> String {
    format!("data: {{\"choices\":[{{\"delta\":{delta},\"finish_reason\":{finish}}}]}}\n\n")
}

#[test]
fn a_bug_is_fixed_tested_and_committed_through_each_format() {
    needs_sandbox!();
    for provider in PROVIDERS {
        let scratch = Scratch::repository(&[
            ("add.sh", "echo $(($1 - $2))\n"),
            ("test.sh", "test \"$(sh add.sh 2 3)\" = 5 && echo passed\n"),
        ]);
        let model = Model::start([
            Step::command("sh test.sh"),
            read("add.sh"),
            edit("add.sh", "$1 - $2", "$1 + $2"),
            Step::command("sh test.sh"),
            Step::command("git commit -qam 'Add, do not subtract'"),
            Step::text("Fixed."),
        ]);
        let run =
            scratch.chat(&model, &["--mode", "trusted", "--provider", provider]).expect_code(0);
        assert_eq!(run.stdout, "Fixed.\n");
        let results = model.results();
        assert_eq!((results[0].as_str(), results[3].as_str()), ("[exit 1]", "passed\n"));
        assert_contains(&scratch.git(&["show", "HEAD"]), "+echo $(($1 + $2))");
        assert!(model.requests().iter().all(|request| request.connection == 0), "{provider}");
    }
}

#[test]
fn events_come_in_order_and_done_has_the_usage_and_the_changes() {
    needs_sandbox!();
    let scratch = Scratch::new();
    let model = Model::start([write("a.txt", "a\n"), Step::text("Wrote it.")]);
    let run = scratch.chat(&model, TRUSTED_JSON).expect_code(0);
    let kind = |line| belay::format::json::parse(line).unwrap()["type"].text().to_owned();
    let mut kinds: Vec<_> = run.stdout.lines().map(kind).collect();
    kinds.dedup();
    assert_eq!(kinds, ["start", "tool_call", "decision", "tool_result", "token", "final", "done"]);
    let done = &run.events("done")[0];
    assert_eq!(done["usage"]["steps"].as_u64(), Some(2));
    assert_eq!(done["usage"]["output_tokens"].as_u64(), Some(10));
    assert_eq!(done["changes"]["files"][0].text(), "a.txt");
}

#[test]
fn a_bad_call_is_not_run_and_the_model_learns_why() {
    let scratch = Scratch::new();
    let raw = |name: &str, arguments: &str| {
        Step::Reply(String::new(), vec![(name.into(), arguments.into())])
    };
    let results = results_of(
        &scratch,
        [
            raw("run_command", r#"{"command": "touch made"#),
            raw("run_command", r#"["touch made"]"#),
            raw("shell", r#"{"command": "touch made"}"#),
            raw("run_command", r#"{"command": "touch made", "workdir": "sub"}"#),
            raw("run_command", r#"{"command": ["touch", "made"]}"#),
            raw("write_file", r#"{"path": "made"}"#),
        ],
    );
    let reasons = [
        "not valid JSON",
        "not a JSON object",
        "no tool",
        "workdir",
        "a string",
        "content is missing",
    ];
    assert_eq!(results.len(), reasons.len());
    results.iter().zip(reasons).for_each(|(result, reason)| assert_contains(result, reason));
    assert!(!scratch.path("made").exists());
}

#[test]
fn a_cut_off_reply_is_no_success_and_its_calls_do_not_run() {
    let scratch = Scratch::new();
    let call = r#"{"tool_calls":[{"index":0,"id":"c","function":{"name":"run_command","arguments":"{\"command\":\"touch made\"}"}}]}"#;
    let cut = |delta| Step::stream(chunk(delta, "\"length\"") + "data: [DONE]\n\n");
    let model = Model::start([cut(call), cut(r#"{"content":"Half of"}"#)]);
    let run = scratch.chat(&model, TRUSTED).expect_code(1);
    assert_contains(&run.stderr, "cut off");
    assert_eq!(run.stdout, "");
    assert_contains(&model.results()[0], "cut off");
    assert!(!scratch.path("made").exists());
}

#[test]
fn a_failed_tool_is_shown_and_sent_as_failed() {
    let scratch = Scratch::new();
    let model = Model::start([Step::command("false"), read("missing")]);
    let run = scratch.chat(&model, &["--mode", "trusted", "--json", "--provider", "anthropic"]);
    let oks: Vec<_> = run.events("tool_result").iter().map(|event| event["ok"].is_true()).collect();
    assert_eq!(oks, [false, false]);
    assert_eq!(model.requests()[2].text().matches("\"is_error\":true").count(), 2);
}

#[test]
fn many_calls_in_one_reply_all_run_and_a_runaway_runs_none() {
    needs_sandbox!();
    for (count, code, written) in [(100, 0, 100), (500, 1, 0)] {
        let scratch = Scratch::new();
        let arguments = (0..count).map(|n| json! { "path": format!("f{n}"), "content": "x" });
        let calls = arguments.map(|arguments| ("write_file".into(), arguments.to_string()));
        let model = Model::start([Step::Reply(String::new(), calls.collect())]);
        scratch.chat(&model, TRUSTED).expect_code(code);
        assert_eq!(model.results().len(), written);
        assert_eq!(std::fs::read_dir(&scratch.project).unwrap().count(), written);
    }
}

#[test]
fn a_key_that_the_server_echoes_goes_nowhere() {
    let scratch = Scratch::new();
    let (start, end) = KEY.split_at(9);
    let pieces = [format!("it is {start}"), format!("{end}.")]
        .map(|text| chunk(&json! { "content": text }.to_string(), "null"));
    let model = Model::start([
        write("key.txt", KEY),
        Step::stream(pieces.concat() + &chunk("{}", "\"stop\"") + "data: [DONE]\n\n"),
    ]);
    let run = scratch.chat(&model, TRUSTED_JSON).expect_code(0);
    let tokens: String = run.events("token").iter().map(|event| event["text"].text()).collect();
    assert_eq!(tokens, format!("it is {}.", belay::redact::MASK));
    for text in
        [run.stdout, model.everything(), std::fs::read_to_string(transcript(&scratch)).unwrap()]
    {
        assert_lacks(&text, KEY);
    }
    assert!(!scratch.path("key.txt").exists());
}

#[test]
fn a_token_in_the_final_reply_is_masked() {
    let token = format!("ghp_{}", "a1B2c3D4e".repeat(4));
    for flags in [&[][..], &["--json"]] {
        let model = Model::start([Step::text(&format!("Use {token} here."))]);
        let run = Scratch::new().chat(&model, flags).expect_code(0);
        assert_contains(&run.stdout, &format!("Use {} here.", belay::redact::MASK));
        assert_lacks(&run.stdout, &token);
    }
}

#[test]
fn read_only_and_no_tools_change_nothing() {
    let scratch = Scratch::with_files(&[("a", "text\n")]);
    for (flag, can_read) in [("--read-only", true), ("--no-tools", false)] {
        let model = Model::start([read("a"), write("made", "x"), Step::command("touch made")]);
        scratch.chat(&model, &["--mode", "trusted", flag]).expect_code(0);
        assert_eq!(model.results()[0] == "text\n", can_read);
        assert_lacks(&model.requests()[0].text(), "write_file");
        assert!(!scratch.path("made").exists());
    }
}

#[test]
fn the_home_folder_gets_no_tools() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    let in_home =
        |arguments| scratch.belay(arguments).using(&model).current_dir(&scratch.home).run();
    in_home(&["chat", "hello"]).expect_code(8);
    assert_eq!(model.request_count(), 0);
    assert_eq!(in_home(&["chat", "hello", "--no-tools"]).expect_code(0).stdout, "done\n");
}

#[test]
fn unasked_modes_need_a_kernel_sandbox() {
    let (scratch, model) = (Scratch::new(), Model::start([write("made", "x")]));
    let run = scratch.chat(&model, &["--mode", "trusted", "--sandbox", "none"]).expect_code(8);
    assert_contains(&run.stderr, "needs a kernel sandbox");
    assert_eq!(model.request_count(), 0);
}

#[test]
fn piped_input_and_attachments_are_context() {
    let scratch = Scratch::with_files(&[("notes.txt", "\u{feff}from a file\r\n")]);
    scratch.write("picture", b"\x89PNG\r\n\x1a\n\0\0");
    let model = Model::start([]);
    let arguments = ["chat", "review", "--attach", "notes.txt", "--attach", "picture"];
    let run =
        scratch.belay(&arguments).using(&model).run_with_input("from a pipe\n").expect_code(0);
    assert_eq!(run.stdout, "done\n");
    for part in ["review", "\\nfrom a file\\n", "from a pipe", "data:image/png;base64,"] {
        assert_contains(&model.everything(), part);
    }
    let huge = scratch.belay(&["chat", "x"]).using(&model).run_with_input(vec![b'a'; 17 << 20]);
    assert_contains(&huge.expect_code(2).stderr, "16 MiB");
}

#[test]
fn a_dash_inside_a_prompt_is_a_word_of_it() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    scratch.belay(&["chat", "is", "a", "-", "b", "odd", "-"]).using(&model).run().expect_code(0);
    assert_contains(&model.everything(), "\"is a - b odd\"");
}

#[test]
fn a_silent_inherited_stdin_does_not_hang() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    let mut command = scratch.belay(&["chat", "hello"]);
    command.using(&model).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut held_open = child.stdin.take().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_contains(&String::from_utf8_lossy(&output.stderr), "silent");
    assert!(held_open.write_all(b"late").is_err());
}

#[test]
fn a_slow_producer_is_waited_for() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    let script =
        "(sleep 5; echo first; sleep 1; echo last) | sh -c '\"$0\" chat hello; true' \"$0\"";
    scratch.command("sh").args(["-c", script]).arg(binary()).using(&model).run().expect_code(0);
    assert_contains(&model.everything(), "first\\nlast");
}
