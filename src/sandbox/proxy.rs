//! A command's ways out: an HTTP proxy to the hosts approved for it, and the user's local ports.
//!
//! Nothing listens for these. The supervisor hands belay each connection that the command makes to
//! one of its *doors*, so every connection is known to be that command's.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpStream};
use std::os::fd::OwnedFd;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::thread;

use super::denial::{Denial, Denials};
use super::environment::Variables;
use super::wire::Channel;
use crate::error::{Exit, Result};
use crate::net::address::{self, Reach};
use crate::net::{Host, Url};
use crate::threads::lock;

/// Above the range from which the kernel picks ports.
const PROXY_PORT: u16 = 61080;
pub const SERVICE_PORT: u16 = 61081;
const MAX_HEAD_BYTES: u64 = 32 << 10;
const MAX_CONNECTIONS: usize = 256;

pub struct Doors {
    /// Each with the one port that is allowed, if not all are.
    approved: Vec<(Host, Option<u16>)>,
    configured: Vec<Host>,
    local_ports: Vec<u16>,
    service: Option<Sender<TcpStream>>,
    denials: Mutex<Denials>,
}

impl Doors {
    pub fn new(
        approved: &[String],
        configured: &[String],
        local_ports: &[u16],
        service: Option<Sender<TcpStream>>,
    ) -> Result<Self> {
        let parse = |hosts: &[String]| -> Result<Vec<_>> {
            hosts.iter().map(|host| Host::parse_with_port(host)).collect()
        };
        Ok(Self {
            approved: parse(approved)?,
            configured: parse(configured)?.into_iter().map(|(host, _)| host).collect(),
            local_ports: local_ports.into(),
            service,
            denials: Mutex::default(),
        })
    }

    pub fn ports(&self) -> Vec<u16> {
        let proxy = (!self.approved.is_empty()).then_some(PROXY_PORT);
        let service = self.service.as_ref().map(|_| SERVICE_PORT);
        self.local_ports.iter().copied().chain(proxy).chain(service).collect()
    }

    /// An offline command has none, since they change how programs and their tests behave.
    pub fn variables(&self) -> Variables {
        if self.approved.is_empty() {
            return Variables::new();
        }
        let url = format!("http://127.0.0.1:{PROXY_PORT}");
        let is_approved = |name: &&str| self.approved.iter().any(|(it, _)| it.as_str() == *name);
        let direct = ["localhost", "127.0.0.1", "::1"].into_iter().filter(|it| !is_approved(it));
        let direct = direct.collect::<Vec<_>>().join(",");
        let values = [("http_proxy", &url), ("https_proxy", &url), ("no_proxy", &direct)];
        let both_cases = values.into_iter().flat_map(|(name, value)| {
            [name.to_owned(), name.to_uppercase()].map(|name| (name.into(), value.into()))
        });
        both_cases.chain([("NODE_USE_ENV_PROXY".into(), "1".into())]).collect()
    }

    pub fn denials(&self) -> Denials {
        lock(&self.denials).clone()
    }

    /// Serves until the warden closes the end that this returns.
    pub fn open(self: &Arc<Self>) -> io::Result<OwnedFd> {
        let ((ours, theirs), doors) = (Channel::pair()?, self.clone());
        thread::Builder::new().spawn(move || {
            while let Ok((port, mut fds)) = ours.receive::<u16>() {
                let has_room = Arc::strong_count(&doors) < MAX_CONNECTIONS;
                if let Some(client) = fds.pop().filter(|_| has_room) {
                    let doors = doors.clone();
                    let _ = thread::Builder::new().spawn(move || doors.serve(port, client.into()));
                }
            }
        })?;
        Ok(theirs.into())
    }

