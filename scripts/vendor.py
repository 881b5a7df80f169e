"""Keeps vendor/ equal to the lock files.

write    fetch the locked crates and replace vendor/
check    offline: compare vendor/ with the lock files and with its own checksum lists
verify   fetch the locked crates again and compare every byte with vendor/
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from crates import ROOT, TARGETS, VENDOR, WORKSPACES, locked, output, sha256, tree

CHECKSUMS = ".cargo-checksum.json"
STUB = 'compile_error!("vendor/ holds only a stub of this crate: no supported target uses it");\n'


def file_hashes(folder: Path) -> dict[str, str]:
    files = (path for path in sorted(folder.rglob("*")) if not path.is_dir())
    return {str(path.relative_to(folder)): sha256(path) for path in files if path.name != CHECKSUMS}


def stub(folder: Path, checksum: str) -> None:
    """Cargo wants the manifest of every locked crate, even of one that it never builds."""
    manifest = (folder / "Cargo.toml").read_bytes()
    shutil.rmtree(folder)
    (folder / "src").mkdir(parents=True)
    (folder / "Cargo.toml").write_bytes(manifest)
    (folder / "src/lib.rs").write_text(STUB)
    (folder / CHECKSUMS).write_text(json.dumps({"files": file_hashes(folder), "package": checksum}))


def fetch(scratch: Path) -> Path:
    """Runs Cargo outside the repository, where it reads the registry instead of vendor/."""
    fresh = scratch / "vendor"
    output(
        *("cargo", "vendor", "--locked", "--quiet", "--versioned-dirs", "--respect-source-config"),
        *("--manifest-path", ROOT / "Cargo.toml", "--sync", ROOT / "fuzz/Cargo.toml", fresh),
        cwd=scratch,
    )
    used = {
        crate
        for workspace in WORKSPACES
        for target in TARGETS
        for crate in tree(workspace, target, "normal,build", cwd=scratch)
    }
    for crate, checksum in locked().items():
        if crate not in used:
            stub(fresh / crate.folder, checksum)
    return fresh


def check() -> None:
    expected = {crate.folder: checksum for crate, checksum in locked().items()}
    differing = expected.keys() ^ {folder.name for folder in VENDOR.iterdir()}
    for name in expected.keys() - differing:
        recorded = json.loads((VENDOR / name / CHECKSUMS).read_bytes())
        if (recorded["package"], recorded["files"]) != (expected[name], file_hashes(VENDOR / name)):
            differing.add(name)
    if differing:
        names = ", ".join(sorted(differing))
        sys.exit(f"vendor/ differs from the lock files in {names}\nRun `make vendor`.")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        match sys.argv[1:]:
            case ["write"]:
                fresh = fetch(Path(scratch))
                shutil.rmtree(VENDOR, ignore_errors=True)
                shutil.move(fresh, VENDOR)
            case ["check"]:
                check()
            case ["verify"]:
                if subprocess.call(["diff", "-rq", fetch(Path(scratch)), VENDOR]) != 0:
                    sys.exit("vendor/ differs from the published crates\nRun `make vendor`.")
            case _:
                sys.exit(__doc__)


if __name__ == "__main__":
    main()
