//! Finding and ending the processes that a command started. The warden adopts every orphan among
//! them, so they are exactly its descendants.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use super::node::{Node, inode};
use crate::sys::confine::process::{self, Pid, Reaped};
use crate::sys::fs::paths_in;

#[derive(Clone, Copy)]
pub struct Process {
    pub id: Pid,
    parent: Pid,
    pub group: Pid,
    pub threads: usize,
}

impl Process {
    /// `id` may also be a thread's.
    fn read(id: Pid) -> Option<Self> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        // The name before the last bracket is the process's own choice.
        let numbers = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<_> = numbers.split_whitespace().collect();
        let (parent, group) = (fields.get(1)?.parse().ok()?, fields.get(2)?.parse().ok()?);
        Some(Self { id, parent, group, threads: fields.get(17)?.parse().ok()? })
    }
}

fn own_id() -> Pid {
    std::process::id().cast_signed()
}

/// Parents come before their children.
pub fn all() -> Vec<Process> {
    let ids =
        paths_in("/proc".as_ref()).filter_map(|path| path.file_name()?.to_str()?.parse().ok());
    let mut children: HashMap<Pid, Vec<Process>> = HashMap::new();
    for process in ids.filter_map(Process::read) {
        children.entry(process.parent).or_default().push(process);
    }
    let (mut found, mut next) = (children.remove(&own_id()).unwrap_or_default(), 0);
    while let Some(parent) = found.get(next).copied() {
        found.extend(children.remove(&parent.id).unwrap_or_default());
        next += 1;
    }
    found
}

/// Whether one of them has `node` open, or as its current folder.
pub fn hold(node: &Node) -> bool {
    let is_it =
        |link: PathBuf| fs::metadata(link).is_ok_and(|it| inode(&it) == inode(&node.metadata));
    all().iter().any(|Process { id, .. }| {
        let open = paths_in(format!("/proc/{id}/fd").as_ref());
        open.chain([format!("/proc/{id}/cwd").into()]).any(is_it)
    })
}

/// `None` when there is no such process or thread.
pub fn includes(id: Pid) -> Option<bool> {
    let mut line = std::iter::successors(Some(Process::read(id)?), |p| Process::read(p.parent));
    Some(line.any(|process| process.parent == own_id()))
}

/// Returns when none is left.
pub fn end_all() {
    loop {
        match process::reap(-1, false) {
            Reaped::NoChildren => return,
            Reaped::Child(..) => {}
            Reaped::NoneEnded => {
                // Only children: until they are reaped, nothing else can take their numbers. Their
                // groups are in sessions of the command's, and a group is killed at a stroke.
                let own_group = Process::read(own_id()).map(|own| own.group);
                for child in all().iter().filter(|process| process.parent == own_id()) {
                    if own_group.is_some_and(|own| own != child.group) {
                        process::signal(-child.group, libc::SIGKILL);
                    }
                    process::signal(child.id, libc::SIGKILL);
                }
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
        }
    }
}
