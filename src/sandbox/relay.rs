//! Runs a command for a person, joined to belay's own streams. The command is never given the
//! person's terminal, from which it could read, and into which it could type, for as long as it ran.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::time::Duration;

use super::node::inode;
use super::{Child, Request, Sandbox, Streams};
use crate::error::{Context, Error, Result};
use crate::sys::interrupt::{self, Woken};
use crate::sys::{signal, tty};
use crate::term::{self, Stream, Tty};
use crate::workspace::Protected;

const STEP: &str = "pass on the command's input and output";
/// How much of the output's end is searched for denials.
const TAIL_BYTES: usize = 16 << 10;

/// Returns the command's exit code. At a terminal, the command has a pty of its own.
pub fn run(sandbox: &Sandbox, request: Request, protected: &Protected) -> Result<u8> {
    let _catching = signal::catch();
    let all_terminals = io::stdin().is_terminal() && io::stdout().is_terminal();
    let terminal = Tty::open().filter(|_| all_terminals && io::stderr().is_terminal());
    let raw = terminal.as_ref().map(Tty::raw).transpose()?;
    let (streams, outputs) = match &terminal {
        Some(terminal) => on_a_pty(terminal),
        None => on_pipes(),
    }
    .cannot(STEP)?;
    let mut child = sandbox.spawn(Request { streams, ..request }, protected)?;
    let tail = pass_output(&child, outputs, terminal.as_ref())?;
    let ended = child.wait()?;
    drop(raw);
    sandbox
        .explain(&ended, &String::from_utf8_lossy(&tail))
        .iter()
        .for_each(|it| term::note(&it.as_str().into()));
    Ok(ended.code())
}

type Outputs = Vec<(File, Stream)>;

fn on_a_pty(terminal: &Tty) -> io::Result<(Streams, Outputs)> {
    let (ours, theirs) = tty::open_pty(terminal.size())?;
    pass_input(ours.try_clone()?)?;
    Ok((Streams::Terminal(theirs.into()), vec![(ours, Stream::Out)]))
}

fn on_pipes() -> io::Result<(Streams, Outputs)> {
    let mut input = io::stdin().as_fd().try_clone_to_owned()?;
    if input.is_terminal() {
        let (reader, writer) = io::pipe()?;
        // In the background, reading the terminal would stop belay.
        if tty::is_foreground(&input) {
            pass_input(OwnedFd::from(writer).into())?;
        }
        input = reader.into();
    }
    let mut outputs = Outputs::new();
    let mut pipe_to = |stream| {
        let (reader, writer) = io::pipe()?;
        outputs.push((OwnedFd::from(reader).into(), stream));
        io::Result::Ok(OwnedFd::from(writer))
    };
    let output = pipe_to(Stream::Out)?;
    // One pipe keeps the order of lines that are bound for the same place.
    let is_same = identity(io::stdout())? == identity(io::stderr())?;
    let errors = if is_same { output.try_clone()? } else { pipe_to(Stream::Err)? };
    Ok((Streams::Given([input, output, errors]), outputs))
}

fn identity(stream: impl AsFd) -> io::Result<(u64, u64)> {
    Ok(inode(&File::from(stream.as_fd().try_clone_to_owned()?).metadata()?))
}

/// The thread ends with belay.
fn pass_input(mut to: File) -> io::Result<()> {
    let pass = move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = io::stdin().read(&mut buffer)
            && to.write_all(&buffer[..length]).is_ok()
        {}
    };
    std::thread::Builder::new().spawn(pass).map(drop)
}

/// Returns the end of each stream, once the command has ended and all of its output is passed on.
fn pass_output(child: &Child, mut outputs: Outputs, terminal: Option<&Tty>) -> Result<Vec<u8>> {
    let (mut buffer, mut tails) = (vec![0; 64 << 10], [Vec::new(), Vec::new()]);
    let resizes = terminal.map(|_| signal::redraw_requests()).transpose().cannot(STEP)?;
    // Closing a pty would hang up on a command that has only closed its streams.
    let pty = outputs.first().filter(|_| terminal.is_some()).map(|(pty, _)| pty.try_clone());
    let (pty, mut has_ended) = (pty.transpose().cannot(STEP)?, false);
    loop {
        let mut sources: Vec<_> = outputs.iter().map(|(file, _)| file.as_fd()).collect();
        if !has_ended {
            sources.extend([child.exit_fd()].into_iter().chain(resizes));
        }
        match interrupt::wait_readable(&sources, has_ended.then_some(Duration::ZERO))
            .cannot(STEP)?
        {
            Woken::Ready(index) if index < outputs.len() => {
                let (file, stream) = &mut outputs[index];
                let (length, is_out) =
                    (file.read(&mut buffer).unwrap_or(0), matches!(stream, Stream::Out));
                term::pass_through(*stream, &buffer[..length]);
                let tail = &mut tails[usize::from(is_out)];
                tail.extend(&buffer[..length]);
                tail.drain(..tail.len().saturating_sub(TAIL_BYTES));
                // When belay's reader has gone, the command learns it from its own pipe.
                if length == 0 || is_out && term::stdout_failure().is_some() {
                    outputs.remove(index);
                }
            }
            Woken::Ready(index) if index == outputs.len() => has_ended = true,
            Woken::Ready(_) => {
                signal::redrawn();
                if let Some((pty, terminal)) = pty.as_ref().zip(terminal) {
                    tty::set_size(pty, terminal.size()).cannot(STEP)?;
                }
            }
            Woken::TimedOut => return Ok(tails.join(&b'\n')),
            Woken::Interrupted => return Err(Error::interrupted()),
        }
    }
}
