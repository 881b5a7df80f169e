//! Sends a conversation and reads the reply, with the retries and the time limits.

use std::time::{Duration, Instant};

use zeroize::Zeroizing;

use super::conversation::BYTES_PER_TOKEN;
use super::fault::{Fault, Remedy};
use super::preset::Quirk;
use super::{Conversation, Decoder, Failure, Preset, Progress, Reply, Usage};
use crate::auth::Key;
use crate::error::{Context, Error, Exit, Result};
use crate::net::{self, Client, Request, Response, Url};
use crate::sys::{self, interrupt};

const MAX_RETRIES: u32 = 4;
/// A server that never answered is more likely off than busy.
const MAX_RETRIES_UNANSWERED: u32 = 2;
const FIRST_BACKOFF: Duration = Duration::from_millis(500);
const MAX_ASKED_WAIT: Duration = Duration::from_secs(120);
const HOSTED_STALL: Duration = Duration::from_secs(10 * 60);
/// A CPU can spend most of an hour on a long prompt before the first token.
const LOCAL_STALL: Duration = Duration::from_secs(60 * 60);
const MAX_STALL: Duration = Duration::from_secs(24 * 60 * 60);
/// A whole reply may take this many times the stall limit, which ends one that only drips.
const STALLS_PER_REPLY: u32 = 6;
/// For the usage, after the finish reason.
const TRAILER_WAIT: Duration = Duration::from_secs(5);
/// For the end of the body after the last event, without which the connection cannot be used again.
const DRAIN_WAIT: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub struct Endpoint {
    pub preset: &'static Preset,
    /// The base, such as `https://example.com/v1`.
    pub url: Url,
    pub model: String,
    pub max_output_tokens: Option<u64>,
    pub reasoning_effort: Option<String>,
    /// How long a reply may go without advancing.
    pub stall_timeout: Option<Duration>,
}

impl Endpoint {
    /// The preset whose quirks apply.
    pub(super) fn server(&self) -> &'static Preset {
        self.preset.at(&self.url)
    }

    fn stall_timeout(&self) -> Duration {
        let is_local = self.url.host().is_loopback() || !self.url.origin().is_https();
        self.stall_timeout
            .unwrap_or(if is_local { LOCAL_STALL } else { HOSTED_STALL })
            .min(MAX_STALL)
    }
}

pub struct Model {
    endpoint: Endpoint,
    key: Option<Key>,
    client: Client,
}

impl Model {
    /// Sends nothing: the connection is made by the first request, and then kept.
    pub fn connect(
        mut endpoint: Endpoint,
        key: Option<Key>,
        options: &net::Options,
    ) -> Result<Self> {
        // People paste the URL of the request where the base is wanted.
        let path = endpoint.url.path().trim_end_matches('/');
        let base = path.strip_suffix(endpoint.preset.format.path).unwrap_or(path);
        endpoint.url = endpoint.url.with_path(base);
        Ok(Self { client: Client::new(endpoint.url.origin(), options)?, endpoint, key })
    }

    pub fn endpoint(&self) -> &Endpoint {
        &self.endpoint
    }

    /// A request to the provider's origin, with the key. This is the only place that sends it.
    pub fn request<'a>(&'a self, method: &'a str, url: &Url) -> Result<Request<'a>> {
        let headers = self.endpoint.preset.format.headers.iter();
        let request = headers
            .fold(self.client.request(method, url), |it, (name, value)| it.header(name, value));
        let Some(key) = &self.key else { return Ok(request) };
        let key = key.reveal_for(url.origin())?;
        let own_header = self.endpoint.preset.quirks.iter().find_map(|quirk| match quirk {
            Quirk::KeyHeader(name) => Some(name),
            _ => None,
        });
        Ok(match own_header {
            Some(name) => request.header(name, key),
            None => request.header("authorization", &Zeroizing::new(["Bearer ", key].concat())),
        })
    }

