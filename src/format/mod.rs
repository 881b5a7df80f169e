//! The parsers and writers that belay needs. All are pure, and bounded in time and depth.

pub mod diff;
pub mod html;
pub mod json;
pub mod regex;
pub mod shell;
pub mod sse;
pub mod toml;
