//! The state of every path, as last saved.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::sys::fs::Stat;
use crate::workspace::gate::split;

/// The number of a stored content. Equal contents have one number.
pub type ContentId = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Version {
    #[default]
    Absent,
    File {
        mode: u16,
        content: ContentId,
    },
    Symlink {
        target: ContentId,
    },
    Folder {
        mode: u16,
    },
    /// A FIFO, socket or device.
    Special,
    /// Too large or unreadable. The mark only tells one such version from another.
    Unsaved {
        mark: u32,
    },
    Secret,
    Build,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slot {
    pub version: Version,
    /// While the file has this stamp it need not be read again. Zero matches none.
    pub stamp: u64,
}

pub type Folder = BTreeMap<Box<OsStr>, Slot>;

#[derive(Default)]
pub struct Files(HashMap<Box<OsStr>, Folder>);

impl Version {
    pub fn is_folder(self) -> bool {
        matches!(self, Self::Folder { .. })
    }

    /// Anything that is there and is no folder.
    pub fn is_file(self) -> bool {
        !matches!(self, Self::Absent | Self::Folder { .. } | Self::Build)
    }

    pub(in crate::workspace) fn content(mut self) -> Option<ContentId> {
        self.content_mut().copied()
    }

    pub(super) fn content_mut(&mut self) -> Option<&mut ContentId> {
        match self {
            Self::File { content, .. } | Self::Symlink { target: content } => Some(content),
            _ => None,
        }
    }
}

impl Slot {
    /// No program can choose a file's change time, so none can aim for an earlier stamp.
    pub fn stamp_of(stat: &Stat) -> u64 {
        let times = [stat.modified.0, stat.modified.1, stat.changed.0, stat.changed.1];
        let fields = times.map(i64::cast_unsigned).into_iter();
        let mix = |hash: u64, field: u64| {
            (hash ^ field).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
        };
        fields.chain([stat.inode, stat.size, stat.mode.into()]).fold(1, mix).max(1)
    }
}

impl Files {
    pub fn get(&self, path: &Path) -> Slot {
        let (folder, name) = split(path);
        self.folder(folder).get(name).copied().unwrap_or_default()
    }

    pub fn folder(&self, path: &Path) -> &Folder {
        static EMPTY: Folder = Folder::new();
        self.0.get(path.as_os_str()).unwrap_or(&EMPTY)
    }

    pub fn set(&mut self, path: &Path, slot: Slot) {
        let (folder, name) = split(path);
        match (self.0.get_mut(folder.as_os_str()), slot.version) {
            (Some(entries), Version::Absent) => {
                entries.remove(name);
                if entries.is_empty() {
                    self.0.remove(folder.as_os_str());
                }
            }
            (Some(entries), _) => drop(entries.insert(name.into(), slot)),
            (None, Version::Absent) => {}
            (None, _) => {
                drop(self.0.insert(folder.as_os_str().into(), [(name.into(), slot)].into()))
            }
        }
    }

    /// Everything below a folder, each entry after the one that holds it.
    pub fn below(&self, folder: &Path) -> Vec<(PathBuf, Slot)> {
        let (mut found, mut next): (Vec<_>, _) =
            (entries(folder, self.folder(folder)).collect(), 0);
        while let Some(path) = found.get(next).map(|(path, _)| path.clone()) {
            found.extend(entries(&path, self.folder(&path)));
            next += 1;
        }
        found
    }

    pub fn all(&self) -> impl Iterator<Item = (PathBuf, Slot)> {
        self.0.iter().flat_map(|(path, folder)| entries(Path::new(path), folder))
    }
}

fn entries(path: &Path, folder: &Folder) -> impl Iterator<Item = (PathBuf, Slot)> {
    folder.iter().map(|(name, slot)| (path.join(&**name), *slot))
}
