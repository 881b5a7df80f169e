//! A scripted model server that speaks all three wire formats, chosen by the request's path.

use std::io::{self, Write};
use std::net::TcpStream;
use std::sync::{Arc, Mutex};

use belay::format::json::Value;
use belay::json;

use super::http::{Request, Server, response};

type Answer = dyn Fn(&Request, &mut TcpStream) -> io::Result<()> + Send + Sync;

/// The reply to one request.
#[derive(Clone)]
pub enum Step {
    /// Text, and calls as a name and the text of their arguments.
    Reply(String, Vec<(String, String)>),
    /// Writes the HTTP response itself. An error closes the connection.
    Custom(Arc<Answer>),
    /// Runs the closure when the request arrives, then answers with the step.
    After(Arc<dyn Fn() + Send + Sync>, Box<Step>),
}

impl Step {
    pub fn text(text: &str) -> Self {
        Self::Reply(text.into(), Vec::new())
    }

    pub fn call(tool: &str, arguments: Value) -> Self {
        Self::Reply(String::new(), vec![(tool.into(), arguments.to_string())])
    }

    pub fn command(command: &str) -> Self {
        Self::call("run_command", json! { "command": command })
    }

    pub fn status(status: u16, headers: &[&str], body: impl AsRef<[u8]>) -> Self {
        let bytes = response(status, headers, body);
        Self::custom(move |_, stream| stream.write_all(&bytes))
    }

    /// A 200 with this exact event stream.
    pub fn stream(events: impl AsRef<[u8]>) -> Self {
        Self::status(200, &["content-type: text/event-stream"], events)
    }

    pub fn custom(
        answer: impl Fn(&Request, &mut TcpStream) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self::Custom(Arc::new(answer))
    }

    pub fn after(self, action: impl Fn() + Send + Sync + 'static) -> Self {
        Self::After(Arc::new(action), Box::new(self))
    }

    fn play(&self, serial: usize, request: &Request, stream: &mut TcpStream) -> io::Result<()> {
        match self {
            Self::Reply(text, calls) => {
                Self::stream(events(serial, request, text, calls)).play(serial, request, stream)
            }
            Self::Custom(answer) => answer(request, stream),
            Self::After(action, step) => {
                action();
                step.play(serial, request, stream)
            }
        }
    }
}

pub struct Model {
    server: Server,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Model {
    /// Plays `steps`, one for each POST, and then says "done". Other methods get a 404.
    pub fn start(steps: impl IntoIterator<Item = Step>) -> Self {
        let steps: Vec<_> = steps.into_iter().collect();
        Self::reacting(move |serial, _| steps.get(serial).cloned().unwrap_or(Step::text("done")))
    }

    /// Chooses each step from the request and its number.
    pub fn reacting(choose: impl Fn(usize, &Request) -> Step + Send + Sync + 'static) -> Self {
        let requests = Arc::<Mutex<Vec<Request>>>::default();
        let seen = requests.clone();
        let server = Server::start(move |request, stream| {
            if request.method != "POST" {
                return stream.write_all(&response(404, &[], ""));
            }
            let serial = {
                let mut seen = seen.lock().unwrap();
                seen.push(request.clone());
                seen.len() - 1
            };
            choose(serial, request).play(serial, request, stream)
        });
        Self { server, requests }
    }

    pub fn url(&self) -> String {
        format!("{}/v1", self.server.origin())
    }

    /// Every POST so far.
    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }

    pub fn request_count(&self) -> usize {
        self.requests.lock().unwrap().len()
    }

    /// The tool results in the latest request, oldest first.
    pub fn results(&self) -> Vec<String> {
        let latest = self.requests.lock().unwrap().last().expect("no request arrived").json();
        results_in(&latest)
    }

    /// All that was ever sent, to look for leaks in.
    pub fn everything(&self) -> String {
        self.requests().iter().map(Request::text).collect()
    }
}

pub fn results_in(node: &Value) -> Vec<String> {
    let content = match (node["role"].text(), node["type"].text()) {
        ("tool", _) | (_, "tool_result") => &node["content"],
        (_, "function_call_output") => &node["output"],
        _ => {
            let children = node.items().iter().chain(node.fields().iter().map(|(_, value)| value));
            return children.flat_map(results_in).collect();
        }
    };
    vec![content.as_str().unwrap_or(content[0]["text"].text()).into()]
}

