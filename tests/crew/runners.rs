//! `belay run`, with stand-ins for the runners.

use std::io::Write;
use std::process::Command;

use crate::support::http::response;
use crate::support::pty::Pty;
use crate::support::scratch::{KEY, write};
use crate::support::{Model, Run, Scratch, Step, assert_contains, assert_lacks, have, wait_until};
use crate::{SECRET, install, install_runner, project, with_programs};

fn run(scratch: &Scratch, model: &Model, arguments: &[&str]) -> Command {
    let mut command = with_programs(scratch, scratch.belay(&["run"]));
    command.args(arguments).using(model);
    command
}

#[test]
fn a_runner_edits_without_the_key_or_the_secrets_and_rewind_undoes_it() {
    needs_sandbox!();
    if !have("curl") {
        return;
    }
    for kind in ["namespaces", "landlock"] {
        let (scratch, model) = (project(), Model::start([Step::text("the reply")]));
        let own = scratch.home.join(".claude/.credentials.json");
        write(&own, SECRET);
        let script = format!(
            "echo \"[$1]\"; env; cat .env {} /proc/*/environ; ask /v1/messages
            curl -sS {}/messages -d '{{}}'; echo 'print(2)' > main.py; exit 9",
            own.display(),
            model.url()
        );
        install_runner(&scratch, &script);
        let arguments = ["--sandbox", kind, "claude", "--", "--json"];
        let done = run(&scratch, &model, &arguments).run().expect_code(9);
        for part in ["[--json]", "the reply", "ANTHROPIC_AUTH_TOKEN=belay-stand-in-key"] {
            assert_contains(&done.stdout, part);
        }
        [KEY, SECRET].iter().for_each(|hidden| assert_lacks(&done.stdout, hidden));
        let [request] = &model.requests()[..] else { panic!("the server was reached directly") };
        assert_eq!(request.header("authorization"), Some(&*format!("Bearer {KEY}")));
        assert_eq!((request.header("x-api-key"), request.header("cookie")), (None, None));
        assert_contains(&scratch.belay(&["diff"]).run().stdout, "+print(2)");
        scratch.belay(&["rewind", "--force"]).run().expect_code(0);
        assert_eq!(scratch.read("main.py"), "print(1)\n");
        scratch.belay(&["chats", "verify"]).run().expect_code(0);
    }
}

#[test]
fn other_endpoints_and_server_tools_never_reach_the_provider() {
    needs_sandbox!();
    let (scratch, model) = (project(), Model::start([]));
    install_runner(
        &scratch,
        r#"ask /v1/files; ask /mcp; ask /v1/messages '{"tools":[{"type":"web_fetch"}]}'"#,
    );
    let done = run(&scratch, &model, &["claude"]).run().expect_code(0);
    assert_eq!(done.stdout.matches("only the provider's model endpoints").count(), 2);
    assert_contains(&done.stdout, "web_fetch is not relayed");
    assert_eq!(model.request_count(), 0);
}

#[test]
fn a_key_that_the_server_quotes_is_masked() {
    needs_sandbox!();
    let in_pieces = Step::custom(|_, stream| {
        let reply = response(200, &[], format!("data: bad key {KEY}\n\nand {KEY} at the end"));
        reply.iter().try_for_each(|byte| {
            std::thread::sleep(std::time::Duration::from_millis(1));
            stream.write_all(&[*byte])
        })
    });
    for step in [Step::status(401, &[], format!("bad key {KEY} at the end")), in_pieces] {
        let scratch = project();
        install_runner(&scratch, "ask /v1/messages > said");
        run(&scratch, &Model::start([step]), &["claude"]).run().expect_code(0);
        ["bad key", "at the end"].iter().for_each(|it| assert_contains(&scratch.read("said"), it));
        assert_lacks(&scratch.read("said"), KEY);
    }
}

#[test]
fn caps_stop_a_runner() {
    needs_sandbox!();
    let scratch = project();
    install_runner(&scratch, "for _ in 1 2 3 4; do ask /v1/messages; done");
    for (cap, value, requests) in [("--max-steps", "2", 2), ("--max-tokens", "1", 1)] {
        let model = Model::start([]);
        let done = run(&scratch, &model, &[cap, value, "claude"]).run().expect_code(6);
        assert_contains(&done.stdout, "belay: stopped");
        assert_eq!(model.request_count(), requests);
    }
    install_runner(&scratch, "sleep 600");
    run(&scratch, &Model::start([]), &["--max-time", "1s", "claude"]).run().expect_code(6);
}

