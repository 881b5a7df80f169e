//! What the test binaries share. Each uses a part of it.
#![allow(dead_code, unused_imports, unused_macros)]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod http;
pub mod model;
pub mod podman;
pub mod pty;
pub mod random;
pub mod scratch;

use std::io::Write;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

pub use model::{Model, Step};
pub use random::Random;
pub use scratch::{Finished, Run, Scratch, binary};

/// How long a test waits before it calls something a hang.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Says that a test cannot run here. In CI that is a failure.
pub fn skip(reason: &str) {
    assert!(std::env::var_os("CI").is_none(), "this test cannot run: {reason}");
    let test = std::thread::current();
    // Written directly, because the test harness hides `eprintln!` of a test that passes.
    let line = format!("SKIPPED {}: {reason}\n", test.name().unwrap_or("a test"));
    let _ = std::io::stderr().write_all(line.as_bytes());
}

/// Whether `program` is on PATH. If not, the test is skipped, and should return.
pub fn have(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&path).any(|folder| folder.join(program).is_file());
    if !found {
        skip(&format!("{program} is not installed"));
    }
    found
}

/// Whether the tests run as root, with its capabilities. If not, the test is skipped, and should return.
pub fn have_root() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let root = belay::sys::user_id() == 0 && !status.contains("CapEff:\t0000000000000000");
    if !root {
        skip("it needs root");
    }
    root
}

/// Whether belay can start a sandbox. If not, the test is skipped, and should return.
pub fn have_sandbox() -> bool {
    const UNAVAILABLE: i32 = 7;
    static TRIED: OnceLock<Finished> = OnceLock::new();
    let tried =
        TRIED.get_or_init(|| Scratch::new().belay(&["sandbox", "exec", "--", "true"]).run());
    if tried.code == UNAVAILABLE {
        skip(tried.stderr.lines().next().unwrap_or_default().trim_start_matches("error: "));
    }
    tried.code != UNAVAILABLE
}

/// Skips the test where no sandbox can start, as inside another.
macro_rules! needs_sandbox {
    () => {
        if !$crate::support::have_sandbox() {
            return;
        }
    };
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "did not expect {part:?} in:\n{text}");
}
