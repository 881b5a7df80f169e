//! Landlock, as `linux/landlock.h` defines it.

use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};

use crate::sys::{check, owned};

pub const EXECUTE: u64 = 1 << 0;
pub const WRITE_FILE: u64 = 1 << 1;
pub const READ_FILE: u64 = 1 << 2;
pub const READ_DIR: u64 = 1 << 3;
pub const MAKE_CHAR: u64 = 1 << 6;
pub const MAKE_BLOCK: u64 = 1 << 11;
const TRUNCATE: u64 = 1 << 14;
/// Every right up to ABI 3. Later ones cover device ioctls and socket files, which seccomp covers
/// at every ABI.
pub const ALL: u64 = (TRUNCATE << 1) - 1;
/// The rights that a rule may give to something other than a folder.
pub const ON_FILES: u64 = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;

/// The version of Landlock that the kernel has. 0 when it has none.
#[derive(Clone, Copy, Debug)]
pub struct Abi(pub u64);

impl Abi {
    pub fn of_kernel() -> Self {
        const ASK_VERSION: u32 = 1;
        let none = std::ptr::null::<u8>();
        // SAFETY: with this flag, the kernel reads no memory.
        let version =
            unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, none, 0usize, ASK_VERSION) };
        Self(version.try_into().unwrap_or(0))
    }

    pub fn is_enough(self) -> bool {
        self.0 >= 2
    }

    pub fn covers_truncation(self) -> bool {
        self.0 >= 3
    }

    fn covers_tcp(self) -> bool {
        self.0 >= 4
    }

    /// Whether signals and abstract sockets can be kept inside a domain.
    pub fn has_scopes(self) -> bool {
        self.0 >= 6
    }
}

pub struct Ruleset {
    fd: OwnedFd,
    handled: u64,
}

impl Ruleset {
    /// Denies `rights` wherever no rule gives them. As far as `abi` can, it also keeps signals and
    /// abstract sockets inside, and denies TCP connections unless `may_connect`.
    pub fn denying(rights: u64, may_connect: bool, abi: Abi) -> io::Result<Self> {
        const CONNECT_TCP: u64 = 1 << 1;
        const ABSTRACT_SOCKETS_AND_SIGNALS: u64 = 0b11;
        let handled = if abi.covers_truncation() { rights } else { rights & !TRUNCATE };
        let network = if abi.covers_tcp() && !may_connect { CONNECT_TCP } else { 0 };
        let scopes = if abi.has_scopes() { ABSTRACT_SOCKETS_AND_SIGNALS } else { 0 };
        let attributes = [handled, network, scopes];
        let (start, size) = (attributes.as_ptr(), size_of_val(&attributes));
        // SAFETY: the kernel reads `size` bytes, laid out as a landlock_ruleset_attr.
        let fd =
            owned(unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, start, size, 0) })?;
        Ok(Self { fd, handled })
    }

    /// Gives `rights` to an inode, wherever it moves, and to everything below it.
    pub fn allow(&self, inode: BorrowedFd, rights: u64) -> io::Result<()> {
        const PATH_BENEATH: u32 = 1;
        #[repr(C, packed)]
        struct Rule(u64, i32);
        let (fd, rule) = (self.fd.as_raw_fd(), Rule(rights & self.handled, inode.as_raw_fd()));
        // SAFETY: the kernel reads one landlock_path_beneath_attr, which `Rule` mirrors.
        check(unsafe { libc::syscall(libc::SYS_landlock_add_rule, fd, PATH_BENEATH, &rule, 0) })
            .map(drop)
    }

    /// Binds this thread and all that it starts, for good.
    pub fn enforce(&self) -> io::Result<()> {
        // SAFETY: takes only integers.
        check(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, self.fd.as_raw_fd(), 0) })
            .map(drop)
    }
}

impl AsFd for Ruleset {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.fd.as_fd()
    }
}
