//! What this sandbox's commands have made, and so may use again. It is kept in files, because each
//! command has a warden of its own. No command can reach them.

use std::fs::{self, Metadata};
use std::io;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use super::node::inode;
use crate::digest::sha256_hex;
use crate::sys::fs::paths_in;

pub struct Ledger {
    marks: PathBuf,
    /// A symlink to each entry that a command made in a shared folder such as `/tmp`.
    pub claims: PathBuf,
}

/// With its time of birth, since inode numbers are used again.
pub fn file_key(metadata: &Metadata) -> String {
    sha256_hex(format!("{:?} {:?}", inode(metadata), metadata.created().ok()))
}

pub fn listener_key(cookie: u64) -> String {
    format!("listener-{cookie}")
}

impl Ledger {
    pub fn create(folder: &Path) -> io::Result<Self> {
        let [marks, claims] = ["marks", "claims"].map(|name| folder.join(name));
        fs::create_dir(&marks)?;
        fs::create_dir(&claims)?;
        Ok(Self { marks, claims })
    }

    pub fn mark(&self, key: &str) -> io::Result<()> {
        fs::File::create(self.marks.join(key)).map(drop)
    }

    pub fn is_marked(&self, key: &str) -> bool {
        self.marks.join(key).exists()
    }

    fn claim_of(&self, path: &Path) -> io::Result<PathBuf> {
        let file = file_key(&fs::symlink_metadata(path)?);
        Ok(self.claims.join(sha256_hex(format!("{file} {path:?}"))))
    }

    pub fn claim(&self, path: &Path) {
        // Without its claim, the entry is merely out of the command's reach.
        let _ = self.claim_of(path).and_then(|claim| symlink(path, claim));
    }

    pub fn is_claimed(&self, path: &Path) -> bool {
        self.claim_of(path).is_ok_and(|claim| claim.is_symlink())
    }

    /// Forgets the entries that have gone, and returns the rest.
    pub fn claimed(&self) -> Vec<PathBuf> {
        let current = |claim: PathBuf| {
            let path = fs::read_link(&claim).ok()?;
            if self.claim_of(&path).is_ok_and(|current| current == claim) {
                return Some(path);
            }
            let _ = fs::remove_file(claim);
            None
        };
        paths_in(&self.claims).filter_map(current).collect()
    }
}
