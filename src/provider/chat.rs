//! OpenAI's Chat Completions, as the many compatible servers speak it: few fields out, and
//! tolerance in.

use super::conversation::{Inputs, Said};
use super::fault::Fault;
use super::preset::Quirk;
use super::stream::{Draft, Reader};
use super::{Endpoint, Format, Preset, Stop, ToolCall, ToolSpec, Usage, unless_empty};
use crate::error::Exit;
use crate::format::json::{self, Value};
use crate::json;

pub const FORMAT: Format = Format {
    path: "chat/completions",
    headers: &[],
    signs_history: false,
    request,
    encode_inputs,
    encode_reply,
    reader: || Box::new(Chunks::default()),
};

fn request(endpoint: &Endpoint, system: &str, tools: &[ToolSpec]) -> Value {
    let has = |quirk| endpoint.server().has(&quirk);
    let cap = if has(Quirk::OpenAiFields) { "max_completion_tokens" } else { "max_tokens" };
    let tool =
        |tool: &ToolSpec| json! { "type": "function", "function": tool.to_json("parameters") };
    let system = (!system.is_empty()).then(|| json! { "role": "system", "content": system });
    let asks_to_cache = has(Quirk::CacheControl) && endpoint.model.starts_with("anthropic/");
    json! { "model": &endpoint.model, "stream": true }
        .with("cache_control", asks_to_cache.then(|| json! { "type": "ephemeral" }))
        .with(
            "stream_options",
            (!has(Quirk::NoStreamOptions)).then(|| json! { "include_usage": true }),
        )
        .with(cap, endpoint.max_output_tokens)
        .with("reasoning_effort", endpoint.reasoning_effort.as_ref())
        .with("tools", unless_empty(tools.iter().map(tool)))
        .with("messages", Value::from_iter(system))
}

fn encode_inputs(Inputs { results, text, images }: &Inputs, model: &str) -> Vec<Value> {
    let needs_bridge = !results.is_empty() && !text.is_empty() && is_mistrals(model);
    let results = results
        .iter()
        .map(|it| json! { "role": "tool", "tool_call_id": &it.id, "content": &it.text });
    let pictures = images
        .iter()
        .map(|image| json! { "type": "image_url", "image_url": json! { "url": image.data_url() } });
    let content = match images.is_empty() {
        true => Value::from(text),
        false => pictures.chain([json! { "type": "text", "text": text }]).collect(),
    };
    results
        .chain(needs_bridge.then(|| json! { "role": "assistant", "content": "(paused)" }))
        .chain((!text.is_empty()).then(|| json! { "role": "user", "content": content }))
        .collect()
}

/// Mistral, Devstral, Mixtral and their kin refuse a prompt straight after a result, on any server.
fn is_mistrals(model: &str) -> bool {
    ["stral", "xtral"].iter().any(|ending| model.to_lowercase().contains(ending))
}

fn encode_reply(&Said { text, calls, echo, .. }: &Said, server: &Preset) -> Vec<Value> {
    let call = |(position, call): (usize, &ToolCall)| {
        let extra = match &echo["extra_content"][position] {
            Value::Null if position == 0 && server.has(&Quirk::ThoughtSignatures) => {
                json! { "google": json! { "thought_signature": "skip_thought_signature_validator" } }
            }
            extra => extra.clone(),
        };
        let function = json! { "name": &call.name, "arguments": &call.arguments };
        json! { "id": &call.id, "type": "function", "function": function }
            .with("extra_content", extra)
    };
    let reasoning = match echo["reasoning_content"].as_str() {
        None if server.has(&Quirk::AlwaysReasoningContent) => Some(""),
        reasoning => reasoning.filter(|_| !server.has(&Quirk::NeverReasoningContent)),
    };
    let message = json! { "role": "assistant", "content": (!text.is_empty()).then_some(text) }
        .with("reasoning_content", reasoning)
        .with("reasoning_details", &echo["reasoning_details"])
        .with("tool_calls", unless_empty(calls.iter().enumerate().map(call)));
    vec![message]
}

#[derive(Default)]
struct Chunks {
    calls: Vec<PartialCall>,
    has_reasoning_content: bool,
    /// OpenRouter's blocks of reasoning, each with the words of all its fragments.
    reasoning_details: Vec<(Value, String)>,
}

#[derive(Default)]
struct PartialCall {
    index: Option<u64>,
    call: ToolCall,
    extra_content: Value,
}

