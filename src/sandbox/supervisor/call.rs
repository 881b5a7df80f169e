//! A call's arguments, copied out of the caller, and the files that its paths lead to.
//!
//! Nothing rests on finding the same file that the kernel would have found: whatever is found is
//! judged by where it really is.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::errno;
use crate::sandbox::node::Node;
use crate::sys::confine::process::{self, Pid};

pub struct Call {
    pub id: u64,
    /// The calling thread.
    pub caller: Pid,
    pub number: libc::c_long,
    pub arguments: [u64; 6],
}

impl Call {
    pub fn new(notification: &libc::seccomp_notif) -> Self {
        let libc::seccomp_notif { id, pid, data, .. } = *notification;
        Self { id, caller: pid.cast_signed(), number: data.nr.into(), arguments: data.args }
    }

    pub fn int(&self, argument: usize) -> i32 {
        self.arguments[argument] as i32
    }

    pub fn unsigned(&self, argument: usize) -> u32 {
        self.arguments[argument] as u32
    }

    pub fn bytes(&self, argument: usize, length: usize) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        let read = process::read_memory(self.caller, self.arguments[argument], &mut bytes)?;
        if read == length { Ok(bytes) } else { Err(errno(libc::EFAULT)) }
    }

    pub fn words<const N: usize>(&self, argument: usize) -> io::Result<[i64; N]> {
        let bytes = self.bytes(argument, N * 8)?;
        Ok(std::array::from_fn(|index| i64::from_ne_bytes(bytes.as_chunks().0[index])))
    }

    pub fn text(&self, argument: usize) -> io::Result<PathBuf> {
        for size in [256, libc::PATH_MAX as usize] {
            let mut bytes = vec![0; size];
            let read = process::read_memory(self.caller, self.arguments[argument], &mut bytes)?;
            if let Some(length) = bytes[..read].iter().position(|&byte| byte == 0) {
                bytes.truncate(length);
                return Ok(OsString::from_vec(bytes).into());
            }
        }
        Err(errno(libc::ENAMETOOLONG))
    }

    /// The path in `argument`, from the caller's current folder.
    pub fn path(&self, argument: usize) -> io::Result<Place> {
        Ok(self.place(libc::AT_FDCWD, self.text(argument)?))
    }

    /// The descriptor in `argument`, and the path after it.
    pub fn path_at(&self, argument: usize) -> io::Result<Place> {
        Ok(self.place(self.int(argument), self.text(argument + 1)?))
    }

    pub fn place(&self, base: i32, path: PathBuf) -> Place {
        Place { caller: self.caller, base, path, resolve: 0 }
    }

    pub fn descriptor(&self, argument: usize) -> io::Result<Node> {
        self.place(self.int(argument), PathBuf::new()).base()
    }

    /// The file that a descriptor, a path and `AT_*` flags name together.
    pub fn file_at(&self, argument: usize, flags: i32) -> io::Result<Node> {
        let place = self.path_at(argument)?;
        if flags & libc::AT_EMPTY_PATH != 0 && place.path.as_os_str().is_empty() {
            return place.base();
        }
        place.find(flags & libc::AT_SYMLINK_NOFOLLOW == 0)
    }

    /// Takes on the caller's umask, for a file that is about to be made, and returns it.
    pub fn adopt_umask(&self) -> io::Result<u32> {
        let mut start = [0; 128];
        let mut status = fs::File::open(format!("/proc/{}/status", self.caller))?;
        io::Read::read_exact(&mut status, &mut start)?;
        let start = String::from_utf8_lossy(&start);
        let text = start.lines().find_map(|line| line.strip_prefix("Umask:\t"));
        let mask = text.and_then(|text| u32::from_str_radix(text, 8).ok());
        mask.inspect(|mask| process::set_umask(*mask)).ok_or_else(|| errno(libc::ESRCH))
    }
}

/// A path as the caller gave it.
pub struct Place {
    caller: Pid,
    base: i32,
    pub path: PathBuf,
    /// The `RESOLVE_*` flags of `openat2`.
    pub resolve: u64,
}

/// A name in a folder, which may or may not exist.
pub struct Entry {
    folder: Node,
    name: OsString,
    /// Where it really is.
    pub path: PathBuf,
}

impl Place {
    fn base(&self) -> io::Result<Node> {
        let link = match self.base {
            libc::AT_FDCWD => format!("/proc/{}/cwd", self.caller),
            fd => format!("/proc/{}/fd/{fd}", self.caller),
        };
        Node::find(None, link.as_ref(), true, 0).map_err(|_| errno(libc::EBADF))
    }

    pub fn find(&self, follow: bool) -> io::Result<Node> {
        self.look_up(&self.path, follow)
    }

    fn look_up(&self, path: &Path, follow: bool) -> io::Result<Node> {
        // These would lead to the supervisor's own descriptors.
        const OWN: [(&str, &str); 6] = [
            ("/proc/self", "."),
            ("/proc/thread-self", "."),
            ("/dev/fd", "fd"),
            ("/dev/stdin", "fd/0"),
            ("/dev/stdout", "fd/1"),
            ("/dev/stderr", "fd/2"),
        ];
        if path.is_relative() || self.resolve != 0 {
            return Node::find(Some(&self.base()?), path, follow, self.resolve);
        }
        let callers = OWN.iter().find_map(|(name, meaning)| {
            let rest = path.strip_prefix(name).ok()?;
            let start = PathBuf::from(format!("/proc/{}/{meaning}", self.caller));
            Some(start.components().chain(rest.components()).collect::<PathBuf>())
        });
        Node::find(None, callers.as_deref().unwrap_or(path), follow, 0)
    }

    /// `None` when the path ends in `.` or `..`, or its folder has been deleted. No call can make
    /// or remove such a name, and the kernel knows the right error.
    pub fn entry(&self) -> io::Result<Option<Entry>> {
        let whole = self.path.as_os_str().as_bytes();
        let end = whole.iter().rposition(|&byte| byte != b'/').map_or(0, |last| last + 1);
        let start = whole[..end].iter().rposition(|&byte| byte == b'/').map_or(0, |it| it + 1);
        let (folder, name) = (&whole[..start], OsStr::from_bytes(&whole[start..end]));
        if name.is_empty() || name == "." || name == ".." {
            return Ok(None);
        }
        let folder = match folder {
            [] => self.base()?,
            _ => self.look_up(OsStr::from_bytes(folder).as_ref(), true)?,
        };
        let Some(path) = folder.location().map(|folder| folder.join(name)) else { return Ok(None) };
        let entry = Entry { folder, name: name.into(), path };
        match end < whole.len() && entry.find().is_ok_and(|found| !found.metadata.is_dir()) {
            true => Err(errno(libc::ENOTDIR)),
            false => Ok(Some(entry)),
        }
    }
}

impl Entry {
    pub fn find(&self) -> io::Result<Node> {
        self.folder.child(&self.name)
    }

    /// A path that leads to this name in this very folder.
    pub fn handle(&self) -> PathBuf {
        self.folder.handle().join(&self.name)
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// A name in the same folder, under which to prepare a copy of `node`.
    pub fn staged_for(&self, node: &Node) -> io::Result<Self> {
        let name = format!(".belay-{}", node.metadata.ino());
        let (folder, path) = (self.folder.child(".")?, self.folder().join(&name));
        Ok(Self { folder, name: name.into(), path })
    }
}
