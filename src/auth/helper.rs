//! The programs that handle a key for belay. A secret reaches them only through a pipe.

use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use zeroize::Zeroizing;

use crate::error::{Context, Error, Exit, Result};
use crate::net::Url;
use crate::outside::{command, system_program};
use crate::state::path_variable;
use crate::sys::interrupt::{self, Woken};

/// Long enough for a person to unlock a vault.
const PATIENCE: Duration = Duration::from_secs(120);
const MOST_OUTPUT: usize = 64 << 10;

/// Tries `$BROWSER`, or `xdg-open` on a desktop. The page's address is always printed too.
pub fn open_in_browser(page: &Url) {
    let has_desktop =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| path_variable(name).is_some());
    let browser =
        path_variable("BROWSER").or_else(|| system_program("xdg-open").filter(|_| has_desktop));
    if let Some(Ok(mut browser)) = browser.map(command)
        && let Ok(mut child) = browser.arg(page.to_string()).process_group(0).spawn()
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
