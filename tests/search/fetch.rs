use std::io::Write;
use std::sync::{Arc, Mutex};

use belay::json;

use crate::support::http::{Request, Server, response};
use crate::support::pty::Pty;
use crate::support::{Model, Run, Scratch, Step, assert_contains, assert_lacks};

struct Site {
    server: Server,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Site {
    /// `/to/PLACE` redirects to PLACE.
    fn start() -> Self {
        let requests = Arc::<Mutex<Vec<Request>>>::default();
        let seen = requests.clone();
        let server = Server::start(move |request, stream| {
            seen.lock().unwrap().push(request.clone());
            let redirect = |place: &str| response(302, &[&format!("location: {place}")], "");
            let html = &["content-type: Text/HTML; charset=utf-8"];
            stream.write_all(&match &*request.path {
                "/page" => response(200, html, "<h1>Title</h1><script>x()</script><p>Body"),
                "/long" => {
                    response(200, &[], (0..9000).map(|n| format!("é{n} ")).collect::<String>())
                }
                "/image" => response(200, &["content-type: image/png"], b"\x89PNG\0"),
                "/latin" => response(200, html, b"caf\xe9"),
                "/loop" => redirect("/loop"),
                "/endless" => {
                    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
                    loop {
                        stream.write_all(&[b' '; 4096])?;
                    }
                }
                path => path.strip_prefix("/to/").map_or(response(404, &[], "Not here"), redirect),
            })
        });
        Self { server, requests }
    }

    fn fetch(&self, path: &str) -> Step {
        Step::call("fetch", json! { "url": format!("{}{path}", self.server.origin()) })
    }

    fn visits(&self) -> usize {
        self.requests.lock().unwrap().len()
    }
}

/// What the model is told when the user's configuration allows this machine.
fn results(steps: impl IntoIterator<Item = Step>) -> Vec<String> {
    let (scratch, model) = (Scratch::new(), Model::start(steps));
    scratch.configure("allow_hosts = [\"127.0.0.1\"]\nheaders.x-team = \"made-up\"\n");
    scratch.chat(&model, &["--mode", "autonomous"]).expect_code(0);
    model.results()
}

#[test]
fn a_page_arrives_as_text_and_the_site_learns_nothing_of_the_user() {
    needs_sandbox!();
    let site = Site::start();
    let results =
        results(["/page", "/absent", "/image", "/latin", "/endless"].map(|path| site.fetch(path)));
    assert_eq!(results[0], "# Title\n\nBody");
    assert_contains(&results[1], "[HTTP 404]\nNot here");
    assert_contains(&results[2], "not UTF-8 text (image/png)");
    assert_contains(&results[3], "not UTF-8, so some characters are lost");
    assert_contains(&results[4], "only the first 5 MiB");
    for request in site.requests.lock().unwrap().iter() {
        let mut names: Vec<_> = request.headers.iter().map(|(name, _)| &**name).collect();
        names.sort_unstable();
        assert_eq!(names, ["accept", "host", "user-agent"]);
    }
}

#[test]
fn a_long_page_is_read_in_parts_that_join_up() {
    needs_sandbox!();
    let site = Site::start();
    let (mut text, mut offset) = (String::new(), Some(0));
    while let Some(from) = offset {
        let url = format!("{}/long", site.server.origin());
        let result = results([Step::call("fetch", json! { "url": url, "offset": from })]).remove(0);
        let (part, note) = result.split_once("\n[").unwrap_or((&result, ""));
        text += part;
        offset = note.trim_end_matches(']').rsplit(' ').next().unwrap().parse::<usize>().ok();
    }
    assert!(site.visits() > 1);
    assert_eq!(text, (0..9000).map(|n| format!("é{n} ")).collect::<String>());
}

#[test]
fn a_redirect_is_followed_only_within_what_was_approved() {
    needs_sandbox!();
    let (site, other) = (Site::start(), Site::start());
    let other_port = format!("/to/{}/page", other.server.origin());
    let other_host = format!("/to/http://localhost:{}/page", site.server.port);
    let paths = ["/to//page", "/loop", &other_port, &other_host, "/to/file:///page"];
    let results = results(paths.map(|path| site.fetch(path)));
    assert!(results[0].ends_with("/page]\n# Title\n\nBody"), "{}", results[0]);
    assert_contains(&results[1], "redirects more than 5 times");
    assert_contains(&results[2], "redirects to another site");
    assert_contains(&results[3], "redirects to another site");
    assert_contains(&results[4], "does not start with https://");
    assert_eq!((site.visits(), other.visits()), (2 + 6 + 3, 0));
}

#[test]
fn nothing_is_fetched_unasked() {
    needs_sandbox!();
    let (site, scratch) = (Site::start(), Scratch::new());
    scratch.chat(&Model::start([site.fetch("/page")]), &["--mode", "autonomous"]).expect_code(4);
    scratch.configure("allow_hosts = [\"127.0.0.1\"]\n");
    scratch.chat(&Model::start([site.fetch("/page")]), &["--mode", "trusted"]).expect_code(4);
    assert_eq!(site.visits(), 0);
}

#[test]
fn approval_does_not_open_a_private_address_however_it_is_spelled() {
    let (site, scratch) = (Site::start(), Scratch::new());
    let fetch = |host| {
        Step::call("fetch", json! { "url": format!("http://{host}:{}/page", site.server.port) })
    };
    let model = Model::start(["127.0.0.1", "LocalHost", "[::ffff:127.0.0.1]"].map(fetch));
    let mut pty = Pty::spawn(scratch.belay_on_terminal(&["chat", "go"]).using(&model));
    for _ in 0..3 {
        pty.expect("Fetch a page").expect("/page").expect("[y/N").send("y\n");
    }
    assert_eq!(pty.wait(), 0);
    model.results().iter().for_each(|result| assert_contains(result, "not a public address"));

    let model = Model::start(["2130706433", "0x7f.1", "127.1", "0177.0.0.1"].map(fetch));
    scratch.chat(&model, &[]).expect_code(0);
    assert_lacks(&model.everything(), "Title");
    assert_eq!(site.visits(), 0);
}
