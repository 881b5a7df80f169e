"""Prints belay's timings as ratios from one run: main.py [GROUP...]"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from harness import BELAY, CODEX, RUNS, Project, Turn, bare_spawn, median_of
from server import Step

ECHOES = [f"echo step-{number}" for number in range(50)]
WRITES = [f"touch made-{number}" for number in range(50)]
# In the folder that holds `.env`, where each new file needs a rule of its own.
ADDITIONS = ["mktemp -p ."] * 50
SANDBOXES = ["namespaces", "landlock"]
PATTERNS = ["fn from_utf8", r"unsafe impl\b.*Send", "(?i)invalid_length", r"\d{5}_u64|TCP_CORK"]


def row(name: str, ours: float, other: str, theirs: float, unit: str = "ms") -> None:
    ratio = f"{ours / theirs:.2f}" if ours >= theirs / 2 else f"1/{theirs / ours:.1f}"
    print(f"| {name} | {ours:.2f} {unit} | {other} {theirs:.2f} {unit} | {ratio} |", flush=True)


def commands(texts: list[str]) -> list[Step]:
    return [("run_command", {"command": text}) for text in texts]


def repeated(turn: Callable[[], Turn]) -> Callable[[Callable[[Turn], float]], float]:
    turns = [turn() for _ in range(RUNS + 1)][1:]
    return lambda figure: statistics.median(map(figure, turns))


def step_of(project: Project, steps: list[Step], *flags: str) -> float:
    return median_of(lambda: project.belay(steps, *flags).step)


def small(base: Path) -> None:
    project = Project(base)
    spawn = median_of(bare_spawn, 300)
    ours = repeated(lambda: project.belay(commands(ECHOES), sample=(50,)))
    row("Start to first request", ours(lambda it: it.first_request), "bare spawn", spawn)
    for sandbox in SANDBOXES:
        for kind, texts in [("reads", ECHOES), ("writes", WRITES), ("adds a file", ADDITIONS)]:
            step = step_of(Project(base / sandbox / kind), commands(texts), "--sandbox", sandbox)
            row(f"A command that {kind}, {sandbox}", step, "bare spawn", spawn)
        once = project.typical(BELAY, "sandbox", "exec", "--sandbox", sandbox, "--", "true")
        row(f"`sandbox exec`, {sandbox}", once, "bare spawn", spawn)
    path = "src/0/0/0.c"
    reads: list[Step] = [("read_file", {"path": path, "limit": n + 1}) for n in range(50)]
    row("`read_file`", step_of(project, reads), "bare spawn", spawn)
    writes: list[Step] = [("write_file", {"path": path, "content": f"{n}\n"}) for n in range(50)]
    rewrite = median_of(lambda: project.belay([reads[-1], *writes]).step)
    row("`write_file`, synced to disk", rewrite, "bare spawn", spawn)
    streamed = median_of(lambda: project.belay(["Some *words* to show.\n" * 48_000]).whole)
    row("A 1 MB reply", streamed, "a short one", median_of(lambda: project.belay([]).whole))
    if not CODEX:
        print("| Against Codex | not run: CODEX is not set | | |")
        return
    theirs = repeated(lambda: project.codex(ECHOES, sample=(50,)))
    figures: list[tuple[str, str, Callable[[Turn], float]]] = [
        ("Start to first request", "ms", lambda it: it.first_request),
        ("One command step", "ms", lambda it: it.step),
        ("Peak RSS over 50 steps", "MiB", lambda it: it.memory[50][0]),
        ("PSS of all processes", "MiB", lambda it: it.memory[50][1]),
        ("First request", "kB", lambda it: it.first_bytes / 1000),
    ]
    for name, unit, figure in figures:
        row(name, ours(figure), "Codex", theirs(figure), unit)


def added_by_sandbox(name: str, project: Project, steps: list[Step]) -> None:
    """Each step is compared with the same one unconfined, in runs that take turns."""
    at = [number for number, step in enumerate(steps) if step[0] == "run_command"][1:]
    runs: dict[str, list[float]] = {kind: [] for kind in ["none", *SANDBOXES]}
    for _ in range(RUNS):
        for kind, times in runs.items():
            turn = project.approved(steps, kind)
            times.extend(turn.steps[number] for number in at)
            project.time("git", "clean", "-fdq")
    unconfined = statistics.median(runs["none"])
    for kind in SANDBOXES:
        confined = statistics.median(runs[kind])
        row(f"{name}, {kind}: {confined - unconfined:+.2f} ms", confined, "none", unconfined)


def sandbox(base: Path) -> None:
    after_write: list[Step] = []
    for number, touch in enumerate(commands(["touch src/made"] * 50)):
        after_write += [("write_file", {"path": f"new-{number}", "content": "text\n"}), touch]
    cases = {
        "changes a file": commands([f"touch -d @{number} src/made" for number in range(50)]),
        "adds a file beside `.env`": commands(ADDITIONS),
        "replaces one": commands([f"sed -i 1s/$/{number}/ notes" for number in range(50)]),
        "follows a `write_file` there": after_write,
    }
    for size, entries, secrets in [("", 30, 0), (", ten times the size", 300, 9)]:
        project = Project(base / str(entries))
        for folder in [project.root, *(project.root / f"app{number}" for number in range(secrets))]:
            folder.mkdir(exist_ok=True)
            (folder / ".env").write_text("TOKEN=made-up-4f9a1c\n")
            for number in range(entries if folder == project.root else 30):
                (folder / (f"file{number}" if number else "notes")).write_text("text\n")
        project.time("git", "add", "-A")
        for name, steps in cases.items():
            added_by_sandbox(f"A command that {name}{size}", project, steps)


def long(base: Path) -> None:
    steps = commands([f"echo step-{number}" for number in range(4000)])
    turn = Project(base).belay(steps, sample=(50, 1000, 2000, 4000))
    early = statistics.median(turn.steps[:50])
    for at in (1000, 2000, 4000):
        row(f"Step {at:,}", statistics.median(turn.steps[at - 50 : at]), "first 50", early)
        row(f"Peak RSS at step {at:,}", turn.memory[at][0], "at 50", turn.memory[50][0], "MiB")


def large(base: Path) -> None:
    little, project = Project(base / "small"), Project(base / "large", 100_000)
    first = project.belay(commands(WRITES[:1])).second_request
    status = project.typical("git", "status")
    row("First command, 100,000 files never seen", first, "`git status`", status)
    again = median_of(lambda: project.belay(commands(WRITES[:1])).second_request)
    row("First command, 100,000 files seen before", again, "`git status`", status)
    for kind, texts in [("reads", ECHOES), ("writes", WRITES)]:
        steps = commands(texts)
        name = f"A command that {kind}, 100,000 files"
        row(name, step_of(project, steps), "small project", step_of(little, steps))
    peaks = [it.belay(commands(WRITES), sample=(50,)).memory[50][0] for it in (project, little)]
    row("Peak RSS, 100,000 files", peaks[0], "small project", peaks[1], "MiB")


def grep(base: Path) -> None:
    project = Project(base)
    for copy in range(4):
        shutil.copytree(os.environ.get("TREE", "vendor"), project.root / f"tree{copy}")
    for pattern in PATTERNS:
        search: Step = ("grep", {"pattern": pattern})
        ours = step_of(project, [search] * 4, "--read-only")
        theirs = project.typical("rg", "-n", pattern, ".")
        row(f"`grep` for `{pattern}`".replace("|", "\\|"), ours, "ripgrep", theirs)


def undo(base: Path) -> None:
    project = Project(base, 1000)

    def rewind() -> float:
        project.belay(commands(["find src -type f -exec sed -i s/int/long/ {} +"]))
        return project.time(BELAY, "rewind", "--force")

    copies = (str(base / f"copy{number}") for number in range(RUNS + 1))
    copy = median_of(lambda: project.time("cp", "-a", "src", next(copies)))
    row("Rewind of 1,000 files", median_of(rewind), "`cp -a`", copy)
    project.belay(commands([f"seq {number} {number + 5000}" for number in range(3400)]))
    listing = [BELAY, "chats", "list", "--json"]
    chats = subprocess.check_output(listing, cwd=project.root, env=project.environment)
    chat = json.loads(chats)[0]
    verify = project.typical(BELAY, "chats", "verify")
    digest = project.typical("sha256sum", chat["path"])
    row(f"`verify` of {chat['bytes'] // 10**6} MB", verify, "`sha256sum`", digest)


GROUPS = {group.__name__: group for group in (small, sandbox, long, large, grep, undo)}

if __name__ == "__main__":
    names = sys.argv[1:] or list(GROUPS)
    if not set(names) <= set(GROUPS):
        raise SystemExit(f"Choose from: {', '.join(GROUPS)}.")
    print("| Measure | belay | Against | Ratio |\n|---|---|---|---|")
    for name in names:
        with tempfile.TemporaryDirectory(prefix="belay-bench-") as folder:
            GROUPS[name](Path(folder))
