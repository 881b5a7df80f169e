//! Working out what a rewind would do. Nothing here changes a file.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::git::{self, index::Hash};
use super::roots::Roots;
use super::store::{Change, Store, Version};
use crate::error::{Exit, Result};
use crate::policy::PathClass;

/// What to do with changes that were not the agent's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edits {
    /// Leave them. A file that both changed is listed in [`Plan::edited`].
    Keep,
    Revert,
}

#[derive(Debug, PartialEq)]
pub struct Plan {
    pub checkpoint: u64,
    /// Sorted, so a folder comes before what it holds.
    pub reverts: Vec<Revert>,
    /// Changed by the agent and by somebody else, and so left as they are.
    pub edited: Vec<PathBuf>,
    /// Changed by the agent, and left as they are because no checkpoint holds them.
    pub unsaved: Vec<PathBuf>,
    pub(super) steps: BTreeSet<u64>,
    pub(super) edits: Edits,
}

#[derive(Debug, PartialEq)]
pub struct Revert {
    pub path: PathBuf,
    pub from: Version,
    pub to: Version,
}

/// What a run of steps did to one path.
pub(super) struct Net {
    pub before: Version,
    pub after: Version,
    /// Somebody else changed it between two of the steps.
    interleaved: bool,
}

impl Revert {
    /// Whether it is in a git folder, and is nothing that a person would know by its name.
    pub fn is_git_detail(&self) -> bool {
        let known = [git::is_ref, git::is_index, git::is_config, git::is_hook];
        git::is_inside(&self.path) && !known.iter().any(|is_known| is_known(&self.path))
    }
}

/// The steps from `checkpoint` on, or else those of the last turn that changed anything and was
/// not undone.
pub(super) fn select(store: &Store, checkpoint: Option<u64>) -> Result<BTreeSet<u64>> {
    if let Some(id) = checkpoint {
        let missing = || {
            Exit::Usage
                .error(format!("there is no checkpoint {id}"))
                .hint("`belay checkpoints` lists them.")
        };
        store.steps.get(&id).ok_or_else(missing)?;
        return Ok(store.steps.range(id..).map(|(id, _)| *id).collect());
    }
    let undone = undone(store);
    let standing = || store.steps.values().filter(|step| !undone.contains(&step.id));
    let mut turns: BTreeMap<u64, BTreeSet<u64>> = BTreeMap::new();
    for step in standing().filter(|step| !step.is_rewind) {
        turns.entry(step.turn).or_default().insert(step.id);
    }
    let mut turns: Vec<_> = turns.into_values().collect();
    turns.sort_by_key(|steps| steps.last().copied());
    let changed_something = |steps: &BTreeSet<u64>| {
        net_changes(store, steps, false).iter().any(|(path, net)| net.matters(path))
    };
    let mut steps = turns.into_iter().rfind(changed_something).unwrap_or_default();
    // A rewind that was cut short is finished by the next one.
    let first = steps.first().copied().unwrap_or(u64::MAX);
    steps.extend(
        standing()
            .filter(|it| it.is_rewind && it.undid.is_empty() && it.id > first)
            .map(|it| it.id),
    );
    Ok(steps)
}

/// The steps that a rewind undid, unless that rewind was undone in turn.
pub(super) fn undone(store: &Store) -> HashSet<u64> {
    let mut undone = HashSet::new();
    for step in store.steps.values().rev() {
        if !undone.contains(&step.id) {
            undone.extend(&step.undid);
        }
    }
    undone
}

/// The paths that `steps` left different. With `everyone`, all changes since the first step count.
pub(super) fn net_changes<'a>(
    store: &'a Store,
    steps: &BTreeSet<u64>,
    everyone: bool,
) -> BTreeMap<&'a Path, Net> {
    let mut nets = BTreeMap::new();
    let changes = store.changes_since(steps.first().copied().unwrap_or(u64::MAX)).iter();
    for change in changes.filter(|it| everyone || it.is_by(steps)) {
        let (path, before) = (&*change.path, change.before);
        let net = nets.entry(path).or_insert(Net { before, after: before, interleaved: false });
        if !is_same(store, path, net.after, before) {
            match is_same(store, path, net.before, net.after) {
                true => net.before = before,
                false => net.interleaved = true,
            }
        }
        net.after = change.after;
    }
    nets.retain(|path, net| !is_same(store, path, net.before, net.after));
    nets
}

impl Net {
    /// Whether there is anything to undo. A turn that only built something has nothing.
    fn matters(&self, path: &Path) -> bool {
        let is_held = |version| {
            matches!(
                version,
                Version::File { .. }
                    | Version::Symlink { .. }
                    | Version::Folder { .. }
                    | Version::Special
            )
        };
        is_held(self.before)
            || self.before == Version::Absent && is_held(self.after) && !git::is_object(path)
    }
}

