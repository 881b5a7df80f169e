//! `--sandbox ssh`: a command runs on a mirror of the project, in another host's belay sandbox.
//!
//! ```text
//! client, in the local sandbox ─door─ ssh, outside it ── server ── command, in the remote sandbox
//! ```
//!
//! The client has just the rights that the command would have had here. So the kernel keeps secrets
//! from being sent, and keeps the other host from changing anything that a command could not.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::net::TcpStream;
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Mutex, mpsc};
use std::{env, thread};

use super::mirror::{self, Header, Side};
use super::wire::message;
use super::{Kind, Launcher, Request, SERVICE_PORT, Sandbox, Scope, Streams};
use crate::digest::sha256_hex;
use crate::error::{Context, Exit, Result};
use crate::state::{self, State, make_private_folder, xdg_folder};
use crate::sys::confine::process;
use crate::term::{self, Stream};
use crate::workspace::{Project, Protected, Tree};

/// The first argument of a belay that is to be one end or the other.
pub const CLIENT: &str = "--as-ssh-client";
pub const SERVER: &str = "--as-ssh-server";
const VERSION: &str = env!("CARGO_PKG_VERSION");
/// No questions, and nothing of this machine's is lent to the other.
#[rustfmt::skip]
const OPTIONS: &[&str] = &[
    "-T", "-a", "-x", "-o", "BatchMode=yes", "-o", "ClearAllForwardings=yes",
    "-o", "ServerAliveInterval=30", "--",
];

message! {
    /// Paths start at the project's root.
    Job {
        mirror: String,
        argv: Vec<OsString>,
        cwd: PathBuf,
        env: Vec<(OsString, OsString)>,
        read_only: bool,
        may_rebase: bool,
        unlocked: Vec<PathBuf>,
        hosts: Vec<String>,
        configured_hosts: Vec<String>,
        secrets: Vec<String>,
        fixtures: Vec<String>,
        /// The settings that git has in the local sandbox, such as the user's name.
        git_config: String,
    }
}

/// Turns the request for a command into one for the client, whose connection leads to `host`.
pub fn wrap(request: Request, host: &str, scope: &Scope, protected: &Protected) -> Result<Request> {
    if request.long_lived {
        let error = Exit::Usage.error("the ssh sandbox runs no jobs, shells or runners");
        return Err(error.hint("Start a server and use it in one command."));
    }
    let machine = fs::read("/proc/sys/kernel/hostname").cannot("name this machine")?;
    let (secrets, fixtures, _) = protected.rules.sources();
    let job = Job {
        mirror: sha256_hex([&machine, scope.project.as_os_str().as_bytes()].concat())[..16].into(),
        argv: request.argv,
        cwd: request.cwd.strip_prefix(&scope.project).unwrap_or("".as_ref()).into(),
        env: request.env.into_iter().filter(|(name, _)| name != "PATH").collect(),
        read_only: request.read_only,
        may_rebase: request.may_rebase,
        unlocked: request.unlocked.clone(),
        hosts: request.hosts,
        configured_hosts: scope.configured_hosts.clone(),
        secrets: secrets.into(),
        fixtures: fixtures.into(),
        git_config: String::new(),
    };
    let (host, (service, connections)) = (host.to_owned(), mpsc::channel());
    let connect = move || connections.recv().map(|client| connect(client, &host, &job));
    thread::Builder::new().spawn(connect).cannot("start ssh")?;
    let argv = vec![env::current_exe().cannot("find belay itself")?.into(), CLIENT.into()];
    let (cwd, env, hosts, service) = (scope.project.clone(), Vec::new(), Vec::new(), Some(service));
    Ok(Request { argv, cwd, env, hosts, service, ..request })
}

fn connect(mut client: TcpStream, host: &str, job: &Job) -> io::Result<()> {
    client.set_nodelay(true)?;
    mirror::put(&mut client, job)?;
    let end = || client.try_clone().map(OwnedFd::from);
    let ssh = crate::outside::command("ssh").map_err(|error| io::Error::other(error.message));
    let output = ssh.and_then(|mut ssh| {
        ssh.args(OPTIONS).args([host, "belay", SERVER, VERSION]);
        ssh.stdin(end()?).stdout(end()?).stderr(Stdio::piped()).output()
    });
    let said = match output {
        Ok(output) if output.status.success() => return Ok(()),
        Ok(output) => String::from_utf8_lossy(&output.stderr).into_owned(),
        Err(error) => error.to_string(),
    };
    let problem = format!("cannot run belay {VERSION} on {host}: {}\n", said.trim());
    mirror::put_output(&mut client, mirror::ERRORS, problem.as_bytes())
}

