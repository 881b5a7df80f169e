use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use belay::json;

use crate::support::{Model, Run, Scratch, Step, assert_contains};
use crate::{PROVIDERS, read};

const WINDOW_BYTES: usize = 8000 * 4;
const OVERFLOW: &str = r#"{"error":{"code":"context_length_exceeded","message":"too long"}}"#;

fn project() -> Scratch {
    let text: String = (0..9000).map(|number| format!("this is line number {number}\n")).collect();
    Scratch::with_files(&[("f", &text), ("AGENTS.md", "Mind the gap.")])
}

/// Reads `pages` pages in a window of 8,000 tokens, and answers a request for notes with `summary`.
fn reader(pages: usize, summary: Step) -> Model {
    let read = AtomicUsize::new(0);
    Model::reacting(move |_, request| match request.json()["tools"].is_null() {
        _ if request.body.len() > WINDOW_BYTES => Step::status(400, &[], OVERFLOW),
        true => summary.clone(),
        false => match read.fetch_add(1, SeqCst) {
            page if page < pages => {
                Step::call("read_file", json! { "path": "f", "offset": page * 100 })
            }
            _ => Step::text("done"),
        },
    })
}

fn last_request(model: &Model) -> String {
    model.requests().pop().unwrap().text()
}

#[test]
fn a_long_task_fits_in_8000_tokens_and_keeps_its_thread() {
    for provider in PROVIDERS {
        let (scratch, model) = (project(), reader(30, Step::text("Pages so far were dull.")));
        scratch.configure("context_window = 8000");
        assert_eq!(scratch.chat(&model, &["--provider", provider]).expect_code(0).stdout, "done\n");
        assert!(model.requests().iter().all(|request| request.body.len() <= WINDOW_BYTES));
        assert!(
            model.request_count() < 31 + 16,
            "it compacts too often: {}",
            model.request_count()
        );
        for kept in ["do the task", "Mind the gap.", "Pages so far were dull.", "line number 2900"]
        {
            assert_contains(&last_request(&model), kept);
        }
        let before = last_request(&model);
        scratch.configure("");
        scratch.chat(&model, &["--provider", provider, "-c"]).expect_code(0);
        assert!(last_request(&model).starts_with(before.trim_end_matches([']', '}'])));
    }
}

#[test]
fn an_overflow_is_survived_without_a_known_window_or_a_usable_summary() {
    let summaries =
        [Step::status(400, &[], "{}"), Step::text(&"Endless. ".repeat(50_000)), read("f")];
    for summary in summaries {
        let (scratch, model) = (project(), reader(12, summary));
        assert_eq!(scratch.chat(&model, &[]).expect_code(0).stdout, "done\n");
        assert_contains(&last_request(&model), "do the task");
    }
}

#[test]
fn a_prompt_that_cannot_fit_is_refused_and_the_chat_goes_on() {
    let (scratch, model) = (project(), reader(0, Step::text("A long paste.")));
    let run =
        scratch.belay(&["chat", "review"]).using(&model).run_with_input("word ".repeat(20_000));
    assert_contains(&run.expect_code(1).stderr, "Send less");
    assert_eq!(model.request_count(), 1);
    assert_eq!(scratch.chat(&model, &["-c"]).expect_code(0).stdout, "done\n");
}

#[test]
fn a_server_that_drops_context_is_pointed_out() {
    let few = r#"data: {"choices":[{"delta":{"content":"hi"},"finish_reason":"stop"}],"usage":{"prompt_tokens":2048}}"#;
    let model = Model::start([read("f"), Step::stream(format!("{few}\n\ndata: [DONE]\n\n"))]);
    assert_contains(&project().chat(&model, &[]).expect_code(0).stderr, "may be dropping");
    assert!(!project().chat(&Model::start([read("f")]), &[]).stderr.contains("may be dropping"));
}
