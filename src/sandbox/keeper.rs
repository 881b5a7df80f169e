//! The keeper: one process for each sandbox. It holds what lasts between commands, and forks a
//! warden for each. It ends them all, and cleans up, when belay closes the sandbox or dies.

use std::os::fd::{AsFd, OwnedFd};

use super::confinement::Confinement;
use super::descendants;
use super::messages::{Command, Order, Plan};
use super::view::Reach;
use super::warden::{self, Ends};
use super::wire::{Channel, Outcome};
use crate::sys::confine::process::{self, Pid, Reaped};

/// Each running warden, with the view that its command has.
struct Wardens(Vec<(Pid, Option<Reach>)>);

pub fn run(belay: Channel) {
    // There is no plan for `Kind::None`.
    let Ok((plan, _)) = belay.receive::<Option<Plan>>() else { return };
    let confinement =
        process::adopt_orphans().and_then(|()| plan.map(Confinement::set_up).transpose());
    let temp = |confinement: &Option<Confinement>| confinement.as_ref().map(Confinement::temp);
    let _ = belay.send(&confinement.as_ref().map(temp).map_err(ToString::to_string), &[]);
    let Ok(mut confinement) = confinement else { return };
    let mut wardens = Wardens(Vec::new());
    while let Ok((Order { guard, command }, fds)) = belay.receive() {
        wardens.forget_ended();
        if let Some((guard, confinement)) = guard.zip(confinement.as_mut()) {
            confinement.set_guard(&guard);
            // A running command keeps the rights that it started with.
            wardens.end(warden::EXPOSED, |view| view.is_some_and(|view| view.exposes(&guard)));
        }
        match command.zip(ends(fds)) {
            Some((command, ends)) => wardens.start(&command, ends, confinement.as_mut(), &belay),
            None => drop(belay.send(&Outcome::Ok(()), &[])),
        }
    }
    wardens.end(libc::SIGTERM, |_| true);
    // Anything that is left belonged to a warden that was killed.
    descendants::end_all();
}

impl Wardens {
    fn start(
        &mut self,
        command: &Command,
        ends: Ends,
        confinement: Option<&mut Confinement>,
        belay: &Channel,
    ) {
        let cell = confinement.map(|confinement| confinement.cell_for(command)).transpose();
        // Blocked from the start, so that a warden never dies of one and leaves its command alive.
        let blocked = process::block_signals(&warden::SIGNALS);
        match blocked.and(cell).and_then(|cell| Ok((cell, process::fork()?))) {
            Ok((cell, Some(pid))) => self.0.push((pid, cell.map(|cell| cell.view.reach()))),
            Ok((cell, None)) => {
                process::close(belay.as_fd());
                process::exit(warden::run(command, ends, cell).is_err().into());
            }
            Err(error) => drop(ends.belay.send(&Outcome::<()>::Err(error.to_string()), &[])),
        }
    }

    fn forget_ended(&mut self) {
        while let Reaped::Child(ended, _) = process::reap(-1, false) {
            self.0.retain(|(pid, _)| *pid != ended);
        }
    }

    fn end(&mut self, signal: i32, chosen: impl Fn(Option<&Reach>) -> bool) {
        let ending: Vec<_> = self.0.extract_if(.., |(_, view)| chosen(view.as_ref())).collect();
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
