//! `belay policy`.

pub const COMMANDS: &[super::Command] = &[];
