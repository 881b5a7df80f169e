//! `belay trust`.

pub const COMMANDS: &[super::Command] = &[];
