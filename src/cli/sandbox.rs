//! `belay sandbox`.

pub const COMMANDS: &[super::Command] = &[];
