//! `belay task`.

pub const COMMANDS: &[super::Command] = &[];
