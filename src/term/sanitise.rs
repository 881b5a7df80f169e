//! Makes untrusted text inert. What comes out holds no control character but newline and tab, and
//! nothing that reorders text, so no two pieces can join into a sequence.

use super::width::is_mark;
use crate::format::is_active;

/// Longer control sequences are shown rather than dropped, so that they cannot hide text.
const LONGEST_SEQUENCE: usize = 64;

/// Drops the colour and cursor sequences that programs print, turns CRLF into LF, and spells out
/// every other control. The result does not depend on where the input is split.
#[derive(Debug, Default)]
pub struct Sanitiser {
    /// A carriage return or the start of a sequence, whose meaning depends on what follows.
    held: String,
}

impl Sanitiser {
    pub fn push(&mut self, chunk: &str) -> String {
        let mut clean = String::with_capacity(chunk.len());
        for character in chunk.chars() {
            if !self.held.is_empty() && self.continues(character, &mut clean) {
                continue;
            }
            match character {
                '\r' | '\x1b' => self.held.push(character),
                _ if is_active(character) => clean.push_str(&spelling(character)),
                _ => clean.push(character),
            }
        }
        clean
    }

    /// What is still held, at the end of the input.
    pub fn finish(&mut self) -> String {
        let held = std::mem::take(&mut self.held);
        held.chars().next().map(|control| spelling(control) + &held[1..]).unwrap_or_default()
    }

    /// Whether `character` is part of the held sequence.
    fn continues(&mut self, character: char, clean: &mut String) -> bool {
        let in_sequence = self.held.starts_with("\x1b[") && self.held.len() < LONGEST_SEQUENCE;
        match (self.held.as_str(), character) {
            ("\r", '\n') => {
                self.held.clear();
                return false;
            }
            ("\x1b", '[') => self.held.push(character),
            (_, '0'..='?') if in_sequence => self.held.push(character),
            (_, '@'..='~') if in_sequence => self.held.clear(),
            _ => {
                clean.push_str(&self.finish());
                return false;
            }
        }
        true
    }
}

pub fn sanitise(text: &str) -> String {
    let mut sanitiser = Sanitiser::default();
    sanitiser.push(text) + &sanitiser.finish()
}

/// Drops nothing, for text in which every character counts.
pub(super) fn spell_controls(text: &str) -> String {
    let mut inert = String::with_capacity(text.len());
    for character in text.chars() {
        match is_active(character) {
            true => inert.push_str(&spelling(character)),
            false => inert.push(character),
        }
    }
    inert
}

/// Whether a reader could miss the character, or take it for a space.
pub(super) fn is_invisible(character: char) -> bool {
    match character {
        ' '..='~' => false,
        // Letters, marks and symbols that draw nothing: fillers, selectors and the Braille blank.
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{2800}' => true,
        '\u{180b}'..='\u{180f}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}' => true,
        '\u{fffc}' | '\u{1d159}' | '\u{e0000}'..='\u{e0fff}' => true,
        // Debug output escapes controls, formats, separators, and private and unassigned points.
        _ => character.escape_debug().len() > 1 && !is_mark(character),
    }
}

/// A visible stand-in: `␛` for an ASCII control, and `<U+202E>` for the rest.
pub(super) fn spelling(character: char) -> String {
    let point = u32::from(character);
    match character {
        '\0'..='\x1f' => char::from_u32(0x2400 + point).into_iter().collect(),
        _ => format!("<U+{point:04X}>"),
    }
}
