//! Short ways to drive a `Model` and a `Decoder`.

use std::io::{self, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use belay::auth::Key;
use belay::error::Error;
use belay::format::json::{self, Value};
use belay::net::{Options, Url};
use belay::provider::{
    Conversation, Decoder, Endpoint, Failure, Fault, Message, Model, Preset, Progress, Reply,
    ToolSpec, Usage,
};

use crate::support::scratch::KEY;
use crate::support::{self, Step};

pub const CHAT: &str = "openai-compatible";
pub const FORMATS: [&str; 3] = [CHAT, "openai", "anthropic"];

pub fn parse(text: &str) -> Value {
    json::parse(text).unwrap_or_else(|error| panic!("{error} in {text}"))
}

/// An event stream with an event for each line.
pub fn events(lines: &str) -> String {
    let lines = lines.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.map(|line| format!("data: {line}\n\n")).collect()
}

/// The reply, and the text that was shown on the way to it.
pub fn decode_pieces(provider: &str, pieces: &[&[u8]]) -> Result<(Reply, String), Fault> {
    let mut decoder = Decoder::new(Preset::named(provider).unwrap().format);
    let mut seen = Seen::default();
    for piece in pieces {
        decoder.feed(piece, &mut |progress| seen.note(progress))?;
    }
    Ok((decoder.finish(&mut |progress| seen.note(progress))?, seen.text))
}

pub fn decode(provider: &str, lines: &str) -> Reply {
    let (reply, shown) = decode_pieces(provider, &[events(lines).as_bytes()]).unwrap();
    assert_eq!(reply.text, shown);
    reply
}

pub fn calls(reply: &Reply) -> Vec<(&str, &str)> {
    reply.calls.iter().map(|call| (call.name.as_str(), call.arguments.as_str())).collect()
}

pub fn endpoint(provider: &str, url: &str) -> Endpoint {
    Endpoint {
        preset: Preset::named(provider).unwrap(),
        url: Url::parse(url).unwrap(),
        model: "small".into(),
        max_output_tokens: None,
        reasoning_effort: None,
        stall_timeout: None,
    }
}

pub fn connect(endpoint: Endpoint) -> Model {
    let key = Key::new(KEY, endpoint.url.origin()).unwrap();
    Model::connect(endpoint, Some(key), &Options::default()).unwrap()
}

pub fn user(text: &str) -> Message {
    Message::User { text: text.into(), images: Vec::new() }
}

pub fn result(call_id: &str, text: &str) -> Message {
    Message::ToolResult { call_id: call_id.into(), text: text.into(), is_error: false }
}

pub fn conversation(model: &Model, system: &str, messages: &[Message]) -> Conversation {
    let parameters = parse(r#"{"type":"object"}"#);
    let tool = ToolSpec { name: "read".into(), description: "Reads.".into(), parameters };
    let mut conversation = Conversation::new(model, system, &[tool]);
    messages.iter().for_each(|message| conversation.push(message));
    conversation
}

#[derive(Default)]
pub struct Seen {
    pub text: String,
    pub reasoning: String,
    pub waits: Vec<Duration>,
    pub spent: Vec<Usage>,
}

impl Seen {
    fn note(&mut self, progress: Progress) {
        match progress {
            Progress::Text(text) => self.text += text,
            Progress::Reasoning(text) => self.reasoning += text,
            Progress::Spent(usage) => self.spent.push(usage),
            Progress::Retry { wait, .. } => self.waits.push(wait),
        }
    }
}

/// A model on a scripted server.
pub struct Rig {
    pub server: support::Model,
    pub model: Model,
    pub seen: Seen,
    pub deadline: Option<Instant>,
}

impl Rig {
    pub fn new(provider: &str, steps: impl IntoIterator<Item = Step>) -> Self {
        let server = support::Model::start(steps);
        let model = connect(endpoint(provider, &server.url()));
        Self { server, model, seen: Seen::default(), deadline: None }
    }

    pub fn changed(mut self, change: impl FnOnce(&mut Endpoint)) -> Self {
        let mut endpoint = self.model.endpoint().clone();
        change(&mut endpoint);
        self.model = connect(endpoint);
        self
    }

    pub fn complete(&mut self, conversation: &Conversation) -> Result<Reply, Failure> {
        self.model.complete(conversation, self.deadline, &mut |progress| self.seen.note(progress))
    }

    pub fn ask(&mut self, messages: &[Message]) -> Result<Reply, Failure> {
        self.complete(&conversation(&self.model, "Be brief.", messages))
    }

    pub fn reply(&mut self) -> Reply {
        self.ask(&[user("go")]).unwrap()
    }

    pub fn error(&mut self) -> Error {
        match self.ask(&[user("go")]) {
            Err(Failure::Other(error)) => error,
            other => panic!("expected a plain failure, not {other:?}"),
        }
    }

    pub fn last_request(&self) -> Value {
        self.server.requests().pop().unwrap().json()
    }
}

/// Starts a response whose body is then written with [`chunk`].
pub fn open_stream(stream: &mut TcpStream) -> io::Result<()> {
    stream.write_all(b"HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n")
}

/// An empty chunk ends the body.
pub fn chunk(stream: &mut TcpStream, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let bytes = bytes.as_ref();
    stream.write_all(&[format!("{:x}\r\n", bytes.len()).as_bytes(), bytes, b"\r\n"].concat())
}

/// Returns once the client has hung up.
pub fn hang(stream: &mut TcpStream) -> io::Result<()> {
    io::copy(stream, &mut io::sink()).map(drop)
}

/// Sends `first`, then `again` for as long as the client listens.
pub fn endless(first: &str, again: &str, pause: Duration) -> Step {
    let (first, again) = (format!(":\n{first}"), again.to_string());
    Step::custom(move |_, stream| {
        open_stream(stream)?;
        chunk(stream, &first)?;
        while !again.is_empty() {
            chunk(stream, &again)?;
            std::thread::sleep(pause);
        }
        hang(stream)
    })
}
