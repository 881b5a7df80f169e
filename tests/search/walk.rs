//! `grep` and `list_dir`, called as a library.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;

use belay::error::Result;
use belay::search::{self, Results, Scope};
use belay::state::State;
use belay::workspace::Project;

use crate::support::{Random, Run, Scratch, assert_contains, assert_lacks, have};

const BUDGET: usize = 30_000;

fn within(
    scratch: &Scratch,
    path: &str,
    glob: Option<&str>,
    look: impl Fn(&Scope) -> Result<Results>,
) -> String {
    let state = State::at(&scratch.state).unwrap();
    let project = Project::open(Some(&scratch.project), &state, &[], &[]).unwrap();
    let result = project
        .resolve(path)
        .and_then(|start| look(&Scope { project: &project, start: &start, glob }));
    result.map_or_else(|error| format!("error: {error}"), |results| results.text)
}

fn grep(scratch: &Scratch, pattern: &str, path: &str) -> String {
    within(scratch, path, None, |scope| search::grep(scope, pattern, BUDGET))
}

fn list(scratch: &Scratch, path: &str, depth: usize, glob: Option<&str>) -> String {
    within(scratch, path, glob, |scope| search::list(scope, depth, BUDGET))
}

#[test]
fn random_trees_give_the_lines_of_ripgrep_and_the_files_of_git() {
    if !have("rg") || !have("git") {
        return;
    }
    let rules =
        ["*.o", "a", "/b", "a/", "!a", "!x.o", "b/*", "**/b/x.c", "!*.c", "x.*", "a/**/y.c"];
    for seed in 0..25 {
        let (mut random, scratch) = (Random::new(seed), Scratch::repository(&[("README", "")]));
        scratch.write(".git/info/exclude", random.pick(&rules));
        for _ in 0..30 {
            let folder = random.text(&["a/", "b/", ".c/"], 3);
            let name = random.pick(&["x.c", "y.c", "x.o", "y.o"]);
            scratch.write(format!("{folder}{name}"), random.text(&["hit", " ", "miss", "\n"], 12));
            if random.one_in(6) {
                let text = format!("{}\n{}\n", random.pick(&rules), random.pick(&rules));
                scratch.write(format!("{folder}.gitignore"), text);
            }
        }
        let set = |text: &str| text.lines().map(String::from).collect::<BTreeSet<_>>();
        let arguments = ["-n", "--hidden", "-g", "!.git", r"\bhit", "."];
        let ripgrep = scratch.command("rg").args(arguments).run().stdout.replace("./", "");
        assert!(!ripgrep.is_empty());
        assert_eq!(set(&grep(&scratch, r"\bhit", ".")), set(&ripgrep), "seed {seed}");
        let mut listed = set(&list(&scratch, ".", 9, Some("*")));
        listed.retain(|line| !line.ends_with('/'));
        assert_eq!(listed, set(&scratch.git(&["ls-files", "-co", "--exclude-standard"])));
    }
}

#[test]
fn a_folder_keeps_the_rules_above_it_unless_they_ignore_it_or_it_is_a_repository() {
    let scratch = Scratch::with_files(&[
        (".gitignore", "*.log\ndeps/\ndist\n"),
        ("src/a.log", "word"),
        ("src/a.c", "word"),
        ("deps/x/dist/x.js", "word"),
        ("inner/.git/HEAD", "word"),
        ("inner/b.log", "word"),
    ]);
    assert_eq!(grep(&scratch, "word", "."), "inner/b.log:1:word\nsrc/a.c:1:word");
    assert_eq!(grep(&scratch, "word", "src"), "src/a.c:1:word");
    assert_eq!(grep(&scratch, "word", "src/a.log"), "src/a.log:1:word");
    assert_eq!(grep(&scratch, "word", "deps/x"), "deps/x/dist/x.js:1:word");
    assert_contains(&grep(&scratch, "other", "."), "2 in .gitignore");
}

#[test]
fn globs_take_the_forms_that_models_write() {
    let files = ["a.rs", "a.toml", "src/b.rs", "src/deep/c.rs", "src/d.ts"];
    let scratch = Scratch::with_files(&files.map(|name| (name, "")));
    for (path, glob, found) in [
        (".", "*.rs", "a.rs src/b.rs src/deep/c.rs"),
        (".", "**/*.{toml,t{s,sx}}", "a.toml src/d.ts"),
        (".", "*.toml, *.ts", "a.toml src/d.ts"),
        (".", "./src/*.rs", "src/b.rs"),
        (".", "deep/", "src/deep/c.rs"),
        (".", "*.rs,!src", "a.rs"),
        ("src", "src/**/c.rs", "src/deep/c.rs"),
        ("src", "deep/*.rs", "src/deep/c.rs"),
    ] {
        assert_eq!(list(&scratch, path, 9, Some(glob)).replace('\n', " "), found, "{glob}");
    }
    for glob in ["*.{rs", "[a", &"{a,b}".repeat(200)] {
        assert_contains(&list(&scratch, ".", 9, Some(glob)), "error: invalid glob");
    }
}

