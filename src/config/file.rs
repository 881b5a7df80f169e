//! The user's config.toml: reading it, and changing it without losing anything.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{ErrorKind, Read};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use super::keys::{Settings, Table};
use super::{DEFAULT_PROFILE, Layers, value};
use crate::error::{Context, Error, Exit, Result};
use crate::format::json::Value;
use crate::format::toml::{self, Document, Entry};
use crate::{state, sys, term};

/// belay obeys what is in this folder, so no sandbox may write there.
pub fn folder() -> Option<PathBuf> {
    Some(state::xdg_folder("XDG_CONFIG_HOME", ".config")?.join("belay"))
}

pub fn file() -> Option<PathBuf> {
    folder().map(|folder| folder.join("config.toml"))
}

pub struct ConfigFile {
    /// Empty when there is no home folder.
    pub path: PathBuf,
    document: Document,
}

impl ConfigFile {
    /// A missing file reads as an empty one.
    pub fn read() -> Result<Self> {
        let path = file().unwrap_or_default();
        let document = read_document(&path, |file| {
            // It can name commands to run and the place that code is sent to.
            let is_safe = [0, sys::user_id()].contains(&file.uid()) && file.mode() & 0o002 == 0;
            is_safe.then_some(()).ok_or("Make it yours, and run `chmod o-w` on it.")
        })?;
        Ok(Self { path, document })
    }

    /// Applies `change` and saves the result, whole or not at all. Other belays wait their turn.
    pub fn edit<T>(change: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let homeless = || Exit::Usage.error("HOME is not set").hint("Set HOME or XDG_CONFIG_HOME.");
        let folder = folder().ok_or_else(homeless)?;
        state::make_private_folder(&folder)?;
        let lock = File::open(&folder).and_then(|folder| folder.lock().map(|()| folder));
        let _lock = lock.cannot(format_args!("lock {}", folder.display()))?;
        let mut file = Self::read()?;
        let (before, was_valid) = (file.document.text().to_owned(), file.entries().is_ok());
        let outcome = change(&mut file)?;
        if file.document.text() != before {
            // A file with several mistakes can be mended one at a time.
            if was_valid {
                file.entries()?;
            }
            if fs::symlink_metadata(&file.path).is_ok_and(|found| found.is_symlink()) {
                let problem = format!("{} is a symlink, so belay left it", file.path.display());
                return Err(Exit::Failure.error(problem).hint("Edit the file that it points to."));
            }
            state::write_private(&file.path, file.document.text())?;
        }
        Ok(outcome)
    }

    /// Sets a key such as `["mcp", "docs", "hosts"]`, if the value suits it.
    pub fn set(&mut self, path: &[impl AsRef<str>], value: &Value) -> Result<()> {
        let path = owned(path);
        Self::check(&path, value)?;
        self.change(&path, |document| document.set(&path, value))
    }

    /// Removes a key or a whole table. Returns whether it was there.
    pub fn remove(&mut self, path: &[impl AsRef<str>]) -> Result<bool> {
        let (path, was_there) = (owned(path), self.has(path));
        self.change(&path, |document| document.remove(&path)).map(|()| was_there)
    }

    /// Refuses a change of endpoint that would take a credential along.
    fn change(
        &mut self,
        path: &[String],
        edit: impl FnOnce(&mut Document) -> std::result::Result<(), toml::ParseError>,
    ) -> Result<()> {
        let before = self.document.entries();
        edit(&mut self.document).cannot(format_args!("change {}", toml::write_key(path)))?;
        let after = self.document.entries();
        let mut profiles: BTreeSet<_> = profile_names(&before).collect();
        profiles.insert(DEFAULT_PROFILE);
        profiles.into_iter().try_for_each(|name| {
            Layers::of_profile(&before, name).check_move_to(&Layers::of_profile(&after, name))
        })
    }

    /// Where a profile's own `key` is written.
    pub fn path_in(&self, profile: &str, key: &[String]) -> Vec<String> {
        let table = ["profiles", profile];
        let is_on_top = profile == DEFAULT_PROFILE && !self.has(&table);
        [owned(if is_on_top { &[] } else { &table }), key.to_vec()].concat()
    }

    pub fn get(&self, path: &[impl AsRef<str>]) -> Option<Value> {
        let path = owned(path);
        self.document
            .entries()
            .into_iter()
            .find(|entry| entry.path == path)
            .map(|entry| entry.value)
    }

