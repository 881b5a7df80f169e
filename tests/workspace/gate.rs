use std::ffi::OsStr;
use std::fs;
use std::io::read_to_string;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::Path;

use belay::error::Exit;
use belay::state::State;
use belay::workspace::{Project, spell};

use crate::harness::{project, sh};
use crate::support::scratch::write;
use crate::support::{Random, Run, Scratch, assert_contains};

fn read(project: &Project, path: &str) -> String {
    read_to_string(project.resolve(path).unwrap().open_file().unwrap().unwrap()).unwrap()
}

#[track_caller]
fn assert_denied(project: &Project, paths: &[&str]) {
    for path in paths {
        assert_eq!(project.resolve(path).err().map(|it| it.exit), Some(Exit::Denied), "{path}");
    }
}

#[test]
fn no_spelling_leads_outside_the_project() {
    let scratch = Scratch::with_files(&[("src/a", "a")]);
    write(&scratch.base.join("project2/canary"), "canary");
    sh(
        &scratch,
        "ln -s ../project2 out; ln -s \"$PWD/../project2/canary\" src/abs; ln -s ../gone dangling",
    );
    let sibling = format!("{}2/canary", scratch.project.display());
    assert_denied(
        &project(&scratch),
        &[
            "..",
            "../project2/canary",
            "src/../../project2/canary",
            "missing/../../x",
            &sibling,
            "out/canary",
            "out/new",
            "src/abs",
            "dangling",
            "/proc/self/environ",
            "~",
            "~/x",
        ],
    );
}

#[test]
fn ordinary_spellings_reach_the_file() {
    let scratch = Scratch::with_files(&[("src/a", "a"), ("~/b", "b"), ("~c", "c")]);
    sh(&scratch, "ln -s src alias; ln -s \"$PWD/src/a\" abs; ln -s project ../by-link");
    let absolute =
        ["project", "by-link"].map(|root| format!("{}/{root}/src/a", scratch.base.display()));
    let project = project(&scratch);
    for path in ["src/a", "./src//a", "src/../src/a", "alias/a", "abs", &absolute[0], &absolute[1]]
    {
        assert_eq!(project.resolve(path).unwrap().relative(), Path::new("src/a"), "{path}");
    }
    assert_eq!([read(&project, "~/b"), read(&project, "~c")], ["b", "c"]);
}

#[test]
fn secrets_are_refused_on_every_name_along_the_way() {
    let scratch = Scratch::with_files(&[(".env", "A=1"), ("plain", "x"), (".ssh/config", "x")]);
    sh(&scratch, "ln -s .env notes; ln -s .ssh docs; ln -s plain key.pem");
    let secrets = [
        ".env",
        ".ENV",
        "notes",
        "docs/config",
        "docs/new",
        "key.pem",
        "new/.aws/x",
        ".ssh/../plain",
    ];
    assert_denied(&project(&scratch), &secrets);
}

#[test]
fn a_symlink_swapped_in_after_the_check_leads_nowhere() {
    let scratch = Scratch::with_files(&[("src/a", "a"), ("b", "b"), (".env", "A=1")]);
    write(&scratch.base.join("outside/a"), "canary");
    let project = project(&scratch);
    let (a, b) = (project.resolve("src/a").unwrap(), project.resolve("b").unwrap());
    sh(&scratch, "rm -r src b; ln -s ../outside src; ln -s .env b");
    for path in [a, b] {
        assert!(path.open_file().is_err() && path.replace(b"changed").is_err(), "{path}");
    }
    assert_eq!([scratch.read("../outside/a"), scratch.read(".env")], ["canary", "A=1"]);
}

#[test]
fn every_name_has_a_spelling_that_leads_back_to_it() {
    let (scratch, mut random) = (Scratch::new(), Random::new(3));
    let project = project(&scratch);
    let pieces: [&[u8]; 9] =
        [b"\\", b"x", b"e9", b"5c", b"2f", b"\xe9", b"\n", "é".as_bytes(), b"\x1b"];
    for _ in 0..2000 {
        let name: Vec<u8> =
            (0..=random.below(6)).flat_map(|_| random.pick(&pieces).to_vec()).collect();
        let name = Path::new(OsStr::from_bytes(&name));
        assert!(!spell(name).contains(char::is_control));
        assert_eq!(project.resolve(&spell(name)).unwrap().relative(), name);
    }
    scratch.write(OsStr::from_bytes(b"caf\xe9.txt"), "coffee");
    assert_eq!(read(&project, "caf\\xe9.txt"), "coffee");
}

