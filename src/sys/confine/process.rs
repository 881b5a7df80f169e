//! Starting, stripping, watching and ending processes.

use std::ffi::CStr;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use libc::{c_char, c_int, c_ulong};

use super::patiently;
use crate::sys::{check, owned};

pub type Pid = libc::pid_t;

unsafe extern "C" {
    static environ: *const *mut c_char;
}

/// Returns the child's id in the parent, and `None` in the child, which must end with [`exit`].
/// Call it only while the process has one thread.
pub fn fork() -> io::Result<Option<Pid>> {
    // SAFETY: with one thread, no lock is held that the child could find locked for ever.
    check(unsafe { libc::fork() }).map(|pid| (pid != 0).then_some(pid))
}

/// Ends the process without running the exit handlers that a fork inherited.
pub fn exit(code: c_int) -> ! {
    // SAFETY: _exit takes an integer.
    unsafe { libc::_exit(code) }
}

/// Overwrites the environment where it lies, so that no copy stays in this process's memory.
/// Call it only while the process has one thread.
pub fn wipe_environment() {
    // SAFETY: no other thread can be changing the variable.
    let mut entry = unsafe { environ };
    // SAFETY: `entry` points into the array, at or before the null pointer that ends it.
    while let Some(&text) = unsafe { entry.as_ref() }.filter(|text| !text.is_null()) {
        // SAFETY: each entry is a string that ends in a NUL.
        let length = unsafe { libc::strlen(text) };
        // SAFETY: those bytes are on the initial stack or the heap, and nothing borrows them.
        unsafe { text.write_bytes(0, length) };
        entry = entry.wrapping_add(1);
    }
    // SAFETY: no other thread can be reading the environment.
    unsafe { libc::clearenv() };
}

/// Closes every descriptor above the standard three but `kept`. For a new fork that will never
/// return to the code that owns the others.
pub fn close_all_but(kept: &[BorrowedFd]) {
    let mut kept: Vec<_> = kept.iter().map(|fd| fd.as_raw_fd().unsigned_abs()).collect();
    kept.extend([2, u32::MAX]);
    kept.sort_unstable();
    for (first, last) in kept.windows(2).map(|gap| (3.max(gap[0] + 1), gap[1].saturating_sub(1))) {
        // SAFETY: takes only integers, and the owners of these descriptors never run again.
        if first <= last && unsafe { libc::syscall(libc::SYS_close_range, first, last, 0) } != 0 {
            // Linux before 5.9 has no close_range.
            for fd in first..=last.min(u32::from(u16::MAX)) {
                // SAFETY: as above.
                unsafe { libc::close(fd.cast_signed()) };
            }
        }
    }
}

/// For a new fork that will never return to the code that owns `fd`.
pub fn close(fd: BorrowedFd) {
    // SAFETY: takes only an integer, and the descriptor's owner never runs again.
    unsafe { libc::close(fd.as_raw_fd()) };
}

/// None of `streams` may be a standard descriptor already.
pub fn set_standard_streams(streams: [BorrowedFd; 3]) -> io::Result<()> {
    for (number, stream) in (0..).zip(streams) {
        // SAFETY: takes only integers. Nothing owns the standard descriptors, and they stay open.
        check(unsafe { libc::dup2(stream.as_raw_fd(), number) })?;
    }
    Ok(())
}

/// Leaves the terminal and its signals behind.
pub fn start_session() -> io::Result<()> {
    // SAFETY: setsid takes no arguments.
    check(unsafe { libc::setsid() }).map(drop)
}

pub fn set_name(name: &CStr) {
    // SAFETY: the kernel reads the string up to its NUL.
    unsafe { libc::prctl(libc::PR_SET_NAME, name.as_ptr()) };
}

fn set_option(option: c_int, value: c_ulong) -> io::Result<()> {
    const UNUSED: c_ulong = 0;
    // SAFETY: each option that this file passes takes only integers.
    check(unsafe { libc::prctl(option, value, UNUSED, UNUSED, UNUSED) }).map(drop)
}

/// Orphaned descendants become this process's children, however they detach.
pub fn adopt_orphans() -> io::Result<()> {
    set_option(libc::PR_SET_CHILD_SUBREAPER, 1)
}

