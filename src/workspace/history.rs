//! Looking back over a project's checkpoints, and rewinding to one.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::index::Index;
use super::plan::{self, Edits, Plan, Revert};
use super::roots::Roots;
use super::saver::{Saver, Vault};
use super::store::journal::Row;
use super::store::{Slot, Step, Store, Version};
use super::{Limits, Project, git, notice, restore, spell};
use crate::error::{Context, Exit, Result};
use crate::format::diff;
use crate::policy::PathClass;
use crate::state::State;

const LARGEST_DIFFED: u64 = 8 << 20;

pub struct History {
    index: Index,
    vault: Vault,
}

/// A checkpoint whose action changed something.
#[derive(Debug)]
pub struct Checkpoint {
    pub id: u64,
    pub turn: u64,
    pub time: u64,
    /// `None` for a rewind.
    pub chat: Option<String>,
    pub prompt: String,
    pub action: String,
    /// How many paths it changed outside git's folders.
    pub files: usize,
    pub changed_git: bool,
    pub undone: bool,
}

pub struct FileDiff {
    pub path: PathBuf,
    pub before: Version,
    pub after: Version,
    /// A unified diff, or a line that says why there is none.
    pub text: String,
}

impl History {
    pub fn open(project: &Project, state: &State, limits: Limits) -> Result<Self> {
        // A full store must not stand in the way of undoing what filled it.
        let vault = Vault::open(state, project, u64::MAX)?;
        Ok(Self { index: Index::new(Roots::new(project), limits.largest_file, false), vault })
    }

    /// Oldest first.
    pub fn checkpoints(&mut self) -> Result<Vec<Checkpoint>> {
        self.read(|store| {
            let mut touched: HashMap<u64, (HashSet<&Path>, bool)> = HashMap::new();
            for (step, change) in
                store.changes.iter().flat_map(|it| it.by.iter().map(move |step| (*step, it)))
            {
                let (files, changed_git) = touched.entry(step).or_default();
                match git::is_inside(&change.path) {
                    true => *changed_git = true,
                    false => drop(files.insert(&change.path)),
                }
            }
            let undone = plan::undone(store);
            let describe = |step: &Step| {
                let (files, changed_git) = touched.get(&step.id)?;
                let first = store.steps.get(&step.turn).unwrap_or(step);
                Some(Checkpoint {
                    id: step.id,
                    turn: step.turn,
                    time: step.time,
                    chat: first.chats.first().filter(|_| !step.is_rewind).cloned(),
                    prompt: first.prompt.clone(),
                    action: step.action.clone(),
                    files: files.len(),
                    changed_git: *changed_git,
                    undone: undone.contains(&step.id),
                })
            };
            Ok(store.steps.values().filter_map(describe).collect())
        })
    }

    /// Calls `each` for every file that the agent changed since `checkpoint`, or in the last turn.
    pub fn diff(&mut self, checkpoint: Option<u64>, each: &mut dyn FnMut(FileDiff)) -> Result<()> {
        let rules = self.index.roots.project.rules();
        self.read(|store| {
            for (path, net) in plan::net_changes(store, &plan::select(store, checkpoint)?, false) {
                let (before, after) = (net.before, net.after);
                if !git::is_inside(path) && (before.is_file() || after.is_file()) {
                    let is_secret = rules.classify(path, false) == PathClass::Secret;
                    let text = if is_secret {
                        Ok(format!("Secret file {} changed\n", spell(path)))
                    } else {
                        describe(store, path, before, after)
                    };
                    each(FileDiff { path: path.into(), before, after, text: text? });
                }
            }
            Ok(())
        })
    }

    /// What a rewind to `checkpoint`, or of the last turn, would do now.
    pub fn plan(&mut self, checkpoint: Option<u64>, edits: Edits) -> Result<Plan> {
        self.vault.locked(&mut self.index, |saver| {
            saver.refuse_while_running()?;
            if !saver.store.steps.is_empty() {
                saver.settle()?;
            }
            Ok(replan(saver, plan::select(saver.store, checkpoint)?, edits))
        })
    }

    /// Returns the checkpoint that undoes the rewind. Nothing is changed if `plan` is out of date.
    pub fn rewind(&mut self, plan: &Plan) -> Result<u64> {
        let folder = self.vault.folder.clone();
        self.vault.turn = None;
        self.vault.locked(&mut self.index, |saver| {
            saver.refuse_while_running()?;
            let mut seen = restore::look(&saver.index.roots, &plan.reverts);
            plan.reverts.iter().for_each(|revert| saver.index.suspect(&revert.path));
            saver.save_all(None)?;
            let mut current = replan(saver, plan.steps.clone(), plan.edits);
            if current != *plan {
                let error =
                    Exit::Failure.error("files changed since the preview; nothing was rewound");
                return Err(error.hint("Run the rewind again."));
            }
            while reopen_a_folder(saver, &current)? {
                current = replan(saver, current.steps, plan.edits);
                seen = restore::look(&saver.index.roots, &current.reverts);
            }
            let turns = plan
                .steps
                .iter()
                .filter_map(|id| saver.store.steps.get(&saver.store.steps.get(id)?.turn));
            let chats: BTreeSet<_> = turns.flat_map(|turn| turn.chats.clone()).collect();
            chats.iter().try_for_each(|chat| notice::leave(&folder, chat, &current))?;
            let action = format!("belay rewind {}", plan.checkpoint);
            let chats = chats.into_iter().collect();
            let id =
                saver.open_step(&action, &Step { chats, is_rewind: true, ..Step::default() })?;
            let finish = "The rewind is partly done. Fix the cause, and run it again to finish.";
            restore::restore(saver, &current.reverts, &seen).map_err(|error| error.hint(finish))?;
            record_restored(saver, id, &current)?;
            saver.close_step(plan.steps.iter().copied().collect())?;
            Ok(id)
        })
    }

