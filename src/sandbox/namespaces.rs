//! What the `namespaces` sandbox adds: its own processes, network, mounts and IPC.

use std::fs;
use std::io;

use libc::{CLONE_NEWIPC, CLONE_NEWNET, CLONE_NEWNS, CLONE_NEWPID, CLONE_NEWUSER};

use crate::sys::confine::{namespace, process};
use crate::sys::user_id;

/// Returns in a new process, the first of its PID namespace: when it ends, the kernel kills every
/// other. The calling process only waits for it.
pub fn enter() -> io::Result<()> {
    let (user, group) = (user_id(), process::group_id());
    namespace::unshare(CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC)?;
    fs::write("/proc/self/setgroups", "deny")?;
    fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
    fs::write("/proc/self/gid_map", format!("{group} {group} 1"))?;
    namespace::bring_loopback_up()?;
    if let Some(first) = process::fork()? {
        process::reap(first, true);
        process::exit(0);
    }
    let plain = libc::MS_NOSUID | libc::MS_NODEV | libc::MS_NOEXEC;
    namespace::mount("proc".as_ref(), "/proc".as_ref(), c"proc", plain)
}
