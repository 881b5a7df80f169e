//! `belay chat`.

pub const COMMANDS: &[super::Command] = &[];
