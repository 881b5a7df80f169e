//! Asks the kernel which sockets listen on a TCP port, as `linux/inet_diag.h` defines it.

use std::fs::File;
use std::io::{self, Read, Write};

use crate::sys::confine::socket;

const SOCK_DIAG_BY_FAMILY: u16 = 20;
const TCP_LISTEN: u32 = 10;
const HEADER: usize = 16;
const REQUEST: usize = HEADER + 56;
const COOKIE_AT: usize = HEADER + 44;

/// The cookie of each, on any address of either family.
pub fn on_port(port: u16) -> io::Result<Vec<u64>> {
    let netlink = socket::open(libc::AF_NETLINK, libc::SOCK_DGRAM, libc::NETLINK_SOCK_DIAG)?;
    let (mut netlink, mut cookies) = (File::from(netlink), Vec::new());
    for family in [libc::AF_INET, libc::AF_INET6] {
        netlink.write_all(&request(family as u8, port))?;
        while !read_some(&mut netlink, &mut cookies)? {}
    }
    Ok(cookies)
}

fn request(family: u8, port: u16) -> Vec<u8> {
    let flags = (libc::NLM_F_REQUEST | libc::NLM_F_DUMP) as u16;
    let mut request = Vec::from((REQUEST as u32).to_ne_bytes());
    request.extend([SOCK_DIAG_BY_FAMILY, flags].map(u16::to_ne_bytes).as_flattened());
    request.resize(HEADER, 0);
    request.extend([family, libc::IPPROTO_TCP as u8, 0, 0]);
    request.extend((1u32 << TCP_LISTEN).to_ne_bytes());
    request.extend(port.to_be_bytes());
    request.resize(REQUEST, 0);
    request
}

/// True once the list is complete.
fn read_some(netlink: &mut File, cookies: &mut Vec<u64>) -> io::Result<bool> {
    let mut buffer = [0; 8192];
    let length = netlink.read(&mut buffer)?;
    let mut rest = &buffer[..length];
    while !rest.is_empty() {
        match u16::from_ne_bytes(field(rest, 4)?) {
            SOCK_DIAG_BY_FAMILY => cookies.push(u64::from_le_bytes(field(rest, COOKIE_AT)?)),
            kind if i32::from(kind) == libc::NLMSG_DONE && field(rest, HEADER)? == [0; 4] => {
                return Ok(true);
            }
            _ => return Err(io::Error::other("this kernel cannot list sockets")),
        }
        let length = u32::from_ne_bytes(field(rest, 0)?) as usize;
        rest = rest.get(length.max(HEADER).next_multiple_of(4)..).unwrap_or_default();
    }
    Ok(false)
}

fn field<const N: usize>(message: &[u8], at: usize) -> io::Result<[u8; N]> {
    let bytes = message.get(at..).and_then(<[u8]>::first_chunk);
    bytes.copied().ok_or_else(|| io::ErrorKind::InvalidData.into())
}
