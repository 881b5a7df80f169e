"""Run a command with the system calls and capabilities of a stock Docker container.

    in_container.py [--no-landlock] COMMAND [ARG ...]

The file system is not changed. --no-landlock also hides Landlock, as an old kernel would.
"""

import ctypes
import errno
import os
import struct
import sys

COLUMN = ("x86_64", "aarch64").index(os.uname().machine)
NUMBERED_APART = {
    "pivot_root": (155, 41),
    "mount": (165, 40),
    "umount2": (166, 39),
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "unshare": (272, 97),
    "perf_event_open": (298, 241),
    "fanotify_init": (300, 262),
    "open_by_handle_at": (304, 265),
    "setns": (308, 268),
    "kcmp": (312, 272),
    "bpf": (321, 280),
    "userfaultfd": (323, 282),
}
IO_URING, NEW_MOUNT_CALLS, PIDFD_GETFD = 425, (428, 429, 430, 431, 432, 433, 442), 438
REFUSED = [row[COLUMN] for row in NUMBERED_APART.values()]
REFUSED += [IO_URING, *NEW_MOUNT_CALLS, PIDFD_GETFD]
CLONE, CLONE3, LANDLOCK = (56, 220)[COLUMN], 435, (444, 445, 446)
NAMESPACE_FLAGS = 0x7E020000
KEPT_CAPABILITIES = {0, 1, 3, 4, 5, 6, 7, 8, 10, 13, 18, 27, 29, 31}
LOAD, IF_EQUAL, IF_ANY_BIT, RETURN = 0x20, 0x15, 0x45, 0x06
ALLOW, FAIL = 0x7FFF0000, 0x00050000
PR_SET_SECCOMP, PR_CAPBSET_DROP, PR_SET_NO_NEW_PRIVS = 22, 24, 38


def program(missing):
    errors = dict.fromkeys(REFUSED, errno.EPERM) | dict.fromkeys(missing, errno.ENOSYS)
    steps = [(LOAD, 0, 0, 0)]
    for number, error in errors.items():
        steps += [(IF_EQUAL, 0, 1, number), (RETURN, 0, 0, FAIL | error)]
    steps += [(IF_EQUAL, 0, 3, CLONE), (LOAD, 0, 0, 16), (IF_ANY_BIT, 0, 1, NAMESPACE_FLAGS)]
    return [*steps, (RETURN, 0, 0, FAIL | errno.EPERM), (RETURN, 0, 0, ALLOW)]


def main():
    no_landlock = sys.argv[1:2] == ["--no-landlock"]
    command = sys.argv[1 + no_landlock :]
    prctl = ctypes.CDLL(None, use_errno=True).prctl
    prctl.argtypes = [ctypes.c_int] + [ctypes.c_ulong] * 4
    steps = program((CLONE3, *LANDLOCK) if no_landlock else (CLONE3,))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    header = ctypes.create_string_buffer(struct.pack("HP", len(steps), ctypes.addressof(code)))
    if os.geteuid() == 0:
        for capability in set(range(41)) - KEPT_CAPABILITIES:
            prctl(PR_CAPBSET_DROP, capability, 0, 0, 0)
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    if prctl(PR_SET_SECCOMP, 2, ctypes.addressof(header), 0, 0):
        sys.exit(f"in_container.py: {os.strerror(ctypes.get_errno())}")
    os.execvp(command[0], command)


main()
