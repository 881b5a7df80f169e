//! `belay auth`.

pub const COMMANDS: &[super::Command] = &[];
