//! `belay run`.

pub const COMMANDS: &[super::Command] = &[];