impl Reader for Chunks {
    fn read(&mut self, _: &str, chunk: &Value, draft: &mut Draft) -> Result<(), Fault> {
        let (choice, groq) = (&chunk["choices"][0], &chunk["x_groq"]);
        if let Some(failed) = [choice, groq].into_iter().find(|it| !it["error"].is_null()) {
            return Err(Fault::in_stream(failed));
        }
        // A server that ignores `stream` sends the whole message.
        let delta = choice.get("delta").unwrap_or(&choice["message"]);
        self.read_words(delta, draft);
        for fragment in delta["reasoning_details"].items() {
            self.read_detail(fragment, draft)?;
        }
        for fragment in delta["tool_calls"].items() {
            self.read_call(fragment, draft)?;
        }
        for usage in [&groq["usage"], &chunk["usage"]].into_iter().filter(|it| !it.is_null()) {
            draft.usage = Usage::from_openai(usage, "prompt_tokens", "completion_tokens");
        }
        draft.stop = match choice["finish_reason"].text() {
            "" => draft.stop,
            "length" | "model_length" | "max_tokens" => Some(Stop::CutOff),
            "content_filter" => Some(Stop::Blocked),
            reason @ ("error" | "abort" | "aborted" | "insufficient_system_resource") => {
                let message = format!("the server gave up on the reply ({reason})");
                return Err(Exit::Unavailable.error(message).into());
            }
            _ => draft.stop.or(Some(Stop::Done)),
        };
        Ok(())
    }

    fn finish(&mut self, draft: &Draft) -> (Vec<ToolCall>, Value) {
        let (calls, extras): (_, Vec<_>) =
            self.calls.drain(..).map(|partial| (partial.call, partial.extra_content)).unzip();
        let details =
            self.reasoning_details.drain(..).map(|(block, words)| match words_field(&block) {
                Some(field) => block.with(field, words),
                None => block,
            });
        let echo = Value::Null
            .with("reasoning_content", self.has_reasoning_content.then_some(&draft.reasoning))
            .with("reasoning_details", unless_empty(details))
            .with("extra_content", extras.iter().any(|it| !it.is_null()).then_some(extras));
        (calls, echo)
    }
}

impl Chunks {
    fn read_words(&mut self, delta: &Value, draft: &mut Draft) {
        draft.text.extend([delta["content"].text(), delta["refusal"].text()]);
        for part in delta["content"].items() {
            draft.text.push_str(part["text"].text());
            draft.reasoning.extend(part["thinking"].items().iter().map(|it| it["text"].text()));
        }
        let reasoning_content = delta["reasoning_content"].as_str();
        self.has_reasoning_content |= reasoning_content.is_some();
        draft.reasoning.push_str(reasoning_content.unwrap_or(delta["reasoning"].text()));
    }

    /// A signature covers a whole block, so the block's fragments are joined before it goes back.
    fn read_detail(&mut self, fragment: &Value, draft: &mut Draft) -> Result<(), Fault> {
        let words = words_field(fragment).map(|field| &fragment[field]);
        let open = self.reasoning_details.last_mut().filter(|(block, _)| {
            let is_same = ["type", "index"].iter().all(|&field| block[field] == fragment[field]);
            words.is_some() && is_same && block["signature"].text().is_empty()
        });
        let (block, all_words) = match open {
            Some(open) => open,
            None => draft.add(
                &mut self.reasoning_details,
                (fragment.clone(), String::new()),
                fragment,
            )?,
        };
        draft.append(all_words, words.unwrap_or(&Value::Null));
        if let Some(signature) = fragment["signature"].as_str() {
            draft.kept_bytes += signature.len();
            block.set("signature", signature);
        }
        Ok(())
    }

    fn read_call(&mut self, fragment: &Value, draft: &mut Draft) -> Result<(), Fault> {
        let (id, index) = (fragment["id"].text(), fragment["index"].as_u64());
        let (name, arguments) =
            (fragment["function"]["name"].text(), &fragment["function"]["arguments"]);
        let continued = self.calls.iter().rposition(|partial| {
            (id.is_empty() || id == partial.call.id) && (index.is_none() || index == partial.index)
        });
        // With no ids and no indexes to go by, a name after whole arguments starts the next call.
        let mut starts_next = |so_far: &str| {
            let may_start = !name.is_empty() && id.is_empty() && so_far.ends_with('}');
            // Counting what is parsed keeps the work linear, whatever the server sends.
            draft.kept_bytes += if may_start { so_far.len() } else { 0 };
            may_start && json::parse(so_far).is_ok()
        };
        let partial = match continued.filter(|&at| !starts_next(&self.calls[at].call.arguments)) {
            Some(position) => &mut self.calls[position],
            None => {
                let call = ToolCall { id: id.into(), ..ToolCall::default() };
                let partial = PartialCall { index, call, extra_content: Value::Null };
                draft.add(&mut self.calls, partial, &fragment["id"])?
            }
        };
        if partial.call.name.is_empty() {
            draft.append(&mut partial.call.name, &fragment["function"]["name"]);
        }
        draft.append(&mut partial.call.arguments, arguments);
        if let Some(extra) = fragment.get("extra_content").filter(|extra| !extra.is_null()) {
            draft.kept_bytes += extra.to_string().len();
            partial.extra_content = extra.clone();
        }
        Ok(())
    }
}

fn words_field(detail: &Value) -> Option<&'static str> {
    match detail["type"].text() {
        "reasoning.text" => Some("text"),
        "reasoning.summary" => Some("summary"),
        _ => None,
    }
}
