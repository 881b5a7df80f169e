//! What was denied, and how to allow just that.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::wire::message;

const MAX_KEPT: usize = 256;
const MAX_SHOWN: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Denial {
    Read,
    Write,
    ReadOnly,
    Secret,
    ChangedSecret,
    Obeyed,
    GitSettings,
    Unvetted,
    RunsLater,
    Rebase,
    NotSaved,
    HardLinked,
    HoldsProtected,
    OutOfSpares,
    Socket,
    Port,
    Network,
    Host,
    PrivateHost,
}

impl Denial {
    fn describe(self, it: &str) -> String {
        let allow = |key| format!("The user can add it to `{key}` with `belay config add`.");
        let name_hosts = "Name it in `hosts` (for `belay sandbox exec`, with --allow-host).";
        match self {
            Self::Read => {
                format!("{it} is outside what commands may read. {}", allow("project.read"))
            }
            Self::Write => {
                format!("{it} is outside what commands may write. {}", allow("project.write"))
            }
            Self::ReadOnly => {
                format!("{it} was not written: this command ran without write access.")
            }
            Self::Secret => format!(
                "{it} is a secret path, which commands cannot read or write. If it holds no \
                 secret, the user can add it to `project.fixtures` with `belay config add`."
            ),
            Self::ChangedSecret => format!(
                "{it} is a secret path with local changes, which commands' git cannot see, record \
                 or replace. Only the user can; leave it out, as in `git commit -- src`."
            ),
            Self::Obeyed => {
                format!("{it} is obeyed by git or belay, so only the user can change it.")
            }
            Self::GitSettings => {
                "Git's global settings are fixed here. Pass others with `git -c`, or \
                unset GIT_CONFIG_GLOBAL to use those in $HOME."
                    .into()
            }
            Self::Unvetted => format!(
                "{it} can make the user's git run programs, so only git may write it, and only with \
                 plain settings and paths. Pass others with `git -c`, or work in $TMPDIR."
            ),
            Self::RunsLater => format!(
                "{it} is run later, outside the sandbox. Changing it needs approval in a chat: use a file \
                 tool, or name the path in the command."
            ),
            Self::Rebase => format!(
                "{it} can hold commands for the user's git. Run `git rebase`, `git cherry-pick` or \
                 `git am` as a command of its own, for the user to approve."
            ),
            Self::NotSaved => format!(
                "{it} cannot be restored by a checkpoint. Changing it needs approval: name the \
                 path in the command."
            ),
            Self::HardLinked => format!(
                "{it} has other hard links, which may be outside the project. Replace it with a \
                 copy instead of changing it in place."
            ),
            Self::HoldsProtected => {
                format!("{it} holds a protected path, so it cannot be moved or closed.")
            }
            Self::OutOfSpares => format!(
                "The command made a FIFO in {it}, or more entries than it could read back or \
                 run. The next command can read them."
            ),
            Self::Socket => {
                format!("{it} is a socket of the machine's, which commands cannot reach.")
            }
            Self::Port => format!("Port {it} is not the sandbox's own. {}", allow("project.ports")),
            Self::Network => format!(
                "{it} was not reached: commands have no network but an HTTP proxy to approved \
                 hosts. {name_hosts}"
            ),
            Self::Host => format!("{it} was not approved for this command. {name_hosts}"),
            Self::PrivateHost => format!("{it} has a private address. {}", allow("project.hosts")),
        }
    }

    /// What the output must mention for the denial to matter. Tools try some things in passing,
    /// and carry on: a cache beside a library, a name service's socket.
    fn symptom(self, subject: &str) -> &str {
        match self {
            Self::Write | Self::ReadOnly | Self::Obeyed | Self::Unvetted | Self::Socket => {
                subject.rsplit('/').next().unwrap_or("").trim_end_matches(".lock")
            }
            Self::OutOfSpares => DENIED[0],
            _ => "",
        }
    }
}

message! {
    #[derive(Clone, Debug, Default)]
    Denials {
        /// Each line, after its symptom.
        lines: Vec<(String, String)>,
    }
}

impl Denials {
    pub fn note(&mut self, denial: Denial, subject: impl Display) {
        let subject = subject.to_string();
        let entry = (denial.symptom(&subject).to_owned(), denial.describe(&subject));
        if self.lines.len() < MAX_KEPT && !self.lines.contains(&entry) {
            self.lines.push(entry);
        }
    }

    /// Landlock tells nobody what it denies, and a missing network looks like any other failure.
    /// Both are recognised in the output. `judge` says why a path cannot be read, if it cannot.
    pub fn note_from(&mut self, output: &str, cwd: &Path, judge: impl Fn(&Path) -> Option<Denial>) {
        let is_punctuation = |c: char| "'\"`‘’:,()[]".contains(c);
        let is_separator = |c: char| c.is_whitespace() || is_punctuation(c);
        for line in output.lines().filter(|line| is_complaint(line)).take(MAX_KEPT) {
            let words = || line.split(is_separator).filter(|word| !word.is_empty());
            if mentions(line, NO_RESOLVER) {
                self.note(Denial::Network, "A host");
            } else if mentions(line, REFUSED) {
                let port = words().filter_map(|word| word.parse::<u16>().ok()).find(|&n| n > 1023);
                port.into_iter().for_each(|port| self.note(Denial::Port, port));
            } else {
                // A path may hold spaces.
                let phrases =
                    line.split(is_punctuation).map(str::trim).filter(|it| it.contains(' '));
                for word in phrases.chain(words()).take(64) {
                    let path: Option<PathBuf> = cwd.join(word).canonicalize().ok();
                    // A denied write has its own line already.
                    let is_noted = self.lines.iter().any(|(_, line)| line.starts_with(word));
                    let is_news = |denial: &Denial| *denial != Denial::Read || !is_noted;
                    if let Some(denial) = path.and_then(|path| judge(&path)).filter(is_news) {
                        self.note(denial, word);
                    }
                }
            }
        }
    }

    /// Git objects to one in many ways, and always names it.
    pub fn note_changed_secrets(&mut self, output: &str, paths: &[PathBuf]) {
        let is_from_git = mentions(output, &["error: ", "fatal: ", "sparse-checkout"]);
        for path in paths.iter().map(|it| it.to_string_lossy()).filter(|_| is_from_git) {
            if output.contains(&*path) {
                self.note(Denial::ChangedSecret, path);
            }
        }
    }

    pub fn worth_showing(self, output: &str) -> impl Iterator<Item = String> {
        let lines = self.lines.into_iter().filter(move |(name, _)| output.contains(name));
        lines.map(|(_, line)| format!("sandbox: {line}")).take(MAX_SHOWN)
    }
}

const DENIED: &[&str] = &["ermission denied", "EACCES", "AccessDenied"];
const REFUSED: &[&str] = &["onnection refused", "ECONNREFUSED", "Failed to connect"];
const NO_RESOLVER: &[&str] =
    &["resolve host", "name resolution", "EAI_AGAIN", "ENOTFOUND", "bad address", "dns error"];

pub fn is_complaint(text: &str) -> bool {
    [DENIED, REFUSED, NO_RESOLVER].iter().any(|phrases| mentions(text, phrases))
}

fn mentions(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}
