//! The warden: one process for each command. It starts the command, answers the calls that the
//! command's filter hands over, and ends everything that the command started.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};
use std::vec::IntoIter;

use libc::{SIGCHLD, SIGKILL, SIGTERM, SIGUSR1};

use super::confinement::Cell;
use super::descendants;
use super::inmate::Inmate;
use super::messages::{Command, Report};
use super::supervisor::Supervisor;
use super::wire::Channel;
use crate::sys::confine::process::{self, Pid, Reaped, Signals, Source};

/// The keeper's signal that the command can read a secret.
pub const EXPOSED: i32 = SIGUSR1;
pub const SIGNALS: [i32; 3] = [SIGCHLD, SIGTERM, EXPOSED];
const MAX_THREADS: u16 = 4096;
const TICK: Duration = Duration::from_millis(50);
/// How long a command has to remove its lock files after SIGTERM.
const GRACE: Duration = Duration::from_millis(200);

pub fn run(keeper: Channel, cell: Option<Cell>) -> io::Result<()> {
    let prepared = prepare(cell);
    let inmate = prepared.as_ref().ok().map(|(_, inmate)| inmate);
    let Some((command, belay, fds)) = await_command(&keeper, inmate) else {
        if let Some(Inmate { pid, .. }) = inmate {
            process::signal(*pid, SIGKILL);
            process::reap(*pid, true);
        }
        return Ok(());
    };
    let started =
        prepared.and_then(|(signals, inmate)| Warden::start(&command, signals, inmate, fds, cell));
    keeper.hang_up();
    // If belay has gone, the watch below sees that at once.
    let _ = belay.report(&started, &[]);
    let mut warden = started.inspect_err(|_| descendants::end_all())?;
    let status = warden.watch(&belay);
    warden.reserve.clear();
    let denials = warden.supervisor.map(Supervisor::denials).unwrap_or_default();
    descendants::end_all();
    let report =
        Report { wait_status: status?.into_raw() as u64, stopped: warden.stopped, denials };
    belay.send(&report, &[])
}

fn prepare(cell: Option<Cell>) -> io::Result<(Signals, Inmate)> {
    process::adopt_orphans()?;
    let signals = Signals::catch(&SIGNALS)?;
    cell.iter().try_for_each(Cell::confine_warden)?;
    Ok((signals, Inmate::fork(cell)?))
}

/// `None` when no command will come, or the inmate has been killed.
fn await_command(
    keeper: &Channel,
    inmate: Option<&Inmate>,
) -> Option<(Command, Channel, IntoIter<OwnedFd>)> {
    let sources = [Some(keeper.as_fd()), inmate.map(|inmate| inmate.channel.as_fd())];
    process::wait_for(sources, None).ok().filter(|[ordered, _]| *ordered != Source::Quiet)?;
    let (command, fds) = keeper.receive().ok()?;
    let mut fds = fds.into_iter();
    Some((command, fds.next()?.into(), fds))
}

struct Warden<'a> {
    command: Pid,
    signals: Signals,
    supervisor: Option<Supervisor<'a>>,
    stopped: Option<String>,
    /// A command can make the supervisor use up every descriptor. These are freed to read `/proc`.
    reserve: Vec<OwnedFd>,
}

impl<'a> Warden<'a> {
    /// `fds` holds the three streams, and perhaps a channel for the command's doors.
    fn start(
        command: &'a Command,
        signals: Signals,
        inmate: Inmate,
        mut fds: IntoIter<OwnedFd>,
        cell: Option<Cell<'a>>,
    ) -> io::Result<Self> {
        let streams: Vec<_> = fds.by_ref().take(3).collect();
        inmate.start(command, &streams)?;
        let (input, doors) = (streams.into_iter().next(), fds.next().map(Channel::from));
        let supervisor = cell
            .zip(inmate.listener)
            .map(|(cell, listener)| Supervisor::new(cell, command, listener, input, doors));
        let (supervisor, reserve) = (supervisor.transpose()?, reserve(&signals));
        Ok(Self { command: inmate.pid, signals, supervisor, stopped: None, reserve })
    }

    /// Returns when the command's first process has ended.
    fn watch(&mut self, belay: &Channel) -> io::Result<ExitStatus> {
        let (threads_before, mut ticked) = (process::threads_on_machine(), Instant::now());
        let mut asked_to_end: Option<Instant> = None;
        let mut may_call = true;
        loop {
            let calls = self.supervisor.as_ref().filter(|_| may_call).map(AsFd::as_fd);
            let belay = asked_to_end.is_none().then(|| belay.as_fd());
            let [signalled, hung_up, called] =
                process::wait_for([Some(self.signals.0.as_fd()), belay, calls], Some(TICK))?;
            may_call &= called != Source::Closed;
            if hung_up != Source::Quiet {
                process::signal(-self.command, SIGTERM);
                asked_to_end = Some(Instant::now());
            } else if signalled != Source::Quiet {
                if let Some(status) = self.take_signal()? {
                    return Ok(status);
                }
            } else if let Some(supervisor) =
                self.supervisor.as_mut().filter(|_| called == Source::HasInput)
            {
                supervisor.answer_one();
            }
            if ticked.elapsed() >= TICK {
                ticked = Instant::now();
                self.supervisor.iter_mut().for_each(Supervisor::tidy);
                if asked_to_end.is_some_and(|asked| asked.elapsed() >= GRACE) {
                    process::signal(-self.command, SIGKILL);
                } else if self.has_too_many_threads(threads_before) {
                    self.stop(&format!("it ran more than {MAX_THREADS} processes and threads"));
                }
            }
        }
    }

    fn take_signal(&mut self) -> io::Result<Option<ExitStatus>> {
        match self.signals.next()? {
            SIGTERM => self.stop("the sandbox was closed"),
            EXPOSED => self.stop("a secret file appeared where it could read. Start it again"),
            _ => {}
        }
        while let Reaped::Child(pid, status) = process::reap(-1, false) {
            if pid == self.command {
                return Ok(Some(status));
            }
        }
        Ok(None)
    }

    fn stop(&mut self, reason: &str) {
        self.stopped.get_or_insert_with(|| format!("The sandbox ended the command: {reason}."));
        process::signal(-self.command, SIGKILL);
    }

    /// `RLIMIT_NPROC` would count the user's other processes, and does not bind root.
    fn has_too_many_threads(&mut self, on_machine_before: u16) -> bool {
        let growth = process::threads_on_machine().wrapping_sub(on_machine_before).cast_signed();
        if growth.unsigned_abs() <= MAX_THREADS / 2 {
            return false;
        }
        self.reserve.clear();
        let count: usize = descendants::all().iter().map(|process| process.threads).sum();
        self.reserve = reserve(&self.signals);
        count > MAX_THREADS.into()
    }
}

fn reserve(signals: &Signals) -> Vec<OwnedFd> {
    (0..8).filter_map(|_| signals.0.try_clone().ok()).collect()
}
