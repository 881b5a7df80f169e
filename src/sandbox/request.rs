//! What a caller asks for: a kind of sandbox, its scope, and one command in it.

use std::ffi::OsString;
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use super::Streams;
use crate::config::Settings;
use crate::error::{Exit, Result};
use crate::state::State;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// The first of `Namespaces` and `Landlock` that works. Never `None`.
    #[default]
    Auto,
    Namespaces,
    Landlock,
    /// `Landlock`, inside a container.
    Docker,
    /// `Auto`, on another host.
    Ssh,
    /// Only the environment and the command's lifetime are limited.
    None,
}

impl Kind {
    const ALL: [Self; 6] =
        [Self::Auto, Self::Namespaces, Self::Landlock, Self::Docker, Self::Ssh, Self::None];

    pub fn parse(text: &str) -> Result<Self> {
        let named = |kind: &Self| kind.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            let hint = format!("Choose one of: {}.", Self::ALL.map(Self::name).join(", "));
            Exit::Usage.error(format!("there is no sandbox called {text:?}")).hint(hint)
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Namespaces => "namespaces",
            Self::Landlock => "landlock",
            Self::Docker => "docker",
            Self::Ssh => "ssh",
            Self::None => "none",
        }
    }
}

/// What every command of one sandbox may reach, besides the system's folders and toolchains.
#[derive(Clone, Debug)]
pub struct Scope {
    pub state: State,
    /// Its rules hold wherever `read` or `write` overlaps it.
    pub project: PathBuf,
    /// Names the private home folder, which lasts from one chat to the next.
    pub name: String,
    /// A folder in belay's state, to be the home folder instead.
    pub home: Option<PathBuf>,
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
    /// The names of variables to pass on.
    pub pass_env: Vec<String>,
    /// Ports of this machine's loopback.
    pub ports: Vec<u16>,
    /// The hosts that the user's own config names. Only these may have private addresses, and a
    /// command still reaches only its [`Request::hosts`].
    pub configured_hosts: Vec<String>,
    /// The image for [`Kind::Docker`] or the host for [`Kind::Ssh`], empty if the user has named
    /// none. `None` for what has to run on this machine whatever the kind, such as an MCP server.
    pub elsewhere: Option<String>,
}

impl Scope {
    /// For the commands of a chat, which can write the project.
    pub fn for_commands(state: &State, project: &Path) -> Self {
        Self { write: vec![project.into()], ..Self::empty(state, project, "commands") }
    }

    /// The same, with what the user's config opens up for the project.
    pub fn configured(state: &State, project: &Path, settings: &Settings) -> Self {
        let (opened, mut scope) = (settings.project(project), Self::for_commands(state, project));
        let hosts = settings.allow_hosts.iter().chain(&opened.hosts);
        scope.configured_hosts = hosts.map(ToString::to_string).collect();
        scope.write.extend(opened.write);
        let is_ssh = settings.sandbox == Kind::Ssh;
        let elsewhere = if is_ssh { &settings.ssh_host } else { &settings.docker_image };
        scope.elsewhere = Some(elsewhere.clone().unwrap_or_default());
        Self { read: opened.read, pass_env: opened.pass_env, ports: opened.ports, ..scope }
    }

    /// With no access to the project.
    pub fn empty(state: &State, project: &Path, name: &str) -> Self {
        Self {
            state: state.clone(),
            project: project.into(),
            name: name.into(),
            home: None,
            read: Vec::new(),
            write: Vec::new(),
            pass_env: Vec::new(),
            ports: Vec::new(),
            configured_hosts: Vec::new(),
            elsewhere: None,
        }
    }
}

pub struct Request {
    /// A program that is missing ends with 127 and a message, as in a shell.
    pub argv: Vec<OsString>,
    pub cwd: PathBuf,
    /// Added to the sandbox's own variables, or replacing them.
    pub env: Vec<(OsString, OsString)>,
    pub streams: Streams,
    /// It can write only its temporary folders.
    pub read_only: bool,
    /// For a job, a server or a shell: it can read files that are replaced while it runs, at some
    /// cost to each `open`.
    pub long_lived: bool,
    /// Each is `host`, for any port, or `host:port`.
    pub hosts: Vec<String>,
    /// Paths, from the project's root, that a person approved this command to write.
    pub unlocked: Vec<PathBuf>,
    /// A person approved a command that keeps a rebase, cherry-pick or `git am` in progress. What
    /// it leaves in `.git` can hold commands for the user's own git.
    pub may_rebase: bool,
    /// Is sent each connection that the command makes to [`super::SERVICE_PORT`].
    pub service: Option<Sender<TcpStream>>,
}

impl Request {
    /// Offline, with [`Streams::Merged`].
    pub fn new(argv: impl IntoIterator<Item = impl Into<OsString>>, cwd: &Path) -> Self {
        Self {
            argv: argv.into_iter().map(Into::into).collect(),
            cwd: cwd.into(),
            env: Vec::new(),
            streams: Streams::Merged,
            read_only: false,
            long_lived: false,
            hosts: Vec::new(),
            unlocked: Vec::new(),
            may_rebase: false,
            service: None,
        }
    }
}
