//! `belay approvals`.

pub const COMMANDS: &[super::Command] = &[];
