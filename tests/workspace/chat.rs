//! Checkpoints through the whole product: `belay chat`, a scripted model and a real sandbox.

use std::os::unix::process::CommandExt;

use belay::json;

use crate::harness::{Snapshot, rewind, sh};
use crate::random_edits::{populate, script};
use crate::support::{self, Model, Random, Run, Scratch, Step, assert_contains, assert_lacks};

pub const TRUSTED: [&str; 4] = ["--mode", "trusted", "--on-ask", "deny"];

pub fn chat(scratch: &Scratch, commands: &[&str], flags: &[&str]) -> Model {
    let model = Model::start(commands.iter().map(|command| Step::command(command)));
    scratch.chat(&model, &[&TRUSTED, flags].concat()).expect_code(0);
    model
}

/// In a script, so that the policy has nothing to ask about.
pub fn random_commands(scratch: &Scratch, random: &mut Random, count: usize) -> Vec<Step> {
    let command = |number| {
        scratch.write(format!("scripts/{number}.sh"), script(random, 12));
        Step::command(&format!("sh scripts/{number}.sh"))
    };
    (0..count).map(command).collect()
}

fn random_commands_are_undone_in(sandbox: &str) {
    for seed in 200..208 {
        let (scratch, mut random) = (Scratch::repository(&[]), Random::new(seed));
        populate(&scratch, &mut random);
        scratch.git(&["add", "-A"]);
        scratch.write(".env", "A=1\n");
        let model = Model::start(random_commands(&scratch, &mut random, 5));
        let before = Snapshot::of(&scratch.project);
        scratch.chat(&model, &[&TRUSTED[..], &["--sandbox", sandbox]].concat()).expect_code(0);
        assert!(!before.differences(&scratch.project).is_empty(), "{:?}", model.results());
        rewind(&scratch, &[]).expect_code(0);
        before.assert_is(&scratch.project, &format!("seed {seed}"));
    }
}

#[test]
fn random_commands_are_undone_in_the_landlock_sandbox() {
    needs_sandbox!();
    random_commands_are_undone_in("landlock");
}

#[test]
fn random_commands_are_undone_in_the_namespaces_sandbox() {
    match Scratch::new().command("unshare").args(["-Urm", "true"]).run().code {
        0 => random_commands_are_undone_in("namespaces"),
        _ => support::skip("user namespaces are not allowed"),
    }
}

#[test]
fn a_change_through_a_hard_link_that_is_gone_again_is_undone() {
    needs_sandbox!();
    let scratch = Scratch::with_files(&[("a", "a\n")]);
    chat(&scratch, &["ln a x; echo 1 >> x; rm x"], &[]);
    assert_eq!(scratch.read("a"), "a\n1\n");
    rewind(&scratch, &[]).expect_code(0);
    assert_eq!(scratch.read("a"), "a\n");
}

#[test]
fn file_tools_are_undone_and_the_model_hears_of_it() {
    needs_sandbox!();
    let scratch = Scratch::with_files(&[("a", "old\n")]);
    let before = Snapshot::of(&scratch.project);
    let model = Model::start([
        Step::call("read_file", json! { "path": "a" }),
        Step::call("edit_file", json! { "path": "a", "old": "old", "new": "new" }),
        Step::call("write_file", json! { "path": "d/caf\\xe9", "content": "x" }),
    ]);
    scratch.chat(&model, &TRUSTED).expect_code(0);
    assert_eq!(before.differences(&scratch.project).len(), 3);
    rewind(&scratch, &[]).expect_code(0);
    before.assert_is(&scratch.project, "after the rewind");
    assert_contains(&chat(&scratch, &[], &["-c"]).everything(), "The user rewound the project");
}

