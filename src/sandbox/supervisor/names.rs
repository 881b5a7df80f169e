//! Making, moving and removing names. In a supervised area only the supervisor can, so a name is
//! protected whether or not it exists yet.

use std::fs::{self, DirBuilder, Permissions};
use std::io;
use std::os::unix::fs::{self as unix, DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::Path;

use super::call::{Call, Entry, Place};
use super::{Answer, Reply, Supervisor, errno};
use crate::sandbox::denial::Denial;
use crate::sandbox::descendants;
use crate::sandbox::ledger::file_key;
use crate::sandbox::node::{Node, inode, walk};
use crate::sandbox::rights::Area;
use crate::sys::confine::files;

impl Supervisor<'_> {
    /// `None` when Landlock can be left to decide.
    fn supervised(&self, place: &Place) -> io::Result<Option<Entry>> {
        Ok(place.entry()?.filter(|entry| self.rights.area(&entry.path) != Area::Private))
    }

    /// The same, for a name that must not exist yet.
    pub(super) fn vacant(&self, place: &Place) -> io::Result<Option<Entry>> {
        match self.supervised(place)? {
            Some(entry) if entry.find().is_ok() => Err(errno(libc::EEXIST)),
            entry => Ok(entry),
        }
    }

    pub(super) fn make_folder(&mut self, call: &Call, place: &Place, mode: u32) -> Answer {
        let Some(entry) = self.vacant(place)? else { return Ok(Reply::Resume) };
        self.permit(&entry.path, true)?;
        let (mode, umask) = (mode & 0o1777, call.adopt_umask()?);
        if self.place_spare(&entry, true) {
            make_new(&entry.find()?, mode & !umask)?;
        } else {
            DirBuilder::new().mode(mode).create(entry.handle())?;
        }
        if entry.path.ends_with(".git") {
            self.rights.scratch.ledger.mark(&file_key(&entry.find()?.metadata))?;
        }
        Ok(self.claim(&entry))
    }

    pub(super) fn make_fifo(&mut self, call: &Call, place: &Place, mode: u32) -> Answer {
        let Some(entry) = self.vacant(place)? else { return Ok(Reply::Resume) };
        if mode & libc::S_IFMT != libc::S_IFIFO {
            return Err(errno(libc::EPERM));
        }
        self.permit(&entry.path, false)?;
        call.adopt_umask()?;
        files::make_fifo(&entry.handle(), mode & 0o777)?;
        if self.cell.view.split.contains(entry.folder()) {
            self.denials.note(Denial::OutOfSpares, entry.folder().display());
        }
        Ok(self.claim(&entry))
    }

    pub(super) fn symlink(&mut self, target: &Path, place: &Place) -> Answer {
        let Some(entry) = self.vacant(place)? else { return Ok(Reply::Resume) };
        self.permit_symlink(&entry.path)?;
        unix::symlink(target, entry.handle())?;
        Ok(self.claim(&entry))
    }

    pub(super) fn link(&mut self, source: &Node, place: &Place) -> Answer {
        let Some(entry) = self.vacant(place)? else { return Ok(Reply::Resume) };
        let from = source.location().ok_or_else(|| errno(libc::EXDEV))?;
        // Programs copy the file when they get this error, and Landlock judges that read.
        let is_writable = self.rights.check_write(self.command, &from, false).is_ok();
        if !is_writable || self.rights.area(&from) != self.rights.area(&entry.path) {
            return Err(errno(libc::EXDEV));
        }
        self.permit_as(&entry.path, source.metadata.file_type())?;
        self.permit_other_name(&from)?;
        self.permit_other_name(&entry.path)?;
        if self.would_lose_rule(&from, &entry) {
            return Err(errno(libc::EXDEV));
        }
        files::link_following(&source.handle(), &entry.handle())?;
        if source.metadata.is_file() {
            // Linking raises no event under the old name, and checkpoints must look at it again.
            let _ = fs::set_permissions(source.handle(), source.metadata.permissions());
        }
        if !self.has_unknown_names(source) {
            self.own_links.insert(inode(&source.metadata));
        }
        Ok(self.claim(&entry))
    }

    pub(super) fn remove(&mut self, place: &Place, is_dir: bool) -> Answer {
        let Some(entry) = self.supervised(place)? else { return Ok(Reply::Resume) };
        let found = entry.find()?;
        self.permit_as(&entry.path, found.metadata.file_type())?;
        if is_dir {
            fs::remove_dir(entry.handle())?
        } else {
            fs::remove_file(entry.handle())?
        }
        Ok(Reply::Done)
    }

    pub(super) fn rename(&mut self, from: &Place, to: &Place, flags: u32) -> Answer {
        let Some((from, to)) = from.entry()?.zip(to.entry()?) else { return Ok(Reply::Resume) };
        let areas = [&from, &to].map(|entry| self.rights.area(&entry.path));
        if areas == [Area::Private; 2] {
            return Ok(Reply::Resume);
        }
        let source = from.find()?;
        let kind = source.metadata.file_type();
        self.permit_as(&from.path, kind)?;
        if flags & !libc::RENAME_NOREPLACE != 0 {
            return Err(errno(libc::EINVAL));
        }
        if let Some(guarded) = self.rights.guarded(&to.path) {
            return self.rename_vetted(&from, &to, guarded, flags);
        }
        self.permit_as(&to.path, kind)?;
        if areas[0] != areas[1] {
            return Err(errno(libc::EXDEV));
        }
        if kind.is_dir() && matches!(areas[0], Area::Writable(_)) {
            self.permit_moving_contents(&from.path, &to.path)?;
        }
        files::rename(&from.handle(), &to.handle(), flags)?;
        if self.would_lose_rule(&from.path, &to) && (kind.is_dir() || kind.is_file()) {
            // The move has happened. If this fails, the next command can read it all the same.
            let _ = self.move_into_spare(&source, &to);
        }
        Ok(self.claim(&to))
    }

    fn permit_symlink(&mut self, path: &Path) -> io::Result<()> {
        self.rights.check_symlink(self.command, path).map_err(|denial| self.deny(denial, path))
    }

    fn permit_as(&mut self, path: &Path, kind: fs::FileType) -> io::Result<()> {
        if kind.is_symlink() { self.permit_symlink(path) } else { self.permit(path, kind.is_dir()) }
    }

    /// Everything in a folder must be writable under both its old name and its new one.
    pub(super) fn permit_moving_contents(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        for folder in [from, to] {
            self.rights.check_nothing_within(folder).map_err(|denial| self.deny(denial, folder))?;
        }
        // As a whole, a git folder would bring its config and hooks to a place that obeys them.
        if to.file_name().is_some_and(|name| name.eq_ignore_ascii_case(".git")) {
            return Err(self.deny(Denial::Obeyed, to));
        }
        walk(from, |old, kind| {
            let new = to.join(old.strip_prefix(from).map_err(io::Error::other)?);
            self.permit_as(old, kind)?;
            self.permit_as(&new, kind)?;
            Ok(!self.rights.is_own_repository(old))
        })
    }

    /// In a split folder, only an inode with its own rule is readable.
    fn would_lose_rule(&self, from: &Path, to: &Entry) -> bool {
        let split = &self.cell.view.split;
        split.contains(to.folder()) && !from.parent().is_some_and(|folder| split.contains(folder))
    }

    /// Puts a spare in the place of `node`, with the same contents.
    fn move_into_spare(&mut self, node: &Node, entry: &Entry) -> io::Result<()> {
        let metadata = &node.metadata;
        let staged = entry.staged_for(node)?;
        // What is in use must keep its inode, or later writes to it would be lost.
        if descendants::hold(node) {
            self.denials.note(Denial::OutOfSpares, entry.folder().display());
            return Ok(());
        }
        if !self.place_spare(&staged, metadata.is_dir()) {
            return Ok(());
        }
        let spare = staged.find()?;
        let filled = match metadata.is_dir() {
            true => move_entries(node, &spare),
            false => fs::copy(node.handle(), spare.handle()).map(drop),
        };
        if filled.and_then(|()| fs::rename(staged.handle(), entry.handle())).is_err() {
            let _ = fs::remove_file(staged.handle());
            move_entries(&spare, node)?;
            return fs::remove_dir(staged.handle());
        }
        copy_attributes(metadata, &spare)
    }

    /// False when the entry needs no spare, or none can be had.
    pub(super) fn place_spare(&mut self, entry: &Entry, is_dir: bool) -> bool {
        if !self.cell.view.split.contains(entry.folder()) {
            return false;
        }
        let mut pools = self.cell.view.spares.iter().zip(&mut self.spares_used);
        let placed = pools.any(|(pool, used)| pool.take(is_dir, used, &entry.handle()));
        if !placed && !entry.path.starts_with("/dev") {
            self.denials.note(Denial::OutOfSpares, entry.folder().display());
        }
        placed
    }

    /// Records a new entry of a shared folder as this sandbox's own.
    pub(super) fn claim(&self, entry: &Entry) -> Reply {
        if self.rights.area(&entry.path) == Area::Shared(entry.folder()) {
            self.rights.scratch.ledger.claims.add(&entry.path);
        }
        Reply::Done
    }
}

/// Makes a spare look as if it had just been created.
pub fn make_new(spare: &Node, mode: u32) -> io::Result<()> {
    files::set_times(&spare.handle(), &files::NOW)?;
    let inherited = spare.metadata.mode() & libc::S_ISGID;
    fs::set_permissions(spare.handle(), Permissions::from_mode(mode | inherited))
}

pub fn copy_attributes(from: &fs::Metadata, to: &Node) -> io::Result<()> {
    let times = [from.atime(), from.atime_nsec(), from.mtime(), from.mtime_nsec()];
    files::set_times(&to.handle(), &times)?;
    fs::set_permissions(to.handle(), from.permissions())
}

fn move_entries(from: &Node, to: &Node) -> io::Result<()> {
    let entries = fs::read_dir(from.handle())?.collect::<io::Result<Vec<_>>>()?;
    entries.iter().try_for_each(|it| fs::rename(it.path(), to.handle().join(it.file_name())))
}
