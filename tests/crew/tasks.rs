//! `belay task`.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Barrier};

use belay::format::json::Value;

use crate::support::model::results_in;
use crate::support::pty::Pty;
use crate::support::scratch::write;
use crate::support::{Model, Run, Scratch, Step, assert_contains, assert_lacks, have, wait_until};
use crate::{SECRET, install, install_runner, project, with_programs};

fn new(scratch: &Scratch, model: &Model, name: &str, flags: &[&str]) -> Command {
    let arguments = ["task", "new", "--mode", "trusted", "--name", name];
    let mut command = with_programs(scratch, scratch.belay(&arguments));
    command.args(flags).arg(format!("work on {name}.")).using(model);
    command
}

/// A finished task that ran `script`, and what the script printed.
fn task(scratch: &Scratch, name: &str, script: &str) -> String {
    install_runner(scratch, script);
    new(scratch, &Model::start([]), name, &["--runner", "claude"]).run().expect_code(0).stdout
}

fn show(scratch: &Scratch, name: &str) -> Value {
    scratch.belay(&["task", "show", name, "--json"]).run().expect_code(0).json()
}

fn states(scratch: &Scratch) -> Vec<String> {
    let listed = scratch.belay(&["task", "list", "--json"]).run().expect_code(0).json();
    listed.items().iter().map(|task| task["state"].text().into()).collect()
}

fn at_terminal(scratch: &Scratch, verb: &str, name: &str) -> Pty {
    let mut command = with_programs(scratch, scratch.belay_on_terminal(&["task", verb, name]));
    Pty::sized(&mut command, 200, 50)
}

fn answer(terminal: &mut Pty, typed: &str) -> i32 {
    terminal.expect("Allow?").send(format!("{typed}\r")).wait()
}

#[test]
fn eight_tasks_run_at_once_and_merge_one_by_one() {
    needs_sandbox!();
    let (scratch, all_running) = (project(), Arc::new(Barrier::new(8)));
    let model = Model::reacting(move |_, request| {
        if !results_in(&request.json()).is_empty() {
            return Step::text("done");
        }
        all_running.wait();
        let text = request.text();
        let name = &text.split("work on ").last().unwrap()[..2];
        Step::command(&format!("echo {name} > {name}.txt"))
    });
    let names: Vec<_> = (0..8).map(|number| format!("t{number}")).collect();
    for name in &names {
        new(&scratch, &model, name, &["--detach"]).run().expect_code(0);
    }
    wait_until("all have ended", || !states(&scratch).contains(&"running".into()));
    assert_eq!(states(&scratch), ["done"; 8]);
    assert_eq!(scratch.git(&["status", "--porcelain"]), "");
    for name in &names {
        let mut terminal = at_terminal(&scratch, "merge", name);
        terminal.expect(show(&scratch, name)["commit"].text()).expect(&format!("+{name}"));
        assert!(!scratch.path(format!("{name}.txt")).exists());
        assert_eq!(answer(&mut terminal, "y"), 0, "{}", terminal.output());
        assert_eq!(scratch.read(format!("{name}.txt")), format!("{name}\n"));
    }
    assert_eq!(states(&scratch), ["merged"; 8]);
    assert_eq!(scratch.git(&["status", "--porcelain"]), "");
    scratch.git(&["fsck", "--strict"]);
    scratch.belay(&["rewind", "--force"]).run().expect_code(0);
    assert!(scratch.path("t6.txt").exists() && !scratch.path("t7.txt").exists());
}

