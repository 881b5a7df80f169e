//! What a server says about its models. A chat sends none of these requests unless it has to.

use std::time::{Duration, Instant};

use super::Model;
use super::fault::Fault;
use super::preset::Quirk;
use crate::error::Result;
use crate::format::json::Value;
use crate::net::Url;

const TIMEOUT: Duration = Duration::from_secs(15);
/// As LM Studio, vLLM, OpenRouter and Ollama, Groq, Anthropic and Mistral call it.
const WINDOW_FIELDS: [&str; 6] = [
    "loaded_context_length",
    "max_model_len",
    "context_length",
    "context_window",
    "max_input_tokens",
    "max_context_length",
];

impl Model {
    /// The names that the server offers. It also shows whether the server accepts the key.
    pub fn list_models(&self) -> Result<Vec<String>> {
        let listing = self.get(&self.endpoint().url.endpoint("models"))?;
        Ok(entries(&listing).iter().filter_map(name).map(String::from).collect())
    }

    /// Asks the server how many tokens the model can hold. Many do not say.
    pub fn context_window(&self) -> Option<u64> {
        let endpoint = self.endpoint();
        let url = endpoint.server().quirks.iter().find_map(|quirk| match quirk {
            Quirk::LoadedModelsAt(path) => Some(endpoint.url.with_path(path)),
            _ => None,
        });
        let listing = self.get(&url.unwrap_or_else(|| endpoint.url.endpoint("models"))).ok()?;
        let is_ours = |entry: &&Value| {
            name(entry).is_some_and(|name| {
                name.trim_end_matches(":latest") == endpoint.model.trim_end_matches(":latest")
            })
        };
        let entry = match entries(&listing) {
            // llama.cpp answers to any name, and its listing has the window of the training.
            [only] if only["owned_by"].text() == "llamacpp" => {
                let properties = self.get(&endpoint.url.endpoint("../props")).ok()?;
                return window(&properties["default_generation_settings"]["n_ctx"]);
            }
            entries => entries.iter().find(is_ours)?,
        };
        WINDOW_FIELDS.iter().find_map(|&field| window(&entry[field]))
    }

    fn get(&self, url: &Url) -> Result<Value> {
        let mut response = self.request("GET", url)?.deadline(Instant::now() + TIMEOUT).send()?;
        if response.is_success() {
            response.json()
        } else {
            Err(Fault::of_response(&mut response).error)
        }
    }
}

fn entries(listing: &Value) -> &[Value] {
    listing.get("data").unwrap_or(&listing["models"]).items()
}

fn name(entry: &Value) -> Option<&str> {
    entry["id"].as_str().or(entry["name"].as_str())
}

fn window(count: &Value) -> Option<u64> {
    count.as_u64().filter(|count| (256..=u32::MAX.into()).contains(count))
}
