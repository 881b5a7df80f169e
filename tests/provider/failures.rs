//! Errors, retries, and servers that misbehave.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use belay::error::Exit;
use belay::provider::Failure;

use crate::captures::captures;
use crate::harness::{CHAT, Rig, calls, chunk, endless, events, open_stream, user};
use crate::support::scratch::KEY;
use crate::support::{Step, assert_contains, assert_lacks};

const AT_ONCE: &str = "retry-after: 0";
const WORD: &str = "data: {\"choices\":[{\"delta\":{\"content\":\"word \"}}]}\n\n";
const STOP: &str = "data: {\"choices\":[{\"finish_reason\":\"stop\"}]}\n\n";

#[test]
fn each_status_has_its_exit_code_and_retries() {
    let spend_limit = r#"{"type":"error","error":{"message":"no","details":{"error_code":"org_spend_limit_reached"}}}"#;
    for (status, header, body, exit, requests) in [
        (400, AT_ONCE, r#"[{"error":{"message":"no"}}]"#, Exit::Failure, 1),
        (
            400,
            AT_ONCE,
            r#"{"error":{"message":"no","code":"tool_use_failed"}}"#,
            Exit::Unavailable,
            5,
        ),
        (401, AT_ONCE, r#"{"error":"no"}"#, Exit::Auth, 1),
        (402, AT_ONCE, r#"{"object":"error","message":"no"}"#, Exit::RateLimited, 1),
        (404, AT_ONCE, r#"{"detail":"no"}"#, Exit::Failure, 1),
        (408, AT_ONCE, "no", Exit::Unavailable, 5),
        (
            413,
            AT_ONCE,
            r#"{"error":{"message":"no","code":"rate_limit_exceeded"}}"#,
            Exit::RateLimited,
            5,
        ),
        (429, AT_ONCE, "no", Exit::RateLimited, 5),
        (
            429,
            AT_ONCE,
            r#"{"error":{"message":"no","type":"insufficient_quota"}}"#,
            Exit::RateLimited,
            1,
        ),
        (429, AT_ONCE, spend_limit, Exit::RateLimited, 1),
        (429, "retry-after: 121", "no", Exit::RateLimited, 1),
        (429, "retry-after: 1e30", "no", Exit::RateLimited, 1),
        (429, "retry-after: Fri, 01 Jan 2100 00:00:00 GMT", "no", Exit::RateLimited, 1),
        (529, AT_ONCE, "no", Exit::Unavailable, 5),
        (503, "x-should-retry: false", "no", Exit::Unavailable, 1),
        (400, "x-should-retry: true\r\nretry-after: 0", "no", Exit::Failure, 5),
    ] {
        let mut rig =
            Rig::new(CHAT, vec![Step::status(status, &[header, "x-request-id: r1"], body); 9]);
        let error = rig.error();
        assert_eq!(error.message, format!("the server answered {status}: no"));
        assert_eq!(
            (error.exit, rig.server.request_count()),
            (exit, requests),
            "{status} {header} {body}"
        );
        assert!(error.hint.is_some() && error.request_id.as_deref() == Some("r1"));
    }
}

#[test]
fn the_wait_is_the_one_asked_for_or_a_backoff() {
    let busy = |headers: &[&str]| Step::status(503, headers, "");
    let past = "retry-after: Sun, 06 Nov 1994 08:49:37 GMT";
    let steps = [busy(&[]), busy(&["retry-after-ms: 25", "retry-after: 9"]), busy(&[past])];
    let mut rig = Rig::new(CHAT, steps);
    assert_eq!(rig.reply().text, "done");
    assert!((375..=500).contains(&rig.seen.waits[0].as_millis()));
    assert_eq!(rig.seen.waits[1..], [Duration::from_millis(25), Duration::ZERO]);
}

#[test]
fn overflow_is_recognised_from_every_server() {
    for (status, error, window) in [
        (400, r#"{"code":"context_length_exceeded"}"#, None),
        (400, r#"{"message":"prompt is too long: 210000 tokens > 200000 maximum"}"#, Some(200_000)),
        (413, r#"{"type":"request_too_large"}"#, None),
        (400, r#"{"message":"Provider error","metadata":{"raw":"prompt is too long"}}"#, None),
        (400, r#"{"code":400,"type":"exceed_context_size_error","n_ctx":4096}"#, Some(4096)),
        (400, r#"{"message":"This model's Maximum Context Length is 8192 tokens."}"#, Some(8192)),
        (
            400,
            r#"{"message":"The input token count (9) exceeds the maximum number of tokens allowed (800)."}"#,
            Some(800),
        ),
        (400, r#"{"message":"Please reduce the length of the messages or completion."}"#, None),
        (400, r#""Cannot truncate prompt with n_keep (5000) >= n_ctx (4096)""#, None),
        (200, r#"{"message":"Your input exceeds the context window of this model."}"#, None),
    ] {
        let failed = format!(r#"{{"type":"response.failed","response":{{"error":{error}}}}}"#);
        let body = if status == 200 { events(&failed) } else { format!(r#"{{"error":{error}}}"#) };
        let outcome = Rig::new("openai", [Step::status(status, &[], body)]).ask(&[user("go")]);
        let Err(Failure::ContextOverflow { window: found, .. }) = outcome else {
            panic!("{error}")
        };
        assert_eq!(found, window, "{error}");
    }
}

#[test]
fn a_prompt_that_was_silently_cut_is_an_overflow() {
    let step = Step::stream(format!("{STOP}data: {{\"usage\":{{\"prompt_tokens\":2048}}}}\n\n"));
    let mut rig = Rig::new("ollama", [step.clone(), step]);
    assert!(rig.ask(&[user(&"word ".repeat(2000))]).is_ok());
    let outcome = rig.ask(&[user(&"word ".repeat(8000))]);
    assert!(matches!(outcome, Err(Failure::ContextOverflow { window: Some(2048), .. })));
}

#[test]
fn an_error_in_mid_stream_is_retried_only_if_that_can_help() {
    for (provider, event, is_retried) in [
        (CHAT, r#"{"error":{"code":502,"message":"boom"}}"#, true),
        (CHAT, r#"{"error":{"code":400,"message":"boom"}}"#, false),
        (CHAT, r#"{"choices":[],"x_groq":{"error":"boom"}}"#, true),
        (CHAT, "{not json", true),
        ("openai", r#"{"type":"error","code":"invalid_prompt","message":"boom"}"#, false),
        (
            "openai",
            r#"{"type":"response.failed","response":{"error":{"code":"server_error"}}}"#,
            true,
        ),
        ("anthropic", r#"{"type":"error","error":{"type":"overloaded_error"}}"#, true),
        (
            "anthropic",
            r#"{"type":"error","error":{"type":"invalid_request_error","message":"boom"}}"#,
            false,
        ),
    ] {
        let mut rig = Rig::new(provider, [Step::stream(events(event) + STOP)]);
        match is_retried {
            true => assert_eq!(rig.reply().text, "done", "{event}"),
            false => assert_eq!(rig.error().message, "the server failed in mid-reply: boom"),
        }
    }
}

#[test]
fn a_connection_that_drops_in_mid_call_is_retried_and_paid_for() {
    for capture in captures("") {
        let half = Step::custom(move |_, stream| {
            open_stream(stream)?;
            chunk(stream, &capture.bytes[..capture.bytes.len() / 2])?;
            Err(io::ErrorKind::Other.into())
        });
        let mut rig = Rig::new(capture.provider, [half]);
        let reply = rig.reply();
        assert_eq!((&*reply.text, calls(&reply), rig.seen.waits.len()), ("done", vec![], 1));
        assert!(rig.seen.spent[0].input > 0 && rig.seen.spent[0].output > 0);
    }
}

#[test]
fn a_server_that_stalls_pings_or_drips_is_given_up_on() {
    let pause = Duration::from_millis(5);
    let silent = Step::custom(|_, stream| crate::harness::hang(stream));
    for step in [
        silent,
        endless(WORD, "", pause),
        endless(WORD, ": ping\n\ndata: {}\n\n", pause),
        endless("", WORD, pause),
    ] {
        let mut rig = Rig::new(CHAT, [step]).changed(|it| it.stall_timeout = Some(pause * 40));
        let error = rig.error();
        assert_contains(&error.to_string(), "stall_timeout");
        assert_eq!((error.exit, rig.seen.waits.len()), (Exit::Unavailable, 0));
    }
}

#[test]
fn a_reply_that_never_ends_hits_a_size_limit() {
    let big = "x".repeat(1 << 16);
    let call = r#"{"choices":[{"delta":{"tool_calls":[{"function":{"name":"x","arguments":"ARGUMENTS"}}]}}]}"#;
    for (provider, again, limit) in [
        (CHAT, WORD.replace("word", &big), "4 MiB"),
        (CHAT, events(&call.replace("ARGUMENTS", &big)), "4 MiB"),
        (CHAT, events(&call.replace("ARGUMENTS", "{}")), "256 calls"),
        (CHAT, big.clone(), "8 MiB"),
        ("openai", events(r#"{"type":"response.output_item.done","item":{}}"#), "256 calls"),
        ("anthropic", events(r#"{"type":"content_block_start"}"#), "256 calls"),
    ] {
        let mut rig = Rig::new(provider, [endless("", &again, Duration::ZERO)]);
        assert_contains(&rig.error().message, limit);
        assert_eq!(rig.server.request_count(), 1);
    }
}

#[test]
fn a_finished_reply_does_not_wait_for_the_server_to_hang_up() {
    for trailer in ["data: [DONE]\n\n", ""] {
        let step = endless(&format!("{WORD}{STOP}{trailer}"), ": ping\n", Duration::from_millis(5));
        assert_eq!(Rig::new(CHAT, [step]).reply().text, "word ");
    }
}

#[test]
fn the_deadline_ends_a_stream() {
    let mut rig = Rig::new(CHAT, [endless("", WORD, Duration::from_millis(5))]);
    rig.deadline = Some(Instant::now() + Duration::from_millis(200));
    assert_eq!(rig.error().exit, Exit::Stopped);
}

#[test]
fn a_connection_that_the_server_closed_is_replaced() {
    let last_words = Step::custom(|_, stream| {
        stream.write_all(&crate::support::http::response(200, &[], STOP))?;
        Err(io::ErrorKind::Other.into())
    });
    let mut rig = Rig::new(CHAT, [last_words]);
    rig.reply();
    assert_eq!(rig.reply().text, "done");
    assert_eq!(rig.server.requests()[1].connection, 1);
}

#[test]
fn a_web_page_names_the_likely_cause() {
    let mut rig = Rig::new(CHAT, [Step::status(200, &[], "<!doctype html>\n<p>Sign in</p>")]);
    assert_contains(&rig.error().to_string(), "api_url");
}

#[test]
fn a_long_error_is_shortened_without_showing_part_of_the_key() {
    let body = format!("{} {KEY} {}", "x".repeat(480), "y ".repeat(50_000));
    let message = Rig::new(CHAT, [Step::status(401, &[], body)]).error().message;
    assert_lacks(&message, &KEY[..14]);
    assert!(message.len() < 600);
}
