//! `belay chats`.

pub const COMMANDS: &[super::Command] = &[];
