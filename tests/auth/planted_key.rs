//! Plants a key, runs every command in the table and each way that a server can fail, and looks for
//! the key in all output, on disk, in what the model is sent, and in children.

use std::fs;
use std::process::Command;

use crate::fixtures::*;
use crate::support::{self, Model, Run, Scratch, Step, assert_contains, assert_lacks, model};

/// Each way to give belay a key: the variable to set, if it is not stored.
const PLANTINGS: [Option<&str>; 2] = [Some("BELAY_API_KEY"), None];

fn planted(api: &Api, variable: Option<&str>) -> Scratch {
    let scratch = signed_in(api);
    if variable.is_some() {
        belay(&scratch, "auth logout", 0);
    }
    scratch
}

#[track_caller]
fn run_and_search(command: &mut Command, variable: Option<&str>) -> i32 {
    let finished = command.envs(variable.map(|name| (name, KEY))).run();
    let shown = format!("{finished:?}");
    assert!(!shown.contains(KEY_TAIL) && !shown.contains(&KEY[..13]), "{command:?}\n{shown}");
    finished.code
}

fn assert_only_in_store(scratch: &Scratch, variable: Option<&str>) {
    let store = variable.is_none().then(|| key_file(scratch));
    assert_eq!(files_holding(&scratch.base, KEY_TAIL), Vec::from_iter(store));
}

#[test]
fn no_command_shows_or_writes_it() {
    let api = Api::with(|request| {
        (request.method == "POST").then(|| (200, model::events(0, request, bearer(request), &[])))
    });
    for variable in PLANTINGS {
        let scratch = planted(&api, variable);
        let start = scratch
            .belay(&["chat", "hello", "--json"])
            .envs(variable.map(|name| (name, KEY)))
            .run();
        let chat = start.events("start")[0]["chat_id"].text().to_owned();
        // `update` would leave this machine, and `logout` would take the key away too soon.
        let names = belay::cli::commands().map(|command| command.name);
        let names = names.filter(|name| !["update", "auth logout"].contains(name));
        for name in names {
            for extra in [&["--verbose"][..], &["--json"], &[&chat, "--verbose"], &["env"]] {
                let words: Vec<_> = name.split_whitespace().collect();
                run_and_search(scratch.belay(&words).args(extra), variable);
            }
        }
        assert_only_in_store(&scratch, variable);
        assert_eq!(run_and_search(&mut scratch.belay(&["auth", "logout"]), variable), 0);
    }
    assert!(api.requests().iter().all(|request| !request.text().contains(KEY_TAIL)));
}

#[test]
fn a_server_that_repeats_it_cannot_get_it_shown_or_recorded() {
    let (head, tail) = KEY.split_at(11);
    let delta = |text: &str| {
        format!("data: {{\"choices\":[{{\"delta\":{{\"content\":\"{text}\"}}}}]}}\n\n")
    };
    let finish =
        "data: {\"choices\":[{\"delta\":{},\"finish_reason\":\"stop\"}]}\n\ndata: [DONE]\n\n";
    let headers = [
        format!("x-request-id: {KEY}"),
        format!("location: /{KEY}"),
        "x-should-retry: false".into(),
    ];
    let headers: Vec<_> = headers.iter().map(String::as_str).collect();
    let mut steps: Vec<_> = [302, 400, 401, 403, 404, 429, 500]
        .map(|status| Step::status(status, &headers, refusal(&format!("bad key {KEY}"))))
        .into();
    steps.extend([
        // A message that is cut short must not be cut inside the key.
        Step::status(400, &[], format!("{KEY} ").repeat(400)),
        Step::status(400, &[], format!("{} {}", "x".repeat(15), format!("{KEY} ").repeat(400))),
        Step::stream(delta(head) + &delta(tail) + finish),
        Step::stream(format!("data: {}\n\n", refusal(KEY))),
        Step::call(KEY, belay::json! { "path": KEY }),
        Step::call("read_file", belay::json! { "path": KEY }),
        Step::command(&format!("touch x-{KEY}")),
    ]);
    let scratch = Scratch::new();
    for step in steps {
        for flag in ["--verbose", "--json"] {
            let model = Model::start([step.clone()]);
            let mut chat = scratch.belay(&["chat", "hello", flag]);
            run_and_search(chat.using(&model), PLANTINGS[0]);
            assert!(model.request_count() > 0);
        }
    }
    assert_only_in_store(&scratch, PLANTINGS[0]);
}

