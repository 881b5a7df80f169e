//! Sockets. The supervisor makes each one and keeps a copy until it is connected, so that it can
//! connect it to an address that it has checked. `connect` is never resumed.
//!
//! TCP sockets are tied to the loopback device, so no address that one is bound to can be reached
//! from another machine. Datagram sockets name a destination in each message, where no filter can
//! see it, so they exist only inside a network namespace.

use std::ffi::OsStr;
use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use libc::{AF_INET, AF_INET6, AF_UNIX, SOCK_CLOEXEC, SOCK_DGRAM, SOCK_NONBLOCK, SOCK_STREAM};

use super::call::Call;
use super::{Answer, Reply, Supervisor, errno, listeners};
use crate::sandbox::denial::Denial;
use crate::sandbox::ledger::{file_key, listener_key};
use crate::sandbox::rights::Area;
use crate::sandbox::wire::Channel;
use crate::sys::confine::landlock::Abi;
use crate::sys::confine::{process, socket};

/// Past this many copies, those of sockets that seem closed are dropped even if they hold nothing.
const MANY: usize = 256;
const MAX_UNIX_PATH: usize = 107;

pub struct Held {
    copy: OwnedFd,
    kind: Kind,
    /// Where in `/proc` the command last had it.
    original: PathBuf,
    holds_address: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Unix,
    Tcp,
    Udp,
}

