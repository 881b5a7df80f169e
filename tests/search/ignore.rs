use std::collections::BTreeSet;
use std::path::Path;

use belay::search::Ignore;

use crate::support::{Random, Scratch, have};

const FILES: &str =
    "a|b.a|ab|A|a b|#a|!a|*|[a]|-|é|a |b/a|b/b/a|b/b/b/ab|b/.a|ba/b/a.b|ba/a|aa/ba/b|7";
const PIECES: &[&str] = &[
    "a",
    "b",
    "a",
    "b",
    "/",
    "/",
    "*",
    "*",
    "**/",
    "/**",
    "?",
    ".",
    "[ab]",
    "[!a]",
    "[^b]",
    "[a-b]",
    "[b-a]",
    "[]a]",
    "[a-]",
    "[[:digit:]]",
    "[",
    "\\",
    "\\*",
    "\\ ",
    " ",
    "#",
    "!",
    "é",
    "[a/]",
];

#[test]
fn random_rules_ignore_what_git_check_ignore_does() {
    if !have("git") {
        return;
    }
    let scratch = Scratch::repository(&[("README", "")]);
    let mut random = Random::new(2);
    let (mut ours, mut asked) = (BTreeSet::new(), Vec::new());
    for case in 0..400 {
        let mut rules = String::from(*random.pick(&["", "", "\u{feff}"]));
        for _ in 0..=random.below(4) {
            let rule = random.text(PIECES, 5);
            // Some releases of git let a `**` straight after a plain prefix cross folders.
            if rule.match_indices("**").all(|(at, _)| at == 0 || rule[..at].ends_with('/')) {
                rules.extend([*random.pick(&["", "", "!"]), &rule, *random.pick(&["\n", "\r\n"])]);
            }
        }
        scratch.write(format!("{case}/.gitignore"), &rules);
        let ignore = Ignore::parse(rules.as_bytes());
        for file in FILES.split('|') {
            let path = format!("{case}/{file}");
            scratch.write(&path, "");
            if ignore.covers(Path::new(file), false) {
                ours.insert(path.clone());
            }
            asked.push(path);
        }
    }
    let mut arguments = vec!["-c", "core.quotePath=false", "check-ignore", "--"];
    arguments.extend(asked.iter().map(String::as_str));
    let theirs: BTreeSet<_> = scratch.git(&arguments).lines().map(String::from).collect();
    assert!(theirs.len() > 500, "too few cases ignore anything");
    if let Some(path) = ours.symmetric_difference(&theirs).next() {
        let rules = scratch.read(format!("{}/.gitignore", path.split('/').next().unwrap()));
        panic!("{path:?} under {rules:?}: git ignores it: {}", theirs.contains(path));
    }
}

#[test]
fn no_rule_takes_exponential_time() {
    let stars = Ignore::parse(format!("{}b*", "*a".repeat(100)).as_bytes());
    assert!(!stars.covers(Path::new(&"a".repeat(255)), false));
    let folders = Ignore::parse(format!("{}b*", "**/a/".repeat(100)).as_bytes());
    assert!(!folders.covers(Path::new(&format!("{}a", "a/".repeat(300))), false));
}

#[test]
fn any_case_rules_match_either_case() {
    let path = Path::new("PRIVATE/notes.txt");
    assert!(Ignore::parse_any_case(b"Private/\n").covers(path, false));
    assert!(!Ignore::parse(b"Private/\n").covers(path, false));
}
