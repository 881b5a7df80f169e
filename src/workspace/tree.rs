//! The project's files as a chat sees them.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Project, Protected};
use crate::error::Result;
use crate::state::State;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most bytes that a project's checkpoints may take.
    pub quota: u64,
    /// Larger files are not saved, and are read-only to commands.
    pub largest_file: u64,
}

/// What one turn did. Paths start at the project's root.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// Added, changed or deleted, outside git's own folders.
    pub files: Vec<PathBuf>,
    /// Changed, and not covered by checkpoints.
    pub build_folders: Vec<PathBuf>,
    pub ci_files: Vec<PathBuf>,
    pub new_repositories: Vec<PathBuf>,
}

pub struct Tree;

impl Tree {
    /// Returns at once. With no `store`, nothing is saved and checkpoints are refused.
    pub fn start(_project: &Project, _store: Option<(&State, Limits)>) -> Self {
        Self
    }

    pub fn protected(&self) -> Result<Arc<Protected>> {
        Ok(Arc::default())
    }

    pub fn begin_turn(&self, _chat: &str, _prompt: &str) -> Result<Option<String>> {
        Ok(None)
    }

    pub fn checkpoint(&self, _action: &str, _progress: &mut dyn FnMut(usize)) -> Result<u64> {
        Ok(0)
    }

    pub fn record(&self, _jobs_running: bool) -> Result<()> {
        Ok(())
    }

    pub fn end_turn(&self) -> Result<Summary> {
        Ok(Summary::default())
    }
}
