//! The steps that confine a sandbox's processes, in order: the keeper once, then for each command
//! its warden and the command itself. Any failure refuses the command.

use std::fs;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::PathBuf;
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
    rules: Option<(Rc<View>, Ruleset)>,
    pools: Vec<Pool>,
    /// The large pool is made only once a command can use it.
    has_written: bool,
}

/// What one command runs under.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub command: &'a Command,
    pub view: &'a Rc<View>,
    pub pools: &'a [Pool],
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
        Ok(Self { plan, scratch, rights: None, rules: None, pools: Vec::new(), has_written: false })
    }

    pub fn temp(&self) -> PathBuf {
        self.scratch.temp.clone()
    }

    pub fn set_guard(&mut self, guard: &Guard) {
        self.rights = Some(Rc::new(Rights::new(&self.plan, &self.scratch, guard)));
        self.rules = None;
    }

    /// Builds the rules again only if something that they depend on has changed.
    pub fn cell_for<'a>(&'a mut self, command: &'a Command) -> io::Result<Cell<'a>> {
        let starts_writing = !command.read_only && !std::mem::replace(&mut self.has_written, true);
        let rules = match self.rules.take() {
            Some(rules) if rules.0.is_current() && !starts_writing => rules,
            _ => self.build_rules(!command.argv.is_empty())?,
        };
        let (view, for_supervisor) = self.rules.insert(rules);
        Ok(Cell { command, view, pools: &self.pools, for_supervisor })
    }

    fn build_rules(&mut self, with_spares: bool) -> io::Result<(Rc<View>, Ruleset)> {
        let rights = self.rights.clone().ok_or(io::ErrorKind::InvalidInput)?;
        let mut view = View::build(&rights)?;
        let in_git = self.plan.project.join(".git/belay-spares");
        let places = [self.plan.spares.clone(), self.scratch.spares.clone(), in_git];
        for folder in view.split.iter().filter(|_| with_spares) {
            let size = match rights.area(folder) {
                Area::Writable(_) if self.has_written => spares::FOR_PROJECT,
                Area::Shared(shared) if self.scratch.temp.starts_with(shared) => spares::FOR_TMP,
                _ => continue,
            };
            match self.pools.iter_mut().find(|pool| pool.serves(folder)) {
                Some(pool) => pool.size = pool.size.max(size),
                None => match Pool::open(&places, folder, size) {
                    Some(pool) => self.pools.push(pool),
                    None => view.lacks_spares = true,
                },
            }
        }
        self.pools.iter().try_for_each(|pool| view.add_spares(pool))?;
        Ok((Rc::new(view), view::for_supervisor(&rights, &self.pools)?))
    }
}

impl Cell<'_> {
    /// Whether the supervisor sees reads too, to open what has no rule or has a stand-in.
    pub fn supervises_reads(&self) -> bool {
        self.command.long_lived || self.view.lacks_spares || !self.view.rights.stand_ins.is_empty()
    }

    /// In the warden, before it forks: the command's Landlock domain then lies inside the warden's,
    /// so the warden can look into the command, and never the other way round.
    pub fn confine_warden(&self) -> io::Result<()> {
        self.for_supervisor.enforce()
    }

    /// Returns the listener for the calls that the supervisor answers.
    pub fn confine_command(&self) -> io::Result<OwnedFd> {
        self.view.for_command.enforce()?;
        seccomp::install_supervised(&filter::compile(&supervisor::rules(self)))
    }

    /// In a confined process: one call that only a working supervisor can make succeed, and one
    /// that only a working Landlock denies.
    pub fn passes_trial(&self) -> bool {
        let rights = &self.view.rights;
        fs::set_permissions(&rights.scratch.temp, fs::Permissions::from_mode(0o700)).is_ok()
            && fs::read(rights.plan.folder.join(UNREADABLE)).is_err()
    }
}
