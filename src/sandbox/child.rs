//! A running command, as belay sees it.

use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::sync::Arc;

use super::denial::Denials;
use super::messages::Report;
use super::proxy::Doors;
use super::wire::Channel;
use crate::error::{Context, Result};
use crate::sys::confine::process::{self, Source};

/// What a command's standard streams are joined to.
pub enum Streams {
    /// No input. Output and errors both arrive in [`Child::stdout`], in order.
    Merged,
    /// A pipe for each.
    Piped,
    /// Input, output and errors. None may be the person's own terminal.
    Given([OwnedFd; 3]),
    /// A new pty, which becomes the command's controlling terminal.
    Terminal(OwnedFd),
}

/// Dropping it ends the command and everything that the command started.
pub struct Child {
    pub stdin: Option<PipeWriter>,
    pub stdout: Option<PipeReader>,
    pub stderr: Option<PipeReader>,
    pub(super) warden: Channel,
    pub(super) doors: Option<Arc<Doors>>,
    cwd: PathBuf,
    ended: Option<Ended>,
}

#[derive(Clone, Debug)]
pub struct Ended {
    pub status: ExitStatus,
    /// Why the sandbox itself ended the command, if it did.
    pub stopped: Option<String>,
    pub(super) denials: Denials,
    pub(super) cwd: PathBuf,
}

impl Ended {
    /// As a shell gives it: 128 plus the signal's number, if a signal ended the command.
    pub fn code(&self) -> u8 {
        self.status.code().or(self.status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8
    }
}

impl Child {
    /// Also returns the warden's end of the channel, and the command's ends of its streams.
    pub(super) fn new(streams: Streams, cwd: PathBuf) -> io::Result<(Self, Vec<OwnedFd>)> {
        let (warden, theirs) = Channel::pair()?;
        let (mut stdin, mut stdout, mut stderr) = (None, None, None);
        let output = |ours: &mut Option<PipeReader>| {
            io::pipe().map(|(reader, writer)| {
                *ours = Some(reader);
                OwnedFd::from(writer)
            })
        };
        let streams = match streams {
            Streams::Merged => {
                let both = output(&mut stdout)?;
                [std::fs::File::open("/dev/null")?.into(), both.try_clone()?, both]
            }
            Streams::Piped => {
                let (reader, writer) = io::pipe()?;
                stdin = Some(writer);
                [reader.into(), output(&mut stdout)?, output(&mut stderr)?]
            }
            Streams::Given(streams) => streams,
            Streams::Terminal(pty) => [pty.try_clone()?, pty.try_clone()?, pty],
        };
        let child = Self { stdin, stdout, stderr, warden, doors: None, cwd, ended: None };
        Ok((child, [theirs.into()].into_iter().chain(streams).collect()))
    }

    /// Readable once [`Child::wait`] will not block.
    pub fn exit_fd(&self) -> BorrowedFd<'_> {
        self.warden.as_fd()
    }

    /// What the command leaves running is ended with it, so its pipes close too.
    pub fn wait(&mut self) -> Result<Ended> {
        if let Some(ended) = &self.ended {
            return Ok(ended.clone());
        }
        let (report, _) = self.warden.receive::<Report>().cannot("learn how the command ended")?;
        let status = ExitStatus::from_raw(report.wait_status as i32);
        let mut denials = self.doors.as_ref().map(|doors| doors.denials()).unwrap_or_default();
        denials.lines.extend(report.denials.lines);
        let ended = Ended { status, stopped: report.stopped, denials, cwd: self.cwd.clone() };
        Ok(self.ended.insert(ended).clone())
    }

    pub fn try_wait(&mut self) -> Result<Option<Ended>> {
        let now = Some(std::time::Duration::ZERO);
        let [state] = process::wait_for([Some(self.exit_fd())], now).cannot("watch the command")?;
        (state != Source::Quiet || self.ended.is_some()).then(|| self.wait()).transpose()
    }

    /// Asks the command to end, kills what is left a moment later, and waits until all is gone.
    pub fn kill(&mut self) -> Result<Ended> {
        self.warden.hang_up();
        self.wait()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.kill();
    }
}
