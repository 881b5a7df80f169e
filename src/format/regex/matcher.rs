//! A deterministic automaton, built as the text calls for its states and kept within a fixed size.

use std::collections::HashMap;
use std::rc::Rc;

use super::Regex;
use super::class::is_word;
use super::parse::Assertion;
use super::program::{Address, Step};

const MAX_CACHE_BYTES: usize = 2 << 20;
/// Stands for the end of the line, which cannot contain it.
const END: char = '\n';

type StateId = u16;
const START: StateId = 0;
const MATCHED: StateId = StateId::MAX - 1;
const UNKNOWN: StateId = StateId::MAX;

#[derive(Debug, PartialEq)]
pub struct Stopped;

#[derive(Default, PartialEq, Eq, Hash)]
struct State {
    /// The steps that matches under way have reached.
    waiting: Vec<Address>,
    /// Whether the last character was part of a word. `None` at the start of the line.
    after_word: Option<bool>,
}

pub struct Matcher<'a> {
    pub(super) regex: &'a Regex,
    stop: &'a dyn Fn() -> bool,
    cache: Cache,
    /// For each step, the last round that came by it.
    visited: Vec<u64>,
    round: u64,
}

#[derive(Default)]
struct Cache {
    states: Vec<Rc<State>>,
    ids: HashMap<Rc<State>, StateId>,
    /// Each state's successor for each byte. Bytes outside ASCII stay unknown.
    by_byte: Vec<[StateId; 256]>,
    by_character: HashMap<(StateId, char), StateId>,
    bytes: usize,
}

impl<'a> Matcher<'a> {
    pub(super) fn new(regex: &'a Regex, stop: &'a dyn Fn() -> bool) -> Self {
        let visited = vec![0; regex.program.steps.len()];
        Self { regex, stop, cache: Cache::new(), visited, round: 0 }
    }

    /// Where in `line` a match is first complete. A byte that is not UTF-8 counts as U+FFFD.
    pub fn find(&mut self, line: &[u8]) -> Result<Option<usize>, Stopped> {
        let (mut state, mut at) = (START, 0);
        loop {
            while let Some(byte) = line.get(at)
                && let next = self.cache.by_byte[usize::from(state)][usize::from(*byte)]
                && next < MATCHED
            {
                (state, at) = (next, at + 1);
            }
            let (character, length) = decode(&line[at..]);
            state = match self.cache.successor(state, character) {
                UNKNOWN => self.learn(state, character)?,
                known => known,
            };
            if state == MATCHED || length == 0 {
                return Ok((state == MATCHED).then_some(at));
            }
            at += length;
        }
    }

    fn learn(&mut self, mut from: StateId, character: char) -> Result<StateId, Stopped> {
        if (self.stop)() {
            return Err(Stopped);
        }
        let state = Rc::clone(&self.cache.states[usize::from(from)]);
        if self.cache.bytes > MAX_CACHE_BYTES {
            self.cache = Cache::new();
            from = self.cache.id(Rc::clone(&state));
        }
        let to = self.advance(&state, character).map_or(MATCHED, |next| self.cache.id(next.into()));
        if character.is_ascii() {
            self.cache.by_byte[usize::from(from)][character as usize] = to;
        } else {
            self.cache.by_character.insert((from, character), to);
            self.cache.bytes += 32;
        }
        Ok(to)
    }

    /// The state after `character`, or `None` if a match is complete before it.
    fn advance(&mut self, state: &State, character: char) -> Option<State> {
        let program = &self.regex.program;
        let (before, after) = (state.after_word == Some(true), is_word(character));
        let holds = |assertion| match assertion {
            Assertion::LineStart => state.after_word.is_none(),
            Assertion::LineEnd => character == END,
            Assertion::WordEdge => before != after,
            Assertion::NotWordEdge => before == after,
            Assertion::WordStart => !before && after,
            Assertion::WordEnd => before && !after,
        };
        self.round += 1;
        let mut pending = [&state.waiting[..], &[program.start]].concat();
        let mut waiting = Vec::new();
        while let Some(address) = pending.pop() {
            if std::mem::replace(&mut self.visited[address], self.round) == self.round {
                continue;
            }
            match &program.steps[address] {
                Step::Match => return None,
                Step::Take(class, next) if class.contains(character) => waiting.push(*next),
                Step::Assert(assertion, next) if holds(*assertion) => pending.push(*next),
                Step::Fork(choices) => pending.extend(choices),
                Step::Take(..) | Step::Assert(..) => {}
            }
        }
        waiting.sort_unstable();
        waiting.dedup();
        Some(State { waiting, after_word: Some(after) })
    }
}

impl Cache {
    fn new() -> Self {
        let mut cache = Self::default();
        cache.id(Rc::default());
        cache
    }

    fn successor(&self, state: StateId, character: char) -> StateId {
        if character.is_ascii() {
            return self.by_byte[usize::from(state)][character as usize];
        }
        self.by_character.get(&(state, character)).copied().unwrap_or(UNKNOWN)
    }

    fn id(&mut self, state: Rc<State>) -> StateId {
        *self.ids.entry(state).or_insert_with_key(|state| {
            // Each state costs 512 bytes or more, so the size limit keeps ids far below MATCHED.
            self.bytes += size_of::<[StateId; 256]>() + size_of_val(&state.waiting[..]);
            self.by_byte.push([UNKNOWN; 256]);
            self.states.push(Rc::clone(state));
            (self.states.len() - 1) as StateId
        })
    }
}

/// The first character of `text`, and its length.
fn decode(text: &[u8]) -> (char, usize) {
    let Some(chunk) = text[..text.len().min(4)].utf8_chunks().next() else { return (END, 0) };
    match chunk.valid().chars().next() {
        Some(character) => (character, character.len_utf8()),
        None => (char::REPLACEMENT_CHARACTER, chunk.invalid().len()),
    }
}
