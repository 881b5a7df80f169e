use belay::json;

use crate::support::scratch::KEY;
use crate::support::{Model, Run, Scratch, Step, assert_contains, assert_lacks};
use crate::{TRUSTED, on_terminal, results_of};

/// A `sleep` that no other test has, so that it can be looked for.
fn unique_sleep() -> String {
    format!(
        "sleep 600.{}",
        u32::from_str_radix(&belay::digest::random_hex::<4>().unwrap(), 16).unwrap()
    )
}

fn is_running(sleep: &str) -> bool {
    let wanted = sleep.replace(' ', "\0") + "\0";
    let mut processes = std::fs::read_dir("/proc").unwrap().flatten();
    processes.any(|it| {
        std::fs::read(it.path().join("cmdline")).is_ok_and(|line| line == wanted.as_bytes())
    })
}

fn job(id: u64, action: &str) -> Step {
    Step::call("job", json! { "id": id, "action": action })
}

#[test]
fn a_command_gets_only_the_allowed_environment() {
    needs_sandbox!();
    let (scratch, model) = (Scratch::new(), Model::start([Step::command("env")]));
    let mut chat = scratch.belay(&["chat", "go"]);
    chat.args(TRUSTED)
        .using(&model)
        .env("CANARY", "1")
        .env("JAVA_HOME", "/usr/lib/jvm")
        .run()
        .expect_code(0);
    let environment = &model.results()[0];
    assert_contains(environment, "JAVA_HOME=/usr/lib/jvm\n");
    ["CANARY", "BELAY_API", KEY].iter().for_each(|name| assert_lacks(environment, name));
}

#[test]
fn scripts_streams_folders_and_exit_codes_reach_the_model() {
    needs_sandbox!();
    let scratch = Scratch::with_files(&[("sub/here", "")]);
    let results = results_of(
        &scratch,
        [
            Step::command("echo out; echo err >&2; exit 3"),
            Step::call("run_command", json! { "command": "ls", "cwd": "sub" }),
            Step::call("run_command", json! { "command": "ls", "cwd": ".." }),
            Step::command("printf '%s\\n' '$HOME' 'a  b'"),
            Step::command("no-such-program"),
            Step::command("true"),
        ],
    );
    assert_eq!(results[0], "out\n[stderr]\nerr\n[exit 3]");
    assert_eq!(results[1], "here\n");
    assert_contains(&results[2], "outside the project");
    assert_eq!(results[3], "$HOME\na  b\n");
    assert_contains(&results[4], "[exit 127]");
    assert_eq!(results[5], "[no output]");
}

#[test]
fn folders_of_source_below_a_secret_name_are_not_refused() {
    needs_sandbox!();
    let scratch = Scratch::with_files(&[
        ("src/credentials/aws/sign.ts", "signed\n"),
        ("src/credentials/token", "canary\n"),
    ]);
    let commands = [
        "grep -rh signed src/credentials/aws",
        "mkdir src/credentials/gcp",
        "cat src/credentials/token",
    ];
    let results = results_of(&scratch, commands.map(Step::command));
    assert_eq!(results[..2], ["signed\n", "[no output]"]);
    assert_contains(&results[2], "is a secret path");
}

#[test]
fn nothing_can_wait_for_input_or_reach_the_terminal() {
    needs_sandbox!();
    let scratch = Scratch::repository(&[("a", "a\n")]);
    let steps = ["cat", "git log", "echo more >> a; git commit -a", "read -r secret </dev/tty"];
    let model = Model::start(steps.map(Step::command));
    assert_eq!(on_terminal(&scratch, &model, &["chat", "go", "--mode", "trusted"]).wait(), 0);
    let results = model.results();
    assert_eq!(results[0], "[no output]");
    assert_contains(&results[1], "Start");
    results[2..].iter().for_each(|result| assert_contains(result, "[exit 1]"));
}

#[test]
fn a_timeout_ends_every_descendant() {
    needs_sandbox!();
    let (scratch, sleep) = (Scratch::new(), unique_sleep());
    let command = format!("(setsid {sleep} &); echo started; trap '' TERM; {sleep}");
    let timed = Step::call("run_command", json! { "command": command, "timeout": 2 });
    let check = Step::text("done").after(move || assert!(!is_running(&sleep)));
    assert_eq!(results_of(&scratch, [timed, check]), ["started\n[timed out after 2 s]"]);
}

#[test]
fn a_child_left_behind_does_not_hold_the_turn() {
    needs_sandbox!();
    let (scratch, sleep) = (Scratch::new(), unique_sleep());
    assert_eq!(results_of(&scratch, [Step::command(&format!("{sleep} & echo left"))]), ["left\n"]);
    assert!(!is_running(&sleep));
}

#[test]
fn a_flood_keeps_the_head_and_tail_of_each_stream() {
    needs_sandbox!();
    let flood =
        "echo first; yes é | head -n 20000000; echo warning >&2; yes | head -n 99999; echo last";
    let result = results_of(&Scratch::new(), [Step::command(flood)]).remove(0);
    assert!(result.len() < 33_000, "{}", result.len());
    assert!(result.starts_with("first\né\n") && result.ends_with("y\nlast\n[stderr]\nwarning\n"));
    assert_contains(&result, "bytes left out");
}

#[test]
fn a_cut_never_shows_half_of_a_secret() {
    needs_sandbox!();
    let secret = "Zq8vN2kLw5Rt7YbX3mPd";
    let copies = format!("{secret} ").repeat(20_000);
    let scratch =
        Scratch::with_files(&[(".env", &format!("API_TOKEN={secret}\n")), ("copy", &copies)]);
    let result = results_of(&scratch, [Step::command("cat copy")]).remove(0);
    assert_contains(&result, belay::redact::MASK);
    [&secret[..4], &secret[16..]].iter().for_each(|part| assert_lacks(&result, part));
}

#[test]
fn a_job_runs_on_until_it_is_stopped_or_the_chat_ends() {
    needs_sandbox!();
    let (scratch, stopped, left) = (Scratch::new(), unique_sleep(), unique_sleep());
    let start = |command: String| {
        Step::call("run_command", json! { "command": command, "background": true })
    };
    let (one, other) = (stopped.clone(), left.clone());
    let results = results_of(
        &scratch,
        [
            start(format!(
                "until test -e go; do sleep 0.05; done; echo went; touch gone; {stopped}"
            )),
            start(left.clone()),
            Step::command("touch go; until test -e gone; do sleep 0.05; done"),
            job(1, "output"),
            job(1, "stop"),
            job(1, "output").after(move || assert!(!is_running(&one) && is_running(&other))),
        ],
    );
    assert_contains(&results[0], "job 1 is running");
    assert_contains(&results[3], "went\n");
    assert_contains(&results[4], "job 1 has ended");
    assert_contains(&results[5], "there is no job 1");
    assert!(!is_running(&left));
}

#[test]
fn ctrl_c_ends_a_command_and_leaves_the_terminal_and_the_chat_usable() {
    needs_sandbox!();
    let (scratch, sleep) = (Scratch::new(), unique_sleep());
    let model = Model::start([Step::command(&sleep)]);
    let mut terminal = on_terminal(&scratch, &model, &["chat", "go", "--mode", "trusted"]);
    crate::support::wait_until("the command runs", || is_running(&sleep));
    assert_eq!(terminal.send("\x03").wait(), 130);
    assert!(terminal.echoes() && !is_running(&sleep));
    scratch.chat(&model, &["-c"]).expect_code(0);
    assert_eq!(model.results(), ["[interrupted by the user]"]);
}