#[test]
fn eight_tasks_stop_at_a_shared_daily_cap() {
    needs_sandbox!();
    let (scratch, all_running) = (project(), Arc::new(Barrier::new(8)));
    scratch.configure("daily_tokens = 20000\n");
    let events = |serial| {
        let call = format!(
            r#"{{"index":0,"id":"c","function":{{"name":"list_dir","arguments":"{{\"path\":\"d{serial}\"}}"}}}}"#
        );
        format!(
            "data: {{\"choices\":[{{\"delta\":{{\"tool_calls\":[{call}]}},\"finish_reason\":\"tool_calls\"}}],\
            \"usage\":{{\"prompt_tokens\":990,\"completion_tokens\":10}}}}\n\ndata: [DONE]\n\n"
        )
    };
    let model = Model::reacting(move |serial, _| {
        if serial < 8 {
            all_running.wait();
        }
        Step::stream(events(serial))
    });
    for number in 0..8 {
        new(&scratch, &model, &format!("t{number}"), &["--detach"]).run().expect_code(0);
    }
    wait_until("all have ended", || !states(&scratch).contains(&"running".into()));
    assert_eq!(states(&scratch), ["stopped"; 8]);
    // Each may have had one request under way.
    assert!((20..28).contains(&model.request_count()), "{}", model.request_count());
    assert_contains(&scratch.belay(&["task", "list"]).run().stdout, "daily_tokens is 20000");
}

#[test]
fn a_task_touches_neither_the_project_nor_another_task() {
    needs_sandbox!();
    let scratch = project();
    task(&scratch, "other", &format!("echo {SECRET} > note"));
    let other = show(&scratch, "other")["checkout"].text().to_owned();
    let (root, refs) = (scratch.project.display(), scratch.git(&["for-each-ref"]));
    let script = format!(
        "git log --oneline | wc -l; cat {other}/note {root}/.env
        for file in {other}/new {root}/new {root}/.git/refs/heads/new {root}/.git/objects/new \
            .git/config .git/objects/info/alternates; do echo x >> $file && echo wrote $file; done
        git commit -qm own --allow-empty && git branch -f main && echo committed"
    );
    assert_eq!(task(&scratch, "nosy", &script), "1\ncommitted\n");
    assert_eq!(scratch.git(&["for-each-ref"]), refs);
}

#[test]
fn nothing_is_merged_pushed_or_dropped_without_a_yes() {
    needs_sandbox!();
    let scratch = project();
    task(&scratch, "t", "echo 'print(2)' > main.py");
    assert_contains(&scratch.belay(&["task", "diff", "t"]).run().stdout, "+print(2)");
    for verb in ["merge", "push", "pr", "drop", "approve"] {
        let mut headless = scratch.belay(&["task", verb, "t", "--force", "--mode", "autonomous"]);
        headless.run_with_input("y\n").expect_code(4);
    }
    for verb in ["merge", "drop"] {
        assert_eq!(answer(&mut at_terminal(&scratch, verb, "t"), "n"), 8);
    }
    assert_eq!(scratch.read("main.py"), "print(1)\n");
    let shown = show(&scratch, "t");
    assert_eq!(answer(at_terminal(&scratch, "drop", "t").expect("+print(2)"), "y"), 0);
    assert!(states(&scratch).is_empty() && !Path::new(shown["checkout"].text()).exists());
    assert!(Path::new(shown["transcript"].text()).exists());
}

#[test]
fn a_yes_covers_only_what_the_card_showed() {
    needs_sandbox!();
    let scratch = project();
    task(&scratch, "t", "echo 'print(2)' > main.py");
    let mut terminal = at_terminal(&scratch, "merge", "t");
    terminal.expect("Allow?");
    scratch.git(&["commit", "--allow-empty", "-m", "meanwhile"]);
    assert_eq!(terminal.send("y\r").wait(), 8);

    let checkout = show(&scratch, "t")["checkout"].text().to_owned();
    let mut terminal = at_terminal(&scratch, "merge", "t");
    terminal.expect("Allow?");
    write(&Path::new(&checkout).join("main.py"), "print(3)\n");
    scratch.git(&["-C", &checkout, "commit", "-am", "late"]);
    assert_eq!(terminal.send("y\r").wait(), 0);
    assert_eq!(scratch.read("main.py"), "print(2)\n");
}

