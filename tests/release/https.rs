//! Serves a folder over HTTPS at the one loopback address that the keyed belay has built in.

use std::fs::{self, File};
use std::io::{BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use sha2::{Digest, Sha256};

use crate::channel::{ROOT, cache};
use crate::support::http::{Request, response};
use crate::support::{Run, Scratch};

/// Each checkout has its own port, below those that the kernel hands out, so
/// that two can run the tests at once.
fn address() -> SocketAddr {
    let hash = Sha256::digest(ROOT);
    ([127, 0, 0, 1], 20_000 + u16::from_be_bytes([hash[0], hash[1]]) % 10_000).into()
}

pub fn url() -> String {
    format!("https://{}/belay", address())
}

#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    Whole,
    /// The connection drops before the last byte of the binary or the archive.
    Cut,
}

pub struct Server {
    pub ca_file: PathBuf,
    stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
    _alone: File,
}

impl Server {
    pub fn start(scratch: &Scratch, folder: &Path, delivery: Delivery) -> Self {
        let (config, ca_file) = certified(scratch);
        let _alone = belay::state::lock(&cache().join("server.lock")).unwrap();
        let (listener, folder) = (TcpListener::bind(address()).unwrap(), folder.to_owned());
        let stopped = Arc::new(AtomicBool::new(false));
        let seen = stopped.clone();
        let thread = thread::spawn(move || {
            for socket in listener.incoming().take_while(|_| !seen.load(Ordering::SeqCst)) {
                let connection = ServerConnection::new(config.clone()).unwrap();
                answer(StreamOwned::new(connection, socket.unwrap()), &folder, delivery);
            }
        });
        Self { ca_file, stopped, thread: Some(thread), _alone }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::SeqCst);
        let _ = TcpStream::connect(address());
        self.thread.take().map(JoinHandle::join);
    }
}

fn answer(mut stream: StreamOwned<ServerConnection, TcpStream>, folder: &Path, delivery: Delivery) {
    let Some(request) = Request::read(&mut BufReader::new(&mut stream), 0) else { return };
    let file =
        request.path.strip_prefix("/belay/").and_then(|name| fs::read(folder.join(name)).ok());
    let status = if file.is_some() { 200 } else { 404 };
    let mut reply = response(status, &["connection: close"], file.unwrap_or_default());
    if delivery == Delivery::Cut && request.path.contains("_linux_") {
        reply.pop();
    }
    // A client that has had enough hangs up.
    let _ = stream.write_all(&reply);
    stream.conn.send_close_notify();
    let _ = stream.flush();
}

#[expect(deprecated, reason = "belay has only the ring provider")]
fn certified(scratch: &Scratch) -> (Arc<ServerConfig>, PathBuf) {
    let issue = |name: &str, extra: &str| {
        let words = format!(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} \
             -keyout {name}.key -out {name}.pem {extra}"
        );
        let mut openssl = scratch.command("openssl");
        openssl.current_dir(&scratch.base).args(words.split_whitespace()).run().expect_code(0);
    };
    issue("ca", "");
    let name = format!("-addext subjectAltName=IP:{}", address().ip());
    issue("server", &format!("-CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE {name}"));

    let certificate = CertificateDer::from_pem_file(scratch.base.join("server.pem")).unwrap();
    let key = PrivateKeyDer::from_pem_file(scratch.base.join("server.key")).unwrap();
    let config =
        ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    (config.with_single_cert(vec![certificate], key).unwrap().into(), scratch.base.join("ca.pem"))
}