    /// Gets the next reply. Reaching `deadline` is an [`Exit::Stopped`].
    pub fn complete(
        &self,
        conversation: &Conversation,
        deadline: Option<Instant>,
        show: &mut dyn FnMut(Progress),
    ) -> std::result::Result<Reply, Failure> {
        let inputs = conversation.encode_pending();
        let is_late = |wait| deadline.is_some_and(|deadline| Instant::now() + wait >= deadline);
        let mut attempt = 0;
        loop {
            let mut exchange = Exchange::new(self, conversation, deadline);
            let Fault { error, remedy } = match exchange.run(&inputs, show) {
                Ok(reply) => return Ok(reply),
                Err(fault) => fault,
            };
            attempt += 1;
            let retries = if exchange.is_answered { MAX_RETRIES } else { MAX_RETRIES_UNANSWERED };
            let wait = match remedy {
                Remedy::Retry(_) if is_late(Duration::ZERO) => {
                    return Err(Failure::Other(Exit::Stopped.error("the time limit was reached")));
                }
                Remedy::Shorten(window) => return Err(Failure::ContextOverflow { window, error }),
                Remedy::DropEchoes if conversation.drop_echoes() => Duration::ZERO,
                Remedy::Retry(asked) if attempt <= retries => {
                    asked.unwrap_or_else(|| backoff(attempt))
                }
                _ => return Err(Failure::Other(error)),
            };
            if wait > MAX_ASKED_WAIT || is_late(wait) {
                let seconds = wait.as_secs().max(1);
                let hint = format!(
                    "Wait {seconds} s, then tell the chat to go on, as in `belay chat -c go on`."
                );
                return Err(Failure::Other(error.hint(hint)));
            }
            show(Progress::Retry { attempt, wait, cause: &error });
            interrupt::wait_readable(&[], Some(wait)).cannot("wait").map_err(Failure::Other)?;
        }
    }
}

/// Doubles with each attempt, less up to a quarter so that clients do not return in step.
fn backoff(attempt: u32) -> Duration {
    let mut random = [0];
    let jitter = sys::fill_random(&mut random).map_or(0, |()| u32::from(random[0]));
    FIRST_BACKOFF * 2_u32.pow(attempt - 1) * (1024 - jitter) / 1024
}

/// One attempt at a reply.
struct Exchange<'a> {
    model: &'a Model,
    conversation: &'a Conversation,
    decoder: Decoder,
    /// The user's limit.
    deadline: Option<Instant>,
    /// When the server counts as stalled, unless the reply advances first.
    stalls_at: Instant,
    is_answered: bool,
}

impl<'a> Exchange<'a> {
    fn new(model: &'a Model, conversation: &'a Conversation, deadline: Option<Instant>) -> Self {
        let decoder = Decoder::new(model.endpoint.preset.format);
        let stalls_at = Instant::now() + model.endpoint.stall_timeout();
        Self { model, conversation, decoder, deadline, stalls_at, is_answered: false }
    }

    fn run(
        &mut self,
        inputs: &str,
        show: &mut dyn FnMut(Progress),
    ) -> std::result::Result<Reply, Fault> {
        let Endpoint { url, preset, .. } = &self.model.endpoint;
        let request = self.model.request("POST", &url.endpoint(preset.format.path))?;
        let request =
            request.header("content-type", "application/json").deadline(self.gives_up_at());
        let sent = request.send_parts(&self.conversation.body(inputs));
        let mut response = sent.map_err(|error| self.explain(error))?;
        self.is_answered = true;
        let outcome = if response.is_success() {
            self.read_reply(&mut response, show)
        } else {
            response.set_deadline(self.gives_up_at().min(Instant::now() + TRAILER_WAIT));
            Err(Fault::of_response(&mut response))
        };
        let mut reply = outcome.map_err(|mut fault| {
            if self.decoder.content_bytes() > 0 || self.decoder.usage().input > 0 {
                show(Progress::Spent(self.usage()));
            }
            let id = ["request-id", "x-request-id"].into_iter().find_map(|it| response.header(it));
            fault.error.request_id = id.map(String::from).or(fault.error.request_id.take());
            fault
        })?;
        reply.usage = self.usage();
        reply.echo.seal = self.conversation.seal(inputs, &reply);
        Ok(reply)
    }

