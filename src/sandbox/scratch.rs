//! The temporary folders of one sandbox. They are removed with it.

use std::fs::{self, DirBuilder};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use super::ledger::Ledger;
use super::messages::Plan;
use crate::sys::confine::namespace::mount;

/// A file in the sandbox's own folder, for the trial command to be denied.
pub const UNREADABLE: &str = "unreadable";

pub struct Scratch {
    /// The commands' `TMPDIR`.
    pub temp: PathBuf,
    /// Folders that nothing else uses. Landlock lets commands do as they like there.
    pub private: Vec<PathBuf>,
    /// The machine's own `/tmp` or `/dev/shm`, where commands reach only what they made.
    pub shared: Vec<PathBuf>,
    /// Where the supervisor keeps spare files that can be moved into `temp`'s parent.
    pub spares: PathBuf,
    pub ledger: Ledger,
    made: Vec<PathBuf>,
}

impl Scratch {
    pub fn create(plan: &Plan) -> io::Result<Self> {
        let mut scratch = Self {
            temp: plan.folder.join("tmp"),
            private: Vec::new(),
            shared: Vec::new(),
            spares: plan.folder.join("spares"),
            ledger: Ledger::create(plan)?,
            made: vec![plan.folder.clone()],
        };
        fs::write(plan.folder.join(UNREADABLE), "")?;
        if let Ok(tmp) = fs::canonicalize("/tmp") {
            scratch.set_up_tmp(plan, tmp)?;
        }
        if let Ok(shm) = fs::canonicalize("/dev/shm") {
            if can_cover(plan, &shm) {
                mount("tmpfs".as_ref(), &shm, c"tmpfs", libc::MS_NOSUID | libc::MS_NODEV)?;
                scratch.private.push(shm);
            } else {
                scratch.shared.push(shm);
            }
        }
        fs::create_dir_all(&scratch.temp)?;
        scratch.private.push(scratch.temp.clone());
        Ok(scratch)
    }

    fn set_up_tmp(&mut self, plan: &Plan, tmp: PathBuf) -> io::Result<()> {
        if can_cover(plan, &tmp) {
            fs::create_dir(&self.temp)?;
            mount(&self.temp, &tmp, c"", libc::MS_BIND)?;
            self.temp = tmp;
            return Ok(());
        }
        // A short path, because a socket's must fit in 108 bytes. /tmp may be read-only.
        let own = tmp.join(plan.folder.file_name().unwrap_or_default());
        if DirBuilder::new().mode(0o700).create(&own).is_ok() {
            (self.temp, self.spares) = (own.join("tmp"), own.join("spares"));
            self.made.push(own);
        }
        self.shared.push(tmp);
        Ok(())
    }
}

/// A mount must not hide what commands need. Nor can that be mounted again below it, where it
/// would inherit every right that Landlock gives to the private folder.
fn can_cover(plan: &Plan, folder: &Path) -> bool {
    let needed = [&plan.project, &plan.folder].into_iter();
    let mut needed = needed.chain(&plan.read).chain(&plan.write).chain(&plan.system);
    plan.isolated && !needed.any(|path| path.starts_with(folder))
}

impl Drop for Scratch {
    fn drop(&mut self) {
        for path in self.ledger.claims.current().iter().chain(&self.made) {
            let _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
        }
    }
}
