use crate::support::pty::Pty;
use crate::support::{self, Run, Scratch, assert_contains};

/// What is typed, and what Tab makes of it.
const CASES: &[(&str, &str)] = &[
    ("doc", "doctor"),
    ("--model auth chats rep", "--model auth chats replay"),
    ("rewind --dry", "rewind --dry-run"),
    ("chat --mode tr", "chat --mode trusted"),
    ("chat --mode=tr", "chat --mode=trusted"),
    ("chat --no-t", "chat --no-tools"),
    ("chat --attach not", "chat --attach notes.txt"),
    ("completion fi", "completion fish"),
];

/// Presses Tab in the real shell, where `belay` is a function that echoes its arguments.
fn complete_in(shell: &str, options: &[&str], set_up: &str) {
    if !support::have(shell) {
        return;
    }
    let scratch = Scratch::with_files(&[("notes.txt", "")]);
    scratch.write("script", scratch.belay(&["completion", shell]).run().expect_code(0).stdout);
    let mut command = scratch.command("setsid");
    let mut pty = Pty::spawn(command.args(["--ctty", shell]).args(options).env("TERM", "dumb"));
    pty.send(format!("{set_up}; source ./script; belay ready\n")).expect("<ready>");
    for (typed, completed) in CASES {
        pty.send(format!("belay {typed}\t\n")).expect(&format!("<{completed}>"));
    }
}

#[test]
fn bash_completes() {
    complete_in("bash", &["--norc"], r#"belay() { echo "<$*>"; }"#);
}

#[test]
fn zsh_completes() {
    complete_in("zsh", &["-f"], r#"belay() { echo "<$*>"; }; autoload compinit; compinit -uD"#);
}

#[test]
fn fish_completes() {
    complete_in("fish", &["--no-config"], r#"function belay; echo "<$argv>"; end"#);
}

#[test]
fn the_man_page_is_valid_and_has_every_command() {
    if !support::have("mandoc") {
        return;
    }
    let scratch = Scratch::new();
    let page = scratch.belay(&["completion", "man"]).run().expect_code(0).stdout;
    let lint = scratch.command("mandoc").args(["-Tlint", "-Wwarning"]).run_with_input(&page);
    assert_eq!(lint.stdout.lines().find(|line| !line.contains("missing date")), None);
    let text = scratch.command("mandoc").args(["-Tascii"]).run_with_input(&page).stdout;
    // Bold is a letter, a backspace and the letter again.
    let text: String =
        text.split('\x08').map(|part| part.strip_suffix(|_| true).unwrap()).collect();
    for command in belay::cli::commands() {
        assert_contains(&text, format!("belay {}", command.name).trim_end());
    }
}
