//! What commands may change in a git folder, and the settings that make git work for them.

use std::ffi::OsStr;
use std::fmt::Write;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use super::denial::Denial;
use super::environment::{Variables, matches};
use crate::outside;
use crate::state::{path_variable, xdg_folder};

/// Data, which git never runs or takes settings from. A final `*` matches any ending.
#[rustfmt::skip]
const STATE: &[&str] = &[
    "objects", "refs", "logs", "reftable", "rr-cache", "packed-refs*", "shallow*", "gc.*",
    "index*", "next-index-*", "HEAD", "ORIG_HEAD", "FETCH_HEAD", "MERGE_*",
    "AUTO_MERGE", "CHERRY_PICK_HEAD", "REVERT_HEAD", "REBASE_HEAD", "BISECT_*", "NOTES_*",
    "COMMIT_EDITMSG", "TAG_EDITMSG", "SQUASH_MSG", ".merge_file_*",
];

/// They can hold commands, which the user's own `git rebase --continue` would run.
const IN_PROGRESS: [&str; 3] = ["rebase-merge", "rebase-apply", "sequencer"];

/// What `git init` and libgit2 make to learn what the file system can do.
fn is_probe(name: &str) -> bool {
    name.starts_with("_git2_") || name.starts_with('t') && name.len() == "tXXXXXX".len()
}

/// `relative` starts at a git folder. `is_own` if a command made that folder.
pub fn check_write(relative: &Path, is_own: bool, may_rebase: bool) -> Result<(), Denial> {
    let names: Vec<_> = in_worktree(relative).iter().map(OsStr::to_string_lossy).collect();
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    let is_state = |name: &str| {
        let name = name.strip_suffix(".lock").unwrap_or(name);
        STATE.iter().any(|pattern| matches(pattern, name))
    };
    match names[..] {
        // It could be moved out, with a config that nothing has checked.
        _ if names.iter().any(|name| name.eq_ignore_ascii_case(".git")) => Err(Denial::Obeyed),
        // It would make git fetch objects from any other repository on the machine.
        ["objects", _, name] if name.to_lowercase().ends_with("alternates") => Err(Denial::Obeyed),
        ["lfs"] | ["lfs", "objects" | "tmp" | "cache", ..] | ["config.lock"] => Ok(()),
        ["info", name] if name.starts_with("refs") => Ok(()),
        [name, ..] if IN_PROGRESS.contains(&name) => may_rebase.then_some(()).ok_or(Denial::Rebase),
        [name, ..] if is_state(name) => Ok(()),
        // Git enters a nested repository for the status of the outer one, and runs its hooks.
        [] | ["config" | "description" | "branches" | "hooks" | "info"] if is_own => Ok(()),
        ["info", "exclude"] if is_own => Ok(()),
        ["hooks", name] if is_own && name.ends_with(".sample") => Ok(()),
        [name] if is_own && is_probe(name) => Ok(()),
        _ => Err(Denial::Obeyed),
    }
}

pub fn may_be_symlink(relative: &Path) -> bool {
    relative.to_str().is_some_and(is_probe)
}

/// The files that need more care than the right to write their names.
#[derive(Clone, Copy, PartialEq)]
pub enum Guarded {
    Index,
    Config,
    /// The user's git may be about to rename it to one of those.
    Lock,
}

pub fn guarded(relative: &Path) -> Option<Guarded> {
    match in_worktree(relative).to_str()? {
        "index" => Some(Guarded::Index),
        "config" => Some(Guarded::Config),
        "index.lock" | "config.lock" => Some(Guarded::Lock),
        _ => None,
    }
}

/// A linked worktree's folder is laid out like the main one.
fn in_worktree(relative: &Path) -> &Path {
    let mut names = relative.iter();
    match (names.next(), names.next()) {
        (Some(first), Some(_)) if first == "worktrees" => names.as_path(),
        _ => relative,
    }
}

/// The settings that a command may give to a repository that it made. None names a program or a
/// file, or makes git fetch by itself.
#[rustfmt::skip]
const PLAIN: &[(&str, &[&str])] = &[
    ("core", &[
        "repositoryformatversion", "filemode", "bare", "logallrefupdates", "symlinks", "ignorecase",
        "autocrlf", "eol",
    ]),
    ("extensions", &["refstorage"]),
    ("remote", &["url", "fetch", "tagopt"]),
    ("branch", &["remote", "merge", "rebase"]),
    ("user", &["name", "email"]),
    ("commit", &["gpgsign"]),
];

