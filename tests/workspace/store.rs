//! The store on disk: its bounds, and what damage and sharing do to it.

use std::fs;

use belay::workspace::Limits;

use crate::harness::{Agent, Snapshot, rewind, sh, store_file, store_folder};
use crate::support::{Random, Run, Scratch, assert_contains, assert_lacks};

const QUOTA: u64 = 1 << 20;

fn with_quota(scratch: &Scratch) -> Agent<'_> {
    Agent::with_limits(scratch, Limits { quota: QUOTA, ..Limits::default() })
}

fn stored(scratch: &Scratch) -> Vec<u8> {
    Snapshot::of(&store_folder(scratch)).0.into_values().flat_map(|(_, content)| content).collect()
}

#[test]
fn it_holds_no_secret_no_build_output_and_each_content_once() {
    let scratch = Scratch::repository(&[("a", "plain-text"), ("copy", "plain-text")]);
    sh(
        &scratch,
        "echo A=canary-1 > .env; ln .env alias; mkdir node_modules .ssh; echo canary-2 | tee node_modules/x .ssh/y",
    );
    scratch.git(&["remote", "add", "origin", "https://user:canary-3-9f8e7d6c@example.com/x.git"]);
    Agent::start(&scratch).turn(&["cp a third"]);
    let stored = String::from_utf8_lossy(&stored(&scratch)).into_owned();
    assert!(!stored.contains("canary"));
    assert_eq!(stored.matches("plain-text").count(), 1);
}

#[test]
fn old_turns_are_pruned_to_stay_under_the_quota() {
    let scratch = Scratch::with_files(&[("kept", "kept")]);
    let (agent, other) = (with_quota(&scratch), with_quota(&scratch));
    let mut before = Snapshot::of(&scratch.project);
    for turn in 0..30 {
        before = Snapshot::of(&scratch.project);
        [&agent, &other][turn % 2].turn(&["head -c 150000 /dev/urandom > data"]);
        assert!(stored(&scratch).len() as u64 <= QUOTA, "turn {turn}");
    }
    assert_contains(&rewind(&scratch, &["1"]).expect_code(2).stderr, "no checkpoint 1");
    agent.turn(&["rm kept data"]);
    rewind(&scratch, &["30"]).expect_code(0);
    before.assert_is(&scratch.project, "after pruning");
}

#[test]
fn a_project_over_the_quota_is_refused_before_anything_is_copied() {
    let scratch = Scratch::new();
    (0..3).for_each(|n| scratch.write(format!("data/{n}"), Random::new(n).bytes(400_000)));
    let agent = with_quota(&scratch);
    let refusal = agent.tree.checkpoint("x", &mut |_| {}).unwrap_err().to_string();
    assert_contains(&refusal, "most of all data");
    assert_contains(&refusal, "checkpoint_quota");
    assert!(stored(&scratch).len() < 1000);
    scratch.write(".belayignore", "data\n");
    agent.run("true");
}

#[test]
fn a_command_that_overfills_the_store_can_still_be_undone() {
    let scratch = Scratch::with_files(&[("a", "a")]);
    let (agent, before) = (with_quota(&scratch), Snapshot::of(&scratch.project));
    agent.checkpoint("fill");
    sh(&scratch, "rm a; for n in 1 2 3; do head -c 500000 /dev/urandom > $n; done");
    assert!(
        agent.tree.record(false).is_err() && agent.tree.checkpoint("more", &mut |_| {}).is_err()
    );
    assert!(agent.tree.end_turn().is_err());
    rewind(&scratch, &[]).expect_code(0);
    before.assert_is(&scratch.project, "after the rewind");
    agent.turn(&["true"]);
}

#[test]
fn a_journal_cut_at_any_point_still_opens() {
    let scratch = Scratch::with_files(&[("a", "a\n")]);
    Agent::start(&scratch).turn(&["echo 1 > a", "echo 2 > a"]);
    let files = ["journal", "contents-"].map(|name| store_file(&scratch, name));
    let [journal, contents] = files.clone().map(|file| fs::read(file).unwrap());
    let header = journal.iter().position(|byte| *byte == b'\n').unwrap() + 1;
    for length in (header..journal.len()).step_by(23) {
        fs::write(&files[0], &journal[..length]).unwrap();
        fs::write(&files[1], &contents).unwrap();
        Agent::start(&scratch).turn(&["rm a"]);
        rewind(&scratch, &[]).expect_code(0);
        assert_eq!(scratch.read("a"), "2\n", "cut at {length}");
    }
}