pub(super) fn make(store: &Store, roots: &Roots, steps: BTreeSet<u64>, edits: Edits) -> Plan {
    let nets = net_changes(store, &steps, edits == Edits::Revert);
    let was = |path: &Path| nets.get(path).map(|net| net.before);
    let new_repository = |path: &Path| {
        let is_new = |above: &&Path| above.ends_with(".git") && was(above) == Some(Version::Absent);
        path.ancestors().find(is_new).map(PathBuf::from)
    };
    let checkpoint = steps.first().copied().unwrap_or(0);
    // A repository that the agent made goes whole, or stays whole once somebody has used it.
    let is_edit =
        |it: &&Change| !it.is_by(&steps) && !is_same(store, &it.path, it.before, it.after);
    let edits_since =
        store.changes_since(checkpoint).iter().filter(|_| edits == Edits::Keep).filter(is_edit);
    let adopted: BTreeSet<_> = edits_since.filter_map(|it| new_repository(&it.path)).collect();
    let of_others = roots
        .repository
        .as_ref()
        .filter(|_| edits == Edits::Keep)
        .map(git::Repository::of_other_worktrees);
    let (rules, edited) = (roots.project.rules(), adopted.iter().cloned().collect());
    let mut plan =
        Plan { checkpoint, reverts: Vec::new(), edited, unsaved: Vec::new(), steps, edits };
    for (&path, net) in &nets {
        let (from, to) = (store.files.get(path).version, net.before);
        // What was in a folder that checkpoints did not cover is not new.
        let is_uncovered = |above| matches!(was(above), Some(Version::Build | Version::Secret));
        let is_edited = net.interleaved || !is_same(store, path, net.after, from);
        let is_left_to_git = || match new_repository(path) {
            Some(repository) => adopted.contains(&repository),
            // Packing refs deletes every worktree's, and the rewind takes the pack back.
            None if of_others.as_ref().is_some_and(|it| it(&roots.absolute(path))) => {
                from != Version::Absent || !git::is_ref(path)
            }
            // A later commit may need a new object.
            None if to == Version::Absent && git::is_object(path) => true,
            None if to.is_file() && path.extension().is_some_and(|it| it == "lock") => true,
            None => is_edited && !git::is_ref(path) && !git::is_index(path),
        };
        if is_same(store, path, from, to)
            || path.ancestors().skip(1).any(is_uncovered)
            || git::is_inside(path) && is_left_to_git()
        {
            continue;
        }
        let is_folder = from.is_folder() || to.is_folder();
        let is_secret =
            !git::is_inside(path) && rules.classify(path, is_folder) == PathClass::Secret;
        if is_secret || !can_revert(from, to) {
            plan.unsaved.push(path.into());
        } else if is_edited || !plan.has_folder_for(store, path, to) {
            plan.edited.push(path.into());
        } else {
            plan.reverts.push(Revert { path: path.into(), from, to });
        }
    }
    plan.keep_folders_in_use(store);
    plan
}

fn can_revert(from: Version, to: Version) -> bool {
    use Version::{Absent, Build, Secret, Special, Unsaved};
    match (from, to) {
        // The store does not hold what was there.
        (_, Build | Secret | Special | Unsaved { .. }) => false,
        // Nor what is there now, which must not be deleted.
        (Secret, _) | (Unsaved { .. }, Absent) => false,
        (Build, _) => to.is_folder(),
        _ => true,
    }
}

impl Plan {
    /// False if somebody has put a file or a symlink where a folder above `path` was.
    fn has_folder_for(&self, store: &Store, path: &Path, to: Version) -> bool {
        let will_be =
            |above: &Path| match self.reverts.binary_search_by(|it| it.path.as_path().cmp(above)) {
                Ok(at) => self.reverts[at].to,
                Err(_) => store.files.get(above).version,
            };
        let nearest = path.ancestors().skip(1).map(will_be).find(|it| *it != Version::Absent);
        to == Version::Absent || nearest.is_none_or(|it| it.is_folder() || it == Version::Build)
    }

    /// A folder that the agent made stays if it holds anything that is not going.
    fn keep_folders_in_use(&mut self, store: &Store) {
        let mut going = HashSet::new();
        self.reverts.reverse();
        self.reverts.retain(|Revert { path, from, to }| {
            let stays = |name: &std::ffi::OsStr| !going.contains(&path.join(name));
            let in_use = from.is_folder()
                && !to.is_folder()
                && store.files.folder(path).keys().any(|it| stays(it));
            match (in_use, to) {
                (false, Version::Absent) => drop(going.insert(path.clone())),
                (false, _) | (true, Version::Absent) => {}
                (true, _) => self.edited.push(path.clone()),
            }
            !in_use
        });
        self.reverts.reverse();
    }
}

/// `git status` rewrites the index without changing what is staged, which is no edit.
fn is_same(store: &Store, path: &Path, one: Version, other: Version) -> bool {
    let staged = |version: Version| {
        let index = store.contents.read(version.content()?).ok()?;
        let is_sha256 = index
            .split_last_chunk::<32>()
            .is_some_and(|(rest, sum)| Sha256::digest(rest)[..] == *sum);
        let mut hasher = Sha256::new();
        let listed = git::index::read(
            &index[..],
            if is_sha256 { Hash::Sha256 } else { Hash::Sha1 },
            |entry| {
                let fields = [
                    entry.path.as_os_str().as_bytes(),
                    &[0],
                    &entry.mode.to_le_bytes(),
                    entry.object,
                ];
                fields.iter().for_each(|field| hasher.update(field));
            },
        );
        listed.ok().map(|()| hasher.finalize())
    };
    one == other || git::is_index(path) && staged(one).is_some_and(|it| Some(it) == staged(other))
}
