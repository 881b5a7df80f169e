//! Runs commands so that the kernel keeps belay's promises. `docs/sandbox.md` has the design.
//!
//! ```text
//! belay ── launcher ── keeper ── warden ── command
//!          (one)       (a sandbox) (a command)
//! ```
//!
//! To audit it, read `confinement` for the order of the steps, `view` and `tracker` for what can be
//! read, `rights` for what can be changed, `refused_calls`, and then `supervisor`.

mod caches;
mod child;
mod confinement;
pub mod container;
pub mod credentials;
mod denial;
mod descendants;
mod environment;
mod filter;
mod git;
mod inmate;
mod keeper;
mod launcher;
mod ledger;
mod listing;
mod messages;
pub mod mirror;
mod namespaces;
mod node;
mod proxy;
mod refused_calls;
pub mod relay;
pub mod remote;
mod request;
mod rights;
mod scratch;
mod settings;
mod spares;
mod supervisor;
mod system;
mod tracker;
mod view;
mod warden;
mod wire;

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};

pub use child::{Child, Ended, Streams};
pub use launcher::Launcher;
pub use proxy::{ProxyRequest, SERVICE_PORT, read_head};
pub use request::{Kind, Request, Scope};

use crate::error::{Context, Error, Exit, Result};
use crate::term;
use crate::threads::lock;
use crate::workspace::Protected;
use environment::Variables;
use messages::{Command, Guard, Order, Plan};
use proxy::Doors;
use settings::{Settings, Sources};
use wire::Channel;

/// Dropping it ends every command in it, and removes its temporary files.
pub struct Sandbox {
    kind: Kind,
    scope: Scope,
    variables: Variables,
    inner: Mutex<Inner>,
}

struct Inner {
    keeper: Keeper,
    /// `None` for [`Kind::None`].
    settings: Option<Settings>,
    /// What the keeper's guard was made from.
    in_force: Option<Sources>,
}

impl Sandbox {
    /// Succeeds only after a trial process has been confined in full.
    pub fn open(launcher: &Launcher, kind: Kind, mut scope: Scope) -> Result<Self> {
        let finish = |kind, variables, keeper, settings, scope| {
            let inner = Mutex::new(Inner { keeper, settings, in_force: None });
            Ok(Self { kind, scope, variables, inner })
        };
        let candidates: &[Kind] = match kind {
            Kind::Auto => &[Kind::Namespaces, Kind::Landlock],
            Kind::Namespaces | Kind::Landlock => &[kind],
            Kind::Docker | Kind::Ssh => match scope.elsewhere.as_deref() {
                None => return Self::open(launcher, Kind::Auto, scope),
                Some("") => return Err(nowhere(kind)),
                Some(_) if kind == Kind::Docker => &[kind],
                Some(_) => {
                    scope.read.push(std::env::current_exe().cannot("find belay itself")?);
                    return Ok(Self { kind, ..Self::open(launcher, Kind::Auto, scope)? });
                }
            },
            Kind::None => {
                let (keeper, _) =
                    Keeper::start(launcher.launch(), None).cannot("start the sandbox")?;
                let variables = environment::inherited(environment::UNCONFINED, &scope.pass_env);
                return finish(kind, variables, keeper, None, scope);
            }
        };
        if !launcher.abi.is_enough() {
            return Err(unavailable(
                kind,
                "the kernel offers no Landlock, or only its first version",
            ));
        }
        let (mut settings, mut reason) = (Settings::new(&scope, launcher.abi)?, String::new());
        for &candidate in candidates {
            settings.begin_attempt(candidate == Kind::Namespaces)?;
            let channel = match scope.elsewhere.as_deref().filter(|_| kind == Kind::Docker) {
                Some(image) => {
                    settings.plan.system = vec!["/".into()];
                    container::launch(image, &settings.plan)
                }
                None => launcher.launch(),
            };
            match Keeper::start(channel, Some(settings.plan.clone())) {
                Ok((keeper, temp)) => {
                    let mut variables =
                        settings.variables(&scope.pass_env, temp.unwrap_or_default());
                    if kind == Kind::Docker {
                        variables.retain(|(name, _)| container::passes(name, &scope.pass_env));
                    }
                    return finish(candidate, variables, keeper, Some(settings), scope);
                }
                Err(error) => reason = error.to_string(),
            }
            term::verbose(format_args!("the {} sandbox cannot start: {reason}", candidate.name()));
            let _ = std::fs::remove_dir_all(&settings.plan.folder);
        }
        Err(unavailable(kind, &reason))
    }

    /// Never [`Kind::Auto`].
    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn spawn(&self, request: Request, protected: &Protected) -> Result<Child> {
        const STEP: &str = "start the command";
        if request.argv.is_empty() {
            return Err(Exit::Usage.error("there is no command to run"));
        }
        let request = match self.scope.elsewhere.as_deref().filter(|_| self.kind == Kind::Ssh) {
            Some(host) => remote::wrap(request, host, &self.scope, protected)?,
            None => request,
        };
        let Scope { project, configured_hosts, ports, .. } = &self.scope;
        let doors = Arc::new(Doors::new(&request.hosts, configured_hosts, ports, request.service)?);
        let mut command = Command {
            argv: request.argv,
            cwd: request.cwd,
            env: self.variables.clone(),
            has_terminal: matches!(request.streams, Streams::Terminal(_)),
            read_only: request.read_only,
            long_lived: request.long_lived,
            may_rebase: request.may_rebase,
            unlocked: request.unlocked.iter().map(|path| project.join(path)).collect(),
            doors: Vec::new(),
        };
        let mut inner = self.inner();
        if let Some(Settings { plan, .. }) = &inner.settings {
            caches::choose(&mut command.env, &plan.home, &command.cwd, !request.hosts.is_empty());
            command.env.extend(doors.variables());
            command.doors = doors.ports();
        }
        command.env.extend(request.env);
        let door = (!command.doors.is_empty()).then(|| doors.open()).transpose().cannot(STEP)?;
        let run =
            |keeper: &Keeper, guard| keeper.run(guard, command, request.streams, door).cannot(STEP);
        let mut child = inner.with_guard(protected, run)?;
        child.doors = Some(doors);
        Ok(child)
    }

