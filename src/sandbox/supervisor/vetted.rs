//! Git's index and config. Commands need to write them, yet either could make the user's own
//! `git status` run a program. So they change only as git changes them, by a rename, and what takes
//! the name is a copy that the supervisor has read and that no command has open.

use std::io::{self, Write};
use std::path::Path;

use super::call::Entry;
use super::names::copy_attributes;
use super::{Answer, Reply, Supervisor};
use crate::sandbox::denial::Denial;
use crate::sandbox::git::{self, Guarded};
use crate::sandbox::ledger::file_key;
use crate::sandbox::node::Node;
use crate::sys::confine::files;
use crate::workspace::git::{hash_of, index};

pub const MAX_BYTES: u64 = 1 << 30;

impl Supervisor<'_> {
    /// For every way to fill a file but the rename below.
    pub(super) fn permit_content(&mut self, path: &Path) -> io::Result<()> {
        match self.rights.guarded(path) {
            Some(Guarded::Index | Guarded::Config) => Err(self.deny(Denial::Unvetted, path)),
            Some(Guarded::Lock) | None => Ok(()),
        }
    }

    /// For either end of a hard link, through which it could be filled later.
    pub(super) fn permit_other_name(&mut self, path: &Path) -> io::Result<()> {
        self.rights.guarded(path).map_or(Ok(()), |_| Err(self.deny(Denial::Unvetted, path)))
    }

    pub(super) fn note_if_lock(&self, entry: &Entry) -> io::Result<()> {
        match self.rights.guarded(&entry.path) {
            Some(Guarded::Lock) => {
                self.rights.scratch.ledger.mark(&file_key(&entry.find()?.metadata))
            }
            _ => Ok(()),
        }
    }

    /// `from` has been permitted.
    pub(super) fn rename_vetted(
        &mut self,
        from: &Entry,
        to: &Entry,
        kind: Guarded,
        flags: u32,
    ) -> Answer {
        let source = from.find()?;
        let content = source.read(MAX_BYTES)?;
        let content = self.unmarked_index(&content, to).unwrap_or(content);
        // Deleting or renaming any branch rewrites the config, mostly just as it was.
        if kind != Guarded::Config || !self.is_seen_as(to, &content) {
            self.permit(&to.path, false)?;
            let is_harmless = match kind {
                Guarded::Index => index::stays_inside(&content, hash_of(to.folder())),
                Guarded::Config => git::is_plain_config(&content),
                // A hook of `git commit -a` replaces the lock, which the user's git then cannot hold.
                Guarded::Lock => self.rights.is_own(&to.path),
            };
            if !is_harmless {
                return Err(self.deny(Denial::Unvetted, &to.path));
            }
            self.put_copy(&source, &content, to, flags)?;
            self.note_if_lock(to)?;
            self.hold_back_refused();
        }
        std::fs::remove_file(from.handle()).map(|()| Reply::Done)
    }

    /// Whether commands already find `content` there, which gives no guess at a secret away.
    fn is_seen_as(&self, entry: &Entry, content: &[u8]) -> bool {
        let is_real =
            || entry.find().and_then(|it| it.read(MAX_BYTES)).is_ok_and(|it| it == content);
        match self.rights.stand_ins.get(&entry.path) {
            Some(stand_in) => stand_in.as_encoded_bytes() == content,
            None => !self.rights.hidden.covers(&entry.path) && is_real(),
        }
    }

    fn put_copy(
        &mut self,
        source: &Node,
        content: &[u8],
        to: &Entry,
        flags: u32,
    ) -> io::Result<()> {
        // No command may write a name like this in a git folder.
        let staged = to.staged_for(source)?;
        let file = self.new_file(&staged, libc::O_WRONLY, 0o600, 0);
        let put = file.and_then(|mut file| file.write_all(content)).and_then(|()| {
            copy_attributes(&source.metadata, &staged.find()?)?;
            files::rename(&staged.handle(), &to.handle(), flags)
        });
        put.inspect_err(|_| drop(std::fs::remove_file(staged.handle())))
    }
}
