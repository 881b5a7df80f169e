"""Scratch projects, and timed runs of belay, Codex and plain programs in them."""

import contextlib
import os
import statistics
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from server import Server, Step

BELAY = str(Path(os.environ.get("BELAY", "dist/belay")).resolve())
CODEX = os.environ.get("CODEX")
RUNS = 5
CODEX_CONFIG = """model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = {{ plugins = false, apps = false }}
[model_providers.scripted]
name = "scripted"
base_url = "{url}"
env_key = "OPENAI_API_KEY"
wire_api = "responses"
"""


@dataclass
class Turn:
    """Times are in milliseconds, and memory in MiB."""

    first_request: float = 0
    second_request: float = 0
    whole: float = 0
    first_bytes: int = 0
    steps: list[float] = field(default_factory=list)
    # By step: the agent's own peak RSS, and the proportional memory of all its processes.
    memory: dict[int, tuple[float, float]] = field(default_factory=dict)

    @property
    def step(self) -> float:
        return statistics.median(self.steps)


class Project:
    """A git repository with `files` small files, a hundred to a folder, and an ignored `.env`."""

    def __init__(self, base: Path, files: int = 2) -> None:
        self.root, self.home = base / "project", base / "home"
        self.home.mkdir(parents=True)
        self.environment = {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": str(self.home)}
        for number in range(files):
            path = self.root / f"src/{number // 10_000}/{number // 100}/{number}.c"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"int value_{number} = {number};\n" * 20)
        (self.root / ".gitignore").write_text(".env\n")
        (self.root / ".env").write_text("TOKEN=made-up-4f9a1c\n")
        self.time("git", "init", "-q")
        self.time("git", "add", "-A")
        name = ["-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"]
        self.time("git", *name, "commit", "-qm", "Start")

    def time(self, *argv: str) -> float:
        start = time.monotonic()
        subprocess.run(
            argv,
            cwd=self.root,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
        )
        return (time.monotonic() - start) * 1e3

    def typical(self, *argv: str) -> float:
        return median_of(lambda: self.time(*argv))

    def belay(self, steps: list[Step], *flags: str, sample: tuple[int, ...] = ()) -> Turn:
        def start(url: str) -> tuple[list[str], dict[str, str]]:
            argv = [BELAY, "chat", "--mode", "trusted", "--max-steps", "100000", *flags, "go"]
            return argv, belay_variables(url)

        return self.turn(steps, False, start, sample)

    def approved(self, steps: list[Step], sandbox: str) -> Turn:
        """Says yes to each question at once. Only supervised mode can run without a sandbox."""

        def start(url: str) -> tuple[list[str], dict[str, str]]:
            argv = [BELAY, "chat", "--max-steps", "100000", "--sandbox", sandbox, "go"]
            return ["setsid", "--ctty", *argv], belay_variables(url)

        ours, theirs = os.openpty()
        threading.Thread(target=say_yes, args=(ours,), daemon=True).start()
        with open(theirs, "rb"):
            return self.turn(steps, False, start, (), theirs)

    def codex(self, commands: list[str], sample: tuple[int, ...]) -> Turn:
        def start(url: str) -> tuple[list[str], dict[str, str]]:
            (self.home / ".codex").mkdir(exist_ok=True)
            (self.home / ".codex/config.toml").write_text(CODEX_CONFIG.format(url=url))
            argv = [str(CODEX), "exec", "-s", "workspace-write", "go"]
            return argv, {"OPENAI_API_KEY": "made-up-0"}

        return self.turn([("exec_command", {"cmd": it}) for it in commands], True, start, sample)

    def turn(
        self,
        steps: list[Step],
        responses: bool,
        start: Callable[[str], tuple[list[str], dict[str, str]]],
        sample: tuple[int, ...],
        stdin: int = subprocess.DEVNULL,
    ) -> Turn:
        turn, script = Turn(), [*steps, "done"]

        def observe(step: int) -> None:
            if step in sample:
                shared = sum(mebibytes(pid, "smaps_rollup", "Pss:") for pid in family(agent.pid))
                turn.memory[step] = (mebibytes(agent.pid, "status", "VmHWM:"), shared)

        server = Server(script, responses, observe)
        argv, variables = start(server.url)
        log = self.home / "log"
        with log.open("wb") as output:
            began = time.monotonic()
            agent = subprocess.Popen(
                argv,
                cwd=self.root,
                env=self.environment | variables,
                stdin=stdin,
                stdout=output,
                stderr=output,
            )
            code = agent.wait()
        turn.whole = (time.monotonic() - began) * 1e3
        server.close()
        # A step that was refused, or failed, would be quick for the wrong reason.
        failures = [b"[exit ", b"Not run", b"not written", b"cannot ", b"exited with code 1"]
        results = server.last_request.partition(b"call_")[2].partition(b'"tools":')[0]
        if code != 0 or any(failure in results for failure in failures):
            raise SystemExit(f"{argv[0]} failed, with {code}:\n{log.read_text()[-2000:]}")
        exchanges = server.exchanges
        turn.first_request = (exchanges[0].arrived - began) * 1e3
        turn.second_request = (exchanges[:2][-1].arrived - began) * 1e3
        turn.first_bytes = exchanges[0].size
        turn.steps = [(b.arrived - a.replied) * 1e3 for a, b in pairwise(exchanges)]
        return turn


def belay_variables(url: str) -> dict[str, str]:
    return {"BELAY_API_URL": url, "BELAY_API_KEY": "made-up-0", "BELAY_MODEL": "m"}


def say_yes(terminal: int) -> None:
    with open(terminal, "r+b", buffering=0) as stream, contextlib.suppress(OSError):
        while shown := stream.read(1 << 16):
            if b"[y" in shown:
                stream.write(b"y\n")


def median_of(measure: Callable[[], float], runs: int = RUNS) -> float:
    """The first run warms the caches, and is left out."""
    return statistics.median([measure() for _ in range(runs + 1)][1:])


def bare_spawn() -> float:
    start = time.monotonic()
    to_null = [(os.POSIX_SPAWN_OPEN, 1, "/dev/null", os.O_WRONLY, 0)]
    os.waitpid(os.posix_spawn("/bin/echo", ["echo", "step"], {}, file_actions=to_null), 0)
    return (time.monotonic() - start) * 1e3


def family(pid: int) -> Iterator[int]:
    yield pid
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in read_proc(children).split():
            yield from family(int(child))


def mebibytes(pid: int, file: str, name: str) -> float:
    lines = read_proc(Path(f"/proc/{pid}/{file}")).splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(name)) / 1024


def read_proc(path: Path) -> str:
    try:
        return path.read_text()
    except (FileNotFoundError, ProcessLookupError):
        return ""
