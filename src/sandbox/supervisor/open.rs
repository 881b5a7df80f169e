//! Opening files. Landlock denies a command every write outside its private folders, so the
//! supervisor opens the file and hands the descriptor over.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileTypeExt;
use std::path::Path;

use libc::{O_ACCMODE, O_CREAT, O_EXCL, O_NOFOLLOW, O_RDONLY, O_TMPFILE, O_TRUNC};

use super::call::{Call, Entry, Place};
use super::{Answer, Reply, Supervisor, errno};
use crate::sandbox::denial::Denial;
use crate::sandbox::node::Node;
use crate::sandbox::rights::Area;
use crate::sys::confine::files;
use crate::sys::fs::MAX_SYMLINKS;

/// The flags that say how a file is used, as opposed to how it is found.
const USE: i32 = O_ACCMODE
    | O_TRUNC
    | libc::O_APPEND
    | libc::O_NONBLOCK
    | libc::O_SYNC
    | libc::O_DIRECT
    | libc::O_DIRECTORY
    | libc::O_NOATIME;

pub fn give(file: File, flags: i32) -> Reply {
    Reply::Give(file.into(), flags & libc::O_CLOEXEC != 0)
}

/// It has the file's times, from which git tells whether it can trust those in its index.
fn stand_in(node: &Node, content: &[u8], flags: i32) -> Answer {
    let mut file = files::anonymous()?;
    file.write_all(content)?;
    file.rewind()?;
    file.set_modified(node.metadata.modified()?)?;
    Ok(give(file, flags))
}

impl Supervisor<'_> {
    pub(super) fn open(&mut self, call: &Call, mut place: Place, flags: i32, mode: u32) -> Answer {
        let writes = flags & O_ACCMODE != O_RDONLY;
        // Landlock sees no write in either of these, yet both can truncate.
        if flags & O_ACCMODE == O_ACCMODE || !writes && flags & O_TRUNC != 0 {
            return Err(errno(libc::EACCES));
        }
        let only_reads = !writes && flags & O_CREAT == 0;
        let needs_no_help = flags & libc::O_PATH != 0 || place.path == Path::new("/dev/null");
        if needs_no_help || only_reads && !self.may_need_help(&place.path) {
            return Ok(Reply::Resume);
        }
        let must_be_new = flags & (O_CREAT | O_EXCL) == O_CREAT | O_EXCL;
        for _ in 0..MAX_SYMLINKS {
            match place.find(flags & O_NOFOLLOW == 0 && !must_be_new) {
                Ok(_) if must_be_new => return Err(errno(libc::EEXIST)),
                Ok(node) if writes => return self.open_to_write(node, flags),
                Ok(node) => return self.open_to_read(&node, flags),
                Err(error) if error.kind() == io::ErrorKind::NotFound && flags & O_CREAT != 0 => {}
                Err(_) => return Ok(Reply::Resume),
            }
            let Some(entry) = place.entry()? else { return Ok(Reply::Resume) };
            match fs::read_link(entry.handle()) {
                Ok(_) if place.resolve != 0 => return Ok(Reply::Resume),
                Ok(target) => place.path = entry.folder().join(target),
                Err(_) if self.rights.area(&entry.path) == Area::Private => {
                    return Ok(Reply::Resume);
                }
                Err(_) => match self.create(call, &entry, flags, mode) {
                    // Something outside made it first.
                    Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                    created => return created.map(|file| give(file, flags)),
                },
            }
        }
        Err(errno(libc::ELOOP))
    }

    /// Spares most reads any further work.
    fn may_need_help(&self, path: &Path) -> bool {
        let is_split = |folder| self.cell.view.split.contains(folder);
        !self.rights.stand_ins.is_empty()
            || path.ends_with("index")
            || self.cell.may_lack_rules() && (path.is_relative() || path.ancestors().any(is_split))
    }

    fn open_to_read(&mut self, node: &Node, flags: i32) -> Answer {
        let path = node.location().filter(|_| node.metadata.is_file());
        let Some(path) = path else { return Ok(Reply::Resume) };
        if let Some(content) = self.rights.stand_ins.get(&path) {
            return stand_in(node, content.as_bytes(), flags);
        }
        if let Some(index) = self.marked_index(node, &path) {
            return stand_in(node, &index, flags);
        }
        if self.cell.view.lacks_rule_for(&path) && self.rights.may_read(&path) {
            return node.open(flags & USE).map(|file| give(file, flags));
        }
        Ok(Reply::Resume)
    }

    fn open_to_write(&mut self, node: Node, flags: i32) -> Answer {
        let Some(path) = node.location() else { return Ok(Reply::Resume) };
        let (area, kind) = (self.rights.area(&path), node.metadata.file_type());
        if kind.is_char_device() && path.starts_with("/dev/pts") && !path.ends_with("ptmx") {
            return self.open_terminal(&node, &path, flags & (USE | libc::O_CLOEXEC));
        }
        if flags & O_TMPFILE == O_TMPFILE && area.is_supervised() {
            return Err(errno(libc::EOPNOTSUPP));
        }
        if area == Area::Outside && kind.is_file() {
            self.deny(Denial::Write, &path);
        }
        if !area.is_supervised() || !kind.is_file() && !kind.is_fifo() {
            return Ok(Reply::Resume);
        }
        self.permit_in_place(&node, &path)?;
        self.permit_content(&path)?;
        let open = move || node.open(flags & USE).map(|file| give(file, flags));
        if kind.is_fifo() { Ok(Reply::Later(Box::new(open))) } else { open() }
    }

    fn create(&mut self, call: &Call, entry: &Entry, flags: i32, mode: u32) -> io::Result<File> {
        self.permit(&entry.path, false)?;
        // libgit2 starts a repository with an empty config, which it never writes in place.
        let flags = if self.permit_content(&entry.path).is_ok() { flags & USE } else { O_RDONLY };
        let file = self.new_file(entry, flags, mode & 0o777, call.adopt_umask()?)?;
        self.note_if_lock(entry)?;
        self.claim(entry);
        Ok(file)
    }

    pub(super) fn new_file(
        &mut self,
        entry: &Entry,
        flags: i32,
        mode: u32,
        umask: u32,
    ) -> io::Result<File> {
        if !self.place_spare(entry, false) {
            return files::open(None, &entry.handle(), flags | O_CREAT | O_EXCL, mode, 0);
        }
        let spare = entry.find()?;
        let file = spare.open(flags)?;
        super::names::make_new(&spare, mode & !umask).map(|()| file)
    }
}
