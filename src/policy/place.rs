//! The paths that a command plainly names. The kernel stops the rest; this only gives an early,
//! clear answer, and finds what an approval must unlock.

use std::path::{Component, Path, PathBuf};

use super::call::{Call, among};
use super::risk::{Finding, Risk};
use super::{Context, PathClass, git};
use crate::format::shell::Word;

/// A longer working folder counts as unknown, which bounds the work for each path.
const MAX_FOLDER: usize = 512;
const SINKS: &str = "/dev/null /dev/stdout /dev/stderr /dev/fd/1 /dev/fd/2";
const SCRATCH: &str =
    "/tmp /var/tmp /dev/shm /dev/fd /dev/tty /dev/zero /dev/full /dev/tcp /dev/udp /proc/self/fd";

#[derive(Clone)]
pub struct Places<'a> {
    pub context: &'a Context<'a>,
    /// Absolute, or unknown after a `cd` to a variable.
    pub cwd: Option<PathBuf>,
}

impl Places<'_> {
    pub fn enter(&mut self, folder: Option<&Word>) {
        let known = folder.filter(|word| !word.pattern && word.text != "-");
        self.cwd = known
            .and_then(|word| self.absolute(word))
            .filter(|it| it.as_os_str().len() < MAX_FOLDER);
    }

    pub fn read(&self, word: &Word) -> Option<Finding> {
        let path = self.absolute(word)?;
        let relative = match path.strip_prefix(self.context.root) {
            Ok(_) if self.context.committed.contains(&path) => return None,
            // Commands get a clean view of git's config.
            Ok(relative) if relative.starts_with(".git") => return None,
            Ok(relative) => relative,
            Err(_) => path.strip_prefix(self.context.home?).ok()?,
        };
        (self.class(word, relative) == PathClass::Secret)
            .then(|| writing(PathClass::Secret, relative))
    }

    /// Also returns the path, if an approval has to unlock it.
    /// `whole` says that a folder goes with all that it holds.
    pub fn write(&self, word: &Word, whole: bool) -> (Finding, Option<PathBuf>) {
        let Some(path) = self.absolute(word) else { return (ordinary_write(), None) };
        if path.to_str().is_some_and(|text| among(SINKS, text)) {
            return (Risk::ReadOnly.because(""), None);
        }
        let Ok(relative) = path.strip_prefix(self.context.root) else {
            let allowed = SCRATCH.split(' ').any(|folder| path.starts_with(folder))
                || self.context.writable.iter().any(|folder| path.starts_with(folder));
            return (if allowed { ordinary_write() } else { outside(&path) }, None);
        };
        // Removing a stale lock is how git is repaired.
        if relative == Path::new(".git/index.lock") {
            return (ordinary_write(), None);
        }
        let class = self.class(word, relative);
        if class == PathClass::RunsLater {
            return (writing(class, relative), Some(relative.into()));
        }

        if class == PathClass::Ordinary && self.is_irreplaceable(&path, whole && !word.pattern) {
            let reason = format!("a change to {} could not be undone", relative.display());
            return (Risk::Chore.because(reason), Some(relative.into()));
        }
        (writing(class, relative), None)
    }

    fn is_irreplaceable(&self, path: &Path, whole: bool) -> bool {
        let sorted = self.context.irreplaceable;
        let (before, after) =
            sorted.split_at(sorted.partition_point(|listed| listed.as_path() < path));
        after.first().is_some_and(|next| next == path || whole && next.starts_with(path))
            || before.last().is_some_and(|previous| path.starts_with(previous))
    }

    /// Whether the word is, or could be, the project, the home folder or a top-level folder.
    pub fn is_root_like(&self, word: &Word) -> bool {
        let root_like = |text: &str| {
            let is_wildcard = |name: &str| {
                word.pattern && name.contains(['*', '?']) && !name.contains(char::is_alphanumeric)
            };
            let names: Vec<_> = text.split('/').filter(|name| !is_wildcard(name)).collect();
            let bare = Word { home: word.home, ..Word::literal(names.join("/")) };
            let depth = normal(Path::new(&bare.text))
                .components()
                .filter(|it| matches!(it, Component::Normal(_)))
                .count();
            depth <= usize::from(text.starts_with(['/', '~']))
                || self.absolute(&bare).is_some_and(|path| self.context.root.starts_with(path))
        };
        word.dynamic || alternatives(word).is_none_or(|texts| texts.iter().any(|it| root_like(it)))
    }

    fn class(&self, word: &Word, relative: &Path) -> PathClass {
        let name = word.text.rsplit('/').next().unwrap_or_default();
        let may_be_folder =
            word.pattern || name.is_empty() || among("secrets credentials cookies", name);
        match (self.context.classify)(relative, may_be_folder) {
            // `src/credentials/aws` would be a secret as a file, and is none as a folder.
            PathClass::Secret if self.is_folder(word) == Some(true) => {
                (self.context.classify)(relative, true)
            }
            class => class,
        }
    }

    /// `None` if nothing is known to be there.
    pub fn is_folder(&self, word: &Word) -> Option<bool> {
        (self.context.is_folder)(&self.absolute(word)?)
    }

    /// Of a pattern, only the folders before the first wildcard.
    fn absolute(&self, word: &Word) -> Option<PathBuf> {
        let (first, rest) = word.text.split_once('/').unwrap_or((&word.text, ""));
        let (start, rest) = match first {
            "~" if word.home => (self.context.home?, rest),
            "${HOME}" if word.dynamic => (self.context.home?, rest),
            _ if word.home => return None,
            "" => (Path::new("/"), rest),
            _ => (self.cwd.as_deref()?, word.text.as_str()),
        };
        let fixed = rest
            .split('/')
            .take_while(|name| !(word.pattern && name.contains(['*', '?', '[', '{'])));
        let known = !(word.text.is_empty() || word.dynamic && rest.contains("${"));
        known.then(|| normal(&start.join(fixed.collect::<PathBuf>())))
    }
}

