//! The push that belay makes in the model's stead, because commands have no credentials.
//!
//! [`prepare`] fixes what will be sent, without the network, for a person to approve.

mod clean;
mod source;

use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

use crate::error::{Error, Exit, Result};
use crate::policy::{Judge, Push};
use crate::state::State;
use clean::CleanGit;
use source::Source;

/// The remote's name in the clean folder. The user's own config is unlikely to have it.
const REMOTE: &str = "belay-push";

pub struct Prepared {
    git: CleanGit,
    source: Source,
    remote: String,
    url: String,
    updates: Vec<Update>,
    /// The id and subject of each commit that the remote is not known to have.
    commits: Vec<String>,
    set_upstream: bool,
}

struct Update {
    id: String,
    /// The full name of the local ref, if the source is one.
    from: String,
    to: String,
}

/// `root` is the top of a worktree whose git config no command can have written.
pub fn prepare(root: &Path, push: &Push, judge: &Judge, state: &State) -> Result<Prepared> {
    let git = CleanGit::new(state)?;
    let source = Source::open(root, &push.folder, &git)?;
    let head = git.git(&["branch", "--show-current"])?;
    let remote = push.remote.clone().unwrap_or_else(|| source.default_remote(&head));
    let url = source.add_remote(&remote, &git, judge)?;

    let mut refspecs = push.refspecs.clone();
    if push.all_tags {
        let tags = git.git(&["for-each-ref", "--format=%(refname)", "refs/tags"])?;
        refspecs.extend(tags.lines().map(String::from));
    } else if refspecs.is_empty() {
        refspecs.push("HEAD".into());
    }
    let updates = refspecs.iter().map(|spec| resolve(spec, &git)).collect::<Result<Vec<_>>>()?;
    if updates.is_empty() {
        return Err(refusal("there are no tags"));
    }
    refuse_large_file_storage(&updates, &git)?;
    let commits = new_commits(&updates, &format!("refs/remotes/{remote}/*"), &git)?;
    Ok(Prepared { git, source, remote, url, updates, commits, set_upstream: push.set_upstream })
}

impl Prepared {
    /// Without its password or token.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Every ref and commit, by full id, so that an approval bound to it is bound to them.
    pub fn summary(&self) -> String {
        let mut text = String::new();
        for Update { id, to, .. } in &self.updates {
            let _ = writeln!(text, "{to} becomes {id}");
        }
        let _ = writeln!(text, "\nNew commits: {}", self.commits.len());
        text + &self.commits.join("\n")
    }

    /// Pushes, and returns what git said. Call it only once a person has approved the summary.
    pub fn run(self) -> Result<String> {
        self.confirm_commits()?;
        let specs: Vec<_> = self.updates.iter().map(|it| format!("{}:{}", it.id, it.to)).collect();
        let mut arguments = vec!["push", "--no-verify", REMOTE];
        arguments.extend(specs.iter().map(String::as_str));
        let output = self.git.output(&arguments)?;
        let mut said = String::from_utf8_lossy(&output.stderr).into_owned();
        if !output.status.success() {
            return Err(Exit::Failure.error(format!("the push failed:\n{}", said.trim())));
        }
        // The push is made, so a failure to note it is only a remark.
        if let Err(error) = self.updates.iter().try_for_each(|update| self.record(update)) {
            let _ = writeln!(said, "Pushed, but {error}");
        }
        Ok(said)
    }

    /// The summary left out what the remote-tracking refs hold, and commands can write those.
    fn confirm_commits(&self) -> Result<()> {
        let tracking = format!("refs/remotes/{}", self.remote);
        if self.git.git(&["for-each-ref", "--count=1", &tracking])?.is_empty() {
            return Ok(());
        }
        let heads = "+refs/heads/*:refs/confirmed/*";
        self.git.git(&["fetch", "--no-tags", "--no-recurse-submodules", REMOTE, heads])?;
        let shown: HashSet<_> = self.commits.iter().collect();
        let sent = new_commits(&self.updates, "refs/confirmed/*", &self.git)?;
        match sent.iter().filter(|commit| !shown.contains(commit)).count() {
            0 => Ok(()),
            more => Err(refusal(format!("it would send {more} more commits than were approved"))
                .hint(
                    "The remote-tracking refs are wrong. Ask the user to run `git fetch --prune`.",
                )),
        }
    }

    fn record(&self, update: &Update) -> Result<()> {
        let Some(branch) = update.to.strip_prefix("refs/heads/") else { return Ok(()) };
        self.source.set_tracking_ref(&self.remote, branch, &update.id)?;
        match update.from.strip_prefix("refs/heads/").filter(|_| self.set_upstream) {
            Some(local) => self.source.set_upstream(local, &self.remote, &update.to, &self.git),
            None => Ok(()),
        }
    }
}

fn resolve(refspec: &str, git: &CleanGit) -> Result<Update> {
    let (source, named) = refspec.split_once(':').unwrap_or((refspec, ""));
    let look_up = |form| git.git(&["rev-parse", "--verify", form, "--end-of-options", source]);
    let id = look_up("--quiet").ok().filter(|id| id.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let id = id.ok_or_else(|| refusal(format!("{source} names no commit")))?;
    let from = look_up("--symbolic-full-name")?;
    let to = match named {
        "" => from.clone(),
        _ if named.starts_with("refs/") => named.into(),
        _ if from.starts_with("refs/tags/") => format!("refs/tags/{named}"),
        _ => format!("refs/heads/{named}"),
    };
    let is_ref = to.starts_with("refs/") && !to.starts_with("refs/remotes/");
    if !is_ref || git.git(&["check-ref-format", &to]).is_err() {
        let error = refusal(format!("{refspec} names no branch or tag to update"));
        return Err(error.hint("Name one, as in `git push origin HEAD:my-branch`."));
    }
    // A tag on a blob or a tree would send content that no commit on the card accounts for.
    let is_commit = git.git(&["rev-parse", "--verify", &format!("{id}^{{commit}}")]);
    is_commit.map_err(|_| refusal(format!("{source} names no commit")))?;
    Ok(Update { id, from, to })
}

fn new_commits(updates: &[Update], known_refs: &str, git: &CleanGit) -> Result<Vec<String>> {
    let known = format!("--glob={known_refs}");
    let mut arguments = vec!["rev-list", "--no-commit-header", "--format=%H %s"];
    arguments.extend(updates.iter().map(|update| update.id.as_str()));
    arguments.extend(["--not", &known, "--"]);
    Ok(git.git(&arguments)?.lines().map(String::from).collect())
}

/// Its objects travel by a hook, so pushing without them would leave broken pointers.
fn refuse_large_file_storage(updates: &[Update], git: &CleanGit) -> Result<()> {
    let mut arguments = vec!["grep", "--quiet", "-G", "-e", "^[^#]*filter=lfs"];
    arguments.extend(updates.iter().map(|update| update.id.as_str()));
    arguments.extend(["--", ":(glob)**/.gitattributes"]);
    match git.output(&arguments)?.status.code() {
        Some(1) => Ok(()),
        Some(0) => Err(refusal("the repository uses Git LFS, whose objects belay cannot send")),
        _ => Err(refusal("git cannot tell whether the repository uses Git LFS")),
    }
}

fn refusal(why: impl std::fmt::Display) -> Error {
    Exit::Denied.error(format!("cannot push: {why}")).hint("Ask the user to push it themselves.")
}
