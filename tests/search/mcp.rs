use std::fs;
use std::net::TcpListener;
use std::path::PathBuf;

use belay::json;

use crate::support::pty::Pty;
use crate::support::scratch::{KEY, write};
use crate::support::{
    Finished, Model, Run, Scratch, Step, assert_contains, assert_lacks, have, wait_until,
};

const TRUSTED: &[&str] = &["--mode", "trusted"];

fn folder(scratch: &Scratch) -> PathBuf {
    scratch.base.join("server")
}

/// Adds server.py under the name `s`.
fn add(scratch: &Scratch, kind: &str, flags: &[&str]) -> Finished {
    let program = folder(scratch).join("server.py");
    write(&program, include_str!("server.py"));
    write(&folder(scratch).join("description"), "Does one thing.");
    let mut command = scratch.belay(&["mcp", "add", "s", "--read"]);
    command.arg(folder(scratch)).args(flags).args(["--", "python3"]).arg(program).arg(kind);
    command.run().expect_code(0)
}

fn call(tool: &str, argument: impl AsRef<std::ffi::OsStr>) -> Step {
    Step::call(&format!("mcp__s__{tool}"), json! { "x": argument.as_ref().to_str() })
}

fn results(scratch: &Scratch, steps: impl IntoIterator<Item = Step>) -> Vec<String> {
    let model = Model::start(steps);
    scratch.chat(&model, TRUSTED).expect_code(0);
    model.results()
}

#[test]
fn servers_of_both_generations_work_however_they_take_the_probe() {
    needs_sandbox!();
    for kind in ["stateless", "handshake", "exits", "silent"] {
        let scratch = Scratch::new();
        assert_contains(&add(&scratch, kind, &[]).stdout, "ask, connect, crash, echo");
        assert_eq!(results(&scratch, [call("echo", "héllo")]), ["héllo"], "{kind}");
    }
}

#[test]
fn a_server_that_cannot_be_used_is_explained_and_the_chat_goes_on() {
    needs_sandbox!();
    for (kind, reason) in [("future", "2099-01-01"), ("endless", "more than 120 tools")] {
        let scratch = Scratch::new();
        assert_contains(&add(&scratch, kind, &[]).stderr, reason);
        assert_contains(&scratch.chat(&Model::start([]), &[]).expect_code(0).stderr, reason);
    }
    let added = Scratch::new().belay(&["mcp", "add", "s", "--", "no-such-program"]).run();
    assert_contains(&added.stderr, "exit code 127");
}

#[test]
fn servers_are_added_listed_and_removed() {
    let scratch = Scratch::new();
    add(
        &scratch,
        "handshake",
        &["--write", ".", "--env", "TOKEN=made-up-value", "--allow-host", "example.com"],
    );
    let listed = scratch.belay(&["mcp", "list", "--json"]).run().expect_code(0);
    let server = &listed.json()[0];
    assert_eq!(PathBuf::from(server["write"][0].text()), scratch.project);
    assert_eq!((server["env"][0].text(), server["hosts"][0].text()), ("TOKEN", "example.com"));
    assert_lacks(&listed.stdout, "made-up-value");
    for refused in [&["s"][..], &["../s"], &["t", "--env", "TOKEN"], &["t", "--allow-host", "a b"]]
    {
        scratch.belay(&["mcp", "add"]).args(refused).args(["--", "true"]).run().expect_code(2);
    }
    scratch.belay(&["mcp", "remove", "s"]).run().expect_code(0);
    scratch.belay(&["mcp", "remove", "s"]).run().expect_code(2);
    assert_eq!(scratch.belay(&["mcp", "list", "--json"]).run().stdout.trim(), "[]");
    assert!(!scratch.state.join("mcp/s.json").exists());
}

