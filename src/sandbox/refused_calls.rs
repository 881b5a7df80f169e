//! The system calls that nothing in a sandbox may make, its supervisor included. Those that need a
//! capability are mostly left to the kernel, since none is kept that would allow them.

use libc::*;

use super::filter::Action::{Allow, Fail};
use super::filter::{Rule, has_any, is, is_not, masked_is, rule};
use crate::sys::confine::landlock::Abi;

const NEW_NAMESPACES: c_int = CLONE_NEWNS
    | CLONE_NEWCGROUP
    | CLONE_NEWUTS
    | CLONE_NEWIPC
    | CLONE_NEWUSER
    | CLONE_NEWPID
    | CLONE_NEWNET;

#[rustfmt::skip]
const ALWAYS: &[(c_int, &[c_long])] = &[
    // These do work that no filter sees. Programs fall back on older calls.
    (ENOSYS, &[SYS_io_uring_setup, SYS_io_uring_enter, SYS_io_uring_register, SYS_clone3]),
    // Keyrings hold the user's credentials.
    (ENOSYS, &[SYS_add_key, SYS_request_key, SYS_keyctl]),
    // Other views of the file system.
    (EPERM, &[SYS_setns, SYS_mount, SYS_umount2, SYS_pivot_root, SYS_chroot, SYS_open_tree,
        SYS_move_mount, SYS_fsopen, SYS_fspick, SYS_mount_setattr, SYS_open_by_handle_at]),
    // Ways to watch the machine, or into the kernel, that no build needs.
    (EPERM, &[SYS_bpf, SYS_perf_event_open, SYS_userfaultfd, SYS_fanotify_init, SYS_syslog,
        SYS_quotactl, SYS_quotactl_fd]),
    // Landlock does not cover extended attributes. Programs take this for a plain file system.
    (EOPNOTSUPP, &[SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr,
        SYS_fremovexattr]),
];

/// Without an IPC namespace, these reach the objects of the user's other programs.
#[rustfmt::skip]
const SHARED_IPC: &[c_long] = &[
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl,
    SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_mq_open, SYS_mq_unlink,
];

pub fn rules(isolated: bool, abi: Abi) -> Vec<Rule> {
    const IOPRIO_WHO_PROCESS: c_int = 1;
    const F_SETOWN_EX: c_int = 15;
    let mut rules = ioctls();
    rules.extend([
        rule(SYS_clone, &[has_any(0, NEW_NAMESPACES)], Fail(EPERM)),
        rule(SYS_unshare, &[has_any(0, NEW_NAMESPACES)], Fail(EPERM)),
        // TCP Fast Open connects without a call to connect.
        rule(SYS_sendto, &[has_any(3, MSG_FASTOPEN)], Fail(EOPNOTSUPP)),
        rule(SYS_sendmsg, &[has_any(2, MSG_FASTOPEN)], Fail(EOPNOTSUPP)),
        rule(SYS_sendmmsg, &[has_any(3, MSG_FASTOPEN)], Fail(EOPNOTSUPP)),
        rule(SYS_setsockopt, &[is(1, IPPROTO_TCP), is(2, TCP_FASTOPEN_CONNECT)], Fail(EOPNOTSUPP)),
        // A lease would hold up the supervisor, and the user's editor, when they open the file.
        rule(SYS_fcntl, &[is(1, F_SETLEASE)], Fail(EINVAL)),
        // The other forms reach all of the user's processes.
        rule(SYS_setpriority, &[is_not(0, PRIO_PROCESS as c_int)], Fail(EPERM)),
        rule(SYS_ioprio_set, &[is_not(0, IOPRIO_WHO_PROCESS)], Fail(EPERM)),
        // The supervisor must be able to read a call's arguments. Landlock already keeps every
        // other command from looking.
        rule(SYS_prctl, &[is(0, PR_SET_DUMPABLE)], Fail(0)),
    ]);
    for (errno, calls) in ALWAYS {
        rules.extend(calls.iter().map(|&call| rule(call, &[], Fail(*errno))));
    }
    if !isolated {
        rules.extend(SHARED_IPC.iter().map(|&call| rule(call, &[], Fail(ENOSYS))));
        // It would let a command take over connections to a service of the user's.
        rules.push(rule(SYS_setsockopt, &[is(1, SOL_SOCKET), is(2, SO_REUSEPORT)], Fail(0)));
    }
    if !abi.has_scopes() {
        // Their targets cannot be checked without a race.
        rules.push(rule(SYS_pidfd_send_signal, &[], Fail(ENOSYS)));
        rules.push(rule(SYS_fcntl, &[is(1, F_SETOWN_EX)], Fail(EPERM)));
    }
    rules
}

/// Many requests change a file through a read-only descriptor, so only listed ones are allowed.
fn ioctls() -> Vec<Rule> {
    const FIEMAP: c_int = 0xc020_660b_u32.cast_signed();
    let request = |number: c_int, action| rule(SYS_ioctl, &[is(1, number)], action);
    let family =
        |letter: u8| rule(SYS_ioctl, &[masked_is(1, 0xff00, u32::from(letter) << 8)], Allow);
    // Typing into a terminal, and loading line disciplines.
    let refused =
        [TIOCSTI, TIOCLINUX, TIOCSETD].map(|number| request(number as c_int, Fail(EPERM)));
    let files = [FICLONE as c_int, FICLONERANGE as c_int, FS_IOC_GETFLAGS as c_int, FIEMAP];
    let interfaces =
        [SIOCGIFCONF, SIOCGIFFLAGS, SIOCGIFADDR, SIOCGIFNAME, SIOCGIFINDEX, SIOCGIFMTU];
    let allowed = files.into_iter().chain(interfaces.map(|number| number as c_int));
    let mut rules = Vec::from(refused);
    // Terminals and descriptors, then the supervisor's own listener.
    rules.extend([family(b'T'), family(b'!')]);
    rules.extend(allowed.map(|number| request(number, Allow)));
    rules.push(rule(SYS_ioctl, &[], Fail(ENOTTY)));
    rules
}
