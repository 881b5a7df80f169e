//! Runs commands so that the kernel keeps belay's promises.
#![allow(dead_code)]

mod child;
mod confinement;
mod descendants;
mod environment;
mod keeper;
mod launcher;
mod messages;
mod request;
mod supervisor;
mod warden;
mod wire;

use std::os::fd::AsFd;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

pub use child::{Child, Ended, Streams};
pub use launcher::Launcher;
pub use request::{Kind, Request, Scope};

use crate::error::{Context, Exit, Result};
use crate::workspace::Protected;
use messages::{Command, Order, Plan};
use wire::Channel;

/// Dropping it ends every command in it.
pub struct Sandbox {
    kind: Kind,
    scope: Scope,
    keeper: Mutex<Channel>,
}

impl Sandbox {
    pub fn open(launcher: &Launcher, kind: Kind, scope: Scope) -> Result<Self> {
        if kind != Kind::None {
            return Err(Exit::Unavailable.error("the kernel sandboxes are not built yet"));
        }
        let keeper = launcher.launch().cannot("start the sandbox")?;
        keeper.send(&None::<Plan>, &[]).cannot("start the sandbox")?;
        keeper.outcome::<Option<PathBuf>>().cannot("start the sandbox")?;
        Ok(Self { kind, scope, keeper: Mutex::new(keeper) })
    }

    /// Never [`Kind::Auto`].
    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn spawn(&self, request: Request, _protected: &Protected) -> Result<Child> {
        let mut env = environment::inherited(environment::UNCONFINED, &self.scope.pass_env);
        env.extend(request.env);
        let command = Command {
            argv: request.argv,
            cwd: request.cwd,
            env,
            has_terminal: matches!(request.streams, Streams::Terminal(_)),
            read_only: request.read_only,
            long_lived: request.long_lived,
            unlocked: request.unlocked,
            doors: Vec::new(),
        };
        let start = || {
            let (child, theirs) = Child::new(request.streams)?;
            let keeper = self.keeper.lock().unwrap_or_else(PoisonError::into_inner);
            let fds: Vec<_> = theirs.iter().map(AsFd::as_fd).collect();
            keeper.send(&Order { guard: None, command: Some(command) }, &fds)?;
            drop(theirs);
            child.warden.outcome().map(|()| child)
        };
        start().cannot("start the command")
    }

    /// Ends the running commands that can read a secret which has appeared since they started.
    /// `spawn` does this too. Call it before taking a job's output.
    pub fn refresh(&self, _protected: &Protected) -> Result<()> {
        Ok(())
    }

    /// For the model and the person: what the sandbox denied to a command that failed, and how to
    /// allow just that. `output` is what the command printed, or its end.
    pub fn explain(&self, ended: &Ended, _output: &str) -> Vec<String> {
        ended.stopped.iter().cloned().collect()
    }
}
