//! An API that wants a key, and ways to sign in to it.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};

use crate::support::http::{Request, Server, response};
use crate::support::pty::Pty;
use crate::support::{Finished, Run, Scratch, model};

/// Of no known shape, so that only knowing it can mask it.
pub const KEY: &str = "planted.Zq4xW8rT2mK6vB9nC3jH7fD5";
/// The part of [`KEY`] that no preview shows.
pub const KEY_TAIL: &str = "T2mK6vB9nC3jH7fD5";

pub struct Api {
    server: Server,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Api {
    /// Serves two models to [`KEY`], and repeats any other key in its refusal.
    pub fn start() -> Self {
        Self::with(|_| None)
    }

    /// `special` can answer a request first, with a status and a body.
    pub fn with(
        special: impl Fn(&Request) -> Option<(u16, String)> + Send + Sync + 'static,
    ) -> Self {
        let requests = Arc::<Mutex<Vec<Request>>>::default();
        let seen = requests.clone();
        let server = Server::start(move |request, stream| {
            seen.lock().unwrap().push(request.clone());
            let (status, body) = special(request).unwrap_or_else(|| answer(request));
            let kind =
                if body.starts_with("data:") { "text/event-stream" } else { "application/json" };
            stream.write_all(&response(status, &[&format!("content-type: {kind}")], body))
        });
        Self { server, requests }
    }

    pub fn origin(&self) -> String {
        self.server.origin()
    }

    pub fn url(&self) -> String {
        self.origin() + "/v1"
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }

    /// Every header and body so far.
    pub fn everything(&self) -> String {
        self.requests()
            .iter()
            .map(|it| format!("{} {:?} {}\n", it.path, it.headers, it.text()))
            .collect()
    }
}

pub const MODELS: &str = r#"{"data":[{"id":"small","context_length":32768},{"id":"large"}]}"#;

pub fn refusal(message: &str) -> String {
    belay::json! { "error": belay::json! { "message": message } }.to_string()
}

pub fn bearer(request: &Request) -> &str {
    request.header("authorization").unwrap_or_default().trim_start_matches("Bearer ")
}

fn answer(request: &Request) -> (u16, String) {
    match request.path.as_str() {
        path if !path.starts_with("/v1/") => (404, String::new()),
        _ if bearer(request) != KEY => (401, refusal(&format!("bad key {}", bearer(request)))),
        "/v1/models" => (200, MODELS.into()),
        _ => (200, model::events(0, request, "ready", &[])),
    }
}

#[track_caller]
pub fn belay(scratch: &Scratch, words: &str, code: i32) -> Finished {
    scratch.belay(&words.split(' ').collect::<Vec<_>>()).run().expect_code(code)
}

pub fn login_command(scratch: &Scratch, api: &Api) -> Command {
    scratch.belay_on_terminal(&["auth", "login", "--url", &api.url(), "--model", "small"])
}

/// Types `key`, and returns the exit code and all that the terminal showed.
pub fn type_key(login: &mut Command, key: &str) -> (i32, String) {
    let mut pty = Pty::spawn(login);
    pty.expect("(not shown)").send(format!("{key}\n"));
    (pty.wait(), pty.output())
}

pub fn signed_in(api: &Api) -> Scratch {
    let scratch = Scratch::new();
    let (code, shown) = type_key(&mut login_command(&scratch, api), KEY);
    assert_eq!(code, 0, "{shown}");
    scratch
}

pub fn key_file(scratch: &Scratch) -> PathBuf {
    scratch.state.join("keys/default")
}

pub fn files_holding(folder: &Path, text: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().flatten();
    let holds = |path: &Path| String::from_utf8_lossy(&std::fs::read(path).unwrap()).contains(text);
    let found = entries.flat_map(|entry| match entry.file_type().unwrap() {
        kind if kind.is_dir() => files_holding(&entry.path(), text),
        kind if kind.is_file() && holds(&entry.path()) => vec![entry.path()],
        _ => Vec::new(),
    });
    found.collect()
}

/// A server that ends with the test.
pub struct Daemon(pub Child);

impl Daemon {
    /// Also returns the first line that starts with `announcement`.
    pub fn start(command: &mut Command, announcement: &str) -> (Self, String) {
        let mut daemon =
            Self(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let lines = BufReader::new(daemon.0.stdout.as_mut().unwrap()).lines();
        let line = lines.map(Result::unwrap).find(|line| line.starts_with(announcement));
        (daemon, line.unwrap())
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
