//! The launcher: a copy of belay, made before any thread exists or any key is read. Every sandbox
//! is forked from it, so none ever holds a copy of the key.

use std::io;
use std::os::fd::AsFd;
use std::sync::{Arc, Mutex};

use super::keeper;
use super::wire::Channel;
use crate::error::{Context, Result};
use crate::sys::confine::landlock::Abi;
use crate::sys::confine::process::{self, Reaped};
use crate::threads::lock;

#[derive(Clone)]
pub struct Launcher {
    channel: Arc<Mutex<Channel>>,
    pub(super) abi: Abi,
}

impl Launcher {
    /// Must be the first call in `main`.
    pub fn start() -> Result<Self> {
        const STEP: &str = "start the sandbox's launcher";
        let (ours, theirs) = Channel::pair().cannot(STEP)?;
        if process::fork().cannot(STEP)?.is_none() {
            process::exit(i32::from(serve(theirs).is_err()));
        }
        Ok(Self { channel: Arc::new(Mutex::new(ours)), abi: Abi::of_kernel() })
    }

    /// A channel to a new keeper.
    pub(super) fn launch(&self) -> io::Result<Channel> {
        let (ours, theirs) = Channel::pair()?;
        lock(&self.channel).send(&(), &[theirs.as_fd()]).map(|()| ours)
    }
}

fn serve(belay: Channel) -> io::Result<()> {
    process::wipe_environment();
    process::close_all_but(&[belay.as_fd()]);
    process::start_session()?;
    // A pipe that nobody writes, since a container may have no /dev/null.
    let (nothing, _) = io::pipe()?;
    process::set_standard_streams([nothing.as_fd(); 3])?;
    drop(nothing);
    process::heed_children();
    // Under another name, `pkill -9 belay` leaves the sandbox alive to end its commands.
    process::set_name(c"sandbox");
    loop {
        let ((), mut fds) = belay.receive()?;
        while let Reaped::Child(..) = process::reap(-1, false) {}
        if let (Some(channel), Ok(None)) = (fds.pop(), process::fork()) {
            drop(belay);
            keeper::run(channel.into());
            process::exit(0);
        }
    }
}
