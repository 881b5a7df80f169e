//! The administrator's limits. No flag or variable moves the file, and a file that cannot be read
//! or trusted stops belay.

use std::fs::{self, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use super::Settings;
use super::file::{at, read_document};
use super::keys::{Table, table};
use crate::error::{Exit, Result};
use crate::format::json::Value;
use crate::format::toml::{self, Entry};
use crate::net::{Host, Origin};
use crate::policy::Mode;
use crate::{sandbox, term};

pub const POLICY_PATH: &str = "/etc/belay/policy.toml";
const ASK: &str = "Ask this machine's administrator.";

table! {
    MachinePolicy {
        /// The loosest mode
        max_mode: Option<Mode>,
        /// Whether the sandbox `none` is refused
        require_sandbox: bool,
        /// The only origins that a model may be at
        endpoints: Option<Vec<Origin>>,
        /// The only hosts that commands and tools may reach
        hosts: Option<Vec<Host>>,
        /// Patterns that are secret in every project
        secret_paths: Vec<String>,
        /// Programs added to the floor
        refused_programs: Vec<String>,
    }
}

impl MachinePolicy {
    /// The policy, and the entries that it was made from.
    pub(super) fn read() -> Result<(Self, Vec<Entry>)> {
        let is_roots = |found: &Metadata| found.uid() == 0 && found.mode() & 0o022 == 0;
        let document = read_document(Path::new(POLICY_PATH), |file| {
            let mut folders = Path::new(POLICY_PATH).ancestors().skip(1).take(2).map(fs::metadata);
            let is_safe =
                is_roots(file) && folders.all(|folder| folder.is_ok_and(|f| is_roots(&f)));
            is_safe
                .then_some(())
                .ok_or("Root must own it and its folder, and be their only writer.")
        })?;
        let (mut policy, entries) = (Self::default(), document.entries());
        for Entry { path, value, line } in &entries {
            let place = || format!("{POLICY_PATH}, line {line}: {}", toml::write_key(path));
            policy.apply(path, value).map_err(|error| at(place(), error))?;
        }
        Ok((policy, entries))
    }

    pub fn allows_host(&self, host: &Host) -> bool {
        self.hosts.as_ref().is_none_or(|hosts| hosts.contains(host))
    }

    pub fn check_host(&self, host: &Host) -> Result<()> {
        let refusal =
            || Exit::Denied.error(format!("{POLICY_PATH} does not allow {host}")).hint(ASK);
        self.allows_host(host).then_some(()).ok_or_else(refusal)
    }

    pub fn check_endpoint(&self, origin: &Origin) -> Result<()> {
        let Some(pinned) = self.endpoints.as_ref().filter(|pinned| !pinned.contains(origin)) else {
            return Ok(());
        };
        let pinned: Vec<_> = pinned.iter().map(Origin::to_string).collect();
        let error = Exit::Denied.error(format!("{POLICY_PATH} does not allow a model at {origin}"));
        Err(error.hint(format!("It allows: [{}]. {ASK}", pinned.join(", "))))
    }

    pub(super) fn cap(self, mut settings: Settings) -> Result<Settings> {
        if self.require_sandbox && settings.sandbox == sandbox::Kind::None {
            let error = Exit::Denied.error(format!("{POLICY_PATH} requires a sandbox"));
            return Err(error.hint("Use --sandbox auto."));
        }
        if let Some(cap) = self.max_mode.filter(|&cap| settings.mode > cap) {
            term::warn(&format!("{POLICY_PATH} lowers the mode to {}", cap.name()));
            settings.mode = cap;
        }
        settings.secret_paths.extend_from_slice(&self.secret_paths);
        let of_projects = settings.projects.iter_mut().map(|(_, project)| &mut project.hosts);
        let of_servers = settings.mcp.iter_mut().map(|(_, server)| &mut server.hosts);
        for hosts in of_projects.chain(of_servers).chain([&mut settings.allow_hosts]) {
            hosts.retain(|host| self.allows_host(host));
        }
        Ok(Settings { machine: self, ..settings })
    }
}
