//! One run of a runner: a checkpoint, the sandbox, the relay and a transcript.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::{env, thread};

pub use super::relay::Upstream;
use super::relay::{Books, Relay};
use super::report::Reports;
use super::runners::{Runner, Setting};
use crate::agent::budget::Budget;
use crate::agent::{Event, Listener};
use crate::config::Settings;
use crate::error::{Context, Exit, Result};
use crate::format::json::Value;
use crate::net::Host;
use crate::outside;
use crate::sandbox::{self, Kind, Request, SERVICE_PORT, Scope};
use crate::sys::fs::Dir;
use crate::sys::{interrupt, signal};
use crate::tools::Workbench;
use crate::transcript::{Chats, Transcript};

/// It opens nothing, so it need not be secret.
const STAND_IN_KEY: &str = "belay-stand-in-key";

pub struct Run {
    pub runner: &'static Runner,
    /// `None` if the runner signs in by itself.
    pub upstream: Option<Upstream>,
    /// The runner's own folder, in belay's state.
    pub home: PathBuf,
    pub arguments: Vec<OsString>,
    pub hosts: Vec<String>,
    /// For a task, which nobody attends.
    pub reports: Option<Box<Reports>>,
}

impl Run {
    /// Opens the bench's sandbox for this runner, and returns what to start in it.
    pub fn prepare(&self, bench: &Workbench) -> Result<Request> {
        let (runner, root) = (self.runner, bench.project.root());
        if bench.settings.sandbox == Kind::None {
            return Err(Exit::Usage.error("a runner needs a sandbox, and `none` was chosen"));
        }
        let mut scope = Scope::configured(&bench.state, root, &bench.settings);
        scope.home = Some(self.home.clone());
        if bench.judge.read_only {
            scope.read.append(&mut scope.write);
        }
        let program = find(runner.name)?;
        // An npm package needs the packages around it.
        let packages = program.ancestors().filter(|it| it.ends_with("node_modules")).last();
        scope.read.push(packages.unwrap_or(&program).into());

        let here = env::current_dir().ok().filter(|here| here.starts_with(root));
        let mut request = Request::new([program], here.as_deref().unwrap_or(root));
        (request.long_lived, request.hosts) = (true, self.hosts(&bench.settings)?);
        let relayed = self.upstream.iter().flat_map(|_| runner.relayed);
        let reporting = self.reports.iter().flat_map(|_| runner.reporting);
        for setting in runner.always.iter().chain(reporting).chain(relayed) {
            self.apply(setting, &mut request)?;
        }
        request.argv.extend(self.reports.iter().flat_map(|_| runner.unattended).map(Into::into));
        request.argv.extend(self.arguments.iter().cloned());
        bench.open_sandbox(scope).map(|_| request)
    }

    /// Returns the runner's exit code, unless a limit stopped it.
    pub fn start(&self, request: Request, bench: &Workbench, listen: Listener) -> Result<u8> {
        let _catching = signal::catch();
        let (sandbox, tree, label) = (bench.sandbox()?, &bench.tree, self.label());
        let chats = Chats::open(&bench.state, bench.project.root())?;
        let mut transcript = Transcript::create(&chats, &label)?;
        let start = Event::Start {
            chat_id: transcript.id().into(),
            model: self.model().into(),
            mode: format!("runner {}", self.runner.name),
            sandbox: sandbox.kind().name().into(),
        };
        transcript
            .append(start.to_json().unwrap_or_default().with("hosts", request.hosts.clone()))?;
        listen(&start);
        if !bench.judge.read_only {
            tree.begin_turn(transcript.id(), &label)?;
            tree.checkpoint(&label, &mut |_| {})?;
        }
        let budget = Budget::start(&bench.settings, &bench.state)?;
        let guarded = tree.protected()?;
        let refresh = || sandbox.refresh(&*tree.protected()?);
        let books = Books { budget, transcript, stopped: None }.into();
        let relay = Relay {
            upstream: self.upstream.as_ref(),
            reports: self.reports.as_deref(),
            refresh: &refresh,
            books,
        };
        let (service, connections) = mpsc::channel();
        let code = thread::scope(|scope| {
            scope.spawn(|| relay.serve(connections));
            let request = Request { service: Some(service), ..request };
            let code = sandbox::relay::run(sandbox, request, &guarded);
            // This ends the requests that are still waiting for the provider.
            interrupt::raise();
            code
        });
        interrupt::clear();

        let Books { budget, mut transcript, stopped } = relay.books.into_inner().cannot("count")?;
        let (outcome, changes) = (stopped.map_or(code, Err), tree.end_turn());
        let (spent, hash) = (budget.spent(), String::new());
        let done = Event::Done { spent, changes: changes.clone().unwrap_or_default(), hash };
        let error = outcome.as_ref().err().map(|error| error.to_json()["error"].clone());
        transcript.append(done.to_json().unwrap_or_default().with("error", error))?;
        transcript.settle(false)?;
        listen(&done);
        changes.and(outcome)
    }