/// A call's id, name and arguments.
type Call<'a> = (String, &'a str, &'a str);

/// A whole reply as an event stream in the request's format.
pub fn events(serial: usize, request: &Request, text: &str, calls: &[(String, String)]) -> String {
    let calls: Vec<Call> = (calls.iter().enumerate())
        .map(|(index, (name, input))| (format!("call_{serial}_{index}"), &**name, &**input))
        .collect();
    let tokens = request.body.len() / 4;
    let (events, end) = match request.path.rsplit('/').next() {
        Some("responses") => (responses(text, &calls, tokens), ""),
        Some("messages") => (messages(text, &calls, tokens), ""),
        _ => (chat(text, &calls, tokens), "data: [DONE]\n\n"),
    };
    let frames = events.iter().map(|event| match event["type"].as_str() {
        Some(name) => format!("event: {name}\ndata: {event}\n\n"),
        None => format!("data: {event}\n\n"),
    });
    frames.collect::<String>() + end
}

fn chat(text: &str, calls: &[Call], tokens: usize) -> Vec<Value> {
    let chunk = |delta: Value, finish: Option<&str>| {
        json! { "choices": vec![json! { "index": 0, "delta": delta, "finish_reason": finish }] }
    };
    let mut events = vec![chunk(json! { "role": "assistant", "content": text }, None)];
    for (index, (id, name, arguments)) in calls.iter().enumerate() {
        let function = json! { "name": *name, "arguments": *arguments };
        let call = json! { "index": index, "id": id, "type": "function", "function": function };
        events.push(chunk(json! { "tool_calls": vec![call] }, None));
    }
    let finish = if calls.is_empty() { "stop" } else { "tool_calls" };
    let usage = json! { "prompt_tokens": tokens, "completion_tokens": 5 };
    events.push(chunk(json! {}, Some(finish)).with("usage", usage));
    events
}

fn responses(text: &str, calls: &[Call], tokens: usize) -> Vec<Value> {
    let mut events = vec![json! { "type": "response.created", "response": json! {} }];
    let mut items = Vec::new();
    if !text.is_empty() {
        events.push(json! { "type": "response.output_text.delta", "delta": text });
        let part = json! { "type": "output_text", "text": text };
        items.push(json! { "type": "message", "role": "assistant", "content": vec![part] });
    }
    items.extend(calls.iter().map(|(id, name, arguments)| {
        json! { "type": "function_call", "call_id": id, "name": *name, "arguments": *arguments }
    }));
    events.extend(items.iter().enumerate().map(|(index, item)| {
        json! { "type": "response.output_item.done", "output_index": index, "item": item }
    }));
    let usage = json! { "input_tokens": tokens, "output_tokens": 5 };
    let response = json! { "status": "completed", "output": items, "usage": usage };
    events.push(json! { "type": "response.completed", "response": response });
    events
}

fn messages(text: &str, calls: &[Call], tokens: usize) -> Vec<Value> {
    let start = json! { "usage": json! { "input_tokens": tokens, "output_tokens": 1 } };
    let mut events = vec![json! { "type": "message_start", "message": start }];
    let words = (!text.is_empty()).then(|| {
        (json! { "type": "text", "text": "" }, json! { "type": "text_delta", "text": text })
    });
    let uses = calls.iter().map(|(id, name, arguments)| {
        let block = json! { "type": "tool_use", "id": id, "name": *name, "input": json! {} };
        (block, json! { "type": "input_json_delta", "partial_json": *arguments })
    });
    for (index, (block, delta)) in words.into_iter().chain(uses).enumerate() {
        events.extend([
            json! { "type": "content_block_start", "index": index, "content_block": block },
            json! { "type": "content_block_delta", "index": index, "delta": delta },
            json! { "type": "content_block_stop", "index": index },
        ]);
    }
    let stop = json! { "stop_reason": if calls.is_empty() { "end_turn" } else { "tool_use" } };
    let usage = json! { "output_tokens": 5 };
    events.push(json! { "type": "message_delta", "delta": stop, "usage": usage });
    events.push(json! { "type": "message_stop" });
    events
}
