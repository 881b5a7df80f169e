//! The calls that a command's filter hands to the supervisor, and where each goes.

use libc::*;

use super::attributes::Clock;
use super::call::Call;
use super::{Answer, Reply, Supervisor, errno};
use crate::sandbox::confinement::Cell;
use crate::sandbox::filter::Action::{Allow, Fail, Supervise};
use crate::sandbox::filter::{Rule, has_any, has_none, is, is_not, rule};
use crate::sys::confine::landlock::Abi;

type Handler = fn(&mut Supervisor, &Call) -> Answer;

const SYS_FCHMODAT2: c_long = 452;
#[cfg(target_arch = "aarch64")]
const SYS_RENAMEAT: c_long = 38;
#[cfg(target_arch = "x86_64")]
const SYS_RENAMEAT: c_long = SYS_renameat;

/// Every use of these is supervised.
#[rustfmt::skip]
const ALWAYS: &[(c_long, Handler)] = &[
    (SYS_mkdirat, |s, c| s.make_folder(c, &c.path_at(0)?, c.unsigned(2))),
    (SYS_mknodat, |s, c| s.make_fifo(c, &c.path_at(0)?, c.unsigned(2))),
    (SYS_symlinkat, |s, c| s.symlink(&c.text(0)?, &c.path_at(1)?)),
    (SYS_linkat, |s, c| s.link(&c.file_at(0, link_flags(c.int(4)))?, &c.path_at(2)?)),
    (SYS_unlinkat, |s, c| s.remove(&c.path_at(0)?, c.int(2) & AT_REMOVEDIR != 0)),
    (SYS_RENAMEAT, |s, c| s.rename(&c.path_at(0)?, &c.path_at(2)?, 0)),
    (SYS_renameat2, |s, c| s.rename(&c.path_at(0)?, &c.path_at(2)?, c.unsigned(4))),
    (SYS_truncate, |s, c| s.truncate(&c.path(0)?.find(true)?, c.arguments[1])),
    (SYS_fchmod, |s, c| s.set_mode(&c.descriptor(0)?, c.unsigned(1))),
    (SYS_fchmodat, |s, c| s.set_mode(&c.file_at(0, 0)?, c.unsigned(2))),
    (SYS_FCHMODAT2, |s, c| s.set_mode(&c.file_at(0, c.int(3))?, c.unsigned(2))),
    (SYS_fchown, |s, c| s.set_owner(&c.descriptor(0)?, c.unsigned(1), c.unsigned(2))),
    (SYS_fchownat, |s, c| s.set_owner(&c.file_at(0, c.int(4))?, c.unsigned(2), c.unsigned(3))),
    (SYS_utimensat, |s, c| s.set_times_at(c, c.int(3), Clock::Nanoseconds)),
    (SYS_socket, |s, c| s.socket(c)),
    (SYS_bind, |s, c| s.bind(c)),
    (SYS_listen, |s, c| s.listen(c)),
    (SYS_connect, |s, c| s.connect(c)),
    // Once nothing answers these, no process can leave its group, and a group is killed at a stroke.
    (SYS_setsid, |_, _| Ok(Reply::Resume)),
    (SYS_setpgid, |_, _| Ok(Reply::Resume)),
];

/// The same, in the older forms that aarch64 never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[(c_long, Handler)] = &[
    (SYS_creat, |s, c| s.open(c, c.path(0)?, O_CREAT | O_WRONLY | O_TRUNC, c.unsigned(1))),
    (SYS_mkdir, |s, c| s.make_folder(c, &c.path(0)?, c.unsigned(1))),
    (SYS_mknod, |s, c| s.make_fifo(c, &c.path(0)?, c.unsigned(1))),
    (SYS_symlink, |s, c| s.symlink(&c.text(0)?, &c.path(1)?)),
    (SYS_link, |s, c| s.link(&c.path(0)?.find(false)?, &c.path(1)?)),
    (SYS_unlink, |s, c| s.remove(&c.path(0)?, false)),
    (SYS_rmdir, |s, c| s.remove(&c.path(0)?, true)),
    (SYS_rename, |s, c| s.rename(&c.path(0)?, &c.path(1)?, 0)),
    (SYS_chmod, |s, c| s.set_mode(&c.path(0)?.find(true)?, c.unsigned(1))),
    (SYS_chown, |s, c| s.set_owner(&c.path(0)?.find(true)?, c.unsigned(1), c.unsigned(2))),
    (SYS_lchown, |s, c| s.set_owner(&c.path(0)?.find(false)?, c.unsigned(1), c.unsigned(2))),
    (SYS_utime, |s, c| s.set_times(&c.path(0)?.find(true)?, Clock::Seconds.read(c, 1)?)),
    (SYS_utimes, |s, c| s.set_times(&c.path(0)?.find(true)?, Clock::Microseconds.read(c, 1)?)),
    (SYS_futimesat, |s, c| s.set_times_at(c, 0, Clock::Microseconds)),
];
#[cfg(target_arch = "aarch64")]
const OLDER: &[(c_long, Handler)] = &[];

