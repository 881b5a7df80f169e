//! Git, for tasks. It runs in a sandbox on this machine, because commands have been at work in both
//! the project and the checkout. The one exception is [`Git::check_out`].

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::thread;

use super::task::{Task, text};
use crate::config::Settings;
use crate::error::{Context, Exit, Result};
use crate::outside;
use crate::sandbox::{Kind, Launcher, Request, Streams};
use crate::state::State;
use crate::tools::Workbench;
use crate::transcript::title_of;
use crate::workspace::Project;

const MAX_OUTPUT_BYTES: u64 = 512 << 20;
/// Nothing that a command can write may change what git shows.
#[rustfmt::skip]
const OVERRIDES: &[&str] = &[
    "--no-replace-objects", "--no-optional-locks", "-c", "core.hooksPath=/dev/null",
    "-c", "core.fsmonitor=false", "-c", "core.commitGraph=false", "-c", "commit.gpgSign=false",
    "-c", "core.quotePath=false",
];

pub struct Git {
    pub bench: Workbench,
}

#[derive(Default)]
pub(super) struct Effects<'a> {
    pub input: &'a [u8],
    pub writes: bool,
    /// Protected paths that a person approved.
    pub unlocked: Vec<PathBuf>,
}

impl Git {
    pub fn open(
        mut settings: Settings,
        state: &State,
        project: Project,
        launcher: &Launcher,
        takes_checkpoints: bool,
    ) -> Self {
        if !matches!(settings.sandbox, Kind::Namespaces | Kind::Landlock) {
            settings.sandbox = Kind::Auto;
        }
        let (state, launcher) = (state.clone(), launcher.clone());
        Self { bench: Workbench::open(settings, state, project, launcher, !takes_checkpoints) }
    }

    pub(super) fn read(&self, arguments: &[&str]) -> Result<String> {
        self.run(arguments, Effects::default()).map(line)
    }

    pub(super) fn write(&self, arguments: &[&str]) -> Result<String> {
        self.run(arguments, Effects { writes: true, ..Effects::default() }).map(line)
    }

    pub(super) fn diff(&self, arguments: &[&str]) -> Result<String> {
        let plain = ["diff", "--no-color", "--no-ext-diff", "--no-textconv", "--no-relative"];
        self.read(&[&plain[..], &["--ignore-submodules=none"], arguments, &["--"]].concat())
    }

    pub(super) fn run(&self, arguments: &[&str], effects: Effects) -> Result<Vec<u8>> {
        let (bench, Effects { input, writes, unlocked }) = (&self.bench, effects);
        // Confined, but what it prints is what a person approves.
        let git = outside::find_program("git").unwrap_or("git".into());
        let argv = [git].into_iter().chain(OVERRIDES.iter().chain(arguments).map(Into::into));
        let mut request = Request::new(argv, bench.project.root());
        request.env.push(("PATH".into(), outside::path()));
        let request = Request { streams: Streams::Piped, read_only: !writes, unlocked, ..request };
        let mut child = bench.sandbox()?.spawn(request, &*bench.tree.protected()?)?;
        let (stdin, stdout, stderr) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        thread::scope(|scope| {
            scope.spawn(|| stdin.map(|mut pipe| pipe.write_all(input)));
            scope.spawn(|| stderr.map(|pipe| pipe.take(1 << 20).read_to_end(&mut errors)));
            stdout.map(|pipe| pipe.take(MAX_OUTPUT_BYTES).read_to_end(&mut output));
        });
        let (ended, name) = (child.wait()?, arguments[0]);
        if output.len() as u64 == MAX_OUTPUT_BYTES {
            return Err(Exit::Failure.error(format!("git {name} gave more than 512 MiB")));
        }
        if ended.status.success() {
            return Ok(output);
        }
        let said = line(if errors.is_empty() { output } else { errors });
        let lines = [vec![said.clone()], bench.sandbox()?.explain(&ended, &said)].concat();
        Err(Exit::Failure.error(format!("git {name} failed: {}", lines.join("\n"))))
    }

    /// Fills the task's empty checkout from this project's `HEAD`.
    pub fn check_out(&self, task: &mut Task) -> Result<()> {
        let asked =
            ["--git-common-dir", "--show-toplevel", "--show-object-format", "HEAD^{commit}"];
        let facts = self.read(&[&["rev-parse", "--path-format=absolute"], &asked[..]].concat());
        let facts = facts.map_err(|it| it.hint("A task needs a git repository with a commit."))?;
        let [common, top, format, base] = facts.lines().collect::<Vec<_>>()[..] else {
            return Err(Exit::Failure.error("cannot understand git: tasks need version 2.38"));
        };
        if Path::new(top) != self.bench.project.root() {
            return Err(
                Exit::Usage.error("a task needs the top of a git repository as its project")
            );
        }
        let (objects, checkout) = (Path::new(common).join("objects"), task.checkout());
        if objects.join("info/alternates").exists() {
            // It may borrow from a repository that commands cannot read, and so must not be given.
            self.read(&["ls-tree", "-r", "--format=%(objectsize)", base])?;
        }
        // No command has seen this folder, and git is given no settings but belay's. The sandbox
        // would refuse to make committed files such as `.envrc`.
        let git = |arguments: &[&str]| {
            let mut git = outside::command("git")?;
            git.args(arguments).current_dir(checkout).stderr(Stdio::piped()).env_clear();
            git.env("PATH", outside::path()).env("GIT_CONFIG_NOSYSTEM", "1");
            let output = git.output().cannot("run git")?;
            let failure = format!("git {} failed: {}", arguments[0], line(output.stderr));
            output.status.success().then_some(()).ok_or(Exit::Failure.error(failure))
        };
        git(&["init", "--quiet", "--template=", &format!("--object-format={format}")])?;
        let alternates = checkout.join(".git/objects/info/alternates");
        fs::write(alternates, text(&objects)?).cannot("borrow the project's objects")?;
        if Path::new(common).join("shallow").exists() {
            let roots = self.read(&["rev-list", "--max-parents=0", base])? + "\n";
            fs::write(checkout.join(".git/shallow"), roots).cannot("note a shallow history")?;
        }
        for (key, fallback) in [("user.name", "belay"), ("user.email", "belay@localhost")] {
            git(&["config", "--", key, &self.read(&["config", "--default", fallback, key])?])?;
        }
        git(&["checkout", "--quiet", "-b", &task.branch(), base])?;
        task.record.set("objects", text(&objects)?);
        task.record.set("base", base);
        task.record.set("base_branch", self.read(&["branch", "--show-current"])?);
        task.save()
    }

    /// In a task's checkout: commits what is left, and returns the last commit.
    pub fn seal(&self, task: &Task) -> Result<String> {
        self.write(&["add", "--all"])?;
        if !self.diff(&["--cached", "--name-only"])?.is_empty() {
            self.write(&["commit", "--quiet", "--message", &title(task)])?;
        }
        self.read(&["rev-parse", "--verify", "HEAD^{commit}"])
    }

    /// In a task's checkout: what it has changed, without new files that it has yet to add.
    pub fn changes(&self, task: &Task) -> Result<String> {
        self.diff(&[task.field("base")])
    }
}

pub fn title(task: &Task) -> String {
    title_of(task.field("prompt"))
}

fn line(output: Vec<u8>) -> String {
    String::from_utf8_lossy(&output).trim_end_matches('\n').into()
}
