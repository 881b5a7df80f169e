//! The keeper: one process for each sandbox. It holds what lasts between commands, and forks a
//! warden for each. It ends them all, and cleans up, when belay closes the sandbox or dies.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::rc::Rc;

use super::confinement::{Confinement, Reach};
use super::messages::{Order, Plan};
use super::warden::{self, Ends};
use super::wire::{Channel, Outcome};
use crate::sys::confine::process::{self, Pid, Reaped};

struct Keeper {
    /// `None` for [`super::Kind::None`].
    confinement: Option<Confinement>,
    /// Each running warden, with what its command can read.
    wardens: Vec<(Pid, Option<Rc<Reach>>)>,
}

pub fn run(belay: Channel) {
    let Ok((plan, _)) = belay.receive::<Option<Plan>>() else { return };
    let confinement = plan.map(|plan| Confinement::set_up(plan, &belay)).transpose();
    let temp = |confinement: &Option<Confinement>| confinement.as_ref().map(Confinement::temp);
    let _ = belay.send(&confinement.as_ref().map(temp).map_err(ToString::to_string), &[]);
    let Ok(confinement) = confinement else { return };
    let mut keeper = Keeper { confinement, wardens: Vec::new() };
    while let Ok((order, fds)) = belay.receive() {
        if keeper.obey(order, fds, &belay).is_err() {
            break;
        }
    }
    keeper.end_wardens(libc::SIGTERM, |_| true);
}

impl Keeper {
    fn obey(&mut self, order: Order, fds: Vec<OwnedFd>, belay: &Channel) -> io::Result<()> {
        while let Reaped::Child(ended, _) = process::reap(-1, false) {
            self.wardens.retain(|(pid, _)| *pid != ended);
        }
        let ready = self.prepare(&order);
        let Some(command) = order.command else {
            return belay.send(&ready.map_err(|error| error.to_string()), &[]);
        };
        let ends = ends(fds).ok_or(io::ErrorKind::InvalidData)?;
        match ready.and_then(|()| process::fork()) {
            Ok(Some(pid)) => {
                self.wardens.push((pid, self.confinement.as_ref().and_then(Confinement::reach)));
            }
            Ok(None) => {
                process::close(belay.as_fd());
                let failed = warden::run(&command, ends, self.confinement.as_ref()).is_err();
                process::exit(failed.into());
            }
            Err(error) => drop(ends.belay.send(&Outcome::<()>::Err(error.to_string()), &[])),
        }
        Ok(())
    }

    /// A running command keeps the rights that it started with, so one that can read a new secret
    /// is ended.
    fn prepare(&mut self, order: &Order) -> io::Result<()> {
        let Some(confinement) = &mut self.confinement else { return Ok(()) };
        if let Some(guard) = &order.guard {
            confinement.set_guard(guard);
            self.end_wardens(warden::EXPOSED, |reach| reach.is_some_and(|it| it.exposes(guard)));
        }
        let both = self.confinement.as_mut().zip(order.command.as_ref());
        both.map_or(Ok(()), |(confinement, command)| confinement.prepare_for(command))
    }

    fn end_wardens(&mut self, signal: i32, chosen: impl Fn(Option<&Reach>) -> bool) {
        let ending: Vec<_> =
            self.wardens.extract_if(.., |(_, reach)| chosen(reach.as_deref())).collect();
        ending.iter().for_each(|(pid, _)| process::signal(*pid, signal));
        for (pid, _) in ending {
            process::reap(pid, true);
        }
    }
}

fn ends(fds: Vec<OwnedFd>) -> Option<Ends> {
    let mut fds = fds.into_iter();
    let (belay, streams) = (fds.next()?.into(), [fds.next()?, fds.next()?, fds.next()?]);
    Some(Ends { belay, streams, doors: fds.next().map(Channel::from) })
}
