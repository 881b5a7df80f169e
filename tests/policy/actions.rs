//! Writes, the network, grants and the machine's policy, as pure decisions.

use std::path::{Path, PathBuf};

use belay::policy::{Action, Context, Grant, Location, Mode, Push, Verdict, decide};

use crate::facts::{command, context, hosts, online};

fn in_each_mode(action: &Action, base: Context) -> String {
    Mode::ALL.map(|mode| decide(action, &Context { mode, ..base }).verdict.name()).join(" ")
}

fn grant(text: &str, prefix: bool) -> Grant {
    Grant { argv: text.split(' ').map(String::from).collect(), prefix, hosts: Vec::new() }
}

#[test]
fn writes_follow_the_mode_and_the_path() {
    let base = context(Mode::Supervised);
    let write = |path, irreplaceable| Action::Write { path: Path::new(path), irreplaceable };
    for (path, expected) in [
        ("src/a.rs", "ask run run"),
        (".github/workflows/a.yml", "ask ask ask"),
        (".envrc", "ask ask ask"),
        (".git/hooks/pre-commit", "refuse refuse refuse"),
        (".belayignore", "refuse refuse refuse"),
        (".env", "refuse refuse refuse"),
        ("../app2/a", "refuse refuse refuse"),
        ("/etc/hosts", "refuse refuse refuse"),
    ] {
        assert_eq!(in_each_mode(&write(path, false), base), expected, "{path}");
        assert_eq!(decide(&write(path, false), &base).grant, None);
    }
    let read_only = Context { read_only: true, ..base };
    assert_eq!(in_each_mode(&write("a", false), read_only), "refuse refuse refuse");
    assert_eq!(in_each_mode(&Action::Read, read_only), "run run run");
    assert_eq!(
        in_each_mode(&write("a", false), Context { sandboxed: false, ..base }),
        "ask ask ask"
    );
}

#[test]
fn a_hard_link_is_never_written_through_unasked() {
    let action = Action::Write { path: Path::new("a"), irreplaceable: true };
    assert_eq!(in_each_mode(&action, context(Mode::Supervised)), "ask ask ask");
}

#[test]
fn only_autonomous_mode_reaches_allowed_hosts_unasked() {
    let allowed = hosts("docs.example.com");
    let base = Context { allow_hosts: &allowed, ..context(Mode::Supervised) };
    for (name, expected) in [
        ("DOCS.example.com.", "ask ask run"),
        ("example.com", "ask ask ask"),
        ("a.docs.example.com", "ask ask ask"),
        ("docs.example.com.example.net", "ask ask ask"),
    ] {
        let hosts = &hosts(name);
        let command = |text| Action::Command { text, cwd: Path::new(""), hosts };
        for action in [
            Action::Fetch { host: &hosts[0] },
            Action::McpTool { hosts },
            command("make"),
            command("ls"),
        ] {
            assert_eq!(in_each_mode(&action, base), expected, "{action:?}");
        }
        assert_eq!(in_each_mode(&command("npm ci"), base), "ask ask ask");
    }
    assert_eq!(in_each_mode(&Action::McpTool { hosts: &[] }, base), "ask run run");
}

#[test]
fn the_machine_pins_hosts_and_refuses_programs_despite_grants() {
    let (pinned, other, programs) =
        (hosts("a.example.com"), hosts("b.example.com"), ["nc".into(), "python".into()]);
    let grants = [Grant { hosts: other.clone(), ..grant("make", false) }, grant("nc", true)];
    let context = Context {
        pinned_hosts: Some(&pinned),
        allow_hosts: &other,
        refused_programs: &programs,
        grants: &grants,
        ..context(Mode::Autonomous)
    };
    assert_eq!(online("make", &pinned, &context).verdict, Verdict::Ask);
    assert_eq!(online("make", &other, &context).verdict, Verdict::Refuse);
    assert_eq!(decide(&Action::Fetch { host: &other[0] }, &context).verdict, Verdict::Refuse);
    for text in ["nc -l", "/bin/nc", "ls | env nc", "sh -c 'nc'", "python3.12 a.py"] {
        assert_eq!(command(text, &context).verdict, Verdict::Refuse, "{text}");
    }
    assert_eq!(command("echo nc", &context).verdict, Verdict::Run);
    assert!(grants.iter().all(|grant| grant.clone().check(&context).is_err()));
}

