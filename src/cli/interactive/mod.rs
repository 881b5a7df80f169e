//! Bare `belay`: the interactive chat.

pub const COMMANDS: &[super::Command] = &[];
