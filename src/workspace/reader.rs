//! Finding a path's present version, and storing its content.

use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::gate::split;
use super::index::{Index, Suspect};
use super::roots::{Cursor, is_denied, unless_gone};
use super::store::{Contents, Slot, Store, Version};
use super::{Rules, git, read_up_to};
use crate::policy::PathClass;
use crate::sandbox::credentials;
use crate::sys::fs::{Dir, Kind, Stat};

/// The kernel stamps files from a clock that may lag by up to this much.
const CLOCK_TICK: Duration = Duration::from_millis(20);

pub(super) const SET_ID: u32 = 0o6000;

pub(super) struct Reader<'a> {
    index: &'a Index,
    rules: Arc<Rules>,
    cursor: Cursor<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(index: &'a Index) -> Self {
        Self { index, rules: index.roots.project.rules(), cursor: Cursor::new(&index.roots) }
    }

    /// Also returns when a file changed. `None` if the saved version stands.
    pub fn read(
        &mut self,
        path: &Path,
        suspect: Suspect,
        store: &mut Store,
    ) -> io::Result<Option<(Slot, Option<SystemTime>)>> {
        let (index, rules, (folder, name)) = (self.index, &self.rules, split(path));
        if !index.is_saved_place(path) {
            return Ok(None);
        }
        let unstamped = |version, changed| Ok(Some((Slot { version, stamp: 0 }, changed)));
        let (dir, stat) = match unless_gone(
            self.cursor.open(folder).and_then(|dir| Ok((dir, dir.stat(name)?))),
        ) {
            Err(error) if is_denied(&error) => return Ok(None),
            Err(error) => return Err(error),
            Ok(None) => return unstamped(Version::Absent, None),
            Ok(Some(found)) => found,
        };
        let stamp = Slot::stamp_of(&stat);
        if !suspect.announced && stamp == store.files.get(path).stamp {
            return Ok(None);
        }
        let changed = change_time(&stat);
        let version = match stat.kind {
            _ if is_secret(path, &stat, rules, index) => {
                return unstamped(Version::Secret, changed);
            }
            Kind::Dir
                if index.build_folders.contains_key(path)
                    && store.files.folder(path).is_empty() =>
            {
                return unstamped(Version::Build, None);
            }
            Kind::Dir => return unstamped(Version::Folder { mode: stat.mode as u16 }, None),
            Kind::Special => Some(Version::Special),
            Kind::File if stat.size > index.largest_file => None,
            Kind::File | Kind::Symlink => {
                match unless_gone(save_content(dir, name.as_ref(), &stat, &mut store.contents)) {
                    Err(error) if is_denied(&error) => None,
                    saved => Some(saved?.unwrap_or_default()),
                }
            }
        };
        let Some(version) = version else {
            return unstamped(Version::Unsaved { mark: stamp as u32 }, changed);
        };
        // A second change within one tick of the file system's clock would leave the stamp as it is.
        let tick = if stat.changed.1 == 0 { Duration::from_secs(2) } else { CLOCK_TICK };
        let is_settled = changed.and_then(|it| it.elapsed().ok()).is_some_and(|age| age > tick);
        let stamp = if is_settled && version != Version::Absent { stamp } else { 0 };
        Ok(Some((Slot { version, stamp }, changed)))
    }
}

/// git's config is left out only if it does hold a credential.
fn is_secret(path: &Path, stat: &Stat, rules: &Rules, index: &Index) -> bool {
    let holds_credential = || {
        let config = read_up_to(&index.roots.absolute(path), stat.size).unwrap_or_default();
        credentials::clean_view(&String::from_utf8_lossy(&config)).is_some()
    };
    match git::is_inside(path) && !rules.is_own(path) {
        true if stat.kind == Kind::Dir => false,
        true => git::is_credential_store(path) || git::is_config(path) && holds_credential(),
        false => rules.classify(path, stat.kind == Kind::Dir) == PathClass::Secret,
    }
}

fn save_content(
    dir: &Dir,
    name: &Path,
    stat: &Stat,
    contents: &mut Contents,
) -> io::Result<Version> {
    if stat.kind == Kind::Symlink {
        let target = dir.read_link(name.as_os_str())?;
        let target = target.as_os_str().as_bytes();
        return Ok(Version::Symlink { target: contents.put(target, target.len() as u64)? });
    }
    let (file, now) = dir.open_file(name)?;
    // A set-id file comes back with its folder's owner, so under any other the bits must not.
    let is_safe = now.mode & SET_ID == 0 || dir.stat(".")?.owner == now.owner;
    let mode = if is_safe { now.mode } else { now.mode & !SET_ID };
    Ok(Version::File { mode: mode as u16, content: contents.put(file, now.size)? })
}

fn change_time(stat: &Stat) -> Option<SystemTime> {
    let since_1970 =
        Duration::new(stat.changed.0.try_into().ok()?, stat.changed.1.try_into().ok()?);
    SystemTime::UNIX_EPOCH.checked_add(since_1970)
}
