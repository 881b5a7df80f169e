use belay::format::diff::unified;

use crate::support::{Random, Run, Scratch};

/// The lines that a shortest diff removes and adds.
fn distance(old: &str, new: &str) -> usize {
    let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let mut kept = vec![vec![0; new.len() + 1]; old.len() + 1];
    for (x, y) in (0..old.len()).flat_map(|x| (0..new.len()).map(move |y| (x, y))) {
        let same = if old[x] == new[y] { kept[x][y] + 1 } else { 0 };
        kept[x + 1][y + 1] = same.max(kept[x][y + 1]).max(kept[x + 1][y]);
    }
    old.len() + new.len() - 2 * kept[old.len()][new.len()]
}

fn changed_lines(diff: &str) -> usize {
    diff.lines().skip(2).filter(|line| line.starts_with(['+', '-'])).count()
}

fn assert_git_applies(pairs: &[(String, String)]) {
    let (scratch, mut patch) = (Scratch::new(), String::new());
    for (number, (old, new)) in pairs.iter().enumerate() {
        scratch.write(number.to_string(), old);
        patch += &unified(&number.to_string(), old.as_bytes(), new.as_bytes());
    }
    scratch.command("git").arg("apply").run_with_input(patch).expect_code(0);
    for (number, (_, new)) in pairs.iter().enumerate() {
        assert!(scratch.read(number.to_string()) == *new, "pair {number}");
    }
}

#[test]
fn random_diffs_are_shortest_and_git_applies_them() {
    let mut random = Random::new(1);
    let pieces = ["a\n", "b\n", "c\n", "d\r\n", "\n", "e"];
    let pairs: Vec<_> =
        (0..2000).map(|_| (random.text(&pieces, 30), random.text(&pieces, 30))).collect();
    for (old, new) in &pairs {
        let diff = unified("f", old.as_bytes(), new.as_bytes());
        assert_eq!(changed_lines(&diff), distance(old, new), "{old:?} {new:?}\n{diff}");
    }
    assert_git_applies(&pairs[..300]);
}

#[test]
fn a_diff_has_three_lines_of_context() {
    let diff = unified("f", b"1\n2\n3\n4\n5\n6\n7\n8\n9", b"1\n2\n3\n4\nfive\n6\n7\n8\n9");
    assert_eq!(diff, "--- a/f\n+++ b/f\n@@ -2,7 +2,7 @@\n 2\n 3\n 4\n-5\n+five\n 6\n 7\n 8\n");
    assert_eq!(unified("f", b"same", b"same"), "");
}

#[test]
fn no_byte_hides_a_change() {
    let diff = unified("f", b"caf\xe9\n", b"caf\xe8\n\0rm -r x\n");
    assert!(diff.ends_with("-caf\\xe9\n+caf\\xe8\n+\0rm -r x\n"), "{diff}");
}

/// Without a budget this takes about 10^9 steps.
#[test]
fn hostile_input_still_gives_an_exact_diff() {
    let mut random = Random::new(2);
    let mut noise = || (0..100_000).map(|_| *random.pick(&["a\n", "b\n", "c\n"])).collect();
    assert_git_applies(&[(noise(), noise())]);
}

#[test]
fn scattered_edits_in_a_long_file_stay_small() {
    let text = |mark: &str| -> String {
        (0..100_000).map(|n| format!("{n}{}\n}}\n", if n % 10 == 0 { mark } else { "" })).collect()
    };
    assert_eq!(changed_lines(&unified("f", text("").as_bytes(), text("!").as_bytes())), 20_000);
}
