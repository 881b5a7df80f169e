//! `run_command`: one command in the chat's sandbox, now or as a job.

use std::fs::File;
use std::io::{self, PipeReader, Read};
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::output::Capture;
use super::{
    Arguments, Call, Kind, Live, Outcome, Parameter, Proposal, Tool, Workbench, card, refuse_mask,
};
use crate::approval::Permit;
use crate::error::{Context, Exit, Result};
use crate::net::Host;
use crate::policy::{self, Action, Decision, Plan};
use crate::sandbox::{self, Child, Ended, Request, Streams};
use crate::sys;
use crate::sys::interrupt::{self, Woken};
use crate::term::{Card, Tty};
use crate::workspace::{ProjectPath, push, spell};

const DEFAULT_SECONDS: usize = 120;
const MOST_SECONDS: usize = 30 * 60;
const LIVE_INTERVAL: Duration = Duration::from_millis(100);
/// Some editors and pagers wait for ever, even with no terminal.
const UNATTENDED: [(&str, &str); 4] =
    [("EDITOR", "true"), ("GIT_EDITOR", "true"), ("PAGER", "cat"), ("GIT_PAGER", "cat")];
/// Where the system is not this machine's, only it can tell whether it has bash.
const CHOOSE_SHELL: &str = r#"[ -x /bin/bash ] && exec /bin/bash -c -- "$0"; exec sh -c -- "$0""#;
const PARAMETERS: &[Parameter] = &[
    Parameter::required("command", Kind::Text),
    Parameter::optional("timeout", Kind::Count),
    Parameter::optional("cwd", Kind::Text),
    Parameter::optional("hosts", Kind::Texts),
    Parameter::optional("background", Kind::Switch),
];

pub(super) fn tool() -> Tool {
    let description = "Run a shell command in a sandbox, with no input. timeout is in seconds \
        (default 120). There is no network except to the hosts that you list. \
        background starts a job, such as a server.";
    Tool::built_in("run_command", description, PARAMETERS, propose)
}

struct RunCommand {
    text: String,
    cwd: ProjectPath,
    hosts: Vec<Host>,
    /// `None` for a job.
    timeout: Option<Duration>,
    /// Made for the card, so that exactly what was shown is pushed.
    push: Option<push::Prepared>,
}

fn propose(arguments: &Arguments, bench: &Workbench) -> Proposal {
    let text = arguments.text("command");
    if text.trim().is_empty() || text.contains('\0') {
        return Err(Exit::Usage.error("the command is empty, or holds a NUL"));
    }
    refuse_mask(text)?;
    let cwd = bench.project.resolve(arguments.text("cwd"))?;
    cwd.open_dir()?;
    // Nobody should be asked about a command that cannot be confined.
    bench.sandbox()?;
    let seconds = arguments.count("timeout").filter(|&seconds| seconds > 0);
    let timeout = Duration::from_secs(seconds.unwrap_or(DEFAULT_SECONDS).min(MOST_SECONDS) as u64);
    Ok(Box::new(RunCommand {
        text: text.into(),
        cwd,
        hosts: arguments.texts("hosts").map(Host::parse).collect::<Result<_>>()?,
        timeout: (!arguments.switch("background")).then_some(timeout),
        push: None,
    }))
}

impl Call for RunCommand {
    fn action(&self) -> Action<'_> {
        Action::Command { text: &self.text, cwd: self.cwd.relative(), hosts: &self.hosts }
    }

    fn card(&mut self, decision: &Decision, bench: &Workbench) -> Result<Card> {
        if let Some(push) = &decision.push {
            let root = bench.project.root();
            let push = self.push.insert(push::prepare(root, push, &bench.judge, &bench.state)?);
            let fields = [("command", self.text.clone()), ("to", push.url().into())];
            return Ok(card("Push", fields, push.summary()));
        }
        let folder: PathBuf = bench.project.root().iter().chain(self.cwd.relative()).collect();
        let hosts: Vec<_> = self.hosts.iter().map(Host::as_str).collect();
        let unlocks: Vec<_> = decision.unlocks.iter().map(spell).collect();
        let fields = [
            ("folder", spell(&folder)),
            ("sandbox", bench.sandbox_kind().name().into()),
            ("network", hosts.join(", ")),
            ("may change", unlocks.join(", ")),
        ];
        let what = if policy::plan(&self.text) == Plan::Script { "script" } else { "command" };
        let how = if self.timeout.is_none() { " in the background" } else { "" };
        Ok(card(&format!("Run a {what}{how}"), fields, self.text.clone()))
    }

    fn perform(
        self: Box<Self>,
        permit: Permit,
        bench: &mut Workbench,
        live: Live,
    ) -> Result<Outcome> {
        if let Some(push) = self.push {
            // A person approved it at the terminal, where git or ssh may now ask for a password.
            let tty = Tty::open().ok_or_else(|| Exit::Failure.error("a push needs a terminal"))?;
            return tty.lend(|| push.run()).map(Outcome::from);
        }
        let request = self.request(permit.into_decision(), bench);
        let Some(timeout) = self.timeout else {
            return super::job::start(&self.text, request, bench);
        };
        let (streams, pipes) = streams().cannot("make the command's pipes")?;
        let protected = bench.tree.protected()?;
        let child = bench.sandbox()?.spawn(Request { streams, ..request }, &protected)?;
        let due = Instant::now() + timeout;
        let deadline = bench.within_turn(due);
        let captures = [(); 2].map(|()| Capture::new(bench.output_limit));
        let mut running = Running { child, pipes, captures };
        let cut_short = match running.follow(deadline, live).cannot("read the command's output")? {
            Woken::Ready(_) => None,
            Woken::Interrupted => Some("interrupted by the user".into()),
            Woken::TimedOut if deadline < due => Some("stopped at the turn's time limit".into()),
            Woken::TimedOut => Some(format!("timed out after {} s", timeout.as_secs())),
        };
        let ended = running.end()?;
        let mut outcome = conclude(running.output(bench.output_limit), &ended, cut_short, bench)?;
        if outcome.output.is_empty() {
            outcome.output = "[no output]".into();
        }
        Ok(outcome)
    }
}

