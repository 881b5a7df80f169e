//! The project's files: the one gate to them, an index of what commands must not touch, and
//! checkpoints.

mod gate;
mod project;
mod protected;
pub mod push;
mod spelling;
mod tree;

pub use gate::ProjectPath;
pub use project::{Project, Rules};
pub use protected::Protected;
pub use spelling::spell;
pub use tree::{Limits, Summary, Tree};

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

/// Reads a settings file, through symlinks as git would. A FIFO in its place does not block.
fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path)?;
    let mut content = Vec::new();
    match file.take(limit + 1).read_to_end(&mut content)? as u64 > limit {
        true => Err(io::Error::other(format!("it is larger than {limit} bytes"))),
        false => Ok(content),
    }
}
