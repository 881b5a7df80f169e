//! The table of commands in `commands.txt`.

use belay::policy::{Context, Mode, Verdict};

use crate::facts::{command, context};

pub struct Row {
    pub text: String,
    /// One for each of [`Mode::ALL`].
    pub expected: &'static str,
}

pub fn rows() -> Vec<Row> {
    let (mut rows, mut expected) = (Vec::<Row>::new(), "");
    for line in include_str!("commands.txt").lines() {
        if let Some(more) = line.strip_prefix('\t') {
            rows.last_mut().unwrap().text.extend(["\n", more]);
        } else if let Some(verdicts) = line.strip_prefix("= ") {
            expected = verdicts;
        } else if !line.is_empty() && !line.starts_with('#') {
            rows.push(Row { text: line.into(), expected });
        }
    }
    rows
}

#[test]
fn every_command_gets_the_right_decision_in_each_mode() {
    let mut wrong = Vec::new();
    for Row { text, expected } in rows() {
        let decisions = Mode::ALL.map(|mode| command(&text, &context(mode)));
        let got = decisions.each_ref().map(|decision| decision.verdict.name()).join(" ");
        if got != expected {
            wrong.push(format!("{text}\n    {got}, not {expected}: {}", decisions[0].reason));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_table_is_large_and_half_harmless() {
    let rows = rows();
    let harmless = rows.iter().filter(|row| row.expected.ends_with("run run")).count();
    assert!(rows.len() >= 300 && harmless * 2 >= rows.len(), "{harmless} of {}", rows.len());
}

#[test]
fn what_supervised_mode_runs_unasked_gets_no_write_access() {
    for Row { text, expected } in rows() {
        for mode in Mode::ALL {
            let read_only = command(&text, &context(mode)).read_only;
            assert_eq!(read_only, expected == "run run run", "{text}");
        }
    }
}

#[test]
fn a_read_only_chat_refuses_all_but_the_known_read_only_commands() {
    for Row { text, expected } in rows() {
        let verdict =
            command(&text, &Context { read_only: true, ..context(Mode::Autonomous) }).verdict;
        let wanted = if expected == "run run run" { Verdict::Run } else { Verdict::Refuse };
        assert_eq!(verdict, wanted, "{text}");
    }
}

#[test]
fn without_a_sandbox_nothing_runs_unasked() {
    for Row { text, expected } in rows() {
        let decision = command(&text, &Context { sandboxed: false, ..context(Mode::Autonomous) });
        let wanted = if expected.starts_with("refuse") { Verdict::Refuse } else { Verdict::Ask };
        assert_eq!((decision.verdict, decision.grant), (wanted, None), "{text}");
    }
}

#[test]
fn a_refusal_says_what_to_do_instead() {
    for Row { text, .. } in rows().iter().filter(|row| row.expected.starts_with("refuse")) {
        let reason = command(text, &context(Mode::Supervised)).reason;
        assert!(reason.contains(". ") && reason.ends_with('.'), "{text}: {reason}");
    }
}
