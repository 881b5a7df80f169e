//! `belay keys`: the keys on a LiteLLM gateway, other than the one that belay holds.

use super::auth::access;
use super::{Command, Invocation};
use crate::auth::gateway::Gateway;
use crate::error::Result;
use crate::format::json::Value;
use crate::term::{self, Text};
use crate::{json, redact};

const ID_DIGITS: usize = 12;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "keys list",
        arguments: "",
        summary: "List your keys on a LiteLLM gateway",
        flags: &[],
        run: list,
    },
    Command {
        name: "keys rotate",
        arguments: "KEY",
        summary: "Replace a gateway key, and print the new one once\nKEY is an alias or an id.",
        flags: &[],
        run: rotate,
    },
    Command {
        name: "keys revoke",
        arguments: "KEY",
        summary: "Delete a gateway key\nKEY is an alias or an id.",
        flags: &[],
        run: revoke,
    },
];

fn list(call: &Invocation) -> Result<u8> {
    let keys = Gateway::open(&access(call)?)?.list()?;
    let rows = keys.iter().map(|key| {
        vec![
            key["id"].text().chars().take(ID_DIGITS).collect(),
            key["alias"].text().to_owned(),
            key["name"].text().to_owned(),
            format!("{:.2}", key["spend"].as_f64().unwrap_or(0.0)),
            key["expires"].as_str().unwrap_or("never").to_owned(),
            if key["in_use"].is_true() { "in use".into() } else { String::new() },
        ]
    });
    let table = term::table(&["ID", "ALIAS", "KEY", "SPEND", "EXPIRES"], rows);
    call.output(&Value::Array(keys), table)
}

fn rotate(call: &Invocation) -> Result<u8> {
    let (access, name) = (access(call)?, call.operand(0)?);
    let gateway = Gateway::open(&access)?;
    let old = gateway.choose(name)?;
    call.confirm(&format!("Replace {name}? The old key stops working."))?;
    let new = gateway.rotate(&old)?;
    redact::reveal(&new);
    if !call.machine_output() {
        term::note(&Text::from("The new key is shown only this once:"));
    }
    call.output(&json! { "replaced": old.id, "key": &new }, &new)
}

fn revoke(call: &Invocation) -> Result<u8> {
    let (access, name) = (access(call)?, call.operand(0)?);
    let gateway = Gateway::open(&access)?;
    let key = gateway.choose(name)?;
    call.confirm(&format!("Revoke {name}? This cannot be undone."))?;
    gateway.revoke(&key)?;
    call.output(&json! { "revoked": key.id }, format!("Revoked {name}."))
}
