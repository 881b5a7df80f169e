//! The tools of the user's MCP servers.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::output::clip;
use super::{Call, Live, Outcome, Tool, Workbench, card, refuse_mask};
use crate::approval::Permit;
use crate::config::McpServer;
use crate::digest::sha256_hex;
use crate::error::{Exit, Result};
use crate::format::json::Value;
use crate::mcp::{Definition, Server, Surroundings};
use crate::net::Host;
use crate::policy::{Action, Decision};
use crate::provider::ToolSpec;
use crate::redact;
use crate::term::{self, Card};
use crate::workspace::spell;

/// The longest name that every provider takes.
const MAX_NAME_BYTES: usize = 64;

/// A server whose tools cannot be listed is left out, with a warning.
pub(super) fn tools(bench: &Workbench) -> Vec<Tool> {
    let of_server = |(name, settings): &(String, McpServer)| -> Result<Vec<Tool>> {
        let mut server = Server::new(&bench.state, name, settings)?;
        let definitions = server.tools(&surroundings(bench))?;
        let server = Rc::new(RefCell::new(server));
        Ok(definitions.into_iter().map(|definition| tool(&server, definition)).collect())
    };
    let listed = bench.settings.mcp.iter().map(of_server);
    listed
        .filter_map(|tools| tools.inspect_err(|error| term::warn(&error.to_string())).ok())
        .flatten()
        .collect()
}

fn surroundings(bench: &Workbench) -> Surroundings<'_> {
    let Workbench { launcher, state, project, tree, settings, deadline, .. } = bench;
    Surroundings { launcher, kind: settings.sandbox, state, project, tree, deadline: *deadline }
}

fn tool(server: &Rc<RefCell<Server>>, definition: Definition) -> Tool {
    let (server, digest) = (Rc::clone(server), sha256_hex(definition.describe()));
    let name = wire_name(&server.borrow().name, &definition.name);
    Tool {
        spec: ToolSpec { name, description: definition.description, parameters: definition.schema },
        propose: Box::new(move |arguments, _| {
            refuse_mask(&arguments.to_string())?;
            Ok(Box::new(McpCall {
                server: Rc::clone(&server),
                hosts: server.borrow().settings.hosts.clone(),
                tool: definition.name.clone(),
                digest: digest.clone(),
                arguments: arguments.clone(),
            }))
        }),
    }
}

/// A name that had to be altered, or that another server could also produce, ends in a digest.
fn wire_name(server: &str, tool: &str) -> String {
    let name = format!("mcp__{server}__{tool}");
    let mut plain = name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_");
    if plain == name && name.len() <= MAX_NAME_BYTES && !format!("{server}_").contains("__") {
        return name;
    }
    plain.truncate(MAX_NAME_BYTES - 17);
    format!("{plain}_{:.16}", sha256_hex(format!("{server} {tool}")))
}

struct McpCall {
    server: Rc<RefCell<Server>>,
    hosts: Vec<Host>,
    tool: String,
    /// Of the tool's definition, so that a pending approval does not outlive a change to it.
    digest: String,
    arguments: Value,
}

impl Call for McpCall {
    fn action(&self) -> Action<'_> {
        Action::McpTool { hosts: &self.hosts }
    }

    fn card(&mut self, _: &Decision, bench: &Workbench) -> Result<Card> {
        let Server { name, settings, .. } = &*self.server.borrow();
        let paths = |paths: &[PathBuf]| paths.iter().map(spell).collect::<Vec<_>>().join(", ");
        let hosts: Vec<_> = self.hosts.iter().map(Host::as_str).collect();
        let fields = [
            ("server", name.clone()),
            ("tool", self.tool.clone()),
            ("sandbox", bench.sandbox_kind().name().into()),
            ("may read", paths(&settings.read)),
            ("may change", paths(&settings.write)),
            ("network", hosts.join(", ")),
        ];
        Ok(card("Call an MCP tool", fields, self.arguments.to_string()))
    }

    fn state(&self) -> &str {
        &self.digest
    }

    fn perform(self: Box<Self>, _: Permit, bench: &mut Workbench, _: Live) -> Result<Outcome> {
        let called =
            self.server.borrow_mut().call(&surroundings(bench), &self.tool, &self.arguments);
        match called {
            Ok(reply) => {
                let text = if reply.text.is_empty() { "[no output]" } else { &reply.text };
                let output = clip(&redact::all(text), bench.output_limit);
                Ok(Outcome { failed: reply.is_error, ..output.into() })
            }
            // Only the person can lift a refusal, so they must see it too.
            Err(error) if error.exit == Exit::Denied => {
                let (notices, brief) = (vec![error.to_string()], "refused".into());
                Ok(Outcome { notices, brief, ..Outcome::failure(&error) })
            }
            Err(error) => Err(error),
        }
    }
}
