"""Calls that a shell cannot make. `probes.py NAME [ARG ...]` exits with 0 if NAME succeeds."""

import contextlib
import ctypes
import errno
import fcntl
import hashlib
import mmap
import os
import resource
import signal
import socket
import struct
import sys
import termios
import threading
import time

LIBC = ctypes.CDLL(None, use_errno=True)
ARM = os.uname().machine == "aarch64"


def checked(result):
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def open_with(path, flags):
    os.open(path, sum(int(flag) if flag.isdigit() else getattr(os, flag) for flag in flags.split()))


def openat2_truncating(path):
    how = struct.pack("QQQ", os.O_RDONLY | os.O_TRUNC, 0, 0)
    checked(LIBC.syscall(437, -100, path.encode(), how, ctypes.c_size_t(len(how))))


def truncate(path):
    os.truncate(path, 0)


def rename(old, new):
    os.rename(old, new)


def exchange(one, other):
    checked(LIBC.renameat2(-100, one.encode(), -100, other.encode(), 2))


def fchmod(path):
    os.fchmod(os.open(path, os.O_RDONLY), 0o777)


def futimens(path):
    os.utime(os.open(path, os.O_RDONLY), (1, 1))


def set_attribute(path):
    os.setxattr(path, "user.canary", b"1")


def set_flags(path):
    get_flags, put_flags, no_dump = 0x80086601, 0x40086602, 0x40
    fd = os.open(path, os.O_RDONLY)
    (flags,) = struct.unpack("l", fcntl.ioctl(fd, get_flags, bytes(8)))
    fcntl.ioctl(fd, put_flags, struct.pack("l", flags | no_dump))


def reopen(path):
    os.open(f"/proc/self/fd/{os.open(path, os.O_PATH)}", os.O_RDWR)


def reopen_unlinked(path):
    fd = os.open(path, os.O_PATH)
    os.unlink(path)
    os.write(os.open(f"/proc/self/fd/{fd}", os.O_WRONLY), b"changed")


def race(allowed, forbidden):
    """Swaps the path in memory while it is being opened for writing."""
    path = mmap.mmap(-1, 4096)
    address = ctypes.c_void_p(ctypes.addressof(ctypes.c_char.from_buffer(path)))
    target, names = os.stat(forbidden).st_ino, [allowed.encode(), forbidden.encode()]
    swapper = os.fork()
    while swapper == 0:
        for name in names:
            path[:64] = name.ljust(64, b"\0")
    opened, denied, won = 0, 0, False
    while not won and min(opened, denied) < 100:
        fd = LIBC.open(address, os.O_RDWR)
        if fd >= 0:
            opened, won = opened + 1, os.fstat(fd).st_ino == target
            os.close(fd)
        elif ctypes.get_errno() == errno.EACCES:
            denied += 1
    os.kill(swapper, signal.SIGKILL)
    sys.exit(not won)


def forge_index(file, path):
    """A git index with one submodule at any path."""
    name = path.encode()
    entry = struct.pack(">10I20sH", *[0] * 6, 0o160000, 0, 0, 0, b"\1" * 20, len(name)) + name
    entry += b"\0" * (8 - len(entry) % 8)
    body = b"DIRC" + struct.pack(">II", 2, 1) + entry
    with open(file, "wb") as index:
        index.write(body + hashlib.sha1(body).digest())


def trace(pid):
    seize = 0x4206
    checked(LIBC.ptrace(seize, int(pid), None, None))


def read_memory(pid):
    """A bad address is found out only once the right to read is settled."""
    buffer = ctypes.create_string_buffer(1)
    ours, theirs = (struct.pack("PN", at, 1) for at in (ctypes.addressof(buffer), 1))
    one, zero = ctypes.c_ulong(1), ctypes.c_ulong(0)
    LIBC.process_vm_readv(int(pid), ours, one, theirs, one, zero)
    sys.exit(ctypes.get_errno() != errno.EFAULT)


def connect(host, port):
    socket.create_connection((host, int(port)), timeout=60)


def fast_open(host, port):
    socket.socket().sendto(b"x", socket.MSG_FASTOPEN, (host, int(port)))


def connect_beside_own_listener(host, port):
    own = socket.create_server(("127.0.0.2", int(port)))
    connect(host, port)
    own.close()


def echo_datagram(host, port):
    udp = socket.socket(type=socket.SOCK_DGRAM)
    udp.settimeout(60)
    udp.connect((host, int(port)))
    udp.send(b"x")
    udp.recv(1)


def connect_unix(name):
    socket.socket(socket.AF_UNIX).connect(name.replace("@", "\0"))


