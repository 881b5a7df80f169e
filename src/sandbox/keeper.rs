//! The keeper: one process for each sandbox. It holds what lasts between commands, and forks a
//! warden for each. It ends them all, and cleans up, when belay closes the sandbox or dies.
//!
//! Two forks and a seccomp filter take as long as a short command does, so they are done ahead of
//! need. Such a *standby* takes on its Landlock rules last, when it is given its command.

use std::cell::LazyCell;
use std::io;
use std::os::fd::{AsFd, OwnedFd};

use super::confinement::{Confinement, Shape};
use super::descendants;
use super::messages::{Command, Guard, Order, Plan};
use super::spares::SLACK;
use super::view::{self, Reach, View};
use super::warden;
use super::wire::{Channel, Outcome};
use crate::sys::confine::process::{self, Pid, Reaped, Signals, Source};

struct Keeper {
    /// `None` for `Kind::None`.
    confinement: Option<Confinement>,
    running: Vec<Warden>,
    standbys: Vec<Standby>,
    /// The shapes of command that are likely to come again.
    expected: Vec<Shape>,
    /// Last, so that it closes only when the temporary files are gone: belay waits for that.
    belay: Channel,
}

struct Warden {
    pid: Pid,
    reach: Option<Reach>,
}

struct Standby {
    pid: Pid,
    shape: Shape,
    spares_used: usize,
    /// Closing it ends the standby.
    channel: Channel,
}

pub fn run(belay: Channel) {
    let Ok((plan, _)) = belay.receive::<Option<Plan>>() else { return };
    // Blocked from the start, so that a warden never dies of one and leaves its command alive.
    let started = process::adopt_orphans().and_then(|()| {
        Ok((plan.map(Confinement::set_up).transpose()?, Signals::catch(&warden::SIGNALS)?))
    });
    let temp = started.as_ref().map(|(it, _)| it.as_ref().map(Confinement::temp));
    let _ = belay.send(&temp.map_err(ToString::to_string), &[]);
    let Ok((confinement, signals)) = started else { return };
    let (running, standbys, expected) = Default::default();
    let mut keeper = Keeper { belay, confinement, running, standbys, expected };
    while keeper.serve(&signals).is_ok() {}
    // Quicker than leaving them to `end_all`, which reads all of `/proc`.
    keeper.running.extend(keeper.standbys.drain(..).map(|it| Warden { pid: it.pid, reach: None }));
    keeper.end(libc::SIGTERM, |_| true);
    // Anything that is left belonged to a warden that was killed.
    descendants::end_all();
}

impl Keeper {
    fn serve(&mut self, signals: &Signals) -> io::Result<()> {
        let [ordered, _] =
            process::wait_for([Some(self.belay.as_fd()), Some(signals.0.as_fd())], None)?;
        if ordered == Source::Quiet {
            signals.next()?;
            if self.forget_ended() {
                self.update_rules();
                self.fork_standbys();
            }
            return Ok(());
        }
        let (Order { guard, command }, fds) = self.belay.receive()?;
        self.forget_ended();
        guard.inspect(|guard| self.set_guard(guard));
        let Some(command) = command else { return self.belay.send(&Outcome::Ok(()), &[]) };
        self.update_rules();
        self.start(&command, fds);
        self.fork_standbys();
        Ok(())
    }

    fn set_guard(&mut self, guard: &Guard) {
        self.standbys.clear();
        self.confinement.iter_mut().for_each(|confinement| confinement.set_guard(guard));
        // A running command keeps the rights that it started with.
        let within = LazyCell::new(|| view::inodes_within(guard));
        self.end(warden::EXPOSED, |it| {
            it.is_some_and(|reach| reach.exposes(guard, within.as_ref()))
        });
    }

    /// `fds` starts with belay's channel to the warden.
    fn start(&mut self, command: &Command, mut fds: Vec<OwnedFd>) {
        let shape = Shape::of(command);
        if shape.is_everyday() && !self.expected.contains(&shape) {
            self.expected.push(shape);
        }
        let ready = self.standbys.extract_if(.., |standby| standby.shape == shape).next();
        let started = ready.map_or_else(|| self.fork(shape, &mut fds), Ok).and_then(|standby| {
            standby.channel.send(command, &fds.iter().map(AsFd::as_fd).collect::<Vec<_>>())?;
            let view = self.confinement.as_ref().and_then(|it| it.view(shape));
            self.running.push(Warden { pid: standby.pid, reach: view.map(View::reach) });
            // Until it has taken on the rules, a new one would add to its reach.
            let _ = standby.channel.receive::<()>();
            Ok(())
        });
        if let Some(belay) = fds.into_iter().next().filter(|_| started.is_err()) {
            let _ = Channel::from(belay).report(&started, &[]);
        }
    }

    fn fork_standbys(&mut self) {
        for shape in self.expected.clone() {
            if !self.standbys.iter().any(|standby| standby.shape == shape) {
                // If this fails, the next command tries again and is told why.
                let standby = self.fork(shape, &mut Vec::new());
                self.standbys.extend(standby);
            }
        }
    }

    fn update_rules(&mut self) {
        let Some(confinement) = &mut self.confinement else { return };
        let are_kept = confinement.update();
        self.standbys.retain(|standby| {
            let view = confinement.view(standby.shape).filter(|_| are_kept);
            view.is_some_and(|view| view.spares_used - standby.spares_used <= SLACK)
        });
    }

    /// The warden closes `others`.
    fn fork(&mut self, shape: Shape, others: &mut Vec<OwnedFd>) -> io::Result<Standby> {
        let cell = self.confinement.as_mut().map(|it| it.cell_for(shape)).transpose()?;
        let (channel, theirs) = Channel::pair()?;
        let Some(pid) = process::fork()? else {
            process::close(self.belay.as_fd());
            drop((channel, std::mem::take(others), std::mem::take(&mut self.standbys)));
            process::exit(warden::run(theirs, cell).is_err().into())
        };
        let spares_used = cell.map_or(0, |cell| cell.view.spares_used);
        Ok(Standby { pid, shape, spares_used, channel })
    }

    /// Returns whether a command has ended.
    fn forget_ended(&mut self) -> bool {
        let before = self.running.len();
        while let Reaped::Child(ended, _) = process::reap(-1, false) {
            self.running.retain(|warden| warden.pid != ended);
            self.standbys.retain(|standby| standby.pid != ended);
        }
        self.running.len() < before
    }

    fn end(&mut self, signal: i32, chosen: impl Fn(Option<&Reach>) -> bool) {
        let ending: Vec<_> = self.running.extract_if(.., |it| chosen(it.reach.as_ref())).collect();
        ending.iter().for_each(|warden| process::signal(warden.pid, signal));
        for warden in ending {
            process::reap(warden.pid, true);
        }
    }
}
