//! What the index tells the sandbox, the gate and the redactor.

use std::fs;

use belay::redact;
use belay::workspace::{Limits, Protected};

use crate::harness::{Agent, names, sh};
use crate::support::scratch::write;
use crate::support::{Run, Scratch, assert_contains};

impl Agent<'_> {
    fn list(&self, field: impl Fn(&Protected) -> &[std::path::PathBuf]) -> Vec<String> {
        names(&self.scratch.project, field(&self.tree.protected().unwrap()))
    }

    fn hidden(&self) -> Vec<String> {
        self.list(|it| &it.hidden)
    }
}

#[test]
fn secrets_are_found_wherever_they_are_and_whenever_they_appear() {
    let scratch = Scratch::with_files(&[
        (".env", ""),
        ("a/.ssh/id", ""),
        ("src/credentials/mod.rs", ""),
        (".next/x/a.js", ""),
    ]);
    let agent = Agent::start(&scratch);
    assert_eq!(agent.hidden(), [".env", "a/.ssh"]);
    sh(&scratch, "mkdir -p new/deep; touch new/deep/id_rsa .next/x/.env; rm .env");
    assert_eq!(agent.hidden(), [".next/x/.env", "a/.ssh", "new/deep/id_rsa"]);
    sh(&scratch, "mv new moved; rm -r a .next");
    assert_eq!(agent.hidden(), ["moved/deep/id_rsa"]);
    sh(&scratch, "touch moved/deep/b.pem; echo src/ > .belayignore");
    assert_eq!(agent.hidden(), ["moved/deep/b.pem", "moved/deep/id_rsa", "src"]);
}

#[test]
fn the_generation_rises_only_when_the_sandbox_must_change() {
    let scratch = Scratch::repository(&[("a", "a")]);
    scratch.write(".env", "A=1");
    let agent = Agent::start(&scratch);
    let generation = || agent.tree.protected().unwrap().generation;
    let first = generation();
    sh(&scratch, "echo b > a; git commit -qam b; mkdir x; echo B=2 >> .env; ln a a2");
    assert_eq!(generation(), first);
    sh(&scratch, "cp .env new; mv new .env");
    assert_eq!(generation(), first + 1);
}

#[test]
fn a_secret_is_found_after_the_event_queue_overflows() {
    let scratch = Scratch::with_files(&[("a/a", ""), ("b/b", "")]);
    let agent = Agent::start(&scratch);
    assert!(agent.hidden().is_empty());
    let limit = fs::read_to_string("/proc/sys/fs/inotify/max_queued_events").unwrap();
    for round in 0..=limit.trim().parse().unwrap() {
        fs::File::options().write(true).open(scratch.path(["a/a", "b/b"][round % 2])).unwrap();
    }
    scratch.write("b/.env", "");
    assert_eq!(agent.hidden(), ["b/.env"]);
}

#[test]
fn other_names_for_a_secret_are_hidden_and_refused() {
    let scratch = Scratch::with_files(&[(".env", "A=1"), ("conf/local", "B=2")]);
    let agent = Agent::start(&scratch);
    assert_eq!(agent.hidden(), [".env"]);
    sh(&scratch, "ln .env notes.txt; ln -s conf/local .env.local");
    assert_eq!(agent.hidden(), [".env", "conf/local", "notes.txt"]);
    assert!(["notes.txt", "conf/local"].iter().all(|it| agent.project.resolve(it).is_err()));
    sh(&scratch, "rm .env .env.local");
    assert!(agent.hidden().is_empty() && agent.project.resolve("notes.txt").is_ok());
}

