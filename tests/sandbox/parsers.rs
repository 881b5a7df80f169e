//! The proxy's requests, and settings files with credentials in them.

use belay::sandbox::ProxyRequest;
use belay::sandbox::credentials::clean_view;

use crate::support::assert_lacks;

#[test]
fn a_plain_request_is_sent_on_for_the_host_that_was_checked() {
    let head = "GET http://Example.com:81/a?b HTTP/1.1\r\nhost: other.example\r\n\
        Proxy-Authorization: x\r\nConnection: keep-alive\r\nAccept: */*\r\n\r\n";
    let request = ProxyRequest::parse(head).unwrap();
    assert_eq!((request.host.as_str(), request.port), ("example.com", 81));
    let forward =
        "GET /a?b HTTP/1.1\r\nHost: example.com:81\r\nAccept: */*\r\nConnection: close\r\n\r\n";
    assert_eq!(request.forward.unwrap(), forward);
}

#[test]
fn an_unclear_destination_is_refused() {
    for line in [
        "",
        "CONNECT example.com HTTP/1.1",
        "CONNECT example.com\0.other.example:443 HTTP/1.1",
        "CONNECT example.com:443 other.example:443 HTTP/1.1",
        "GET http://example.com@other.example/ HTTP/1.1",
        "GET /path HTTP/1.1",
        "GET http://example.com/ HTTP/1.1\r\nX: a\rHost: other.example",
        "GET\rX http://example.com/ HTTP/1.1",
        "GET https://example.com/ HTTP/1.1",
    ] {
        assert!(ProxyRequest::parse(&format!("{line}\r\n\r\n")).is_err(), "{line:?}");
    }
}

#[test]
fn credentials_are_removed_however_the_file_was_saved() {
    for text in [
        "[http]\n\textraheader = AUTHORIZATION: basic hunter2\n",
        "\u{feff}[http]\r\n\tExtraHeader=Authorization: basic hunter2\r\n",
        "[http] extraheader = basic \\\n hunter2",
        "[remote \"origin\"]\nurl = https://hunter2@example.com/a.git\n",
        "[url \"https://user:hunter2@example.com/\"]\ninsteadOf = https://example.com/\n",
        "[credential]\nhelper = \"!f() { echo password=hunter2; }; f\"\n",
        "[registries.own]\ntoken = \"hunter2\"\n",
        "//example.com/:_authToken=hunter2\n",
    ] {
        let clean = clean_view(text).unwrap();
        assert_lacks(&clean, "hunter2");
        assert_eq!(clean.matches('[').count(), text.matches('[').count());
    }
}

#[test]
fn an_ordinary_config_needs_no_clean_view() {
    let text = "[remote \"origin\"]\n\turl = ssh://git@example.com/a.git\n\tpushurl = git@example.com:a.git\n\
        [branch \"fix-token\"]\n\tmerge = refs/heads/fix-token\n";
    assert_eq!(clean_view(text), None);
}
