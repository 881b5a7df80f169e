//! A conversation's messages, in no provider's format. Transcripts store their JSON form, so a
//! field may be added but never renamed.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::error::{Exit, Result};
use crate::format::json::{self, Value};
use crate::json;

const LONGEST_NAME: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    User { text: String, images: Vec<Image> },
    Assistant(Reply),
    ToolResult { call_id: String, text: String, is_error: bool },
}

impl Message {
    pub fn to_json(&self) -> Value {
        match self {
            Self::User { text, images } => {
                let image =
                    |it: &Image| json! { "media_type": &it.media_type, "base64": &it.base64 };
                json! { "role": "user", "text": text, "images": Value::from_iter(images.iter().map(image)) }
            }
            Self::Assistant(reply) => reply.to_json(),
            Self::ToolResult { call_id, text, is_error } => {
                json! { "role": "tool", "call_id": call_id, "text": text, "is_error": *is_error }
            }
        }
    }

    pub fn from_json(value: &Value) -> Result<Self> {
        let image = |it: &Value| {
            Some(Image { media_type: field(it, "media_type")?, base64: field(it, "base64")? })
        };
        let read = |text| match value["role"].text() {
            "user" => {
                let images = value["images"].items().iter().map(image).collect::<Option<_>>()?;
                Some(Self::User { text, images })
            }
            "assistant" => Reply::from_json(text, value).map(Self::Assistant),
            "tool" => {
                let (call_id, is_error) = (field(value, "call_id")?, value["is_error"].is_true());
                Some(Self::ToolResult { call_id, text, is_error })
            }
            _ => None,
        };
        let message = field(value, "text").and_then(read);
        message
            .ok_or_else(|| Exit::Failure.error("a stored message is damaged or of an unknown kind"))
    }
}

fn field(value: &Value, name: &str) -> Option<String> {
    value[name].as_str().map(String::from)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub media_type: String,
    pub base64: String,
}

impl Image {
    /// `None` unless the bytes start like one of the four kinds that every provider takes.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let kind = match bytes {
            [0x89, b'P', b'N', b'G', ..] => "png",
            [0xff, 0xd8, 0xff, ..] => "jpeg",
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => "gif",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "webp",
            _ => return None,
        };
        Some(Self { media_type: format!("image/{kind}"), base64: BASE64_STANDARD.encode(bytes) })
    }

    pub(super) fn data_url(&self) -> String {
        format!("data:{};base64,{}", self.media_type, self.base64)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    pub text: String,
    /// Each has its own id and needs a result, even if [`Reply::arguments`] says not to run it.
    pub calls: Vec<ToolCall>,
    pub stop: Stop,
    pub usage: Usage,
    pub echo: Echo,
}

impl Reply {
    /// The call's arguments if it may run, or else what to tell the model.
    pub fn arguments(&self, call: &ToolCall) -> std::result::Result<Value, String> {
        let problem = match (self.stop, json::parse(&call.arguments)) {
            (Stop::Done, Ok(object @ Value::Object(_))) => return Ok(object),
            (Stop::Done, Ok(_)) => "its arguments are not a JSON object. Send it again".into(),
            (Stop::Done, Err(error)) => {
                format!("its arguments are cut off or are not valid JSON ({error}). Send it again")
            }
            (Stop::CutOff, _) => "your reply was cut off. Do it in smaller steps".into(),
            (Stop::Blocked, _) => "the provider blocked your reply".into(),
        };
        Err(format!("This call was not run: {problem}."))
    }

    fn to_json(&self) -> Value {
        let echo = json! { "seal": &self.echo.seal, "items": &self.echo.items };
        json! {
            "role": "assistant",
            "text": &self.text,
            "calls": Value::from_iter(self.calls.iter().map(ToolCall::to_json)),
            "stop": self.stop.name(),
            "usage": self.usage.to_json(),
            "echo": echo,
        }
    }