    fn label(&self) -> String {
        let arguments = self.arguments.iter().map(|argument| format!(" {}", argument.display()));
        format!("run {}{}", self.runner.name, arguments.collect::<String>())
    }

    fn model(&self) -> &str {
        self.upstream.as_ref().map_or("", |upstream| &upstream.model.endpoint().model)
    }

    fn hosts(&self, settings: &Settings) -> Result<Vec<String>> {
        let mut hosts = self.hosts.clone();
        if self.upstream.is_none() {
            if settings.machine.endpoints.is_some() {
                return Err(Exit::Denied.error("this machine's policy pins the model's endpoint"));
            }
            hosts.extend(self.runner.login_hosts.iter().map(|host| format!("{host}:443")));
        }
        hosts
            .iter()
            .try_for_each(|host| settings.machine.check_host(&Host::parse_with_port(host)?.0))?;
        Ok(hosts)
    }

    fn apply(&self, setting: &Setting, request: &mut Request) -> Result<()> {
        match *setting {
            Setting::Variable(name, text) => {
                request.env.extend(self.fill(text).map(|value| (name.into(), value)));
            }
            Setting::Arguments(texts) => {
                let filled: Option<Vec<_>> = texts.iter().map(|text| self.fill(text)).collect();
                request.argv.extend(filled.unwrap_or_default());
            }
            Setting::File(path, text) => {
                let written = self.seed(path.as_ref(), &self.fill(text).unwrap_or_default());
                written.cannot(format_args!("write {}", self.home.join(path).display()))?;
            }
        }
        Ok(())
    }

    fn fill(&self, text: &str) -> Option<OsString> {
        if let Some(rest) = text.strip_prefix("{home}") {
            return Some([self.home.as_os_str(), rest.as_ref()].into_iter().collect());
        }
        if text.contains("{model}") && self.model().is_empty() {
            return None;
        }
        // In a longer text the name stands inside a JSON or TOML string.
        let quoted = Value::from(self.model()).to_string();
        let model = if text == "{model}" { self.model() } else { &quoted[1..quoted.len() - 1] };
        let text = text
            .replace("{origin}", &format!("http://127.0.0.1:{SERVICE_PORT}"))
            .replace("{key}", STAND_IN_KEY)
            .replace("{sdk}", self.upstream.as_ref().map_or("", |upstream| upstream.api.sdk));
        Some(text.replace("{model}", model).into())
    }

    /// The runner can write its folder, so no symlink there is followed.
    fn seed(&self, path: &Path, content: &OsString) -> std::io::Result<()> {
        let home = Dir::open(&self.home)?;
        let _ = path.parent().map(|folder| home.make_dir(folder.as_os_str(), 0o700));
        match home.create_file(path.as_os_str(), 0o600) {
            Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => Ok(()),
            file => file?.write_all(content.as_encoded_bytes()),
        }
    }
}

/// Never one of the project's own programs.
fn find(name: &str) -> Result<PathBuf> {
    outside::find_program(name).and_then(|program| outside::resolve(&program)).ok_or_else(|| {
        let error = Exit::Unavailable.error(format!("{name} is not on PATH"));
        error.hint("Install it outside the project.")
    })
}
