//! What the relay knows of each model API: what may be asked of it, and where it reports usage.
//! No I/O.

use crate::error::{Error, Exit, Result};
use crate::format::json::{self, Value};
use crate::format::sse;
use crate::provider::{BYTES_PER_TOKEN, Usage, tokens};

pub struct Api {
    /// The preset of its own vendor.
    pub provider: &'static str,
    pub(super) sdk: &'static str,
    /// What a runner puts before `paths`, and the profile's base URL replaces.
    prefix: &'static str,
    /// `*` is a model's name. Only the first few, `charged` of them, make the model write.
    paths: &'static [&'static str],
    charged: usize,
}

pub static MESSAGES: Api = Api {
    provider: "anthropic",
    sdk: "@ai-sdk/anthropic",
    prefix: "/v1/",
    paths: &["messages", "messages/count_tokens"],
    charged: 1,
};
pub static RESPONSES: Api = Api {
    provider: "openai",
    sdk: "@ai-sdk/openai",
    prefix: "/v1/",
    paths: &["responses", "responses/compact"],
    charged: 2,
};
pub static CHAT: Api = Api {
    provider: "openai-compatible",
    sdk: "@ai-sdk/openai-compatible",
    prefix: "/v1/",
    paths: &["chat/completions"],
    charged: 1,
};
pub static GEMINI: Api = Api {
    provider: "gemini",
    sdk: "",
    prefix: "/v1beta/",
    paths: &["models/*:streamGenerateContent", "models/*:generateContent", "models/*:countTokens"],
    charged: 2,
};

// Field names are in lower case and without underscores, since Gemini takes two spellings.

/// The types of tool that the runner itself runs. Any other is the server's.
#[rustfmt::skip]
const CLIENT_TOOLS: &[&str] = &[
    "function", "custom", "namespace", "local_shell", "apply_patch", "bash_2", "text_editor_2",
];
/// These give the server tools, or work that the relay would not see.
#[rustfmt::skip]
const SERVER_SIDE: &[&str] = &[
    "mcpservers", "container", "websearchoptions", "searchparameters", "plugins", "datasources",
    "prompt", "background", "cachedcontent", "models", "preset",
];
/// The server would fetch what these name.
const ADDRESSES: &[&str] = &["url", "imageurl", "fileurl", "fileuri"];
/// Schemas, and the arguments and results of tools. As objects, they are only data.
#[rustfmt::skip]
const OPAQUE: &[&str] = &[
    "parameters", "parametersjsonschema", "inputschema", "schema", "responseschema",
    "responsejsonschema", "outputschema", "input", "args", "arguments", "response",
];
const MAX_UNFRAMED_BYTES: usize = 8 << 20;

impl Api {
    /// The API whose requests go to `path`, as a provider's format names it.
    pub(super) fn at(path: &str) -> &'static Self {
        [&MESSAGES, &RESPONSES].into_iter().find(|api| api.paths[0] == path).unwrap_or(&CHAT)
    }

    /// For a model endpoint: its path and query under the base URL, and whether it is charged.
    pub fn route<'a>(&self, target: &'a str) -> Option<(&'a str, bool)> {
        let target = target.strip_prefix(self.prefix)?;
        let path = ["?beta=true", "?alt=sse"].iter().find_map(|query| target.strip_suffix(query));
        let path = path.unwrap_or(target);
        let is_name =
            |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
        let position = self.paths.iter().position(|known| match known.split_once('*') {
            Some((start, end)) => {
                path.strip_prefix(start).and_then(|it| it.strip_suffix(end)).is_some_and(is_name)
            }
            None => *known == path,
        })?;
        Some((target, position < self.charged))
    }
}

/// Refuses a request that would have the server reach the network on the runner's behalf.
pub fn check(request: &Value) -> Result<()> {
    for (name, value) in request.fields() {
        let (name, model) = (plain(name), value.text());
        let is_off = value.is_null() || *value == Value::Bool(false);
        if SERVER_SIDE.contains(&&*name) && !is_off {
            return Err(refusal(&name));
        }
        let searches = [":online", "-search", "deep-research", "sonar", "compound", "@preset"]
            .iter()
            .any(|it| model.contains(it));
        if name == "model" && searches {
            return Err(refusal(model));
        }
        // Only below the top can a name such as `input` stand for a tool's arguments.
        check_field(&name, value)?;
    }
    Ok(())
}

