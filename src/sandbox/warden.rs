//! The warden: one process for each command. It starts the command, answers the calls that the
//! command's filter hands over, and ends everything that the command started.

use std::io::{self, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use libc::{SIGCHLD, SIGKILL, SIGTERM, SIGUSR1};

use super::confinement::Cell;
use super::descendants;
use super::messages::{Command, Report};
use super::supervisor::Supervisor;
use super::wire::{Channel, Outcome};
use crate::sys::confine::process::{self, Pid, Reaped, Signals, Source};

/// The keeper's signal that the command can read a secret.
pub const EXPOSED: i32 = SIGUSR1;
pub const SIGNALS: [i32; 3] = [SIGCHLD, SIGTERM, EXPOSED];
const MAX_THREADS: u16 = 4096;
const TICK: Duration = Duration::from_millis(50);
/// How long a command has to remove its lock files after SIGTERM.
const GRACE: Duration = Duration::from_millis(200);

pub struct Ends {
    pub belay: Channel,
    pub streams: [OwnedFd; 3],
    pub doors: Option<Channel>,
}

pub fn run(command: &Command, ends: Ends, cell: Option<Cell>) -> io::Result<()> {
    let Ends { belay, streams, doors } = ends;
    let started = Warden::start(command, streams, doors, cell);
    // If belay has gone, the watch below sees that at once.
    let _ = belay.send(&started.as_ref().map(drop).map_err(ToString::to_string), &[]);
    let mut warden = started.inspect_err(|_| descendants::end_all())?;
    let status = warden.watch(&belay);
    warden.reserve.clear();
    let denials = warden.supervisor.map(Supervisor::denials).unwrap_or_default();
    descendants::end_all();
    let report =
        Report { wait_status: status?.into_raw() as u64, stopped: warden.stopped, denials };
    belay.send(&report, &[])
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
    fn start(
        command: &'a Command,
        streams: [OwnedFd; 3],
        doors: Option<Channel>,
        cell: Option<Cell<'a>>,
    ) -> io::Result<Self> {
        process::adopt_orphans()?;
        let signals = Signals::catch(&SIGNALS)?;
        cell.iter().try_for_each(Cell::confine_warden)?;
        let (ours, theirs) = Channel::pair()?;
        let Some(pid) = process::fork()? else { become_command(command, streams, theirs, cell) };
        let [input, output, errors] = streams;
        drop((theirs, output, errors));
        let (outcome, mut listener) = ours.receive::<Outcome<()>>()?;
        outcome.map_err(io::Error::other)?;
        let supervisor = cell
            .zip(listener.pop())
            .map(|(cell, listener)| Supervisor::new(cell, listener, input, doors));
        let (supervisor, reserve) = (supervisor.transpose()?, reserve(&signals));
        Ok(Self { command: pid, signals, supervisor, stopped: None, reserve })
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

fn become_command(
    command: &Command,
    streams: [OwnedFd; 3],
    warden: Channel,
    cell: Option<Cell>,
) -> ! {
    let told = match confine(command, &streams, cell) {
        Ok(listener) => {
            warden.send(&Outcome::Ok(()), listener.as_ref().map(AsFd::as_fd).as_slice()).is_ok()
        }
        Err(error) => {
            let _ = warden.send(&Outcome::<()>::Err(error.to_string()), &[]);
            false
        }
    };
    if !told {
        process::exit(126);
    }
    let Some((program, arguments)) = command.argv.split_first() else {
        process::exit(i32::from(!cell.is_none_or(|cell| cell.passes_trial())))
    };
    let _ = cell.map(|cell| cell.descriptors.restore());
    let variables = command.env.iter().map(|(name, value)| (name, value));
    let error = std::process::Command::new(program).args(arguments).envs(variables).exec();
    let missing = error.kind() == io::ErrorKind::NotFound;
    let reason = if missing { "command not found".into() } else { error.to_string() };
    let _ = writeln!(io::stderr(), "{}: {reason}", program.display());
    process::exit(if missing { 127 } else { 126 })
}

/// Every descriptor but the three streams closes at `exec`. Returns the filter's listener.
fn confine(
    command: &Command,
    streams: &[OwnedFd; 3],
    cell: Option<Cell>,
) -> io::Result<Option<OwnedFd>> {
    process::start_session()?;
    process::die_with_parent()?;
    process::block_signals(&[])?;
    process::set_standard_streams(streams.each_ref().map(AsFd::as_fd))?;
    if command.has_terminal {
        process::take_terminal()?;
    }
    std::env::set_current_dir(&command.cwd)
        .map_err(|cause| io::Error::other(format!("{}: {cause}", command.cwd.display())))?;
    // When memory runs out, the kernel should pick the command, not belay. It is only advice.
    let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
    cell.map(|cell| cell.confine_command()).transpose()
}