#[test]
fn hard_links_to_outside_files_need_approval() {
    let scratch = Scratch::with_files(&[("a", ""), ("node_modules/.pnpm/x/own.js", "")]);
    for name in ["shared", "private", "package"] {
        write(&scratch.base.join(name), name);
    }
    let agent = Agent::start(&scratch);
    assert!(agent.list(|it| &it.needs_approval).is_empty());
    sh(
        &scratch,
        "chmod 644 ../shared; chmod 600 ../private; ln a b; ln ../shared ../private .; ln ../package node_modules/.pnpm/x",
    );
    assert_eq!(agent.list(|it| &it.needs_approval), ["private", "shared"]);
    assert_eq!(agent.hidden(), ["private"]);
    sh(&scratch, "rm -r a private shared node_modules");
    assert!(agent.list(|it| &it.needs_approval).is_empty());
}

#[test]
fn a_file_too_large_to_save_needs_approval() {
    let scratch = Scratch::with_files(&[
        ("small", "1234"),
        ("large", "12345"),
        ("node_modules/large", "12345"),
    ]);
    let agent = Agent::with_limits(&scratch, Limits { largest_file: 4, ..Limits::default() });
    assert_eq!(agent.list(|it| &it.needs_approval), ["large"]);
    sh(&scratch, "echo >> small; : > large");
    assert_eq!(agent.list(|it| &it.needs_approval), ["small"]);
}

#[test]
fn a_committed_secret_is_readable_only_while_it_is_unchanged() {
    let setups = [
        "git init -q",
        "git init -q --object-format=sha256",
        "git init -q; git config index.version 4",
        "git init -q; git config core.autocrlf true",
    ];
    for setup in setups {
        let scratch = Scratch::with_files(&[
            ("tests/a.pem", "one\r\n"),
            (".docker/Dockerfile", "FROM x\n"),
            ("later", ""),
        ]);
        sh(
            &scratch,
            &format!(
                "{setup}; git add tests .docker; git commit -qm a; git add -N later; touch .docker/token"
            ),
        );
        let agent = Agent::start(&scratch);
        assert_eq!(
            agent.list(|it| &it.committed_secrets),
            [".docker/Dockerfile", "tests/a.pem"],
            "{setup}"
        );
        assert_eq!(agent.hidden(), [".docker/token"]);
        assert!(agent.project.resolve("tests/a.pem").is_err());
        sh(
            &scratch,
            "cp -p tests/a.pem ../old; printf 'two\\r\\n' > tests/a.pem; touch -r ../old tests/a.pem",
        );
        assert_eq!(agent.hidden(), [".docker/token", "tests/a.pem"]);
        let changed = [(scratch.path(".git/index"), "tests/a.pem".into())];
        assert_eq!(agent.tree.protected().unwrap().changed_secrets, changed);
    }
}

#[test]
fn the_committed_target_of_a_secret_symlink_is_readable_but_not_writable() {
    let scratch = Scratch::repository(&[("defaults", "A=1")]);
    sh(&scratch, "ln -s defaults .env");
    let agent = Agent::start(&scratch);
    assert!(agent.hidden().is_empty());
    assert_eq!(agent.list(|it| &it.read_only), ["defaults"]);
}

#[test]
fn an_index_that_cannot_be_read_vouches_for_nothing() {
    let scratch = Scratch::repository(&[("a.pem", "one")]);
    let agent = Agent::start(&scratch);
    assert!(agent.hidden().is_empty());
    scratch.write(".git/index", "DIRC\0\0\0\x02\x7f\x7f\x7f\x7fcut short");
    assert_eq!(agent.hidden(), ["a.pem"]);
}

#[test]
fn what_git_will_obey_is_read_only_whether_or_not_it_exists() {
    let scratch =
        Scratch::repository(&[("tools/hooks/.keep", ""), ("check.sh", ""), ("env.sh", "")]);
    let agent = Agent::start(&scratch);
    assert!(agent.list(|it| &it.read_only).is_empty());
    sh(
        &scratch,
        "git config include.path ../shared.cfg; ln -s ../../check.sh .git/hooks/pre-push; ln -s env.sh .envrc",
    );
    assert_eq!(agent.list(|it| &it.read_only), ["check.sh", "shared.cfg"]);
    assert_eq!(agent.list(|it| &it.needs_approval), ["env.sh"]);
    scratch.write("shared.cfg", "[Core]\r\n\thooksPath = \"tools/hooks\" ; why\r\n[includeIf \"onbranch:x\"]\r\npath=more.cfg");
    assert_eq!(
        agent.list(|it| &it.read_only),
        ["check.sh", "more.cfg", "shared.cfg", "tools/hooks"]
    );
    let hook = agent.project.resolve("tools/hooks/pre-commit").unwrap();
    assert!(hook.replace(b"").unwrap_err().message.contains("never writable"));
}