#[test]
fn a_damaged_copy_never_replaces_a_file() {
    let scratch = Scratch::with_files(&[("a", "original")]);
    Agent::start(&scratch).turn(&["echo changed > a"]);
    let contents = store_file(&scratch, "contents-");
    fs::write(&contents, fs::read_to_string(&contents).unwrap().replace("orig", "0rig")).unwrap();
    assert_contains(&rewind(&scratch, &[]).expect_code(1).stderr, "its saved copy is damaged");
    assert_eq!(sh(&scratch, "ls -A; cat a"), "a\nchanged\n");
}

#[test]
fn an_unreadable_store_blocks_actions_but_not_reading_until_it_is_cleared() {
    let scratch = Scratch::with_files(&[("a", "a"), (".env", "")]);
    for (header, advice) in [("belay-checkpoints 2 x\n", "newer belay"), ("junk", "--clear")] {
        fs::write(store_folder(&scratch).join("journal"), header).unwrap();
        let agent = Agent::start(&scratch);
        assert_eq!(agent.tree.protected().unwrap().hidden.len(), 1);
        assert_contains(&agent.tree.checkpoint("x", &mut |_| {}).unwrap_err().to_string(), advice);
        scratch.belay(&["checkpoints", "--clear", "--force"]).run().expect_code(0);
        agent.turn(&["rm a"]);
        rewind(&scratch, &[]).expect_code(0);
        assert_eq!(scratch.read("a"), "a");
    }
}

#[test]
fn a_chat_saves_everything_again_after_the_store_is_cleared_under_it() {
    let scratch = Scratch::with_files(&[("a", "a"), ("b", "old-text")]);
    let agent = Agent::start(&scratch);
    agent.turn(&["rm b"]);
    scratch.belay(&["checkpoints", "--clear", "--force"]).run().expect_code(0);
    assert_lacks(&String::from_utf8_lossy(&stored(&scratch)), "old-text");
    assert_eq!(agent.run("rm a"), 2);
    agent.tree.end_turn().unwrap();
    rewind(&scratch, &[]).expect_code(0);
    assert_eq!(scratch.read("a"), "a");
}

#[test]
fn one_belays_checkpoint_does_not_disown_anothers_running_command() {
    let scratch = Scratch::with_files(&[("a", "a"), ("b", "b")]);
    let (one, other) = (Agent::start(&scratch), Agent::start(&scratch));
    one.checkpoint("long command");
    sh(&scratch, "rm a");
    other.turn(&["true"]);
    one.tree.record(false).unwrap();
    assert_eq!(one.tree.end_turn().unwrap().files.len(), 1);
    other.turn(&["rm b"]);
    rewind(&scratch, &[]).expect_code(0);
    assert_eq!(sh(&scratch, "ls"), "b\n");
    rewind(&scratch, &[]).expect_code(0);
    assert_eq!(sh(&scratch, "ls"), "a\nb\n");
}

#[test]
fn an_edit_made_well_after_a_crash_is_not_the_agents() {
    let scratch = Scratch::with_files(&[("a", "a"), ("b", "b")]);
    let agent = Agent::start(&scratch);
    agent.checkpoint("cut short");
    sh(&scratch, "echo agent > a");
    drop(agent);
    std::thread::sleep(std::time::Duration::from_millis(2500));
    sh(&scratch, "echo mine > b");
    rewind(&scratch, &[]).expect_code(0);
    assert_eq!([scratch.read("a"), scratch.read("b")], ["a", "mine\n"]);
}

/// The first release's format, which every later one must read.
#[test]
fn a_store_of_format_1_can_be_rewound() {
    let scratch = Scratch::with_files(&[("a", "new\n")]);
    let folder = store_folder(&scratch);
    fs::write(folder.join("journal"), include_bytes!("format-1.journal")).unwrap();
    fs::write(folder.join("contents-0"), "old\nnew\n").unwrap();
    rewind(&scratch, &["1"]).expect_code(0);
    assert_eq!(scratch.read("a"), "old\n");
}
