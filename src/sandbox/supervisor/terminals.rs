//! Ptys. `/dev/pts` also holds the person's own terminals, so Landlock denies all of it, and the
//! supervisor opens those whose other end the command holds.

use std::fs;
use std::path::{Path, PathBuf};

use super::call::Call;
use super::open::give;
use super::{Answer, Supervisor, errno};
use crate::sandbox::descendants;
use crate::sandbox::node::{Node, inode};
use crate::sys::fs::paths_in;

impl Supervisor<'_> {
    /// `node` was found first. If its number has passed to a new pty since, opening it fails.
    pub(super) fn open_terminal(&mut self, node: &Node, path: &Path, flags: i32) -> Answer {
        let holds_other_end = |process: &descendants::Process| {
            let held = format!("/proc/{}/fdinfo", process.id);
            paths_in(held.as_ref()).any(|fd| peer(&fd).as_deref() == Some(path))
        };
        let is_own = self.own_terminal == Some(inode(&node.metadata));
        if !is_own && !descendants::all().iter().any(holds_other_end) {
            return Err(errno(libc::EACCES));
        }
        node.open(flags).map(|file| give(file, flags))
    }

    /// `TIOCGPTPEER`.
    pub(super) fn open_terminal_of(&mut self, call: &Call) -> Answer {
        let info = format!("/proc/{}/fdinfo/{}", call.caller, call.int(0));
        let path = peer(info.as_ref()).ok_or_else(|| errno(libc::ENOTTY))?;
        let flags = call.int(2) & (libc::O_ACCMODE | libc::O_NONBLOCK | libc::O_CLOEXEC);
        self.open_terminal(&Node::at(&path)?, &path, flags)
    }
}

/// The pty whose controlling end is the descriptor that `fdinfo` describes.
fn peer(fdinfo: &Path) -> Option<PathBuf> {
    let text = fs::read_to_string(fdinfo).ok()?;
    let number = text.lines().find_map(|line| line.strip_prefix("tty-index:\t"))?;
    Some(Path::new("/dev/pts").join(number))
}
