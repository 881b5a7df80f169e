//! The programs that handle a key for belay. They run outside the sandbox, so nothing in a project
//! may choose them, and a secret reaches them only through a pipe.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{env, thread};

use zeroize::Zeroizing;

use crate::error::{Context, Error, Exit, Result};
use crate::net::Url;
use crate::state::path_variable;
use crate::sys::interrupt::{self, Woken};
use crate::workspace::{Project, links};

const SYSTEM_FOLDERS: [&str; 4] =
    ["/usr/bin", "/bin", "/usr/local/bin", "/run/current-system/sw/bin"];
/// Long enough for a person to unlock a vault.
const PATIENCE: Duration = Duration::from_secs(120);
const MOST_OUTPUT: usize = 64 << 10;

static NAMED_PROJECT: OnceLock<Option<PathBuf>> = OnceLock::new();

/// Tells [`command`] what `--project` said.
pub fn avoid_project(named: Option<PathBuf>) {
    NAMED_PROJECT.get_or_init(|| named);
}

pub fn system_program(name: &str) -> Option<PathBuf> {
    SYSTEM_FOLDERS.iter().map(|folder| Path::new(folder).join(name)).find(|path| path.is_file())
}

/// Starts in `/`, with no part of `PATH` that is relative or lies in the project. Its stderr is
/// dropped, since a tool that traces itself would print the key there.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir("/").stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let project = Project::find_root(NAMED_PROJECT.get().and_then(Option::as_deref)).ok();
    let path = env::var_os("PATH").unwrap_or_default();
    let is_outside =
        |folder: &PathBuf| links::resolve_outside(folder, project.as_slice()).is_some();
    let outside = env::split_paths(&path).filter(is_outside);
    let path = env::join_paths(outside.chain(SYSTEM_FOLDERS.map(PathBuf::from)));
    command.env("PATH", path.unwrap_or_default());
    command
}

/// Tries `$BROWSER`, or `xdg-open` on a desktop. The page's address is always printed too.
pub fn open_in_browser(page: &Url) {
    let has_desktop =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| path_variable(name).is_some());
    let browser =
        path_variable("BROWSER").or_else(|| system_program("xdg-open").filter(|_| has_desktop));
    if let Some(Ok(mut child)) =
        browser.map(|browser| command(browser).arg(page.to_string()).process_group(0).spawn())
    {
        thread::spawn(move || child.wait());
    }
}

/// Returns what the program printed, if it succeeded. `input` must fit in a pipe.
pub fn run(name: &str, command: &mut Command, input: &[u8]) -> Result<Zeroizing<Vec<u8>>> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().cannot(format_args!("start {name}"))?;
    // A program that fails early closes the pipe, and its status says more than this error would.
    let _ = child.stdin.take().map(|mut stdin| stdin.write_all(input));
    let output = collect(name, &mut child);
    let _ = child.kill().and_then(|()| child.wait());
    output
}

/// Ends when the program does, even if an agent that it left behind holds the pipe open.
fn collect(name: &str, child: &mut Child) -> Result<Zeroizing<Vec<u8>>> {
    let step = format_args!("read from {name}");
    let (mut stdout, deadline) = (child.stdout.take(), Instant::now() + PATIENCE);
    // Never grown, so that no copy is left in freed memory.
    let (mut output, mut length) = (Zeroizing::new(vec![0; MOST_OUTPUT]), 0);
    while Instant::now() < deadline && length < MOST_OUTPUT {
        let status = child.try_wait().cannot(step)?;
        let pause = Duration::from_millis(if status.is_some() { 0 } else { 2 });
        let sources: Vec<_> = stdout.iter().map(AsFd::as_fd).collect();
        match (interrupt::wait_readable(&sources, Some(pause)).cannot(step)?, &mut stdout, status) {
            (Woken::Interrupted, ..) => return Err(Error::interrupted()),
            (Woken::Ready(_), Some(pipe), _) => {
                match pipe.read(&mut output[length..]).cannot(step)? {
                    0 => stdout = None,
                    read => length += read,
                }
            }
            (.., Some(status)) if status.success() => {
                output.truncate(length);
                return Ok(output);
            }
            (.., Some(status)) => return Err(Exit::Auth.error(format!("{name} failed ({status})"))),
            _ => {}
        }
    }
    Err(Exit::Auth.error(format!("{name} took over two minutes, or printed over 64 KiB")))
}
