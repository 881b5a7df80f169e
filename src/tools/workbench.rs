//! What the tools of one chat share.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use super::Seen;
use super::job::Jobs;
use crate::config::Settings;
use crate::error::Result;
use crate::policy::Judge;
use crate::sandbox::{Kind, Launcher, Sandbox, Scope};
use crate::state::State;
use crate::workspace::{Limits, Project, Tree};

pub struct Workbench {
    pub settings: Settings,
    pub state: State,
    pub project: Project,
    pub judge: Judge,
    pub launcher: Launcher,
    /// Before the sandbox and the tree, so that jobs end before those are dropped.
    pub jobs: Jobs,
    sandbox: OnceCell<Arc<Sandbox>>,
    pub tree: Arc<Tree>,
    /// The most bytes that one result should hold. It follows the model's window.
    pub output_limit: usize,
    /// When `--max-time` runs out.
    pub deadline: Option<Instant>,
    /// Each file as the model last saw it, by its path.
    pub known_files: HashMap<String, Seen>,
    /// The folders whose AGENTS.md the model has been given.
    pub folders_met: HashSet<PathBuf>,
}

impl Workbench {
    pub const LARGEST_OUTPUT: usize = 32_000;

    pub fn open(
        settings: Settings,
        state: State,
        project: Project,
        launcher: Launcher,
        read_only: bool,
    ) -> Self {
        let mut judge = Judge::new(&settings, &project, &state, settings.sandbox != Kind::None);
        judge.read_only = read_only;
        let store = (!read_only).then(|| (&state, Limits::from_settings(&settings)));
        Self {
            tree: Tree::start(&project, store).into(),
            sandbox: OnceCell::new(),
            jobs: Jobs::default(),
            output_limit: Self::LARGEST_OUTPUT,
            deadline: None,
            known_files: HashMap::new(),
            folders_met: HashSet::new(),
            settings,
            state,
            project,
            judge,
            launcher,
        }
    }

    /// Opened on first use, so that a chat without commands never pays for it.
    pub fn sandbox(&self) -> Result<&Arc<Sandbox>> {
        if let Some(sandbox) = self.sandbox.get() {
            return Ok(sandbox);
        }
        self.open_sandbox(Scope::configured(&self.state, self.project.root(), &self.settings))
    }

    /// For another scope than a chat's. Call it before [`Self::sandbox`].
    pub fn open_sandbox(&self, scope: Scope) -> Result<&Arc<Sandbox>> {
        let opened = Sandbox::open(&self.launcher, self.settings.sandbox, scope)?;
        Ok(self.sandbox.get_or_init(|| opened.into()))
    }

    /// `due`, or the end of the turn's time if that comes first.
    pub fn within_turn(&self, due: Instant) -> Instant {
        self.deadline.map_or(due, |turn_end| turn_end.min(due))
    }

    /// The sandbox in use, or until the first command the one asked for.
    pub fn sandbox_kind(&self) -> Kind {
        self.sandbox.get().map_or(self.settings.sandbox, |sandbox| sandbox.kind())
    }
}
