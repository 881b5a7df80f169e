//! A made-up project to decide about. Nothing here touches the disk.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use belay::net::Host;
use belay::policy::{Action, Context, Decision, Location, Mode, PathRules, decide};

static WRITABLE: LazyLock<[PathBuf; 1]> = LazyLock::new(|| ["/home/dev/shared".into()]);
static COMMITTED: LazyLock<[PathBuf; 1]> =
    LazyLock::new(|| ["/home/dev/app/tests/committed.key".into()]);
static IRREPLACEABLE: LazyLock<[PathBuf; 1]> =
    LazyLock::new(|| ["/home/dev/app/data/huge.bin".into()]);

pub fn context(mode: Mode) -> Context<'static> {
    Context {
        mode,
        read_only: false,
        sandboxed: true,
        root: Path::new("/home/dev/app"),
        home: Some(Path::new("/home/dev")),
        writable: &*WRITABLE,
        committed: &*COMMITTED,
        irreplaceable: &*IRREPLACEABLE,
        grants: &[],
        allow_hosts: &[],
        pinned_hosts: None,
        refused_programs: &[],
        classify: &|path, is_dir| PathRules::default().classify(path, is_dir),
        is_folder: &|_| None,
        locate: &|_| Location::System,
    }
}

pub fn command(text: &str, context: &Context) -> Decision {
    online(text, &[], context)
}

pub fn online(text: &str, hosts: &[Host], context: &Context) -> Decision {
    decide(&Action::Command { text, cwd: Path::new(""), hosts }, context)
}

pub fn hosts(names: &str) -> Vec<Host> {
    names.split_whitespace().map(|name| Host::parse(name).unwrap()).collect()
}
