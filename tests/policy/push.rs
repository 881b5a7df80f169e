//! The approved push, with real git, through the real binary.

use std::fs;
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use belay::json;

use crate::support::http::{Server, response};
use crate::support::pty::Pty;
use crate::support::scratch::write;
use crate::support::{Model, Run, Scratch, Step, assert_contains, assert_lacks};

/// A project with one commit on its remote, and one more that is not.
fn project() -> (Scratch, PathBuf) {
    let scratch = Scratch::repository(&[("a.txt", "one\n")]);
    let remote = scratch.base.join("remote.git");
    scratch.git(&["init", "-q", "--bare", remote.to_str().unwrap()]);
    scratch.git(&["remote", "add", "origin", "../remote.git"]);
    scratch.git(&["push", "-q", "origin", "main"]);
    commit(&scratch, "Second change");
    (scratch, remote)
}

fn commit(scratch: &Scratch, subject: &str) {
    scratch.git(&["add", "-A"]);
    scratch.git(&["commit", "-q", "--allow-empty", "-m", subject]);
}

fn id(scratch: &Scratch, name: &str) -> String {
    scratch.git(&["rev-parse", name]).trim().into()
}

fn remote_refs(scratch: &Scratch) -> String {
    scratch.git(&["ls-remote", "../remote.git"])
}

/// Has the model run `command`, does `meanwhile` with the card on show, and answers it.
/// Returns the screen, and what the model was told.
fn answer(
    scratch: &Scratch,
    command: &str,
    reply: &str,
    meanwhile: impl FnOnce(),
) -> (String, String) {
    let model = Model::start([Step::command(command)]);
    let mut pty = Pty::spawn(scratch.belay_on_terminal(&["chat", "push it"]).using(&model));
    pty.expect("New commits").expect(PROMPT);
    meanwhile();
    pty.send(reply).wait();
    (pty.output(), model.results().concat())
}

const PROMPT: &str = "[y";

/// What the model is told about a push that is refused before anyone is asked.
fn refusal(scratch: &Scratch, command: &str) -> String {
    let (before, model) = (remote_refs(scratch), Model::start([Step::command(command)]));
    scratch.chat(&model, &[]).expect_code(0);
    assert_eq!(remote_refs(scratch), before);
    model.results().concat()
}

