//! `belay trust` and `belay policy explain`.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;

use belay::state::State;

use crate::support::scratch::write;
use crate::support::{Finished, Run, Scratch, assert_contains, binary, have, have_root, skip};

pub fn trust(scratch: &Scratch, arguments: &str) -> Finished {
    scratch.belay(&["trust"]).args(arguments.split(' ')).run()
}

fn explain(scratch: &Scratch, flags: &[&str], text: &str) -> String {
    let finished =
        scratch.belay(&["policy", "explain", "--json"]).args(flags).args(["--", text]).run();
    let explained = finished.expect_code(0).json();
    assert!(!explained["reason"].text().is_empty());
    explained["decision"].text().into()
}

fn grants_file(scratch: &Scratch) -> PathBuf {
    let state = State::at(&scratch.state).unwrap();
    state.project_folder(&scratch.project, "trust").unwrap().join("grants.json")
}

#[test]
fn explain_decides_without_running() {
    let scratch = Scratch::new();
    assert_eq!(explain(&scratch, &[], "git log | head"), "run");
    assert_eq!(explain(&scratch, &[], "touch made"), "ask");
    assert_eq!(explain(&scratch, &["--mode", "trusted"], "touch made"), "run");
    assert_eq!(explain(&scratch, &["--mode", "trusted", "--read-only"], "touch made"), "refuse");
    assert_eq!(explain(&scratch, &["--sandbox", "none"], "ls"), "ask");
    assert!(!scratch.path("made").exists());
    let plain = scratch.belay(&["policy", "explain", "--", "sh", "-c", "ls; sudo id"]).run();
    assert_contains(&plain.expect_code(0).stdout, "refuse: `sudo` is never allowed");
}

#[test]
fn explain_knows_the_users_hosts_and_secret_paths() {
    let scratch =
        Scratch::repository(&[(".belayignore", "notes.txt\r\n"), ("fixture.key", "key\n")]);
    scratch.configure(
        "mode = \"autonomous\"\nallow_hosts = [\"a.example.com\"]\nsecret_paths = [\"*.db\"]\n",
    );
    assert_eq!(explain(&scratch, &["--allow-host", "a.example.com"], "make"), "run");
    assert_eq!(explain(&scratch, &["--allow-host", "b.example.com"], "make"), "ask");
    assert_eq!(explain(&scratch, &[], "cat notes.txt"), "refuse");
    assert_eq!(explain(&scratch, &[], "cat a.db"), "refuse");
    assert_eq!(explain(&scratch, &[], "cat fixture.key"), "run");
    scratch.write("fixture.key", "changed\n");
    assert_eq!(explain(&scratch, &[], "cat fixture.key"), "refuse");
}

#[test]
fn the_machines_policy_file_reaches_the_decision() {
    if !have_root() || !have("unshare") {
        return;
    }
    let scratch = Scratch::new();
    let policy = "refused_programs = [\"nc\"]\nhosts = [\"a.example.com\"]\n";
    write(&scratch.base.join("etc/belay/policy.toml"), policy);
    // The test's own /etc, in a mount namespace of its own.
    let confined = |arguments: &str| {
        let mut command = scratch.command("unshare");
        command.args(["-m", "sh", "-c", "mount --bind ../etc /etc && exec \"$@\"", "sh"]);
        command.arg(binary()).args(arguments.split(' ')).run()
    };
    if scratch.command("unshare").args(["-m", "true"]).run().code != 0 {
        return skip("mount namespaces are not available");
    }
    assert_contains(&confined("policy explain -- env nc").stdout, "policy refuses `nc`");
    assert_contains(&confined("policy explain --allow-host a.example.com -- make").stdout, "ask: ");
    assert_contains(
        &confined("policy explain --allow-host b.example.com -- make").stdout,
        "refuse: ",
    );
    confined("trust add -- nc").expect_code(8);
}

#[test]
fn a_link_on_the_path_into_the_project_is_not_a_known_command() {
    let scratch = Scratch::with_files(&[("tools/ls", "#!/bin/sh\n")]);
    fs::set_permissions(scratch.path("tools/ls"), fs::Permissions::from_mode(0o755)).unwrap();
    symlink(scratch.path("tools/ls"), scratch.home.join("ls")).unwrap();
    let path = format!("{}:/usr/bin:/bin", scratch.home.display());
    let explained = scratch.belay(&["policy", "explain", "--", "ls"]).env("PATH", path).run();
    assert_contains(&explained.stdout, "ask: ");
}

