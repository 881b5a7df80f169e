//! What a chat's model is told, on its next turn, about a rewind.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Plan, git, spell};
use crate::digest::sha256_hex;
use crate::error::{Context, Result};
use crate::state::{read_if_present, write_private};

const MOST_NAMED: usize = 20;

pub(super) fn leave(folder: &Path, chat: &str, plan: &Plan) -> Result<()> {
    let paths = plan.reverts.iter().map(|revert| &revert.path);
    let (in_git, files): (Vec<_>, Vec<_>) = paths.partition(|path| git::is_inside(path));
    let mut names: Vec<_> = files.iter().take(MOST_NAMED).map(spell).collect();
    names.extend((files.len() > MOST_NAMED).then(|| format!("{} more", files.len() - MOST_NAMED)));
    names.extend((!in_git.is_empty()).then(|| "git's history and index".into()));
    let line = format!(
        "The user rewound the project, which changed: {}. Read a file again before relying on it.\n",
        names.join(", ")
    );
    let mut notice = read_if_present(&path(folder, chat))?.unwrap_or_default();
    notice.extend(line.bytes());
    write_private(&path(folder, chat), notice)
}

pub(super) fn take(folder: &Path, chat: &str) -> Result<Option<String>> {
    let Some(notice) = read_if_present(&path(folder, chat))? else { return Ok(None) };
    fs::remove_file(path(folder, chat)).cannot("remove the notice of a rewind")?;
    Ok(Some(String::from_utf8_lossy(&notice).trim_end().into()))
}

fn path(folder: &Path, chat: &str) -> PathBuf {
    folder.join(format!("notice-{}", &sha256_hex(chat)[..32]))
}