impl Supervisor<'_> {
    pub(super) fn socket(&mut self, call: &Call) -> Answer {
        let (family, flags, protocol) = (call.int(0), call.int(1), call.int(2));
        let kind = match (family, flags & !(SOCK_CLOEXEC | SOCK_NONBLOCK), protocol) {
            // It only lists interfaces, which runtimes do as they start.
            (libc::AF_NETLINK, _, libc::NETLINK_ROUTE) => return Ok(Reply::Resume),
            (AF_UNIX, SOCK_STREAM | libc::SOCK_SEQPACKET, _) => Kind::Unix,
            (AF_INET | AF_INET6, SOCK_STREAM, 0 | libc::IPPROTO_TCP) => Kind::Tcp,
            (AF_INET | AF_INET6, SOCK_DGRAM, 0 | libc::IPPROTO_UDP) if self.is_isolated() => {
                Kind::Udp
            }
            (AF_INET | AF_INET6, SOCK_STREAM, _) => return Err(errno(libc::EPROTONOSUPPORT)),
            _ => return Err(errno(libc::EACCES)),
        };
        self.tidy();
        let copy = socket::open(family, flags, protocol)?;
        if kind == Kind::Tcp {
            socket::tie_to_loopback(copy.as_fd())?;
        }
        let number = self.listener.give(call.id, copy.as_fd(), flags & SOCK_CLOEXEC != 0)?;
        let original = descriptor_path(call, number);
        let id = socket_id(format!("/proc/self/fd/{}", copy.as_raw_fd()).as_ref())?;
        self.sockets.insert(id, Held { copy, kind, original, holds_address: false });
        Ok(Reply::Number(number))
    }

    /// A datagram pair could also send to any socket file. A packet pair keeps message boundaries
    /// just the same, and cannot.
    pub(super) fn socket_pair(&mut self, call: &Call) -> Answer {
        let options = call.int(1) & (SOCK_CLOEXEC | SOCK_NONBLOCK);
        match (call.int(0), call.int(1) & !options) {
            (AF_UNIX, SOCK_STREAM | libc::SOCK_SEQPACKET) => return Ok(Reply::Resume),
            (AF_UNIX, SOCK_DGRAM) => {}
            _ => return Err(errno(libc::EOPNOTSUPP)),
        }
        let mut numbers = Vec::new();
        for end in socket::open_pair(libc::SOCK_SEQPACKET | options)? {
            let number = self.listener.give(call.id, end.as_fd(), options & SOCK_CLOEXEC != 0)?;
            numbers.extend(number.to_ne_bytes());
        }
        process::write_memory(call.caller, call.arguments[3], &numbers).map(|()| Reply::Done)
    }

    /// Drops the copies that would keep a closed socket's address in use.
    pub fn tidy(&mut self) {
        let is_crowded = self.sockets.len() > MANY;
        self.sockets.retain(|id, held| {
            !(held.holds_address || is_crowded)
                || socket_id(&held.original).is_ok_and(|it| it == *id)
        });
    }

    /// Resuming is safe: Landlock judges a socket file, and any port is on the loopback.
    pub(super) fn bind(&mut self, call: &Call) -> Answer {
        self.tidy();
        let original = descriptor_path(call, call.int(0));
        let (id, address) = (socket_id(&original)?, address(call)?);
        let Some(held) = self.sockets.get_mut(&id) else { return Ok(Reply::Resume) };
        (held.original, held.holds_address) = (original, true);
        let Some(path) = unix_path(&address).filter(|_| held.kind == Kind::Unix) else {
            return Ok(Reply::Resume);
        };
        let copy = held.copy.try_clone()?;
        let vacant = self.vacant(&call.place(libc::AT_FDCWD, path.into()));
        let in_use = |error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists => errno(libc::EADDRINUSE),
            _ => error,
        };
        let Some(entry) = vacant.map_err(in_use)? else { return Ok(Reply::Resume) };
        self.permit(&entry.path, false)?;
        call.adopt_umask()?;
        // The real path if it fits, since programs ask the socket for its name and pass that on.
        let fits = entry.path.as_os_str().len() <= MAX_UNIX_PATH;
        let name = if fits { entry.path.clone() } else { entry.handle() };
        socket::bind(copy.as_fd(), &unix_address(&name))?;
        self.rights.scratch.ledger.mark(&file_key(&entry.find()?.metadata))?;
        Ok(self.claim(&entry))
    }

    pub(super) fn listen(&mut self, call: &Call) -> Answer {
        let held = self.sockets.remove(&socket_id(&descriptor_path(call, call.int(0)))?);
        if let Some(held) = held.filter(|held| held.kind == Kind::Tcp && !self.is_isolated()) {
            self.rights.scratch.ledger.mark(&listener_key(socket::cookie(held.copy.as_fd())?))?;
        }
        Ok(Reply::Resume)
    }

    pub(super) fn connect(&mut self, call: &Call) -> Answer {
        let id = socket_id(&descriptor_path(call, call.int(0)))?;
        let held = self.sockets.get_mut(&id).ok_or_else(|| errno(libc::EISCONN))?;
        let (copy, address) = (held.copy.try_clone()?, address(call)?);
        let connect = match held.kind {
            Kind::Udp => {
                held.holds_address = true;
                return socket::connect(copy.as_fd(), &address).map(|()| Reply::Done);
            }
            Kind::Unix => self.route_unix(call, address)?,
            Kind::Tcp => self.route_tcp(address)?,
        };
        if socket::is_blocking(copy.as_fd())? {
            self.sockets.remove(&id);
            return Ok(Reply::Later(Box::new(move || connect(copy).map(|()| Reply::Done))));
        }
        let connected = connect(copy);
        if !connected.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
            self.sockets.remove(&id);
        }
        connected.map(|()| Reply::Done)
    }

    fn route_unix(&mut self, call: &Call, address: Vec<u8>) -> io::Result<Connect> {
        let Some(path) = unix_path(&address) else {
            // An abstract name, which either the namespace or Landlock keeps inside.
            let is_inside = self.is_isolated() || Abi(self.rights.plan.abi).has_scopes();
            let is_abstract = address.get(2) == Some(&0);
            return if is_inside && is_abstract {
                Ok(direct(address))
            } else {
                Err(errno(libc::EACCES))
            };
        };
        let node = call.place(libc::AT_FDCWD, path.into()).find(true)?;
        let path = node.location().ok_or_else(|| errno(libc::ECONNREFUSED))?;
        let is_own = self.rights.area(&path) == Area::Private
            || self.rights.scratch.ledger.is_marked(&file_key(&node.metadata));
        if !is_own {
            return Err(self.deny(Denial::Socket, &path));
        }
        Ok(Box::new(move |copy| socket::connect(copy.as_fd(), &unix_address(&node.handle()))))
    }

    fn route_tcp(&mut self, address: Vec<u8>) -> io::Result<Connect> {
        let target = internet_address(&address).ok_or_else(|| errno(libc::EAFNOSUPPORT))?;
        let (ip, port) = (target.ip().to_canonical(), target.port());
        // The machine may redirect other loopback addresses, as Docker does 127.0.0.11 to its DNS.
        let is_local = match ip {
            IpAddr::V4(ip) if !self.is_isolated() => matches!(ip.octets(), [127, 0, 0 | 1, 1]),
            _ => ip.is_loopback(),
        };
        if !is_local && !ip.is_unspecified() {
            self.denials.note(Denial::Network, target);
            return Err(errno(libc::ENETUNREACH));
        }
        if let Some(doors) = self.doors.clone().filter(|_| self.command.doors.contains(&port)) {
            return Ok(Box::new(move |copy| connect_to_belay(copy, address, target, &doors)));
        }
        if !self.is_isolated() {
            let listeners = listeners::on_port(port)?;
            let is_own =
                |cookie: &u64| self.rights.scratch.ledger.is_marked(&listener_key(*cookie));
            let are_own = listeners.iter().all(is_own);
            if !are_own {
                self.denials.note(Denial::Port, port);
            }
            if !are_own || listeners.is_empty() {
                return Err(errno(libc::ECONNREFUSED));
            }
        }
        Ok(direct(address))
    }

    fn is_isolated(&self) -> bool {
        self.rights.plan.isolated
    }
}

