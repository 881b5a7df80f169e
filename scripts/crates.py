"""What the lock files and Cargo say about the crates that belay is built from."""

import hashlib
import subprocess
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VENDOR = ROOT / "vendor"
WORKSPACES = (ROOT, ROOT / "fuzz")
TARGETS = ("x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu")


class Crate(NamedTuple):
    name: str
    version: str

    @property
    def folder(self) -> str:
        return f"{self.name}-{self.version}"


def output(*argv: str | Path, cwd: Path = ROOT) -> str:
    return subprocess.run(argv, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def read_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def locked() -> dict[Crate, str]:
    """Every third-party crate in the lock files, with the SHA-256 of its published archive."""
    return {
        Crate(package["name"], package["version"]): package["checksum"]
        for workspace in WORKSPACES
        for package in read_toml(workspace / "Cargo.lock")["package"]
        if "source" in package
    }


def tree(workspace: Path, target: str, edges: str, cwd: Path = ROOT) -> dict[Crate, set[Crate]]:
    """The crates that `workspace` uses on `target`, each with its direct dependencies."""
    listing = output(
        *("cargo", "tree", "--locked", "--quiet", "--prefix=depth", "--format= {p}"),
        *("--manifest-path", workspace / "Cargo.toml", "--target", target, "--edges", edges),
        cwd=cwd,
    )
    graph: dict[Crate, set[Crate]] = {}
    parents: list[Crate] = []
    for line in listing.splitlines():
        depth, name, version = line.split()[:3]
        crate = Crate(name, version.removeprefix("v"))
        graph.setdefault(crate, set())
        del parents[int(depth) :]
        if parents:
            graph[parents[-1]].add(crate)
        parents.append(crate)
    return graph


def linked(target: str) -> dict[Crate, set[Crate]]:
    """The crates whose code ends up in the binary, belay first. Build-time crates are left out."""
    return tree(ROOT, target, "normal,no-proc-macro")


def license_of(crate: Crate) -> str:
    return str(read_toml(VENDOR / crate.folder / "Cargo.toml")["package"]["license"])