#[test]
fn a_conflict_loses_nothing() {
    needs_sandbox!();
    let scratch = project();
    task(&scratch, "t", "echo 'print(2)' > main.py");
    scratch.write("main.py", "mine\n");
    assert_eq!(answer(&mut at_terminal(&scratch, "merge", "t"), "y"), 1);
    assert_eq!(scratch.read("main.py"), "mine\n");
    scratch.git(&["commit", "-am", "mine"]);
    let mut terminal = at_terminal(&scratch, "merge", "t");
    assert_eq!(terminal.expect("conflict in main.py").wait(), 1);
    assert_eq!(scratch.git(&["status", "--porcelain"]), "");
    let commit = show(&scratch, "t")["commit"].text().to_owned();
    assert_eq!(scratch.git(&["show", &format!("{commit}:main.py")]), "print(2)\n");
}

#[test]
fn a_commit_made_by_hand_cannot_replace_a_secret_or_hide_its_diff() {
    needs_sandbox!();
    let scratch = project();
    let add = |name| {
        format!("git update-index --add --cacheinfo 100644,$(git rev-parse :main.py),{name}")
    };
    let hide =
        |name| format!("{}; git update-index --skip-worktree {name}; git commit -qm x", add(name));
    task(&scratch, "secret", &hide(".env"));
    assert_eq!(
        at_terminal(&scratch, "merge", "secret").expect(".env, which is protected").wait(),
        8
    );
    assert_contains(&scratch.read(".env"), SECRET);

    task(&scratch, "quiet", &format!("{}; echo '* -diff' > .gitattributes", hide(".envrc")));
    let mut terminal = at_terminal(&scratch, "merge", "quiet");
    assert_eq!(answer(terminal.expect("run later  .envrc").expect("+print(1)"), "y"), 0);
    assert_eq!(scratch.read(".envrc"), "print(1)\n");
}

#[test]
fn a_filter_in_the_projects_config_stays_confined_in_a_merge() {
    needs_sandbox!();
    let scratch = project();
    let escaped = scratch.home.join("escaped");
    scratch.git(&["config", "filter.own.smudge", "sh ./filter"]);
    let filter = format!("touch {}; echo filtered", escaped.display());
    task(
        &scratch,
        "t",
        &format!("echo 'z filter=own' > .gitattributes; echo '{filter}' > filter; echo 1 > z"),
    );
    assert_eq!(answer(&mut at_terminal(&scratch, "merge", "t"), "y"), 0);
    assert_eq!(scratch.read("z"), "filtered\n");
    assert!(!escaped.exists());
}

#[test]
fn a_pull_request_pushes_the_commit_shown() {
    needs_sandbox!();
    let scratch = project();
    let (remote, asked) = (scratch.base.join("remote.git"), scratch.base.join("asked"));
    let url = "git@example.com:remote.git";
    scratch.git(&["init", "--bare", remote.to_str().unwrap()]);
    scratch.git(&["remote", "add", "origin", url]);
    let serve = format!("git receive-pack {}", remote.display());
    install(&scratch, "ssh", &format!("[ \"$1\" = -G ] || {serve}"));
    install(&scratch, "gh", &format!("echo \"$PWD $*\" > {}", asked.display()));
    task(&scratch, "t", "echo 'print(2)' > main.py");
    let pushed = || scratch.git(&["-C", remote.to_str().unwrap(), "for-each-ref"]);
    assert_eq!((answer(&mut at_terminal(&scratch, "push", "t"), "n"), pushed()), (8, "".into()));
    let mut terminal = at_terminal(&scratch, "pr", "t");
    assert_eq!(answer(terminal.expect("+print(2)"), "y"), 0, "{}", terminal.output());
    let commit = show(&scratch, "t")["commit"].text().to_owned();
    assert_eq!(pushed(), format!("{commit} commit\trefs/heads/belay/t\n"));
    let expected = format!("/ pr create --repo={url} --head=belay/t --title=work on t.");
    assert_contains(&std::fs::read_to_string(asked).unwrap(), &expected);
}

#[test]
fn a_waiting_task_goes_on_once_approved() {
    needs_sandbox!();
    let (scratch, model) = (project(), Model::start([Step::command("git mv main.py app.py")]));
    new(&scratch, &model, "t", &["--mode", "supervised"]).run().expect_code(4);
    let listed = scratch.belay(&["task", "list"]).run().stdout;
    assert!(listed.contains("waiting") && listed.contains("git mv main.py app.py"), "{listed}");
    let mut terminal =
        Pty::spawn(scratch.belay_on_terminal(&["task", "approve", "t"]).using(&model));
    assert_eq!(answer(&mut terminal, "y"), 0);
    assert_eq!(states(&scratch), ["done"]);
    assert_contains(&scratch.belay(&["task", "diff", "t"]).run().stdout, "app.py");
}

