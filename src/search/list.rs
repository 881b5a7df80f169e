//! The names in a folder, or those under it that match a glob.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::walk::{Found, Item, Scope, Walk};
use super::{Results, fit};
use crate::error::Result;
use crate::sys::fs::Kind;
use crate::threads::lock;
use crate::workspace::spell;

const MAX_ENTRIES: usize = 1000;

#[derive(Default)]
struct Listing {
    /// By depth first, so that a listing that is cut loses its deepest entries.
    entries: BTreeMap<(usize, String), &'static str>,
    total: usize,
    ignored: usize,
}

/// One path a line, in about `budget` bytes at most.
pub fn list(scope: &Scope, depth: usize, budget: usize) -> Result<Results> {
    let listing = Mutex::new(Listing::default());
    let visit = |item: Item| lock(&listing).add(&item, scope.glob.is_some());
    Walk::new(scope, depth)?.run(|| visit)?;
    let listing = lock(&listing);
    let text = fit(listing.entries.len(), budget, |count| listing.render(count));
    Ok(Results { text, total: listing.total })
}

impl Listing {
    fn add(&mut self, item: &Item, by_glob: bool) {
        let (kind, remark) = match item.found {
            Found::Ignored(_) if by_glob => return self.ignored += 1,
            Found::Secret(Kind::Dir) if by_glob => return,
            Found::Ignored(kind) => (kind, " (ignored)"),
            Found::Secret(kind) => (kind, " (secret)"),
            Found::Unreadable(_) => (Kind::Dir, " (cannot be read)"),
            Found::Other(Kind::Symlink) => (Kind::Symlink, " (symlink)"),
            Found::Other(Kind::Special) => (Kind::Special, " (not a regular file)"),
            Found::Other(kind) => (kind, ""),
            Found::File(..) => (Kind::File, ""),
        };
        let name = spell(item.path) + if kind == Kind::Dir { "/" } else { "" };
        self.total += usize::from(!matches!(item.found, Found::Unreadable(_)));
        self.entries.insert((item.depth, name), remark);
        if self.entries.len() > MAX_ENTRIES {
            self.entries.pop_last();
        }
    }

    fn render(&self, count: usize) -> String {
        let shown = self.entries.iter().take(count);
        let mut lines: Vec<_> =
            shown.map(|((_, name), remark)| format!("{name}{remark}")).collect();
        lines.sort();
        if self.total > lines.len() {
            let more = self.total - lines.len();
            lines.push(format!("[{more} more. Narrow the path, depth or glob.]"));
        } else if lines.is_empty() {
            lines.push("No entries.".into());
            if self.ignored > 0 {
                lines.push(
                    "[Paths in .gitignore are left out. To list one, give it as path.]".into(),
                );
            }
        }
        lines.join("\n")
    }
}