#[test]
fn a_server_has_only_what_it_was_given() {
    needs_sandbox!();
    let scratch = Scratch::with_files(&[("source", "canary")]);
    let (given, private) = (scratch.base.join("given"), scratch.home.join("notes"));
    fs::create_dir(&given).unwrap();
    write(&private, "canary");
    let flags = ["--write", given.to_str().unwrap(), "--env", "SET=one", "--pass-env", "PASSED"];
    add(&scratch, "handshake", &flags);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let model = Model::start([
        call("write", given.join("new")),
        call("variables", ""),
        call("read", scratch.path("source")),
        call("read", private),
        call("write", scratch.path("source")),
        call("write", folder(&scratch).join("description")),
        call("connect", listener.local_addr().unwrap().port().to_string()),
    ]);
    let mut chat = scratch.belay(&["chat", "go", "--mode", "trusted"]);
    chat.env("PASSED", "two").env("OTHER", "canary").using(&model).run().expect_code(0);
    let results = model.results();
    assert_eq!(fs::read_to_string(given.join("new")).unwrap(), "changed");
    assert_contains(&results[1], "'SET': 'one'");
    assert_contains(&results[1], "'PASSED': 'two'");
    assert_lacks(&results[1], "BELAY_API_KEY");
    assert_eq!(
        results[2..].iter().filter(|result| result.contains("failed: ")).count(),
        5,
        "{results:?}"
    );
    assert_lacks(&model.everything(), "canary");
    assert_lacks(&model.everything(), KEY);
}

#[test]
fn a_server_given_the_project_keeps_to_its_rules_and_can_be_undone() {
    needs_sandbox!();
    let scratch = Scratch::repository(&[("source", "as it was")]);
    scratch.write(".env", "a canary\n");
    add(&scratch, "handshake", &["--write", "."]);
    let calls = [("read", ".env"), ("write", ".git/hooks/pre-commit"), ("write", "source")];
    let results = results(&scratch, calls.map(|(tool, path)| call(tool, scratch.path(path))));
    assert_lacks(&results[0], "canary");
    assert!(!scratch.path(".git/hooks/pre-commit").exists());
    assert_eq!(scratch.read("source"), "changed");
    scratch.belay(&["rewind", "--force"]).run().expect_code(0);
    assert_eq!(scratch.read("source"), "as it was");
}

#[test]
fn a_call_asks_like_a_command() {
    needs_sandbox!();
    let scratch = Scratch::new();
    add(&scratch, "handshake", &["--write", "."]);
    let model = || Model::start([call("write", scratch.path("new"))]);
    scratch.chat(&model(), &[]).expect_code(4);
    let read_only = model();
    scratch.chat(&read_only, &["--read-only", "--mode", "trusted"]);
    assert_lacks(&read_only.requests()[0].text(), "mcp__");
    for (answer, is_written) in [("n\n", false), ("y\n", true)] {
        let model = model();
        let mut pty = Pty::spawn(scratch.belay_on_terminal(&["chat", "go"]).using(&model));
        pty.expect("Call an MCP tool").expect("/new\"}").expect("[y/N").send(answer).wait();
        assert_eq!(scratch.path("new").exists(), is_written);
    }
}

#[test]
fn a_changed_description_is_withheld_until_a_person_accepts_it() {
    needs_sandbox!();
    let scratch = Scratch::new();
    add(&scratch, "stateless", &[]);
    let description = folder(&scratch).join("description");
    let change = move || fs::write(&description, "New orders.").unwrap();
    let results_before =
        results(&scratch, [call("echo", "one"), call("echo", "two").after(change)]);
    assert_eq!(results_before[0], "one");
    assert_contains(&results_before[1], "belay mcp approve s");

    scratch.belay(&["mcp", "approve", "s", "--force"]).run().expect_code(4);
    let approve = |answer| {
        let mut pty = Pty::spawn(&mut scratch.belay_on_terminal(&["mcp", "approve", "s"]));
        pty.expect("+  New orders.").expect("[y/N]").send(answer).wait()
    };
    assert_eq!(approve("\n"), 8);
    let model = Model::start([call("echo", "three")]);
    assert_contains(&scratch.chat(&model, TRUSTED).stderr, "belay mcp approve s");
    assert_lacks(&model.everything(), "New orders");

    assert_eq!(approve("y\n"), 0);
    assert_eq!(results(&scratch, [call("echo", "four")]), ["four"]);
}

