//! Modes, owners, times and lengths. Landlock does not cover them, so none of these calls is ever
//! resumed.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{self as unix, MetadataExt, PermissionsExt};
use std::path::PathBuf;

use libc::{EINVAL, EPERM};

use super::call::Call;
use super::{Answer, Reply, Supervisor, errno};
use crate::sandbox::node::Node;
use crate::sandbox::rights::Area;
use crate::sys::confine::files::{self, Times};
use crate::sys::user_id;

/// The unit in which a call gives its two times.
#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "aarch64", allow(dead_code))]
pub enum Clock {
    Seconds,
    Microseconds,
    Nanoseconds,
}

impl Clock {
    pub fn read(self, call: &Call, argument: usize) -> io::Result<Times> {
        if call.arguments[argument] == 0 {
            return Ok(files::NOW);
        }
        let nanoseconds = |micro: i64| micro.saturating_mul(1000);
        match self {
            Self::Seconds => call.words(argument).map(|[read, written]| [read, 0, written, 0]),
            Self::Microseconds => {
                call.words(argument).map(|[a, b, c, d]| [a, nanoseconds(b), c, nanoseconds(d)])
            }
            Self::Nanoseconds => call.words(argument),
        }
    }
}

impl Supervisor<'_> {
    fn permit_attributes(&mut self, node: &Node) -> io::Result<()> {
        match node.location() {
            Some(path) => self.permit_in_place(node, &path),
            // Nothing can reach it by name again.
            None if node.metadata.nlink() == 0 => Ok(()),
            None => Err(errno(EPERM)),
        }
    }

    pub(super) fn set_mode(&mut self, node: &Node, mode: u32) -> Answer {
        self.permit_attributes(node)?;
        // belay finds the links that lead to secrets by listing folders, so it must stay able to.
        let closes = node.metadata.is_dir() && node.metadata.mode() & !mode & 0o500 != 0;
        let in_project = |path: &PathBuf| matches!(self.rights.area(path), Area::Writable(_));
        if let Some(folder) = closes.then(|| node.location()).flatten().filter(in_project) {
            self.permit_moving_contents(&folder, &folder)?;
        }
        // A set-user-id program would carry the user's identity out of the sandbox.
        let allowed = if node.metadata.is_dir() { 0o3777 } else { 0o777 };
        fs::set_permissions(node.handle(), Permissions::from_mode(mode & allowed))?;
        Ok(Reply::Done)
    }

    pub(super) fn set_owner(&mut self, node: &Node, user: u32, group: u32) -> Answer {
        self.permit_attributes(node)?;
        match unix::chown(node.handle(), Some(user), Some(group)) {
            // As root, tar, cp and rsync restore owners, and fail if they cannot.
            Err(error)
                if user_id() == 0 && matches!(error.raw_os_error(), Some(EPERM | EINVAL)) =>
            {
                Ok(Reply::Done)
            }
            changed => changed.map(|()| Reply::Done),
        }
    }

    pub(super) fn set_times(&mut self, node: &Node, times: Times) -> Answer {
        self.permit_attributes(node)?;
        files::set_times(&node.handle(), &times).map(|()| Reply::Done)
    }

    /// For the calls in which a null path means the descriptor itself.
    pub(super) fn set_times_at(&mut self, call: &Call, flags: i32, clock: Clock) -> Answer {
        let node = if call.arguments[1] == 0 { call.descriptor(0) } else { call.file_at(0, flags) };
        self.set_times(&node?, clock.read(call, 2)?)
    }

    pub(super) fn truncate(&mut self, node: &Node, length: u64) -> Answer {
        if !node.metadata.is_file() {
            return Err(errno(if node.metadata.is_dir() { libc::EISDIR } else { EINVAL }));
        }
        let path = node.location().ok_or_else(|| errno(libc::EACCES))?;
        self.permit_in_place(node, &path)?;
        self.permit_content(&path)?;
        node.open(libc::O_WRONLY)?.set_len(length).map(|()| Reply::Done)
    }
}
