//! How much the model can hold, and how much of that the chat takes.

use crate::provider::{Conversation, Model, Reply};
use crate::tools::Workbench;

/// For a server that does not say. An overflow corrects it.
const ASSUMED_TOKENS: u64 = 128_000;
/// Any model holds this much, so below it the server is not asked.
const SAFE_TOKENS: u64 = 2_000;
const SMALLEST_SHARE: usize = 1_000;

pub(super) struct Window {
    tokens: Option<u64>,
    has_asked: bool,
    /// The server's count of the last request over belay's own estimate.
    scale: f64,
    has_warned: bool,
}

impl Window {
    pub fn new(configured: Option<u64>) -> Self {
        Self { tokens: configured, has_asked: configured.is_some(), scale: 1.0, has_warned: false }
    }

    pub fn known(&self) -> Option<u64> {
        self.tokens
    }

    pub fn size(&mut self, model: &Model) -> u64 {
        if !std::mem::replace(&mut self.has_asked, true) {
            self.tokens = model.context_window();
        }
        self.tokens.unwrap_or(ASSUMED_TOKENS)
    }

    pub fn used(&self, conversation: &Conversation) -> u64 {
        (conversation.estimated_tokens() as f64 * self.scale) as u64
    }

    /// A quarter is kept free for the reply.
    pub fn is_nearly_full(&mut self, conversation: &Conversation, model: &Model) -> bool {
        let used = self.used(conversation);
        (self.has_asked || used > SAFE_TOKENS) && used > self.size(model) / 4 * 3
    }

    /// The bytes that fill about an eighth of the window, at four to a token.
    pub fn share(&mut self, model: &Model) -> usize {
        let bytes = self.size(model) as f64 / self.scale / 2.0;
        (bytes as usize).max(SMALLEST_SHARE)
    }

    /// How much of `wanted` bytes fits in a share. For a little, the server is not asked.
    pub fn share_for(&mut self, wanted: usize, model: &Model) -> usize {
        if wanted as u64 <= SAFE_TOKENS { wanted } else { wanted.min(self.share(model)) }
    }

    pub fn output_limit(&mut self, model: &Model) -> usize {
        (self.share(model) / 2 * 3).min(Workbench::LARGEST_OUTPUT)
    }

    pub fn overflowed(&mut self, reported: Option<u64>, conversation: &Conversation) {
        let below = self.used(conversation) / 10 * 9;
        let guess = self.tokens.map_or(below, |tokens| tokens.min(below));
        (self.tokens, self.has_asked) = (Some(reported.unwrap_or(guess).max(SAFE_TOKENS)), true);
    }

    /// Learns from the server's count. Returns a warning, once, if the server seems to drop text.
    pub fn observe(&mut self, conversation: &Conversation, reply: &Reply) -> Option<String> {
        let (estimate, counted) = (conversation.estimated_tokens(), reply.usage.input);
        self.scale = (counted as f64 / estimate.max(1) as f64).clamp(1.0, 3.0);
        let is_short = estimate > SAFE_TOKENS && counted > 0 && counted < estimate / 2;
        (is_short && !std::mem::replace(&mut self.has_warned, true)).then(|| {
            format!(
                "The server counted {counted} tokens of about {estimate}, so it may be dropping \
                the start of the chat. Enlarge its window, or set context_window to its real size."
            )
        })
    }
}
