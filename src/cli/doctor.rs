//! `belay doctor`.

pub const COMMANDS: &[super::Command] = &[];
