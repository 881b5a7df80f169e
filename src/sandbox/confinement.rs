//! The steps that confine a sandbox's processes, in order: the keeper once, then for each command
//! its warden and the command itself. Any failure refuses the command.

use std::fs;
use std::io;
use std::mem;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::PathBuf;
use std::rc::Rc;

use super::messages::{Command, Guard, Plan};
use super::rights::{Area, Rights};
use super::scratch::{Scratch, UNREADABLE};
use super::spares::{self, Pool};
use super::tracker::Tracker;
use super::view::{self, View};
use super::{filter, namespaces, refused_calls, supervisor};
use crate::sys::confine::landlock::{Abi, Ruleset};
use crate::sys::confine::namespace::Mounts;
use crate::sys::confine::process::{self, DescriptorLimit};
use crate::sys::confine::seccomp;
use crate::sys::user_id;

/// What lasts in the keeper from one command to the next.
pub struct Confinement {
    plan: Rc<Plan>,
    scratch: Rc<Scratch>,
    rights: Option<Rc<Rights>>,
    /// For commands that write, and for those that do not, which need fewer spares.
    variants: [Variant; 2],
    descriptors: DescriptorLimit,
    mounts: Mounts,
}

#[derive(Default)]
struct Variant {
    rules: Option<(View, Ruleset)>,
    /// Left by the last view, for the next.
    pools: Vec<Pool>,
}

/// All that confining a command depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    read_only: bool,
    long_lived: bool,
    is_trial: bool,
}

impl Shape {
    pub fn of(command: &Command) -> Self {
        let Command { read_only, long_lived, .. } = *command;
        Self { read_only, long_lived, is_trial: command.argv.is_empty() }
    }

    pub fn is_everyday(self) -> bool {
        !self.long_lived && !self.is_trial
    }
}

/// What one command runs under.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    shape: Shape,
    pub view: &'a View,
    for_supervisor: &'a Ruleset,
    descriptors: DescriptorLimit,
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
        let (descriptors, mounts) = (DescriptorLimit::raise()?, Mounts::watch()?);
        seccomp::install(&filter::compile(&refused_calls::rules(plan.isolated, Abi(plan.abi))))?;
        let (plan, scratch) = (Rc::new(plan), Rc::new(scratch));
        Ok(Self { plan, scratch, rights: None, variants: Default::default(), descriptors, mounts })
    }

    pub fn temp(&self) -> PathBuf {
        self.scratch.temp.clone()
    }

    pub fn set_guard(&mut self, guard: &Guard) {
        self.rights = Some(Rc::new(Rights::new(&self.plan, &self.scratch, guard)));
        self.variants.iter_mut().for_each(Variant::discard);
    }

    /// Brings the rules up to date. False if some have had to be thrown away.
    pub fn update(&mut self) -> bool {
        // A mount does not have the rule of what it covers, and changes no folder.
        let (mut are_kept, is_remounted) = (true, self.mounts.have_changed());
        let is_outdated = |view: &mut View| is_remounted || !view.update().unwrap_or(false);
        for variant in &mut self.variants {
            if variant.rules.as_mut().is_some_and(|(view, _)| is_outdated(view)) {
                variant.discard();
                are_kept = false;
            }
        }
        are_kept
    }

    pub fn view(&self, shape: Shape) -> Option<&View> {
        self.variants[usize::from(shape.read_only)].rules.as_ref().map(|(view, _)| view)
    }

    /// Call [`Confinement::update`] first.
    pub fn cell_for(&mut self, shape: Shape) -> io::Result<Cell<'_>> {
        let variant = &mut self.variants[usize::from(shape.read_only)];
        let rules = match variant.rules.take() {
            Some(rules) => rules,
            None => {
                let rights = self.rights.as_ref().ok_or(io::ErrorKind::InvalidInput)?;
                let mut view = View::build(rights, Tracker::new(self.descriptors.most()))?;
                add_spares(&mut view, shape, mem::take(&mut variant.pools))?;
                view::for_supervisor(&view).map(|rules| (view, rules))?
            }
        };
        let (view, for_supervisor) = variant.rules.insert(rules);
        Ok(Cell { shape, view, for_supervisor, descriptors: self.descriptors })
    }
}

impl Variant {
    fn discard(&mut self) {
        self.pools.extend(self.rules.take().into_iter().flat_map(|(view, _)| view.spares));
    }
}

fn add_spares(view: &mut View, shape: Shape, mut pools: Vec<Pool>) -> io::Result<()> {
    let Rights { plan, scratch, .. } = &*view.rights;
    let need = |folder: &PathBuf| match view.rights.area(folder) {
        _ if shape.is_trial => None,
        Area::Writable(_) if !shape.read_only => Some(spares::FOR_PROJECT),
        Area::Shared(it) if scratch.temp.starts_with(it) => Some(spares::FOR_TMP),
        _ => None,
    };
    let mut needs: Vec<_> = view.split.iter().filter_map(|it| Some((need(it)?, it))).collect();
    needs.sort();
    let mut places =
        [plan.spares.clone(), scratch.spares.clone(), plan.project.join(".git/belay-spares")];
    // There they get the group that new files in a shared project should have.
    let writes = !shape.read_only && plan.write.contains(&plan.project);
    if writes && fs::metadata(&plan.project)?.mode() & libc::S_ISGID != 0 {
        places.rotate_right(1);
    }
    // The largest need on each mount comes first, and covers the rest.
    for (size, folder) in needs.into_iter().rev() {
        if !view.spares.iter().any(|pool| pool.serves(folder)) {
            let used = pools.extract_if(.., |pool| pool.size == size && pool.serves(folder)).next();
            let pool = used.map(Pool::without_rules).or_else(|| Pool::open(&places, folder, size));
            view.lacks_spares |= pool.is_none();
            view.spares.extend(pool);
        }
    }
    view.restock()
}

impl Cell<'_> {
    /// Whether the supervisor sees reads too, to open what has no rule or has a stand-in.
    pub fn supervises_reads(&self) -> bool {
        self.may_lack_rules() || !self.view.rights.stand_ins.is_empty()
    }

    pub fn may_lack_rules(&self) -> bool {
        self.shape.long_lived || self.view.lacks_spares
    }

    /// In the warden, before it forks: the command's Landlock domain then lies inside the warden's,
    /// so the warden can look into the command, and never the other way round.
    pub fn confine_warden(&self) -> io::Result<()> {
        self.for_supervisor.enforce()
    }

    /// Returns the listener for the calls that the supervisor answers.
    pub fn filter_command(&self) -> io::Result<OwnedFd> {
        self.descriptors.restore()?;
        let listener = seccomp::install_supervised(&filter::compile(&supervisor::rules(self)));
        listener.map_err(|error| match error.kind() {
            io::ErrorKind::ResourceBusy => io::Error::other(
                "belay is already inside a sandbox with a seccomp supervisor, and the kernel \
                 allows only one",
            ),
            _ => error,
        })
    }

    /// The keeper shares the set of rules, so it holds those added since the fork too.
    pub fn confine_command(&self) -> io::Result<()> {
        self.view.for_command.enforce()
    }

    /// In a confined process: one call that only a working supervisor can make succeed, and one
    /// that only a working Landlock denies.
    pub fn passes_trial(&self) -> bool {
        let rights = &self.view.rights;
        fs::set_permissions(&rights.scratch.temp, fs::Permissions::from_mode(0o700)).is_ok()
            && fs::read(rights.plan.folder.join(UNREADABLE)).is_err()
    }
}
