//! The one decision that every tool goes through: run, ask or refuse.
//!
//! It is pure: each fact comes in a [`Context`]. It decides only when to ask. What a command can
//! do is up to the sandbox, which no decision lifts.

mod call;
mod git;
mod grant;
mod inner;
mod judge;
mod mode;
mod paths;
mod place;
mod plan;
mod read_only;
mod risk;
mod survey;

use std::path::{Component, Path, PathBuf};

pub use git::Push;
pub use grant::{Grant, Grantable};
pub use judge::Judge;
pub use mode::Mode;
pub use paths::{PathClass, PathRules};
pub use plan::{Plan, plan};

use crate::format::shell;
use crate::net::Host;
use call::Call;
use risk::{Finding, Risk};
use survey::Survey;

/// Paths are relative to the project's root.
#[derive(Clone, Copy, Debug)]
pub enum Action<'a> {
    /// A read tool, on a path that the project's gate has let through.
    Read,
    Write {
        path: &'a Path,
        irreplaceable: bool,
    },
    Command {
        text: &'a str,
        cwd: &'a Path,
        hosts: &'a [Host],
    },
    Fetch {
        host: &'a Host,
    },
    /// `hosts` are those that the tool's server can reach.
    McpTool {
        hosts: &'a [Host],
    },
}

/// Paths are absolute.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub mode: Mode,
    pub read_only: bool,
    /// Whether the kernel confines commands.
    pub sandboxed: bool,
    pub root: &'a Path,
    pub home: Option<&'a Path>,
    /// Folders outside the project that the user lets commands write.
    pub writable: &'a [PathBuf],
    /// Secret-named files that commands may read, because git has them anyway.
    pub committed: &'a [PathBuf],
    /// Files that no checkpoint could restore, or that have another name outside the project. Sorted.
    pub irreplaceable: &'a [PathBuf],
    pub grants: &'a [Grant],
    pub allow_hosts: &'a [Host],
    /// The only hosts that the machine's policy allows, if it pins any.
    pub pinned_hosts: Option<&'a [Host]>,
    pub refused_programs: &'a [String],
    /// Takes a path relative to the root, and whether it is a folder.
    pub classify: &'a dyn Fn(&Path, bool) -> PathClass,
    /// `None` if nothing is there.
    pub is_folder: &'a dyn Fn(&Path) -> Option<bool>,
    pub locate: &'a dyn Fn(&str) -> Location,
}

/// Where `PATH` leads for a program's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Location {
    /// Outside the project, or nowhere.
    System,
    /// Into the project, but outside it once relative and project entries are ignored.
    Shadowed,
    Project,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Run,
    Ask,
    Refuse,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Ask => "ask",
            Self::Refuse => "refuse",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub verdict: Verdict,
    /// For the person and the model. A refusal also says what to do instead.
    pub reason: String,
    /// The command must run with no write access, and with no relative or project entry in `PATH`.
    pub read_only: bool,
    /// The command may write the steps of a rebase, which git obeys later.
    pub may_rebase: bool,
    /// What "always" at the prompt would save, where that is on offer.
    pub grant: Option<Grantable>,
    /// Protected paths, relative to the root, that the approval or grant lets this command change.
    pub unlocks: Vec<PathBuf>,
    /// Once approved, belay makes this push itself and does not run the command.
    pub push: Option<Push>,
}

impl Decision {
    fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        let reason = reason.into();
        Self {
            verdict,
            reason,
            read_only: false,
            may_rebase: false,
            grant: None,
            unlocks: Vec::new(),
            push: None,
        }
    }
}

pub fn decide(action: &Action, context: &Context) -> Decision {
    match *action {
        Action::Read => Decision::new(Verdict::Run, "it only reads"),
        Action::Write { path, irreplaceable } => {
            by_mode(write(path, irreplaceable, context), context)
        }
        Action::Command { text, cwd, hosts } => command(text, cwd, hosts, context),
        Action::Fetch { host } => {
            let decision = Decision::new(Verdict::Run, format!("{host} is in allow_hosts"));
            with_network(decision, std::slice::from_ref(host), &[], context)
        }
        Action::McpTool { hosts } => {
            let decision = by_mode(Risk::Ordinary.because("it calls an MCP server"), context);
            with_network(decision, hosts, &[], context)
        }
    }
}

