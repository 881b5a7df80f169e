//! `belay config`.

pub const COMMANDS: &[super::Command] = &[];