    /// Ends the running commands that can read a secret which has appeared since they started.
    /// `spawn` does this too. Call it before taking a job's output.
    pub fn refresh(&self, protected: &Protected) -> Result<()> {
        self.inner().with_guard(protected, |Keeper(channel), guard| {
            let sent = channel.send(&Order { guard, command: None }, &[]);
            sent.and_then(|()| channel.outcome()).cannot("update the sandbox")
        })
    }

    /// For the model and the person: what the sandbox denied to a command, and how to allow just
    /// that. `output` is what the command printed, or its end. Empty when all went well.
    pub fn explain(&self, ended: &Ended, output: &str) -> Vec<String> {
        let (mut lines, inner) = (Vec::from_iter(ended.stopped.clone()), self.inner());
        let went_wrong = !ended.status.success() || denial::is_complaint(output);
        if let Some(settings) = inner.settings.as_ref().filter(|_| went_wrong) {
            let mut denials = ended.denials.clone();
            denials.note_changed_secrets(output, &settings.changed_secrets);
            denials.note_from(output, &ended.cwd, |path| settings.why_unreadable(path));
            lines.extend(denials.worth_showing(output));
        }
        lines
    }

    fn inner(&self) -> MutexGuard<'_, Inner> {
        lock(&self.inner)
    }
}

impl Inner {
    /// `send` is given a guard unless the keeper is known to have the right one.
    fn with_guard<T>(
        &mut self,
        protected: &Protected,
        send: impl FnOnce(&Keeper, Option<Guard>) -> Result<T>,
    ) -> Result<T> {
        let Some(settings) = &mut self.settings else { return send(&self.keeper, None) };
        let sources = settings.sources(protected)?;
        let is_current = self.in_force.take().is_some_and(|in_force| in_force == sources);
        let guard = (!is_current).then(|| settings.guard(protected, &sources)).transpose()?;
        let sent = send(&self.keeper, guard)?;
        self.in_force = Some(sources);
        Ok(sent)
    }
}

fn nowhere(kind: Kind) -> Error {
    let setting = if kind == Kind::Ssh { "ssh_host" } else { "docker_image" };
    let error = Exit::Usage.error(format!("the {} sandbox needs {setting}", kind.name()));
    error.hint(format!("Run `belay config set {setting} NAME`."))
}

fn unavailable(kind: Kind, reason: &str) -> Error {
    let (what, hint) = match kind {
        Kind::Auto => ("no sandbox can start".into(), ""),
        Kind::Docker => {
            let error = Exit::Unavailable.error(format!("the container cannot start: {reason}"));
            return error
                .hint("belay never pulls docker_image. It needs Landlock in the container.");
        }
        Kind::Namespaces => (format!("the {} sandbox cannot start", kind.name()), NO_NAMESPACES),
        _ => (format!("the {} sandbox cannot start", kind.name()), ""),
    };
    Exit::Unavailable.error(format!("{what}: {reason}")).hint(format!("{hint}{NO_LANDLOCK}"))
}

const NO_NAMESPACES: &str = "`--sandbox landlock` needs no namespaces. ";
const NO_LANDLOCK: &str = "Commands need Linux 5.19 or later with Landlock enabled (`landlock` in \
    the `lsm=` boot option, and allowed by the container's seccomp profile), and /proc. \
    `--sandbox none` runs them unconfined, in supervised mode only.";

/// belay's channel to a keeper.
struct Keeper(Channel);

impl Keeper {
    /// With a plan, also returns the commands' temporary folder.
    fn start(
        channel: io::Result<Channel>,
        plan: Option<Plan>,
    ) -> io::Result<(Self, Option<PathBuf>)> {
        let keeper = Self(channel?);
        keeper.0.send(&plan, &[])?;
        let temp = keeper.0.outcome()?;
        if plan.is_some() {
            let trial = Command { cwd: "/".into(), read_only: true, ..Command::default() };
            let mut child = keeper.run(Some(Guard::default()), trial, Streams::Piped, None)?;
            if !child.wait().is_ok_and(|ended| ended.status.success()) {
                return Err(io::Error::other("its supervisor cannot look into a trial command"));
            }
        }
        Ok((keeper, temp))
    }

    fn run(
        &self,
        guard: Option<Guard>,
        command: Command,
        streams: Streams,
        doors: Option<OwnedFd>,
    ) -> io::Result<Child> {
        let (child, theirs) = Child::new(streams, command.cwd.clone())?;
        let theirs: Vec<_> = theirs.into_iter().chain(doors).collect();
        let order = Order { guard, command: Some(command) };
        let sent = self.0.send(&order, &theirs.iter().map(AsFd::as_fd).collect::<Vec<_>>());
        drop(theirs);
        sent.and_then(|()| child.warden.outcome()).map(|()| child)
    }
}

impl Drop for Keeper {
    /// Waits for the keeper to clean up: in a container, belay's exit would kill it first.
    fn drop(&mut self) {
        self.0.hang_up();
        let _ = self.0.receive::<()>();
    }
}
