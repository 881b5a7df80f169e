//! What is sent on is one head, for the host that was checked, however a server splits lines.
//! Words from: src/sandbox/proxy.rs
#![no_main]

use belay::net::Host;
use belay::sandbox::ProxyRequest;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(request) = ProxyRequest::parse(&String::from_utf8_lossy(data)) else { return };
    assert_eq!(Host::parse(request.host.as_str()).ok().as_ref(), Some(&request.host));
    let Some(head) = request.forward else { return };
    let lines: Vec<_> = head.strip_suffix("\r\n\r\n").unwrap().split("\r\n").collect();
    assert!(lines.iter().all(|line| !line.is_empty() && !line.contains(['\r', '\n', '\0'])));
    assert!(lines[0].split(' ').nth(1).unwrap().starts_with('/'));

    let headers = lines[1..].iter().filter_map(|line| line.split_once(':'));
    let hosts: Vec<_> =
        headers.filter(|(name, _)| name.trim().eq_ignore_ascii_case("host")).collect();
    let [(_, authority)] = hosts[..] else { panic!("{head:?}") };
    let (host, port) = Host::parse_with_port(authority.trim()).unwrap();
    assert_eq!((host, port.unwrap_or(80)), (request.host, request.port));
});
