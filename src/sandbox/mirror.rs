//! Keeps two folders in step over one stream. Files are compared by size, mode and time.
//!
//! The stream is a run of headers, each followed by its `size` in bytes, except in a listing.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::node::walk;
use super::wire::{Wire, message};
use crate::digest::sha256_hex;
use crate::sys::fs::if_present;
use crate::term::{self, Stream};

const END: u16 = 0;
const FILE: u16 = 1;
const FOLDER: u16 = 2;
const LINK: u16 = 3;
const GONE: u16 = 4;
pub const OUTPUT: u16 = 5;
pub const ERRORS: u16 = 6;
const MAX_MESSAGE_BYTES: u64 = 4 << 20;
const MAX_ENTRIES: usize = 5_000_000;

message! {
    #[derive(Clone, Default, PartialEq)]
    Header {
        kind: u16,
        path: PathBuf,
        /// A file's permissions, or at the end of a command's output its exit code.
        mode: u64,
        size: u64,
        /// A file's time in nanoseconds, or a hash of a link's target.
        stamp: u64,
    }
}

impl Header {
    pub fn end(code: u8) -> Self {
        Self { kind: END, mode: code.into(), ..Self::default() }
    }
}

/// A folder sorts before what it holds.
pub type Listing = BTreeMap<PathBuf, Header>;

pub struct Side {
    pub root: PathBuf,
    /// Whether what cannot be read is a secret. It is sent empty, so that git does not miss it.
    pub has_secrets: bool,
}

impl Side {
    pub fn list(&self) -> io::Result<Listing> {
        let mut listing = Listing::new();
        walk(&self.root, |full, kind| {
            let path = full.strip_prefix(&self.root).unwrap_or(full);
            let header = self.header(path)?.filter(|_| path != Path::new(".git/belay-spares"));
            let Some(header) = header else { return Ok(false) };
            listing.insert(path.into(), header);
            Ok(kind.is_dir() && (!self.has_secrets || fs::read_dir(full).is_ok()))
        })?;
        Ok(listing)
    }

    /// `None` for nothing, or for a socket, FIFO or device.
    fn header(&self, path: &Path) -> io::Result<Option<Header>> {
        let full = self.root.join(path);
        let Some(found) = if_present(fs::symlink_metadata(&full))? else { return Ok(None) };
        let (kind, mode, size, stamp) = if found.is_file() {
            let since = found.modified()?.duration_since(SystemTime::UNIX_EPOCH);
            (FILE, found.mode() & 0o777, found.len(), since.unwrap_or_default().as_nanos() as u64)
        } else if found.is_symlink() {
            let hash = sha256_hex(fs::read_link(full)?.as_os_str().as_bytes());
            (LINK, 0, 0, u64::from_str_radix(&hash[..16], 16).unwrap_or(0))
        } else if found.is_dir() {
            (FOLDER, 0, 0, 0)
        } else {
            return Ok(None);
        };
        Ok(Some(Header { kind, path: path.into(), mode: mode.into(), size, stamp }))
    }

    /// Sends what turns `old` into `new`, which is this side.
    pub fn send(&self, new: &Listing, old: &Listing, out: &mut impl Write) -> io::Result<()> {
        let is_kept = |old: &Header| new.get(&old.path).is_some_and(|new| new.kind == old.kind);
        for gone in old.values().rev().filter(|old| !is_kept(old)) {
            put(out, &Header { kind: GONE, path: gone.path.clone(), ..Header::default() })?;
        }
        for header in new.values().filter(|new| old.get(&new.path) != Some(new)) {
            let (size, content) = self.content(header)?;
            put(out, &Header { size, ..header.clone() })?;
            if io::copy(&mut content.take(size), out)? != size {
                return Err(io::Error::other(format!("{} is changing", header.path.display())));
            }
        }
        put(out, &Header::end(0)).and_then(|()| out.flush())
    }

    fn content(&self, header: &Header) -> io::Result<(u64, Box<dyn Read>)> {
        let (full, mut bytes) = (self.root.join(&header.path), Vec::new());
        match header.kind {
            LINK => bytes.extend(fs::read_link(full)?.as_os_str().as_bytes()),
            FILE => match File::open(full) {
                Err(error) if self.has_secrets && error.kind() == ErrorKind::PermissionDenied => {}
                file => return file.and_then(|it| Ok((it.metadata()?.len(), Box::new(it) as _))),
            },
            _ => {}
        }
        Ok((bytes.len() as u64, Box::new(io::Cursor::new(bytes))))
    }