/// Takes only the layout that git itself writes, so that git cannot read it any other way.
pub fn is_plain_config(text: &[u8]) -> bool {
    let is_odd = |letter: char| letter == '\\' || letter.is_control() && !"\t\n".contains(letter);
    let Some(text) = str::from_utf8(text).ok().filter(|text| !text.contains(is_odd)) else {
        return false;
    };
    let mut allowed: &[&str] = &[];
    text.lines().all(|line| {
        let Some(header) = line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) else {
            let key = line.split_once('=').map_or(line, |(key, _)| key).trim_ascii();
            return allowed.iter().any(|name| name.eq_ignore_ascii_case(key));
        };
        let name = header.split(' ').next().unwrap_or_default();
        allowed = PLAIN.iter().find(|section| section.0 == name).map_or(&[], |section| section.1);
        !header.contains(']')
    })
}

/// From a command line whose words each end in a NUL.
pub fn subcommand(command_line: &[u8]) -> &[u8] {
    let mut words = command_line.split(|byte| *byte == 0).skip(1);
    loop {
        match words.next().unwrap_or_default() {
            b"-c" | b"-C" | b"--git-dir" | b"--work-tree" => drop(words.next()),
            [b'-', ..] => {}
            word => return word,
        }
    }
}

/// They override the repository's own, so that git writes an index that can be checked.
pub fn variables() -> Variables {
    let features = [
        "core.splitIndex",
        "index.sparse",
        "index.recordEndOfIndexEntries",
        "index.recordOffsetTable",
    ];
    let mut variables = vec![("GIT_CONFIG_COUNT".into(), features.len().to_string().into())];
    for (number, key) in features.iter().enumerate() {
        variables.push((format!("GIT_CONFIG_KEY_{number}").into(), key.into()));
        variables.push((format!("GIT_CONFIG_VALUE_{number}").into(), "false".into()));
    }
    variables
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
    pub ignored: Vec<u8>,
}

impl UserSettings {
    /// Only git can tell which `includeIf` applies, and listing the global settings runs nothing and
    /// follows no include of the repository's.
    pub fn read(project: &Path) -> Self {
        // The system's, since nobody asked for it, and `PATH` may lead into another project.
        let git = outside::command(outside::system_program("git").unwrap_or("git".into()));
        let listed = git.ok().and_then(|mut git| {
            git.arg("-C").arg(project).stdout(Stdio::piped());
            git.args(["config", "--global", "--includes", "--null", "--list"]).output().ok()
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
        let ignored = ignore_file
            .filter(|it| outside::is_trusted(it))
            .and_then(|it| std::fs::read(it).ok())
            .unwrap_or_default();
        Self { config, ignored }
    }

    pub fn config(&self, ignore_file: &Path, skips_secrets: bool) -> String {
        let mut config = self.config.clone();
        add_setting(&mut config, "core.excludesFile", &ignore_file.to_string_lossy());
        // Housekeeping detaches, and would be ended halfway along with the command.
        add_setting(&mut config, "gc.auto", "0");
        add_setting(&mut config, "maintenance.auto", "false");
        if skips_secrets {
            // Or in a sparse checkout, git would stop skipping a file that is there.
            add_setting(&mut config, "sparse.expectFilesOutsideOfPatterns", "true");
        }
        config
    }
}

/// Lines for an ignore file, so that `git add -A` and `git stash -u` pass `paths` by.
pub fn ignoring(project: &Path, paths: &[PathBuf]) -> Vec<u8> {
    let mut lines = Vec::new();
    for path in paths.iter().filter_map(|path| path.strip_prefix(project).ok()) {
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

fn add_setting(config: &mut String, key: &str, value: &str) {
    let quoted = |text: &str| text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    let (section, name) = key.rsplit_once('.').unwrap_or_default();
    let section = match section.split_once('.') {
        Some((section, subsection)) => format!("{section} \"{}\"", quoted(subsection)),
        None => section.into(),
    };
    let _ = writeln!(config, "[{section}]\n\t{name} = \"{}\"", quoted(value));
}
