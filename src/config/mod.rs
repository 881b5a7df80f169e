//! Settings: a flag, then the environment, then the profile, then the user's file, all capped by
//! the machine's policy. Nothing here reads a project's files.

mod file;
mod keys;
mod layers;
mod machine;
mod value;

use std::path::{Path, PathBuf};

pub use file::{ConfigFile, file, folder};
pub use keys::{McpServer, Prices, ProjectSettings, Settings, describe_keys, is_per_profile};
pub use layers::{DEFAULT_PROFILE, Flags, Layers, Setting, Source};
pub use machine::{MachinePolicy, POLICY_PATH};
pub use value::{Program, preset};

use crate::error::Result;
use crate::{net, outside};

impl Settings {
    pub fn load(flags: &Flags) -> Result<Self> {
        let file = ConfigFile::read()?;
        let layers = Layers::stack(&file, flags)?;
        file.require_profile(&layers.profile)?;
        layers.into_settings()
    }

    pub fn net_options(&self) -> net::Options {
        net::Options {
            ca_file: self.ca_file.clone(),
            client_cert: self.client_cert.clone(),
            client_key: self.client_key.clone(),
            allow_http: self.allow_http.clone(),
            headers: self.headers.clone(),
        }
    }

    /// The settings for a task's checkout. It has what the project has, with more to `read`, but
    /// writes nothing outside itself.
    #[must_use]
    pub fn for_checkout(&self, root: &Path, checkout: &Path, read: [PathBuf; 2]) -> Self {
        let (mut settings, mut opened) = (self.clone(), self.project(root));
        opened.read.extend(read);
        opened.write.clear();
        settings.projects = vec![(checkout.into(), opened)];
        settings
    }

    /// What the user's file adds for the project at `root`, which is free of symlinks.
    pub fn project(&self, root: &Path) -> ProjectSettings {
        let is_root =
            |path: &PathBuf| path == root || outside::resolve(path).is_some_and(|it| it == root);
        let found = self.projects.iter().find(|(path, _)| is_root(path));
        found.map(|(_, project)| project.clone()).unwrap_or_default()
    }
}
