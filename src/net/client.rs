//! HTTP requests. A client speaks to one origin, so nothing that it sends can be redirected to another.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use ureq::http::{self, HeaderMap, HeaderName, HeaderValue};
use ureq::{Agent, BodyReader, SendBody};

use super::address::{self, Checked, Reach};
use super::socket::DEADLINE;
use super::transport::{BUFFER_BYTES, Dialer, NoLookup, explain};
use super::url::percent_encode;
use super::{Options, Origin, Url};
use crate::error::{Context, Exit, Result};
use crate::format::json::{self, Value};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
/// Long enough for a test run between two requests, and too short for a NAT to have forgotten us.
const KEEP_ALIVE: Duration = Duration::from_secs(120);
const MAX_REDIRECTS: usize = 5;
const MAX_JSON_BYTES: usize = 16 << 20;

pub struct Client {
    agent: Agent,
    origin: Origin,
    headers: Vec<(String, String)>,
}

impl Client {
    /// For an origin that the user chose. Nothing is read or connected before the first request.
    pub fn new(origin: &Origin, options: &Options) -> Result<Self> {
        let is_allowed = origin.host().is_loopback() || options.allow_http.as_ref() == Some(origin);
        if !origin.is_https() && !is_allowed {
            return Err(Exit::Usage.error(format!("{origin} is not encrypted")).hint(format!(
                "Use https://, or on a network that you trust: `belay config set allow_http {origin}`."
            )));
        }
        Ok(Self::build(origin, None, options.clone()))
    }

    /// For an authorised origin that the model chose: checks its addresses, connects only to those,
    /// and sends neither the user's headers nor their certificate.
    pub fn checked(origin: &Origin, reach: Reach, options: &Options) -> Result<Self> {
        let checked = address::check(origin.host(), origin.port(), reach)?;
        Ok(Self::build(origin, Some(checked), options.anonymous()))
    }

    fn build(origin: &Origin, checked: Option<Checked>, options: Options) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .max_idle_age(KEEP_ALIVE)
            .max_response_header_size(BUFFER_BYTES)
            .user_agent(concat!("belay/", env!("CARGO_PKG_VERSION")));
        let headers = options.headers.clone();
        let dialer = Dialer { origin: origin.clone(), checked, options, tls: OnceLock::new() };
        let agent = Agent::with_parts(config.build(), dialer, NoLookup);
        Self { agent, origin: origin.clone(), headers }
    }

    pub fn get(&self, url: &Url) -> Request<'_> {
        self.request("GET", url)
    }

    pub fn post(&self, url: &Url) -> Request<'_> {
        self.request("POST", url)
    }

    pub fn request<'a>(&'a self, method: &'a str, url: &Url) -> Request<'a> {
        let (headers, deadline) = (Ok(HeaderMap::new()), Instant::now() + DEFAULT_TIMEOUT);
        Request { client: self, method, url: url.clone(), headers, deadline }
    }
}

pub struct Request<'a> {
    client: &'a Client,
    method: &'a str,
    url: Url,
    headers: Result<HeaderMap>,
    deadline: Instant,
}

