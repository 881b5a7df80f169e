//! The files that commands' git is told to skip. This guards nothing: it keeps git working.
//!
//! Git gives up at a changed secret, which it cannot read. And when a checkout is kept from writing a
//! protected file, git carries on, and would then commit the difference as if someone had made it. So
//! commands read an index that marks both kinds `skip-worktree`, and the marks are taken off again.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::Supervisor;
use super::call::Entry;
use super::vetted::MAX_BYTES;
use crate::sandbox::git::{self, Guarded};
use crate::sandbox::node::Node;
use crate::sandbox::rights::Area;
use crate::sandbox::settings;
use crate::sys::confine::process::Pid;
use crate::workspace::git::hash_of;
use crate::workspace::git::index::{self, Mark};

const MAX_REFUSED: usize = 4096;

#[derive(Default)]
pub struct Skipped {
    /// The paths in the project that each process was kept from changing.
    refused: Vec<(Pid, PathBuf)>,
    /// For each index, the paths that this command has been shown as marked.
    marked: HashMap<PathBuf, HashSet<OsString>>,
}

impl Supervisor<'_> {
    pub(super) fn note_refusal(&mut self, path: &Path) {
        let is_in_project = matches!(self.rights.area(path), Area::Writable(_));
        if is_in_project && self.skipped.refused.len() < MAX_REFUSED {
            self.skipped.refused.push((self.caller, path.into()));
        }
    }

    /// For a process that has written an index, and so takes its work for done.
    pub(super) fn hold_back_refused(&mut self) {
        let (plan, ledger) = (&self.rights.plan, &self.rights.scratch.ledger);
        let refused = self.skipped.refused.extract_if(.., |(caller, _)| *caller == self.caller);
        let paths: Vec<_> = refused.map(|(_, path)| path).collect();
        if !paths.is_empty() {
            paths.iter().for_each(|path| ledger.held_back.add(path));
            // One that the index no longer has would be added again.
            let ignored = fs::File::options().append(true).open(settings::ignore_file(plan));
            let _ = ignored.and_then(|mut it| it.write_all(&git::ignoring(&plan.project, &paths)));
        }
    }

    /// `None` where the real file will do.
    pub(super) fn marked_index(&mut self, node: &Node, path: &Path) -> Option<Vec<u8>> {
        if self.rights.guarded(path) != Some(Guarded::Index) || !self.rights.may_read(path) {
            return None;
        }
        let process = PathBuf::from(format!("/proc/{}", self.caller));
        let changed = self.rights.changed_secrets.get(path).into_iter().flatten();
        let mut marks: HashMap<_, _> = changed.map(|it| (it.clone(), Mark::Skip(None))).collect();
        // Git works from the top of its tree.
        let top = process.join("cwd").read_link().ok()?;
        let is_closed = |it: &PathBuf| self.rights.check_write(self.command, it, false).is_err();
        for held in self.rights.scratch.ledger.held_back.current().into_iter().filter(is_closed) {
            let mark = Mark::Skip(held.symlink_metadata().ok());
            marks.extend(held.strip_prefix(&top).map(|relative| (relative.into(), mark)));
        }
        // `git rm` needs no content, and would pass by the very file that it is asked to remove.
        if marks.is_empty() || git::subcommand(&fs::read(process.join("cmdline")).ok()?) == b"rm" {
            return None;
        }
        let (real, hash) = (node.read(MAX_BYTES).ok()?, hash_of(path.parent()?));
        let marked = self.skipped.marked.entry(path.into()).or_default();
        let choose =
            |entry: &Path| marks.get(entry.as_os_str()).inspect(|_| marked.extend([entry.into()]));
        index::marked(&real, hash, choose).ok()
    }

    /// `None` if it needs no change, or is no index.
    pub(super) fn unmarked_index(&self, content: &[u8], to: &Entry) -> Option<Vec<u8>> {
        let (mut ours, hash) = (self.skipped.marked.get(&to.path)?.clone(), hash_of(to.folder()));
        // The user's own marks stay.
        let real = to.find().and_then(|it| it.read(MAX_BYTES)).unwrap_or_default();
        let _ = index::read(&real[..], hash, |entry| {
            if entry.is_skipped() {
                ours.remove(entry.path.as_os_str());
            }
        });
        index::marked(content, hash, |it| ours.contains(it.as_os_str()).then_some(&Mark::Look)).ok()
    }
}
