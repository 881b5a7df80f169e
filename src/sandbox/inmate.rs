//! The process that becomes a command. It takes on its seccomp filter, waits to be told what to
//! run, and takes on its Landlock rules.

use std::io::{self, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;

use super::confinement::Cell;
use super::messages::Command;
use super::wire::{Channel, Outcome};
use crate::sys::confine::process::{self, Pid};

/// As its warden sees it.
pub struct Inmate {
    pub pid: Pid,
    /// Closes when it has ended, or has become the command.
    pub channel: Channel,
    /// For the calls that its filter hands over.
    pub listener: Option<OwnedFd>,
}

impl Inmate {
    pub fn fork(cell: Option<Cell>) -> io::Result<Self> {
        let (channel, theirs) = Channel::pair()?;
        let Some(pid) = process::fork()? else {
            let rules = cell.map(|cell| cell.view.for_command.as_fd());
            process::close_all_but(&[theirs.as_fd()].into_iter().chain(rules).collect::<Vec<_>>());
            process::exit(serve(&theirs, cell).unwrap_or(126))
        };
        drop(theirs);
        let (outcome, mut listener) = channel.receive::<Outcome<()>>()?;
        outcome.map_err(io::Error::other).map(|()| Self { pid, channel, listener: listener.pop() })
    }

    pub fn start(&self, command: &Command, streams: &[OwnedFd]) -> io::Result<()> {
        self.channel.send(command, &streams.iter().map(AsFd::as_fd).collect::<Vec<_>>())?;
        // It answers only if it fails.
        self.channel.receive::<String>().map_or(Ok(()), |(why, _)| Err(io::Error::other(why)))
    }
}

/// Returns an exit code, unless it becomes the command. The descriptors that are left, but for the
/// three streams, close at `exec`.
fn serve(warden: &Channel, cell: Option<Cell>) -> io::Result<i32> {
    let listener = prepare(cell);
    let given = listener.as_ref().ok().and_then(Option::as_ref).map(AsFd::as_fd);
    warden.report(&listener, given.as_slice())?;
    drop(listener?);
    let (command, streams) = warden.receive::<Command>()?;
    settle_in(&command, streams, cell)
        .inspect_err(|why| drop(warden.send(&why.to_string(), &[])))?;
    let Some((program, arguments)) = command.argv.split_first() else {
        warden.hang_up();
        return Ok(i32::from(!cell.is_none_or(|cell| cell.passes_trial())));
    };
    let variables = command.env.iter().map(|(name, value)| (name, value));
    let error = std::process::Command::new(program).args(arguments).envs(variables).exec();
    let missing = error.kind() == io::ErrorKind::NotFound;
    let reason = if missing { "command not found".into() } else { error.to_string() };
    let _ = writeln!(io::stderr(), "{}: {reason}", program.display());
    Ok(if missing { 127 } else { 126 })
}

fn prepare(cell: Option<Cell>) -> io::Result<Option<OwnedFd>> {
    process::start_session()?;
    process::die_with_parent()?;
    process::block_signals(&[])?;
    // When memory runs out, the kernel should pick the command, not belay. It is only advice.
    let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
    cell.map(|cell| cell.filter_command()).transpose()
}

/// It makes no supervised call, since the warden is waiting for it.
fn settle_in(command: &Command, streams: Vec<OwnedFd>, cell: Option<Cell>) -> io::Result<()> {
    let streams: [_; 3] = streams.try_into().map_err(|_| io::ErrorKind::InvalidInput)?;
    process::set_standard_streams(streams.each_ref().map(AsFd::as_fd))?;
    if command.has_terminal {
        process::take_terminal()?;
    }
    std::env::set_current_dir(&command.cwd)
        .map_err(|cause| io::Error::other(format!("{}: {cause}", command.cwd.display())))?;
    cell.iter().try_for_each(Cell::confine_command)
}
