//! What the sandbox must keep from commands, beyond what it can tell from a name.

use std::path::PathBuf;

use crate::policy::PathRules;

/// Paths are absolute and pass through no symlink. Lists are sorted. A folder covers all below it.
#[derive(Clone, Debug, Default)]
pub struct Protected {
    /// Rises when another field changes, or when another file takes a hidden name.
    pub generation: u64,
    pub rules: PathRules,
    /// Secrets that exist, their other names, and folders that cannot be searched for them.
    pub hidden: Vec<PathBuf>,
    /// The hidden files that git tracks and would try to read: each an index, and a path in it.
    pub changed_secrets: Vec<(PathBuf, PathBuf)>,
    /// Secret-named files whose very content git holds, so that commands may read them.
    pub committed_secrets: Vec<PathBuf>,
    /// Obeyed under an ordinary name, whether or not it exists: the targets of `core.hooksPath`,
    /// of `include.path` and of protected symlinks.
    pub read_only: Vec<PathBuf>,
    /// Read-only, unless a person approved the command for it: what no checkpoint holds, being too
    /// large or unreadable, and hard links to files outside the project.
    pub needs_approval: Vec<PathBuf>,
    /// Git's common folder, if it lies outside the project and confirms that the project is its own.
    pub git_folder: Option<PathBuf>,
    /// The config files of the project's repository, its submodules and nested repositories.
    pub git_configs: Vec<PathBuf>,
    /// The files that those include, wherever they are.
    pub git_includes: Vec<PathBuf>,
}

impl Protected {
    pub(super) fn lists(&self) -> ([&[PathBuf]; 6], &[(PathBuf, PathBuf)]) {
        let paths = [
            &self.hidden,
            &self.committed_secrets,
            &self.read_only,
            &self.needs_approval,
            &self.git_configs,
            &self.git_includes,
        ];
        (paths.map(Vec::as_slice), &self.changed_secrets)
    }
}
