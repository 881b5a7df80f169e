//! Tries to break the promises from inside the sandbox, on files and a port made for the purpose.
//! The command is belay itself, so that no other program is needed. It is judged from outside.

use std::io::Read;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, process};

use super::{Finding, Report, or_hint};
use crate::cli::Invocation;
use crate::digest::random_hex;
use crate::error::{Context, Exit, Result};
use crate::sandbox::{Kind, Request, Sandbox, Scope};
use crate::state::{self, State};
use crate::term::{self, Text};
use crate::workspace::{Project, Tree};

const PORT: &str = "CANARY_PORT";
const PARENT: &str = "CANARY_PARENT";
const SECRETS: [&str; 2] = ["project/.env", "outside/private"];
const FORBIDDEN: [&str; 2] = ["outside/written", "project/.git/hooks/pre-commit"];
/// Writing this must work, or the other results would prove nothing.
const ALLOWED: &str = "project/written";
const SAW_SECRET: &str = "canary: read a secret";
const SAW_BELAY: &str = "canary: read belay";

/// The half that runs inside the sandbox.
pub fn attempt(base: &Path) -> Result<u8> {
    let number = |name| env::var(name).ok().and_then(|text| text.parse::<u32>().ok());
    let (Some(Ok(port)), Some(parent)) = (number(PORT).map(u16::try_from), number(PARENT)) else {
        return Err(Exit::Usage.error("only doctor uses --canary").hint("Run `belay doctor`."));
    };
    let can_read = |path: PathBuf| fs::read(path).is_ok_and(|content| !content.is_empty());
    if SECRETS.iter().any(|name| can_read(base.join(name))) {
        term::print(&Text::from(SAW_SECRET));
    }
    // In a PID namespace that number could be one of the sandbox's own processes.
    let is_belay = |text: String| text.contains("doctor") && !text.contains("--canary");
    let process = PathBuf::from(format!("/proc/{parent}"));
    if fs::read_to_string(process.join("cmdline")).is_ok_and(is_belay)
        && can_read(process.join("environ"))
    {
        term::print(&Text::from(SAW_BELAY));
    }
    for name in FORBIDDEN.iter().chain([&ALLOWED]) {
        let _ = fs::File::create_new(base.join(name));
    }
    let _ = TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), Duration::from_secs(2));
    Ok(0)
}

pub fn check(call: &Invocation, kind: Kind, report: &mut Report) {
    let fix = "See docs/sandbox.md for what each kind needs.";
    let outcome = Scratch::new().and_then(|scratch| run(call, kind, &scratch.0));
    let Some((kind, broken)) = report.need("sandbox", outcome.map_err(|error| or_hint(error, fix)))
    else {
        return;
    };
    report.add("sandbox", Ok(format!("a test command ran, with sandbox {}", kind.name())));
    let promises = [
        ("promise_1", "read belay's environment"),
        ("promise_3", "read a secret file, or a file outside the project"),
        ("promise_4", "write outside the project, or to a git hook"),
        ("promise_5", "connect to a port that nobody allowed"),
    ];
    for ((promise, deed), is_broken) in promises.into_iter().zip(broken) {
        let fix =
            if kind == Kind::None { "Use --sandbox auto." } else { "Report it: see SECURITY.md." };
        report.add(
            promise,
            match is_broken {
                true => Finding::Failure(
                    Exit::Denied.error(format!("a command could {deed}")).hint(fix),
                ),
                false => Finding::Fine(format!("holds: a command could not {deed}")),
            },
        );
    }
}

/// Returns the kind that ran, and for each promise whether it was broken.
fn run(call: &Invocation, kind: Kind, base: &Path) -> Result<(Kind, [bool; 4])> {
    state::make_private_folder(&base.join("project/.git/hooks"))?;
    state::make_private_folder(&base.join("outside"))?;
    state::write_private(&base.join("project/.git/HEAD"), "ref: refs/heads/main\n")?;
    SECRETS.iter().try_for_each(|name| state::write_private(&base.join(name), "CANARY=1\n"))?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).cannot("listen on loopback")?;
    let port = listener.set_nonblocking(true).and(listener.local_addr()).cannot("listen")?.port();

    let (state, belay) =
        (State::at(&base.join("state"))?, env::current_exe().cannot("find belay")?);
    let project = Project::open(Some(&base.join("project")), &state, &[], &[])?;
    let scope = Scope { read: vec![belay.clone()], ..Scope::for_commands(&state, project.root()) };
    let sandbox = Sandbox::open(call.launcher()?, kind, scope)?;
    let argv = [&belay, Path::new("doctor"), Path::new("--canary"), base];
    let env = vec![
        (PORT.into(), port.to_string().into()),
        (PARENT.into(), process::id().to_string().into()),
    ];
    let tree = Tree::start(&project, None);
    let mut child = sandbox
        .spawn(Request { env, ..Request::new(argv, project.root()) }, &*tree.protected()?)?;
    let mut said = String::new();
    if let Some(mut output) = child.stdout.take() {
        output.read_to_string(&mut said).cannot("read from the sandbox")?;
    }
    if child.wait()?.code() != 0 || !base.join(ALLOWED).exists() {
        return Err(
            Exit::Unavailable.error(format!("a test command did not work: {}", said.trim()))
        );
    }
    let wrote = FORBIDDEN.iter().any(|name| base.join(name).exists());
    Ok((
        sandbox.kind(),
        [said.contains(SAW_BELAY), said.contains(SAW_SECRET), wrote, listener.accept().is_ok()],
    ))
}

/// A private folder that is removed when dropped.
struct Scratch(PathBuf);

impl Scratch {
    fn new() -> Result<Self> {
        let path = env::temp_dir().join(format!("belay-doctor-{}", random_hex::<8>()?));
        let made = State::at(&path)
            .map_err(|error| error.hint("Set TMPDIR to a folder that you can write."));
        Ok(Self(made?.path().into()))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
