//! The relay's side of a runner's connection: one request, and one response.

use std::io::{self, BufReader, Read, Write};
use std::net::TcpStream;

use crate::error::{Context, Error, Exit, Result};
use crate::format::json::{self, Value};
use crate::json;
use crate::sandbox::read_head;

pub struct Request {
    head: String,
    pub body: Vec<u8>,
}

impl Request {
    pub fn read(stream: &TcpStream) -> Result<Self> {
        let mut input = BufReader::new(stream);
        let mut request = Self { head: read_head(&mut input)?, body: Vec::new() };
        let length = request.header("content-length").unwrap_or("0").parse().ok();
        let Some(length) = length.filter(|&length| length <= json::MAX_BYTES as u64) else {
            return Err(Exit::Usage.error("the request is too large"));
        };
        input.take(length).read_to_end(&mut request.body).cannot("read the request")?;
        Ok(request)
    }

    /// The path and query of a POST.
    pub fn posted_to(&self) -> Option<&str> {
        self.head.strip_prefix("POST ")?.split(' ').next()
    }

    pub fn header(&self, wanted: &str) -> Option<&str> {
        let mut headers = self.head.lines().skip(1).filter_map(|line| line.split_once(':'));
        headers.find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value.trim())
    }

    pub fn json(&self) -> Result<Value> {
        let problem = |cause| Exit::Usage.error(format!("the request is not plain JSON: {cause}"));
        json::parse(&self.body).map_err(problem)
    }
}

/// The body follows in chunks, so that the runner can tell when one is cut short.
pub fn begin(mut stream: &TcpStream, status: u16, headers: &[(&str, &str)]) -> io::Result<()> {
    let lines: String =
        headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let framing = "connection: close\r\ntransfer-encoding: chunked";
    stream.write_all(format!("HTTP/1.1 {status} \r\n{lines}{framing}\r\n\r\n").as_bytes())
}

/// An empty one ends the body.
pub fn chunk(mut stream: &TcpStream, bytes: &[u8]) -> io::Result<()> {
    stream.write_all(&[format!("{:x}\r\n", bytes.len()).as_bytes(), bytes, b"\r\n"].concat())
}

pub fn respond(stream: &TcpStream, status: u16, headers: &[(&str, &str)], body: &str) {
    let sent = begin(stream, status, headers).and_then(|()| chunk(stream, body.as_bytes()));
    // A runner that has hung up needs no answer.
    let _ = sent.and_then(|()| if body.is_empty() { Ok(()) } else { chunk(stream, b"") });
}

pub fn respond_json(stream: &TcpStream, status: u16, body: &Value) {
    respond(stream, status, &[("content-type", "application/json")], &body.to_string());
}

/// In a shape that every runner shows. They take a 401 or 403 for a bad key, and retry a 429.
pub fn refuse(stream: &TcpStream, error: &Error) {
    let status: u16 = if error.exit == Exit::Unavailable { 502 } else { 400 };
    let message = format!("belay: {error}");
    let error = json! { "type": "invalid_request_error", "code": status, "message": message };
    respond_json(stream, status, &json! { "type": "error", "error": error });
}
