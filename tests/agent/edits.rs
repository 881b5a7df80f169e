use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use belay::json;
use belay::redact::MASK;

use crate::support::{Model, Random, Scratch, Step, assert_contains};
use crate::{edit, read, results_of, write};

/// The file after `step`, and what the model was told.
fn after(before: &[u8], step: Step) -> (Vec<u8>, String) {
    let scratch = Scratch::new();
    scratch.write("f", before);
    let told = results_of(&scratch, [read("f"), step]).remove(1);
    (fs::read(scratch.path("f")).unwrap(), told)
}

#[test]
fn an_edit_leaves_every_other_byte_alone() {
    needs_sandbox!();
    let cases: [(&[u8], &[u8]); 7] = [
        (b"a\nb\nc\n", b"a\nB\nB2\nC\n"),
        (b"a\nb\nc", b"a\nB\nB2\nC"),
        (b"a\r\nb\r\nc\r\n", b"a\r\nB\r\nB2\r\nC\r\n"),
        (b"a\r\nb\r\nc", b"a\r\nB\r\nB2\r\nC"),
        (b"a\nb\r\nc\nd\r\n", b"a\nB\r\nB2\r\nC\nd\r\n"),
        (b"\xef\xbb\xbfb\nc\t \n", b"\xef\xbb\xbfB\nB2\nC\t \n"),
        (b"\xe9t\xe9\rb\nc\n\xff", b"\xe9t\xe9\rB\nB2\nC\n\xff"),
    ];
    for (before, expected) in cases {
        let (found, told) = after(before, edit("f", "b\nc", "B\nB2\nC"));
        assert_eq!(found.escape_ascii().to_string(), expected.escape_ascii().to_string(), "{told}");
    }
}

#[test]
fn edits_of_crlf_files_agree_with_plain_replacement() {
    needs_sandbox!();
    let (mut random, scratch) = (Random::new(7), Scratch::new());
    let (mut steps, mut expected, pieces) = (Vec::new(), Vec::new(), ["a", "b", "\n", "é", " "]);
    for number in 0..60 {
        let (old, new) = (
            format!("{}{}", random.pick(&pieces), random.text(&pieces, 2)),
            random.text(&pieces, 3) + "!",
        );
        let text = format!("{}{old}{}\n", random.text(&pieces, 12), random.text(&pieces, 12));
        let path = format!("f{number}");
        scratch.write(&path, text.replace('\n', "\r\n"));
        expected.push((path.clone(), text.replace(&old, &new).replace('\n', "\r\n")));
        steps.push(read(&path));
        steps.push(Step::call(
            "edit_file",
            json! { "path": path, "old": old, "new": new, "all": true },
        ));
    }
    results_of(&scratch, steps);
    expected.iter().for_each(|(path, text)| assert_eq!(&scratch.read(path), text, "{path}"));
}

#[test]
fn a_rewrite_keeps_the_bom_the_line_ends_and_the_mode() {
    needs_sandbox!();
    let scratch = Scratch::with_files(&[("f", "\u{feff}old\r\n")]);
    fs::set_permissions(scratch.path("f"), Permissions::from_mode(0o751)).unwrap();
    results_of(
        &scratch,
        [
            read("f"),
            write("f", "new\nlines\n"),
            edit("f", "lines", "text"),
            write("a/b/c", "made\n"),
        ],
    );
    assert_eq!(scratch.read("f"), "\u{feff}new\r\ntext\r\n");
    assert_eq!(fs::metadata(scratch.path("f")).unwrap().permissions().mode() & 0o777, 0o751);
    assert_eq!(scratch.read("a/b/c"), "made\n");
}

