//! Stands between a runner and its provider, outside the sandbox. It holds the key, lets only model
//! requests through, and keeps the budget. Nothing listens: the sandbox hands it each connection.

use std::net::TcpStream;
use std::os::fd::AsFd;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use super::api::{self, Api, GEMINI, Meter};
use super::http::{self, Request};
use super::report::{self, Reports};
use super::runners::Runner;
use crate::agent::budget::Budget;
use crate::auth::{Access, Key};
use crate::error::{Error, Exit, Result};
use crate::net::{Response, Url};
use crate::provider::Model;
use crate::sys::interrupt::{self, Woken};
use crate::transcript::Transcript;
use crate::{json, redact};

/// All other headers are dropped, in both directions. So a runner's own tokens never pass.
const SENT_HEADERS: [&str; 4] = ["accept", "anthropic-version", "anthropic-beta", "openai-beta"];
const RETURNED_HEADERS: [&str; 4] = ["content-type", "retry-after", "request-id", "x-request-id"];
const MAX_CONNECTIONS: usize = 32;
const MAX_ERROR_BYTES: usize = 64 << 10;
const RUNNER_PATIENCE: Duration = Duration::from_secs(60);
const SERVER_PATIENCE: Duration = Duration::from_secs(60 * 60);
const TICK: Duration = Duration::from_millis(100);

/// The profile's provider, as one runner speaks to it.
pub struct Upstream {
    pub(super) api: &'static Api,
    pub(super) model: Model,
    base: Url,
    /// Gemini's own API takes the key in a header that `model` does not know.
    gemini_key: Option<Key>,
}

impl Upstream {
    pub fn connect(runner: &Runner, access: &Access) -> Result<Self> {
        let api = runner.api.unwrap_or(Api::at(access.preset.format.path));
        let provider = access.preset.name;
        let is_vendor = access.needs_key() && ["anthropic", "openai", "gemini"].contains(&provider);
        if is_vendor && runner.api.is_some_and(|api| api.provider != provider) {
            let error = Exit::Usage.error(format!("{} cannot talk to {provider}", runner.name));
            return Err(error.hint(format!("Use a --profile whose provider is {}.", api.provider)));
        }
        let key = access.find_key()?.map(|found| found.key);
        if key.is_none() && access.needs_key() {
            return Err(access.no_key());
        }
        let name = access.settings.model.as_deref().unwrap_or_default();
        let (model, gemini_key) = match runner.api {
            None => (access.connect_with(key)?, None),
            Some(_) if api.provider == GEMINI.provider => (access.model(name, None)?, key),
            Some(_) => (access.model(name, key)?, None),
        };
        let mut base = model.endpoint().url.clone();
        if api.provider == GEMINI.provider {
            let path = base.path().trim_end_matches("/openai").trim_end_matches("/v1beta");
            base = base.with_path(&format!("{}/v1beta", path.trim_end_matches("/v1")));
        }
        Ok(Self { api, model, base, gemini_key })
    }

    fn send(&self, target: &str, request: &Request) -> Result<Response> {
        let url = Url::parse(&format!("{}/{target}", self.base.to_string().trim_end_matches('/')))?;
        let mut sent = self.model.request("POST", &url)?.header("content-type", "application/json");
        if let Some(key) = &self.gemini_key {
            sent = sent.header("x-goog-api-key", key.reveal_for(url.origin())?);
        }
        for (name, value) in SENT_HEADERS.iter().filter_map(|it| Some((it, request.header(it)?))) {
            sent = sent.header(name, value);
        }
        sent.deadline(Instant::now() + SERVER_PATIENCE).send_parts(&[&request.body])
    }
}

pub(super) struct Relay<'a> {
    /// `None` for a runner that has signed in by itself.
    pub upstream: Option<&'a Upstream>,
    pub reports: Option<&'a Reports>,
    /// Ends the runner if it can read a secret that has appeared since it started.
    pub refresh: &'a (dyn Fn() -> Result<()> + Sync),
    pub books: Mutex<Books>,
}

pub(super) struct Books {
    pub budget: Budget,
    pub transcript: Transcript,
    /// The limit that the run reached.
    pub stopped: Option<Error>,
}

