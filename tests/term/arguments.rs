use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::os::unix::ffi::OsStrExt;

use belay::cli::{self, args::Arguments};
use belay::format::json;

use crate::support::pty::Pty;
use crate::support::{Run, Scratch, assert_contains, assert_lacks};
use crate::{HOSTILE, assert_inert};

fn parse(line: &str) -> Arguments {
    Arguments::parse(line.split(' ').map(OsString::from)).unwrap()
}

#[test]
fn flags_work_before_between_and_after_the_words() {
    for line in ["--model m chats list", "chats --model=m list", "chats list --model m"] {
        let arguments = parse(line);
        assert_eq!(arguments.command().unwrap().name, "chats list");
        assert!(arguments.values("model").eq(["m"]));
    }
    assert_eq!(parse("-c chat hello").command().unwrap().name, "chat");
}

#[test]
fn another_programs_flags_are_not_taken() {
    for line in ["sandbox exec -- ls --json -- x", "sandbox exec ls --json -- x"] {
        let arguments = parse(line);
        assert_eq!(arguments.operands, ["ls", "--json", "--", "x"]);
        assert!(!arguments.has("json"));
    }
}

#[test]
fn misuse_exits_2_with_the_next_step() {
    let scratch = Scratch::new();
    for (line, hint) in [
        ("chast", "Did you mean `belay chat"),
        ("chats lsit", "Did you mean `belay chats list`?"),
        ("login", "Did you mean `belay auth login`?"),
        ("refactor everything", "`belay chat PROMPT`"),
        ("chats", "Choose from: list, "),
        ("chat --mdoel m x", "Did you mean --model?"),
        ("chat --mode trsuted x", "Did you mean trusted?"),
        ("chat --sandbox nnoe x", "Choose from: auto, "),
        ("chat x --model", "missing argument"),
        ("--dry-run doctor", "unknown flag --dry-run"),
        ("completion", "Usage: belay completion bash|zsh|fish|man"),
        ("completion bash zsh", "unexpected 'zsh'"),
        ("help --verbose=yes", "unexpected argument"),
    ] {
        let run = scratch.belay(&[]).args(line.split(' ')).run().expect_code(2);
        assert_contains(&run.stderr, hint);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn a_key_given_as_a_flag_is_refused_and_not_repeated() {
    let run = Scratch::new().belay(&["--api-key=hunter2"]).run().expect_code(2);
    assert_contains(&run.stderr, "BELAY_API_KEY");
    assert_lacks(&run.stderr, "hunter2");
}

#[test]
fn with_json_an_error_is_one_line_even_before_parsing_ends() {
    for line in [["--nope", "--json"], ["--jq=.", "nope"], ["--jq", "length"]] {
        let run = Scratch::new().belay(&line).run().expect_code(2);
        let error = &json::parse(&run.stderr).unwrap()["error"];
        let names: Vec<_> = error.fields().iter().map(|(name, _)| name).collect();
        assert_eq!(names, ["code", "exit", "message", "hint", "request_id"]);
        assert_eq!((error["code"].text(), run.stderr.lines().count()), ("usage", 1));
    }
}

#[test]
fn errors_are_inert_and_odd_bytes_cause_no_panic() {
    let scratch = Scratch::new();
    let mut pty = Pty::spawn(&mut scratch.belay_on_terminal(&[HOSTILE]));
    assert_eq!(pty.wait(), 2);
    assert_inert(&pty.raw_output());
    for start in [&[][..], &["--model"], &["completion"], &["help"]] {
        scratch.belay(start).arg(OsStr::from_bytes(b"\xff\xfe")).run().expect_code(2);
    }
}

#[test]
fn every_command_has_help_that_needs_no_state() {
    let scratch = Scratch::new();
    let overview = scratch.belay(&["--help"]).run().expect_code(0).stdout;
    for command in cli::commands() {
        let headline = command.summary.lines().next().unwrap();
        assert_contains(&overview, headline);
        let own = scratch.belay(&[]).args(command.name.split_whitespace()).arg("-h").run();
        assert_contains(&own.expect_code(0).stdout, headline);
    }
    assert!(!scratch.state.exists());
}

#[test]
fn styles_appear_only_on_a_terminal_that_wants_them() {
    let scratch = Scratch::new();
    for (name, value, styled) in
        [("NO_COLOR", "", true), ("NO_COLOR", "1", false), ("TERM", "dumb", false)]
    {
        let mut pty = Pty::sized(scratch.belay_on_terminal(&["help"]).env(name, value), 60, 24);
        assert_eq!(pty.wait(), 0);
        assert_eq!(pty.raw_output().contains('\x1b'), styled);
        assert!(pty.output().lines().all(|row| belay::term::width(row) <= 60), "{}", pty.output());
    }
    assert_lacks(&scratch.belay(&["help"]).env("TERM", "xterm").run().stdout, "\x1b");
}

#[test]
fn a_closed_pipe_ends_quietly_and_a_full_disk_does_not() {
    let scratch = Scratch::new();
    let closed = std::io::pipe().unwrap().1;
    assert_eq!(scratch.belay(&["help"]).stdout(closed).run().expect_code(0).stderr, "");
    let full = File::options().write(true).open("/dev/full").unwrap();
    let run = scratch.belay(&["help"]).stdout(full).run().expect_code(1);
    assert_contains(&run.stderr, "cannot write to stdout");
}
