//! A small HTTP/1.1 server on loopback, whose replies are written by a closure.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use belay::format::json::{self, Value};

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    pub path: String,
    /// Names are in lower case.
    pub headers: Vec<(String, String)>,
    pub body: Vec<u8>,
    /// Which connection carried it, counting from 0.
    pub connection: usize,
}

impl Request {
    pub fn read(stream: &mut impl BufRead, connection: usize) -> Option<Self> {
        let mut head = stream.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let first = head.next()?;
        let mut words = first.split(' ').map(String::from);
        let headers = head.filter_map(|line| {
            line.split_once(':').map(|(name, value)| (name.to_lowercase(), value.trim().into()))
        });
        let (method, path, headers) = (words.next()?, words.next()?, headers.collect());
        let mut request = Self { method, path, headers, body: Vec::new(), connection };
        request.body = vec![0; request.header("content-length").unwrap_or("0").parse().ok()?];
        stream.read_exact(&mut request.body).ok()?;
        Some(request)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(found, _)| found == name).map(|(_, value)| value.as_str())
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }

    pub fn json(&self) -> Value {
        json::parse(&self.body).unwrap()
    }
}

/// A whole response. Each of `headers` is a line such as `retry-after: 1`.
pub fn response(status: u16, headers: &[&str], body: impl AsRef<[u8]>) -> Vec<u8> {
    let (body, headers) = (body.as_ref(), headers.iter().map(|line| format!("{line}\r\n")));
    let (length, headers) = (body.len(), headers.collect::<String>());
    let head = format!("HTTP/1.1 {status} Status\r\n{headers}content-length: {length}\r\n\r\n");
    [head.as_bytes(), body].concat()
}

pub struct Server {
    pub port: u16,
    stopped: Arc<AtomicBool>,
}

impl Server {
    /// An error from `answer` closes that connection.
    pub fn start(
        answer: impl Fn(&Request, &mut TcpStream) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { port: listener.local_addr().unwrap().port(), stopped: Arc::default() };
        let (answer, stopped) = (Arc::new(answer), server.stopped.clone());
        thread::spawn(move || {
            let streams = listener.incoming().flatten();
            let streams = streams.take_while(|_| !stopped.load(Ordering::SeqCst));
            for (connection, stream) in streams.enumerate() {
                let answer = answer.clone();
                thread::spawn(move || -> Option<()> {
                    stream.set_nodelay(true).ok()?;
                    let mut stream = BufReader::new(stream);
                    loop {
                        answer(&Request::read(&mut stream, connection)?, stream.get_mut()).ok()?;
                    }
                });
            }
        });
        server
    }

    pub fn origin(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::SeqCst);
        // Wakes the accepting thread, so that it sees the flag.
        let _ = TcpStream::connect(("127.0.0.1", self.port));
    }
}
