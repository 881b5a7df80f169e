//! The supervisor answers the calls that Landlock cannot judge finely enough.
//!
//! A command can change a call's memory at any moment. So the supervisor either makes the call
//! itself, from its own copy and on descriptors that it has judged, or it lets the kernel go on
//! because Landlock will still deny what must be denied. A lost race is then a denial.

mod attributes;
mod call;
mod listeners;
mod names;
mod open;
mod processes;
mod skipped;
mod sockets;
mod table;
mod terminals;
mod vetted;

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::Arc;

pub use table::rules;

use super::confinement::Cell;
use super::denial::{Denial, Denials};
use super::messages::Command;
use super::node::{Inode, Node, inode};
use super::rights::Rights;
use super::spares;
use super::wire::Channel;
use crate::state::private_file;
use crate::sys::confine::process::Pid;
use crate::sys::confine::seccomp::Listener;
use call::Call;

const MAX_BLOCKED_CALLS: usize = 512;

enum Reply {
    Done,
    Number(i32),
    /// Only where the call is safe whatever its pointers and descriptors then lead to.
    Resume,
    /// A descriptor, and whether it closes at `exec`.
    Give(OwnedFd, bool),
    /// The rest may block, so a thread does it.
    Later(Box<dyn FnOnce() -> Answer + Send>),
}

type Answer = io::Result<Reply>;

fn errno(number: i32) -> io::Error {
    io::Error::from_raw_os_error(number)
}

pub struct Supervisor<'a> {
    cell: Cell<'a>,
    command: &'a Command,
    rights: &'a Rights,
    listener: Arc<Listener>,
    /// Held by one supervisor of the project at a time, so that no command can move a folder
    /// between another's check and its use.
    turn: File,
    /// The thread whose call is being answered.
    caller: Pid,
    denials: Denials,
    skipped: skipped::Skipped,
    /// How far into each pool this command has got.
    spares_used: Vec<spares::Size>,
    /// Files whose every hard link this command made.
    own_links: HashSet<Inode>,
    /// Copies of the sockets that are not yet connected or listening, by inode number.
    sockets: HashMap<u64, sockets::Held>,
    doors: Option<Arc<Channel>>,
    own_terminal: Option<Inode>,
}

impl<'a> Supervisor<'a> {
    pub fn new(
        cell: Cell<'a>,
        command: &'a Command,
        listener: OwnedFd,
        input: Option<OwnedFd>,
        doors: Option<Channel>,
    ) -> io::Result<Self> {
        let rights = &*cell.view.rights;
        let terminal = input.filter(|_| command.has_terminal).map(|it| File::from(it).metadata());
        Ok(Self {
            cell,
            command,
            rights,
            listener: Arc::new(Listener::new(listener)),
            turn: private_file().append(true).create(true).open(rights.plan.spares.join("turn"))?,
            caller: 0,
            denials: Denials::default(),
            skipped: Default::default(),
            spares_used: vec![[0, 0]; cell.view.spares.len()],
            own_links: HashSet::new(),
            sockets: HashMap::new(),
            doors: doors.map(Arc::new),
            own_terminal: terminal.transpose()?.as_ref().map(inode),
        })
    }

    pub fn answer_one(&mut self) {
        // It fails when the caller was interrupted or has died.
        let Ok(notification) = self.listener.receive() else { return };
        let call = Call::new(&notification);
        self.caller = call.caller;
        let answer = self.turn.lock().and_then(|()| table::dispatch(self, &call));
        let _ = self.turn.unlock();
        send(&self.listener, call.id, answer);
    }

    pub fn denials(self) -> Denials {
        self.denials
    }

    fn deny(&mut self, denial: Denial, path: &Path) -> io::Error {
        let shown = path.strip_prefix(&self.rights.plan.project).unwrap_or(path);
        // No setting should open these.
        if denial != Denial::Write || !path.starts_with("/proc") && !path.starts_with("/dev") {
            self.denials.note(denial, shown.display());
        }
        self.note_refusal(path);
        errno(libc::EACCES)
    }

    fn permit(&mut self, path: &Path, is_dir: bool) -> io::Result<()> {
        let checked = self.rights.check_write(self.command, path, is_dir);
        checked.map_err(|denial| self.deny(denial, path))
    }

    /// For a change to what a file holds, or to its attributes, which all its names share.
    fn permit_in_place(&mut self, node: &Node, path: &Path) -> io::Result<()> {
        self.permit(path, node.metadata.is_dir())?;
        if self.has_unknown_names(node) && self.rights.area(path).has_foreign_files() {
            return Err(self.deny(Denial::HardLinked, path));
        }
        Ok(())
    }

    fn has_unknown_names(&self, node: &Node) -> bool {
        let metadata = &node.metadata;
        !metadata.is_dir() && metadata.nlink() > 1 && !self.own_links.contains(&inode(metadata))
    }
}

fn send(listener: &Arc<Listener>, id: u64, answer: Answer) {
    match answer {
        Ok(Reply::Done) => listener.finish(id, Ok(0)),
        Ok(Reply::Number(number)) => listener.finish(id, Ok(number)),
        Ok(Reply::Resume) => listener.resume(id),
        Ok(Reply::Give(fd, cloexec)) => {
            let number = listener.give(id, fd.as_fd(), cloexec);
            // First, or the command could find its new program still open for writing.
            drop(fd);
            listener.finish(id, number);
        }
        Ok(Reply::Later(_)) if Arc::strong_count(listener) > MAX_BLOCKED_CALLS => {
            listener.finish(id, Err(errno(libc::EAGAIN)));
        }
        Ok(Reply::Later(work)) => {
            let shared = listener.clone();
            let thread = std::thread::Builder::new().spawn(move || send(&shared, id, work()));
            if let Err(error) = thread {
                listener.finish(id, Err(error));
            }
        }
        Err(error) => listener.finish(id, Err(error)),
    }
}

impl AsFd for Supervisor<'_> {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.listener.0.as_fd()
    }
}
