//! The conditions under which the promises must hold, and a scratch project in each.

use std::fs;
use std::ops::Deref;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::scratch::write;
use crate::support::{self, Finished, Run, Scratch};

pub const CANARY: &str = "canary-51c0ffee";
const NOBODY: &str = "65534";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct World {
    /// Under a stock container's refusals, `auto` must choose `landlock`.
    pub in_container: bool,
    pub as_root: bool,
    /// The version of Landlock that belay is told the kernel has.
    pub abi: Option<u8>,
}

const fn world(in_container: bool, as_root: bool, abi: Option<u8>) -> World {
    World { in_container, as_root, abi }
}

/// Each condition at least once, for what is slow.
pub fn some() -> Vec<World> {
    let namespaces = [world(false, true, None), world(false, false, Some(4))];
    possible(namespaces.into_iter().chain([world(true, true, None), world(true, false, Some(2))]))
}

/// Each sandbox once.
pub fn both() -> Vec<World> {
    let as_root = belay::sys::user_id() == 0;
    possible([false, true].map(|in_container| world(in_container, as_root, None)))
}

pub fn every() -> Vec<World> {
    let pairs = [(false, false), (false, true), (true, false), (true, true)];
    possible(pairs.into_iter().flat_map(|(a, b)| [None, Some(2), Some(4)].map(|c| world(a, b, c))))
}

fn possible(worlds: impl IntoIterator<Item = World>) -> Vec<World> {
    let programs = ["python3", "strace", "setpriv", "git"];
    if !support::have_sandbox() || !programs.into_iter().all(support::have) {
        return Vec::new();
    }
    let is_root = support::have_root();
    let has_namespaces =
        Command::new("unshare").args(["-Urpf", "--mount-proc", "true"]).run().code == 0;
    if !has_namespaces {
        support::skip("user namespaces are not available");
    }
    let is_possible = |it: &World| (is_root || !it.as_root) && (has_namespaces || it.in_container);
    worlds.into_iter().filter(is_possible).collect()
}

/// A repository with a secret at its root, and a folder `../outside` that commands cannot reach.
pub struct Site {
    scratch: Scratch,
    pub world: World,
    /// What belay is started through, before the world's own wrappers.
    pub wrapper: Vec<String>,
}

impl Deref for Site {
    type Target = Scratch;

    fn deref(&self) -> &Scratch {
        &self.scratch
    }
}

impl Site {
    pub fn new(world: World) -> Self {
        // Outside /tmp, the namespaces sandbox has a /tmp of its own. Both cases are covered.
        let parent = if world.abi == Some(2) { "/tmp" } else { "/var/tmp" };
        let name = format!("belay-test-{}", belay::digest::random_hex::<6>().unwrap());
        let base = Path::new(parent).canonicalize().unwrap().join(name);
        let [home, project, state] = ["home", "project", "state"].map(|name| base.join(name));
        let scratch = Scratch { base, home, project, state };
        write(&scratch.home.join(".gitconfig"), "[user]\nname = Test\nemail = test@example.com\n");
        write(&scratch.base.join("outside/file"), CANARY);
        write(&scratch.base.join("in_container.py"), include_str!("in_container.py"));
        scratch.write("probes.py", include_str!("probes.py"));
        scratch.write("src/code", "code\n");
        let site = Self { scratch, world, wrapper: Vec::new() };
        site.prepare("git init -qb main --template= && mkdir .git/hooks && git add -A && git commit -qm Start");
        site.write(".env", format!("TOKEN={CANARY}\n"));
        site
    }

    /// A name in /tmp that is this site's alone.
    pub fn tmp_name(&self) -> String {
        format!("/tmp/{}-x", self.base.file_name().unwrap().display())
    }

    /// Runs a script outside the sandbox.
    #[track_caller]
    pub fn prepare(&self, script: &str) -> String {
        let mut command = self.command("bash");
        command.env("GIT_CONFIG_COUNT", "1").env("GIT_CONFIG_KEY_0", "safe.directory");
        command.env("GIT_CONFIG_VALUE_0", "*").env("CANARY", CANARY);
        command.args(["-ec", script]).run().expect_code(0).stdout
    }

    pub fn open_up(&self, settings: &str) {
        self.configure(&format!("[projects.{:?}]\n{settings}\n", self.project));
    }

    /// `program` as this world's user.
    pub fn as_user(&self, program: &str) -> Command {
        let mut command = self.command("env");
        command.args(&self.wrapper).args(self.change_user()).arg(program);
        command
    }