#[test]
fn grants_are_added_listed_and_removed_without_a_terminal() {
    let scratch = Scratch::new();
    assert_eq!(trust(&scratch, "list --json").json().to_string(), "[]");
    for _ in 0..2 {
        assert_eq!(
            trust(&scratch, "add --allow-host a.example.com -- npm ci").expect_code(0).stderr,
            ""
        );
    }
    let listed = trust(&scratch, "list --json").json().to_string();
    assert_eq!(listed, r#"[{"argv":["npm","ci"],"prefix":false,"hosts":["a.example.com"]}]"#);
    assert_contains(&trust(&scratch, "list").stdout, "npm ci");
    assert_eq!(explain(&scratch, &["--allow-host", "a.example.com"], "npm ci"), "run");
    assert_eq!(fs::read_dir(&scratch.project).unwrap().count(), 0);
    assert_eq!(fs::metadata(grants_file(&scratch)).unwrap().permissions().mode() & 0o777, 0o600);

    let other = scratch.base.join("project2");
    fs::create_dir(&other).unwrap();
    assert_eq!(explain(&scratch, &["--project", other.to_str().unwrap()], "npm ci"), "ask");

    trust(&scratch, "remove -- npm ci").expect_code(0);
    assert_eq!(explain(&scratch, &[], "npm ci"), "ask");
    assert_contains(&trust(&scratch, "remove -- npm ci").expect_code(1).stderr, "is not granted");
}

#[test]
fn the_caution_is_sharpest_for_a_bare_program() {
    let scratch = Scratch::new();
    assert_contains(
        &trust(&scratch, "add --prefix -- cargo test").expect_code(0).stderr,
        "further arguments",
    );
    assert_contains(&trust(&scratch, "add --prefix -- git").expect_code(0).stderr, "ANYTHING");
    assert_eq!(explain(&scratch, &[], "git commit -m x"), "run");
    assert_eq!(explain(&scratch, &[], "git push"), "ask");
    assert_eq!(explain(&scratch, &[], "git reset --hard"), "refuse");
}

#[test]
fn what_cannot_be_granted_is_refused_when_saved() {
    let scratch = Scratch::new();
    for arguments in [
        "-- sudo id",
        "-- rm -rf /",
        "-- rm -r .",
        "-- rm -r /usr/lib",
        "-- python -c 1",
        "-- git push",
        "-- git reset --hard",
        "-- touch .envrc",
        "-- cat .env",
        "-- sh -c make",
        "-- make && ls",
        "-- make ; ls",
        "-- make;ls",
        "-- A=1 make",
        "-- cd src",
        "--prefix -- npm install",
        "--prefix -- rm -r build",
        "--force -- sudo id",
    ] {
        assert_contains(
            &trust(&scratch, &format!("add {arguments}")).expect_code(8).stderr,
            "cannot grant",
        );
    }
    scratch.belay(&["trust", "add", "--", "cargo test"]).run().expect_code(8);
    assert!(!grants_file(&scratch).exists());
    trust(&scratch, "add -- rm -r build").expect_code(0);
}

#[test]
fn grants_added_at_once_are_all_kept() {
    let scratch = Scratch::new();
    std::thread::scope(|scope| {
        for number in 0..8 {
            let scratch = &scratch;
            scope.spawn(move || trust(scratch, &format!("add -- make {number}")).expect_code(0));
        }
    });
    assert_eq!(trust(&scratch, "list --json").json().items().len(), 8);
}

#[test]
fn a_damaged_or_newer_store_is_reported_and_left_alone() {
    let scratch = Scratch::new();
    for (content, message) in [
        ("{\"version\":1,\"gra", "is damaged"),
        (r#"{"version":1,"grants":[{"argv":[1]}]}"#, "is damaged"),
        (r#"{"version":2,"grants":[]}"#, "from a newer belay"),
    ] {
        write(&grants_file(&scratch), content);
        assert_contains(&trust(&scratch, "add -- make").expect_code(1).stderr, message);
        assert_eq!(fs::read_to_string(grants_file(&scratch)).unwrap(), content);
    }
}