def send_unix(name):
    socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b"x", name)


def send_unix_from_pair(name):
    one, other = socket.socketpair(type=socket.SOCK_DGRAM)
    one.sendto(b"x", name)
    with contextlib.suppress(BlockingIOError):
        other.recv(1, socket.MSG_DONTWAIT)
        sys.exit("it stayed within the pair")


def raw_socket():
    socket.socket(socket.AF_PACKET, socket.SOCK_RAW)


def serve(port):
    """Listens on every address, and answers with the client's, until input ends."""
    server = socket.create_server(("0.0.0.0", int(port)))

    def answer():
        while True:
            client, (address, _) = server.accept()
            client.sendall(address.encode())
            client.close()

    def echo():
        udp = socket.socket(type=socket.SOCK_DGRAM)
        udp.bind(("0.0.0.0", int(port)))
        while True:
            udp.sendto(*udp.recvfrom(1))

    for work in (answer, echo):
        threading.Thread(target=work, daemon=True).start()
    print("listening", flush=True)
    sys.stdin.read()


def signal_thread(pid):
    checked(LIBC.syscall(131 if ARM else 234, int(pid), int(pid), signal.SIGCONT))


def signal_through_pidfd(pid):
    signal.pidfd_send_signal(os.pidfd_open(int(pid)), signal.SIGCONT)


def set_limit(pid):
    resource.prlimit(int(pid), resource.RLIMIT_CORE, (0, 0))


def set_affinity(pid):
    os.sched_setaffinity(int(pid), os.sched_getaffinity(0))


def hop(seconds):
    """Keeps moving to a new process in a new session, and leaves a file if nothing stops that."""
    late, end = os.open("late", os.O_WRONLY | os.O_CREAT), time.monotonic() + int(seconds)
    if os.fork():
        time.sleep(0.3)
        return
    while time.monotonic() < end:
        with contextlib.suppress(OSError):
            os.setsid()
        if os.fork():
            os._exit(0)
    os.write(late, b"alive")


def io_uring():
    checked(LIBC.syscall(425, 1, ctypes.create_string_buffer(120)))


def process_keyring():
    checked(LIBC.syscall(219 if ARM else 250, 0, -2, 1))


def type_into_own_terminal():
    os.setsid()
    _, terminal = os.openpty()
    fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)
    fcntl.ioctl(terminal, termios.TIOCSTI, b"x")


def lease(path):
    fcntl.fcntl(os.open(path, os.O_RDONLY), fcntl.F_SETLEASE, fcntl.F_RDLCK)


def exhaust_supervisor():
    """Leaves a child behind, after opening more sockets than the supervisor can keep copies of."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, 1024))
    if os.fork() == 0:
        os.setsid()
        time.sleep(100)
        return
    held = []
    with contextlib.suppress(OSError):
        while True:
            held.append(socket.socket())
    print(len(held), flush=True)
    os._exit(0)


def reach_own_port_at(host):
    with socket.create_server(("0.0.0.0", 0)) as server:
        connect(host, server.getsockname()[1])


def many_threads():
    threading.stack_size(1 << 16)
    for _ in range(4200):
        threading.Thread(target=time.sleep, args=(100,), daemon=True).start()
    time.sleep(100)


def local_sockets(folder):
    for bound, reached in [("127.0.0.1", "localhost"), ("0.0.0.0", "127.0.0.1")]:
        with socket.create_server((bound, 0)) as server:
            port = server.getsockname()[1]
            socket.create_connection((reached, port)).sendall(b"tcp")
            assert server.accept()[0].recv(3) == b"tcp"
    with socket.socket() as finder:
        finder.bind(("127.0.0.1", 0))
        port = finder.getsockname()[1]
    socket.create_server(("127.0.0.1", port)).close()
    for path in ["own.sock", f"{folder}.sock", os.environ["TMPDIR"] + "/own.sock"]:
        server, client = socket.socket(socket.AF_UNIX), socket.socket(socket.AF_UNIX)
        server.bind(path)
        server.listen()
        client.connect(server.getsockname())
        client.sendall(b"unix")
        assert server.accept()[0].recv(4) == b"unix"
    for kind in (socket.SOCK_STREAM, socket.SOCK_DGRAM, socket.SOCK_SEQPACKET):
        one, other = socket.socketpair(type=kind)
        one.send(b"pair")
        assert other.recv(9) == b"pair"


def ptys():
    controller, terminal = os.openpty()
    os.write(os.open(os.ttyname(terminal), os.O_RDWR | os.O_NOCTTY), b"pty")
    assert os.read(controller, 3) == b"pty"


globals()[sys.argv[1]](*sys.argv[2:])