/// Each with the argument that holds its flags.
const OPENS: &[(c_long, u32)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];

/// Calls that act on another process, each with the argument that names it. Landlock covers those
/// that need the right to trace it.
const ON_A_PROCESS: &[(c_long, u32)] = &[
    (SYS_prlimit64, 0),
    (SYS_setpriority, 1),
    (SYS_ioprio_set, 1),
    (SYS_sched_setaffinity, 0),
    (SYS_sched_setattr, 0),
    (SYS_sched_setparam, 0),
    (SYS_sched_setscheduler, 0),
];

/// The same, for the calls that Landlock covers from ABI 6.
const SIGNALS: &[(c_long, u32)] = &[
    (SYS_kill, 0),
    (SYS_tkill, 0),
    (SYS_tgkill, 0),
    (SYS_rt_sigqueueinfo, 0),
    (SYS_rt_tgsigqueueinfo, 0),
];

pub fn rules(cell: &Cell) -> Vec<Rule> {
    let (rights, mut rules) = (&cell.view.rights, Vec::new());
    let abi = Abi(rights.plan.abi);
    for &(call, flags) in OPENS {
        rules.push(rule(call, &[has_any(flags, O_ACCMODE | O_CREAT | O_TRUNC)], Supervise));
        if cell.supervises_reads() {
            rules.push(rule(call, &[has_none(flags, O_PATH | O_DIRECTORY)], Supervise));
        } else if rights.has_git() {
            // Git opens its index with no flag at all. Few programs do, so few pay for this.
            let usual = O_PATH | O_DIRECTORY | O_CLOEXEC | O_NOCTTY | O_NOFOLLOW | O_NONBLOCK;
            rules.push(rule(call, &[has_none(flags, usual)], Supervise));
        }
    }
    rules.extend(ALWAYS.iter().chain(OLDER).map(|&(call, _)| rule(call, &[], Supervise)));
    let signals = if abi.has_scopes() { &[] } else { SIGNALS };
    let others = ON_A_PROCESS.iter().chain(signals);
    rules.extend(others.map(|&(call, process)| rule(call, &[is_not(process, 0)], Supervise)));
    if !abi.has_scopes() {
        rules.push(rule(SYS_fcntl, &[is(1, F_SETOWN), is_not(2, 0)], Supervise));
    }
    // Its flags are in memory, where O_TRUNC could appear after they were read.
    let openat2 = if abi.covers_truncation() { Supervise } else { Fail(ENOSYS) };
    let own_listener = has_any(1, SECCOMP_FILTER_FLAG_NEW_LISTENER as c_int);
    rules.extend([
        rule(SYS_openat2, &[], openat2),
        rule(SYS_ioctl, &[is(1, TIOCGPTPEER as c_int)], Supervise),
        rule(SYS_socketpair, &[is(0, AF_UNIX), is(1, SOCK_STREAM | SOCK_CLOEXEC)], Allow),
        rule(SYS_socketpair, &[], Supervise),
        // Once the supervisor had gone, a listener of the command's own could answer in its place.
        rule(SYS_seccomp, &[own_listener], Fail(EBUSY)),
    ]);
    rules
}

#[allow(non_upper_case_globals)]
pub(super) fn dispatch(supervisor: &mut Supervisor, call: &Call) -> Answer {
    match call.number {
        SYS_openat => supervisor.open(call, call.path_at(0)?, call.int(2), call.unsigned(3)),
        #[cfg(target_arch = "x86_64")]
        SYS_open => supervisor.open(call, call.path(0)?, call.int(1), call.unsigned(2)),
        SYS_openat2 => {
            let ([flags, mode, resolve], mut place) = (call.words(2)?, call.path_at(0)?);
            place.resolve = resolve.cast_unsigned();
            supervisor.open(call, place, flags as c_int, mode as u32)
        }
        SYS_ioctl => supervisor.open_terminal_of(call),
        SYS_socketpair => supervisor.socket_pair(call),
        SYS_fcntl => supervisor.act_on_process(call.int(2)),
        number => {
            let mut on_a_process = ON_A_PROCESS.iter().chain(SIGNALS);
            if let Some(&(_, process)) = on_a_process.find(|entry| entry.0 == number) {
                return supervisor.act_on_process(call.int(process as usize));
            }
            let found = ALWAYS.iter().chain(OLDER).find(|entry| entry.0 == number);
            found.ok_or_else(|| errno(ENOSYS))?.1(supervisor, call)
        }
    }
}

/// Unlike the other calls, `linkat` follows a symlink only when asked.
fn link_flags(flags: c_int) -> c_int {
    if flags & AT_SYMLINK_FOLLOW == 0 { flags | AT_SYMLINK_NOFOLLOW } else { flags }
}