#[test]
fn grants_match_the_words_and_not_the_text() {
    let grants = [
        grant("cargo test", false),
        grant("npm run", true),
        grant("rm -r build", false),
        grant("sh", true),
    ];
    let context = Context { grants: &grants, ..context(Mode::Supervised) };
    for text in ["cargo test", " 'cargo'  \"test\" ", "npm run", "npm run a 'b; c'", "rm -r build"]
    {
        assert_eq!(command(text, &context).verdict, Verdict::Run, "{text}");
    }
    for text in [
        "cargo test --all",
        "cargo",
        "./cargo test",
        "cargo 'test '",
        "cargo test; ./x",
        "cargo test > a",
        "A=1 cargo test",
        "npm runner",
        "npm run $(./x)",
        "npm run *",
        "rm -r build src",
        "sh -c ./x",
    ] {
        assert_eq!(command(text, &context).verdict, Verdict::Ask, "{text}");
    }
    assert_eq!(
        command("cargo test", &Context { read_only: true, ..context }).verdict,
        Verdict::Refuse
    );
    assert_eq!(
        command("cargo test", &Context { sandboxed: false, ..context }).verdict,
        Verdict::Ask
    );
}

#[test]
fn a_grant_covers_only_its_own_hosts() {
    let grants =
        [Grant { hosts: hosts("a.example.com"), ..grant("npm ci", false) }, grant("make", false)];
    let context = Context { grants: &grants, ..context(Mode::Supervised) };
    assert_eq!(online("npm ci", &hosts("a.example.com"), &context).verdict, Verdict::Run);
    assert_eq!(
        online("npm ci", &hosts("a.example.com b.example.com"), &context).verdict,
        Verdict::Ask
    );
    assert_eq!(online("make", &hosts("a.example.com"), &context).verdict, Verdict::Ask);
}

#[test]
fn always_is_offered_only_for_a_plain_ordinary_command() {
    let offer = |text| command(text, &context(Mode::Supervised)).grant;
    assert_eq!(offer("cargo 'test'").unwrap().grant(), &grant("cargo test", false));
    for text in
        ["make | tail", "sh -c make", "npm ci", "rm -r build", "git push", "touch .envrc", "ls"]
    {
        assert_eq!(offer(text), None, "{text}");
    }
}

#[test]
fn an_approval_unlocks_only_the_paths_that_the_command_changes() {
    let unlocks = |text| command(text, &context(Mode::Trusted)).unlocks;
    let expected = [".envrc", "data", "web/.vscode"].map(PathBuf::from);
    assert_eq!(unlocks("cat .mcp.json > .envrc; rm -r data; cd web; rm .vscode/*.json"), expected);
    assert!(unlocks("git add .envrc; cp a .; rm -r *.o").is_empty());
}

#[test]
fn only_a_plain_push_is_made_by_belay() {
    let push = |text| command(text, &context(Mode::Trusted)).push;
    assert_eq!(push("git push"), Some(Push::default()));
    let refspecs = vec!["HEAD:topic".into()];
    let expected =
        Push { remote: Some("origin".into()), refspecs, set_upstream: true, ..Push::default() };
    assert_eq!(push("git push -u origin HEAD:topic"), Some(expected));
    for text in [
        "git push -f",
        "git push origin :old",
        "git push -d origin old",
        "git push --receive-pack=./x",
        "git -c a.b=c push",
        "./git push",
        "env git push",
        "git push; ls",
        "git push origin 'refs/*'",
    ] {
        assert_eq!(push(text), None, "{text}");
    }
}

#[test]
fn a_program_from_the_project_is_not_known_to_be_read_only() {
    let verdict = |text, location| {
        command(text, &Context { locate: &|_| location, ..context(Mode::Supervised) }).verdict
    };
    assert_eq!(verdict("rg a", Location::Project), Verdict::Ask);
    assert_eq!(verdict("rg a", Location::Shadowed), Verdict::Run);
    assert_eq!(verdict("python --version", Location::Shadowed), Verdict::Ask);
}

#[test]
fn only_git_itself_or_an_approved_command_may_write_a_rebases_steps() {
    let trusted = context(Mode::Trusted);
    for text in [
        "git rebase main",
        "cd src && git pull --rebase 2>&1 | tail",
        "git add -A && GIT_EDITOR=true git rebase --continue",
        "git cherry-pick -x a b",
        "git rebase -x make main",
    ] {
        assert!(command(text, &trusted).may_rebase, "{text}");
    }
    for text in [
        "make",
        "git add -A",
        "git rebase main; ./x",
        "./x & git rebase main",
        "./git rebase main",
        "git -c core.editor=./x rebase --continue",
        "GIT_EDITOR=./x git revert a",
        "git pull -s x",
        "git rebase $X",
        "git rebase main > link",
    ] {
        assert!(!command(text, &trusted).may_rebase, "{text}");
    }
    assert!(
        !command("git rebase main", &Context { locate: &|_| Location::Shadowed, ..trusted })
            .may_rebase
    );
    assert!(command("git rebase main; ./x", &context(Mode::Supervised)).may_rebase);
}
