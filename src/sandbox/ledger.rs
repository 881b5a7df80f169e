//! What commands have made, and so may use again. It is kept in files, because each command has a
//! warden of its own. No command can reach them.

use std::fs::{self, Metadata};
use std::io;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use super::messages::Plan;
use super::node::inode;
use crate::digest::sha256_hex;
use crate::sys::fs::paths_in;

pub struct Ledger {
    marks: PathBuf,
    /// The entries that a command made in a shared folder such as `/tmp`.
    pub claims: Register,
    pub held_back: Register,
}

/// Paths, each for as long as its file stays the same. It is a folder of symlinks to them.
pub struct Register {
    pub folder: PathBuf,
    version: fn(Option<Metadata>) -> Option<String>,
}

/// With its time of birth, since inode numbers are used again.
pub fn file_key(metadata: &Metadata) -> String {
    sha256_hex(format!("{:?} {:?}", inode(metadata), metadata.created().ok()))
}

pub fn listener_key(cookie: u64) -> String {
    format!("listener-{cookie}")
}

/// The protected paths that git was kept from writing or removing. They outlast the sandbox.
pub fn held_back(plan: &Plan) -> Register {
    let version = |file: Option<Metadata>| {
        Some(format!("{:?}", file.map(|it| (file_key(&it), it.modified().ok(), it.len()))))
    };
    Register { folder: plan.spares.join("held-back"), version }
}

impl Ledger {
    pub fn create(plan: &Plan) -> io::Result<Self> {
        let [marks, folder] = ["marks", "claims"].map(|name| plan.folder.join(name));
        let claims = Register { folder, version: |file| file.as_ref().map(file_key) };
        let ledger = Self { marks, claims, held_back: held_back(plan) };
        let folders = [&ledger.marks, &ledger.claims.folder, &ledger.held_back.folder];
        folders.into_iter().try_for_each(fs::create_dir_all)?;
        Ok(ledger)
    }

    pub fn mark(&self, key: &str) -> io::Result<()> {
        fs::File::create(self.marks.join(key)).map(drop)
    }

    pub fn is_marked(&self, key: &str) -> bool {
        self.marks.join(key).exists()
    }
}

impl Register {
    fn link_for(&self, path: &Path) -> Option<PathBuf> {
        let version = (self.version)(fs::symlink_metadata(path).ok())?;
        Some(self.folder.join(sha256_hex(format!("{version} {path:?}"))))
    }

    /// If this fails, the path is merely treated like any other.
    pub fn add(&self, path: &Path) {
        let _ = self.link_for(path).map(|link| symlink(path, link));
    }

    pub fn has(&self, path: &Path) -> bool {
        self.link_for(path).is_some_and(|link| link.is_symlink())
    }

    /// Forgets the paths whose files have changed, and returns the rest.
    pub fn current(&self) -> Vec<PathBuf> {
        let current = |link: PathBuf| {
            let path = fs::read_link(&link).ok()?;
            if self.link_for(&path).is_some_and(|current| current == link) {
                return Some(path);
            }
            let _ = fs::remove_file(link);
            None
        };
        paths_in(&self.folder).filter_map(current).collect()
    }
}
