//! Quoting and wrapping never make a decision weaker, and no input is slow or fatal.

use belay::format::shell::{MAX_BYTES, join, quote};
use belay::policy::{Context, Grant, Mode, Plan, Verdict, plan};

use crate::facts::{command, context};
use crate::support::Random;
use crate::table::{Row, rows};

/// `%` is a script, and `@` the same script as one quoted word.
const AROUND_SCRIPTS: &[&str] = &[
    "(\n%\n)",
    "{ %\n}",
    "true && %",
    "# note\n%\ntrue",
    "if true; then\n%\nfi",
    "while true; do\n%\ndone",
    "for i in 1; do\n%\ndone",
    "case a in a)\n%\n;; esac",
    "f() {\n%\n}; f",
    "echo \"$(\n%\n)\"",
    "x=$(\n%\n)",
    "cat <(\n%\n)",
    "sh -c @",
    "/bin/bash -ec @",
    "eval @",
    "bash <<< @",
    "trap @ EXIT",
    "env -u A timeout 5 sh -c @",
    "find . -name x -exec sh -c @ \\;",
];

/// `%` is a program and its arguments.
const AROUND_PROGRAMS: &[&str] = &[
    "env %",
    "/usr/bin/env -i A=1 %",
    "nice %",
    "nice -n 10 %",
    "timeout -k 1 5 %",
    "nohup %",
    "command %",
    "time -p %",
    "stdbuf -o L %",
    "xargs %",
    "xargs -0 -n 1 %",
    "uv run %",
];

fn assert_no_weaker(changed: &str, original: &str) {
    // With no hosts, `autonomous` decides as `trusted` does.
    for context in [Mode::Supervised, Mode::Trusted].map(context) {
        let (before, after) = (command(original, &context), command(changed, &context));
        assert!(
            after.verdict >= before.verdict,
            "{changed}\nis weaker than\n{original}\n{after:?}"
        );
    }
}

fn argvs() -> impl Iterator<Item = (String, Vec<String>)> {
    rows().into_iter().filter_map(|row| match plan(&row.text) {
        Plan::Argv(argv) => Some((row.text, argv)),
        Plan::Script => None,
    })
}

fn requoted(word: &str, random: &mut Random) -> String {
    let spell = |c: char| match random.below(4) {
        _ if c == '\n' => "'\n'".into(),
        0 => format!("\\{c}"),
        1 if c != '\'' => format!("'{c}'"),
        2 if !"\"$`\\".contains(c) => format!("\"{c}\"\\\n"),
        _ => quote(&c.to_string()).into_owned(),
    };
    format!("''{}", word.chars().map(spell).collect::<String>())
}

#[test]
fn quoting_changes_no_decision() {
    let mut random = Random::new(1);
    for (text, argv) in argvs() {
        for mode in Mode::ALL {
            let words: Vec<_> = argv.iter().map(|word| requoted(word, &mut random)).collect();
            let context = context(mode);
            assert_eq!(command(&words.join(" "), &context), command(&text, &context), "{words:?}");
        }
    }
}

#[test]
fn wrapping_a_script_never_weakens_the_decision() {
    let mut random = Random::new(2);
    // Half a construct can be completed by what is put around it.
    let whole = |row: &Row| belay::format::shell::parse(&row.text).is_ok();
    for Row { text, .. } in rows().into_iter().filter(whole) {
        let wrap = |around: &str, text: &str| match around.contains('%') {
            true => around.replace('%', text),
            false => around.replace('@', &quote(text)),
        };
        // `find` fills in each `{}`, so that the script is no longer the same one.
        let fitting: Vec<_> = AROUND_SCRIPTS
            .iter()
            .filter(|it| !(it.starts_with("find") && text.contains("{}")))
            .collect();
        for around in &fitting {
            let once = wrap(around, &text);
            assert_no_weaker(&once, &text);
            if random.one_in(8) {
                assert_no_weaker(&wrap(random.pick::<&&str>(&fitting), &once), &once);
            }
        }
    }
}

#[test]
fn wrapping_a_program_never_weakens_the_decision() {
    let mut random = Random::new(3);
    for (text, argv) in argvs() {
        // The argument that `xargs` adds would become a copy's target.
        let fitting: Vec<_> = AROUND_PROGRAMS
            .iter()
            .filter(|it| !(it.starts_with("xargs") && matches!(&*argv[0], "cp" | "ln")))
            .collect();
        for around in &fitting {
            let once = around.replace('%', &join(&argv));
            assert_no_weaker(&once, &text);
            assert_no_weaker(&random.pick(&fitting).replace('%', &once), &text);
        }
    }
}

#[test]
fn no_stored_grant_lifts_a_refusal_or_covers_a_script() {
    for Row { text, expected } in rows() {
        let argv = match plan(&text) {
            Plan::Argv(argv) => argv,
            Plan::Script => text.split_whitespace().map(String::from).collect(),
        };
        let grant =
            |length, prefix| Grant { argv: argv[..length].to_vec(), prefix, hosts: Vec::new() };
        let grants = [grant(argv.len(), false), grant(1, true), grant(0, true)];
        let plain = context(Mode::Supervised);
        let granted = command(&text, &Context { grants: &grants, ..plain });
        if expected.starts_with("refuse") || plan(&text) == Plan::Script {
            assert_eq!(granted, command(&text, &plain), "{text}");
        }
        let by_prefix = command(&text, &Context { grants: &grants[1..], ..plain });
        assert!(expected.ends_with("run") || by_prefix.verdict != Verdict::Run, "{text}");
    }
}

#[test]
fn spliced_commands_never_panic_and_looser_modes_are_never_stricter() {
    let (mut random, rows) = (Random::new(4), rows());
    for _ in 0..10_000 {
        let mut piece = || {
            let text = &random.pick(&rows).text;
            let start = random.below(text.len());
            text[start..=start + random.below(text.len() - start)].to_owned()
        };
        let text = [piece(), piece(), "é".into(), piece()].concat();
        assert!(
            Mode::ALL.map(|mode| command(&text, &context(mode)).verdict).iter().rev().is_sorted()
        );
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let doubling = "x='eval $x;$x;$x;$x'; $x".to_owned();
    let many_values = format!("{} $x {}", "x=ls; ".repeat(5000), "a ".repeat(20_000));
    let deep = ["(", "$(", "{ ", "${a:-", "\"$(", "if ", "$((", "f() ", "env ", "eval ", "time ! "];
    let deep = deep.map(|opener| opener.repeat(10_000) + "ls");
    for text in deep.into_iter().chain([doubling, many_values, "a".repeat(MAX_BYTES + 1)]) {
        let verdict = command(&text, &context(Mode::Autonomous)).verdict;
        assert_eq!(verdict, Verdict::Refuse, "{}", &text[..20]);
    }
}

#[test]
fn the_largest_ordinary_scripts_are_judged() {
    for line in
        ["make a\n", "a|", "cd a; cd ..;", "x=1 ", "echo \"$a\" `ls` > out;", "cat <<A\nb\nA\n"]
    {
        let text = line.repeat((MAX_BYTES - 4) / line.len()) + "make";
        assert_eq!(command(&text, &context(Mode::Trusted)).verdict, Verdict::Run, "{line}");
    }
}
