//! Gathers the facts for a decision. This is the only file of the policy that reads the disk.

use std::cell::OnceCell;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{Action, Context, Decision, Grant, Grantable, Location, Mode, decide};
use crate::approval::grants::Grants;
use crate::config::{MachinePolicy, Settings};
use crate::error::Result;
use crate::net::Host;
use crate::outside;
use crate::state::{State, path_variable};
use crate::sys::fs::is_program;
use crate::workspace::{Project, Protected};

const DEFAULT_PATH: &str = "/usr/local/bin:/usr/bin:/bin";

pub struct Judge {
    /// Whatever is put here, the machine's cap applies.
    pub mode: Mode,
    pub read_only: bool,
    sandboxed: bool,
    project: Project,
    state: State,
    machine: MachinePolicy,
    allow_hosts: Vec<Host>,
    writable: Vec<PathBuf>,
    home: Option<PathBuf>,
    /// The entries of `PATH`, each with whether it is absolute and outside the project.
    path: OnceCell<Vec<(PathBuf, bool)>>,
}

impl Judge {
    pub fn new(settings: &Settings, project: &Project, state: &State, sandboxed: bool) -> Self {
        let opened_up = settings.project(project.root());
        Self {
            mode: settings.mode,
            read_only: false,
            sandboxed,
            project: project.clone(),
            state: state.clone(),
            machine: settings.machine.clone(),
            allow_hosts: [&settings.allow_hosts[..], &opened_up.hosts].concat(),
            writable: opened_up.write,
            home: path_variable("HOME"),
            path: OnceCell::new(),
        }
    }

    /// Only a command needs the tree's `protected`; for other actions the default will do.
    pub fn decide(&self, action: &Action, protected: &Protected) -> Result<Decision> {
        // Read each time, so that a removed grant ends at once.
        let grants = match action {
            Action::Command { .. } => self.grants()?.list()?,
            _ => Vec::new(),
        };
        Ok(self.with_context(&grants, protected, |context| decide(action, context)))
    }

    pub fn check(&self, grant: Grant) -> Result<Grantable> {
        self.with_context(&[], &Protected::default(), |context| grant.check(context))
    }

    pub fn grants(&self) -> Result<Grants> {
        Grants::open(&self.state, self.project.root())
    }

    /// `PATH` without its relative and project entries, for [`Decision::read_only`] commands.
    pub fn system_path(&self) -> OsString {
        // An empty `PATH` would mean the current folder.
        let joined = env::join_paths(self.system_folders()).ok().filter(|path| !path.is_empty());
        joined.unwrap_or_else(|| "/dev/null".into())
    }

    pub fn allows_host(&self, host: &Host) -> bool {
        self.machine.allows_host(host)
    }

    /// `path` is absolute and free of symlinks.
    pub fn commands_can_write(&self, path: &Path) -> bool {
        // Commands can make any new entry of a shared folder. The one with the project is not new.
        let is_temporary = |shared: &str| {
            let shared = Path::new(shared).canonicalize().ok();
            let entry =
                path.ancestors().find(|it| shared.is_some() && it.parent() == shared.as_deref());
            entry.is_some_and(|entry| !self.project.root().starts_with(entry))
        };
        path.starts_with(self.project.root())
            || !outside::is_trusted(path)
            || ["/tmp", "/dev/shm"].into_iter().any(is_temporary)
    }

    fn with_context<T>(
        &self,
        grants: &[Grant],
        protected: &Protected,
        use_it: impl FnOnce(&Context) -> T,
    ) -> T {
        let rules = self.project.rules();
        use_it(&Context {
            mode: self.machine.max_mode.map_or(self.mode, |cap| cap.min(self.mode)),
            read_only: self.read_only,
            sandboxed: self.sandboxed,
            root: self.project.root(),
            home: self.home.as_deref(),
            writable: &self.writable,
            committed: &protected.committed_secrets,
            irreplaceable: &protected.needs_approval,
            grants,
            allow_hosts: &self.allow_hosts,
            pinned_hosts: self.machine.hosts.as_deref(),
            refused_programs: &self.machine.refused_programs,
            classify: &|path, is_dir| rules.classify(path, is_dir),
            is_folder: &|path| path.metadata().ok().map(|it| it.is_dir()),
            locate: &|program| self.locate(program),
        })
    }

    fn locate(&self, program: &str) -> Location {
        let find = |folder: &Path| {
            let file = self.project.root().join(folder).join(program);
            file.metadata().is_ok_and(is_program).then_some(file)
        };
        let mut shadowed = false;
        for (folder, is_system) in self.path() {
            match find(folder) {
                Some(file) if *is_system && !self.is_outside(&file) => return Location::Project,
                Some(_) if *is_system && shadowed => return Location::Shadowed,
                Some(_) if *is_system => return Location::System,
                found => shadowed |= found.is_some(),
            }
        }
        if shadowed { Location::Project } else { Location::System }
    }

    fn system_folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.path().iter().filter(|(_, is_system)| *is_system).map(|(folder, _)| folder)
    }

    fn path(&self) -> &[(PathBuf, bool)] {
        self.path.get_or_init(|| {
            let path = path_variable("PATH").unwrap_or_else(|| DEFAULT_PATH.into());
            let judged = |folder: PathBuf| {
                let is_system = folder.is_absolute() && self.is_outside(&folder);
                (folder, is_system)
            };
            env::split_paths(&path).map(judged).collect()
        })
    }

    fn is_outside(&self, path: &Path) -> bool {
        path.exists() && outside::avoids(path, &[self.project.root()])
    }
}
