//! Help with writing a message: `@path` completion, and the person's own editor.

use std::path::Path;
use std::process::Stdio;
use std::{env, fs};

use crate::digest::random_hex;
use crate::error::{Context, Exit, Result};
use crate::policy::PathClass;
use crate::state::{self, State};
use crate::sys::fs::Kind;
use crate::sys::tty::{self, Mode};
use crate::sys::{interrupt, signal};
use crate::workspace::{Project, spell};

/// Completes the `@path` that ends `typed`, in any case, but not to a secret or a name with a space.
pub(super) fn paths(project: Option<&Project>, typed: &str) -> Option<Vec<(String, &'static str)>> {
    let (project, typed) = (project?, typed.rsplit(char::is_whitespace).next()?.strip_prefix('@')?);
    let (folder, start) = typed.split_at(typed.rfind('/').map_or(0, |at| at + 1));
    let resolved = project.resolve(folder).ok()?;
    let (rules, start) = (project.rules(), start.to_lowercase());
    let offers = resolved.open_dir().ok()?.entries().ok()?.into_iter().filter_map(|entry| {
        let (name, is_dir) = (spell(&entry.name), entry.kind == Kind::Dir);
        let fits = name.to_lowercase().starts_with(&start)
            && (!name.starts_with('.') || !start.is_empty())
            && !name.contains(char::is_whitespace)
            && rules.classify(&resolved.relative().join(&entry.name), is_dir) != PathClass::Secret;
        fits.then(|| (format!("@{folder}{name}{}", if is_dir { "/" } else { "" }), ""))
    });
    let mut offers: Vec<_> = offers.collect();
    offers.sort();
    Some(offers)
}

/// Opens `draft` in `$VISUAL` or `$EDITOR`, and returns what was saved.
pub(super) fn in_editor(state: &State, draft: &str) -> Result<String> {
    let path = state.folder("drafts")?.join(format!("message-{}.md", random_hex::<4>()?));
    state::write_private(&path, draft)?;
    let saved = run_editor(&path).and_then(|()| fs::read(&path).cannot("read the draft"));
    let _ = fs::remove_file(&path);
    let text = String::from_utf8_lossy(&saved?).replace("\r\n", "\n");
    Ok(text.trim_start_matches('\u{feff}').trim_end().into())
}

/// The editor is not confined, so it starts outside the project, whose files it might obey.
fn run_editor(path: &Path) -> Result<()> {
    let named = ["VISUAL", "EDITOR"].into_iter().flat_map(env::var).find(|name| !name.is_empty());
    let editor = named.unwrap_or("vi".into());
    crate::outside::check_script(&editor)?;
    // Ctrl-C is the editor's while it runs.
    let _catching = signal::catch();
    let _mode = tty::enter(Mode::Original).cannot("use the terminal")?;
    let status = crate::outside::command("/bin/sh")?
        .args(["-c", &format!("exec {editor} \"$1\""), "sh"])
        .arg(path)
        .stdin(Stdio::inherit())
        .stdout(Stdio::inherit())
        .stderr(Stdio::inherit())
        .status();
    interrupt::clear();
    match status.cannot(format_args!("start {editor}"))?.success() {
        true => Ok(()),
        false => Err(Exit::Failure
            .error(format!("{editor} failed"))
            .hint("Set EDITOR to choose another.")),
    }
}
