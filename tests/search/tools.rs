//! `grep` and `list_dir`, through the binary.

use std::fs;
use std::os::unix::fs::symlink;

use belay::json;

use crate::support::pty::Pty;
use crate::support::scratch::write;
use crate::support::{Model, Random, Run, Scratch, Step, assert_contains, assert_lacks};

fn grep(pattern: &str, path: &str) -> Step {
    Step::call("grep", json! { "pattern": pattern, "path": path })
}

#[test]
fn both_tools_run_unasked_with_their_defaults() {
    let scratch = Scratch::with_files(&[("a.c", "int one;\n"), ("sub/deep/b.h", "\nint two;\n")]);
    let model = Model::start([
        Step::call("grep", json! { "pattern": r"int \w+;" }),
        Step::call("grep", json! { "pattern": "int", "glob": "*.h" }),
        Step::call("list_dir", json! { "path": "." }),
        Step::call("list_dir", json! { "path": "sub", "depth": 2 }),
        Step::call("list_dir", json! { "path": ".", "glob": "*.h" }),
    ]);
    scratch.chat(&model, &["--read-only"]).expect_code(0);
    let expected = [
        "a.c:1:int one;\nsub/deep/b.h:2:int two;",
        "sub/deep/b.h:2:int two;",
        "a.c\nsub/",
        "sub/deep/\nsub/deep/b.h",
        "sub/deep/b.h",
    ];
    assert_eq!(model.results(), expected);
}

#[test]
fn no_name_for_a_secret_or_outside_file_shows_its_content() {
    // Prose, which the redactor would not mask.
    let secret = "word canary\n";
    let scratch = Scratch::with_files(&[
        (".env", secret),
        ("sub/.SSH/canary-name", secret),
        ("listed", secret),
        (".belayignore", "listed\n"),
        ("plain", "word\n"),
    ]);
    write(&scratch.home.join("outside/canary-name"), secret);
    fs::hard_link(scratch.path(".env"), scratch.path("hard")).unwrap();
    write(&scratch.home.join(".ssh/id_ed25519"), secret);
    fs::hard_link(scratch.home.join(".ssh/id_ed25519"), scratch.path("from-home")).unwrap();
    symlink(".env", scratch.path("soft")).unwrap();
    symlink("sub/.SSH", scratch.path("soft-folder")).unwrap();
    symlink(scratch.home.join("outside"), scratch.path("out")).unwrap();
    let (from, to) = (scratch.path("listed"), scratch.path("sub/late"));
    let link_later = move || fs::hard_link(&from, &to).unwrap();
    let mut steps = vec![grep("word", "."), grep("word", ".").after(link_later)];
    for path in [".", ".env", "hard", "soft", "soft-folder", "sub/.SSH", "sub/late", "out", ".."] {
        let list = Step::call("list_dir", json! { "path": path, "depth": 9 });
        // A long run of failed steps would end the turn.
        steps.extend([grep("word", path), list, grep("word", "plain")]);
    }
    let model = Model::start(steps);
    scratch.chat(&model, &[]).expect_code(0);
    assert_eq!(model.results()[..2], ["plain:1:word"; 2]);
    assert_eq!(model.results().len(), 29);
    assert_lacks(&model.everything(), "canary");
}

#[test]
fn the_first_line_of_a_private_key_hides_no_other_result() {
    let scratch =
        Scratch::with_files(&[("a", "-----BEGIN PRIVATE KEY-----\n"), ("b", "BEGIN here\n")]);
    let model = Model::start([grep("BEGIN", ".")]);
    scratch.chat(&model, &[]).expect_code(0);
    assert_contains(&model.results()[0], "\nb:1:BEGIN here");
}

#[test]
fn ctrl_c_ends_a_slow_search() {
    let (scratch, mut random) = (Scratch::new(), Random::new(5));
    scratch.write("noise", (0..8 << 20).map(|_| *random.pick(b"ab")).collect::<Vec<_>>());
    // With no literal and countless states, this would run until the time limit.
    let model = Model::start([grep("[ax][ab]{9000}[cd]", ".")]);
    let mut pty = Pty::spawn(scratch.belay_on_terminal(&["chat", "go"]).using(&model));
    assert_eq!(pty.expect("{9000}").send("\x03").wait(), 130);
    assert_lacks(&pty.output(), "took over");
}