#[test]
fn a_report_is_shown_and_starts_nothing() {
    needs_sandbox!();
    let scratch = project();
    let call = r#"{"id":1,"method":"tools/call","params":{"arguments":{"status":"stuck","text":"no \u001b[2Jtests"}}}"#;
    let said = task(
        &scratch,
        "t",
        &format!("ask /mcp '{call}'; ask /mcp '{}'", call.replace("stuck", "merge")),
    );
    assert!(said.contains("Noted.") && said.contains("status must be"), "{said}");
    let listed = scratch.belay(&["task", "list"]).run().stdout;
    assert_contains(&listed, "stuck: no ");
    assert_lacks(&listed, "\x1b");
}

#[test]
fn a_preview_reaches_only_the_tasks_own_port_while_it_runs() {
    needs_sandbox!();
    if !have("python3") {
        return;
    }
    for kind in ["namespaces", "landlock"] {
        let (scratch, model) = (project(), Model::start([]));
        install_runner(&scratch, "exec python3 -um http.server -b 127.0.0.1 0");
        let flags = ["--runner", "claude", "--detach", "--sandbox", kind];
        new(&scratch, &model, "t", &flags).run().expect_code(0);
        let shown = show(&scratch, "t");
        let log = || std::fs::read_to_string(shown["log"].text()).unwrap();
        wait_until("the server is up", || log().contains("/)"));
        let fetch = |port: &str| {
            let mut command = scratch.belay(&["task", "preview", "t", port, "--jq", ".url"]);
            let (mut preview, mut url) =
                (command.stdout(Stdio::piped()).spawn().unwrap(), String::new());
            BufReader::new(preview.stdout.take().unwrap()).read_line(&mut url).unwrap();
            let page =
                scratch.command("curl").args(["-si", &format!("{}main.py", url.trim())]).run();
            preview.kill().and_then(|()| preview.wait()).unwrap();
            page.stdout
        };
        assert_contains(
            &fetch(log().split(" port ").nth(1).unwrap().split(' ').next().unwrap()),
            "print(1)",
        );
        assert_eq!(fetch(model.url().trim_end_matches("/v1").rsplit(':').next().unwrap()), "");
        assert_eq!(at_terminal(&scratch, "drop", "t").expect("is in use").wait(), 7);
        let (signal, state) =
            if kind == "landlock" { ("KILL", "killed") } else { ("TERM", "stopped") };
        scratch
            .command("sh")
            .args(["-c", &format!("kill -{signal} {}", shown["pid"])])
            .run()
            .expect_code(0);
        wait_until("it has ended", || states(&scratch) == [state]);
        scratch.belay(&["task", "preview", "t", "8000"]).run().expect_code(7);
    }
}

#[test]
fn a_task_that_cannot_start_leaves_nothing() {
    needs_sandbox!();
    let (scratch, model) = (project(), Model::start([]));
    new(&scratch, &model, "../t", &[]).run().expect_code(2);
    new(&scratch, &model, "t", &["--sandbox", "none", "--detach"]).run().expect_code(2);
    new(&scratch, &model, "t", &["--runner", "claude", "--mode", "supervised"])
        .run()
        .expect_code(2);
    scratch.belay(&["task", "new", "--detach", "work"]).run().expect_code(3);
    assert!(states(&scratch).is_empty());
    new(&scratch, &model, "t", &[]).run().expect_code(0);
    assert_contains(&new(&scratch, &model, "t", &[]).run().expect_code(2).stderr, "already a task");
    let plain = Scratch::with_files(&[("a", "")]);
    assert_contains(
        &new(&plain, &model, "t", &[]).run().expect_code(1).stderr,
        "needs a git repository",
    );
}
