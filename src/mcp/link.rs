//! JSON-RPC over a server's standard streams, one message a line.

use std::io::{PipeReader, Read, Write};
use std::os::fd::AsFd;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::error::{Context, Error, Exit, Result};
use crate::format::json::{self, Value};
use crate::format::regex::scan;
use crate::sandbox::Child;
use crate::sys::interrupt::{self, Woken};
use crate::{json, redact};

const MAX_MESSAGE_BYTES: usize = 16 << 20;
const MAX_UNSENT: usize = 64;
/// How much of what the server printed is kept, and how much of that an error quotes.
const LOG_BYTES: usize = 16 << 10;
const QUOTED_BYTES: usize = 1000;

pub enum Answer {
    Result(Value),
    Error(Value),
    TimedOut,
    Closed,
}

/// Dropping it ends the server.
pub struct Link {
    child: Child,
    /// A thread does the writing, so a server that does not read cannot hang belay.
    outbox: SyncSender<String>,
    received: Vec<u8>,
    /// How much of `received` is known to hold no line end.
    scanned: usize,
    log: Vec<u8>,
    last_id: u64,
}

impl Link {
    pub fn new(mut child: Child) -> Result<Self> {
        let (outbox, unsent) = mpsc::sync_channel::<String>(MAX_UNSENT);
        let mut input = child.stdin.take();
        let write = move || {
            unsent.iter().try_for_each(|line| input.as_mut()?.write_all(line.as_bytes()).ok())
        };
        thread::Builder::new().spawn(write).cannot("start a thread")?;
        Ok(Self { child, outbox, received: Vec::new(), scanned: 0, log: Vec::new(), last_id: 0 })
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    pub fn ask(&mut self, method: &str, params: Value, patience: Duration) -> Result<Answer> {
        let deadline = Instant::now() + patience;
        self.last_id += 1;
        self.send(json! { "id": self.last_id, "method": method, "params": params });
        loop {
            while let Some(message) = self.next_message() {
                if message.get("method").is_some() {
                    self.reply_to(&message);
                } else if message["id"].as_u64() == Some(self.last_id) {
                    return Ok(match &message["error"] {
                        Value::Null => Answer::Result(message["result"].clone()),
                        error => Answer::Error(error.clone()),
                    });
                }
            }
            if self.received.len() > MAX_MESSAGE_BYTES {
                return Err(Exit::Failure.error("it sent a message of more than 16 MiB"));
            }
            if self.child.stdout.is_none() {
                return Ok(Answer::Closed);
            }
            if !self.receive(deadline)? {
                return Ok(Answer::TimedOut);
            }
        }
    }

    /// If the server has stopped reading, the message is lost and the wait for its answer fails.
    pub fn send(&self, message: Value) {
        let _ = self.outbox.try_send(format!("{}\n", message.with("jsonrpc", "2.0")));
    }

    /// Ends the server, and says how it ended and what it last printed.
    pub fn last_words(&mut self) -> Result<String> {
        let ended = self.child.kill()?;
        let deadline = Instant::now() + Duration::from_secs(1);
        self.child.stdout = None;
        while self.child.stderr.is_some() && self.receive(deadline)? {}
        let log = String::from_utf8_lossy(&self.log);
        let log = redact::all(log.trim());
        let quoted = &log[log.ceil_char_boundary(log.len().saturating_sub(QUOTED_BYTES))..];
        let how = ended.stopped.clone().unwrap_or_else(|| format!("exit code {}", ended.code()));
        Ok(format!("it ended ({how})\n{quoted}").trim_end().into())
    }

    /// belay offers a server nothing: no roots, no sampling and no questions to the user.
    fn reply_to(&self, request: &Value) {
        let Some(id) = request.get("id") else { return };
        self.send(match request["method"].text() {
            "ping" => json! { "id": id, "result": json! {} },
            _ => {
                json! { "id": id, "error": json! { "code": -32601, "message": "Method not found" } }
            }
        });
    }

    fn next_message(&mut self) -> Option<Value> {
        while let Some(length) = scan::find(b'\n', &self.received[self.scanned..]) {
            let line: Vec<_> = self.received.drain(..=self.scanned + length).collect();
            self.scanned = 0;
            match json::parse(&line) {
                Ok(message) => return Some(message),
                // Many servers print a banner on the wrong stream.
                Err(_) => self.log.extend(line),
            }
        }
        self.scanned = self.received.len();
        None
    }

    /// Takes in more of the server's output. False once the deadline has passed.
    fn receive(&mut self, deadline: Instant) -> Result<bool> {
        self.log.drain(..self.log.len().saturating_sub(LOG_BYTES));
        let Some(left) = deadline.checked_duration_since(Instant::now()) else { return Ok(false) };
        let Child { stdout, stderr, .. } = &mut self.child;
        let open: Vec<_> = stdout.iter().chain(&*stderr).map(AsFd::as_fd).collect();
        match interrupt::wait_readable(&open, Some(left)).cannot("wait for the server")? {
            Woken::Ready(0) if stdout.is_some() => read_from(stdout, &mut self.received),
            Woken::Ready(_) => read_from(stderr, &mut self.log),
            Woken::TimedOut => return Ok(false),
            Woken::Interrupted => return Err(Error::interrupted()),
        }
        Ok(true)
    }
}

/// Closes the pipe at its end.
fn read_from(pipe: &mut Option<PipeReader>, into: &mut Vec<u8>) {
    let mut piece = [0; 16 << 10];
    match pipe.as_mut().map(|pipe| pipe.read(&mut piece)) {
        Some(Ok(length @ 1..)) => into.extend(&piece[..length]),
        _ => *pipe = None,
    }
}
