//! The project's files: the one gate to them, an index of what commands must not touch, and
//! checkpoints.

mod gate;
pub mod git;
mod history;
mod index;
mod notice;
mod plan;
mod project;
mod protected;
pub mod push;
mod reader;
mod restore;
mod roots;
mod saver;
mod spelling;
pub mod store;
mod tree;

pub use gate::ProjectPath;
pub use history::{Checkpoint, FileDiff, History};
pub use plan::{Edits, Plan, Revert};
pub use project::{Project, Rules};
pub use protected::Protected;
pub use spelling::spell;
pub use tree::{Limits, Summary, Tree};

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

/// Opens a settings file, through symlinks as git would. A FIFO in its place does not block.
fn open_without_blocking(path: &Path) -> io::Result<File> {
    File::options().read(true).custom_flags(libc::O_NONBLOCK | libc::O_NOCTTY).open(path)
}

fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut content = Vec::new();
    match open_without_blocking(path)?.take(limit + 1).read_to_end(&mut content)? as u64 > limit {
        true => Err(io::Error::other(format!("it is larger than {limit} bytes"))),
        false => Ok(content),
    }
}
