//! `belay diff`, `checkpoints` and `rewind`, as a person uses them.

use belay::workspace::Limits;

use crate::harness::{Agent, Snapshot, names, rewind, sh};
use crate::support::pty::Pty;
use crate::support::{Run, Scratch, assert_contains, assert_lacks};

fn two_files() -> Scratch {
    Scratch::with_files(&[("a", "a\n"), ("b", "b\n")])
}

#[test]
fn each_bare_rewind_undoes_one_more_turn() {
    let scratch = two_files();
    let agent = Agent::start(&scratch);
    agent.turn(&["echo 1 > a", "rm b"]);
    agent.turn(&["echo 2 > a"]);
    agent.turn(&["true", "mkdir node_modules"]);
    assert_contains(&rewind(&scratch, &[]).expect_code(0).stdout, "To undo this: belay rewind 6");
    assert_eq!(scratch.read("a"), "1\n");
    rewind(&scratch, &[]).expect_code(0);
    assert_eq!([scratch.read("a"), scratch.read("b")], ["a\n", "b\n"]);
    assert_contains(&rewind(&scratch, &[]).expect_code(0).stdout, "Nothing to rewind");
}

#[test]
fn a_persons_other_edits_stay_even_from_the_middle_of_a_turn() {
    let scratch = two_files();
    let agent = Agent::start(&scratch);
    agent.run("echo 1 > a; mkdir made");
    sh(&scratch, "echo mine > b");
    agent.run("echo 2 > a");
    agent.tree.end_turn().unwrap();
    sh(&scratch, "echo mine > made/note");
    rewind(&scratch, &[]).expect_code(0);
    assert_eq!(["a", "b", "made/note"].map(|it| scratch.read(it)), ["a\n", "mine\n", "mine\n"]);
}

#[test]
fn it_stops_on_a_file_that_a_person_has_since_edited() {
    for later in [&[][..], &["echo again >> a"]] {
        let scratch = two_files();
        let agent = Agent::start(&scratch);
        agent.turn(&["echo 1 > a; echo 1 > b"]);
        sh(&scratch, "echo mine >> a");
        agent.turn(later);
        let before = Snapshot::of(&scratch.project);
        assert_contains(&rewind(&scratch, &["1"]).expect_code(1).stderr, "--keep-edits");
        before.assert_is(&scratch.project, "after the stop");
        rewind(&scratch, &["1", "--keep-edits"]).expect_code(0);
        assert_eq!(before.differences(&scratch.project), [std::path::Path::new("b")]);
        let undo = rewind(&scratch, &["1", "--all", "--json"]).expect_code(0).json();
        assert_eq!(scratch.read("a"), "a\n");
        rewind(&scratch, &[&undo["undo_checkpoint"].to_string()]).expect_code(0);
        assert_contains(&scratch.read("a"), "mine");
    }
}

#[test]
fn it_previews_and_asks_and_notices_an_edit_made_meanwhile() {
    let scratch = two_files();
    Agent::start(&scratch).turn(&["echo 1 > a; rm b; touch c"]);
    let before = Snapshot::of(&scratch.project);
    let preview = scratch.belay(&["rewind", "--dry-run"]).run().expect_code(0).stdout;
    assert_eq!(preview, "revert  a\nrestore b\ndelete  c\n");
    assert_contains(&scratch.belay(&["rewind"]).run().expect_code(2).stderr, "--force");
    let answer = |answer: &str, meanwhile: &str| {
        let mut pty = Pty::spawn(&mut scratch.belay_on_terminal(&["rewind"]));
        pty.expect("[y/N]");
        sh(&scratch, meanwhile);
        pty.send(answer);
        pty.wait()
    };
    assert_eq!(answer("\n", "true"), 1);
    before.assert_is(&scratch.project, "before any yes");
    assert_eq!(answer("y\n", "echo mine > c"), 1);
    assert_eq!([scratch.read("a"), scratch.read("c")], ["1\n", "mine\n"]);
    sh(&scratch, ": > c");
    assert_eq!(answer("y\n", "true"), 0);
    assert_eq!(sh(&scratch, "cat *"), "a\nb\n");
}

