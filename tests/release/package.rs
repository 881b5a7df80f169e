//! The release scripts, from a binary to a channel that installs it.

use std::env::consts::ARCH;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use belay::digest::sha256_hex;
use belay::format::json;

use crate::channel::{Key, ROOT, RUNNING, keyed_belay, names_in};
use crate::support::{Finished, Run, Scratch, assert_contains, have, skip};

fn in_repository(path: &str) -> PathBuf {
    Path::new(ROOT).join(path)
}

fn packaged() -> Option<Scratch> {
    (have("python3") && have("minisign")).then(|| {
        let (scratch, mut python) = (Scratch::new(), Command::new("python3"));
        python.arg("-B").arg(in_repository("scripts/package.py"));
        python.arg(keyed_belay()).arg(&scratch.project).run().expect_code(0);
        scratch
    })
}

fn package_file(ending: &str) -> String {
    format!("belay_{RUNNING}_linux_{ARCH}{ending}")
}

fn sign(scratch: &Scratch, secret: &Key, public: &Key) -> Finished {
    let mut sign = scratch.command(in_repository("scripts/sign"));
    sign.arg(".").arg(&secret.secret_file).env("BELAY_RELEASE_KEY", &public.public).run()
}

#[test]
fn a_signed_channel_verifies_with_minisign_and_installs() {
    let Some(scratch) = packaged() else { return };
    let (key, stranger) = (Key::release(), Key::named("stranger"));
    assert_contains(&sign(&scratch, &stranger, &stranger).expect_code(1).stderr, "not built with");
    assert_contains(&sign(&scratch, &stranger, &key).expect_code(1).stderr, "does not match");
    assert!(!scratch.path("VERSION").exists());
    sign(&scratch, &key, &key).expect_code(0);

    let sums = format!("belay_{RUNNING}_SHA256SUMS");
    let verified = scratch.command("minisign").args(["-V", "-P", &key.public, "-m", &sums]).run();
    assert_contains(
        &verified.expect_code(0).stdout,
        &format!("Trusted comment: belay {RUNNING}\n"),
    );
    let checked = scratch.command("sha256sum").args(["--check", "--strict", &sums]).run();
    let unlisted = ["VERSION", "the list", "its signature"].len();
    assert_eq!(
        checked.expect_code(0).stdout.lines().count(),
        names_in(&scratch.project).len() - unlisted
    );

    // The channel's copy of the script has the key built in, and no variable replaces it.
    let mut install = scratch.command("sh");
    install.arg("install.sh").env("BELAY_DL_BASE", ".").env("BELAY_RELEASE_KEY", &stranger.public);
    install.run().expect_code(0);
    let installed = scratch.home.join(".local/bin/belay");
    assert!(fs::read(&installed).unwrap() == fs::read(keyed_belay()).unwrap());
    let update = scratch.command(installed).args(["update", "--from", "."]).run().expect_code(0);
    assert_contains(&update.stdout, "is the latest release");
}

#[test]
fn packaging_twice_gives_the_same_bytes() {
    let (Some(first), Some(second)) = (packaged(), packaged()) else { return };
    first.command("diff").arg("-r").args([&first.project, &second.project]).run().expect_code(0);
    let listing = first.command("tar").args(["--utc", "-tvzf", &package_file(".tar.gz")]).run();
    let listing = listing.expect_code(0).stdout;
    assert!(listing.lines().all(|line| line.contains(" 0/0 ") && line.contains("2000-01-01")));
    for name in ["LICENSE", "THIRD-PARTY-NOTICES.md", "belay", "belay.1", "completions/_belay"] {
        assert_contains(&listing, &format!(" {name}\n"));
    }
}

#[test]
fn the_sbom_is_valid_and_lists_what_is_linked() {
    const VALIDATE: &str = "
import sys
from cyclonedx.schema import SchemaVersion
from cyclonedx.validation.json import JsonStrictValidator
problem = JsonStrictValidator(SchemaVersion.V1_6).validate_str(sys.stdin.read())
sys.exit(problem and str(problem))";

    let python = in_repository("target/tools/bin/python");
    if !python.exists() {
        return skip("scripts/prerequisites has not installed the CycloneDX validator");
    }
    let Some(scratch) = packaged() else { return };
    let text = scratch.read(package_file(".cdx.json"));
    let validate =
        |text: &str| scratch.command(&python).args(["-c", VALIDATE]).run_with_input(text);
    validate(&text).expect_code(0);
    validate(&text.replace("\"library\"", "\"librarian\"")).expect_code(1);

    let sbom = json::parse(&text).unwrap();
    let names: Vec<_> = sbom["components"].items().iter().map(|part| part["name"].text()).collect();
    for linked in ["glibc", "libgcc", "rust-std", "ring", "rustls", "httparse"] {
        assert!(names.contains(&linked), "{linked}");
    }
    for unlinked in ["cc", "syn", "windows-sys", "libfuzzer-sys"] {
        assert!(!names.contains(&unlinked), "{unlinked}");
    }

    let statement = json::parse(scratch.read(package_file(".intoto.json"))).unwrap();
    assert_eq!(statement["subject"].items().len(), 3);
    for subject in statement["subject"].items() {
        let content = fs::read(scratch.path(subject["name"].text())).unwrap();
        assert_eq!(subject["digest"]["sha256"].text(), sha256_hex(content));
    }
}

#[test]
fn the_release_key_is_private_made_once_and_never_in_the_repository() {
    if !have("minisign") {
        return;
    }
    let scratch = Scratch::new();
    let make = |path: &Path| {
        scratch
            .command(in_repository("scripts/release-key"))
            .arg(path)
            .env("NO_PASSWORD", "1")
            .run()
    };
    let (outside, inside) = (scratch.path("keys/belay.key"), in_repository("target/belay.key"));
    assert_contains(&make(&outside).expect_code(0).stdout, "BELAY_RELEASE_KEY=RW");
    assert_eq!(fs::metadata(&outside).unwrap().mode() & 0o077, 0);
    let secret = scratch.read("keys/belay.key");
    make(&outside).expect_code(1);
    assert_eq!(scratch.read("keys/belay.key"), secret);
    assert_contains(&make(&inside).expect_code(1).stderr, "outside the repository");
    assert!(!inside.exists());
}
