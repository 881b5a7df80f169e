//! Both generations of the protocol: the one that opens with `initialize`, and the one in which
//! every request names its version.

use std::time::{Duration, Instant};

use super::link::{Answer, Link};
use super::listing::{Definition, MAX_TOOLS};
use crate::error::{Exit, Result};
use crate::format::json::Value;
use crate::json;

const STATELESS_VERSION: &str = "2026-07-28";
const HANDSHAKE_VERSIONS: [&str; 5] =
    ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"];
const UNSUPPORTED_VERSION: f64 = -32022.0;

/// Some older servers never answer a method that they do not know.
const PROBE_PATIENCE: Duration = Duration::from_secs(5);
const START_PATIENCE: Duration = Duration::from_secs(120);
const CALL_PATIENCE: Duration = Duration::from_secs(600);
const MAX_LISTING_BYTES: usize = 1 << 20;

pub struct Connection {
    pub link: Link,
    is_stateless: bool,
}

/// What a tool gave back.
pub struct Reply {
    pub text: String,
    pub is_error: bool,
}

impl Connection {
    pub fn open(start: impl Fn() -> Result<Link>) -> Result<Self> {
        let mut new = Self { link: start()?, is_stateless: true };
        let probe = new.ask("server/discover", json! {}, PROBE_PATIENCE)?;
        match &probe {
            Answer::Result(found) if is_stateless(found) => return Ok(new),
            Answer::Error(error) if error["code"].as_f64() == Some(UNSUPPORTED_VERSION) => {
                return unsupported(&error["data"]["supported"]);
            }
            _ => {}
        }
        new.is_stateless = false;
        let hello = json! {
            "protocolVersion": HANDSHAKE_VERSIONS[0],
            "capabilities": json! {},
            "clientInfo": client(),
        };
        let mut answer = new.ask("initialize", hello.clone(), START_PATIENCE)?;
        if let Answer::Closed = answer {
            // Some older servers exit when they are probed.
            new.link = start()?;
            answer = new.ask("initialize", hello, START_PATIENCE)?;
        }
        if let (Answer::TimedOut, Answer::Error(_)) = (probe, &answer) {
            // A newer server that was slow to start.
            new.is_stateless = true;
            return Ok(new);
        }
        let version = &new.result_of(answer)?["protocolVersion"];
        if !HANDSHAKE_VERSIONS.contains(&version.text()) {
            return unsupported(version);
        }
        new.link.send(json! { "method": "notifications/initialized" });
        Ok(new)
    }

    pub fn list_tools(&mut self) -> Result<Vec<Definition>> {
        let (mut tools, mut params, mut bytes) = (Vec::new(), json! {}, 0);
        for _ in 0..MAX_TOOLS {
            let answer = self.ask("tools/list", params, START_PATIENCE)?;
            let page = self.result_of(answer)?;
            bytes += page.to_string().len();
            tools.extend(page["tools"].items().iter().filter_map(Definition::from_json));
            if tools.len() > MAX_TOOLS || bytes > MAX_LISTING_BYTES {
                break;
            }
            if page["nextCursor"].text().is_empty() {
                tools.sort_by(|a, b| a.name.cmp(&b.name));
                tools.dedup_by(|a, b| a.name == b.name);
                return Ok(tools);
            }
            params = json! { "cursor": &page["nextCursor"] };
        }
        Err(Exit::Failure.error(format!("it lists more than {MAX_TOOLS} tools, or 1 MiB of them")))
    }

    pub fn call(&mut self, tool: &str, arguments: &Value, end: Option<Instant>) -> Result<Reply> {
        let left = end.map_or(CALL_PATIENCE, |end| end.saturating_duration_since(Instant::now()));
        let params = json! { "name": tool, "arguments": arguments };
        let result = match self.ask("tools/call", params, left.min(CALL_PATIENCE))? {
            Answer::Error(error) => {
                return Ok(Reply { text: error["message"].text().into(), is_error: true });
            }
            answer => self.result_of(answer)?,
        };
        if let Some(kind) = result["resultType"].as_str().filter(|kind| *kind != "complete") {
            let text = format!("The tool did not finish: belay does not support {kind:?} results.");
            return Ok(Reply { text, is_error: true });
        }
        let mut parts: Vec<_> = result["content"].items().iter().map(as_text).collect();
        if parts.is_empty() {
            parts.extend(result.get("structuredContent").map(Value::to_string));
        }
        Ok(Reply { text: parts.join("\n"), is_error: result["isError"].is_true() })
    }

    fn ask(&mut self, method: &str, params: Value, patience: Duration) -> Result<Answer> {
        let meta = self.is_stateless.then(|| {
            json! {
                "io.modelcontextprotocol/protocolVersion": STATELESS_VERSION,
                "io.modelcontextprotocol/clientCapabilities": json! {},
                "io.modelcontextprotocol/clientInfo": client(),
            }
        });
        self.link.ask(method, params.with("_meta", meta), patience)
    }

    fn result_of(&mut self, answer: Answer) -> Result<Value> {
        let failure = |message: String| Exit::Failure.error(message);
        Err(match answer {
            Answer::Result(result) => return Ok(result),
            Answer::Error(error) => {
                failure(format!("it refused: {:.500}", error["message"].text()))
            }
            Answer::TimedOut => failure("it did not answer in time, and was stopped".into()),
            Answer::Closed => failure(self.link.last_words()?).hint(
                "A server starts in /, with only the paths, hosts and variables that \
                 `belay mcp list` shows. It may need --read for its own files.",
            ),
        })
    }
}

fn client() -> Value {
    json! { "name": "belay", "version": env!("CARGO_PKG_VERSION") }
}

fn is_stateless(discovered: &Value) -> bool {
    discovered["supportedVersions"].items().iter().any(|known| known.text() == STATELESS_VERSION)
}

fn unsupported(versions: &Value) -> Result<Connection> {
    let message =
        format!("belay does not speak its protocol version, {:.200}", versions.to_string());
    Err(Exit::Failure.error(message).hint("Update belay, or use another release of the server."))
}

fn as_text(block: &Value) -> String {
    let text = block["text"].as_str().or(block["resource"]["text"].as_str());
    match (text, block["type"].text()) {
        (Some(text), _) => text.into(),
        (None, "resource_link") => format!("[link: {}]", block["uri"].text()),
        (None, kind) => format!("[{kind} left out: only text is passed on]"),
    }
}