    /// Makes the changes that arrive, except to what is no longer as `known`. Returns the failures.
    pub fn receive(&self, known: &mut Listing, input: &mut impl Read) -> io::Result<Vec<String>> {
        let mut failures = Vec::new();
        while let Some(header) = Some(next(input)?).filter(|header| header.kind != END) {
            let mut content = input.take(header.size);
            let applied = self.apply(&header, known.remove(&header.path), &mut content);
            if let Some(error) = applied.err().filter(|_| failures.len() < 20) {
                failures.push(format!("[{} was not copied: {error}]", header.path.display()));
            }
            io::copy(&mut content, &mut io::sink())?;
        }
        Ok(failures)
    }

    fn apply(
        &self,
        new: &Header,
        known: Option<Header>,
        content: &mut impl Read,
    ) -> io::Result<()> {
        let is_plain = new.path.components().all(|part| matches!(part, Component::Normal(_)));
        if !is_plain || self.header(&new.path)? != known {
            return Err(io::Error::other("it changed here while the command ran"));
        }
        let full = self.root.join(&new.path);
        // In a git folder, the sandbox takes these two only as git writes them: by a rename.
        let is_renamed = new.kind == FILE
            && new.path.iter().any(|name| name == ".git")
            && (full.ends_with("index") || full.ends_with("config"));
        if_present(match known.map(|known| known.kind) {
            Some(FOLDER) => fs::remove_dir(&full),
            _ if is_renamed => Ok(()),
            _ => fs::remove_file(&full),
        })?;
        match new.kind {
            FOLDER => fs::create_dir(full),
            LINK => {
                let mut target = Vec::new();
                content.take(MAX_MESSAGE_BYTES).read_to_end(&mut target)?;
                symlink(OsStr::from_bytes(&target), full)
            }
            FILE if is_renamed => {
                let lock = full.with_extension("lock");
                let written = fill(File::create_new(&lock)?, new, content);
                written
                    .and_then(|()| fs::rename(&lock, full))
                    .inspect_err(|_| drop(fs::remove_file(&lock)))
            }
            FILE => fill(File::create_new(full)?, new, content),
            _ => Ok(()),
        }
    }
}

fn fill(mut file: File, header: &Header, content: &mut impl Read) -> io::Result<()> {
    io::copy(content, &mut file)?;
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_nanos(header.stamp))?;
    file.set_permissions(Permissions::from_mode(header.mode as u32 & 0o777))
}

pub fn put_listing(out: &mut impl Write, listing: &Listing) -> io::Result<()> {
    listing.values().chain([&Header::end(0)]).try_for_each(|header| put(out, header))?;
    out.flush()
}

pub fn take_listing(input: &mut impl Read) -> io::Result<Listing> {
    let mut listing = Listing::new();
    while listing.len() < MAX_ENTRIES {
        match next(input)? {
            Header { kind: END, .. } => return Ok(listing),
            header => listing.insert(header.path.clone(), header),
        };
    }
    Err(io::Error::other("the mirror holds too many files"))
}

pub fn put_output(out: &mut impl Write, kind: u16, bytes: &[u8]) -> io::Result<()> {
    put(out, &Header { kind, size: bytes.len() as u64, ..Header::default() })?;
    out.write_all(bytes).and_then(|()| out.flush())
}

/// The next header that is not output. Output is passed on.
pub fn next(input: &mut impl Read) -> io::Result<Header> {
    loop {
        let header: Header = take(input)?;
        let stream = match header.kind {
            OUTPUT => Stream::Out,
            ERRORS => Stream::Err,
            _ => return Ok(header),
        };
        term::pass_through(stream, &bytes(input, header.size)?);
    }
}

pub fn put(out: &mut impl Write, message: &impl Wire) -> io::Result<()> {
    let mut bytes = Vec::new();
    message.put(&mut bytes);
    out.write_all(&[&(bytes.len() as u64).to_le_bytes()[..], &bytes].concat())
}

pub fn take<T: Wire>(input: &mut impl Read) -> io::Result<T> {
    let mut length = [0; 8];
    input.read_exact(&mut length).map_err(|_| io::Error::other("the connection ended early"))?;
    T::take(&mut &bytes(input, u64::from_le_bytes(length))?[..]).ok_or_else(not_belay)
}

fn bytes(input: &mut impl Read, length: u64) -> io::Result<Vec<u8>> {
    if length > MAX_MESSAGE_BYTES {
        return Err(not_belay());
    }
    let mut bytes = vec![0; length as usize];
    input.read_exact(&mut bytes).map(|()| bytes)
}

fn not_belay() -> io::Error {
    io::Error::other("the answer is not belay's; the remote shell must print nothing as it starts")
}