    fn serve(&self, port: u16, mut client: TcpStream) -> io::Result<()> {
        if let Some(service) = self.service.as_ref().filter(|_| port == SERVICE_PORT) {
            return service.send(client).map_err(io::Error::other);
        }
        let mut input = BufReader::new(client.try_clone()?);
        if self.local_ports.contains(&port) {
            let server = TcpStream::connect((Ipv4Addr::LOCALHOST, port));
            return relay(
                input,
                server.or_else(|_| TcpStream::connect((Ipv6Addr::LOCALHOST, port)))?,
            );
        }
        let connected = read_head(&mut input).and_then(|head| ProxyRequest::parse(&head));
        match connected.and_then(|request| Ok((self.connect(&request)?, request.forward))) {
            Ok((mut server, forward)) => {
                match forward {
                    Some(head) => server.write_all(head.as_bytes())?,
                    None => client.write_all(b"HTTP/1.1 200 Connection established\r\n\r\n")?,
                }
                relay(input, server)
            }
            Err(error) => {
                let status = match error.exit {
                    Exit::Denied => "403 Forbidden",
                    Exit::Usage => "400 Bad Request",
                    _ => "502 Bad Gateway",
                };
                let body = format!("belay: {}\n", error.message);
                let head = format!("Content-Length: {}\r\nConnection: close", body.len());
                client.write_all(format!("HTTP/1.1 {status}\r\n{head}\r\n\r\n{body}").as_bytes())
            }
        }
    }

    /// A name is looked up only once it is authorised, so DNS carries nothing out.
    fn connect(&self, request: &ProxyRequest) -> Result<TcpStream> {
        let ProxyRequest { host, port, .. } = request;
        let note = |denial| {
            lock(&self.denials).note(denial, host);
        };
        if !self.approved.iter().any(|(it, only)| it == host && only.is_none_or(|it| it == *port)) {
            note(Denial::Host);
            return Err(
                Exit::Denied.error(format!("{host}:{port} is not approved for this command"))
            );
        }
        let reach = if self.configured.contains(host) { Reach::Any } else { Reach::Public };
        let checked = address::check(host, *port, reach);
        if checked.as_ref().is_err_and(|error| error.exit == Exit::Denied) {
            note(Denial::PrivateHost);
        }
        checked?.connect()
    }
}

#[derive(Debug)]
pub struct ProxyRequest {
    pub host: Host,
    pub port: u16,
    /// For plain HTTP, the head to send on. `None` for a tunnel.
    pub forward: Option<String>,
}

impl ProxyRequest {
    pub fn parse(head: &str) -> Result<Self> {
        let malformed = || Exit::Usage.error("this is not a request to an HTTP proxy");
        // A server may end a line at a bare CR, and so see a header that was never judged.
        if head.lines().any(|line| line.contains(|c: char| c.is_control() && c != '\t')) {
            return Err(malformed());
        }
        let mut lines = head.lines().take_while(|line| !line.is_empty());
        let words: Vec<_> = lines.next().unwrap_or_default().split(' ').collect();
        let [method, target, version @ ("HTTP/1.0" | "HTTP/1.1")] = words[..] else {
            return Err(malformed());
        };
        if method == "CONNECT" {
            let (host, port) = Host::parse_with_port(target).map_err(|_| malformed())?;
            return Ok(Self { host, port: port.ok_or_else(malformed)?, forward: None });
        }
        let url = Url::parse(target).ok().filter(|url| !url.origin().is_https());
        let url = url.ok_or_else(malformed)?;
        let (host, port) = (url.host().clone(), url.origin().port());
        let authority = if port == 80 { host.to_string() } else { format!("{host}:{port}") };
        let mut forward = format!("{method} {} {version}\r\nHost: {authority}\r\n", url.target());
        for line in lines {
            let (name, _) = line.split_once(':').ok_or_else(malformed)?;
            let name = name.trim().to_lowercase();
            if name != "host" && name != "connection" && !name.starts_with("proxy-") {
                forward.extend([line, "\r\n"]);
            }
        }
        // The client's next request may be for another host.
        forward.push_str("Connection: close\r\n\r\n");
        Ok(Self { host, port, forward: Some(forward) })
    }
}

pub fn read_head(input: &mut impl BufRead) -> Result<String> {
    let (mut input, mut head) = (input.take(MAX_HEAD_BYTES), String::new());
    while !head.ends_with("\n\r\n") && !head.ends_with("\n\n") {
        if !input.read_line(&mut head).is_ok_and(|length| length > 0) {
            return Err(Exit::Usage.error("the request's head is cut short, too long or not text"));
        }
    }
    Ok(head)
}

fn relay(mut input: BufReader<TcpStream>, server: TcpStream) -> io::Result<()> {
    let client = input.get_ref().try_clone()?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let pass = |from: &mut dyn Read, mut to: &TcpStream| {
        let is_clean = io::copy(from, &mut to).is_ok();
        let _ = to.shutdown(if is_clean { Shutdown::Write } else { Shutdown::Both });
    };
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, || pass(&mut input, &server))?;
        pass(&mut &server, &client);
        Ok(())
    })
}
