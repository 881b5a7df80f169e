//! `belay help`.

use super::Command;

pub const COMMANDS: &[Command] = &[];

pub(super) fn usage(command: &Command) -> String {
    format!("belay {} {}", command.name, command.arguments)
}