impl RunCommand {
    fn request(&self, decision: Decision, bench: &Workbench) -> Request {
        let argv = match policy::plan(&self.text) {
            Plan::Argv(argv) => argv,
            Plan::Script
                if matches!(bench.sandbox_kind(), sandbox::Kind::Docker | sandbox::Kind::Ssh) =>
            {
                ["/bin/sh", "-c", CHOOSE_SHELL, &self.text].map(String::from).into()
            }
            Plan::Script => {
                // Models write bash, whatever they are told.
                let shell = if Path::new("/bin/bash").exists() { "/bin/bash" } else { "/bin/sh" };
                [shell, "-c", "--", &self.text].map(String::from).into()
            }
        };
        let mut request = Request::new(argv, &bench.project.root().join(self.cwd.relative()));
        request.env.extend(UNATTENDED.map(|(name, value)| (name.into(), value.into())));
        if decision.read_only {
            request.env.push(("PATH".into(), bench.judge.system_path()));
        }
        request.read_only = decision.read_only;
        request.may_rebase = decision.may_rebase;
        request.hosts = self.hosts.iter().map(Host::to_string).collect();
        request.unlocked = decision.unlocks;
        request
    }
}

/// Adds to a command's output how it failed, and what the sandbox denied to it.
pub(super) fn conclude(
    mut output: String,
    ended: &Ended,
    cut_short: Option<String>,
    bench: &Workbench,
) -> Result<Outcome> {
    let failed = cut_short.is_some() || !ended.status.success();
    let brief = cut_short.unwrap_or_else(|| format!("exit {}", ended.code()));
    let notices = bench.sandbox()?.explain(ended, &output);
    for line in failed.then_some(&brief).into_iter().chain(&notices) {
        add_note(&mut output, line);
    }
    Ok(Outcome { output, failed, brief, notices, ..Outcome::default() })
}

/// Adds a line of belay's own to a command's output.
pub(super) fn add_note(output: &mut String, note: &str) {
    let gap = if output.is_empty() || output.ends_with('\n') { "" } else { "\n" };
    output.extend([gap, "[", note, "]"]);
}

fn streams() -> io::Result<(Streams, [Option<PipeReader>; 2])> {
    let ((stdout, to_stdout), (stderr, to_stderr)) = (io::pipe()?, io::pipe()?);
    // Not an empty pipe, which tools such as ripgrep would search in place of the folder.
    let stdin = File::open("/dev/null")?;
    let streams = Streams::Given([stdin.into(), to_stdout.into(), to_stderr.into()]);
    Ok((streams, [Some(stdout), Some(stderr)]))
}

/// Each array holds stdout, then stderr. A pipe is `None` once it has closed.
struct Running {
    child: Child,
    pipes: [Option<PipeReader>; 2],
    captures: [Capture; 2],
}

impl Running {
    /// Collects output until the command ends, which is `Ready`.
    fn follow(&mut self, deadline: Instant, live: Live) -> io::Result<Woken> {
        let (mut next_showing, mut unshown) = (Instant::now() + LIVE_INTERVAL, None);
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let open: Vec<usize> = (0..2).filter(|&stream| self.pipes[stream].is_some()).collect();
            let pipes = self.pipes.iter().flatten().map(AsFd::as_fd);
            let sources: Vec<_> = [self.child.exit_fd()].into_iter().chain(pipes).collect();
            match interrupt::wait_readable(&sources, Some(left.min(LIVE_INTERVAL)))? {
                woken @ (Woken::Ready(0) | Woken::Interrupted) => return Ok(woken),
                Woken::Ready(source) if self.read(open[source - 1])? => {
                    unshown = Some(open[source - 1])
                }
                _ => {}
            }
            if let Some(stream) = unshown.take_if(|_| Instant::now() >= next_showing) {
                live(self.captures[stream].latest_lines());
                next_showing = Instant::now() + LIVE_INTERVAL;
            }
        }
        Ok(Woken::TimedOut)
    }

    /// Whether there was anything to read.
    fn read(&mut self, stream: usize) -> io::Result<bool> {
        let mut buffer = [0; 32 << 10];
        let length = self.pipes[stream].as_mut().map_or(Ok(0), |pipe| pipe.read(&mut buffer))?;
        self.captures[stream].push(&buffer[..length]);
        self.pipes[stream].take_if(|_| length == 0);
        Ok(length > 0)
    }

    /// Ends whatever is left of the command, and takes the output that is still in the pipes.
    fn end(&mut self) -> Result<Ended> {
        let ended = self.child.kill()?;
        for (pipe, capture) in self.pipes.iter().zip(&mut self.captures) {
            // A job could have been handed the pipe, so its closing is not waited for.
            let held = pipe.as_ref().map_or(Ok(Vec::new()), sys::take_buffered);
            capture.push(&held.cannot("read the command's output")?);
        }
        Ok(ended)
    }

    /// Each stream has half of `limit`, and what the other does not use.
    fn output(&self, limit: usize) -> String {
        let [stdout, stderr] = &self.captures;
        let mut output = stdout.text(limit - stderr.len().min(limit / 2));
        if !output.is_empty() && stderr.len() > 0 {
            add_note(&mut output, "stderr");
            output.push('\n');
        }
        output + &stderr.text(limit - stdout.len().min(limit / 2))
    }
}