#[test]
fn odd_files_are_named_and_never_hang_a_walk() {
    let scratch = Scratch::with_files(&[(".gitignore", "out"), ("out/x", ""), (".ssh/config", "")]);
    scratch.write(OsStr::from_bytes(b"caf\xe9\n"), b"word \xe9\r\n");
    scratch.write("image", b"\x89PNG\0 word");
    scratch.write("sub/bom", "\u{feff}word\r\n");
    symlink(".", scratch.path("loop")).unwrap();
    scratch.command("mkfifo").args(["pipe", "sub/.gitignore"]).run().expect_code(0);
    assert_eq!(grep(&scratch, "^word", "."), "caf\\xe9\\x0a:1:word \u{fffd}\nsub/bom:1:word");
    assert_contains(&grep(&scratch, "word", "image"), "1 binary");
    scratch.write("out/wide", b"\xff\xfew\0");
    assert_contains(&grep(&scratch, "w", "out"), "[cannot search out/wide: it is UTF-16");
    assert_contains(&grep(&scratch, "word", "pipe"), "error: pipe is not a regular file");
    assert_contains(&grep(&scratch, "word", "absent"), "error: absent does not exist");
    assert_eq!(
        list(&scratch, ".", 1, None),
        ".gitignore\n.ssh/ (secret)\ncaf\\xe9\\x0a\nimage\nloop (symlink)\nout/ (ignored)\n\
         pipe (not a regular file)\nsub/"
    );
}

#[test]
fn line_numbers_hold_across_buffers_and_huge_lines_are_cut_around_the_match() {
    let scratch = Scratch::new();
    let filler = "語".repeat(1_000_000);
    scratch.write("big", format!("{}{filler}word{filler}\n\nword", "some text\n".repeat(50_000)));
    let found = grep(&scratch, "word", ".");
    assert!(
        found.starts_with("big:50001:…語") && found.ends_with("語…\nbig:50003:word"),
        "{found}"
    );
    assert!(found.contains("語word語") && found.len() < 400);

    scratch.write("endless", "x".repeat(33 << 20));
    assert_contains(
        &grep(&scratch, "word", "."),
        "[cannot search endless: line 1 is 32 MiB or longer]",
    );
}

#[test]
fn a_credential_in_an_ordinary_file_is_masked_wherever_the_cut_falls() {
    let body = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7made0up0text\n".repeat(20);
    let key = format!("-----BEGIN PRIVATE KEY-----\n{body}-----END PRIVATE KEY-----\n");
    let token = format!("ghp_{}", "Zq8Xv3Lm1".repeat(4));
    let scratch = Scratch::new();
    scratch.write("notes", format!("{}{key}", "\n".repeat((64 << 10) - 600)));
    scratch.write("long", format!("{0} {token} {1} word {0}", ".".repeat(999), ".".repeat(170)));
    for (pattern, hidden) in [("^MII", "made0up"), ("word", "Xv3Lm1")] {
        let found = grep(&scratch, pattern, ".");
        assert_contains(&found, belay::redact::MASK);
        assert_lacks(&found, hidden);
    }
}

#[test]
fn too_many_results_are_cut_the_same_way_each_time() {
    let scratch = Scratch::new();
    for number in 0..1500 {
        scratch.write(format!("{}/{number:04}", number % 7), "word\n".repeat(30));
    }
    let found = grep(&scratch, "word", ".");
    assert!(found.starts_with("0/0000:1:word\n0/0000:2:word\n0/0007:1:word\n"), "{found}");
    assert_contains(&found, "[200 of 45000 matching lines in 1500 files.");
    let listed = list(&scratch, ".", 2, None);
    assert_contains(&listed, "\n6/\n[507 more.");
    for _ in 0..5 {
        assert_eq!(grep(&scratch, "word", "."), found);
        assert_eq!(list(&scratch, ".", 2, None), listed);
    }
    let tight = within(&scratch, ".", None, |scope| search::grep(scope, "word", 500));
    assert!((450..=500).contains(&tight.len()), "{tight}");
}
