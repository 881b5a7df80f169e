//! What belay runs outside the sandbox, reads for it, or opens up to it. No command may have chosen
//! that, so neither it nor a symlink on the way may lie where commands can write.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Component, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

use crate::error::{Error, Exit, Result};
use crate::sys::fs::{MAX_SYMLINKS, is_program};
use crate::threads::lock;

const SYSTEM_FOLDERS: [&str; 4] =
    ["/usr/bin", "/bin", "/usr/local/bin", "/run/current-system/sw/bin"];

/// Each names places from which a program loads code.
#[rustfmt::skip]
const LOADING_CODE: &[&str] = &[
    "LD_LIBRARY_PATH", "LD_PRELOAD", "LD_AUDIT", "BASH_ENV", "ENV", "GIT_EXEC_PATH", "NODE_PATH",
    "PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "PERL5LIB", "RUBYLIB", "GEM_HOME", "GEM_PATH",
];

static WRITABLE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Notes places that commands can write, now or in another chat, whether or not they exist.
pub fn distrust(places: impl IntoIterator<Item = impl AsRef<Path>>) {
    lock(&WRITABLE).extend(places.into_iter().map(|place| follow(place.as_ref()).1));
}

pub fn is_trusted(path: &Path) -> bool {
    avoids(path, &lock(&WRITABLE))
}

pub fn avoids(path: &Path, places: &[impl AsRef<Path>]) -> bool {
    let (links, target) = follow(path);
    path.is_absolute() && !links.iter().chain([&target]).any(|path| lies_in(path, places))
}

/// Where `path` leads, if that exists and no command can have pointed it there.
pub fn resolve(path: &Path) -> Option<PathBuf> {
    let (links, target) = follow(path);
    let is_fixed = !links.iter().any(|link| lies_in(link, &lock(&WRITABLE)));
    (is_fixed && target.symlink_metadata().is_ok_and(|it| !it.is_symlink())).then_some(target)
}

pub fn system_program(name: &str) -> Option<PathBuf> {
    SYSTEM_FOLDERS.iter().map(|folder| Path::new(folder).join(name)).find(|path| path.is_file())
}

/// `name` is a path from `/`, or is looked for on `PATH`.
pub fn find_program(name: impl AsRef<Path>) -> Option<PathBuf> {
    programs_called(name.as_ref()).find(|file| is_trusted(file))
}

fn programs_called(name: &Path) -> impl Iterator<Item = PathBuf> {
    let folders = if name.components().count() > 1 { vec!["/".into()] } else { search_path() };
    let files = folders.into_iter().map(move |folder| folder.join(name));
    files.filter(|file| file.metadata().is_ok_and(is_program))
}

/// For a line that a shell will run: it takes the first program of each name, even a symlink that
/// leads into the project.
pub fn check_script(script: &str) -> Result<()> {
    let words = script.split(|letter: char| letter.is_whitespace() || ";|&()`'\"".contains(letter));
    let mut programs = words.filter_map(|word| programs_called(word.as_ref()).next());
    programs.find(|program| !is_trusted(program)).map_or(Ok(()), |program| Err(refusal(&program)))
}

fn refusal(program: &Path) -> Error {
    let message = format!("{} is missing, or lies where commands can change it", program.display());
    Exit::Failure.error(message).hint("Install it outside the project and the paths in `write`.")
}

/// It starts in `/`, with no streams: a tool that traces itself would print a key there.
pub fn command(program: impl AsRef<Path>) -> Result<Command> {
    let program = find_program(&program).ok_or_else(|| refusal(program.as_ref()))?;
    let mut command = Command::new(program);
    command.current_dir("/").stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    for (name, value) in LOADING_CODE.iter().filter_map(|name| Some((name, env::var_os(name)?))) {
        match env::join_paths(trusted_in(&value)) {
            Ok(value) if !value.is_empty() => command.env(name, value),
            _ => command.env_remove(name),
        };
    }
    command.env("PATH", path());
    Ok(command)
}

pub fn path() -> OsString {
    env::join_paths(search_path()).unwrap_or_default()
}

fn search_path() -> Vec<PathBuf> {
    let own = trusted_in(&env::var_os("PATH").unwrap_or_default());
    [own, SYSTEM_FOLDERS.map(PathBuf::from).into()].concat()
}

fn trusted_in(list: &OsStr) -> Vec<PathBuf> {
    env::split_paths(list).filter(|path| is_trusted(path)).collect()
}

fn lies_in(path: &Path, places: &[impl AsRef<Path>]) -> bool {
    places.iter().any(|place| path.starts_with(place))
}

/// The symlinks on the way to a path, and where it leads, whether or not that exists.
pub fn follow(path: &Path) -> (Vec<PathBuf>, PathBuf) {
    let (mut links, mut reached) = (Vec::new(), PathBuf::new());
    let mut rest = path::absolute(path).unwrap_or_default();
    loop {
        let mut parts = rest.components();
        match parts.next() {
            None => return (links, reached),
            Some(Component::ParentDir) => drop(reached.pop()),
            Some(Component::CurDir) => {}
            Some(part) => reached.push(part),
        }
        rest = parts.as_path().into();
        if let Some(target) = reached.read_link().ok().filter(|_| links.len() < MAX_SYMLINKS) {
            links.push(reached.clone());
            reached.pop();
            rest = target.join(rest);
        }
    }
}
