//! What commands may change in a git folder, and the settings that make git work for them.

use std::ffi::OsStr;
use std::fmt::Write;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::denial::Denial;
use super::environment::matches;
use crate::state::{path_variable, xdg_folder};

/// Data, which git never runs or takes settings from. A final `*` matches any ending.
#[rustfmt::skip]
const STATE: &[&str] = &[
    "objects", "refs", "logs", "reftable", "rr-cache", "packed-refs*", "shallow*", "gc.*",
    "index*", "sharedindex*", "next-index-*", "HEAD", "ORIG_HEAD", "FETCH_HEAD", "MERGE_*",
    "AUTO_MERGE", "CHERRY_PICK_HEAD", "REVERT_HEAD", "REBASE_HEAD", "BISECT_*", "NOTES_*",
    "COMMIT_EDITMSG", "TAG_EDITMSG", "SQUASH_MSG", ".merge_file_*",
];

/// They can hold commands, which the user's own `git rebase --continue` would run.
const IN_PROGRESS: [&str; 3] = ["rebase-merge", "rebase-apply", "sequencer"];

/// `relative` starts at a git folder.
pub fn check_write(relative: &Path, may_rebase: bool) -> Result<(), Denial> {
    let names: Vec<_> = relative.iter().map(OsStr::to_string_lossy).collect();
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    let is_state = |name: &str| {
        let name = name.strip_suffix(".lock").unwrap_or(name);
        STATE.iter().any(|pattern| matches(pattern, name))
    };
    match names.strip_prefix(&["worktrees"]).and_then(|rest| rest.get(1..)).unwrap_or(&names) {
        // It would make git fetch objects from any other repository on the machine.
        ["objects", _, name] if name.to_lowercase().ends_with("alternates") => Err(Denial::Obeyed),
        ["lfs"] | ["lfs", "objects" | "tmp" | "cache", ..] => Ok(()),
        ["info", name] if name.starts_with("refs") => Ok(()),
        [name, ..] if IN_PROGRESS.contains(name) => may_rebase.then_some(()).ok_or(Denial::Rebase),
        [name, ..] if is_state(name) => Ok(()),
        _ => Err(Denial::Obeyed),
    }
}

/// The user's global settings that decide what a commit holds. The rest may name credentials.
#[rustfmt::skip]
const COPIED: &[&str] = &[
    "user.name", "user.email", "author.*", "committer.*", "core.autocrlf", "core.eol",
    "core.safecrlf", "core.quotepath", "init.defaultbranch", "filter.lfs.*", "pull.*",
    "merge.conflictstyle", "safe.directory",
];

pub struct UserSettings {
    config: String,
    ignored: Vec<u8>,
}

impl UserSettings {
    /// `git` is a program outside the project. Only git can tell which `includeIf` applies, and
    /// listing the global settings runs nothing and follows no include of the repository's.
    pub fn read(git: Option<PathBuf>, project: &Path) -> Self {
        let listed = git.and_then(|git| {
            let mut command = Command::new(git);
            command.args(["config", "--global", "--includes", "--null", "--list"]);
            command.current_dir(project).stdin(Stdio::null()).stderr(Stdio::null()).output().ok()
        });
        let listed = listed.map(|output| output.stdout).unwrap_or_default();
        let mut config = String::new();
        let mut ignore_file =
            xdg_folder("XDG_CONFIG_HOME", ".config").map(|it| it.join("git/ignore"));
        for setting in String::from_utf8_lossy(&listed).split_terminator('\0') {
            let (key, value) = setting.split_once('\n').unwrap_or((setting, "true"));
            if key == "core.excludesfile" {
                let in_home = || Some(path_variable("HOME")?.join(value.strip_prefix("~/")?));
                ignore_file = in_home().or_else(|| Some(value.into()));
            } else if COPIED.iter().any(|pattern| matches(pattern, key)) {
                add_setting(&mut config, key, value);
            }
        }
        let ignored = ignore_file.and_then(|file| std::fs::read(file).ok()).unwrap_or_default();
        Self { config, ignored }
    }

    pub fn config(&self, ignore_file: &Path) -> String {
        let mut config = self.config.clone();
        add_setting(&mut config, "core.excludesFile", &ignore_file.to_string_lossy());
        // Housekeeping detaches, and would be ended halfway along with the command.
        add_setting(&mut config, "gc.auto", "0");
        add_setting(&mut config, "maintenance.auto", "false");
        config
    }

    /// Also names the hidden paths, so that `git add -A` and `git stash -u` pass them by.
    pub fn ignored(&self, project: &Path, hidden: &[PathBuf]) -> Vec<u8> {
        let mut lines = self.ignored.clone();
        for path in hidden.iter().filter_map(|path| path.strip_prefix(project).ok()) {
            lines.extend(b"\n/");
            for &byte in path.as_os_str().as_bytes() {
                match byte {
                    b'\n' | b'\r' => lines.push(b'?'),
                    b'\\' | b'*' | b'?' | b'[' | b' ' => lines.extend([b'\\', byte]),
                    _ => lines.push(byte),
                }
            }
        }
        lines
    }
}

fn add_setting(config: &mut String, key: &str, value: &str) {
    let quoted = |text: &str| text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    let (section, name) = key.rsplit_once('.').unwrap_or_default();
    let section = match section.split_once('.') {
        Some((section, subsection)) => format!("{section} \"{}\"", quoted(subsection)),
        None => section.into(),
    };
    let _ = writeln!(config, "[{section}]\n\t{name} = \"{}\"", quoted(value));
}
