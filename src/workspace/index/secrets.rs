//! Which secrets to hide from commands, and teaching the redactor their values.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::{Inode, Note};
use crate::policy::{PathClass, PathRules};
use crate::redact;
use crate::state::path_variable;
use crate::sys::fs::{Kind, paths_in};
use crate::workspace::gate::split;
use crate::workspace::git::{self, Repository};
use crate::workspace::roots::Roots;
use crate::workspace::{Project, read_up_to};

const LARGEST_LEARNED: u64 = 256 << 10;
const MOST_LEARNED: usize = 1000;
const LARGEST_COMMITTED: u64 = 16 << 20;

#[derive(Default)]
pub struct Secrets {
    pub hidden: BTreeSet<PathBuf>,
    pub committed: BTreeSet<PathBuf>,
    /// See [`Protected::changed_secrets`](crate::workspace::Protected::changed_secrets).
    pub changed: Vec<(PathBuf, PathBuf)>,
}

impl Secrets {
    /// A secret folder is hidden whole, unless a file in it is committed.
    pub(super) fn sort(
        all: &BTreeSet<&Path>,
        project: &Project,
        repositories: &[Repository],
    ) -> Self {
        let mut secrets = Self::default();
        repositories.iter().for_each(|repository| secrets.compare(all, project, repository));
        let readable: HashSet<_> = secrets.committed.iter().flat_map(|it| it.ancestors()).collect();
        for path in all.iter().filter(|path| !readable.contains(*path)) {
            if secrets.hidden.last().is_none_or(|folder| !path.starts_with(folder)) {
                secrets.hidden.insert(path.into());
            }
        }
        secrets
    }

    /// Hashes the content: a command can write git's index, and so any time or size in it.
    fn compare(&mut self, all: &BTreeSet<&Path>, project: &Project, repository: &Repository) {
        let Ok(top) = repository.work.strip_prefix(project.root()) else { return };
        let inside = all.range(top..).map_while(|path| path.strip_prefix(top).ok());
        let mut wanted: HashSet<_> = inside.map(Path::as_os_str).collect();
        if wanted.is_empty() {
            return;
        }
        let hash = repository.hash();
        // A secret that an unreadable index does not vouch for stays hidden.
        let _ = repository.tracked(|entry| {
            // Only a path's first entry counts, or an index could hold a million guesses.
            if wanted.remove(entry.path.as_os_str()) {
                let (path, mut content) = (top.join(entry.path), Vec::new());
                let file = project.dir().open_file(&path).map(|(file, _)| file);
                let read = file.and_then(|it| it.take(LARGEST_COMMITTED).read_to_end(&mut content));
                let is_whole = read.is_ok_and(|length| (length as u64) < LARGEST_COMMITTED);
                let is_held = |content: &[u8]| is_whole && hash.names(entry.object, content);
                if is_held(&content) || is_held(&git::with_lf(&content)) {
                    self.committed.insert(path);
                } else if !entry.is_skipped() {
                    self.changed.push((repository.own.join("index"), entry.path.into()));
                }
            }
        });
    }
}

/// Has the values in a secret file masked from now on. A folder of data that a person hid may hold
/// any number of files, so only the first are read, unless their names mark them as secrets.
pub(super) fn learn(roots: &Roots, path: &Path, note: &Note, learned: &mut usize) {
    let wanted = || *learned < MOST_LEARNED || is_secret_by_default(path, false);
    if note.class == PathClass::Secret && note.stat.kind != Kind::Dir && wanted() {
        *learned += 1;
        // A symlink's target is often outside the project, and is the secret all the same.
        let file = roots.absolute(path);
        if fs::metadata(&file).is_ok_and(|it| it.is_file() && it.len() > 0) {
            redact::learn_file(&read_up_to(&file, LARGEST_LEARNED).unwrap_or_default());
        }
    }
}

/// The files in `~/.ssh`, `~/.netrc` and their like.
pub fn in_home() -> HashSet<Inode> {
    const DEPTH: usize = 5;
    let home = path_variable("HOME").into_iter().flat_map(|home| paths_in(&home));
    let is_secret = |path: &PathBuf| is_secret_by_default(split(path).1.as_ref(), path.is_dir());
    let (mut level, mut inodes): (Vec<_>, _) = (home.filter(is_secret).collect(), HashSet::new());
    for _ in 0..DEPTH {
        inodes.extend(level.iter().flat_map(fs::metadata).map(|it| (it.dev(), it.ino())));
        level = level.iter().flat_map(|path| paths_in(path)).collect();
    }
    inodes
}

fn is_secret_by_default(path: &Path, is_dir: bool) -> bool {
    PathRules::default().classify(path, is_dir) == PathClass::Secret
}
