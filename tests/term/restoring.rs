//! However belay ends or stops, the terminal is as it was found.

use std::fs;

use belay::json;
use belay::sys::{signal, tty};

use crate::chatting::{READY, open, stalling};
use crate::support::pty::Pty;
use crate::support::{Model, Run, Scratch, Step, binary, wait_until};

#[track_caller]
fn assert_restored(pty: &Pty) {
    let (settings, raw) = (pty.settings(), pty.raw_output());
    for setting in ["echo", "icanon", "isig", "icrnl", "ixon"] {
        assert!(settings.split_whitespace().any(|word| word == setting), "{settings}");
    }
    for feature in ["\x1b[?2004", "\x1b[?1049"] {
        assert!(raw.rfind(&format!("{feature}h")) <= raw.rfind(&format!("{feature}l")), "{raw:?}");
    }
}

#[test]
fn after_each_way_of_leaving() {
    for keys in ["\x04", "/quit\r", "\x03\x03"] {
        let (scratch, model) = (Scratch::new(), Model::start([]));
        let mut pty = open(&scratch, &model, &[]);
        assert!(!pty.echoes());
        assert_eq!(pty.send(keys).wait(), 0);
        assert_restored(&pty);
    }
}

#[test]
fn after_a_signal_at_the_prompt_in_a_turn_and_in_the_pager() {
    for (name, code) in [("TERM", 143), ("HUP", 129), ("QUIT", 131)] {
        let write = Step::call("write_file", json! { "path": "new", "content": "x" });
        for (step, script) in [
            (stalling(), &[][..]),
            (stalling(), &[("go\r", "Half a thought")]),
            (write, &[("go\r", "[y/N]"), ("o\r", "q back")]),
        ] {
            let (scratch, model) = (Scratch::new(), Model::start([step]));
            let mut pty = open(&scratch, &model, &[]);
            for (keys, shown) in script {
                pty.send(keys).expect(shown);
            }
            pty.signal(name);
            assert_eq!(pty.wait(), code, "{}", pty.output());
            assert_restored(&pty);
            assert!(!scratch.path("new").exists());
        }
    }
}

#[test]
fn after_ctrl_c_in_one_turn() {
    let (scratch, model) = (Scratch::new(), Model::start([stalling()]));
    let mut pty = Pty::spawn(scratch.belay_on_terminal(&["chat", "go"]).using(&model));
    assert_eq!(pty.expect("Half a thought").send("\x03").wait(), 130);
    assert_restored(&pty);
}

#[test]
fn after_ctrl_c_at_a_hidden_prompt() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    let mut pty =
        Pty::spawn(&mut scratch.belay_on_terminal(&["auth", "login", "--url", &model.url()]));
    wait_until("echo is off", || !pty.echoes());
    assert_eq!(pty.send("half a ke\x03").wait(), 130);
    assert_restored(&pty);
}

#[test]
fn while_suspended_and_the_draft_survives() {
    let (scratch, model) = (Scratch::new(), Model::start([stalling()]));
    // Unlike bash, dash does not repair the terminal after a job.
    let mut shell = scratch.command("setsid");
    shell.args(["--ctty", "sh", "-i"]).using(&model).env("TERM", "xterm").env("BELAY", binary());
    let mut pty = Pty::spawn(&mut shell);
    pty.send("\"$BELAY\"\n").expect(READY);
    for (keys, shown) in [("draft", "› draft"), ("\r", "Esc stops")] {
        pty.send(keys).expect(shown).send("\x1a").expect("Stopped");
        assert_restored(&pty);
        pty.send("fg\n").expect(shown);
        assert!(!pty.echoes());
    }
    pty.send("\x03").expect(READY).send("\x04").expect("belay --chat");
}

#[test]
fn an_ignored_hangup_stays_ignored() {
    let (scratch, model) = (Scratch::new(), Model::start([stalling()]));
    let mut child =
        scratch.command("nohup").arg(binary()).args(["chat", "go"]).using(&model).spawn().unwrap();
    wait_until("the turn starts", || model.request_count() == 1);
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:\t")).unwrap();
    assert_eq!(u64::from_str_radix(ignored, 16).unwrap() & 1, 1);
}

/// belay has no known panic, so this test runs itself on a terminal, and panics there.
#[test]
fn after_a_panic() {
    if std::env::var_os("PANIC_ON_TERMINAL").is_some() {
        signal::install().unwrap();
        // A release build aborts, and drops nothing.
        std::mem::forget(tty::enter(tty::Mode::Editing).unwrap());
        panic!("on purpose");
    }
    let scratch = Scratch::new();
    let mut again = scratch.command("setsid");
    again.arg("--ctty").arg(std::env::current_exe().unwrap()).arg("after_a_panic");
    let mut pty = Pty::spawn(again.env("PANIC_ON_TERMINAL", "1"));
    assert_eq!(pty.expect("on purpose").wait(), 101);
    assert_restored(&pty);
}
