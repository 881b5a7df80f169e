//! The parser, against real shells.

use belay::format::shell::{join, parse};
use belay::policy::{Plan, plan};

use crate::support::{Random, Run, Scratch, have};
use crate::table::rows;

const PIECES: &[&str] = &[
    "a", "é", " ", "\t", "'", "''", "\"", "\"\"", "\\", "\\\n", "$", "#", "=", "-", "!", "{", "}",
    ",", "[", "]", "~", "*", "%", "\r", "if", "..",
];

/// Runs each `printf` command in one shell, and compares what it prints with its planned words.
fn assert_shells_agree(commands: &[String]) {
    let mut expected = String::new();
    for text in commands {
        let Plan::Argv(argv) = plan(text) else { panic!("{text:?} is not plain") };
        expected.extend(argv[2..].iter().map(|word| format!("<{word}>")));
    }
    let scratch = Scratch::with_files(&[("a", ""), ("script", &commands.join("\n\n"))]);
    for shell in ["bash", "dash"].into_iter().filter(|shell| have(shell)) {
        let printed = scratch.command(shell).arg("script").run().expect_code(0).stdout;
        let differing =
            printed.split('<').zip(expected.split('<')).find(|(left, right)| left != right);
        assert_eq!((differing, printed.len()), (None, expected.len()), "{shell}");
    }
}

#[test]
fn a_direct_run_gets_the_words_that_a_shell_would_give() {
    let mut random = Random::new(5);
    let texts = (0..20_000).map(|_| format!("printf '<%s>' x {} x", random.text(PIECES, 8)));
    let plain: Vec<_> = texts.filter(|text| plan(text) != Plan::Script).collect();
    assert!(plain.len() > 5000);
    assert_shells_agree(&plain);
}

#[test]
fn quoted_arguments_read_back_unchanged() {
    let mut random = Random::new(6);
    let pieces = [PIECES, &["\n", ";", "&", "|", "`", "(", ">", "$a"]].concat();
    let mut commands = Vec::new();
    for _ in 0..2000 {
        let argv: Vec<_> = (0..3).map(|_| random.text(&pieces, 5)).collect();
        assert_eq!(plan(&join(&argv)), Plan::Argv(argv.clone()));
        commands.push(format!("printf '<%s>' {}", join(&argv)));
    }
    assert_shells_agree(&commands);
}

#[test]
fn the_table_parses_exactly_where_bash_parses_it() {
    if !have("bash") {
        return;
    }
    let scratch = Scratch::new();
    for row in rows().iter().filter(|row| !row.text.starts_with("coproc")) {
        // `-n` only reads the script.
        let accepted = scratch.command("bash").args(["-n", "-c", &row.text]).run().code == 0;
        assert_eq!(parse(&row.text).is_ok(), accepted, "{}", row.text);
    }
}

#[test]
fn builtins_and_shell_syntax_need_a_shell() {
    let scripts = [
        "",
        "# note",
        "cd src",
        "export A=1",
        "command -v git",
        "A=1 make",
        "source x",
        "time make",
        "ls *.rs",
        "ls ~",
        "ls {a,b}",
        "ls $A",
        "ls > a",
        "ls 2>&1",
        "ls &",
        "! ls",
        "ls; ls",
        "(ls)",
    ];
    for text in scripts {
        assert_eq!(plan(text), Plan::Script, "{text}");
    }
    let argv = ["git", "show", "HEAD~1", "HEAD@{1}", "a b", "*", "A=1"].map(String::from);
    assert_eq!(plan(" git show HEAD~1 HEAD@{1} 'a b' \\* A=1 # note\n"), Plan::Argv(argv.into()));
}

#[test]
fn an_error_names_the_problem_and_its_line() {
    assert_eq!(parse("ls\necho 'a").unwrap_err().to_string(), "a missing closing ' on line 2");
    assert_eq!(parse("ls\0").unwrap_err().problem, "a NUL character");
}