impl Request<'_> {
    /// Replaces any earlier header of that name. The user's configured headers come last.
    #[must_use]
    pub fn header(self, name: &str, value: &str) -> Self {
        let headers = self.headers.and_then(|mut headers| {
            // These errors never quote the value, which may be a key.
            let step = format_args!("send the header {name:?}");
            let name = HeaderName::try_from(name).cannot(step)?;
            headers.try_insert(name, HeaderValue::try_from(value).cannot(step)?).cannot(step)?;
            Ok(headers)
        });
        Self { headers, ..self }
    }

    /// When the whole exchange gives up, the body included. The default is a minute from now.
    #[must_use]
    pub fn deadline(self, deadline: Instant) -> Self {
        Self { deadline, ..self }
    }

    /// Any status is a response. Only a 307 or 308 within the origin is followed.
    pub fn send(self) -> Result<Response> {
        self.send_parts(&[])
    }

    pub fn send_json(self, body: &Value) -> Result<Response> {
        self.header("content-type", "application/json").send_parts(&[body.to_string().as_bytes()])
    }

    pub fn send_form(self, fields: &[(&str, &str)]) -> Result<Response> {
        let pair = |&(name, value)| format!("{}={}", percent_encode(name), percent_encode(value));
        let body = fields.iter().map(pair).collect::<Vec<_>>().join("&");
        self.header("content-type", "application/x-www-form-urlencoded")
            .send_parts(&[body.as_bytes()])
    }

    /// Sends `parts` as one body, without first joining them.
    pub fn send_parts(mut self, parts: &[&[u8]]) -> Result<Response> {
        for (name, value) in &self.client.headers {
            self = self.header(name, value);
        }
        if !parts.is_empty() || self.method == "POST" {
            let length: usize = parts.iter().map(|part| part.len()).sum();
            self = self.header("content-length", &length.to_string());
        }
        for _ in 0..=MAX_REDIRECTS {
            let response = self.exchange(parts)?;
            match response.redirect().filter(|_| matches!(response.status(), 307 | 308)) {
                Some(Ok(next)) if next.origin() == self.url.origin() => self.url = next,
                _ => return Ok(response),
            }
        }
        Err(Exit::Failure.error(format!("{} redirects in a loop", self.client.origin)))
    }

    fn exchange(&self, parts: &[&[u8]]) -> Result<Response> {
        let Client { agent, origin, .. } = self.client;
        if self.url.origin() != origin {
            let other = self.url.origin();
            return Err(Exit::Denied.error(format!("a request for {origin} may not go to {other}")));
        }
        let request = http::Request::builder().method(self.method).uri(self.url.to_string());
        let mut request = request.body(()).cannot("make the request")?;
        *request.headers_mut() = self.headers.clone()?;
        DEADLINE.set(self.deadline);
        let mut unsent = Parts(parts.iter().copied().collect());
        let outcome = match parts {
            [] => agent.run(request),
            _ => agent.run(request.map(|()| SendBody::from_reader(&mut unsent))),
        };
        let response = outcome.map_err(|cause| explain(&cause.into_io(), origin))?;
        let (head, body) = response.into_parts();
        Ok(Response {
            url: self.url.clone(),
            head,
            body: body.into_reader(),
            deadline: self.deadline,
        })
    }
}

struct Parts<'a>(VecDeque<&'a [u8]>);

impl Read for Parts<'_> {
    /// Fills the buffer, since ureq makes a system call for each read.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut filled = 0;
        while let Some(part) = self.0.front_mut().filter(|_| filled < buffer.len()) {
            filled += part.read(&mut buffer[filled..])?;
            self.0.pop_front_if(|part| part.is_empty());
        }
        Ok(filled)
    }
}

pub struct Response {
    url: Url,
    head: http::response::Parts,
    body: BodyReader<'static>,
    deadline: Instant,
}

impl Response {
    pub fn status(&self) -> u16 {
        self.head.status.as_u16()
    }

    pub fn is_success(&self) -> bool {
        self.head.status.is_success()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        str::from_utf8(self.head.headers.get(name)?.as_bytes()).ok()
    }

    /// Where a redirect leads. Following it takes a client for that origin.
    pub fn redirect(&self) -> Option<Result<Url>> {
        let location = self.header("location").filter(|_| self.head.status.is_redirection())?;
        Some(self.url.join(location))
    }

    pub fn set_deadline(&mut self, deadline: Instant) {
        self.deadline = deadline;
    }

    /// Reads the next piece of the body, and returns 0 at its end.
    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        DEADLINE.set(self.deadline);
        self.body.read(buffer).map_err(|cause| explain(&cause, self.url.origin()))
    }

    /// The start of the body: all of it, or the first `limit` bytes.
    pub fn prefix(&mut self, limit: usize) -> Result<Vec<u8>> {
        DEADLINE.set(self.deadline);
        let mut bytes = Vec::new();
        let result = self.body.by_ref().take(limit as u64).read_to_end(&mut bytes);
        result.map_err(|cause| explain(&cause, self.url.origin()))?;
        Ok(bytes)
    }

    /// The whole body, which is refused if it is longer than `limit`.
    pub fn bytes(&mut self, limit: usize) -> Result<Vec<u8>> {
        let bytes = self.prefix(limit.saturating_add(1))?;
        if bytes.len() > limit {
            let origin = self.url.origin();
            return Err(Exit::Failure.error(format!("{origin} sent more than {limit} bytes")));
        }
        Ok(bytes)
    }

    pub fn json(&mut self) -> Result<Value> {
        let (bytes, status) = (self.bytes(MAX_JSON_BYTES)?, self.status());
        let (origin, path) = (self.url.origin(), self.url.path());
        json::parse(bytes).cannot(format_args!("read JSON from {origin}{path} (HTTP {status})"))
    }
}