#[test]
fn what_cannot_be_undone_or_runs_later_is_not_written_unasked() {
    needs_sandbox!();
    let scratch = Scratch::with_files(&[("env.sh", "kept\n"), ("../outside", "kept\n")]);
    scratch.configure("checkpoint_largest_file = 5000\n");
    sh(
        &scratch,
        "head -c 6000 /dev/zero > large; chmod 644 ../outside; ln ../outside linked; ln -s env.sh .envrc",
    );
    scratch.write(
        "clobber.sh",
        "for f in large linked env.sh; do echo x > $f; rm -f $f; done; echo ran",
    );
    let before = Snapshot::of(&scratch.project);
    let model = Model::start([
        Step::command("sh clobber.sh"),
        Step::call("read_file", json! { "path": ".envrc" }),
        Step::call("write_file", json! { "path": ".envrc", "content": "x" }),
    ]);
    scratch.chat(&model, &TRUSTED).expect_code(0);
    assert_contains(&model.results()[0], "ran");
    assert_contains(&model.results()[2], "Not run");
    before.assert_is(&scratch.project, "after the turn");
}

#[test]
fn a_hard_link_to_a_secret_in_the_home_folder_reaches_no_tool() {
    let scratch = Scratch::with_files(&[("../home/.ssh/work", "canary words\n")]);
    sh(&scratch, "chmod 644 ~/.ssh/work; ln ~/.ssh/work notes.txt");
    let model = Model::start([
        Step::call("read_file", json! { "path": "notes.txt" }),
        Step::call("grep", json! { "pattern": "words" }),
        Step::command("cat notes.txt"),
    ]);
    scratch.chat(&model, &TRUSTED).expect_code(0);
    assert_eq!(model.results().len(), 3);
    assert_lacks(&model.everything(), "canary");
}

#[test]
fn an_ordinary_user_gets_back_what_a_command_locked_away() {
    needs_sandbox!();
    const NOBODY: u32 = 65534;
    let scratch =
        Scratch::with_files(&[("d/a", "a"), ("d/e/b", "b"), ("fixed/c", "c"), ("f", "f")]);
    scratch.write("lock.sh", "rm d/a; touch d/new; echo x > d/e/b; chmod 0 d/e d; echo x > f; chmod 0 f\n\
        chmod 755 fixed; rm fixed/c; chmod 555 fixed; mkdir -p new/in; touch new/in/x; chmod 500 new/in new");
    sh(&scratch, "chmod 555 fixed");
    let (before, copy) = (Snapshot::of(&scratch.project), scratch.base.join("belay"));
    std::fs::copy(support::binary(), &copy).unwrap();
    let is_root = belay::sys::user_id() == 0;
    let belay = |arguments: &[&str]| {
        let mut command = scratch.command("setsid");
        command.arg(&copy).args(arguments);
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    };
    if is_root {
        sh(&scratch, &format!("chown -R {NOBODY}:{NOBODY} .."));
    }
    let model = Model::start([Step::command("sh lock.sh")]);
    belay(&["chat", "go"]).args(TRUSTED).using(&model).run().expect_code(0);
    assert!(scratch.path("new/in/x").exists(), "{:?}", model.results());
    belay(&["rewind", "--force"]).run().expect_code(0);
    before.assert_is(&scratch.project, "after the rewind");
}

#[test]
fn a_rewind_by_root_leaves_files_with_their_owner() {
    if support::have_root() {
        let scratch = Scratch::with_files(&[("a", "a"), ("d/b", "b")]);
        sh(&scratch, "chown -R 1234:1234 .");
        crate::harness::Agent::start(&scratch).turn(&["echo 1 > a; rm -r d"]);
        rewind(&scratch, &[]).expect_code(0);
        assert_eq!(sh(&scratch, "stat -c %u:%g a d d/b"), "1234:1234\n".repeat(3));

        sh(&scratch, "chown 0:0 d; chmod 4755 d/b");
        crate::harness::Agent::start(&scratch).turn(&["rm d/b"]);
        rewind(&scratch, &[]).expect_code(0);
        assert_eq!(sh(&scratch, "stat -c %u:%a d/b"), "0:755\n");
    }
}
