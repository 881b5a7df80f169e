//! The tools of a server as the user accepted them. The model is shown these, never what a server
//! says today, so a server cannot slip new instructions into a description.

use std::path::PathBuf;

use crate::config::McpServer;
use crate::error::{Context, Result};
use crate::format::json::{self, Value};
use crate::state::{self, State};
use crate::{digest, json};

pub const MAX_TOOLS: usize = 120;
const VERSION: u64 = 1;

/// All that the model is told about a tool.
#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    pub description: String,
    pub schema: Value,
}

impl Definition {
    pub(super) fn from_json(tool: &Value) -> Option<Self> {
        Some(Self {
            name: tool["name"].as_str()?.into(),
            description: tool["description"].text().into(),
            // Providers refuse a whole request in which one tool has any other type.
            schema: tool["inputSchema"].clone().with("type", "object"),
        })
    }

    fn to_json(&self) -> Value {
        json! { "name": &self.name, "description": &self.description, "inputSchema": &self.schema }
    }

    /// For a person to read, and for comparing: the order of a schema's keys does not show.
    pub fn describe(&self) -> String {
        let description = self.description.replace('\n', "\n  ");
        format!("{:?}\n  {description}\n  {}\n", self.name, sorted(&self.schema))
    }
}

fn sorted(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(sorted).collect(),
        Value::Object(fields) => {
            let mut fields: Vec<_> =
                fields.iter().map(|(key, value)| (key.clone(), sorted(value))).collect();
            fields.sort_by(|a, b| a.0.cmp(&b.0));
            Value::Object(fields)
        }
        _ => value.clone(),
    }
}

/// Where one server's accepted tools are stored.
pub struct Accepted {
    path: PathBuf,
    /// A server that the user points at another command is a new server. Only a digest is stored,
    /// since arguments may hold a password.
    command: String,
}

impl Accepted {
    pub fn of(state: &State, name: &str, server: &McpServer) -> Result<Self> {
        let command = digest::sha256_hex(server.command.argv.join("\0"));
        Ok(Self { path: state.folder("mcp")?.join(format!("{name}.json")), command })
    }

    /// `None` for a server that has not been started yet.
    pub fn load(&self) -> Result<Option<Vec<Definition>>> {
        let Some(bytes) = state::read_if_present(&self.path)? else { return Ok(None) };
        let step = format_args!("read {}", self.path.display());
        let hint = "Remove the server and add it again.";
        let stored = json::parse(bytes).cannot(step).map_err(|error| error.hint(hint))?;
        state::refuse_newer(&stored, VERSION, &self.path)?;
        let tools = stored["tools"].items().iter().filter_map(Definition::from_json);
        Ok((stored["command"].text() == self.command).then(|| tools.collect()))
    }

    pub fn save(&self, tools: &[Definition]) -> Result<()> {
        let tools: Value = tools.iter().map(Definition::to_json).collect();
        let stored = json! { "version": VERSION, "command": &self.command, "tools": tools };
        state::write_private(&self.path, stored.to_string())
    }

    pub fn forget(&self) -> Result<()> {
        state::remove_if_present(&self.path).map(drop)
    }
}