    fn from_json(text: String, value: &Value) -> Option<Self> {
        let call = |it: &Value| {
            let (id, name) = (field(it, "id")?, field(it, "name")?);
            Some(ToolCall { id, name, arguments: field(it, "arguments")? })
        };
        let stops = [Stop::Done, Stop::CutOff, Stop::Blocked];
        let echo = &value["echo"];
        Some(Self {
            text,
            calls: value["calls"].items().iter().map(call).collect::<Option<_>>()?,
            stop: stops.into_iter().find(|stop| stop.name() == value["stop"].text())?,
            usage: Usage::from_json(&value["usage"]),
            echo: Echo { seal: echo["seal"].text().into(), items: echo["items"].clone() },
        })
    }
}

/// What the provider wants back untouched, such as signed or encrypted reasoning.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Echo {
    /// A digest of all that must be unchanged for `items` to be valid: see [`super::Conversation`].
    pub(super) seal: String,
    pub(super) items: Value,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ToolCall {
    pub id: String,
    pub name: String,
    /// As the model wrote them, which may not be JSON.
    pub arguments: String,
}

impl ToolCall {
    /// The name as every server takes it. One that a model made up may be anything, and would be
    /// refused in every later request.
    pub(super) fn sendable_name(&self) -> String {
        let plain = |it: char| if it.is_ascii_alphanumeric() || it == '-' { it } else { '_' };
        self.name.chars().take(LONGEST_NAME).map(plain).collect()
    }

    pub(super) fn to_json(&self) -> Value {
        json! { "id": &self.id, "name": &self.name, "arguments": &self.arguments }
    }
}

#[derive(Clone, Debug)]
pub struct ToolSpec {
    pub name: String,
    pub description: String,
    /// A JSON Schema for an object.
    pub parameters: Value,
}

impl ToolSpec {
    pub(super) fn to_json(&self, schema_field: &str) -> Value {
        json! { "name": &self.name, "description": &self.description }
            .with(schema_field, &self.parameters)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Stop {
    /// A clean ending, with or without calls.
    #[default]
    Done,
    CutOff,
    /// By a content filter, or as a refusal.
    Blocked,
}

impl Stop {
    pub fn name(self) -> &'static str {
        match self {
            Self::Done => "done",
            Self::CutOff => "cut_off",
            Self::Blocked => "blocked",
        }
    }
}

/// Token counts. Each is at most `u32::MAX` when read, so that no server can overflow a sum.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    /// The whole prompt, both cache counts included.
    pub input: u64,
    pub output: u64,
    pub cache_read: u64,
    pub cache_write: u64,
    /// In the provider's currency, if it said.
    pub cost: Option<f64>,
}

impl Usage {
    pub fn to_json(&self) -> Value {
        json! {
            "input_tokens": self.input,
            "output_tokens": self.output,
            "cache_read_tokens": self.cache_read,
            "cache_write_tokens": self.cache_write,
            "cost": self.cost,
        }
    }

    pub fn from_json(value: &Value) -> Self {
        Self {
            input: tokens(&value["input_tokens"]),
            output: tokens(&value["output_tokens"]),
            cache_read: tokens(&value["cache_read_tokens"]),
            cache_write: tokens(&value["cache_write_tokens"]),
            cost: value["cost"].as_f64().filter(|cost| (0.0..1e9).contains(cost)),
        }
    }

    /// Reads OpenAI's two shapes, which differ in what they call the input and the output.
    pub(super) fn from_openai(usage: &Value, input: &str, output: &str) -> Self {
        let details = &usage[format!("{input}_details").as_str()];
        let (input, output) = (tokens(&usage[input]), tokens(&usage[output]));
        // Gemini's thinking is only in the total.
        let rest = if input > 0 { tokens(&usage["total_tokens"]).saturating_sub(input) } else { 0 };
        Self {
            input,
            output: output.max(rest),
            cache_read: tokens(&details["cached_tokens"])
                .max(tokens(&usage["prompt_cache_hit_tokens"])),
            cache_write: tokens(&details["cache_write_tokens"]),
            ..Self::from_json(usage)
        }
    }
}

pub fn tokens(count: &Value) -> u64 {
    count.as_f64().map_or(0, |count| u64::from(count as u32))
}
