//! The desktop's keychain (Secret Service), through `secret-tool`.

use std::env;

use zeroize::Zeroizing;

use super::helper;
use crate::error::{Exit, Result};
use crate::outside;

/// The two ways that `secret-tool` finds the session's bus. It is given no other variable.
const BUS_VARIABLES: [&str; 2] = ["DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"];

pub fn store(id: &str, label: &str, secret: &str) -> Result<()> {
    secret_tool(&["store", "--label", label], id, secret.as_bytes()).map(drop)
}

pub fn look_up(id: &str) -> Result<Zeroizing<Vec<u8>>> {
    secret_tool(&["lookup"], id, b"")
}

pub fn clear(id: &str) -> Result<()> {
    secret_tool(&["clear"], id, b"").map(drop)
}

/// Succeeds if a keychain answers, whether or not it holds `id`, and says whether it does.
pub fn holds(id: &str) -> Result<bool> {
    secret_tool(&["search"], id, b"").map(|found| !found.is_empty())
}

pub fn probe_keychain() -> Result<()> {
    holds("probe").map(drop)
}

fn secret_tool(action: &[&str], id: &str, input: &[u8]) -> Result<Zeroizing<Vec<u8>>> {
    let bus = BUS_VARIABLES.map(|name| env::var_os(name).map(|value| (name, value)));
    if bus.iter().all(Option::is_none) {
        return Err(Exit::Auth.error("there is no desktop session"));
    }
    let program = outside::system_program("secret-tool");
    let mut command =
        outside::command(program.ok_or_else(|| Exit::Auth.error("secret-tool is not installed"))?)?;
    command.env_clear().envs(bus.into_iter().flatten());
    command.args(action).args(["--", "service", "belay", "id", id]);
    helper::run("secret-tool", &mut command, input)
}