#[test]
fn odd_files_and_paths_give_errors_and_never_hang() {
    let scratch = Scratch::with_files(&[("folder/a", "a")]);
    sh(&scratch, "mkfifo pipe; ln -s loop loop");
    let project = project(&scratch);
    for (path, cause) in [("pipe", "not a regular file"), ("folder", "is a folder")] {
        assert_contains(&project.resolve(path).unwrap().open_file().unwrap_err().message, cause);
        assert_contains(&project.resolve(path).unwrap().replace(b"").unwrap_err().message, cause);
    }
    for path in ["loop", "a\0b", "a\\x00b", &"a/".repeat(5000), &"a".repeat(300)] {
        assert!(project.resolve(path).is_err());
    }
    assert!(project.resolve("folder/a/b").unwrap().replace(b"").is_err());
    assert!(project.resolve("missing").unwrap().open_file().unwrap().is_none());
}

#[test]
fn replacing_keeps_the_mode_and_never_writes_through_a_hard_link() {
    let scratch = Scratch::with_files(&[("run", "old")]);
    sh(&scratch, "chmod 751 run; ln run ../canary");
    let project = project(&scratch);
    project.resolve("run").unwrap().replace(b"new").unwrap();
    project.resolve("a/b/c").unwrap().replace(b"made").unwrap();
    assert_eq!(fs::metadata(scratch.path("run")).unwrap().mode() & 0o777, 0o751);
    assert_eq!(["run", "../canary", "a/b/c"].map(|it| scratch.read(it)), ["new", "old", "made"]);
    assert_eq!(sh(&scratch, "ls -A"), "a\nrun\n");
}

#[test]
fn what_git_obeys_is_never_written() {
    let scratch = Scratch::repository(&[]);
    symlink(".git/hooks", scratch.path("hooks")).unwrap();
    let project = project(&scratch);
    for path in [".git/hooks/pre-commit", "hooks/pre-commit", ".belayignore"] {
        assert_eq!(project.resolve(path).unwrap().replace(b"").unwrap_err().exit, Exit::Denied);
    }
}

#[test]
fn belayignore_counts_at_once_however_it_was_saved() {
    let scratch = Scratch::with_files(&[("data/a", "a")]);
    let project = project(&scratch);
    let utf16: Vec<u8> = "\u{feff}data/\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for content in [&b"data/\n"[..], b"\xef\xbb\xbfDATA/  \r\n", b"# old Mac\rdata/\r"] {
        scratch.write(".belayignore", "");
        assert_eq!(read(&project, "data/a"), "a");
        scratch.write(".belayignore", content);
        assert_denied(&project, &["data/a"]);
    }
    scratch.write(".belayignore", utf16);
    assert_contains(&project.resolve("data/a").unwrap_err().message, "save it as UTF-8");
}

#[test]
fn state_inside_the_project_is_secret() {
    let scratch = Scratch::new();
    let state = State::at(&scratch.path("state [1]")).unwrap();
    assert_denied(
        &Project::open(Some(&scratch.project), &state, &[], &[]).unwrap(),
        &["state [1]/x"],
    );
}

#[test]
fn the_project_is_the_git_top_level_and_never_home_or_above() {
    let scratch = Scratch::repository(&[("src/deep/a", "a")]);
    let run_in = |folder: &Path, flags: &[&str]| {
        scratch.belay(&["checkpoints"]).args(flags).current_dir(folder).run()
    };
    run_in(&scratch.path("src/deep"), &[]).expect_code(0);
    let used = || fs::read_dir(scratch.state.join("projects")).unwrap().count();
    run_in(&scratch.project, &[]).expect_code(0);
    assert_eq!(used(), 1);

    sh(&scratch, "cd; git init -q; mkdir .ssh one two");
    for folder in [&scratch.home, &scratch.base, Path::new("/"), &scratch.home.join(".ssh")] {
        assert_contains(&run_in(folder, &[]).expect_code(8).stderr, "--project");
    }
    // A repository of dotfiles does not make the home folder the project.
    run_in(&scratch.home.join("one"), &[]).expect_code(0);
    run_in(&scratch.home.join("two"), &[]).expect_code(0);
    assert_eq!(used(), 3);
    run_in(&scratch.home, &["--project", "."]).expect_code(0);
    run_in(&scratch.home, &["--project", "missing"]).expect_code(2);
}