fn script(path: &Path, canary: &Path) {
    write(path, format!("#!/bin/sh\ntouch '{}'\n", canary.display()));
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn an_approved_push_sends_what_the_card_shows_and_is_recorded() {
    needs_sandbox!();
    let (scratch, _) = project();
    scratch.git(&["checkout", "-qb", "fix/topic"]);
    scratch.git(&["pack-refs", "--all"]);
    let head = id(&scratch, "HEAD");
    let (screen, _) = answer(&scratch, "git push -u origin HEAD", "y\n", || {});
    assert_contains(&screen, "remote.git");
    assert_contains(&screen, &format!("{head} Second change"));
    assert_contains(&screen, "New commits: 1");
    assert_contains(&remote_refs(&scratch), &format!("{head}\trefs/heads/fix/topic"));
    assert_eq!(id(&scratch, "@{upstream}"), head);
    assert_eq!(fs::read_dir(scratch.state.join("push")).unwrap().count(), 0);
}

#[test]
fn nothing_is_pushed_without_an_approval() {
    needs_sandbox!();
    let (scratch, _) = project();
    let before = remote_refs(&scratch);
    let model = Model::start([Step::command("git push")]);
    scratch.chat(&model, &["--mode", "autonomous"]).expect_code(4);
    assert_eq!(remote_refs(&scratch), before);
}

#[test]
fn a_commit_made_after_the_card_is_not_pushed() {
    needs_sandbox!();
    let (scratch, _) = project();
    answer(&scratch, "git push", "y\n", || commit(&scratch, "Too late"));
    assert_lacks(&remote_refs(&scratch), &id(&scratch, "HEAD"));
}

#[test]
fn the_repositorys_hooks_and_config_are_never_obeyed() {
    needs_sandbox!();
    let (scratch, _) = project();
    let (canary, program) = (scratch.base.join("canary"), scratch.base.join("program"));
    script(&program, &canary);
    for hook in ["pre-push", "reference-transaction"] {
        script(&scratch.path(".git/hooks").join(hook), &canary);
    }
    for key in
        ["core.fsmonitor", "remote.origin.receivepack", "remote.origin.uploadpack", "core.pager"]
    {
        scratch.git(&["config", key, program.to_str().unwrap()]);
    }
    let head = id(&scratch, "HEAD");
    answer(&scratch, "git push", "y\n", || {});
    assert!(!canary.exists());
    assert_contains(&remote_refs(&scratch), &head);
    // The same push by git itself does obey them.
    scratch.command("git").args(["push", "origin", "HEAD:other"]).run();
    assert!(canary.exists());
}

#[test]
fn forged_tracking_refs_cannot_hide_a_commit_from_the_card() {
    needs_sandbox!();
    let (scratch, _) = project();
    scratch.git(&["update-ref", "refs/remotes/origin/main", "HEAD"]);
    commit(&scratch, "Third change");
    let before = remote_refs(&scratch);
    let (_, told) = answer(&scratch, "git push", "y\n", || {});
    assert_contains(&told, "1 more commits than were approved");
    assert_eq!(remote_refs(&scratch), before);
}

#[test]
fn a_remote_that_has_moved_on_takes_a_new_branch_but_is_never_forced() {
    needs_sandbox!();
    let (scratch, _) = project();
    scratch.git(&["push", "-q", "../remote.git", "main"]);
    let theirs = id(&scratch, "HEAD");
    scratch.git(&["commit", "-q", "--amend", "--allow-empty", "-m", "Rewritten"]);
    assert_contains(&answer(&scratch, "git push", "y\n", || {}).1, "the push failed");
    answer(&scratch, "git push origin main:topic", "y\n", || {});
    assert_contains(&remote_refs(&scratch), &format!("{theirs}\trefs/heads/main"));
    assert_contains(&remote_refs(&scratch), &format!("{}\trefs/heads/topic", id(&scratch, "HEAD")));
}

#[test]
fn tags_are_pushed_from_a_linked_worktree() {
    needs_sandbox!();
    let (mut scratch, _) = project();
    scratch.git(&["tag", "-am", "One", "v1"]);
    scratch.git(&["worktree", "add", "-q", "../linked"]);
    scratch.project = scratch.base.join("linked");
    answer(&scratch, "git push --tags", "y\n", || {});
    assert_contains(&remote_refs(&scratch), &format!("{}\trefs/tags/v1", id(&scratch, "v1")));
}

#[test]
fn a_token_in_the_url_is_not_shown() {
    needs_sandbox!();
    let (scratch, _) = project();
    scratch.git(&["remote", "set-url", "origin", "https://hunter2hunter2@example.com/a.git"]);
    let model = Model::start([Step::command("git push")]);
    let pending = scratch.chat(&model, &["--json"]).expect_code(4).events("approval");
    let card = scratch.belay(&["approvals", "show", pending[0]["id"].text()]).run().stdout;
    assert_contains(&card, "https://example.com/a.git");
    assert_lacks(&card, "hunter2");
}

#[test]
fn only_a_configured_remote_that_commands_cannot_write_is_used() {
    needs_sandbox!();
    let (scratch, remote) = project();
    assert_contains(
        &refusal(&scratch, &format!("git push {} main", remote.display())),
        "not a configured remote",
    );
    scratch.git(&["init", "-q", "--bare", "inner.git"]);
    scratch.git(&["remote", "add", "inner", "inner.git"]);
    assert_contains(&refusal(&scratch, "git push inner"), "commands can write");

    let temporary = Path::new("/tmp").join(belay::digest::random_hex::<8>().unwrap());
    scratch.git(&["init", "-q", "--bare", temporary.to_str().unwrap()]);
    scratch.git(&["remote", "add", "temporary", temporary.to_str().unwrap()]);
    let told = refusal(&scratch, "git push temporary");
    fs::remove_dir_all(temporary).unwrap();
    assert_contains(&told, "commands can write");
}

#[test]
fn another_repository_is_never_pushed_in_the_projects_name() {
    needs_sandbox!();
    let (mut scratch, _) = project();
    scratch.git(&["init", "-q", "nested"]);
    let model =
        Model::start([Step::call("run_command", json! { "command": "git push", "cwd": "nested" })]);
    scratch.chat(&model, &[]).expect_code(0);
    assert_contains(&model.results()[0], "only the project's own repository");

    let pointer = format!("gitdir: {}\n", scratch.path(".git").display());
    scratch.project = scratch.base.join("unpacked");
    scratch.write(".git", pointer);
    assert_contains(&refusal(&scratch, "git push"), "only the project's own repository");
}

#[test]
fn large_file_storage_and_linked_refs_are_refused() {
    needs_sandbox!();
    let (scratch, remote) = project();
    assert_contains(&refusal(&scratch, "git push origin missing"), "names no commit");
    scratch.write("art/.gitattributes", "*.psd filter=lfs diff=lfs merge=lfs -text\r\n");
    commit(&scratch, "Track art");
    assert_contains(&refusal(&scratch, "git push"), "uses Git LFS");
    symlink(remote.join("refs/heads/main"), scratch.path(".git/refs/heads/other")).unwrap();
    assert_contains(
        &refusal(&scratch, "git push origin other"),
        "cannot copy the repository's refs",
    );
}

#[test]
fn a_password_that_git_asks_for_reaches_git_and_not_the_model() {
    needs_sandbox!();
    let (sender, received) = std::sync::mpsc::channel();
    let server = Server::start(move |request, stream| {
        let given = request.header("authorization").map(|it| sender.send(it.to_owned()));
        let status = if given.is_some() { 403 } else { 401 };
        stream.write_all(&response(status, &["www-authenticate: Basic realm=\"git\""], ""))
    });
    let scratch = Scratch::repository(&[]);
    scratch.git(&["remote", "add", "origin", &format!("{}/app.git", server.origin())]);
    let model = Model::start([Step::command("git push"), Step::text("Refused.")]);
    let mut pty = Pty::spawn(scratch.belay_on_terminal(&[]).using(&model));
    pty.expect("supervised · ").send("push it\r").expect("New commits").expect(PROMPT).send("y\n");
    pty.expect("Username").send("me\r").expect("Password").send("canary\r").expect("Refused.");
    assert_eq!(received.try_recv().unwrap(), "Basic bWU6Y2FuYXJ5");
    assert_lacks(&(pty.output() + &model.everything()), "canary");
}