#[test]
fn gemini_gets_its_own_path_and_key_header() {
    needs_sandbox!();
    let (scratch, model) = (project(), Model::start([Step::status(200, &[], "{}")]));
    install(
        &scratch,
        "gemini",
        "curl -sS $GOOGLE_GEMINI_BASE_URL/v1beta/models/g:generateContent -d {}",
    );
    run(&scratch, &model, &["gemini"]).run().expect_code(0);
    let request = &model.requests()[0];
    assert_eq!(request.path, "/v1beta/models/g:generateContent");
    assert_eq!(
        (request.header("x-goog-api-key"), request.header("authorization")),
        (Some(KEY), None)
    );
}

#[test]
fn nothing_outside_the_sandbox_can_use_the_relay() {
    needs_sandbox!();
    let (scratch, model) = (project(), Model::start([]));
    install_runner(&scratch, "echo ready; read -r _; ask /v1/messages");
    let mut command =
        with_programs(&scratch, scratch.belay_on_terminal(&["--sandbox", "landlock"]));
    let mut terminal = Pty::spawn(command.args(["run", "claude"]).using(&model));
    terminal.expect("ready");
    // The port is free, so no listener of belay's is there for others to find.
    drop(std::net::TcpListener::bind(("127.0.0.1", belay::sandbox::SERVICE_PORT)).unwrap());
    assert_eq!(terminal.send("\r").wait(), 0);
    assert_eq!(model.request_count(), 1);
}

#[test]
fn a_secret_that_appears_during_a_run_is_not_relayed() {
    needs_sandbox!();
    let (scratch, model) = (project(), Model::start([]));
    scratch.write("src/a.py", "");
    let script = r#"touch ready; until [ -e src/go ]; do sleep 0.1; done
        ask /v1/messages "{\"text\":\"$(cat src/.env)\"}""#;
    install_runner(&scratch, script);
    let mut belay = run(&scratch, &model, &["claude"]).spawn().unwrap();
    wait_until("the runner starts", || scratch.path("ready").exists());
    scratch.write("src/.env", SECRET);
    scratch.write("src/go", "");
    belay.wait().unwrap();
    assert_lacks(&model.everything(), SECRET);
}

#[test]
fn each_profile_and_login_has_a_folder_of_its_own() {
    needs_sandbox!();
    let (scratch, model) = (project(), Model::start([]));
    scratch.configure("[profiles.work]\nmodel = \"m\"\n");
    let script = r#"echo x >> "$CLAUDE_CONFIG_DIR/runs"; wc -l < "$CLAUDE_CONFIG_DIR/runs"
        echo "${ANTHROPIC_BASE_URL:+relay}${HTTPS_PROXY:+proxy}""#;
    install_runner(&scratch, script);
    let said = |arguments: &[&str]| run(&scratch, &model, arguments).run().expect_code(0).stdout;
    assert_eq!([said(&["claude"]), said(&["claude"])], ["1\nrelay\n", "2\nrelay\n"]);
    assert_eq!(said(&["--profile", "work", "claude"]), "1\nrelay\n");
    assert_eq!(said(&["--login", "claude"]), "1\nproxy\n");
}

#[test]
fn a_runner_that_cannot_be_guarded_does_not_start() {
    needs_sandbox!();
    let (scratch, model) = (project(), Model::start([]));
    install_runner(&scratch, "touch ran");
    run(&scratch, &model, &["--sandbox", "none", "claude"]).run().expect_code(2);
    run(&scratch, &model, &["--read-only", "claude"]).run().expect_code(1);
    let mut other =
        with_programs(&scratch, scratch.belay(&["run", "--provider", "openai", "claude"]));
    assert_contains(&other.run().expect_code(2).stderr, "cannot talk to openai");
    let keyless = with_programs(&scratch, scratch.belay(&["run", "claude"])).run().expect_code(3);
    assert_contains(&keyless.stderr, "no key for https://api.anthropic.com");
    std::fs::rename(scratch.base.join("programs"), scratch.path("bin")).unwrap();
    let mut own = run(&scratch, &model, &["claude"]);
    own.env("PATH", format!("{}:/usr/bin:/bin", scratch.path("bin").display()));
    assert_contains(&own.run().expect_code(7).stderr, "not on PATH");
    assert!(!scratch.path("ran").exists());
}