/// In the local sandbox, at the project's root. Returns the command's exit code.
pub fn client() -> io::Result<u8> {
    let link = TcpStream::connect(("127.0.0.1", SERVICE_PORT))?;
    link.set_nodelay(true)?;
    let (mut input, mut output) = (BufReader::new(&link), BufWriter::new(&link));
    let here = Side { root: ".".into(), has_secrets: true };
    let git_config = fs::read_to_string(env::var_os("GIT_CONFIG_GLOBAL").unwrap_or_default())?;
    mirror::put(&mut output, &Job { git_config, ..mirror::take(&mut input)? })?;
    output.flush()?;
    let mut ours = here.list()?;
    let theirs = mirror::take_listing(&mut input)?;
    here.send(&ours, &theirs, &mut output)?;
    let code = mirror::next(&mut input)?.mode as u8;
    let failures = here.receive(&mut ours, &mut input)?;
    failures.iter().for_each(|it| term::pass_through(Stream::Err, format!("{it}\n").as_bytes()));
    Ok(if failures.is_empty() { code } else { code.max(1) })
}

/// On the other host. Like `main`, it starts the launcher first.
pub fn server(version: OsString) -> Result<u8> {
    let launcher = Launcher::start()?;
    if version != VERSION {
        return Err(Exit::Unavailable.error(format!("this host has belay {VERSION}")));
    }
    const STEP: &str = "keep the mirror in step";
    let job: Job = mirror::take(&mut io::stdin()).cannot(STEP)?;
    let data = xdg_folder("XDG_DATA_HOME", ".local/share");
    let data = data.ok_or_else(|| Exit::Usage.error("HOME is not an absolute path"))?;
    let root = data.join("belay-mirrors").join(&job.mirror);
    make_private_folder(&root)?;
    let _alone = state::lock(&root.with_extension("lock"))?;
    let (here, mut output) = (Side { root, has_secrets: false }, BufWriter::new(io::stdout()));
    let mut before = here.list().cannot(STEP)?;
    mirror::put_listing(&mut output, &before).cannot(STEP)?;
    if let Some(failure) = here.receive(&mut before, &mut io::stdin()).cannot(STEP)?.first() {
        return Err(Exit::Failure.error(failure));
    }
    // The client sends nothing more, so this is its end. The sandbox then ends the command.
    thread::spawn(|| process::exit(io::stdin().read(&mut [0]).is_err().into()));
    let before = here.list().cannot(STEP)?;
    let code = run(job, &here.root, &launcher, &Mutex::new(&mut output))?;
    mirror::put(&mut output, &Header::end(code)).cannot(STEP)?;
    here.list().and_then(|now| here.send(&now, &before, &mut output)).cannot(STEP).map(|()| 0)
}

fn run(job: Job, root: &Path, launcher: &Launcher, link: &Mutex<impl Write + Send>) -> Result<u8> {
    let state = State::open()?;
    let project = Project::open(Some(root), &state, &job.secrets, &job.fixtures)?;
    let Job { mut env, read_only, may_rebase, unlocked, hosts, configured_hosts, .. } = job;
    let git_config = project.root().with_extension("gitconfig");
    fs::write(&git_config, job.git_config).cannot("write git's settings")?;
    env.push(("GIT_CONFIG_SYSTEM".into(), git_config.clone().into()));
    let read = vec![git_config];
    let scope = Scope { read, configured_hosts, ..Scope::for_commands(&state, project.root()) };
    let sandbox = Sandbox::open(launcher, Kind::Auto, scope)?;
    let pipes = || Ok::<_, io::Error>((File::open("/dev/null")?, io::pipe()?, io::pipe()?));
    let (nothing, (stdout, to_stdout), (stderr, to_stderr)) = pipes().cannot("make pipes")?;
    let streams = Streams::Given([nothing.into(), to_stdout.into(), to_stderr.into()]);
    let request = Request::new(job.argv, &project.root().join(job.cwd));
    let request = Request { streams, env, read_only, may_rebase, unlocked, hosts, ..request };
    let mut child = sandbox.spawn(request, &*Tree::start(&project, None).protected()?)?;
    let send = |kind, bytes: &[u8]| {
        link.lock().is_ok_and(|mut link| mirror::put_output(&mut *link, kind, bytes).is_ok())
    };
    // Returns the last piece, where a denial would be.
    let pass = |kind, mut pipe: io::PipeReader| {
        let (mut buffer, mut last) = ([0; 32 << 10], Vec::new());
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && send(kind, &buffer[..length])
        {
            last = [&last[last.len().saturating_sub(4096)..], &buffer[..length]].concat();
        }
        last
    };
    let complaint = thread::scope(|scope| {
        scope.spawn(|| pass(mirror::OUTPUT, stdout));
        pass(mirror::ERRORS, stderr)
    });
    let ended = child.wait()?;
    for line in sandbox.explain(&ended, &String::from_utf8_lossy(&complaint)) {
        send(mirror::ERRORS, format!("[{line}]\n").as_bytes());
    }
    Ok(ended.code())
}
