//! Which addresses the model may reach, for the egress proxy and for `fetch`.
//!
//! Authorise a host first, then call [`check`]: a lookup alone carries data out. The [`Checked`]
//! that it returns connects to the addresses that were checked and never looks the name up again.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use super::{Host, Proxy, socket};
use crate::error::{Exit, Result};
use crate::sys::resolver;

const LOOKUP_TIMEOUT: Duration = Duration::from_secs(20);

/// IANA's special-purpose registry, multicast, and Azure's metadata service, which has a public address.
const SPECIAL_V4: [([u8; 4], u32); 15] = [
    ([0, 0, 0, 0], 8),
    ([10, 0, 0, 0], 8),
    ([100, 64, 0, 0], 10),
    ([127, 0, 0, 0], 8),
    ([168, 63, 129, 16], 32),
    ([169, 254, 0, 0], 16),
    ([172, 16, 0, 0], 12),
    ([192, 0, 0, 0], 24),
    ([192, 0, 2, 0], 24),
    ([192, 88, 99, 0], 24),
    ([192, 168, 0, 0], 16),
    ([198, 18, 0, 0], 15),
    ([198, 51, 100, 0], 24),
    ([203, 0, 113, 0], 24),
    ([224, 0, 0, 0], 3),
];

pub fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(_) => {
            !SPECIAL_V4.iter().any(|&(network, bits)| is_in_network(address, network.into(), bits))
        }
        IpAddr::V6(v6) => match v6.segments() {
            // NAT64 leads to the IPv4 address in the last 32 bits.
            [0x64, 0xff9b, 0, 0, 0, 0, ..] => is_public(Ipv4Addr::from(v6.to_bits() as u32).into()),
            // Protocol assignments (Teredo among them), 6to4, and documentation.
            [0x2001, ..0x200 | 0xdb8, ..] | [0x2002, ..] | [0x3fff, ..0x1000, ..] => false,
            [first, ..] => (0x2000..0x4000).contains(&first),
        },
    }
}

pub(super) fn is_in_network(address: IpAddr, network: IpAddr, prefix_bits: u32) -> bool {
    match (address.to_canonical(), network) {
        (IpAddr::V4(a), IpAddr::V4(b)) => {
            (a.to_bits() ^ b.to_bits()).leading_zeros() >= prefix_bits
        }
        (IpAddr::V6(a), IpAddr::V6(b)) => {
            (a.to_bits() ^ b.to_bits()).leading_zeros() >= prefix_bits
        }
        _ => false,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Public,
    /// For a host that the user's own configuration names, such as a mirror on their network.
    Any,
}

/// A destination that passed [`check`].
pub struct Checked {
    host: Host,
    port: u16,
    route: Route,
}

enum Route {
    Direct(Vec<IpAddr>),
    /// The proxy is given the name: it filters by name, and may be alone in resolving it.
    Through(Proxy),
}

/// Looks up a host that has been authorised. One address out of `reach` refuses the host.
pub fn check(host: &Host, port: u16, reach: Reach) -> Result<Checked> {
    check_until(host, port, reach, Instant::now() + LOOKUP_TIMEOUT)
}

pub(super) fn check_until(host: &Host, port: u16, reach: Reach, end: Instant) -> Result<Checked> {
    let proxy = Proxy::from_environment(host, port)?;
    let addresses = match (&proxy, reach) {
        (Some(_), Reach::Any) => Vec::new(),
        // Behind a proxy, this machine may be unable to look up names on the internet.
        (Some(_), Reach::Public) if may_be_global(host) => look_up(host, end).unwrap_or_default(),
        _ => look_up(host, end)?,
    };
    if let Some(address) = addresses.iter().find(|&&ip| reach == Reach::Public && !is_public(ip)) {
        return Err(Exit::Denied.error(format!("{host} is at {address}, not a public address")));
    }
    let route = proxy.map_or(Route::Direct(addresses), Route::Through);
    Ok(Checked { host: host.clone(), port, route })
}

fn may_be_global(host: &Host) -> bool {
    let local_use =
        ["arpa", "corp", "home", "internal", "lan", "local", "localdomain", "localhost"];
    host.as_str().rsplit_once('.').is_some_and(|(_, last)| !local_use.contains(&last))
}

impl Checked {
    /// A blocking stream to the destination, tunnelled if the user has a proxy for it.
    pub fn connect(&self) -> Result<TcpStream> {
        self.connect_until(Instant::now() + socket::CONNECT_TIMEOUT)
    }

    pub(super) fn connect_until(&self, end: Instant) -> Result<TcpStream> {
        match &self.route {
            Route::Direct(addresses) => socket::connect(&self.host, addresses, self.port, end),
            Route::Through(proxy) => proxy.tunnel(&self.host, self.port, end),
        }
    }
}

pub(super) fn look_up(host: &Host, end: Instant) -> Result<Vec<IpAddr>> {
    if let Some(address) = host.ip() {
        return Ok(vec![address]);
    }
    // Plain HTTP is allowed to localhost, so no resolver gets to say where that is.
    if host.is_loopback() {
        return Ok(vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()]);
    }
    resolver::use_built_in_sources();
    let name = host.to_string();
    let found = socket::on_thread(end, move || (name, 0).to_socket_addrs());
    let found = found.map_err(|cause| socket::failure(format_args!("look up {host}"), &cause))?;
    Ok(found.map(|address| address.ip()).collect())
}
