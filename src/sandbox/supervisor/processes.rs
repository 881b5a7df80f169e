//! Calls that signal or steer another process. It must be one of the command's own.

use super::{Answer, Reply, Supervisor, errno};
use crate::sandbox::descendants;
use crate::sys::confine::process::Pid;

impl Supervisor<'_> {
    /// The target is in a register, which the command cannot change, so the call can be resumed.
    /// Below -1 it names a group, and a group never spans two sessions.
    pub(super) fn act_on_process(&mut self, target: Pid) -> Answer {
        let is_own = match target {
            -1 => Some(false),
            ..0 => {
                descendants::all().iter().any(|process| -process.group == target).then_some(true)
            }
            _ => descendants::includes(target),
        };
        match is_own {
            Some(true) => Ok(Reply::Resume),
            Some(false) => Err(errno(libc::EPERM)),
            None => Err(errno(libc::ESRCH)),
        }
    }
}
