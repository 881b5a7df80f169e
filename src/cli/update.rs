//! `belay update`.

pub const COMMANDS: &[super::Command] = &[];
