//! Masks credentials in text. The values that belay knows are shared by the whole process, so that
//! no writer has to be handed them. A mask never spans lines, so line numbers stay true.

mod files;
mod shapes;
mod values;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{OnceLock, PoisonError, RwLock};

pub use files::{learn_file, learn_named};
use values::Values;

/// Unlike `[REDACTED]`, no program has a reason to contain this.
pub const MASK: &str = "[belay:redacted]";

/// belay's own API keys.
static KEYS: RwLock<Values> = RwLock::new(Values::new());
/// Values that a shell reads as part of one plain word.
static WORDS: RwLock<Values> = RwLock::new(Values::new());
/// Values with spaces or shell syntax. A hostile `.env` could call `; rm x` a password, so these
/// are never masked in something that will run.
static PHRASES: RwLock<Values> = RwLock::new(Values::new());

/// The one token that a person asked to see.
static REVEALED: OnceLock<String> = OnceLock::new();

/// Masks `value` from now on, unless it is a stand-in such as `none` that prose would contain too.
pub fn learn(value: &str) {
    remember(&WORDS, value);
}

/// [`learn`] for one of belay's own API keys, which [`keys`] masks too.
pub fn learn_key(key: &str) {
    remember(&KEYS, key);
    learn(key);
}

/// Lets `keys rotate` print its new key despite its shape. A known value stays masked.
pub fn reveal(token: &str) {
    REVEALED.get_or_init(|| token.into());
}

fn remember(values: &RwLock<Values>, value: &str) {
    let is_word = value.len() < 10 && value.bytes().all(|byte| byte.is_ascii_lowercase());
    if !is_word && !shapes::is_placeholder(value.as_bytes()) {
        values.write().unwrap_or_else(PoisonError::into_inner).insert(value);
    }
}

/// Masks known values and everything shaped like a credential.
pub fn all(text: &str) -> Cow<'_, str> {
    mask(text, 0, Scan::of_all(text, 0).found)
}

/// Masks known values only: for cards, diffs and arguments, where a shape could hide what will run.
pub fn known(text: &str) -> Cow<'_, str> {
    mask_values(&WORDS, text)
}

/// Masks belay's own API keys only: for text that must otherwise stay exact.
pub fn keys(text: &str) -> Cow<'_, str> {
    mask_values(&KEYS, text)
}

fn mask_values<'a>(values: &RwLock<Values>, text: &'a str) -> Cow<'a, str> {
    let mut scan = Scan::new(text);
    scan.for_values(values, text, 0);
    mask(text, 0, scan.found)
}

/// Whether writing `text` to a file could put a mask in the place of a real value.
pub fn contains_mask(text: &str) -> bool {
    text.contains(MASK)
}

/// [`all`] for text that arrives in pieces. It holds back only what could still become a secret.
#[derive(Default)]
pub struct Stream {
    /// The last few bytes released, which show whether a word starts here, then the held text.
    text: String,
    released: usize,
    /// Long held text is scanned again only once it has grown by a share, which keeps time linear.
    rescan_at: usize,
}

impl Stream {
    /// Returns the text that is now safe to show.
    pub fn push(&mut self, piece: &str) -> String {
        self.text.push_str(piece);
        if self.text.len() < self.rescan_at {
            return String::new();
        }
        let (found, cut) = Scan::of_all(&self.text, self.released).settled();
        let shown = mask(&self.text[..cut], self.released, found).into_owned();
        let dropped = self.text.floor_char_boundary(cut.saturating_sub(shapes::LOOK_BEHIND));
        self.text.drain(..dropped);
        self.released = cut - dropped;
        self.rescan_at = self.text.len() + self.text.len().saturating_sub(4096) / 8;
        shown
    }

    /// Returns what was held back, and makes the stream ready for new text.
    pub fn finish(&mut self) -> String {
        let Self { text, released, .. } = std::mem::take(self);
        mask(&text, released, Scan::of_all(&text, released).found).into_owned()
    }
}

struct Found {
    /// Where the evidence starts, such as the name in an assignment.
    from: usize,
    secret: Range<usize>,
}

struct Scan {
    found: Vec<Found>,
    /// From here on, more text could change the result.
    undecided: usize,
}

impl Scan {
    fn new(text: &str) -> Self {
        Self { found: Vec::new(), undecided: text.len() }
    }

    fn of_all(text: &str, start: usize) -> Self {
        let mut scan = Self::new(text);
        scan.for_values(&WORDS, text, start);
        scan.for_values(&PHRASES, text, start);
        shapes::find(text.as_bytes(), start, &mut scan);
        scan
    }

    fn for_values(&mut self, values: &RwLock<Values>, text: &str, start: usize) {
        values.read().unwrap_or_else(PoisonError::into_inner).find(text.as_bytes(), start, self);
    }

    /// The finds that no later text can change, and where they end.
    fn settled(mut self) -> (Vec<Found>, usize) {
        self.found.sort_by_key(|found| found.from);
        let mut cut = self.undecided;
        for found in self.found.iter().rev() {
            if found.secret.end > cut {
                cut = cut.min(found.from);
            }
        }
        self.found.retain(|found| found.from < cut);
        (self.found, cut)
    }
}

/// Returns `text[start..]` with one mask for each line of each group of overlapping finds.
fn mask(text: &str, start: usize, mut found: Vec<Found>) -> Cow<'_, str> {
    if found.is_empty() {
        return Cow::Borrowed(&text[start..]);
    }
    found.sort_by_key(|found| found.secret.start);
    let mut masked = String::with_capacity(text.len() - start);
    let mut done = start;
    for Found { secret, .. } in found {
        if secret.start >= done {
            masked.extend([&text[done..secret.start], MASK]);
            done = secret.start;
        }
        let hidden = text.get(done..secret.end).unwrap_or_default();
        hidden.matches('\n').for_each(|newline| masked.extend([newline, MASK]));
        done += hidden.len();
    }
    Cow::Owned(masked + &text[done..])
}
