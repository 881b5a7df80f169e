//! `task preview`: a way from this machine's loopback to a port in a running task's sandbox.
//!
//! ```text
//! browser ─tcp─ task preview ─unix socket─ the task's belay ─stdin─ helper in the sandbox ─tcp─ server
//! ```
//!
//! The helper is confined like any of the task's commands, so it reaches only the task's own ports.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::sync::{Arc, Weak};
use std::{env, thread};

use super::task::Task;
use crate::error::{Context, Exit, Result};
use crate::sandbox::container::at_socket;
use crate::sandbox::{Request, Sandbox, Streams};
use crate::tools::Workbench;
use crate::workspace::Tree;

/// The first argument of a belay that is to be the helper.
pub const HELPER: &str = "--as-preview-helper";

/// In the task's own process. It serves until that ends.
pub fn offer(task: &Task, bench: &Workbench) -> Result<()> {
    let listener = at_socket(&task.folder, |path| {
        let _ = fs::remove_file(path);
        let listener = UnixListener::bind(path)?;
        fs::set_permissions(path, fs::Permissions::from_mode(0o600)).map(|()| listener)
    });
    let listener = listener.cannot("make the socket for previews")?;
    let (sandbox, tree) = (Arc::downgrade(bench.sandbox()?), Arc::downgrade(&bench.tree));
    let serve = move || {
        for stream in listener.incoming().flatten() {
            let (sandbox, tree) = (sandbox.clone(), tree.clone());
            thread::spawn(move || start_helper(stream, &sandbox, &tree));
        }
    };
    thread::Builder::new().spawn(serve).map(drop).cannot("offer previews")
}

fn start_helper(mut stream: UnixStream, sandbox: &Weak<Sandbox>, tree: &Weak<Tree>) -> Option<()> {
    let mut port = [0; 2];
    stream.read_exact(&mut port).ok()?;
    let port = u16::from_be_bytes(port).to_string();
    let argv = [env::current_exe().ok()?.into_os_string(), HELPER.into(), port.into()];
    let nowhere = || File::options().write(true).open("/dev/null").ok().map(OwnedFd::from);
    let streams = Streams::Given([stream.into(), nowhere()?, nowhere()?]);
    let request =
        Request { streams, read_only: true, long_lived: true, ..Request::new(argv, "/".as_ref()) };
    let protected = tree.upgrade()?.protected().ok()?;
    let mut helper = sandbox.upgrade()?.spawn(request, &protected).ok()?;
    helper.wait().ok().map(drop)
}

/// In the sandbox.
pub fn helper(port: &str) -> io::Result<u8> {
    let port: u16 = port.parse().map_err(io::Error::other)?;
    let server = TcpStream::connect(("127.0.0.1", port));
    let server = server.or_else(|_| TcpStream::connect(("::1", port)))?;
    join(&server, &io::stdin().as_fd().try_clone_to_owned()?.into());
    Ok(0)
}

/// In the person's process. `announce` is told where to look. It ends at the first connection after
/// the task has.
pub fn forward(task: &Task, port: u16, announce: impl Fn(u16) -> Result<u8>) -> Result<u8> {
    let connect = || {
        let ended = |_| Exit::Unavailable.error(format!("task {} is not running", task.name));
        at_socket(&task.folder, |path| UnixStream::connect(path)).map_err(ended)
    };
    connect()?;
    let listener = TcpListener::bind(("127.0.0.1", port));
    let listener = listener.or_else(|_| TcpListener::bind("127.0.0.1:0")).cannot("listen")?;
    announce(listener.local_addr().cannot("listen")?.port())?;
    for client in listener.incoming().flatten() {
        let mut inside = connect()?;
        thread::spawn(move || {
            inside.write_all(&port.to_be_bytes()).map(|()| join(&client, &inside))
        });
    }
    Ok(0)
}

fn join(tcp: &TcpStream, unix: &UnixStream) {
    thread::scope(|scope| {
        scope.spawn(|| {
            let _ = io::copy(&mut { tcp }, &mut { unix });
            unix.shutdown(Shutdown::Write)
        });
        let _ = io::copy(&mut { unix }, &mut { tcp });
        let _ = tcp.shutdown(Shutdown::Write);
    });
}
