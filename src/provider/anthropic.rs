//! Anthropic's Messages.

use super::conversation::{Inputs, Said};
use super::fault::Fault;
use super::message::tokens;
use super::stream::{Draft, Reader};
use super::{Endpoint, Format, Preset, Stop, ToolCall, ToolSpec, Usage, unless_empty};
use crate::error::Exit;
use crate::format::json::{self, Value};
use crate::json;

pub const FORMAT: Format = Format {
    path: "messages",
    headers: &[("anthropic-version", "2026-10-21")],
    signs_history: true,
    request,
    encode_inputs,
    encode_reply,
    reader: || Box::new(Blocks::default()),
};

/// The field is required.
const DEFAULT_MAX_TOKENS: u64 = 32_000;
/// What that leaves for the reply at least, since a thinking budget is a part of it.
const ROOM_AFTER_THINKING: u64 = 8_000;

fn request(endpoint: &Endpoint, system: &str, tools: &[ToolSpec]) -> Value {
    let effort = endpoint.reasoning_effort.as_ref();
    let budget = effort.and_then(|effort| effort.parse::<u32>().ok()).map(u64::from);
    let enough = DEFAULT_MAX_TOKENS.max(budget.unwrap_or(0) + ROOM_AFTER_THINKING);
    let request = json! {
        "model": &endpoint.model,
        "stream": true,
        "max_tokens": endpoint.max_output_tokens.unwrap_or(enough),
        // At the top level this marks the last block, with no change to the history.
        "cache_control": json! { "type": "ephemeral" },
    };
    let request = match (budget, effort) {
        (Some(budget), _) => {
            request.with("thinking", json! { "type": "enabled", "budget_tokens": budget })
        }
        // Some models otherwise send none of their thinking, which would look like a stall.
        (None, Some(effort)) => request
            .with("thinking", json! { "type": "adaptive", "display": "summarized" })
            .with("output_config", json! { "effort": effort }),
        (None, None) => request,
    };
    request
        .with("system", (!system.is_empty()).then_some(system))
        .with("tools", unless_empty(tools.iter().map(|tool| tool.to_json("input_schema"))))
        .with("messages", Value::Array(Vec::new()))
}

fn encode_inputs(Inputs { results, text, images }: &Inputs, _: &str) -> Vec<Value> {
    let results = results.iter().map(|it| {
        json! { "type": "tool_result", "tool_use_id": &it.id, "content": &it.text }
            .with("is_error", it.is_error.then_some(true))
    });
    let pictures = images.iter().map(|image| {
        let source =
            json! { "type": "base64", "media_type": &image.media_type, "data": &image.base64 };
        json! { "type": "image", "source": source }
    });
    message("user", results.chain(pictures).chain(text_block(text)).collect())
}

fn encode_reply(&Said { text, calls, echo, .. }: &Said, _: &Preset) -> Vec<Value> {
    let calls = calls.iter().map(|call| {
        let input = json::parse(&call.arguments).ok();
        json! { "type": "tool_use", "id": &call.id, "name": &call.name, "input": input }
    });
    match echo {
        Value::Null => message("assistant", text_block(text).into_iter().chain(calls).collect()),
        blocks => message("assistant", blocks.items().to_vec()),
    }
}

fn message(role: &str, blocks: Vec<Value>) -> Vec<Value> {
    Vec::from_iter((!blocks.is_empty()).then(|| json! { "role": role, "content": blocks }))
}

fn text_block(text: &str) -> Option<Value> {
    (!text.trim().is_empty()).then(|| json! { "type": "text", "text": text })
}

#[derive(Default)]
struct Blocks {
    blocks: Vec<Block>,
    /// Running totals, of which each event overwrites some.
    counts: [u64; 4],
}

#[derive(Default)]
struct Block {
    index: Option<u64>,
    start: Value,
    /// The deltas of its text, thinking or input.
    body: String,
    signature: String,
}

impl Reader for Blocks {
    fn read(&mut self, kind: &str, event: &Value, draft: &mut Draft) -> Result<(), Fault> {
        let (index, delta) = (event["index"].as_u64(), &event["delta"]);
        match kind {
            "message_start" => self.count(&event["message"]["usage"], draft),
            "content_block_start" => {
                let start = &event["content_block"];
                let block = Block { index, start: start.clone(), ..Block::default() };
                draft.add(&mut self.blocks, block, start)?.extend(start, draft);
            }
            "content_block_delta" => match self.blocks.iter_mut().rfind(|it| it.index == index) {
                Some(block) => block.extend(delta, draft),
                None => {
                    return Err(Exit::Unavailable.error("the reply has a block missing").into());
                }
            },
            "message_delta" => {
                self.count(&event["usage"], draft);
                draft.stop = match delta["stop_reason"].text() {
                    "" => draft.stop,
                    "max_tokens" | "model_context_window_exceeded" | "pause_turn" => {
                        Some(Stop::CutOff)
                    }
                    "refusal" => Some(Stop::Blocked),
                    "schema_enforcement_failed" => {
                        return Err(Exit::Unavailable
                            .error("the server discarded its reply")
                            .into());
                    }
                    _ => Some(Stop::Done),
                };
            }
            "message_stop" => draft.is_over = true,
            _ => {}
        }
        Ok(())
    }

    fn finish(&mut self, _: &Draft) -> (Vec<ToolCall>, Value) {
        let (mut calls, mut echo, mut says_more) = (Vec::new(), Vec::new(), false);
        for Block { start, body, signature, .. } in self.blocks.drain(..) {
            says_more |= !matches!(start["type"].text(), "text" | "tool_use");
            match start["type"].text() {
                "text" => echo.extend(text_block(&body)),
                "thinking" => echo.push(start.with("thinking", body).with("signature", signature)),
                "tool_use" => {
                    let whole =
                        start.get("input").filter(|input| body.is_empty() && !input.is_null());
                    let arguments = whole.map_or(body, Value::to_string);
                    let input = json::parse(&arguments).unwrap_or(json! {});
                    let (id, name) = (start["id"].text().into(), start["name"].text().into());
                    calls.push(ToolCall { id, name, arguments });
                    echo.push(start.with("input", input));
                }
                _ => echo.push(start),
            }
        }
        (calls, says_more.then_some(echo).into())
    }
}

impl Blocks {
    fn count(&mut self, usage: &Value, draft: &mut Draft) {
        let names = [
            "input_tokens",
            "output_tokens",
            "cache_read_input_tokens",
            "cache_creation_input_tokens",
        ];
        for (count, name) in self.counts.iter_mut().zip(names).filter(|it| !usage[it.1].is_null()) {
            *count = tokens(&usage[name]);
        }
        let [uncached, output, cache_read, cache_write] = self.counts;
        let (input, cost) = (uncached + cache_read + cache_write, Usage::from_json(usage).cost);
        draft.usage = Usage { input, output, cache_read, cache_write, cost };
    }
}

impl Block {
    /// A block's start and its deltas name their content alike.
    fn extend(&mut self, piece: &Value, draft: &mut Draft) {
        draft.text += piece["text"].text();
        draft.reasoning += piece["thinking"].text();
        self.body.extend([piece["text"].text(), piece["thinking"].text()]);
        draft.append(&mut self.body, &piece["partial_json"]);
        draft.append(&mut self.signature, &piece["signature"]);
    }
}
