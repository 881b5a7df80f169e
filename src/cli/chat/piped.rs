//! Whether stdin is meant for belay. A slow producer in a pipeline must be waited for, but a CI
//! runner or a parent program often leaves a pipe open that it will never write to.

use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::time::Duration;

use crate::error::{Context, Result};
use crate::sys::interrupt::{Woken, wait_readable};
use crate::term;

/// How long a parent program has to begin writing.
const PATIENCE: Duration = Duration::from_secs(3);

/// `is_expected` if the person has said that there is input.
pub(super) fn has_input(is_expected: bool) -> Result<bool> {
    let (stdin, step) = (io::stdin(), "read stdin");
    if stdin.is_terminal() {
        return Ok(false);
    }
    let woken = || wait_readable(&[stdin.as_fd()], Some(PATIENCE)).cannot(step);
    if is_expected || woken()? != Woken::TimedOut {
        return Ok(true);
    }
    let metadata = stdin.as_fd().try_clone_to_owned().and_then(|fd| File::from(fd).metadata());
    let metadata = metadata.cannot(step)?;
    let is_coming = metadata.file_type().is_fifo() && is_pipeline(metadata.ino()) == Some(true);
    if !is_coming {
        term::warn("stdin is open but silent, so it is left out. Add - to wait for it.");
    }
    Ok(is_coming)
}

/// A shell keeps neither end of a pipeline's pipe. So the search goes up through the ancestors
/// that only handed the reading end down, and the first other one tells which case this is.
fn is_pipeline(inode: u64) -> Option<bool> {
    let mut ancestor = std::os::unix::process::parent_id();
    loop {
        let ends = fs::read_dir(format!("/proc/{ancestor}/fd")).ok()?.flatten();
        let ends = ends.filter(|end| {
            end.path().metadata().is_ok_and(|it| it.file_type().is_fifo() && it.ino() == inode)
        });
        // The link's own mode shows how the descriptor was opened.
        let writes = ends.filter_map(|end| Some(end.metadata().ok()?.mode() & libc::S_IWUSR != 0));
        match writes.max() {
            None => return Some(true),
            Some(true) => return Some(false),
            Some(false) => {}
        }
        let status = fs::read_to_string(format!("/proc/{ancestor}/status")).ok()?;
        ancestor =
            status.lines().find_map(|line| line.strip_prefix("PPid:"))?.trim().parse().ok()?;
    }
}