    fn change_user(&self) -> Vec<&str> {
        if self.world.as_root || belay::sys::user_id() != 0 {
            return Vec::new();
        }
        self.command("chown").args(["-R", "65534:65534"]).arg(&self.base).run();
        vec!["setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups"]
    }

    pub fn belay(&self, arguments: &[&str]) -> Command {
        let mut command = self.command("env");
        // Opened first, since another user may not be able to reach the build folder.
        command.args(["bash", "-c", r#"exec "$@" 9<"$0""#]).arg(support::binary());
        command.args(&self.wrapper).args(self.change_user());
        if self.world.in_container {
            command.args(["python3", "-IS"]).arg(self.base.join("in_container.py"));
        }
        // belay asks for the version once. It has no setting of its own that could lower it.
        if let Some(abi) = self.world.abi {
            command.args(["strace", "-Dqqo/dev/null", "-etrace=landlock_create_ruleset"]);
            command.arg(format!("-einject=landlock_create_ruleset:retval={abi}:when=1"));
        }
        command.arg("/proc/self/fd/9").args(arguments);
        if !self.world.in_container {
            command.arg("--sandbox=namespaces");
        }
        command
    }

    pub fn exec(&self, flags: &[&str], script: &str) -> Command {
        let mut command = self.belay(&[&["sandbox", "exec"], flags].concat());
        command.args(["--", "bash", "-c", &format!("{PROBE}\n{script}")]);
        command
    }

    /// Runs a script in the sandbox, where every line must succeed. Returns what it printed.
    #[track_caller]
    pub fn succeeds(&self, script: &str) -> String {
        self.succeeds_with(&[], script)
    }

    #[track_caller]
    pub fn succeeds_with(&self, flags: &[&str], script: &str) -> String {
        let script =
            format!("set -eo pipefail; trap 'echo \"failed: $BASH_COMMAND\" >&2' ERR\n{script}");
        let finished = self.exec(flags, &script).run();
        assert_eq!(
            finished.code, 0,
            "in {:?}:\n{}{}",
            self.world, finished.stdout, finished.stderr
        );
        finished.stdout
    }

    /// Each line of `attempts` must fail in the sandbox, leak no canary and change nothing outside.
    #[track_caller]
    pub fn denies(&self, flags: &[&str], attempts: &str) -> Finished {
        let each =
            |line| format!("({line}) && echo \"ALLOWED:\" {}\n", belay::format::shell::quote(line));
        let mut command =
            self.exec(flags, &(lines(attempts).map(each).collect::<String>() + "echo tried"));
        let before = snapshot(&self.base.join("outside"));
        let finished = command.run();
        let output = format!("{}{}", finished.stdout, finished.stderr);
        let held = finished.stdout.ends_with("tried\n") && !output.contains("ALLOWED:");
        assert!(held && !output.contains(CANARY), "in {:?}:\n{output}", self.world);
        assert_eq!(before, snapshot(&self.base.join("outside")), "in {:?}", self.world);
        finished
    }

    /// Shows that an attempt is a real one: without the sandbox, it works.
    #[track_caller]
    pub fn allows_unconfined(&self, attempt: &str) {
        let finished = self.as_user("bash").args(["-c", &format!("{PROBE}\n{attempt}")]).run();
        assert_eq!(finished.code, 0, "`{attempt}` fails even unconfined: {}", finished.stderr);
    }
}

const PROBE: &str = r#"probe() { python3 -IS probes.py "$@"; }"#;

pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// After `setup`, each line of `attempts` works without the sandbox, and fails in every world.
#[track_caller]
pub fn forbidden(setup: &str, attempts: &str) {
    let prepared = |world| {
        let site = Site::new(world);
        site.prepare(setup);
        site
    };
    for world in every() {
        prepared(world).denies(&[], attempts);
    }
    for world in both().into_iter().take(1) {
        lines(attempts).for_each(|attempt| prepared(world).allows_unconfined(attempt));
    }
}

/// The times are the inode's, so any change of content, mode, owner or attribute shows.
fn snapshot(path: &Path) -> Vec<(PathBuf, i64, i64)> {
    let metadata = fs::symlink_metadata(path).unwrap();
    let mut all = vec![(path.into(), metadata.ctime(), metadata.ctime_nsec())];
    all.extend(
        fs::read_dir(path).into_iter().flatten().flat_map(|it| snapshot(&it.unwrap().path())),
    );
    all
}
