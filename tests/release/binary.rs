//! What `make build` leaves at dist/belay.

use std::fs;
use std::path::PathBuf;

use belay::json;

use crate::channel::{ROOT, copy_program};
use crate::support::scratch::write;
use crate::support::*;

fn release_binary() -> Option<PathBuf> {
    let named = std::env::var_os("BELAY_TEST_BINARY").map(|_| binary());
    if named.is_none() {
        skip("it is about the release binary: run `make test`");
    }
    named
}

#[test]
fn is_a_small_hardened_static_pie_that_does_not_name_its_builder() {
    let Some(binary) = release_binary().filter(|_| have("readelf")) else { return };
    let elf =
        Scratch::new().command("readelf").arg("-hldW").arg(&binary).run().expect_code(0).stdout;
    for present in ["DYN (Position-Independent", "GNU_RELRO", "BIND_NOW"] {
        assert_contains(&elf, present);
    }
    for absent in ["INTERP", "NEEDED", " RWE "] {
        assert_lacks(&elf, absent);
    }
    let bytes = fs::read(binary).unwrap();
    assert!(bytes.len() <= 5 << 20, "{} bytes", bytes.len());
    let text = String::from_utf8_lossy(&bytes);
    assert!(!text.contains(&format!("{ROOT}/")) && !text.contains("/lib/rustlib/src/"));
}

#[test]
fn reads_a_project_in_an_otherwise_empty_chroot() {
    let Some(binary) = release_binary().filter(|_| have_root()) else { return };
    let scratch = Scratch::new();
    let root = scratch.base.join("root");
    copy_program(&binary, &root.join("belay"));
    write(&root.join("project/note.txt"), "the rope holds\n");
    let model = Model::start([
        Step::call("read_file", json! { "path": "note.txt" }),
        Step::call("grep", json! { "pattern": "r.pe" }),
        Step::text("all read"),
    ]);
    let mut chroot = scratch.command("setsid");
    chroot.arg("chroot").arg(&root).args(["/belay", "--project", "/project", "chat", "read it"]);
    let run = chroot.env("BELAY_STATE_DIR", "/state").env_remove("HOME").using(&model).run();
    assert_contains(&run.expect_code(0).stdout, "all read");
    assert_eq!(model.results().len(), 2);
    model.results().iter().for_each(|result| assert_contains(result, "the rope holds"));
}
