//! `belay mcp`.

pub const COMMANDS: &[super::Command] = &[];
