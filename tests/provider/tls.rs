//! The binary behind a private CA, a client certificate and a proxy. The TLS server is OpenSSL,
//! in socat, and the proxy is tinyproxy.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use crate::support::scratch::KEY;
use crate::support::{
    Finished, Model, Run, Scratch, assert_contains, assert_lacks, have, wait_until,
};

/// Leads to this machine's loopback, but is not loopback by its name, so a proxy applies to it.
const UNSPECIFIED: &str = "0.0.0.0";

struct Daemon {
    child: Child,
    port: u16,
}

impl Daemon {
    /// Tries again if another test takes the port first.
    fn start(scratch: &Scratch, ready: &str, command: impl Fn(u16) -> Command) -> Self {
        for _ in 0..5 {
            let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
            let name = format!("{port}.log");
            let log = fs::File::create(scratch.path(&name)).unwrap();
            let child = command(port)
                .stdout(log.try_clone().unwrap())
                .stderr(log)
                .stdin(Stdio::null())
                .spawn();
            let mut daemon = Self { child: child.unwrap(), port };
            let is_ready = || scratch.read(&name).contains(ready);
            wait_until("it listens", || is_ready() || daemon.child.try_wait().unwrap().is_some());
            if is_ready() {
                return daemon;
            }
        }
        panic!("{:?} does not start", command(0));
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A scripted model behind TLS, with a certificate from a CA of its own.
struct Site {
    front: Daemon,
    model: Model,
    scratch: Scratch,
}

impl Site {
    fn start(wants_certificate: bool) -> Option<Self> {
        if !have("openssl") || !have("socat") {
            return None;
        }
        let (scratch, model) = (Scratch::new(), Model::start([]));
        let leaf = format!(
            "-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE \
             -addext subjectAltName=IP:127.0.0.1,IP:{UNSPECIFIED}"
        );
        for (name, signing) in [("ca", ""), ("other-ca", ""), ("server", &leaf), ("client", &leaf)]
        {
            let arguments = format!(
                "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN={name} \
                 -keyout {name}.key -out {name}.crt {signing}"
            );
            scratch.command("openssl").args(arguments.split_whitespace()).run().expect_code(0);
        }
        let behind = model.url().replace("http://", "TCP:").replace("/v1", "");
        let front = Daemon::start(&scratch, "listening on", |port| {
            let verify = u8::from(wants_certificate);
            let listen = format!(
                "OPENSSL-LISTEN:{port},bind=127.0.0.1,fork,cert=server.crt,key=server.key,cafile=ca.crt,verify={verify}"
            );
            let mut command = scratch.command("socat");
            command.args(["-d", "-d", &listen, &behind]);
            command
        });
        Some(Self { front, model, scratch })
    }

    /// Each setting names a file in the scratch project.
    fn configure(&self, settings: &[(&str, &str)]) {
        let line = |(key, file): &(&str, &str)| format!("{key} = {:?}\n", self.scratch.path(file));
        self.scratch.configure(&settings.iter().map(line).collect::<String>());
    }

    fn chat(&self, host: &str, variables: &[(&str, &str)]) -> Finished {
        let mut command = self.scratch.belay(&["chat", "--no-tools", "hello"]);
        command
            .using(&self.model)
            .env("BELAY_API_URL", format!("https://{host}:{}/v1", self.front.port));
        command.envs(variables.iter().copied()).run()
    }

    #[track_caller]
    fn expect_reply(&self, host: &str, variables: &[(&str, &str)]) {
        assert_eq!(self.chat(host, variables).expect_code(0).stdout.trim(), "done");
    }

    #[track_caller]
    fn expect_failure(&self, host: &str, variables: &[(&str, &str)], advice: &str) -> Finished {
        let before = self.model.request_count();
        let finished = self.chat(host, variables);
        assert_contains(&finished.stderr, advice);
        assert!(finished.code != 0 && self.model.request_count() == before);
        finished
    }
}

#[test]
fn a_private_ca_is_trusted_only_when_it_is_named() {
    let Some(site) = Site::start(false) else { return };
    let other_ca = ("SSL_CERT_FILE", "other-ca.crt");
    site.expect_failure("127.0.0.1", &[other_ca], "ca_file");
    site.expect_reply("127.0.0.1", &[("SSL_CERT_FILE", "ca.crt")]);
    site.scratch.write("trusted/1a2b3c4d.0", site.scratch.read("ca.crt"));
    site.scratch.write("trusted/README", "not a certificate");
    site.expect_reply("127.0.0.1", &[("SSL_CERT_DIR", "missing:trusted")]);
    site.expect_failure("127.0.0.1", &[("SSL_CERT_DIR", "missing")], "ca-certificates");
    site.expect_failure("127.0.0.1", &[("SSL_CERT_FILE", "missing.crt")], "missing.crt");
    site.configure(&[("ca_file", "ca.crt")]);
    site.expect_reply("127.0.0.1", &[other_ca]);
    site.expect_failure("localhost", &[], "must name the host");
}

#[test]
fn a_ca_file_is_read_however_it_was_saved_or_the_cause_is_named() {
    let Some(site) = Site::start(false) else { return };
    let clean = site.scratch.read("ca.crt");
    site.configure(&[("ca_file", "saved.crt")]);
    let indented: String = clean.lines().map(|line| format!("  {line} \n")).collect();
    for saved in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        format!("Subject: a note\n{}{}", site.scratch.read("other-ca.crt"), clean.trim_end()),
        indented,
    ] {
        site.scratch.write("saved.crt", saved);
        site.expect_reply("127.0.0.1", &[]);
    }
    site.scratch
        .write("saved.crt", Vec::from_iter(clean.encode_utf16().flat_map(u16::to_le_bytes)));
    site.expect_failure("127.0.0.1", &[], "no certificate in PEM form");
}

#[test]
fn a_client_certificate_is_presented() {
    let Some(site) = Site::start(true) else { return };
    let (ca, certificate) = (("ca_file", "ca.crt"), ("client_cert", "client.crt"));
    site.configure(&[ca]);
    site.expect_failure("127.0.0.1", &[], "client_cert");
    site.configure(&[ca, certificate]);
    site.expect_failure("127.0.0.1", &[], "client_key");
    site.configure(&[ca, certificate, ("client_key", "server.key")]);
    site.expect_failure("127.0.0.1", &[], "client.crt");
    site.configure(&[ca, certificate, ("client_key", "client.key")]);
    site.expect_reply("127.0.0.1", &[]);
    site.scratch
        .write("both.pem", site.scratch.read("client.key") + &site.scratch.read("client.crt"));
    site.configure(&[ca, ("client_cert", "both.pem")]);
    site.expect_reply("127.0.0.1", &[]);
}

#[test]
fn a_proxy_is_used_with_its_login_unless_the_host_is_exempt() {
    let Some(site) = Site::start(false).filter(|_| have("tinyproxy")) else { return };
    site.configure(&[("ca_file", "ca.crt")]);
    let proxy = Daemon::start(&site.scratch, "Accepting connections", |port| {
        let settings =
            format!("Port {port}\nListen 127.0.0.1\nBasicAuth me pass-word\nLogLevel Info\n");
        site.scratch.write("proxy.conf", settings);
        let mut command = site.scratch.command("tinyproxy");
        command.args(["-d", "-c", "proxy.conf"]);
        command
    });
    let at = |login| format!("http://{login}127.0.0.1:{}/", proxy.port);
    let log = || site.scratch.read(format!("{}.log", proxy.port));
    let (right, wrong) = (at("me:pass%2Dword@"), at("me:hunter2@"));

    site.expect_reply("127.0.0.1", &[("HTTPS_PROXY", &right)]);
    site.expect_reply(UNSPECIFIED, &[("HTTPS_PROXY", &right), ("NO_PROXY", "a.test, 0.0.0.0/8")]);
    assert_lacks(&log(), "CONNECT 0.");
    assert_lacks(&log(), "CONNECT 127.");
    site.expect_reply(UNSPECIFIED, &[("https_proxy", &right), ("NO_PROXY", "a.test")]);
    assert_contains(&log(), &format!("CONNECT {UNSPECIFIED}:{}", site.front.port));
    assert_lacks(&log(), KEY);

    for url in [at(""), wrong.clone(), wrong.replace("http", "socks5")] {
        let finished = site.expect_failure(UNSPECIFIED, &[("HTTPS_PROXY", &url)], "HTTPS_PROXY");
        assert_lacks(&finished.stderr, "hunter2");
    }
    assert!(
        TcpStream::connect(("127.0.0.1", proxy.port)).is_ok(),
        "the proxy itself refused those"
    );
}

#[test]
fn plain_http_loads_no_roots_and_uses_no_proxy() {
    let (scratch, model) = (Scratch::new(), Model::start([]));
    let url = model.url().replace("127.0.0.1", UNSPECIFIED);
    let chat = || {
        let mut command = scratch.belay(&["chat", "--no-tools", "hello"]);
        command.using(&model).env("BELAY_API_URL", &url);
        command.env("SSL_CERT_FILE", "missing.crt").env("HTTPS_PROXY", "not a proxy").run()
    };
    assert_contains(&chat().stderr, "allow_http");
    assert_eq!(model.request_count(), 0);
    scratch.configure(&format!(
        "allow_http = {:?}\nheaders.x-team = \"blue\"\n",
        url.replace("/v1", "")
    ));
    chat().expect_code(0);
    assert_eq!(model.requests()[0].header("x-team"), Some("blue"));
}
