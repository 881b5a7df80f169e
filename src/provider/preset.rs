//! The providers that belay knows by name: a format, a URL, and how the server deviates.

use super::{Format, anthropic, chat, responses};
use crate::net::{Origin, Url};

pub struct Preset {
    pub name: &'static str,
    /// The base URL, unless the user has to give one.
    pub url: Option<&'static str>,
    /// Whether the server at that URL is sure to want a key.
    pub needs_key: bool,
    pub format: &'static Format,
    pub(super) quirks: &'static [Quirk],
}

#[derive(PartialEq)]
pub(super) enum Quirk {
    /// The key goes in this header, not in `Authorization`.
    KeyHeader(&'static str),
    /// Takes `max_completion_tokens` in place of `max_tokens`.
    OpenAiFields,
    NoStreamOptions,
    /// Its `anthropic/` models cache a prompt only when asked to.
    CacheControl,
    /// Every assistant message must have `reasoning_content`, even if it is empty.
    AlwaysReasoningContent,
    NeverReasoningContent,
    /// Every call must have a thought signature, or the placeholder for one.
    ThoughtSignatures,
    /// Drops what does not fit the window, and answers 200.
    TruncatesSilently,
    /// Lists its loaded models, with their real windows, at this path.
    LoadedModelsAt(&'static str),
}

use Quirk::*;

const CHAT: &Format = &chat::FORMAT;

const fn row(
    name: &'static str,
    url: Option<&'static str>,
    format: &'static Format,
    quirks: &'static [Quirk],
) -> Preset {
    let is_hosted =
        matches!(url, Some(url) if matches!(url.as_bytes(), [b'h', b't', b't', b'p', b's', ..]));
    Preset { name, url, needs_key: is_hosted, format, quirks }
}

#[rustfmt::skip]
pub static PRESETS: &[Preset] = &[
    row("openai-compatible", None, CHAT, &[]),
    row("openai", Some("https://api.openai.com/v1"), &responses::FORMAT, &[OpenAiFields]),
    row("anthropic", Some("https://api.anthropic.com/v1"), &anthropic::FORMAT, &[KeyHeader("x-api-key")]),
    row("azure", None, CHAT, &[KeyHeader("api-key"), OpenAiFields]),
    row("deepseek", Some("https://api.deepseek.com/v1"), CHAT, &[AlwaysReasoningContent]),
    row("gemini", Some("https://generativelanguage.googleapis.com/v1beta/openai"), CHAT, &[ThoughtSignatures]),
    row("groq", Some("https://api.groq.com/openai/v1"), CHAT, &[NeverReasoningContent]),
    row("litellm", None, CHAT, &[]),
    row("llama.cpp", Some("http://127.0.0.1:8080/v1"), CHAT, &[]),
    row("lmstudio", Some("http://127.0.0.1:1234/v1"), CHAT, &[TruncatesSilently, LoadedModelsAt("/api/v0/models")]),
    row("mistral", Some("https://api.mistral.ai/v1"), CHAT, &[NoStreamOptions]),
    row("ollama", Some("http://127.0.0.1:11434/v1"), CHAT, &[TruncatesSilently, LoadedModelsAt("/api/ps")]),
    row("openrouter", Some("https://openrouter.ai/api/v1"), CHAT, &[CacheControl]),
    row("vllm", Some("http://127.0.0.1:8000/v1"), CHAT, &[]),
];

impl Preset {
    pub fn named(name: &str) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name.trim()))
    }

    /// The preset whose quirks apply: this one, unless it has none and `url` is a known server's.
    pub(super) fn at(&'static self, url: &Url) -> &'static Self {
        let is_there = |preset: &&Self| {
            preset.url.and_then(|known| Origin::parse(known).ok()).is_some_and(|known| {
                // A server that people run themselves is known by its port, on any machine.
                let is_that_host = known.host().is_loopback() || known.host() == url.host();
                is_that_host && known.port() == url.origin().port()
            })
        };
        if self.quirks.is_empty() { PRESETS.iter().find(is_there).unwrap_or(self) } else { self }
    }

    pub(super) fn has(&self, quirk: &Quirk) -> bool {
        self.quirks.contains(quirk)
    }
}