pub fn die_with_parent() -> io::Result<()> {
    set_option(libc::PR_SET_PDEATHSIG, libc::SIGKILL as c_ulong)
}

/// Gives up every capability that is not in the mask `kept`, for good: no later `exec` brings one
/// back, not even for root or through a set-user-id program.
pub fn drop_privileges(kept: u32) -> io::Result<()> {
    set_option(libc::PR_SET_NO_NEW_PRIVS, 1)?;
    const VERSION_3: u32 = 0x2008_0522;
    // Effective, permitted and inheritable, for the low capabilities and then the high ones.
    let (mut header, mut sets) = ([VERSION_3, 0], [0u32; 6]);
    // SAFETY: version 3 reads a header of two words and writes six words of data.
    check(unsafe { libc::syscall(libc::SYS_capget, header.as_mut_ptr(), sets.as_mut_ptr()) })?;
    let sets = [kept & sets[1], kept & sets[1], 0, 0, 0, 0];
    // SAFETY: version 3 reads a header of two words and six words of data, as laid out above.
    check(unsafe { libc::syscall(libc::SYS_capset, header.as_mut_ptr(), sets.as_ptr()) }).map(drop)
}

pub fn group_id() -> u32 {
    // SAFETY: getegid takes no arguments and cannot fail.
    unsafe { libc::getegid() }
}

pub fn set_umask(mask: u32) {
    // SAFETY: umask takes an integer and cannot fail.
    unsafe { libc::umask(mask) };
}

/// A crash then leaves no core file. A machine that pipes cores to a handler may still do so.
pub fn forbid_core_files() -> io::Result<()> {
    let none = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the kernel reads one rlimit, which outlives the call.
    check(unsafe { libc::setrlimit(libc::RLIMIT_CORE, &none) }).map(drop)
}

/// The limits on open descriptors that this process started with.
#[derive(Clone, Copy)]
pub struct DescriptorLimit(libc::rlimit);

impl DescriptorLimit {
    /// Lets this process open as many as it may.
    pub fn raise() -> io::Result<Self> {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: the kernel writes one rlimit, which outlives the call.
        check(unsafe { libc::getrlimit(libc::RLIMIT_NOFILE, &mut limit) })?;
        Self(libc::rlimit { rlim_cur: limit.rlim_max, ..limit }).restore().map(|()| Self(limit))
    }

    pub fn most(self) -> u64 {
        self.0.rlim_max
    }

    pub fn restore(self) -> io::Result<()> {
        // SAFETY: the kernel reads one rlimit, which outlives the call.
        check(unsafe { libc::setrlimit(libc::RLIMIT_NOFILE, &self.0) }).map(drop)
    }
}

/// How many threads the whole machine has, modulo 65,536.
pub fn threads_on_machine() -> u16 {
    // SAFETY: a sysinfo holds only integers, for which zero is valid.
    let mut info: libc::sysinfo = unsafe { std::mem::zeroed() };
    // SAFETY: the kernel writes one sysinfo, which outlives the call.
    unsafe { libc::sysinfo(&mut info) };
    info.procs
}

/// A negative `pid` names a process group.
pub fn signal(pid: Pid, signal: c_int) {
    // SAFETY: kill takes only integers.
    unsafe { libc::kill(pid, signal) };
}

pub enum Reaped {
    Child(Pid, ExitStatus),
    NoneEnded,
    NoChildren,
}

/// Collects the child `pid`, or any child for -1.
pub fn reap(pid: Pid, wait: bool) -> Reaped {
    let flags = libc::__WALL | if wait { 0 } else { libc::WNOHANG };
    let mut status = 0;
    // SAFETY: the kernel writes one integer to `status`, which outlives the call.
    match patiently(|| unsafe { libc::waitpid(pid, &mut status, flags) }) {
        Ok(0) => Reaped::NoneEnded,
        Ok(pid) => Reaped::Child(pid, ExitStatus::from_raw(status)),
        Err(_) => Reaped::NoChildren,
    }
}

