//! `--sandbox docker`: the keeper runs in a container of the user's image, in place of under the
//! launcher. So the container is one more wall, and every rule of `landlock` holds inside it.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::net::{UnixListener, UnixStream};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, thread};

use super::environment::matches;
use super::keeper;
use super::messages::Plan;
use super::wire::Channel;
use crate::outside;
use crate::sys::confine::process;
use crate::sys::interrupt::{self, Woken};
use crate::sys::{secret, user_id};

/// The first argument of a belay that is to be the keeper.
pub const HELPER: &str = "--as-container-keeper";
#[rustfmt::skip]
const OPTIONS: &[&str] = &[
    "run", "--rm", "--pull=never", "--network=none", "--cap-drop=ALL", "--no-healthcheck",
    "--security-opt=no-new-privileges", "--security-opt=label=disable", "--workdir=/",
];
/// The image has its own `PATH` and toolchains.
const PASSED: &[&str] = &["HOME", "TMPDIR", "GIT_CONFIG_*", "TERM", "NO_COLOR", "CI", "TZ"];
/// The engines add the user's, which may hold a password.
const PROXIES: [&str; 4] = ["http_proxy", "https_proxy", "ftp_proxy", "all_proxy"];

pub fn passes(name: &OsStr, named: &[String]) -> bool {
    let mut passed = PASSED.iter().copied().chain(named.iter().map(String::as_str));
    passed.any(|pattern| matches(pattern, &name.to_string_lossy()))
}

/// The container ends when the channel closes.
pub fn launch(image: &str, plan: &Plan) -> io::Result<Channel> {
    let listener = at_socket(&plan.folder, |path| UnixListener::bind(path))?;
    let (errors, to_errors) = io::pipe()?;
    // In a group of its own, so that Ctrl-C ends a command and not the container.
    let mut engine = command(image, plan)?.stderr(to_errors).process_group(0).spawn()?;
    let (has_ended, is_running) = io::pipe()?;
    let complaint = thread::Builder::new().spawn(move || {
        let (mut said, _is_running) = (String::new(), is_running);
        let _ = (&errors).take(4096).read_to_string(&mut said);
        let _ = (io::copy(&mut &errors, &mut io::sink()), engine.wait());
        said
    })?;
    match interrupt::wait_readable(&[listener.as_fd(), has_ended.as_fd()], None)? {
        Woken::Ready(0) => {
            let (stream, _) = listener.accept()?;
            at_socket(&plan.folder, |path| fs::remove_file(path))?;
            Ok(OwnedFd::from(stream).into())
        }
        Woken::Ready(_) => Err(io::Error::other(complaint.join().unwrap_or_default().trim())),
        _ => Err(io::ErrorKind::Interrupted.into()),
    }
}

fn command(image: &str, plan: &Plan) -> io::Result<Command> {
    let found =
        ["podman", "docker"].into_iter().find_map(|it| Some((it, outside::command(it).ok()?)));
    let (engine, mut command) =
        found.ok_or_else(|| io::Error::other("neither podman nor docker is on PATH"))?;
    let belay = env::current_exe()?;
    command.args(OPTIONS);
    command.arg(format!("--user={}:{}", user_id(), process::group_id()));
    command.args((engine == "podman" && user_id() != 0).then_some("--userns=keep-id"));
    let own = plan.folder.parent().into_iter().chain([plan.home.as_path()]);
    let writable = plan.write.iter().map(PathBuf::as_path).chain(own).map(|path| (path, "rw"));
    let readable = plan.read.iter().chain([&belay]).map(|path| (path.as_path(), "ro"));
    for (path, access) in readable.chain(writable).collect::<BTreeMap<_, _>>() {
        if path.as_os_str().as_encoded_bytes().contains(&b':') {
            return Err(io::Error::other(format!("{} has a colon in it", path.display())));
        }
        let parts = [path.as_os_str(), path.as_os_str(), access.as_ref()];
        command.arg("--volume").arg(parts.join(OsStr::new(":")));
    }
    command.arg("--entrypoint").arg(belay).args(["--", image, HELPER]).arg(&plan.folder);
    Ok(command)
}

/// In the container. Commands inherit the image's variables from this process.
pub fn helper(folder: OsString) -> io::Result<u8> {
    for name in PROXIES.iter().flat_map(|name| [name.to_string(), name.to_uppercase()]) {
        secret::take_variable(&name);
    }
    let belay = at_socket(folder.as_ref(), |path| UnixStream::connect(path))?;
    keeper::run(OwnedFd::from(belay).into());
    Ok(0)
}

/// Names the socket in a private `folder` by a descriptor, since its path must fit in 108 bytes.
pub fn at_socket<T>(folder: &Path, with: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
    let folder = File::open(folder)?;
    with(format!("/proc/self/fd/{}/socket", folder.as_raw_fd()).as_ref())
}
