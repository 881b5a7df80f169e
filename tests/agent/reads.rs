use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;

use belay::json;

use crate::support::{Run, Scratch, Step, assert_contains, assert_lacks};
use crate::{read, results_of};

fn range(path: &str, offset: usize, limit: usize) -> Step {
    Step::call("read_file", json! { "path": path, "offset": offset, "limit": limit })
}

#[test]
fn ranges_say_where_to_go_on() {
    let text: String = (1..=500).map(|number| format!("line {number}\n")).collect();
    let scratch = Scratch::with_files(&[("f", &text), ("empty", "")]);
    let quoted =
        Step::call("read_file", json! { "path": "f", "offset": "500", "limit": None::<u64> });
    let real = Step::Reply(
        String::new(),
        vec![("read_file".into(), r#"{"path":"f","limit":1.0}"#.into())],
    );
    let results = results_of(
        &scratch,
        [range("f", 300, 2), quoted, range("f", 501, 1), read("empty"), read("f"), real],
    );
    assert_eq!(results[0], "line 300\nline 301\n[more follows: go on with offset 302]");
    assert_eq!(results[1], "line 500\n");
    assert_contains(&results[2], "ends before line 501");
    assert_eq!((results[3].as_str(), &results[4]), ("[empty file]", &text));
    assert!(results[5].starts_with("line 1\n[more"));
}

#[test]
fn following_the_offsets_gives_every_line_once() {
    let text: String =
        (0..3000).map(|number| format!("{number} {}\n", "é".repeat(number % 40))).collect();
    let (scratch, mut seen) = (Scratch::with_files(&[("f", &text)]), String::new());
    while seen.len() < text.len() {
        let page = results_of(&scratch, [range("f", seen.lines().count() + 1, 0)]).remove(0);
        assert!(page.len() < 40_000);
        seen += page.split("[more follows").next().unwrap();
    }
    assert_eq!(seen, text);
}

#[test]
fn a_huge_line_is_cut_between_characters() {
    let scratch = Scratch::with_files(&[("f", &format!("a{}\nnext\n", "😀".repeat(5_000_000)))]);
    let result = results_of(&scratch, [read("f")]).remove(0);
    assert!(
        result.len() < 40_000 && result.ends_with("😀[… line cut]\nnext\n"),
        "{}",
        result.len()
    );
}

#[test]
fn odd_names_are_read() {
    let scratch = Scratch::with_files(&[("né ü.txt", "accents\n"), ("~/x", "tilde\n")]);
    let latin = OsStr::from_bytes(b"caf\xe9");
    scratch.write(latin, "latin\n");
    let spelled = belay::workspace::spell(std::path::Path::new(latin));
    let results = results_of(&scratch, [read("né ü.txt"), read("~/x"), read(&spelled)]);
    assert_eq!(results, ["accents\n", "tilde\n", "latin\n"]);
}

#[test]
fn what_is_not_text_is_named_and_does_not_hang() {
    let scratch = Scratch::new();
    scratch.write("wide", b"\xff\xfea\0b\0");
    scratch.command("mkfifo").arg("fifo").run().expect_code(0);
    let results = results_of(&scratch, [read("fifo"), read("wide"), read(".")]);
    for (result, cause) in results.iter().zip(["not a regular file", "UTF-16", "is a folder"]) {
        assert_contains(result, cause);
    }
}

#[test]
fn secrets_and_outside_files_are_refused_under_any_name() {
    let scratch =
        Scratch::with_files(&[(".env", "plain canary words\n"), ("../outside", "canary\n")]);
    symlink(".env", scratch.path("soft")).unwrap();
    std::fs::hard_link(scratch.path(".env"), scratch.path("hard")).unwrap();
    let paths = [".env", "./x/../.ENV", "soft", "hard", "../outside", "/proc/self/environ"];
    let results = results_of(&scratch, paths.map(read));
    assert_eq!(results.len(), paths.len());
    for result in results {
        assert!(
            result.contains("secret path") || result.contains("outside the project"),
            "{result}"
        );
    }
}

#[test]
fn a_range_that_starts_inside_a_private_key_is_masked() {
    let body = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj\n".repeat(20);
    let text = format!("-----BEGIN PRIVATE KEY-----\n{body}-----END PRIVATE KEY-----\n");
    let result =
        results_of(&Scratch::with_files(&[("notes.txt", &text)]), [range("notes.txt", 10, 3)])
            .remove(0);
    assert_contains(&result, belay::redact::MASK);
    assert_lacks(&result, "MIIEvQ");
}