type Connect = Box<dyn FnOnce(OwnedFd) -> io::Result<()> + Send>;

fn direct(address: Vec<u8>) -> Connect {
    Box::new(move |copy| socket::connect(copy.as_fd(), &address))
}

/// Connects the socket to a listener that lasts for this one connection, and hands the other end
/// to belay. So no other command, and no other program, has a port to find.
fn connect_to_belay(
    copy: OwnedFd,
    mut address: Vec<u8>,
    target: SocketAddr,
    doors: &Channel,
) -> io::Result<()> {
    let listener = TcpListener::bind((target.ip().to_canonical(), 0))?;
    address[2..4].copy_from_slice(&listener.local_addr()?.port().to_be_bytes());
    let connected = socket::connect(copy.as_fd(), &address);
    if connected.as_ref().is_err_and(|error| error.raw_os_error() != Some(libc::EINPROGRESS)) {
        return connected;
    }
    let ours = TcpStream::from(copy).local_addr()?;
    if process::wait_for([Some(listener.as_fd())], Some(Duration::from_secs(5)))?
        == [process::Source::HasInput]
    {
        let (stream, peer) = listener.accept()?;
        if (peer.ip().to_canonical(), peer.port()) == (ours.ip().to_canonical(), ours.port()) {
            return doors.send(&target.port(), &[stream.as_fd()]).and(connected);
        }
    }
    Err(errno(libc::ECONNREFUSED))
}

fn descriptor_path(call: &Call, number: i32) -> PathBuf {
    format!("/proc/{}/fd/{number}", call.caller).into()
}

fn socket_id(descriptor: &Path) -> io::Result<u64> {
    let metadata = std::fs::metadata(descriptor).map_err(|_| errno(libc::EBADF))?;
    if metadata.file_type().is_socket() { Ok(metadata.ino()) } else { Err(errno(libc::ENOTSOCK)) }
}

/// The `sockaddr` of `bind` or `connect`.
fn address(call: &Call) -> io::Result<Vec<u8>> {
    match call.unsigned(2) as usize {
        length @ 2..=128 => call.bytes(1, length),
        _ => Err(errno(libc::EINVAL)),
    }
}

fn family(address: &[u8]) -> Option<i32> {
    address.first_chunk().map(|bytes| u16::from_ne_bytes(*bytes).into())
}

fn unix_path(address: &[u8]) -> Option<&Path> {
    let path = address.get(2..)?.split(|&byte| byte == 0).next()?;
    (family(address)? == AF_UNIX && !path.is_empty()).then(|| OsStr::from_bytes(path).as_ref())
}

fn unix_address(path: &Path) -> Vec<u8> {
    [&(AF_UNIX as u16).to_ne_bytes(), path.as_os_str().as_bytes()].concat()
}

fn internet_address(address: &[u8]) -> Option<SocketAddr> {
    let ip = match family(address)? {
        AF_INET => IpAddr::from(*address.get(4..)?.first_chunk::<4>()?),
        AF_INET6 => IpAddr::from(*address.get(8..)?.first_chunk::<16>()?),
        _ => return None,
    };
    Some((ip, u16::from_be_bytes(*address.get(2..)?.first_chunk()?)).into())
}