    fn read_reply(
        &mut self,
        response: &mut Response,
        show: &mut dyn FnMut(Progress),
    ) -> std::result::Result<Reply, Fault> {
        let stall = self.model.endpoint.stall_timeout();
        let reply_ends_at = Instant::now() + stall * STALLS_PER_REPLY;
        let mut buffer = [0; 16 << 10];
        while !self.decoder.is_over() {
            response.set_deadline(self.gives_up_at());
            let before = (self.decoder.content_bytes(), self.decoder.has_stopped());
            match response.read(&mut buffer) {
                Ok(0) => break,
                Ok(length) => self.decoder.feed(&buffer[..length], show)?,
                Err(error) if self.decoder.has_stopped() && error.exit == Exit::Unavailable => {
                    break;
                }
                Err(error) => return Err(self.explain(error)),
            }
            if before != (self.decoder.content_bytes(), self.decoder.has_stopped()) {
                let patience = if self.decoder.has_stopped() { TRAILER_WAIT } else { stall };
                self.stalls_at = reply_ends_at.min(Instant::now() + patience);
            }
        }
        response.set_deadline(Instant::now() + DRAIN_WAIT);
        while self.decoder.is_over() && response.read(&mut buffer).is_ok_and(|length| length > 0) {}
        let reply = self.decoder.finish(show)?;
        self.check_nothing_was_dropped()?;
        Ok(reply)
    }

    /// A reply to a prompt with its start or middle missing would be wrong in ways nobody could see.
    fn check_nothing_was_dropped(&self) -> std::result::Result<(), Fault> {
        let (read, sent) = (self.decoder.usage().input, self.conversation.estimated_tokens());
        let truncates = self.model.endpoint.server().has(&Quirk::TruncatesSilently);
        if !truncates || read < 1024 || read * 2 > sent {
            return Ok(());
        }
        let error = Exit::Failure
            .error(format!("the server read {read} tokens of about {sent}, and dropped the rest"))
            .hint("Raise its context length (for Ollama, OLLAMA_CONTEXT_LENGTH).");
        Err(Fault { error, remedy: Remedy::Shorten(Some(read)) })
    }

    fn gives_up_at(&self) -> Instant {
        self.deadline.map_or(self.stalls_at, |deadline| deadline.min(self.stalls_at))
    }

    fn explain(&self, error: Error) -> Fault {
        let origin = self.model.endpoint.url.origin();
        if error.exit != Exit::Unavailable || error.hint.is_some() {
            return error.into();
        }
        if Instant::now() < self.stalls_at {
            return error
                .hint("Check that the server is running, and that api_url is right.")
                .into();
        }
        let limit = self.model.endpoint.stall_timeout();
        let error = Exit::Unavailable.error(format!("the reply from {origin} stalled")).hint(format!(
            "A reply may pause for {limit:?} and last {:?}. For a slower model, raise stall_timeout.",
            limit * STALLS_PER_REPLY
        ));
        Fault { error, remedy: Remedy::None }
    }

    /// Estimates what the server left out, so that budgets hold with any server.
    fn usage(&self) -> Usage {
        let mut usage = self.decoder.usage();
        if usage.input == 0 {
            usage.input = self.conversation.estimated_tokens();
        }
        if usage.output == 0 || !self.decoder.has_stopped() {
            let written = self.decoder.content_bytes().div_ceil(BYTES_PER_TOKEN);
            usage.output = usage.output.max(written as u64);
        }
        usage
    }
}
