//! The steps that confine a sandbox's processes, in order: the keeper once, then for each command
//! its warden and the command itself. Any failure refuses the command.

use std::fs;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::messages::{Command, Guard, Plan};
use super::rights::{Area, Rights};
use super::scratch::{Scratch, UNREADABLE};
use super::spares::{self, Pool};
use super::view::{self, View};
use super::{filter, namespaces, refused_calls, supervisor};
use crate::sys::confine::landlock::{Abi, Ruleset};
use crate::sys::confine::{process, seccomp};
use crate::sys::user_id;

/// What lasts in the keeper from one command to the next.
pub struct Confinement {
    plan: Rc<Plan>,
    scratch: Rc<Scratch>,
    rights: Option<Rc<Rights>>,
    /// For commands that write, and for those that do not, which need fewer spares.
    rules: [Option<(Rc<View>, Ruleset)>; 2],
    pools: Vec<Rc<Pool>>,
}

/// What one command runs under.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub command: &'a Command,
    pub view: &'a Rc<View>,
    for_supervisor: &'a Ruleset,
}

impl Confinement {
    pub fn set_up(plan: Plan) -> io::Result<Self> {
        // Root in a container, with a project mounted from its host, could not even write there
        // without the two capabilities that pass file permissions. They do not pass Landlock.
        const DAC_OVERRIDE_AND_FOWNER: u32 = 1 << 1 | 1 << 3;
        let is_guest = user_id() == 0 && fs::metadata(&plan.project)?.uid() != 0;
        if plan.isolated && is_guest {
            return Err(io::Error::other("the project belongs to another user"));
        }
        if plan.isolated {
            namespaces::enter()?;
        }
        let scratch = Scratch::create(&plan)?;
        let kept = if is_guest { DAC_OVERRIDE_AND_FOWNER } else { 0 };
        process::drop_privileges(kept)?;
        process::forbid_core_files()?;
        seccomp::install(&filter::compile(&refused_calls::rules(plan.isolated, Abi(plan.abi))))?;
        let (plan, scratch) = (Rc::new(plan), Rc::new(scratch));
        Ok(Self { plan, scratch, rights: None, rules: [None, None], pools: Vec::new() })
    }

    pub fn temp(&self) -> PathBuf {
        self.scratch.temp.clone()
    }

    pub fn set_guard(&mut self, guard: &Guard) {
        self.rights = Some(Rc::new(Rights::new(&self.plan, &self.scratch, guard)));
        self.rules = [None, None];
    }

    /// Builds the rules again only if something that they depend on has changed.
    pub fn cell_for<'a>(&'a mut self, command: &'a Command) -> io::Result<Cell<'a>> {
        let variant = usize::from(command.read_only);
        let rules = match self.rules[variant].take() {
            Some(rules) if rules.0.is_current() => rules,
            _ => self.build_rules(command)?,
        };
        let (view, for_supervisor) = self.rules[variant].insert(rules);
        Ok(Cell { command, view, for_supervisor })
    }

    fn build_rules(&mut self, command: &Command) -> io::Result<(Rc<View>, Ruleset)> {
        let rights = self.rights.clone().ok_or(io::ErrorKind::InvalidInput)?;
        let mut view = View::build(&rights)?;
        let need = |folder: &PathBuf| match rights.area(folder) {
            _ if command.argv.is_empty() => None,
            Area::Writable(_) if !command.read_only => Some(spares::FOR_PROJECT),
            Area::Shared(it) if rights.scratch.temp.starts_with(it) => Some(spares::FOR_TMP),
            _ => None,
        };
        let mut needs: Vec<_> =
            view.split.iter().filter_map(|it| Some((need(it)?, it.clone()))).collect();
        needs.sort();
        // The largest need on each mount comes first, and covers the rest.
        for (size, folder) in needs.into_iter().rev() {
            match self.pool_for(&folder) {
                Some(pool) => view.add_spares(pool, size)?,
                None => view.lacks_spares = true,
            }
        }
        let for_supervisor = view::for_supervisor(&view)?;
        Ok((Rc::new(view), for_supervisor))
    }

    fn pool_for(&mut self, folder: &Path) -> Option<Rc<Pool>> {
        if !self.pools.iter().any(|pool| pool.serves(folder)) {
            let in_git = self.plan.project.join(".git/belay-spares");
            let places = [self.plan.spares.clone(), self.scratch.spares.clone(), in_git];
            self.pools.push(Rc::new(Pool::open(&places, folder)?));
        }
        self.pools.iter().find(|pool| pool.serves(folder)).cloned()
    }
}

impl Cell<'_> {
    /// Whether the supervisor sees reads too, to open what has no rule or has a stand-in.
    pub fn supervises_reads(&self) -> bool {
        let Rights { stand_ins, skipped, .. } = &*self.view.rights;
        self.may_lack_rules() || !stand_ins.is_empty() || !skipped.is_empty()
    }

    pub fn may_lack_rules(&self) -> bool {
        self.command.long_lived || self.view.lacks_spares
    }

    /// In the warden, before it forks: the command's Landlock domain then lies inside the warden's,
    /// so the warden can look into the command, and never the other way round.
    pub fn confine_warden(&self) -> io::Result<()> {
        self.for_supervisor.enforce()
    }

    /// Returns the listener for the calls that the supervisor answers.
    pub fn confine_command(&self) -> io::Result<OwnedFd> {
        self.view.for_command.enforce()?;
        let listener = seccomp::install_supervised(&filter::compile(&supervisor::rules(self)));
        listener.map_err(|error| match error.kind() {
            io::ErrorKind::ResourceBusy => io::Error::other(
                "belay is already inside a sandbox with a seccomp supervisor, and the kernel \
                 allows only one",
            ),
            _ => error,
        })
    }

    /// In a confined process: one call that only a working supervisor can make succeed, and one
    /// that only a working Landlock denies.
    pub fn passes_trial(&self) -> bool {
        let rights = &self.view.rights;
        fs::set_permissions(&rights.scratch.temp, fs::Permissions::from_mode(0o700)).is_ok()
            && fs::read(rights.plan.folder.join(UNREADABLE)).is_err()
    }
}
