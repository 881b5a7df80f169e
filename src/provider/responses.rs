//! OpenAI's Responses, with nothing stored on the server.

use super::conversation::{Inputs, Said};
use super::fault::Fault;
use super::stream::{Draft, Reader};
use super::{Endpoint, Format, Preset, Stop, ToolCall, ToolSpec, Usage, unless_empty};
use crate::digest::sha256_hex;
use crate::format::json::Value;
use crate::json;

pub const FORMAT: Format = Format {
    path: "responses",
    headers: &[],
    signs_history: false,
    request,
    encode_inputs,
    encode_reply,
    reader: || Box::new(Output::default()),
};

fn request(endpoint: &Endpoint, system: &str, tools: &[ToolSpec]) -> Value {
    // A strict schema would make every optional argument a required one.
    let tool =
        |it: &ToolSpec| it.to_json("parameters").with("type", "function").with("strict", false);
    let effort = endpoint.reasoning_effort.as_ref();
    json! { "model": &endpoint.model, "stream": true, "store": false }
        .with("prompt_cache_key", &sha256_hex(system)[..32])
        .with("max_output_tokens", endpoint.max_output_tokens)
        .with("reasoning", effort.map(|effort| json! { "effort": effort }))
        .with("include", effort.map(|_| vec!["reasoning.encrypted_content"]))
        .with("instructions", (!system.is_empty()).then_some(system))
        .with("tools", unless_empty(tools.iter().map(tool)))
        .with("input", Value::Array(Vec::new()))
}

fn encode_inputs(Inputs { results, text, images }: &Inputs, _: &str) -> Vec<Value> {
    let results = results
        .iter()
        .map(|it| json! { "type": "function_call_output", "call_id": &it.id, "output": &it.text });
    let pictures = images.iter().map(
        |image| json! { "type": "input_image", "image_url": image.data_url(), "detail": "auto" },
    );
    let content = pictures.chain([json! { "type": "input_text", "text": text }]);
    results.chain((!text.is_empty()).then(|| message("user", content.collect()))).collect()
}

fn encode_reply(&Said { position, text, calls, echo }: &Said, _: &Preset) -> Vec<Value> {
    if !echo.is_null() {
        return echo.items().to_vec();
    }
    // OpenAI does without the annotations, id and status. Servers that check its schema do not.
    let part = json! { "type": "output_text", "text": text, "annotations": Value::Array(vec![]) };
    let words = message("assistant", vec![part]).with("id", format!("msg_{position}"));
    let words = words.with("status", "completed");
    let calls = calls.iter().map(|ToolCall { id, name, arguments }| {
        json! { "type": "function_call", "call_id": id, "name": name, "arguments": arguments }
    });
    (!text.is_empty()).then_some(words).into_iter().chain(calls).collect()
}

fn message(role: &str, content: Vec<Value>) -> Value {
    json! { "type": "message", "role": role, "content": content }
}

#[derive(Default)]
struct Output {
    items: Vec<Value>,
    /// Where the current message starts in the text.
    message_start: usize,
}

impl Reader for Output {
    fn read(&mut self, kind: &str, event: &Value, draft: &mut Draft) -> Result<(), Fault> {
        let (delta, response) = (event["delta"].text(), &event["response"]);
        match kind.strip_prefix("response.").unwrap_or_default() {
            "output_text.delta" | "refusal.delta" => self.say(delta, draft),
            "reasoning_summary_text.delta" | "reasoning_text.delta" => draft.reasoning += delta,
            "function_call_arguments.delta" => draft.kept_bytes += delta.len(),
            "output_item.done" => self.keep(&event["item"], draft)?,
            "failed" => return Err(Fault::in_stream(response)),
            ending @ ("completed" | "incomplete") => {
                for item in response["output"].items().iter().skip(self.items.len()) {
                    self.keep(item, draft)?;
                }
                let is_cut = |it: &Value| it["status"].text() == "incomplete";
                draft.stop = Some(match response["incomplete_details"]["reason"].text() {
                    "content_filter" => Stop::Blocked,
                    _ if ending == "incomplete" || is_cut(response) => Stop::CutOff,
                    _ if self.items.iter().any(is_cut) => Stop::CutOff,
                    _ => Stop::Done,
                });
                draft.usage =
                    Usage::from_openai(&response["usage"], "input_tokens", "output_tokens");
                draft.is_over = true;
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(&mut self, _: &Draft) -> (Vec<ToolCall>, Value) {
        let items = std::mem::take(&mut self.items);
        let of_type = |kind| items.iter().filter(move |item| item["type"].text() == kind);
        let call = |item: &Value| ToolCall {
            id: item["call_id"].text().into(),
            name: item["name"].text().into(),
            arguments: match &item["arguments"] {
                object @ Value::Object(_) => object.to_string(),
                text => text.text().into(),
            },
        };
        let calls = of_type("function_call").map(call).collect();
        // With nothing stored, a reasoning item that is only an id would be a 404.
        let is_whole = of_type("reasoning").all(|item| !item["encrypted_content"].is_null());
        let says_more =
            of_type("reasoning").count() > 0 || of_type("message").any(|it| !it["phase"].is_null());
        (calls, (is_whole && says_more).then_some(items).into())
    }
}

impl Output {
    fn say(&self, words: &str, draft: &mut Draft) {
        if self.message_start > 0 && self.message_start == draft.text.len() && !words.is_empty() {
            draft.text += "\n\n";
        }
        draft.text += words;
    }

    fn keep(&mut self, item: &Value, draft: &mut Draft) -> Result<(), Fault> {
        if item["type"].text() == "message" {
            let was_streamed = self.message_start < draft.text.len();
            for part in item["content"].items().iter().filter(|_| !was_streamed) {
                self.say(part["text"].as_str().unwrap_or(part["refusal"].text()), draft);
            }
            self.message_start = draft.text.len();
        }
        draft.add(&mut self.items, item.clone(), item).map(drop)
    }
}