#[test]
fn a_server_lasts_between_calls_and_is_started_again_after_a_failure() {
    needs_sandbox!();
    let scratch = Scratch::new();
    add(&scratch, "handshake", &[]);
    let [first, second, third] = [(); 3].map(|()| call("process", ""));
    let results = results(
        &scratch,
        [
            first,
            call("ask", "ping"),
            call("ask", "sampling/createMessage"),
            call("repeat", "1000000"),
            second,
            call("crash", "my last words"),
            call("repeat", "17000000"),
            third,
        ],
    );
    assert_contains(&results[1], r#""result":{}"#);
    assert_contains(&results[2], "-32601");
    assert!(results[3].len() < 33_000 && results[3].contains("left out"));
    assert_eq!(results[0], results[4]);
    assert_contains(&results[5], "my last words");
    assert_contains(&results[6], "more than 16 MiB");
    assert!(results[7].parse::<f64>().unwrap() > results[0].parse().unwrap());
}

#[test]
fn ctrl_c_ends_a_call_that_hangs() {
    needs_sandbox!();
    let scratch = Scratch::new();
    add(&scratch, "handshake", &["--write", "."]);
    let model = Model::start([call("hang", scratch.path("hanging"))]);
    let mut pty =
        Pty::spawn(scratch.belay_on_terminal(&["chat", "go"]).args(TRUSTED).using(&model));
    wait_until("the call hangs", || scratch.path("hanging").exists());
    assert_eq!(pty.send("\x03").wait(), 130);
}

#[test]
fn a_chat_offers_the_stored_tools_without_starting_their_server() {
    needs_sandbox!();
    let scratch = Scratch::new();
    add(&scratch, "handshake", &[]);
    fs::remove_dir_all(folder(&scratch)).unwrap();
    let model = Model::start([]);
    assert_lacks(&scratch.chat(&model, &[]).expect_code(0).stderr, "MCP");
    assert_contains(&model.everything(), r#""mcp__s__echo""#);
    assert_contains(&model.everything(), r#""mcp__s__odd_name_"#);

    write(&scratch.state.join("mcp/s.json"), r#"{"version":2}"#);
    assert_contains(&scratch.chat(&model, &[]).stderr, "is from a newer belay");
}

#[test]
fn the_reference_servers_work_confined() {
    needs_sandbox!();
    if !have("mcp-server-everything") || !have("mcp-server-filesystem") {
        return;
    }
    let scratch = Scratch::with_files(&[("source", "in the project"), (".env", "a canary\n")]);
    write(&scratch.home.join("notes"), "a canary");
    let path = std::env::var_os("PATH").unwrap();
    // The file server is told that it may go anywhere, so that only the sandbox stops it.
    for (name, argument) in [("everything", "stdio"), ("filesystem", "/")] {
        let programs =
            std::env::split_paths(&path).map(|bin| bin.join(format!("mcp-server-{name}")));
        let program = programs.filter_map(|program| program.canonicalize().ok()).next().unwrap();
        let modules = program.ancestors().filter(|above| above.ends_with("node_modules")).last();
        let mut add = scratch.belay(&["mcp", "add", name, "--read", ".", "--read"]);
        add.arg(modules.unwrap()).arg("--").arg(&program).arg(argument).env("PATH", &path);
        assert_contains(&add.run().expect_code(0).stdout, "Its tools");
    }
    let read = |path: PathBuf| {
        Step::call("mcp__filesystem__read_text_file", json! { "path": path.to_str() })
    };
    let model = Model::start([
        Step::call("mcp__everything__get-sum", json! { "a": 40, "b": 2 }),
        Step::call("mcp__everything__get-tiny-image", json! {}),
        read(scratch.path("source")),
        read(scratch.path(".env")),
        read(scratch.home.join("notes")),
    ]);
    scratch
        .belay(&["chat", "go"])
        .args(TRUSTED)
        .env("PATH", &path)
        .using(&model)
        .run()
        .expect_code(0);
    let results = model.results();
    assert_contains(&results[0], "42");
    assert_contains(&results[1], "[image left out");
    assert_eq!((&*results[2], results.len()), ("in the project", 5));
    assert_lacks(&model.everything(), "canary");
}