#[test]
fn no_child_and_no_tool_can_find_it() {
    needs_sandbox!();
    let api = Api::start();
    for variable in PLANTINGS {
        let scratch = planted(&api, variable);
        let store = key_file(&scratch).display().to_string();
        // Reversed, so that masking cannot hide a leak from this test.
        let script = format!(
            "(env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline {store}) | tr '\\0' '\\n' | rev"
        );
        let mut exec = scratch.belay(&["sandbox", "exec", "--", "sh", "-c", &script]);
        let found = exec.envs(variable.map(|name| (name, KEY))).run().stdout;
        assert_contains(&found, "=HTAP");
        assert_lacks(&found, &KEY_TAIL.chars().rev().collect::<String>());
    }
    let read = |path: &str| Step::call("read_file", belay::json! { "path": path });
    let (scratch, model) = (
        Scratch::new(),
        Model::start([
            read("/proc/self/environ"),
            read("notes.txt"),
            Step::command("cat notes.txt"),
        ]),
    );
    scratch.write("notes.txt", format!("my key is {KEY}\n"));
    run_and_search(scratch.belay(&["chat", "go"]).using(&model), PLANTINGS[0]);
    assert_eq!(model.results().iter().filter(|result| result.contains("my key is")).count(), 2);
    assert_lacks(&model.everything(), KEY_TAIL);
}

#[test]
fn it_is_in_no_arguments_or_environment_that_belay_passes_on() {
    needs_sandbox!();
    if !support::have("strace") {
        return;
    }
    let (scratch, model) = (Scratch::new(), Model::start([Step::command("ls | cat")]));
    let mut traced = scratch.command("setsid");
    traced
        .args(["strace", "-fqv", "-s9999", "-etrace=execve,prctl", "-o../trace"])
        .arg(support::binary());
    traced.args(["chat", "go"]).using(&model).env("OPENAI_API_KEY", KEY);
    assert_eq!(run_and_search(&mut traced, PLANTINGS[0]), 0);
    let trace = fs::read_to_string(scratch.base.join("trace")).unwrap();
    let (own_start, rest) = trace.split_once('\n').unwrap();
    assert_contains(own_start, KEY);
    assert_contains(rest, "[\"ls\"]");
    assert_contains(rest, "PR_SET_DUMPABLE, SUID_DUMP_DISABLE");
    assert_lacks(rest, KEY_TAIL);
}

/// Root can read the memory of any process, which shows what a sandbox's parents hold.
#[test]
fn it_is_wiped_from_the_environment_and_absent_from_every_descendants_memory() {
    needs_sandbox!();
    use std::os::unix::fs::FileExt;
    if !support::have_root() {
        return;
    }
    let holds_key = |process: &str| {
        let memory = fs::File::open(format!("/proc/{process}/mem")).unwrap();
        fs::read_to_string(format!("/proc/{process}/maps")).unwrap().lines().any(|line| {
            let bound = |index| {
                u64::from_str_radix(line.split(['-', ' ']).nth(index).unwrap(), 16).unwrap()
            };
            let mut bytes =
                vec![0; if line.contains(" rw") { (bound(1) - bound(0)) as usize } else { 0 }];
            let _ = memory.read_exact_at(&mut bytes, bound(0));
            String::from_utf8_lossy(&bytes).contains(KEY_TAIL)
        })
    };
    let scratch = Scratch::new();
    let mut exec = scratch.belay(&["sandbox", "exec", "--", "sh", "-c", "echo up; exec sleep 60"]);
    let (running, _) = Daemon::start(exec.env("BELAY_API_KEY", KEY), "up");
    let mut family = vec![running.0.id().to_string()];
    assert!(holds_key(&family[0]));
    assert_lacks(&fs::read_to_string(format!("/proc/{}/environ", family[0])).unwrap(), KEY_TAIL);
    for index in 0.. {
        let Some(parent) = family.get(index).cloned() else { break };
        let children = scratch.command("pgrep").args(["-P", &parent]).run().stdout;
        family.extend(children.lines().map(String::from));
    }
    assert!(family.len() >= 3);
    assert!(!family[1..].iter().any(|process| holds_key(process)));
}
