//! `belay update` and `belay version`.

use std::env::consts::{ARCH, OS};

use super::{Command, Flag, Invocation};
use crate::error::Result;
use crate::json;
use crate::update::{self, Channel, Installation, Release, Version};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "update",
        arguments: "",
        summary: "Replace belay with the latest signed release",
        flags: &[
            Flag::switch("check", "Only say whether there is a newer release"),
            Flag::value("from", "DIR", "Read the release from a folder, with no network"),
        ],
        run: run_update,
    },
    Command {
        name: "version",
        arguments: "",
        summary: "Show the version, and the key that updates must be signed with",
        flags: &[],
        run: show_version,
    },
];

fn run_update(call: &Invocation) -> Result<u8> {
    let key = update::built_in_key()?;
    let installation = (!call.has("check")).then(Installation::claim).transpose()?;
    let channel = match call.paths("from").pop() {
        Some(folder) => Channel::Folder(folder),
        None => Channel::built_in(&call.settings()?.net_options())?,
    };
    let release = Release::latest(&channel, &key)?;
    let (running, latest) = (Version::RUNNING, release.version());
    let (status, text) = match (release.newer()?, installation) {
        (None, _) => ("current", format!("belay {running} is the latest release.\n")),
        (Some(_), None) => {
            ("available", format!("belay {latest} is available; this is {running}.\n"))
        }
        (Some(newer), Some(installation)) => {
            installation.replace(newer.download(&channel)?)?;
            ("updated", format!("Updated belay from {running} to {latest}.\n"))
        }
    };
    let (running, latest) = (running.to_string(), latest.to_string());
    call.output(&json! { "status": status, "running": running, "latest": latest }, text)
}

/// `belay update` and install.sh compare the first line, so it never changes shape.
fn show_version(call: &Invocation) -> Result<u8> {
    let (version, key, url) = (Version::RUNNING, update::release_key(), update::release_url());
    let updates = match key {
        Some(key) => format!("release key: {key}\nchannel: {}", url.unwrap_or("none")),
        None => "release key: none, so this build cannot update itself".into(),
    };
    let about = json! {
        "version": version.to_string(),
        "os": OS,
        "arch": ARCH,
        "release_key": key,
        "release_url": url,
    };
    call.output(&about, format!("belay {version}\nplatform: {OS} {ARCH}\n{updates}\n"))
}