/// Blocks exactly `signals`, and returns them as a set.
pub fn block_signals(signals: &[c_int]) -> io::Result<libc::sigset_t> {
    // SAFETY: a sigset_t is an array of bits, and all zeros is the empty set.
    let mut set: libc::sigset_t = unsafe { std::mem::zeroed() };
    for &signal in signals {
        // SAFETY: sigaddset checks the number, and sets one bit of the set.
        check(unsafe { libc::sigaddset(&mut set, signal) })?;
    }
    // SAFETY: reads one set, which outlives the call, and writes nothing.
    check(unsafe { libc::sigprocmask(libc::SIG_SETMASK, &set, std::ptr::null_mut()) })?;
    Ok(set)
}

/// Undoes an inherited choice to ignore children, which would lose their exit statuses.
pub fn heed_children() {
    // SAFETY: the default disposition runs no code of ours.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
}

/// Makes standard input the controlling terminal of the session that this process leads.
pub fn take_terminal() -> io::Result<()> {
    // SAFETY: TIOCSCTTY takes an integer.
    check(unsafe { libc::ioctl(0, libc::TIOCSCTTY, 0) }).map(drop)
}

/// Signals, delivered through a descriptor instead of to a handler.
pub struct Signals(pub OwnedFd);

impl Signals {
    pub fn catch(signals: &[c_int]) -> io::Result<Self> {
        let set = block_signals(signals)?;
        // SAFETY: reads one set, which outlives the call.
        owned(unsafe { libc::signalfd(-1, &set, libc::SFD_CLOEXEC) }).map(Self)
    }

    pub fn next(&self) -> io::Result<c_int> {
        // A signalfd_siginfo, which starts with the signal's number.
        let mut info: [c_int; 32] = [0; 32];
        let (fd, size) = (self.0.as_raw_fd(), size_of_val(&info));
        // SAFETY: the kernel writes at most `size` bytes, the size of `info`.
        patiently(|| unsafe { libc::read(fd, info.as_mut_ptr().cast(), size) })?;
        Ok(info[0])
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Quiet,
    HasInput,
    Closed,
}

/// All are quiet when the time ran out.
pub fn wait_for<const N: usize>(
    sources: [Option<BorrowedFd>; N],
    timeout: Option<Duration>,
) -> io::Result<[Source; N]> {
    let mut polled = sources.map(|source| libc::pollfd {
        fd: source.map_or(-1, |fd| fd.as_raw_fd()),
        events: libc::POLLIN,
        revents: 0,
    });
    let millis = timeout.map_or(-1, |time| c_int::try_from(time.as_millis()).unwrap_or(c_int::MAX));
    // SAFETY: the pointer and count describe `polled`, which outlives the call.
    patiently(|| unsafe { libc::poll(polled.as_mut_ptr(), N as _, millis) })?;
    Ok(polled.map(|entry| match entry.revents {
        0 => Source::Quiet,
        events if events & libc::POLLIN != 0 => Source::HasInput,
        _ => Source::Closed,
    }))
}

/// Copies from another process, stopping early where its memory ends.
pub fn read_memory(pid: Pid, address: u64, buffer: &mut [u8]) -> io::Result<usize> {
    let ours = libc::iovec { iov_base: buffer.as_mut_ptr().cast(), iov_len: buffer.len() };
    let theirs = libc::iovec { iov_base: address as _, iov_len: buffer.len() };
    // SAFETY: the kernel writes only within `buffer`, and checks the other address itself.
    check(unsafe { libc::process_vm_readv(pid, &ours, 1, &theirs, 1, 0) }).map(isize::unsigned_abs)
}

pub fn write_memory(pid: Pid, address: u64, bytes: &[u8]) -> io::Result<()> {
    let ours = libc::iovec { iov_base: bytes.as_ptr().cast_mut().cast(), iov_len: bytes.len() };
    let theirs = libc::iovec { iov_base: address as _, iov_len: bytes.len() };
    // SAFETY: the kernel only reads `bytes`. `pid` is a sandboxed process, never this one.
    check(unsafe { libc::process_vm_writev(pid, &ours, 1, &theirs, 1, 0) }).map(drop)
}
