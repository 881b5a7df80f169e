//! What an earlier belay stored must open in every later one. Never change a file in `stored/`:
//! a new format version gets a folder of its own.

use std::fs;
use std::path::Path;

use belay::state::{State, write_private};

use crate::support::scratch::KEY;
use crate::support::{Model, Run, Scratch, assert_contains};

#[test]
fn version_1_of_each_format_opens() {
    let (scratch, model) = (Scratch::with_files(&[("notes.txt", "after\n")]), Model::start([]));
    let state = State::at(&scratch.state).unwrap();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/agent/stored/v1");
    for kind in ["chats", "checkpoints", "trust"] {
        let folder = state.project_folder(&scratch.project, kind).unwrap();
        for file in fs::read_dir(stored.join(kind)).unwrap().flatten() {
            write_private(&folder.join(file.file_name()), fs::read(file.path()).unwrap()).unwrap();
        }
    }
    let url = model.url();
    let origin = url.trim_end_matches("/v1");
    let key = format!(r#"{{"version":1,"origin":"{origin}","store":"file","created_at":1}}"#);
    write_private(&state.folder("keys").unwrap().join("default"), format!("{key}\n{KEY}\n"))
        .unwrap();
    scratch.configure(&format!("api_url = \"{url}\"\nmodel = \"m\"\n[prices]\ninput = 3\n"));

    let belay = |arguments: &[&str]| scratch.belay(arguments).run().expect_code(0).stdout;
    assert_contains(&belay(&["policy", "explain", "--", "make test"]), "is granted");
    let diff = belay(&["diff"]);
    ["-before\n+after", "-deleted"].iter().for_each(|part| assert_contains(&diff, part));
    belay(&["chat", "-c", "go on"]);
    assert_eq!(model.results()[0], "before\n");
    assert_eq!(model.requests()[0].header("authorization"), Some(&*format!("Bearer {KEY}")));
    belay(&["chats", "verify"]);
}