fn check_field(name: &str, value: &Value) -> Result<()> {
    match (name, value) {
        ("tools", Value::Array(tools)) => tools.iter().try_for_each(check_tool)?,
        ("tools", Value::Object(_)) => check_tool(value)?,
        (_, Value::String(text)) if ADDRESSES.contains(&name) && !text.starts_with("data:") => {
            return Err(refusal(name));
        }
        _ => {}
    }
    value.items().iter().try_for_each(|item| check_field("", item))?;
    value.fields().iter().try_for_each(|(name, value)| match (plain(name), value) {
        (name, Value::Object(_)) if OPAQUE.contains(&&*name) => Ok(()),
        (name, value) => check_field(&name, value),
    })
}

/// Every field counts, since servers differ on which of two with one name they take.
fn check_tool(tool: &Value) -> Result<()> {
    let is_named = tool.get("type").or(tool.get("input_schema")).is_some();
    for (name, value) in tool.fields() {
        let (name, kind) = (plain(name), value.text());
        let is_clients = CLIENT_TOOLS.iter().any(|known| kind.starts_with(known))
            || kind == "tool_search" && tool["execution"].text() == "client";
        if name == "type" && !is_clients {
            return Err(refusal(kind));
        }
        // Gemini's own tools have no type: each is a field.
        let is_setting = matches!(value, Value::Object(_)) && name != "cachecontrol";
        let describes =
            OPAQUE.contains(&&*name) || ["function", "custom", "format"].contains(&&*name);
        if name != "functiondeclarations" && (!is_named || is_setting && !describes) {
            return Err(refusal(&name));
        }
    }
    Ok(())
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

fn refusal(what: &str) -> Error {
    let what: String = what.chars().take(64).collect();
    Exit::Denied.error(format!("{what} is not relayed: the provider would act outside the sandbox"))
}

/// Reads the usage from a reply as it passes, whether it is an event stream or one document.
#[derive(Default)]
pub struct Meter {
    events: sse::Parser,
    unframed: Vec<u8>,
    /// The events so far, each of which holds about a token or more.
    count: u64,
    usage: Usage,
}

impl Meter {
    pub fn feed(&mut self, bytes: &[u8]) -> Result<()> {
        if self.count == 0 && self.unframed.len() < MAX_UNFRAMED_BYTES {
            self.unframed.extend(bytes);
        }
        for event in self.events.feed(bytes)? {
            self.count += 1;
            self.read(&json::parse(&event.data).unwrap_or_default());
        }
        Ok(())
    }

    /// Estimates what the reply left out, so that hanging up early is not free.
    pub fn finish(mut self, request_bytes: usize, is_whole: bool) -> Usage {
        if self.count == 0 {
            let document = json::parse(&self.unframed).unwrap_or_default();
            document.items().iter().chain([&document]).for_each(|part| self.read(part));
            self.count = (self.unframed.len() / BYTES_PER_TOKEN) as u64;
        }
        if self.usage.input == 0 {
            self.usage.input = (request_bytes / BYTES_PER_TOKEN) as u64;
        }
        if self.usage.output == 0 || !is_whole {
            self.usage.output = self.usage.output.max(self.count);
        }
        self.usage
    }

    /// Every API reports running totals, so the largest is the last.
    fn read(&mut self, event: &Value) {
        let places = [&event["message"], &event["response"], event].map(|it| &it["usage"]);
        for usage in places.into_iter().chain([&event["usageMetadata"]]) {
            let sum = |names: &[&str]| names.iter().map(|name| tokens(&usage[*name])).sum::<u64>();
            let cached = |details: &str| tokens(&usage[details]["cached_tokens"]);
            let (read, write) = ("cache_read_input_tokens", "cache_creation_input_tokens");
            let input = sum(&["input_tokens", read, write, "prompt_tokens", "promptTokenCount"]);
            let output = sum(&["output_tokens", "completion_tokens"])
                + sum(&["candidatesTokenCount", "thoughtsTokenCount"]);
            let cache_read = sum(&[read, "cachedContentTokenCount"])
                + cached("input_tokens_details")
                + cached("prompt_tokens_details");
            self.usage = Usage {
                input: self.usage.input.max(input),
                output: self.usage.output.max(output),
                cache_read: self.usage.cache_read.max(cache_read),
                cache_write: self.usage.cache_write.max(sum(&[write])),
                cost: Usage::from_json(usage).cost.or(self.usage.cost),
            };
        }
    }
}
