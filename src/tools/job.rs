//! Background commands, and the `job` tool that reads or stops them. They end with the chat.

use std::io::Read;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use super::output::Capture;
use super::run_command::{add_note, conclude};
use super::{Arguments, Kind, Outcome, Parameter, Proposal, Tool, Workbench, reading};
use crate::error::{Context, Exit, Result};
use crate::sandbox::{Child, Request};
use crate::sys::interrupt;
use crate::threads::lock;

const MOST_JOBS: usize = 16;
/// Long enough for a command to fail at once, or for a server to say that it is up.
const FIRST_LOOK: Duration = Duration::from_secs(1);
/// With nothing new to show, a look waits this long, so that polling does not burn steps.
const QUIET_LOOK: Duration = Duration::from_secs(5);
const PARAMETERS: &[Parameter] =
    &[Parameter::required("id", Kind::Count), Parameter::required("action", Kind::Text)];

pub(super) fn tool() -> Tool {
    let description = "Act on a background job. action: output (what is new) or stop.";
    Tool::built_in("job", description, PARAMETERS, propose)
}

#[derive(Default)]
pub struct Jobs {
    started: usize,
    /// A job stays here until its end has been reported.
    jobs: Vec<Job>,
}

struct Job {
    id: usize,
    command: String,
    child: Child,
    unread: Arc<Mutex<Capture>>,
    /// Disconnects once all of the output is in `unread`.
    drained: mpsc::Receiver<()>,
}

impl Jobs {
    /// The id and command of each job that is still running.
    pub fn running(&mut self) -> Vec<(usize, String)> {
        let alive = self.jobs.iter_mut().filter_map(|job| {
            matches!(job.child.try_wait(), Ok(None)).then(|| (job.id, job.command.clone()))
        });
        alive.collect()
    }

    pub fn stop_all(&mut self) {
        self.jobs.clear();
    }
}

pub(super) fn start(command: &str, request: Request, bench: &mut Workbench) -> Result<Outcome> {
    if bench.jobs.running().len() >= MOST_JOBS {
        return Err(Exit::Failure.error(format!("{MOST_JOBS} jobs are running")).hint("Stop one."));
    }
    let protected = bench.tree.protected()?;
    let mut child = bench.sandbox()?.spawn(Request { long_lived: true, ..request }, &protected)?;
    let unread = Arc::new(Mutex::new(Capture::new(Workbench::LARGEST_OUTPUT)));
    let (pipe, capture, (reading, drained)) =
        (child.stdout.take(), unread.clone(), mpsc::channel());
    let collect = move || {
        let (_reading, mut buffer) = (reading, [0; 16 << 10]);
        while let Some(Ok(length @ 1..)) = pipe.as_ref().map(|mut pipe| pipe.read(&mut buffer)) {
            lock(&capture).push(&buffer[..length]);
        }
    };
    std::thread::Builder::new().spawn(collect).cannot("start the job")?;
    bench.jobs.started += 1;
    let job = Job { id: bench.jobs.started, command: command.into(), child, unread, drained };
    report(job, FIRST_LOOK, bench)
}

fn propose(arguments: &Arguments, _: &Workbench) -> Proposal {
    let (id, action) = (arguments.count("id").unwrap_or(0), arguments.text("action"));
    if !["output", "stop"].contains(&action) {
        return Err(Exit::Usage.error("action must be output or stop"));
    }
    let stops = action == "stop";
    reading(move |bench| look(id, stops, bench))
}

fn look(id: usize, stops: bool, bench: &mut Workbench) -> Result<Outcome> {
    let Some(position) = bench.jobs.jobs.iter().position(|job| job.id == id) else {
        let error = Exit::Failure.error(format!("there is no job {id}"));
        return Err(error.hint("Jobs end when belay does. Start it again if you need it."));
    };
    let mut job = bench.jobs.jobs.remove(position);
    if stops {
        job.child.kill()?;
    }
    let is_quiet = lock(&job.unread).len() == 0;
    let outcome = report(job, if is_quiet { QUIET_LOOK } else { Duration::ZERO }, bench)?;
    Ok(Outcome { failed: outcome.failed && !stops, ..outcome })
}

/// Takes the job's new output after at most `wait`, and keeps the job if it is still running.
fn report(mut job: Job, wait: Duration, bench: &mut Workbench) -> Result<Outcome> {
    interrupt::wait_readable(&[job.child.exit_fd()], Some(wait)).cannot("watch the job")?;
    let ended = job.child.try_wait()?;
    if ended.is_some() {
        let _ = job.drained.recv_timeout(QUIET_LOOK);
    }
    let fresh = Capture::new(Workbench::LARGEST_OUTPUT);
    let capture = std::mem::replace(&mut *lock(&job.unread), fresh);
    // Only now is it known whether a secret appeared while the job could read it.
    let protected = bench.tree.protected()?;
    bench.sandbox()?.refresh(&protected)?;
    let mut output = capture.text(bench.output_limit);
    let Some(ended) = ended else {
        let brief = format!("job {} is running", job.id);
        add_note(&mut output, &format!("{brief}, until it is stopped or belay ends"));
        bench.jobs.jobs.push(job);
        return Ok(Outcome { output, brief, ..Outcome::default() });
    };
    add_note(&mut output, &format!("job {} has ended", job.id));
    conclude(output, &ended, None, bench)
}
