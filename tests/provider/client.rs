use std::io::{self, Read, Write};
use std::net::TcpListener;

use belay::error::Exit;
use belay::net::address::{self, Reach};
use belay::net::{Client, Options, Origin, Url};

use crate::harness::{CHAT, Rig};
use crate::support::http::{Request, Server, response};
use crate::support::{Model, Step, assert_contains, assert_lacks};

fn client_for(text: &str, options: &Options) -> (Client, Url) {
    let url = Url::parse(text).unwrap();
    (Client::new(url.origin(), options).unwrap(), url)
}

#[test]
fn plain_http_needs_loopback_or_the_one_allowed_origin() {
    let options =
        Options { allow_http: Origin::parse("http://gpu.test:8080").ok(), ..Options::default() };
    let is_allowed = |text| Client::new(&Origin::parse(text).unwrap(), &options).is_ok();
    for origin in [
        "http://localhost",
        "http://127.1.2.3",
        "http://[::1]:1",
        "http://gpu.test:8080",
        "https://a.test",
    ] {
        assert!(is_allowed(origin), "{origin}");
    }
    for origin in
        ["http://gpu.test", "http://a.gpu.test:8080", "http://localhost.test", "http://192.0.2.1"]
    {
        assert!(!is_allowed(origin), "{origin}");
    }
}

#[test]
fn no_redirect_leaves_the_origin() {
    let other = Model::start([]);
    for status in [301, 302, 303, 307, 308] {
        let location = format!("location: {}/chat/completions", other.url());
        let mut rig = Rig::new(CHAT, [Step::status(status, &[&location], "")]);
        assert_contains(&rig.error().message, &format!("redirects to {}", other.url()));
    }
    let (client, _) = client_for(&Model::start([]).url(), &Options::default());
    let refusal = client.post(&Url::parse(&other.url()).unwrap()).send().err().unwrap();
    assert_eq!((refusal.exit, other.request_count()), (Exit::Denied, 0));
}

#[test]
fn a_redirect_within_the_origin_is_followed_but_not_for_ever() {
    let moved = Step::status(307, &["location: /v2/chat/completions"], "");
    let mut rig = Rig::new(CHAT, [moved.clone()]);
    assert_eq!(rig.reply().text, "done");
    let requests = rig.server.requests();
    assert_eq!(
        (&*requests[1].path, &requests[1].body),
        ("/v2/chat/completions", &requests[0].body)
    );
    assert_contains(&Rig::new(CHAT, vec![moved; 20]).error().message, "loop");
}

#[test]
fn headers_and_forms_stay_text() {
    let server = Model::start([]);
    let options = Options { headers: vec![("X-Team".into(), "blue".into())], ..Options::default() };
    let (client, url) = client_for(&server.url().replace("127.0.0.1", "localhost"), &options);
    let refusal = client.post(&url).header("x-key", "secret\r\nx-more: 1").send().err().unwrap();
    assert_lacks(&refusal.to_string(), "secret");
    client.post(&url).header("x-team", "red").send_form(&[("a b", "c&d=é"), ("e", "")]).unwrap();
    let [request] = &server.requests()[..] else { panic!("expected one request") };
    assert_eq!(
        (request.header("x-team"), &*request.text()),
        (Some("blue"), "a%20b=c%26d%3D%C3%A9&e=")
    );
}

#[test]
fn a_host_that_the_model_chose_must_be_public_and_learns_nothing_of_the_user() {
    let server = Model::start([]);
    let options = Options { headers: vec![("x-team".into(), "blue".into())], ..Options::default() };
    for host in ["127.0.0.1", "localhost", "[::ffff:127.0.0.1]"] {
        let url = Url::parse(&server.url().replace("127.0.0.1", host)).unwrap();
        let refusal = Client::checked(url.origin(), Reach::Public, &options).err().unwrap();
        assert_eq!(refusal.exit, Exit::Denied);
    }
    let url = Url::parse(&server.url()).unwrap();
    Client::checked(url.origin(), Reach::Any, &options).unwrap().post(&url).send().unwrap();
    assert_eq!(server.requests()[0].header("x-team"), None);

    let mut stream =
        address::check(url.host(), url.origin().port(), Reach::Any).unwrap().connect().unwrap();
    stream.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    let mut answer = [0; 12];
    stream.read_exact(&mut answer).unwrap();
    assert_eq!(&answer, b"HTTP/1.1 404");
}

#[test]
fn a_body_that_is_too_long_or_cut_short_is_an_error() {
    let server = Server::start(|request: &Request, stream| {
        let whole = response(200, &[], "0123456789");
        stream.write_all(&whole[..whole.len() - usize::from(request.path == "/cut")])?;
        Err(io::ErrorKind::Other.into())
    });
    let get = |path| {
        let (client, url) = client_for(&format!("{}{path}", server.origin()), &Options::default());
        client.get(&url).send().unwrap()
    };
    assert_eq!(get("/").bytes(10).unwrap(), b"0123456789");
    assert_eq!(get("/").prefix(3).unwrap(), b"012");
    assert_contains(&get("/").bytes(9).unwrap_err().message, "more than 9 bytes");
    assert_contains(&get("/cut").bytes(10).unwrap_err().message, "closed the connection");
}

#[test]
fn a_refusal_is_read_even_if_it_comes_before_the_request_is_all_sent() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (client, url) =
        client_for(&format!("http://{}", listener.local_addr().unwrap()), &Options::default());
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept()?;
        stream.read_exact(&mut [0; 512])?;
        stream.write_all(&response(413, &[], ""))
    });
    assert_eq!(client.post(&url).send_parts(&[&vec![b' '; 32 << 20]]).unwrap().status(), 413);
}
