//! `belay keys`.

pub const COMMANDS: &[super::Command] = &[];