#[test]
fn an_edit_that_cannot_be_placed_shows_the_nearest_lines() {
    let text = "one\nfn total(items: &[u32]) {\ntwo\nx = 1\nthree\nx = 1\naaa\n";
    for (old, shown) in [
        ("fn total(items: &[u64]) {", "1:one\n2:fn total(items: &[u32]) {\n3:two"),
        ("x = 1", "more than once:\n4:x = 1\n6:x = 1"),
        ("aa", "more than once"),
        ("", "old must be"),
    ] {
        let (found, told) = after(text.as_bytes(), edit("f", old, "new"));
        assert_contains(&told, shown);
        assert_eq!(found, text.as_bytes());
    }
}

#[test]
fn a_mismatch_that_cannot_be_seen_is_named() {
    for text in ["a = 1  \nb\n", "a\u{a0}= 1\nb\n", "a = 1\rb\r"] {
        let (found, told) = after(text.as_bytes(), edit("f", "a = 1\nb", "new"));
        assert_contains(&told, "Only white space differs");
        assert_eq!(found, text.as_bytes());
    }
}

#[test]
fn an_unread_or_changed_file_is_never_overwritten() {
    let scratch = Scratch::with_files(&[("f", "first\n")]);
    let path = scratch.path("f");
    let late =
        write("f", "lost\n").after(move || fs::write(&path, "first\nthe person's\n").unwrap());
    let results =
        results_of(&scratch, [write("f", "lost\n"), edit("f", "first", "lost"), read("f"), late]);
    assert_contains(&results[0], "you have not read f");
    assert_contains(&results[1], "you have not read f");
    assert_contains(&results[3], "something has changed f");
    assert_eq!(scratch.read("f"), "first\nthe person's\n");
}

#[test]
fn a_file_is_replaced_whole_only_once_all_of_it_was_read() {
    needs_sandbox!();
    let long = format!("{}\nend\n", "y".repeat(100_000));
    let scratch = Scratch::with_files(&[("f", "1\n2\n3\n4\n"), ("long", &long)]);
    let page = |offset, limit| {
        Step::call("read_file", json! { "path": "f", "offset": offset, "limit": limit })
    };
    results_of(&scratch, [page(1, 2), page(4, 1), read("long")]);
    let model = Model::start([
        write("f", "lost\n"),
        edit("long", "end", "END"),
        write("long", "lost\n"),
        page(3, 9),
        page(1, 1),
        write("f", "new\n"),
    ]);
    scratch.chat(&model, &["--mode", "trusted", "-c"]).expect_code(0);
    assert_contains(&model.results()[3], "from offset 3");
    assert_eq!(
        (scratch.read("f").as_str(), scratch.read("long")),
        ("new\n", long.replace("end", "END"))
    );
}

#[test]
fn text_that_would_mix_encodings_is_refused() {
    for step in [edit("f", "x", "é"), write("f", "caf\u{fffd} y\n")] {
        let (found, told) = after(b"caf\xe9 x\n", step);
        assert_contains(&told, "is not UTF-8");
        assert_eq!(found, b"caf\xe9 x\n");
    }
}

#[test]
fn a_mask_is_never_written_over_a_real_value() {
    let text =
        format!("# {MASK} hides values\nurl = postgres://app:w9Xq27LmZr4@db.example.com/app\n");
    let rewritten = format!("url = postgres://app:{MASK}@db.example.com/other\n");
    for step in [write("f", &rewritten), Step::command(&format!("cat > f <<'E'\n{rewritten}E"))] {
        let (found, told) = after(text.as_bytes(), step);
        assert_contains(&told, "in place of a real value");
        assert_eq!(found, text.as_bytes());
    }
}

#[test]
fn a_hard_link_to_an_outside_file_is_not_written_unasked() {
    needs_sandbox!();
    let scratch = Scratch::with_files(&[("../outside", "kept\n")]);
    fs::hard_link(scratch.path("../outside"), scratch.path("f")).unwrap();
    let model = Model::start([read("f"), write("f", "changed\n")]);
    scratch.chat(&model, crate::TRUSTED).expect_code(4);
    assert_eq!(scratch.read("../outside"), "kept\n");
}
