//! The formats, Ctrl-C and the time limit, through the real binary.

use std::io::Write;
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::captures::{Capture, captures};
use crate::harness::{FORMATS, chunk, endless, hang, open_stream};
use crate::history::thoughtful;
use crate::support::http::{Server, response};
use crate::support::pty::Pty;
use crate::support::{Model, Run, Scratch, Step, assert_contains, assert_lacks, model, wait_until};

const WORDS: &str = "data: {\"choices\":[{\"delta\":{\"content\":\"first words\\n\"}}]}\n\n";

/// Replays a capture with each byte in an HTTP chunk of its own, and with belay's name for the tool.
fn replay(capture: &Capture) -> (Model, Pty, Scratch) {
    let stream = String::from_utf8_lossy(&capture.bytes).replace("\"read\"", "\"read_file\"");
    let model = Model::start([Step::custom(move |_, socket| {
        open_stream(socket)?;
        stream.as_bytes().chunks(1).try_for_each(|byte| chunk(socket, byte))?;
        chunk(socket, "")
    })]);
    let scratch = Scratch::with_files(&[("add.py", "print(x - y)\n")]);
    let mut command =
        scratch.belay_on_terminal(&["chat", "--provider", capture.provider, "fix it"]);
    let mut pty = Pty::spawn(command.using(&model));
    assert_eq!(pty.wait(), 0, "{}: {}", capture.name, pty.output());
    (model, pty, scratch)
}

#[test]
fn captures_split_at_every_byte_run_their_calls() {
    for capture in ["", "conda-b9222-"].into_iter().flat_map(captures) {
        let (model, pty, _scratch) = replay(&capture);
        assert_contains(&model.results()[0], "print(x - y)");
        assert_contains(&pty.output(), "done");
    }
}

#[test]
fn cut_off_captures_run_nothing_and_tell_the_model() {
    for capture in captures("truncated-") {
        let (model, ..) = replay(&capture);
        assert_contains(&model.results()[0], "cut off");
        assert_lacks(&model.everything(), "print(x - y)");
    }
}

#[test]
fn a_resumed_chat_keeps_its_reasoning_and_can_change_provider() {
    for (provider, next) in FORMATS.into_iter().zip(FORMATS.into_iter().cycle().skip(1)) {
        let (scratch, model) = (Scratch::new(), Model::start([thoughtful(provider)]));
        let last_request = || model.requests().pop().unwrap().text();
        scratch.chat(&model, &["--provider", provider]).expect_code(0);
        scratch.chat(&model, &["--provider", provider, "-c"]).expect_code(0);
        assert_contains(&last_request(), "SIGNED");
        scratch.chat(&model, &["--provider", next, "-c"]).expect_code(0);
        assert_lacks(&last_request(), "SIGNED");
        assert_eq!(model.results().len(), 1);
    }
}

#[test]
fn a_short_chat_makes_one_request_and_no_other() {
    let paths = Arc::new(Mutex::new(Vec::new()));
    let seen = paths.clone();
    let server = Server::start(move |request, stream| {
        seen.lock().unwrap().push(request.path.clone());
        stream.write_all(&response(200, &[], model::events(0, request, "hi", &[])))
    });
    let scratch = Scratch::new();
    let mut command = scratch.belay(&["chat", "--model", "small", "hello"]);
    command.env("BELAY_API_URL", format!("{}/v1", server.origin())).run().expect_code(0);
    assert_eq!(*paths.lock().unwrap(), ["/v1/chat/completions"]);
}

/// Each of these waits would outlast the test's patience, or end in a success.
#[test]
fn ctrl_c_ends_every_kind_of_wait() {
    let scratch = Scratch::new();
    for (step, sign) in [
        (Step::custom(|_, stream| hang(stream)), ""),
        (endless(WORDS, "", Duration::ZERO), "first words"),
        (endless(WORDS, ": ping\n", Duration::ZERO), "first words"),
        (Step::status(429, &["retry-after: 100"], "slow down"), "slow down"),
    ] {
        let model = Model::start([step]);
        let mut pty = Pty::spawn(scratch.belay_on_terminal(&["chat", "hello"]).using(&model));
        wait_until("the request arrives", || model.request_count() == 1);
        assert_eq!(pty.expect(sign).send("\x03").wait(), 130, "{}", pty.output());
        assert_eq!(model.request_count(), 1);
    }
}

#[test]
fn ctrl_c_ends_a_tls_handshake() {
    let (scratch, listener) = (Scratch::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    listener.set_nonblocking(true).unwrap();
    let mut command = scratch.belay_on_terminal(&["chat", "--model", "small", "hello"]);
    command.env("BELAY_API_URL", format!("https://{}/v1", listener.local_addr().unwrap()));
    let (mut pty, mut held) = (Pty::spawn(&mut command), None);
    wait_until("belay connects", || listener.accept().map(|it| held = Some(it)).is_ok());
    assert_eq!(pty.send("\x03").wait(), 130, "{}", pty.output());
}

#[test]
fn max_time_ends_a_silent_server() {
    let model = Model::start([endless(WORDS, "", Duration::ZERO)]);
    Scratch::new().chat(&model, &["--max-time", "1s"]).expect_code(6);
}
