//! Checkpoints and the user's repository.

use belay::workspace::git::index::Mark;
use belay::workspace::git::{config, index};

use crate::harness::{Agent, Snapshot, rewind, sh};
use crate::support::{Run, Scratch, assert_contains};

const STATE: &str = "git for-each-ref; git stash list; git status -sb; git fsck --no-dangling";

fn with_history() -> Scratch {
    let scratch = Scratch::repository(&[("a", "a\n")]);
    sh(
        &scratch,
        "git checkout -qb side; echo side > a; git commit -qam side; git checkout -q main",
    );
    sh(&scratch, "echo stashed > a; git stash -q; echo staged > b; git add b");
    scratch
}

#[test]
fn a_checkpoint_changes_nothing_in_the_repository() {
    let scratch = with_history();
    let before = Snapshot::of(&scratch.path(".git"));
    Agent::start(&scratch).turn(&["echo 1 > a"]);
    rewind(&scratch, &[]).expect_code(0);
    before.assert_is(&scratch.path(".git"), "after a turn and its rewind");
}

#[test]
fn destroyed_history_comes_back() {
    let purge = "git branch -qD side; git stash clear; git reset -q --hard; git reflog expire --expire=now --all; git gc -q --prune=now";
    for script in [purge, "rm -rf .git", "rm -rf .git; git init -q", "git commit -q --amend -m x"] {
        let scratch = with_history();
        let before = sh(&scratch, STATE);
        Agent::start(&scratch).turn(&[script]);
        rewind(&scratch, &[]).expect_code(0);
        assert_eq!(sh(&scratch, STATE), before, "{script}");
    }
}

#[test]
fn looking_at_the_status_is_no_edit_but_a_commit_is() {
    let scratch = with_history();
    let (agent, before) = (Agent::start(&scratch), sh(&scratch, STATE));
    agent.turn(&["echo 1 > a; git commit -qam agent"]);
    sh(&scratch, "touch -d 2001-01-01 b; git status");
    rewind(&scratch, &[]).expect_code(0);
    assert_eq!(sh(&scratch, STATE), before);

    agent.turn(&["echo 2 > a; git commit -qam agent"]);
    sh(&scratch, "echo mine > c; git add c; git commit -qm mine");
    assert_contains(&rewind(&scratch, &[]).expect_code(1).stdout, "leave   .git/refs/heads/main");
    rewind(&scratch, &["--keep-edits"]).expect_code(0);
    assert_eq!(sh(&scratch, "git fsck --no-dangling; git log --format=%s"), "mine\nagent\nStart\n");
}

#[test]
fn a_linked_worktree_is_rewound_without_moving_another_worktrees_branch() {
    let scratch = Scratch::new();
    sh(
        &scratch,
        "cd ..; rmdir project; git init -qb main main; cd main; git commit -q --allow-empty -m start; git branch side; git worktree add -q ../project",
    );
    let elsewhere = "cd ../main; touch x; git add x; git commit -qm meanwhile";
    Agent::start(&scratch).turn(&[&format!(
        "touch a; git add a; git commit -qm agent; git branch -qD side; {elsewhere}"
    )]);
    rewind(&scratch, &[]).expect_code(0);
    let state = sh(
        &scratch,
        "git for-each-ref --format='%(refname:short) %(subject)'; git status -s; git -C ../main status -s",
    );
    assert_eq!(state, "main meanwhile\nproject start\nside start\n");
}

#[test]
fn undoing_a_gc_keeps_another_worktrees_branch() {
    let scratch = with_history();
    scratch.git(&["worktree", "add", "-q", "../other", "side"]);
    let before = sh(&scratch, STATE);
    Agent::start(&scratch).turn(&["git gc -q"]);
    rewind(&scratch, &[]).expect_code(0);
    assert_eq!(sh(&scratch, STATE), before);
}

#[test]
fn a_repository_that_the_agent_made_stays_whole_once_a_person_has_used_it() {
    let scratch = Scratch::with_files(&[("a", "a")]);
    let (agent, start) = (Agent::start(&scratch), "git init -q; git add a; git commit -qm agent");
    agent.turn(&[start]);
    rewind(&scratch, &[]).expect_code(0);
    assert_eq!(sh(&scratch, "ls -A"), "a\n");
    agent.turn(&[start]);
    scratch.git(&["tag", "mine"]);
    rewind(&scratch, &[]).expect_code(1);
    rewind(&scratch, &["--keep-edits"]).expect_code(0);
    assert_eq!(sh(&scratch, "git fsck; git log --format=%s mine"), "agent\n");
}