#[test]
fn a_linked_worktree_gets_its_git_folder_and_a_forged_pointer_gets_none() {
    let scratch = Scratch::new();
    sh(
        &scratch,
        "cd ..; rmdir project; git init -q main; cd main; git commit -q --allow-empty -m a; git worktree add -q ../project; git worktree add -q ../other",
    );
    let common = scratch.base.join("main/.git");
    let protected = Agent::start(&scratch).tree.protected().unwrap();
    assert_eq!(protected.git_folder.as_ref(), Some(&common));
    assert_eq!(protected.git_configs, [common.join("config")]);
    for target in ["../main/.git", "../main/.git/worktrees/other"] {
        scratch.write(".git", format!("gitdir: {target}\n"));
        assert_eq!(Agent::start(&scratch).tree.protected().unwrap().git_folder, None);
    }
}

#[test]
fn the_configs_of_nested_repositories_are_listed() {
    let scratch = Scratch::repository(&[]);
    sh(&scratch, "git init -q nested; git branch config; git branch HEAD2");
    assert_eq!(
        Agent::start(&scratch).list(|it| &it.git_configs),
        [".git/config", "nested/.git/config"]
    );
}

#[test]
fn values_in_secret_files_are_masked_from_when_they_appear() {
    let scratch = Scratch::new();
    let agent = Agent::start(&scratch);
    agent.hidden();
    let values = ["pear-orchard-4410", "plum-orchard-8271"];
    assert!(values.iter().all(|value| redact::known(value) == *value));
    write(&scratch.base.join("elsewhere"), "DB_PASSWORD=plum-orchard-8271\n");
    sh(&scratch, "echo DB_PASSWORD=pear-orchard-4410 > .env; ln -s ../elsewhere .env.local");
    agent.hidden();
    assert!(values.iter().all(|value| redact::known(value) != *value));
}

#[test]
fn a_config_is_known_without_the_head_that_a_command_can_remove() {
    needs_sandbox!();
    let scratch = Scratch::repository(&[(".belayignore", "a")]);
    sh(&scratch, "rm .git/HEAD; mkdir src; touch src/a");
    assert_eq!(Agent::start(&scratch).list(|it| &it.git_configs), [".git/config"]);
    let mut cat = scratch.belay(&["sandbox", "exec", "--", "cat", "a"]);
    let denied = cat.current_dir(scratch.path("src")).run().expect_code(1);
    assert_contains(&denied.stderr, "a is a secret path");
}

#[test]
fn a_credential_store_in_gits_folder_is_hidden() {
    let scratch = Scratch::repository(&[("a", "")]);
    sh(&scratch, "touch .git/credentials .git/.git-credentials; git branch credentials");
    let agent = Agent::start(&scratch);
    assert_eq!(agent.hidden(), [".git/.git-credentials", ".git/credentials"]);
    assert!(agent.project.resolve(".git/.git-credentials").is_err());
}

#[test]
fn the_symlinks_on_the_way_to_a_secret_cannot_be_removed() {
    let scratch = Scratch::with_files(&[("v1/vars", "A=1"), ("v1/code", "")]);
    sh(&scratch, "ln -s v1 current; ln -s current/vars .env");
    let agent = Agent::start(&scratch);
    assert_eq!(agent.hidden(), ["v1/vars"]);
    assert_eq!(agent.list(|it| &it.read_only), ["current"]);
    assert!(agent.project.resolve("current/code").is_ok());
}
