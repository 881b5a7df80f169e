//! The grammar of hosts and URLs, and the address rules, as pure functions.

use belay::net::address::is_public;
use belay::net::{Host, Proxy, Url};
use belay::provider::PRESETS;

use crate::support::{Random, assert_lacks};

fn host(text: &str) -> Host {
    Host::parse(text).unwrap()
}

#[test]
fn a_host_has_one_spelling() {
    for (text, expected) in [
        ("Example.COM.", "example.com"),
        ("0:0::1", "[::1]"),
        ("[::FFFF:7f00:1]", "[::ffff:127.0.0.1]"),
    ] {
        assert_eq!(host(text).as_str(), expected);
    }
    let too_long = "a.".repeat(127) + "b";
    let numbers =
        ["127.1", "0x7f000001", "0X7F.1", "2130706433", "0177.0.0.1", "1.2.3.4.5", "a.0x"];
    let others = [
        "",
        ".",
        "a..b",
        "-a",
        "a\0.b",
        "a b",
        "a/b",
        "a@b",
        "a%2eb",
        "ａ.b",
        "[a]",
        "[fe80::1%1]",
        &too_long,
    ];
    for text in numbers.iter().chain(&others) {
        assert!(Host::parse(text).is_err(), "{text:?}");
    }
}

#[test]
fn a_suffix_is_not_a_parent_domain() {
    assert!(host("a.example.com").is_within(&host("example.com")));
    assert!(!host("badexample.com").is_within(&host("example.com")));
    assert!(
        !host("localhost.example.com").is_loopback()
            && !host("127.0.0.1.example.com").is_loopback()
    );
}

#[test]
fn urls_are_normalised_or_refused() {
    for (text, expected) in [
        (" HTTPS://Example.com:443\r\n", "https://example.com/"),
        ("http://[::1]:80?a=b c#d", "http://[::1]/?a=b%20c"),
        ("https://example.com:8443/a/../é\\\"", "https://example.com:8443/%C3%A9%5C%22"),
        ("https://example.com#@other.example", "https://example.com/"),
    ] {
        assert_eq!(Url::parse(text).unwrap().to_string(), expected);
    }
    for rest in [
        "",
        "a:0",
        "a:65536",
        "a:+1",
        "a:",
        "a\\@b",
        "a\\b",
        "::1",
        "a/\r\nb: c",
        "me:hunter2@a",
        "me:hunter2/x@a",
    ] {
        assert_lacks(&Url::parse(&format!("https://{rest}")).unwrap_err().to_string(), "hunter2");
    }
    assert!(Url::parse("file:///etc/passwd").is_err() && Url::parse("example.com").is_err());
}

#[test]
fn links_resolve_as_in_rfc_3986() {
    let base = Url::parse("http://a/b/c/d;p?q").unwrap();
    for (link, expected) in [
        ("g", "http://a/b/c/g"),
        ("/g", "http://a/g"),
        ("//g", "http://g/"),
        ("?y", "http://a/b/c/d;p?y"),
        ("#s", "http://a/b/c/d;p?q"),
        (".", "http://a/b/c/"),
        ("../..", "http://a/"),
        ("../../../g", "http://a/g"),
        ("g?y/../x", "http://a/b/c/g?y/../x"),
        ("https://h/", "https://h/"),
    ] {
        assert_eq!(base.join(link).unwrap().to_string(), expected);
    }
}

#[test]
fn a_url_reads_back_the_same_and_ureq_sees_the_same_host() {
    let mut random = Random::new(4);
    let pieces = [
        "a", "B", ".", "/", "..", ":", "80", "@", "?", "#", "%", "\\", "[::1]", "é", " ", "0x", "{",
    ];
    let urls =
        (0..30_000).flat_map(|_| Url::parse(&format!("https://{}", random.text(&pieces, 8))));
    let checked = urls.inspect(|url| {
        assert_eq!(Url::parse(&url.to_string()).unwrap(), *url);
        assert_eq!(
            url.to_string().parse::<ureq::http::Uri>().unwrap().host(),
            Some(url.host().as_str())
        );
    });
    assert!(checked.count() > 500);
}

#[test]
fn every_preset_that_needs_a_key_uses_https() {
    for preset in PRESETS {
        let url = preset.url.map(|url| Url::parse(url).unwrap());
        assert_eq!(preset.needs_key, url.is_some_and(|url| !url.host().is_loopback()));
    }
}

#[test]
fn only_global_addresses_are_public() {
    let private = "0.0.0.0 10.255.255.255 100.64.0.0 100.100.100.200 127.9.9.9 168.63.129.16 169.254.169.254 \
        172.16.0.0 172.31.255.255 192.0.0.192 192.168.1.1 198.19.0.1 224.0.0.1 255.255.255.255 :: ::1 \
        ::127.0.0.1 ::ffff:10.0.0.1 ::ffff:0:a00:1 64:ff9b::a9fe:a9fe 64:ff9b:1::1 2001::1 2001:db8::1 \
        2002:7f00:1:: 3fff::1 fd00:ec2::254 fe80::1 fec0::1 ff02::1";
    let public = "1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 \
        223.255.255.255 ::ffff:11.0.0.0 64:ff9b::b00:0 2001:200:: 2600::";
    for (addresses, expected) in [(private, false), (public, true)] {
        for address in addresses.split_whitespace() {
            assert_eq!(is_public(address.parse().unwrap()), expected, "{address}");
        }
    }
}

#[test]
fn no_proxy_takes_the_forms_that_people_write() {
    let list = "Example.com, .corp.test *.wild.test,port.test:8443,,10.0.0.0/8,fd00::/8,192.0.2.1,[2001:db8::1]";
    for name in [
        "example.com",
        "a.example.com",
        "corp.test",
        "a.wild.test",
        "10.9.8.7",
        "fd12::1",
        "192.0.2.1",
        "2001:db8::1",
    ] {
        assert!(Proxy::is_exempt(list, &host(name), 443), "{name}");
    }
    for name in ["badexample.com", "example.com.test", "port.test", "11.0.0.1", "192.0.2.11"] {
        assert!(!Proxy::is_exempt(list, &host(name), 443), "{name}");
    }
    assert!(
        Proxy::is_exempt(list, &host("port.test"), 8443) && Proxy::is_exempt("*", &host("a"), 1)
    );
    assert!(!Proxy::is_exempt("", &host("a"), 1));
}