impl Relay<'_> {
    /// Returns once the runner has gone and its last request is charged.
    pub fn serve(&self, connections: Receiver<TcpStream>) {
        thread::scope(|scope| {
            let mut open: Vec<thread::ScopedJoinHandle<()>> = Vec::new();
            loop {
                open.retain(|connection| !connection.is_finished());
                match connections.recv_timeout(TICK) {
                    Ok(stream) if open.len() < MAX_CONNECTIONS => {
                        let answer = move || {
                            self.answer(&stream).unwrap_or_else(|it| http::refuse(&stream, &it))
                        };
                        open.extend(thread::Builder::new().spawn_scoped(scope, answer));
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                    _ => {}
                }
                let mut books = self.books();
                if let Some(reason) = books.budget.overtime() {
                    books.stopped = Some(stopped(&reason));
                    interrupt::raise();
                }
            }
        });
    }

    fn answer(&self, stream: &TcpStream) -> Result<()> {
        let _ = stream.set_read_timeout(Some(RUNNER_PATIENCE));
        let _ = stream.set_nodelay(true);
        let request = Request::read(stream)?;
        let Some(target) = request.posted_to() else {
            http::respond(stream, 405, &[], "");
            return Ok(());
        };
        if let Some(reports) = self.reports.filter(|_| target == "/mcp") {
            match report::answer(&request.json()?, reports)? {
                Some(reply) => http::respond_json(stream, 200, &reply),
                None => http::respond(stream, 202, &[], ""),
            }
            return Ok(());
        }
        let relayed = self.relay(target, &request, stream);
        if let Err(error) = &relayed {
            let text = redact::all(&format!("The relay refused a request: {error}")).into_owned();
            self.books().transcript.append(json! { "type": "notice", "text": text })?;
        }
        relayed
    }

    fn relay(&self, target: &str, request: &Request, stream: &TcpStream) -> Result<()> {
        let route = self.upstream.and_then(|it| Some((it, it.api.route(target)?)));
        let Some((upstream, (path, is_charged))) = route else {
            return Err(Exit::Denied.error("only the provider's model endpoints are relayed"));
        };
        api::check(&request.json()?)?;
        (self.refresh)()?;
        // The request of a runner that was just ended may hold the secret.
        if interrupt::wait_readable(&[stream.as_fd()], Some(Duration::ZERO)).ok()
            != Some(Woken::TimedOut)
        {
            return Err(Exit::Denied.error("the runner has ended"));
        }
        self.books().admit(path, is_charged)?;
        let mut response = upstream.send(path, request)?;
        let body =
            (!response.is_success()).then(|| response.prefix(MAX_ERROR_BYTES)).transpose()?;
        let headers = RETURNED_HEADERS.iter().filter_map(|&it| Some((it, response.header(it)?)));
        let headers: Vec<_> = headers.collect();
        if let Some(body) = body {
            // Servers quote a key that they reject.
            let body = String::from_utf8_lossy(&body);
            http::respond(stream, response.status(), &headers, &redact::keys(&body));
            return Ok(());
        }
        let mut meter = Meter::default();
        let is_whole = http::begin(stream, response.status(), &headers).is_ok()
            && pass(&mut response, stream, &mut meter).is_some();
        if is_charged {
            let (usage, mut books) = (meter.finish(request.body.len(), is_whole), self.books());
            books.stopped = books.budget.charge(usage).err().or(books.stopped.take());
            books.transcript.append(json! { "type": "usage", "usage": usage.to_json() })?;
        }
        // Only now, so that the runner's next request finds this one charged.
        let _ = is_whole.then(|| http::chunk(stream, b""));
        Ok(())
    }

    fn books(&self) -> MutexGuard<'_, Books> {
        crate::threads::lock(&self.books)
    }
}

impl Books {
    fn admit(&mut self, path: &str, is_charged: bool) -> Result<()> {
        let reached = self.budget.overrun()?.map(|reason| stopped(&reason));
        self.stopped = self.stopped.take().or(reached).or(self.budget.require_known_cost().err());
        self.stopped.clone().map_or(Ok(()), Err)?;
        if is_charged {
            self.budget.count_step();
        }
        self.transcript.append(json! { "type": "request", "path": path }).map(drop)
    }
}

/// `None` if either side broke off. Whole lines are passed on, so that the key can be masked in
/// them: an error in mid-stream may quote it. The meter refuses a line that never ends.
fn pass(response: &mut Response, stream: &TcpStream, meter: &mut Meter) -> Option<()> {
    let (mut buffer, mut held) = ([0; 16 << 10], Vec::new());
    loop {
        response.set_deadline(Instant::now() + SERVER_PATIENCE);
        let length = response.read(&mut buffer).ok()?;
        let fresh = &buffer[..length];
        meter.feed(fresh).ok()?;
        let line_end = fresh.iter().rposition(|byte| b"\r\n".contains(byte));
        let (whole, rest) = fresh.split_at(line_end.map_or(0, |at| at + 1));
        held.extend(whole);
        if !held.is_empty() && (line_end.is_some() || length == 0) {
            http::chunk(stream, redact::keys(&String::from_utf8_lossy(&held)).as_bytes()).ok()?;
            held.clear();
        }
        held.extend(rest);
        if length == 0 {
            return Some(());
        }
    }
}

fn stopped(reason: &str) -> Error {
    Exit::Stopped.error(format!("stopped: {reason}"))
}
