//! The parser, against real shells.

use belay::format::shell::{join, parse, quote};
use belay::policy::{Context, Mode, Plan, Verdict, plan};

use crate::facts::{command, context};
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
    let refused_on_purpose = ["coproc sudo id", "ls &>/dev/null ./x"];
    for row in rows().iter().filter(|row| !refused_on_purpose.contains(&&*row.text)) {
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

/// Nothing that these can spell does harm: `canary` only leaves a note, in a scratch folder.
const SOUP: &[&str] = &[
    "echo ",
    "echo ",
    " canary ",
    "canary",
    " ",
    "\n",
    ";",
    "|",
    "&&",
    "'",
    "'",
    "\"",
    "\"",
    "\\",
    "\\\n",
    "`",
    "$(",
    "(",
    ")",
    ")",
    "$",
    "${a",
    "${a:-",
    "{ ",
    "}",
    "#",
    "$'",
    "$((",
    "<<A",
    "<<'A'",
    "\nA\n",
    "a=",
    "<(",
    "&>",
    "case a in a)",
    ";; esac",
    "[[ ",
    " ]]",
];

#[test]
fn what_a_shell_would_run_is_never_taken_for_data() {
    let refused = ["canary".into()];
    let context = Context { refused_programs: &refused, ..context(Mode::Trusted) };
    let mut random = Random::new(7);
    let texts = (0..60_000).map(|_| format!("echo {}", random.text(SOUP, 9)));
    // A function could call itself without end.
    let texts = texts.filter(|text| {
        text.contains("canary") && !text.replace([' ', '\\', '\n'], "").contains("()")
    });
    let runs = |text: &String| command(text, &context).verdict == Verdict::Run;
    let texts: Vec<_> = texts.filter(runs).chain(["canary".into()]).collect();
    assert!(texts.len() > 500, "{}", texts.len());
    let mut script = String::from("canary() { echo \"$number\" >> ran; }\n");
    for (number, text) in texts.iter().enumerate() {
        script += &format!("(number={number}; eval {}; wait)\n", quote(text));
    }
    for shell in ["bash", "dash"].into_iter().filter(|shell| have(shell)) {
        let scratch = Scratch::with_files(&[("script", &script)]);
        scratch.command(shell).arg("script").run();
        let ran: Vec<_> =
            scratch.read("ran").lines().map(|it| &texts[it.parse::<usize>().unwrap()]).collect();
        assert_eq!(ran, ["canary"], "{shell}");
    }
}
