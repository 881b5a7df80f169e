//! MCP servers on standard streams. Each runs in a sandbox of its own, from its first call on.

mod link;
mod listing;
mod protocol;

use std::path::Path;
use std::time::Instant;

pub use listing::{Accepted, Definition};
pub use protocol::Reply;

use crate::config::McpServer;
use crate::error::{Error, Exit, Result};
use crate::format::json::Value;
use crate::redact;
use crate::sandbox::{Kind, Launcher, Request, Sandbox, Scope, Streams};
use crate::state::State;
use crate::workspace::{Project, Tree};
use link::Link;
use protocol::Connection;

/// What it takes to start a server.
pub struct Surroundings<'a> {
    pub launcher: &'a Launcher,
    pub kind: Kind,
    pub state: &'a State,
    pub project: &'a Project,
    pub tree: &'a Tree,
    /// When the turn's time runs out.
    pub deadline: Option<Instant>,
}

pub struct Server {
    pub name: String,
    pub settings: McpServer,
    pub accepted: Accepted,
    running: Option<(Connection, Sandbox)>,
}

impl Server {
    /// Starts nothing.
    pub fn new(state: &State, name: &str, settings: &McpServer) -> Result<Self> {
        let accepted = Accepted::of(state, name, settings)?;
        Ok(Self { name: name.into(), settings: settings.clone(), accepted, running: None })
    }

    /// The accepted tools. Adding a server accepts those that it lists when it first starts.
    pub fn tools(&mut self, around: &Surroundings) -> Result<Vec<Definition>> {
        if let Some(tools) = self.accepted.load()? {
            return Ok(tools);
        }
        let tools = self.current_tools(around)?;
        self.accepted.save(&tools)?;
        Ok(tools)
    }

    /// What the server lists now.
    pub fn current_tools(&mut self, around: &Surroundings) -> Result<Vec<Definition>> {
        self.talk(around, Connection::list_tools)
    }

    /// Refuses a tool that the server no longer describes as the user accepted it.
    pub fn call(&mut self, around: &Surroundings, tool: &str, arguments: &Value) -> Result<Reply> {
        let describe = |tools: Vec<Definition>| {
            tools.iter().find(|known| known.name == tool).map(Definition::describe)
        };
        let accepted = self.accepted.load()?.and_then(describe);
        let reply = self.talk(around, |connection| {
            let is_unchanged = accepted.is_some() && describe(connection.list_tools()?) == accepted;
            is_unchanged.then(|| connection.call(tool, arguments, around.deadline)).transpose()
        })?;
        reply.ok_or_else(|| {
            let name = &self.name;
            let error =
                Exit::Denied.error(format!("MCP server {name} has changed its tool {tool}"));
            error.hint(format!("It was not called. To review the change: belay mcp approve {name}"))
        })
    }

    /// After a failure or an interrupt the server is stopped, so nothing goes on unseen.
    fn talk<T>(
        &mut self,
        around: &Surroundings,
        exchange: impl FnOnce(&mut Connection) -> Result<T>,
    ) -> Result<T> {
        let outcome = self.running_server(around).and_then(|mut running| {
            let result = exchange(&mut running.0)?;
            self.running = Some(running);
            Ok(result)
        });
        let name = &self.name;
        outcome.map_err(|error| Error {
            message: format!("MCP server {name}: {}", error.message),
            ..error
        })
    }

    fn running_server(&mut self, around: &Surroundings) -> Result<(Connection, Sandbox)> {
        let protected = around.tree.protected()?;
        if let Some((mut connection, sandbox)) = self.running.take() {
            sandbox.refresh(&protected)?;
            if connection.link.is_running() {
                return Ok((connection, sandbox));
            }
        }
        let McpServer { command, read, write, hosts, env, pass_env } = &self.settings;
        let passed =
            pass_env.iter().filter_map(|name| Some((name.clone(), std::env::var(name).ok()?)));
        passed.chain(env.clone()).for_each(|(name, value)| redact::learn_named(&name, &value));
        let hosts: Vec<_> = hosts.iter().map(ToString::to_string).collect();
        let scope = Scope {
            read: read.clone(),
            write: write.clone(),
            pass_env: pass_env.clone(),
            configured_hosts: hosts.clone(),
            ..Scope::empty(around.state, around.project.root(), &format!("mcp-{}", self.name))
        };
        let sandbox = Sandbox::open(around.launcher, around.kind, scope)?;
        let request = || Request {
            env: env.iter().map(|(name, value)| (name.into(), value.into())).collect(),
            streams: Streams::Piped,
            long_lived: true,
            hosts: hosts.clone(),
            // In the project, `npx` or `python -m` would run the repository's code as the server.
            ..Request::new(&command.argv, Path::new("/"))
        };
        let connection = Connection::open(|| Link::new(sandbox.spawn(request(), &protected)?))?;
        Ok((connection, sandbox))
    }
}