#[test]
fn the_model_is_told_once_and_only_in_its_own_chat() {
    let scratch = two_files();
    let agent = Agent::start(&scratch);
    agent.turn(&["echo 1 > b"]);
    rewind(&scratch, &[]).expect_code(0);
    assert_eq!(agent.tree.begin_turn("another chat", "").unwrap(), None);
    assert_contains(&agent.tree.begin_turn("chat-1", "").unwrap().unwrap(), "changed: b.");
    assert_eq!(agent.tree.begin_turn("chat-1", "").unwrap(), None);
}

#[test]
fn the_diff_is_a_patch_of_the_agents_changes_only() {
    let scratch =
        Scratch::with_files(&[("a", "a\n"), ("b", "b\n"), ("run", "x\n"), ("mine", "1\n")]);
    let before = Snapshot::of(&scratch.project);
    Agent::start(&scratch).turn(&[
        "echo 1 >> a; rm b; mkdir d; echo c > d/c; chmod +x run; ln -s a link; touch empty",
    ]);
    scratch.write("mine", "2\n");
    let patch = scratch.belay(&["diff"]).run().expect_code(0).stdout;
    assert_lacks(&patch, "mine");
    let listed = scratch.belay(&["diff", "1", "--jq", ".[].change"]).run().expect_code(0).stdout;
    assert_eq!(listed, "modified\ndeleted\nadded\nadded\nadded\nmodified\n");
    scratch.command("git").args(["apply", "-R"]).run_with_input(patch).expect_code(0);
    assert_eq!(before.differences(&scratch.project), [std::path::Path::new("mine")]);
}

#[test]
fn the_list_shows_the_actions_that_changed_something() {
    let scratch = two_files();
    assert_eq!(scratch.belay(&["checkpoints", "--json"]).run().stdout.trim(), "[]");
    Agent::start(&scratch).turn(&["true", "rm a b"]);
    rewind(&scratch, &[]).expect_code(0);
    let template = "{{.id}} {{.turn}} {{.files}} {{.undone}} {{.action}}";
    let listed = scratch.belay(&["checkpoints", "--template", template]).run().expect_code(0);
    assert_eq!(listed.stdout, "2 1 2 true rm a b\n3 3 2 false belay rewind 1\n");
    for bad in ["9", "0", "x", "99999999999999999999999"] {
        assert_contains(&rewind(&scratch, &[bad]).expect_code(2).stderr, "belay checkpoints");
    }
}

#[test]
fn the_summary_names_what_deserves_a_look() {
    let scratch = Scratch::repository(&[("a", ""), (".gitignore", "target\n")]);
    sh(&scratch, "mkdir -p target/deep node_modules/x __pycache__; touch target/deep/o");
    let agent = Agent::start(&scratch);
    let summary = agent.turn(&[
        "echo 1 > a; echo 1 > target/deep/o; rm -r __pycache__; touch temporary",
        "mkdir -p .github/workflows; touch .github/workflows/ci.yml; git init -q inner; rm temporary; git add a",
    ]);
    let names = |paths| names(&scratch.project, paths);
    assert_eq!(names(&summary.files), [".github/workflows/ci.yml", "a"]);
    assert_eq!(names(&summary.build_folders), ["__pycache__", "target"]);
    assert_eq!(names(&summary.ci_files), [".github/workflows/ci.yml"]);
    assert_eq!(names(&summary.new_repositories), ["inner"]);
    assert_eq!(agent.turn(&["true"]), Default::default());
}

