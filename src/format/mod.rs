//! The parsers and writers that belay needs. All are pure, and bounded in time and depth.

pub mod diff;
pub mod html;
pub mod json;
pub mod regex;
pub mod shell;
pub mod sse;
pub mod toml;

/// Whether a terminal would act on the character: C0 and C1 controls, bidi marks, line separators.
pub fn is_active(character: char) -> bool {
    character.is_control() && !matches!(character, '\n' | '\t')
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}