/// What writing a project's path of this class means, for a file tool or a command.
pub fn writing(class: PathClass, relative: &Path) -> Finding {
    let path = relative.display();
    match class {
        PathClass::Ordinary => ordinary_write(),
        PathClass::Ci => Risk::High.because(format!("it changes {path}, which CI runs")),
        PathClass::RunsLater => {
            Risk::High.because(format!("it changes {path}, which runs later, outside the sandbox"))
        }
        PathClass::Obeyed => Risk::Refused.because(format!(
            "{path} is obeyed by git or belay, and cannot be changed. Leave that to the user."
        )),
        PathClass::Secret => Risk::Refused.because(format!(
            "{path} is a secret path. Work without it, use an example file, or ask the user."
        )),
    }
}

pub fn outside(path: &Path) -> Finding {
    let path = path.display();
    Risk::Refused
        .because(format!("{path} is outside the project. Write in the project or in /tmp."))
}

fn ordinary_write() -> Finding {
    Risk::Ordinary.because("it writes files")
}

/// Removes `.` and `..` without looking at the disk.
fn normal(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir => drop(result.pop()),
            Component::CurDir => {}
            other => result.push(other),
        }
    }
    result
}

/// What a word with at most one short brace list stands for.
fn alternatives(word: &Word) -> Option<Vec<String>> {
    let Some((before, rest)) = word.text.split_once('{').filter(|_| word.pattern) else {
        return Some(vec![word.text.clone()]);
    };
    let (list, after) =
        rest.split_once('}').filter(|_| !rest.contains('{') && word.text.len() < 512)?;
    Some(list.split(',').map(|choice| format!("{before}{choice}{after}")).collect())
}

/// The files that a well-known program reads, and those that it changes.
pub fn files(call: Call) -> (Vec<Word>, Vec<Word>) {
    let operands =
        |valued| -> Vec<Word> { call.options(valued).operands.into_iter().cloned().collect() };
    // The first operand is the pattern or the script, unless an option gave it.
    let after_script = |valued| {
        let given = call.options(valued).has("-e -f --regexp --expression --file");
        operands(valued).into_iter().skip(usize::from(!given)).collect()
    };
    let edits_in_place = || call.options("-e -f").has("-i --in-place");
    let none = Vec::new();
    match call.name {
        "cat" | "tac" | "nl" | "head" | "tail" | "less" | "more" | "base64" | "xxd" | "od"
        | "hexdump" | "strings" | "sort" | "diff" => (operands("-x --exclude"), none),
        "source" | "." => (call.arguments.iter().take(1).cloned().collect(), none),
        "grep" | "egrep" | "fgrep" | "rg" => (after_script(SEARCH_OPTIONS), none),
        // BSD's `-i ''` leaves an empty operand before the script.
        "sed" if edits_in_place() && call.texts().any(str::is_empty) => (none, Vec::new()),
        "sed" if edits_in_place() => (none, after_script(SED_OPTIONS)),
        "sed" => (after_script(SED_OPTIONS), none),
        "mkdir" => {
            let as_folder = |word: Word| Word { text: format!("{}/", word.text), ..word };
            (none, operands("-m").into_iter().map(as_folder).collect())
        }
        "tee" | "rm" | "rmdir" | "unlink" | "shred" | "mv" => (none, operands("")),
        "touch" | "truncate" => (none, operands("-r -d -t -s")),
        "chmod" | "chown" => (none, operands("").into_iter().skip(1).collect()),
        "cp" | "ln" | "install" => {
            let mut sources = operands("-t -m --target-directory");
            let named = call.options("-t --target-directory").values("-t --target-directory").pop();
            let target =
                named.map(path_word).or_else(|| sources.pop().filter(|_| !sources.is_empty()));
            (sources, Vec::from_iter(target))
        }
        "dd" => {
            let named =
                |key| call.texts().filter_map(|it| it.strip_prefix(key)).map(path_word).collect();
            (named("if="), named("of="))
        }
        "git" => (none, git::changed_files(call)),
        _ => (none, Vec::new()),
    }
}

pub const SED_OPTIONS: &str = "-e -f -l --expression --file";
const SEARCH_OPTIONS: &str = "-e -f -g -t -m -A -B -C --regexp --file --glob --iglob --type \
    --include --exclude --exclude-dir --max-count --context --after-context --before-context";

fn path_word(text: &str) -> Word {
    Word { dynamic: text.contains("${"), ..Word::literal(text) }
}