    pub fn has(&self, path: &[impl AsRef<str>]) -> bool {
        let path = owned(path);
        self.document.entries().iter().any(|entry| entry.path.starts_with(&path))
    }

    /// Whether `value` suits the key at `path`.
    pub fn check(path: &[String], value: &Value) -> Result<()> {
        let mut scratch = Settings::default();
        let checked = match path {
            _ if !value.fields().is_empty() => {
                return value.fields().iter().try_for_each(|(name, inner)| {
                    Self::check(&[path, std::slice::from_ref(name)].concat(), inner)
                });
            }
            [table, _, key, ..] if table == "profiles" && key == "profile" => {
                Err(Exit::Usage.error("a profile cannot choose another profile"))
            }
            [table, name, rest @ ..] if table == "profiles" => {
                value::read_name(&name.into()).and_then(|_| scratch.apply(rest, value))
            }
            [table, _, ..] if table == "profile" => Err(Exit::Usage.error("write [profiles.NAME]")),
            _ => scratch.put(path, value),
        };
        checked.map_err(|error| at(toml::write_key(path), error))
    }

    /// Every entry, once all are known to be good: a mistake in an unused profile is reported too.
    pub(super) fn entries(&self) -> Result<Vec<Entry>> {
        let entries = self.document.entries();
        let paths: BTreeSet<_> = entries.iter().map(|entry| &entry.path).collect();
        for Entry { path, value, line } in &entries {
            let checked = Self::check(path, value).and_then(|()| match &path[..] {
                [table, name, ..]
                    if table == "mcp" && !paths.contains(&owned(&[table, name, "command"])) =>
                {
                    Err(Exit::Usage.error(format!("mcp.{name} has no command")))
                }
                _ => Ok(()),
            });
            checked.map_err(|error| at(format!("{}, line {line}", self.path.display()), error))?;
        }
        Ok(entries)
    }

    /// A mistyped profile must not quietly mean another endpoint or mode.
    pub fn require_profile(&self, name: &str) -> Result<()> {
        if name == DEFAULT_PROFILE || self.has(&["profiles", name]) {
            return Ok(());
        }
        let entries = self.document.entries();
        let hint = match term::suggest(name, profile_names(&entries)) {
            Some(known) => format!("Did you mean {known}?"),
            None => format!("Make it with `belay auth login --profile {name}`."),
        };
        Err(Exit::Usage.error(format!("there is no profile {name}")).hint(hint))
    }
}

/// `trusted` judges the file that was opened, and gives the fix if others could have written it.
pub(super) fn read_document(
    path: &Path,
    trusted: impl FnOnce(&Metadata) -> std::result::Result<(), &'static str>,
) -> Result<Document> {
    let (name, mut bytes) = (path.display(), Vec::new());
    let step = format_args!("read {name}");
    // Without O_NONBLOCK, opening a FIFO would hang.
    match OpenOptions::new().read(true).custom_flags(libc::O_NONBLOCK).open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            if path.is_symlink() {
                return Err(Exit::Usage.error(format!("{name} is a symlink to nothing")));
            }
        }
        opened => {
            let file = opened.cannot(step)?;
            let metadata = file.metadata().cannot(step)?;
            if !metadata.is_file() {
                return Err(Exit::Usage.error(format!("{name} is not a regular file")));
            }
            let unsafe_file =
                |fix| Exit::Denied.error(format!("others can change {name}")).hint(fix);
            trusted(&metadata).map_err(unsafe_file)?;
            file.take(toml::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).cannot(step)?;
        }
    }
    toml::parse(bytes).map_err(|error| Exit::Usage.error(format!("{name}, {error}")))
}

/// Says where a bad setting came from.
pub(super) fn at(place: impl std::fmt::Display, error: Error) -> Error {
    Error { exit: Exit::Usage, message: format!("{place}: {}", error.message), ..error }
}

fn profile_names(entries: &[Entry]) -> impl Iterator<Item = &str> {
    let inside = entries.iter().filter(|entry| entry.path[0] == "profiles");
    inside.filter_map(|entry| entry.path.get(1).map(String::as_str))
}

fn owned(path: &[impl AsRef<str>]) -> Vec<String> {
    path.iter().map(|part| part.as_ref().into()).collect()
}
