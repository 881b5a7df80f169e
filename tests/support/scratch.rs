//! A throwaway home and project, and the binary run inside them.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use belay::format::json::{self, Value};

use super::Model;

pub const KEY: &str = "made-up-key-5f1c9e7a0b3d";

/// The binary under test: `BELAY_TEST_BINARY`, else the one that cargo built.
pub fn binary() -> PathBuf {
    let named = std::env::var_os("BELAY_TEST_BINARY");
    fs::canonicalize(named.unwrap_or(env!("CARGO_BIN_EXE_belay").into())).unwrap()
}

/// `base` holds `home`, `project` and `state`, and is removed on drop.
pub struct Scratch {
    pub base: PathBuf,
    pub home: PathBuf,
    pub project: PathBuf,
    pub state: PathBuf,
}

impl Scratch {
    pub fn new() -> Self {
        let name = format!("belay-test-{}", belay::digest::random_hex::<6>().unwrap());
        let base = std::env::temp_dir().canonicalize().unwrap().join(name);
        let [home, project, state] = ["home", "project", "state"].map(|name| base.join(name));
        fs::create_dir_all(&project).unwrap();
        write(&home.join(".gitconfig"), "[user]\nname = Test\nemail = test@example.com\n");
        Self { base, home, project, state }
    }

    pub fn with_files(files: &[(&str, &str)]) -> Self {
        let scratch = Self::new();
        files.iter().for_each(|(path, content)| scratch.write(path, content));
        scratch
    }

    /// A git repository with `files` in its first commit.
    pub fn repository(files: &[(&str, &str)]) -> Self {
        let scratch = Self::with_files(files);
        scratch.git(&["init", "-qb", "main"]);
        scratch.git(&["add", "-A"]);
        scratch.git(&["commit", "-qm", "Start", "--allow-empty"]);
        scratch
    }

    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.project.join(relative)
    }

    /// Writes a file in the project, making its folders.
    pub fn write(&self, relative: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        write(&self.path(relative), content);
    }

    #[track_caller]
    pub fn read(&self, relative: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    pub fn config_path(&self) -> PathBuf {
        self.home.join(".config/belay/config.toml")
    }

    pub fn configure(&self, toml: &str) {
        write(&self.config_path(), toml);
    }

    /// Runs git in the project, and returns what it printed.
    #[track_caller]
    pub fn git(&self, arguments: &[&str]) -> String {
        self.command("git").args(arguments).run().expect_code(0).stdout
    }

    /// Any program, in the project, with a clean environment that points into this scratch.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.project).env_clear().stdin(Stdio::null());
        command.env("PATH", "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin");
        command.env("HOME", &self.home).env("BELAY_STATE_DIR", &self.state);
        command
    }

    /// belay in a session of its own, so that it has no terminal even when the tests do.
    pub fn belay(&self, arguments: &[&str]) -> Command {
        let mut command = self.command("setsid");
        command.arg(binary()).args(arguments);
        command
    }

    /// belay, to be started with a pty as its input, which becomes its terminal.
    pub fn belay_on_terminal(&self, arguments: &[&str]) -> Command {
        let mut command = self.command("setsid");
        command.arg("--ctty").arg(binary()).args(arguments).env("TERM", "xterm-256color");
        command
    }

    /// Runs one turn against `model`, without a terminal.
    pub fn chat(&self, model: &Model, flags: &[&str]) -> Finished {
        self.belay(&["chat", "do the task"]).args(flags).using(model).run()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.base);
    }
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

pub trait Run {
    /// Points belay at a scripted model, with the key [`KEY`].
    fn using(&mut self, model: &Model) -> &mut Self;
    fn run(&mut self) -> Finished;
    fn run_with_input(&mut self, input: impl AsRef<[u8]>) -> Finished;
}

impl Run for Command {
    fn using(&mut self, model: &Model) -> &mut Self {
        self.env("BELAY_API_URL", model.url()).env("BELAY_API_KEY", KEY);
        self.env("BELAY_MODEL", "scripted")
    }

    fn run(&mut self) -> Finished {
        self.output().unwrap().into()
    }

    fn run_with_input(&mut self, input: impl AsRef<[u8]>) -> Finished {
        self.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = self.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        child.wait_with_output().unwrap().into()
    }
}

#[derive(Debug)]
pub struct Finished {
    /// -1 when a signal ended it.
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Finished {
    fn from(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into());
        Self { code: output.status.code().unwrap_or(-1), stdout, stderr }
    }
}

impl Finished {
    #[track_caller]
    pub fn expect_code(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\nstdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        json::parse(&self.stdout).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }

    /// The `--json` events of one type.
    pub fn events(&self, kind: &str) -> Vec<Value> {
        let events = self.stdout.lines().map(|line| json::parse(line).unwrap());
        events.filter(|event| event["type"].text() == kind).collect()
    }
}