/// The table of what asks.
fn by_mode(Finding { risk, reason }: Finding, context: &Context) -> Decision {
    let mode = if context.sandboxed { context.mode } else { Mode::Supervised };
    let (verdict, reason) = match (risk, mode) {
        (Risk::Refused, _) => (Verdict::Refuse, reason),
        (Risk::ReadOnly, _) => (Verdict::Run, reason),
        _ if context.read_only => (
            Verdict::Refuse,
            format!(
                "{reason}, and this chat is read-only. Use the read tools and plain commands that only read."
            ),
        ),
        (Risk::Ordinary, Mode::Supervised) => (Verdict::Ask, reason),
        (Risk::Ordinary, _) => (Verdict::Run, format!("{} mode allows it", mode.name())),
        (Risk::Destructive, Mode::Supervised) => (
            Verdict::Refuse,
            format!(
                "{reason}, which supervised mode refuses. Use `git stash` or `git revert`, edit the files, or leave it to the user."
            ),
        ),
        (Risk::Chore | Risk::High | Risk::Destructive, _) => (Verdict::Ask, reason),
    };
    Decision::new(verdict, reason)
}

fn write(path: &Path, irreplaceable: bool, context: &Context) -> Finding {
    if !path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
        return place::outside(path);
    }
    match (context.classify)(path, false) {
        PathClass::Ordinary if irreplaceable => {
            Risk::High.because("the file is hard-linked, or too large for a checkpoint")
        }
        class => place::writing(class, path),
    }
}

fn command(text: &str, cwd: &Path, hosts: &[Host], context: &Context) -> Decision {
    let Survey { worst, unlocks, has_inner_script, rebases, only_git_writes, .. } =
        Survey::of(text, cwd, context);
    let risk = worst.risk;
    let mut decision = by_mode(worst, context);
    if decision.verdict == Verdict::Refuse {
        return decision;
    }
    let words = plan::plain_words(text).filter(|_| !has_inner_script).unwrap_or_default();
    let argv: Vec<_> = words.iter().map(|word| word.text.clone()).collect();
    let can_grant = context.sandboxed && !argv.is_empty();
    let covering = context.grants.iter().filter(|grant| can_grant && grant.covers(&argv, risk));
    let mut granted_hosts = Vec::new();
    for grant in covering {
        granted_hosts.extend(&grant.hosts);
        if decision.verdict == Verdict::Ask {
            decision =
                Decision::new(Verdict::Run, format!("`{}` is granted", shell::join(&grant.argv)));
        }
    }
    if !context.sandboxed && decision.verdict == Verdict::Run {
        decision = Decision::new(Verdict::Ask, "with no sandbox, every command asks");
    }
    let mut decision = with_network(decision, hosts, &granted_hosts, context);
    decision.read_only = context.sandboxed && risk == Risk::ReadOnly;
    decision.may_rebase = rebases && (only_git_writes || decision.verdict == Verdict::Ask);
    decision.unlocks = unlocks;
    if decision.verdict == Verdict::Ask {
        decision.push = words
            .split_first()
            .and_then(|(git, arguments)| Push::read(Call { name: &git.text, arguments }, cwd));
        if decision.push.is_some() {
            decision.reason = "it pushes, with your credentials".into();
        }
        let grant = Grant { argv, prefix: false, hosts: hosts.to_vec() };
        decision.grant = (can_grant && risk <= Risk::Ordinary).then_some(Grantable(grant));
    }
    decision
}

/// Makes a decision as strict as its hosts demand.
fn with_network(
    decision: Decision,
    hosts: &[Host],
    granted: &[&Host],
    context: &Context,
) -> Decision {
    if decision.verdict == Verdict::Refuse {
        return decision;
    }
    if let Some(refusal) = unpinned(hosts, context) {
        return Decision::new(Verdict::Refuse, refusal);
    }
    let autonomous = context.sandboxed && context.mode == Mode::Autonomous;
    let allowed =
        |host: &&Host| granted.contains(host) || autonomous && context.allow_hosts.contains(host);
    let new: Vec<_> = hosts.iter().filter(|host| !allowed(host)).map(Host::to_string).collect();
    match (new.join(", "), decision.verdict) {
        (new, _) if new.is_empty() => decision,
        (new, Verdict::Run) => Decision::new(Verdict::Ask, format!("it reaches {new}")),
        (new, _) => {
            Decision::new(Verdict::Ask, format!("{}, and it reaches {new}", decision.reason))
        }
    }
}

fn unpinned(hosts: &[Host], context: &Context) -> Option<String> {
    let pinned = context.pinned_hosts?;
    let host = hosts.iter().find(|host| !pinned.contains(host))?;
    Some(format!("this machine's policy does not allow {host}. Work without it."))
}
