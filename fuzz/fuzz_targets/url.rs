//! A URL or host has one spelling, in which no other parser could find another host.
//! Words from: src/net/url.rs src/net/proxy.rs
#![no_main]

use belay::net::{Host, Proxy, Url};
use belay_fuzz::text_parts;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [text, other] = text_parts(data);
    if let Ok((host, _)) = Host::parse_with_port(&text) {
        assert_eq!(Host::parse(host.as_str()).ok().as_ref(), Some(&host));
        assert!(host.as_str().bytes().all(|b| b.is_ascii_alphanumeric() || b".-_[:]".contains(&b)));
        let _ = Proxy::is_exempt(&other, &host, 443);
        assert!(Proxy::is_exempt(&format!("{other},{host}"), &host, 443));
    }
    let Ok(url) = Url::parse(&text) else { return };
    assert_eq!(url.endpoint(&other).origin(), url.origin());
    for url in url.join(&other).into_iter().chain([url.clone()]) {
        let spelled = url.to_string();
        assert!(spelled.bytes().all(|byte| byte.is_ascii_graphic() && !b"\\#".contains(&byte)));
        assert!(spelled.starts_with(&format!("{}/", url.origin())));
        assert!(url.path().split('/').all(|segment| segment != "." && segment != ".."));
        // Escaping can take a URL past the limit on length.
        assert!(spelled.len() > 8192 || Url::parse(&spelled).ok() == Some(url));
    }
});