#[test]
fn the_config_parser_agrees_with_git() {
    let text = "\u{feff}# note\r\n[Core] hooksPath = a b  # c\r\n[include]\n\tPATH=\"x ;#\\\"\\t\" y\\\n z\n\
        [includeIf \"gitdir:a]\\\"b\"]\npath = \"\" q\n[old.Style]\nflag\nkey=\n";
    let scratch = Scratch::with_files(&[("config", text)]);
    let listed =
        scratch.command("git").args(["config", "-lzf", "config"]).run().expect_code(0).stdout;
    let from_git = listed.split('\0').filter_map(|it| it.split_once('\n')).map(|(key, value)| {
        let (section, name) = (key.split_once('.').unwrap().0, key.rsplit_once('.').unwrap().1);
        (format!("{section}.{name}"), value.as_bytes().to_vec())
    });
    assert_eq!(config::parse(text.as_bytes()), from_git.collect::<Vec<_>>());
}

#[test]
fn the_index_parser_agrees_with_git() {
    let names: Vec<_> =
        (1..20).map(|n| format!("{}/{}", "d".repeat(n * 12), "f".repeat(n))).collect();
    let scratch = Scratch::repository(&names.iter().map(|it| (&**it, &**it)).collect::<Vec<_>>());
    let read = || {
        let (bytes, mut listed) =
            (std::fs::read(scratch.path(".git/index")).unwrap(), String::new());
        let read = index::read(&bytes[..], index::Hash::Sha1, |entry| {
            let object = belay::digest::hex(entry.object);
            listed += &format!("{:o} {object} 0\t{}\n", entry.mode, entry.path.display());
        });
        read.map(|()| listed)
    };
    for change in ["true", "touch new; git add -N new", "git update-index --index-version 4"] {
        sh(&scratch, change);
        assert_eq!(read().unwrap(), scratch.git(&["ls-files", "-s"]), "{change}");
    }
    sh(&scratch, "git update-index --split-index");
    assert!(read().is_err());
}

#[test]
fn a_path_is_marked_as_skipped_as_git_would_mark_it() {
    let names: Vec<_> = (1..20).map(|n| format!("{}/f", "d".repeat(n * 13))).collect();
    let scratch = Scratch::repository(&names.iter().map(|it| (&**it, &**it)).collect::<Vec<_>>());
    let chosen: Vec<_> = names.iter().map(String::as_str).step_by(2).collect();
    let listed = || scratch.git(&["fsck"]) + &scratch.git(&["ls-files", "-st"]);
    let changes = [
        "true",
        "touch new; git add -N new; git update-index --skip-worktree ddddddddddddddddddddddddd?/f",
        "git update-index --index-version 4",
        "git config index.threads 4; git update-index --index-version 3",
    ];
    for change in changes {
        sh(&scratch, change);
        for (mark, flag) in
            [(Mark::Skip(None), "--skip-worktree"), (Mark::Look, "--no-skip-worktree")]
        {
            let before = std::fs::read(scratch.path(".git/index")).unwrap();
            scratch.git(&[&["update-index", flag], &chosen[..]].concat());
            let expected = listed();
            let choose =
                |path: &std::path::Path| chosen.iter().any(|it| path == *it).then_some(&mark);
            let ours = index::marked(&before, index::Hash::Sha1, choose).unwrap();
            scratch.write(".git/index", ours);
            assert_eq!(listed(), expected, "{change}");
        }
    }
}

#[test]
fn an_index_is_refused_if_git_could_find_a_path_in_it_that_leads_out() {
    let scratch = Scratch::repository(&[("ab/cdef/g", "")]);
    let sound = std::fs::read(scratch.path(".git/index")).unwrap();
    assert!(index::stays_inside(&sound, index::Hash::Sha1));
    let (mode, length, name, end_marker) = (38, 73, 74, sound.len() - 52);
    let changes: [(usize, &[u8]); 6] = [
        (name, b".."),
        (name, b"/"),
        (name + 3, b".GIT"),
        (length, &[2]),
        (mode, &[0x40, 0]),
        (end_marker, b"EOIE"),
    ];
    for (at, bytes) in changes {
        let mut forged = sound.clone();
        forged[at..][..bytes.len()].copy_from_slice(bytes);
        assert!(!index::stays_inside(&forged, index::Hash::Sha1), "{at}");
    }
}

#[test]
fn the_preview_names_settings_and_hooks_that_a_person_changed_during_an_action() {
    let scratch = with_history();
    let meanwhile = "git remote add origin ../x; mkdir -p .git/hooks; touch .git/hooks/pre-push";
    Agent::start(&scratch).turn(&[meanwhile]);
    let preview = scratch.belay(&["rewind", "--dry-run"]).run().expect_code(0).stdout;
    assert_contains(&preview, "revert  .git/config\n");
    assert_contains(&preview, "delete  .git/hooks/pre-push\n");
}
