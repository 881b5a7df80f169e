"""Packs BINARY into FOLDER: the bare binary, an archive, an SBOM and a provenance statement.

Usage: package.py BINARY FOLDER

Nothing in these files depends on who made them, where or when.
"""

import gzip
import io
import json
import sys
import tarfile
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from crates import ROOT, Crate, license_of, linked, locked, output, read_toml, sha256

Json = dict[str, Any]

ARCHIVE_TIME = 946_684_800  # 2000-01-01. tar warns about a date of zero.
COMPLETIONS = {"bash": "belay.bash", "fish": "belay.fish", "zsh": "_belay"}


@dataclass(frozen=True)
class Build:
    binary: Path
    about: Json
    """What the binary says of itself, so that no record can disagree with it."""
    toolchain: dict[str, str]

    @property
    def name(self) -> str:
        return "belay_{version}_{os}_{arch}".format_map(self.about)

    @property
    def target(self) -> str:
        return "{arch}-unknown-{os}-gnu".format_map(self.about)


def archive(build: Build) -> bytes:
    members = {
        "belay": build.binary.read_bytes(),
        "belay.1": output(build.binary, "completion", "man").encode(),
        "LICENSE": (ROOT / "LICENSE").read_bytes(),
        "THIRD-PARTY-NOTICES.md": (ROOT / "THIRD-PARTY-NOTICES.md").read_bytes(),
    }
    for shell, name in COMPLETIONS.items():
        members[f"completions/{name}"] = output(build.binary, "completion", shell).encode()

    packed = io.BytesIO()
    with (
        gzip.GzipFile(fileobj=packed, mode="wb", mtime=0) as compressed,
        tarfile.open(fileobj=compressed, mode="w", format=tarfile.USTAR_FORMAT) as tar,
    ):
        for name, content in sorted(members.items()):
            entry = tarfile.TarInfo(name)
            entry.size, entry.mtime = len(content), ARCHIVE_TIME
            entry.mode = 0o755 if name == "belay" else 0o644
            tar.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


def purl(kind: str, name: str, version: str) -> str:
    return f"pkg:{kind}/{name}@{quote(version)}"


def component(reference: str, name: str, version: str, license_expression: str) -> Json:
    return {
        "type": "library",
        "bom-ref": reference,
        "purl": reference,
        "name": name,
        "version": version,
        "licenses": [{"expression": license_expression}],
    }


def crate_component(crate: Crate, license_expression: str, checksum: str) -> Json:
    described = component(purl("cargo", *crate), *crate, license_expression)
    return described | {"hashes": [{"alg": "SHA-256", "content": checksum}]}


def toolchain_components(toolchain: dict[str, str]) -> list[Json]:
    distribution = toolchain["distribution"]
    vendor = distribution.rpartition("-")[0]
    kind = f"deb/{vendor}" if vendor in ("debian", "ubuntu") else "generic"

    def packaged(source: str, name: str, license_expression: str) -> Json:
        reference = f"{purl(kind, source, toolchain[source])}?distro={distribution}"
        return component(reference, name, toolchain[source], license_expression)

    rust = ("rust-std", toolchain["rustc"])
    return [
        component(purl("generic", *rust), *rust, "(MIT OR Apache-2.0) AND Unicode-3.0"),
        packaged("glibc", "glibc", "LGPL-2.1-or-later"),
        packaged("gcc", "libgcc", "GPL-3.0-or-later WITH GCC-exception-3.1"),
    ]


def sbom(build: Build) -> Json:
    graph, checksums, digest = linked(build.target), locked(), sha256(build.binary)
    belay, *crates = graph
    runtime = toolchain_components(build.toolchain)
    needs = {
        purl("cargo", *crate): sorted(purl("cargo", *needed) for needed in graph[crate])
        for crate in graph
    }
    needs[purl("cargo", *belay)] += [part["bom-ref"] for part in runtime]
    own_license = read_toml(ROOT / "Cargo.toml")["package"]["license"]
    return {
        "bomFormat": "CycloneDX",
        "specVersion": "1.6",
        "serialNumber": uuid.uuid5(uuid.NAMESPACE_OID, digest).urn,
        "version": 1,
        "metadata": {
            "component": crate_component(belay, own_license, digest) | {"type": "application"}
        },
        "components": runtime
        + [crate_component(crate, license_of(crate), checksums[crate]) for crate in sorted(crates)],
        "dependencies": [{"ref": ref, "dependsOn": needed} for ref, needed in needs.items()],
    }


def source() -> list[Json]:
    """The commit, if there is one and the files are exactly that commit."""
    if not (ROOT / ".git").exists():
        return []
    if output("git", "status", "--porcelain"):
        print(
            "The source has uncommitted changes: the provenance names no commit.", file=sys.stderr
        )
        return []
    return [{"name": "source", "digest": {"gitCommit": output("git", "rev-parse", "HEAD").strip()}}]


def provenance(build: Build, subjects: list[Path]) -> Json:
    def described(path: Path) -> Json:
        return {"name": path.name, "digest": {"sha256": sha256(path)}}

    return {
        "_type": "https://in-toto.io/Statement/v1",
        "subject": [described(path) for path in subjects],
        "predicateType": "https://slsa.dev/provenance/v1",
        "predicate": {
            "buildDefinition": {
                "buildType": "urn:belay:make-package:1",
                "externalParameters": {
                    "target": build.target,
                    "BELAY_RELEASE_KEY": build.about["release_key"] or "",
                    "BELAY_RELEASE_URL": build.about["release_url"] or "",
                },
                "internalParameters": {"toolchain": build.toolchain},
                "resolvedDependencies": [*source(), described(ROOT / "Cargo.lock")],
            },
            "runDetails": {"builder": {"id": "urn:belay:release-key-holder"}},
        },
    }


def package(binary: Path, folder: Path) -> None:
    toolchain = dict(line.split() for line in output(ROOT / "scripts/toolchain").splitlines())
    build = Build(binary, json.loads(output(binary, "version", "--json")), toolchain)
    folder.mkdir(parents=True, exist_ok=True)

    def write(ending: str, content: bytes | Json) -> Path:
        path = folder / f"{build.name}{ending}"
        encoded = content if isinstance(content, bytes) else json.dumps(content, indent=2).encode()
        path.write_bytes(encoded)
        return path

    subjects = [
        write("", binary.read_bytes()),
        write(".tar.gz", archive(build)),
        write(".cdx.json", sbom(build)),
    ]
    subjects[0].chmod(0o755)
    write(".intoto.json", provenance(build, subjects))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    package(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