#[test]
fn a_folder_is_left_out_only_on_evidence_that_it_was_built() {
    let files = [("dist/tracked", "1"), ("src/a", "2"), (".gitignore", "")];
    let scratch = Scratch::repository(&files);
    sh(
        &scratch,
        "printf 'dist\\ndata\\n' > .gitignore; mkdir build data notes; echo 3 | tee build/by-hand data/x notes/a dist/new",
    );
    let before = Snapshot::of(&scratch.project);
    Agent::start(&scratch)
        .turn(&["touch notes/CACHEDIR.TAG", "rm -r dist/* build/* data/* notes/a"]);
    rewind(&scratch, &[]).expect_code(0);
    before.assert_is(&scratch.project, "after the rewind");
}

#[test]
fn what_checkpoints_never_held_is_never_deleted() {
    let scratch = Scratch::repository(&[(".gitignore", "build\n")]);
    sh(&scratch, "mkdir build; echo kept > build/old; head -c 9000 /dev/zero > large");
    scratch.configure("checkpoint_largest_file = 8000\n");
    let agent = Agent::with_limits(&scratch, Limits { largest_file: 8000, ..Limits::default() });
    agent.turn(&[": > .gitignore; mv large moved; echo A=1 > .env; touch build"]);
    let output = rewind(&scratch, &[]).expect_code(0).stdout;
    assert_contains(&output, "leave   moved");
    assert_eq!(
        sh(&scratch, "cat .gitignore build/old .env; wc -c < moved"),
        "build\nkept\nA=1\n9000\n"
    );
}

#[test]
fn a_change_through_another_hard_link_is_undone() {
    for script in ["echo 1 >> c", "ln b x; echo 1 >> x"] {
        let scratch = two_files();
        sh(&scratch, "ln a c");
        let before = Snapshot::of(&scratch.project);
        Agent::start(&scratch).turn(&[script]);
        rewind(&scratch, &[]).expect_code(0);
        before.assert_is(&scratch.project, script);
    }
}

#[test]
fn a_write_through_mmap_is_undone() {
    if crate::support::have("python3") {
        let scratch = two_files();
        let write = "python3 -c 'import mmap, os; mmap.mmap(os.open(\"a\", os.O_RDWR), 0)[0] = 65'";
        assert_eq!(Agent::start(&scratch).turn(&[write]).files.len(), 1);
        rewind(&scratch, &[]).expect_code(0);
        assert_eq!(scratch.read("a"), "a\n");
    }
}

#[test]
fn a_change_that_keeps_the_size_and_time_is_found_by_the_next_belay() {
    let scratch = two_files();
    Agent::start(&scratch).turn(&["echo 1 > b"]);
    sh(&scratch, "cp -p a ../old; echo m > a; touch -r ../old a");
    Agent::start(&scratch).turn(&["rm a"]);
    rewind(&scratch, &[]).expect_code(0);
    assert_eq!(scratch.read("a"), "m\n");
}

#[test]
fn a_background_jobs_changes_count_until_the_turn_ends() {
    let scratch = two_files();
    let agent = Agent::start(&scratch);
    agent.checkpoint("serve");
    agent.tree.record(true).unwrap();
    sh(&scratch, "echo job > a");
    assert_contains(&rewind(&scratch, &[]).expect_code(7).stderr, "still running `serve`");
    agent.tree.end_turn().unwrap();
    sh(&scratch, "echo mine > b");
    rewind(&scratch, &[]).expect_code(0);
    assert_eq!([scratch.read("a"), scratch.read("b")], ["a\n", "mine\n"]);
}

#[test]
fn a_rewind_never_follows_a_symlink_that_took_a_folders_place() {
    let scratch = Scratch::with_files(&[("d/a", "a")]);
    Agent::start(&scratch).turn(&["rm d/a"]);
    sh(&scratch, "mkdir ../outside; rmdir d; ln -s ../outside d");
    rewind(&scratch, &[]).expect_code(1);
    rewind(&scratch, &["--all"]).expect_code(0);
    assert_eq!(sh(&scratch, "ls ../outside; cat d/a"), "a");
}
