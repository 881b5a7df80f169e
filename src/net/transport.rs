//! Gives ureq its connections. ureq frames HTTP and keeps connections alive; where they lead, their
//! TLS and their waits are decided here.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::sync::{Arc, OnceLock};
use std::time::Instant;
use std::{error, fmt};

use rustls::pki_types::ServerName;
use rustls::{ClientConfig, ClientConnection, StreamOwned};
use ureq::unversioned::resolver::{ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{
    Buffers, ConnectionDetails, Connector, LazyBuffers, NextTimeout, Transport,
};

use super::address::{self, Checked, Reach};
use super::socket::{self, CONNECT_TIMEOUT, DEADLINE, Socket};
use super::{Options, Origin, tls};
use crate::error::{Context, Error, Result};

/// Also the limit on a response's headers, and on a request's.
pub const BUFFER_BYTES: usize = 32 << 10;

/// Connects to one origin, whatever URL ureq has in hand.
pub struct Dialer {
    pub origin: Origin,
    pub checked: Option<Checked>,
    pub options: Options,
    pub tls: OnceLock<Result<Arc<ClientConfig>>>,
}

impl Dialer {
    fn dial(&self) -> Result<Connection> {
        let session = self.origin.is_https().then(|| self.tls_session()).transpose()?;
        let (host, port) = (self.origin.host(), self.origin.port());
        let end = DEADLINE.get().min(Instant::now() + CONNECT_TIMEOUT);
        let tcp = Arc::new(match (&self.checked, &session) {
            (Some(checked), _) => checked.connect_until(end),
            (None, Some(_)) => {
                address::check_until(host, port, Reach::Any, end)?.connect_until(end)
            }
            // A proxy would see the key in a plain request.
            (None, None) => socket::connect(host, &address::look_up(host, end)?, port, end),
        }?);
        tcp.set_nodelay(true).and(tcp.set_nonblocking(true)).cannot("set up a socket")?;
        let mut socket = Socket(Arc::clone(&tcp));
        let stream: Box<dyn Stream> = match session {
            None => Box::new(socket),
            Some(mut session) => {
                let request_deadline = DEADLINE.replace(end);
                session.complete_io(&mut socket).map_err(|cause| explain(&cause, &self.origin))?;
                DEADLINE.set(request_deadline);
                Box::new(StreamOwned::new(session, socket))
            }
        };
        let buffers = LazyBuffers::new(2 * BUFFER_BYTES, BUFFER_BYTES);
        Ok(Connection { stream, tcp, buffers, is_tls: self.origin.is_https() })
    }

    fn tls_session(&self) -> Result<ClientConnection> {
        let config =
            self.tls.get_or_init(|| tls::configure(&self.options).map(Arc::new)).clone()?;
        let host = self.origin.host();
        let name = host.ip().map_or_else(|| host.to_string().try_into(), |ip| Ok(ip.into()));
        let name: ServerName = name.cannot(format_args!("use TLS with {host}"))?;
        ClientConnection::new(config, name).cannot("set up TLS")
    }
}

impl Connector for Dialer {
    type Out = Connection;

    fn connect(&self, _: &ConnectionDetails, _: Option<()>) -> Outcome<Option<Connection>> {
        Ok(Some(self.dial().map_err(|error| io::Error::other(Carried(error)))?))
    }
}

type Outcome<T> = std::result::Result<T, ureq::Error>;

/// ureq asks before every request. [`Dialer`] does the lookup, and only when it has to connect.
#[derive(Debug)]
pub struct NoLookup;

impl Resolver for NoLookup {
    fn resolve(
        &self,
        _: &ureq::http::Uri,
        _: &ureq::config::Config,
        _: NextTimeout,
    ) -> Outcome<ResolvedSocketAddrs> {
        Ok(self.empty())
    }
}

trait Stream: Read + Write + Send + Sync {}
impl<T: Read + Write + Send + Sync> Stream for T {}

pub struct Connection {
    stream: Box<dyn Stream>,
    tcp: Arc<TcpStream>,
    buffers: LazyBuffers,
    is_tls: bool,
}

impl Transport for Connection {
    fn buffers(&mut self) -> &mut dyn Buffers {
        &mut self.buffers
    }

    fn transmit_output(&mut self, amount: usize, _: NextTimeout) -> Outcome<()> {
        self.stream.write_all(&self.buffers.output()[..amount])?;
        Ok(self.stream.flush()?)
    }

    fn await_input(&mut self, _: NextTimeout) -> Outcome<bool> {
        let amount = self.stream.read(self.buffers.input_append_buf())?;
        self.buffers.input_appended(amount);
        Ok(amount > 0)
    }

    /// An idle connection with anything to read has been closed, or is out of step.
    fn is_open(&mut self) -> bool {
        self.tcp.peek(&mut [0]).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
    }

    fn is_tls(&self) -> bool {
        self.is_tls
    }
}

/// Turns a failure that came up through ureq into a message.
pub fn explain(cause: &io::Error, origin: &Origin) -> Error {
    match cause.get_ref().map(|inner| (inner.downcast_ref(), inner.downcast_ref())) {
        Some((Some(Carried(error)), _)) => error.clone(),
        Some((_, Some(tls_error))) => tls::explain(tls_error, origin),
        _ if cause.kind() == io::ErrorKind::UnexpectedEof => {
            socket::failure(format_args!("read from {origin}"), &"it closed the connection")
        }
        _ => socket::failure(format_args!("read from {origin}"), cause),
    }
}

/// One of our errors on its way through ureq.
#[derive(Debug)]
struct Carried(Error);

impl error::Error for Carried {}

impl fmt::Display for Carried {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

// ureq demands `Debug`. Derived ones would show headers and buffers, and with them the key.
impl fmt::Debug for Dialer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.origin.fmt(out)
    }
}

impl fmt::Debug for Connection {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.tcp.fmt(out)
    }
}
