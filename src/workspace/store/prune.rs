//! Bounding the store: dropping the oldest turns, and the contents that only they needed.

use std::io;

use super::files::{ContentId, Slot, Version};
use super::journal::Row;
use super::{Change, Store};
use crate::clock::{self, DAY};
use crate::error::Result;
use crate::json;
use crate::workspace::gate::split;

const KEPT_DAYS: u64 = 30;
/// Rewriting the store is costly, so it waits until there is enough to drop.
const SLACK_DAYS: u64 = 7;
/// Of steps and changes together, which every belay holds in memory.
const MOST_ENTRIES: usize = 60_000;
const ROWS_PER_RECORD: usize = 4096;

impl Store {
    /// Whether the history is longer or older than is kept, whatever its size in bytes.
    pub fn is_overgrown(&self) -> bool {
        let oldest = self.steps.values().next().map_or(u64::MAX, |step| step.time);
        self.steps.len() + self.changes.len() > MOST_ENTRIES
            || self.spent_rows > MOST_ENTRIES + self.contents.count()
            || clock::now().saturating_sub(oldest) > (KEPT_DAYS + SLACK_DAYS) * DAY
    }

    /// Drops old turns until the history takes half the room that the present files leave under
    /// `quota`. Steps from `keep_from` on stay, whatever they take.
    pub fn prune(&mut self, quota: u64, keep_from: u64) -> Result<()> {
        let mut counted = vec![false; self.contents.count()];
        let mut size_of_new = |version: Version| {
            let id =
                version.content().filter(|id| !std::mem::replace(&mut counted[*id as usize], true));
            id.map_or(0, |id| self.contents.size(id))
        };
        let present: u64 = self.files.all().map(|(_, slot)| size_of_new(slot.version)).sum();
        let room = quota.saturating_sub(present + self.length) / 2;
        let (mut first, mut history, mut kept, mut weighed) = (self.last_step + 1, 0, 0, 0);
        for (steps, step) in
            self.steps.values().rev().enumerate().filter(|(_, it)| it.id == it.turn)
        {
            let changes = self.changes_since(step.id);
            let older = changes[..changes.len() - weighed].iter();
            history +=
                older.flat_map(|it| [it.before, it.after]).map(&mut size_of_new).sum::<u64>();
            weighed = changes.len();
            let is_old = clock::now().saturating_sub(step.time) > KEPT_DAYS * DAY;
            if step.id < keep_from
                && (history > room || steps + weighed > MOST_ENTRIES / 2 || is_old)
            {
                break;
            }
            (first, kept) = (step.id, history);
        }
        let drops_steps = self.steps.range(..first).next().is_some();
        if drops_steps
            || present + kept < self.contents.bytes()
            || self.spent_rows > MOST_ENTRIES + self.contents.count() + self.changes.len()
        {
            *self = Self::write_anew(split(&self.path).0, |new| self.carry(first, new))?;
        }
        Ok(())
    }

    /// Writes the history from step `first` on to `new`, and then the present state.
    fn carry(&self, first: u64, new: &mut Self) -> io::Result<()> {
        let mut renumbered: Vec<Option<ContentId>> = vec![None; self.contents.count()];
        let mut carry = |mut version: Version, new: &mut Self| {
            if let Some(id) = version.content_mut() {
                let known = &mut renumbered[*id as usize];
                *id = *known
                    .insert(known.map_or_else(|| self.contents.carry(*id, &mut new.contents), Ok)?);
            }
            io::Result::Ok(version)
        };
        new.append(json! { "since": self.last_step }, Vec::new())?;
        self.steps.range(first..).try_for_each(|(_, step)| new.write_step(step))?;
        let changes = self.changes_since(first);
        // All contents first, so that they go to disk with one wait.
        let old = changes.iter().flat_map(|change| [change.before, change.after]);
        for version in old.chain(self.files.all().map(|(_, slot)| slot.version)) {
            carry(version, new)?;
        }
        let together =
            |one: &Change, other: &Change| (one.since, &one.by) == (other.since, &other.by);
        for changes in changes.chunk_by(together).flat_map(|it| it.chunks(ROWS_PER_RECORD)) {
            let rows = changes.iter().map(|change| {
                let after = Slot { version: carry(change.after, new)?, stamp: 0 };
                Ok(Row {
                    path: change.path.as_ref().into(),
                    before: carry(change.before, new)?,
                    after,
                })
            });
            let rows = rows.collect::<io::Result<_>>()?;
            new.append(json! { "since": changes[0].since, "by": changes[0].by.to_vec() }, rows)?;
        }
        let mut present = self.files.all().peekable();
        while present.peek().is_some() {
            let rows = present.by_ref().take(ROWS_PER_RECORD).map(|(path, slot)| {
                let after = Slot { version: carry(slot.version, new)?, ..slot };
                Ok(Row { path: path.into(), before: Version::Absent, after })
            });
            let rows = rows.collect::<io::Result<_>>()?;
            new.append(json! {}, rows)?;
        }
        Ok(())
    }
}
