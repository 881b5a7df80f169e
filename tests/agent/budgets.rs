use std::io::Read;

use crate::support::{Model, Scratch, Step, assert_contains};
use crate::{QUESTION, TRUSTED, on_terminal, read};

/// A model that never finishes, and never repeats itself.
fn tireless() -> Model {
    Model::reacting(|step, _| {
        Step::call("read_file", belay::json! { "path": "f", "limit": step + 1 })
    })
}

fn project() -> Scratch {
    Scratch::with_files(&[("f", "text\n")])
}

/// How many requests were made before the stop, which must give `reason`.
#[track_caller]
fn requests_until(scratch: &Scratch, model: Model, flags: &[&str], reason: &str) -> usize {
    assert_contains(&scratch.chat(&model, flags).expect_code(6).stderr, reason);
    model.request_count()
}

#[test]
fn steps_are_capped_by_default_and_by_flag() {
    assert_eq!(requests_until(&project(), tireless(), &[], "max_steps is 200"), 200);
    assert_eq!(requests_until(&project(), tireless(), &["--max-steps", "3"], "max_steps is 3"), 3);
}

#[test]
fn tokens_are_capped() {
    assert_eq!(requests_until(&project(), tireless(), &["--max-tokens", "1200"], "max_tokens"), 2);
}

#[test]
fn cost_is_labelled_and_capped() {
    let scratch = project();
    let usage = |model: &Model| scratch.chat(model, &["--json"]).events("done")[0]["usage"].clone();
    let unknown = usage(&Model::start([]));
    assert!(unknown["cost"].is_null() && unknown["cost_basis"].text() == "unknown");
    scratch.configure("[prices]\ninput = 0\noutput = 100000");
    let estimated = usage(&Model::start([]));
    assert_eq!(
        (estimated["cost"].as_f64(), estimated["cost_basis"].text()),
        (Some(0.5), "estimated")
    );
    let priced = r#"data: {"choices":[{"delta":{"content":"hi"},"finish_reason":"stop"}],"usage":{"prompt_tokens":9,"cost":0.25}}"#;
    let reported = usage(&Model::start([Step::stream(format!("{priced}\n\ndata: [DONE]\n\n"))]));
    assert_eq!(
        (reported["cost"].as_f64(), reported["cost_basis"].text()),
        (Some(0.25), "reported")
    );
    assert_eq!(requests_until(&scratch, tireless(), &["--max-cost", "1.2"], "max_cost"), 3);
}

#[test]
fn a_cost_cap_with_unknown_cost_is_an_error_before_anything_runs() {
    let (scratch, model) = (project(), Model::start([Step::command("touch made")]));
    let run = scratch.chat(&model, &["--mode", "trusted", "--max-cost", "5"]).expect_code(2);
    assert_contains(&run.stderr, "prices.input");
    assert!(!scratch.path("made").exists());
}

#[test]
fn a_daily_cap_counts_every_chat_and_project() {
    let (scratch, other) = (project(), project());
    scratch.configure("daily_cost = 2\n[prices]\ninput = 0\noutput = 100000");
    scratch
        .chat(&Model::start([read("f")]), &["--project", other.project.to_str().unwrap()])
        .expect_code(0);
    assert_eq!(requests_until(&scratch, tireless(), &[], "daily_cost"), 2);
    scratch.configure("daily_tokens = 100");
    assert_eq!(requests_until(&scratch, tireless(), &[], "daily_tokens"), 0);
}

#[test]
fn the_time_limit_ends_a_command_and_a_silent_server() {
    needs_sandbox!();
    let silent = Step::custom(|_, stream| stream.read_exact(&mut [0]));
    for step in [Step::command("sleep 600"), silent] {
        let flags = ["--mode", "trusted", "--max-time", "2s"];
        assert!(requests_until(&project(), Model::start([step]), &flags, "max_time") <= 1);
    }
}

#[test]
fn circles_and_strings_of_failures_stop_the_turn() {
    let circling =
        Model::reacting(|step, _| if step % 2 == 0 { read("f") } else { Step::command("true") });
    assert_eq!(requests_until(&project(), circling, TRUSTED, "the same calls"), 10);
    let failing = Model::reacting(|step, _| read(&format!("missing{step}")));
    assert_eq!(requests_until(&project(), failing, &[], "in a row failed"), 10);
}

#[test]
fn the_same_call_with_new_results_is_progress() {
    needs_sandbox!();
    let steps = vec![Step::command("echo x >> f; wc -l f"); 8];
    project().chat(&Model::start(steps), TRUSTED).expect_code(0);
}

#[test]
fn a_person_can_allow_as_much_again() {
    let (scratch, model) = (project(), tireless());
    let mut terminal =
        on_terminal(&scratch, &model, &["chat", "go", "--max-steps", "2", "--force"]);
    terminal.expect("max_steps is 2").expect(QUESTION).send("y\n");
    assert_eq!(terminal.expect(QUESTION).send("\n").wait(), 6);
    assert_eq!(model.request_count(), 4);
}