    pub fn clear(&mut self) -> Result<()> {
        self.vault.clear()
    }

    /// Reads the store, once the changes of any action that is still open are in it.
    fn read<T>(&mut self, read: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        let settle = |saver: &mut Saver| {
            if saver.store.open_steps.is_empty() { Ok(()) } else { saver.settle() }
        };
        if let Err(unsettled) = self.vault.locked(&mut self.index, settle) {
            self.vault.locked(&mut self.index, |_| Ok(()))?;
            crate::term::warn(&format!(
                "the last action's changes are not shown: {}",
                unsettled.message
            ));
        }
        // Without the lock, so that a pager does not hold up a chat.
        self.vault
            .store
            .as_ref()
            .map_or_else(|| Err(Exit::Failure.error("the store is not open")), read)
    }
}

fn replan(saver: &Saver, steps: BTreeSet<u64>, edits: Edits) -> Plan {
    plan::make(saver.store, &saver.index.roots, steps, edits)
}

/// A restored file is known to equal its saved copy. Only the other paths need a look.
fn record_restored(saver: &mut Saver, step: u64, plan: &Plan) -> Result<()> {
    let mut rows = Vec::new();
    for Revert { path, from, to } in &plan.reverts {
        match to.content() {
            Some(_) => rows.push(Row {
                path: path.into(),
                before: *from,
                after: Slot { version: *to, stamp: 0 },
            }),
            None => saver.index.suspect(path),
        }
        // The folders above may have been made for it.
        let above =
            path.ancestors().skip(1).filter(|it| it.is_relative() && it.file_name().is_some());
        for folder in above.take_while(|it| saver.store.files.get(it).version == Version::Absent) {
            saver.index.suspect(folder);
        }
    }
    saver.save_all(None)?;
    saver.store.write_changes(&[step], rows).cannot("record the rewind")
}

/// What the agent did in a folder before it took away the right to list it has not been seen.
/// Returns whether there was such a folder.
fn reopen_a_folder(saver: &mut Saver, plan: &Plan) -> Result<bool> {
    const LISTABLE: u16 = 0o500;
    for revert in &plan.reverts {
        if let Version::Folder { mode } = revert.from
            && mode & LISTABLE != LISTABLE
            && saver.index.is_unlisted(&revert.path)
        {
            saver.settle()?;
            let opened = restore::set_mode(&saver.index.roots, &revert.path, mode | LISTABLE);
            opened.cannot(format_args!("open the folder {}", spell(&revert.path)))?;
            saver.refresh()?;
            saver.save_all(plan.steps.last().copied())?;
            return Ok(true);
        }
    }
    Ok(false)
}

fn describe(store: &Store, path: &Path, before: Version, after: Version) -> Result<String> {
    let path = spell(path);
    let read = |version: Version| match version.content() {
        Some(id) if store.contents.size(id) <= LARGEST_DIFFED => store.contents.read(id).map(Some),
        _ => Ok((!version.is_file()).then(Vec::new)),
    };
    let step = format_args!("compare the versions of {path}");
    let mode = |version| match version {
        Version::File { mode, .. } => Some(format!("100{:03o}", mode & 0o777)),
        Version::Symlink { .. } => Some("120000".into()),
        _ => None,
    };
    let mut text = format!("diff --git a/{path} b/{path}\n");
    text += &match (mode(before), mode(after)) {
        (None, Some(new)) if !before.is_file() => format!("new file mode {new}\n"),
        (Some(old), None) if !after.is_file() => format!("deleted file mode {old}\n"),
        (Some(old), Some(new)) if old != new => format!("old mode {old}\nnew mode {new}\n"),
        _ => String::new(),
    };
    text += &match (read(before).cannot(step)?, read(after).cannot(step)?) {
        _ if before.content().is_some() && before.content() == after.content() => String::new(),
        (Some(old), Some(new)) if !old.contains(&0) && !new.contains(&0) => {
            let name = |side, version: Version| {
                if version.is_file() { format!("{side}/{path}") } else { "/dev/null".into() }
            };
            diff::between(&name('a', before), &name('b', after), &old, &new)
        }
        _ => format!("Binary files a/{path} and b/{path} differ\n"),
    };
    Ok(text)
}
