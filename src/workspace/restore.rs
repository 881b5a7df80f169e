//! Carrying out a rewind's plan. Both versions of every file are in the store before this runs.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use super::Revert;
use super::gate::{make_folders, replace_with, set_owner_and_mode, split};
use super::reader::SET_ID;
use super::roots::{Cursor, Roots, unless_gone};
use super::saver::Saver;
use super::store::{Contents, Version};
use crate::digest::random_hex;
use crate::error::{Context, Result};
use crate::sys::fs::{Dir, Kind, Stat};

const FILES_PER_SIGN_OF_LIFE: usize = 64;
const OPEN_TO_OWNER: u16 = 0o700;

/// How each path looked just before its content was compared with the store.
pub(super) fn look(roots: &Roots, reverts: &[Revert]) -> Vec<Option<Stat>> {
    let mut cursor = Cursor::new(roots);
    let stat = |revert: &Revert| {
        let (folder, name) = split(&revert.path);
        cursor.open(folder).and_then(|dir| dir.stat(name)).ok()
    };
    reverts.iter().map(stat).collect()
}

pub(super) fn restore(saver: &Saver, reverts: &[Revert], seen: &[Option<Stat>]) -> Result<()> {
    let roots = &saver.index.roots;
    let failed = |path: &Path, result: io::Result<()>| {
        result.cannot(format_args!("rewind {}", path.display()))
    };
    // The modes to give folders at the end: until then they must be writable.
    let mut modes = BTreeMap::new();
    for folder in reverts.iter().map(|revert| split(&revert.path).0) {
        if let Version::Folder { mode } = saver.store.files.get(folder).version
            && mode & OPEN_TO_OWNER != OPEN_TO_OWNER
            && modes.insert(folder, mode).is_none()
        {
            failed(folder, set_mode(roots, folder, mode | OPEN_TO_OWNER))?;
        }
    }
    let staged = OsString::from(format!(".belay-{}", random_hex::<8>()?));
    let mut writer =
        Writer { roots, contents: &saver.store.contents, cursor: Cursor::new(roots), staged };
    let is_in_the_way = |revert: &Revert| match (revert.from, revert.to) {
        (Version::Absent | Version::Build, _) => false,
        (from, to) => to == Version::Absent || from.is_folder() != to.is_folder(),
    };
    let all = reverts.iter().zip(seen.iter().copied());
    let removals =
        all.clone().rev().filter(|(revert, _)| is_in_the_way(revert)).map(|it| (it, true));
    let writes = all.filter(|(revert, _)| revert.to != Version::Absent).map(|it| (it, false));
    for (count, ((revert, seen), remove)) in removals.chain(writes).enumerate() {
        if count % FILES_PER_SIGN_OF_LIFE == 0 {
            saver.show_life();
        }
        let path = revert.path.as_path();
        let seen =
            seen.filter(|_| revert.from != Version::Absent && (remove || !is_in_the_way(revert)));
        failed(path, if remove { writer.remove(path, seen) } else { writer.write(revert, seen) })?;
        match revert.to {
            Version::Folder { mode } => modes.insert(path, mode),
            _ => modes.remove(path),
        };
    }
    modes
        .into_iter()
        .rev()
        .try_for_each(|(folder, mode)| failed(folder, set_mode(roots, folder, mode)))
}

pub(super) fn set_mode(roots: &Roots, folder: &Path, mode: u16) -> io::Result<()> {
    let (root, folder) = roots.locate(folder)?;
    root.set_folder_mode(folder, mode.into())
}

struct Writer<'a> {
    roots: &'a Roots,
    contents: &'a Contents,
    cursor: Cursor<'a>,
    staged: OsString,
}

impl Writer<'_> {
    fn remove(&mut self, path: &Path, seen: Option<Stat>) -> io::Result<()> {
        let (folder, name) = split(path);
        let dir = self.cursor.open(folder)?;
        match ensure_unchanged(dir, name, seen)?.map(|stat| dir.remove(name, stat.kind)) {
            Some(Err(error)) if error.kind() != io::ErrorKind::DirectoryNotEmpty => Err(error),
            _ => Ok(()),
        }
    }

    fn write(&mut self, revert: &Revert, seen: Option<Stat>) -> io::Result<()> {
        let ((folder, name), staged) = (split(&revert.path), &self.staged);
        if unless_gone(self.cursor.open(folder))?.is_none() {
            let (root, folder) = self.roots.locate(folder)?;
            make_folders(root, folder)?;
        }
        let dir = self.cursor.open(folder)?;
        // A rewind by root must not take a user's files from them.
        let is_set_id =
            matches!(revert.to, Version::File { mode, .. } if u32::from(mode) & SET_ID != 0);
        let owner = seen.filter(|_| !is_set_id).map_or_else(|| dir.stat("."), Ok)?.owner;
        match revert.to {
            Version::Folder { .. } if seen.is_some() => Ok(()),
            Version::Folder { .. } => {
                dir.make_dir(name, OPEN_TO_OWNER.into())?;
                let _ =
                    std::os::unix::fs::fchown(dir.open_dir(name)?, Some(owner.0), Some(owner.1));
                Ok(())
            }
            to => replace_with(dir, staged, name, || {
                if let Version::File { mode, content } = to {
                    let mut file = dir.create_file(staged, 0o600)?;
                    self.contents.copy(content, &mut file)?;
                    set_owner_and_mode(&file, owner, mode.into())?;
                } else if let Version::Symlink { target } = to {
                    dir.make_symlink(staged, OsStr::from_bytes(&self.contents.read(target)?))?;
                }
                ensure_unchanged(dir, name, seen).map(drop)
            }),
        }
    }
}

/// The store does not hold an edit made since `seen`, so that edit must not be replaced.
fn ensure_unchanged(dir: &Dir, name: &OsStr, seen: Option<Stat>) -> io::Result<Option<Stat>> {
    // The change time is left out, since replacing another hard link to the file moves it.
    let identity =
        |stat: Stat| (stat.inode, (stat.kind != Kind::Dir).then_some((stat.size, stat.modified)));
    match unless_gone(dir.stat(name))? {
        now if now.map(identity) == seen.map(identity) => Ok(now),
        _ => Err(io::Error::other("it changed during the rewind")),
    }
}
