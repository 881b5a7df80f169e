//! `belay checkpoints`.

pub const COMMANDS: &[super::Command] = &[];
