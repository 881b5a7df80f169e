//! What a person approves about a task: a merge, a push, a pull request or dropping it.
//!
//! The task's commits are first copied into the project, where git hashes and checks each object.
//! So the card shows what those commits really hold, and a yes acts on their ids alone.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use super::git::{Effects, Git, title};
use super::task::Task;
use crate::approval::{Answer, Approver};
use crate::error::{Context, Exit, Result};
use crate::policy::{PathClass, Push};
use crate::term::Card;
use crate::workspace::{push, spell};

pub struct Review<'a> {
    task: &'a Task,
    project: &'a Git,
    commit: String,
}

impl<'a> Review<'a> {
    pub fn import(task: &'a Task, checkout: &Git, project: &'a Git) -> Result<Self> {
        let (commit, base) = (checkout.seal(task)?, task.field("base"));
        if commit == base {
            return Err(Exit::Failure.error(format!("task {} changed nothing", task.name)));
        }
        let range = format!("{commit}\n^{base}\n");
        let wanted = Effects { input: range.as_bytes(), ..Effects::default() };
        let pack = checkout.run(&["pack-objects", "--quiet", "--revs", "--stdout"], wanted)?;
        let unpack = Effects { input: &pack, writes: true, ..Effects::default() };
        project.run(&["unpack-objects", "-q", "--strict"], unpack)?;
        Ok(Self { task, project, commit })
    }

    /// The result is made first, without touching a file, so the card shows just what will change.
    pub fn merge(&self, approver: &Approver) -> Result<String> {
        let Self { task, project, commit } = self;
        let by_hand = format!("Nothing was changed. To merge it yourself: git merge {commit}");
        let head = project.read(&["rev-parse", "--verify", "HEAD"])?;
        let tree = project.write(&["merge-tree", "--write-tree", "--name-only", &head, commit]);
        let tree = tree.map_err(|error| {
            let mut conflicts = error.message.lines().filter(|it| it.starts_with("CONFLICT"));
            let first = conflicts.next().unwrap_or(&error.message);
            Exit::Failure.error(format!("cannot merge task {}: {first}", task.name)).hint(&by_hand)
        })?;
        let list = ["diff-tree", "-r", "-z", "--name-only", &head, &tree];
        let listed = project.run(&list, Effects::default())?;
        let names = listed.split(|&byte| byte == 0).filter(|name| !name.is_empty());
        let paths: Vec<PathBuf> = names.map(|name| OsStr::from_bytes(name).into()).collect();
        if paths.is_empty() {
            return Err(Exit::Failure.error(format!("task {} has nothing to merge", task.name)));
        }
        let rules = project.bench.project.rules();
        let is_of = |path: &Path, classes: &[PathClass]| {
            [false, true].iter().any(|&is_dir| classes.contains(&rules.classify(path, is_dir)))
        };
        if let Some(path) =
            paths.iter().find(|it| is_of(it, &[PathClass::Secret, PathClass::Obeyed]))
        {
            let problem = format!("task {} changes {}, which is protected", task.name, spell(path));
            return Err(Exit::Denied.error(problem).hint(by_hand));
        }
        let run_later = paths.iter().filter(|it| is_of(it, &[PathClass::RunsLater, PathClass::Ci]));
        let run_later = run_later.map(spell).collect::<Vec<_>>().join(", ");
        let branch = project.read(&["branch", "--show-current"])?;
        let fields = [
            ("into", format!("{branch} at {head}")),
            ("commits", project.read(&["rev-list", "--oneline", commit, "--not", &head])?),
            ("run later", run_later),
        ];
        ask(approver, self.card("Merge", fields, project.diff(&[&head, &tree])?))?;

        let message = format!("Merge task {}: {}", task.name, title(task));
        let merged =
            project.write(&["commit-tree", &tree, "-p", &head, "-p", commit, "-m", &message])?;
        if project.read(&["rev-parse", "HEAD"])? != head
            || project.read(&["branch", "--show-current"])? != branch
        {
            return Err(Exit::Denied
                .error("the approval is void: HEAD has moved")
                .hint("Try again."));
        }
        let checkpoints = &project.bench.tree;
        checkpoints.begin_turn(&task.branch(), &message)?;
        checkpoints.checkpoint(&message, &mut |_| {})?;
        let advance = ["merge", "--ff-only", "--no-overwrite-ignore", "--no-autostash", &merged];
        let advanced = project.run(&advance, Effects { input: &[], writes: true, unlocked: paths });
        checkpoints.end_turn()?;
        advanced.map(|_| format!("Merged task {} as {merged}.", task.name))
    }

    /// To the branch `belay/NAME` of the project's remote.
    pub fn push(&self, approver: &Approver, opens_request: bool) -> Result<String> {
        let Self { task, project, commit } = self;
        let refspecs = vec![format!("{commit}:refs/heads/{}", task.branch())];
        let (bench, wanted) = (&project.bench, Push { refspecs, ..Push::default() });
        let push = push::prepare(bench.project.root(), &wanted, &bench.judge, &bench.state)?;
        let (url, into) = (push.url().to_owned(), task.field("base_branch"));
        let request = format!("{}\ninto {into}\n\n{}", title(task), task.field("prompt"));
        let request = if opens_request { request } else { String::new() };
        let fields = [("to", url.clone()), ("sends", push.summary()), ("request", request)];
        let verb = if opens_request { "Push and open a pull request for" } else { "Push" };
        ask(approver, self.card(verb, fields, project.diff(&[task.field("base"), commit])?))?;
        push.run()?;
        let pushed = format!("Pushed {} to {url}.", task.branch());
        if !opens_request {
            return Ok(pushed);
        }
        // It starts outside any repository, so it obeys none.
        let mut gh = crate::outside::command("gh").map_err(|error| error.hint(&pushed))?;
        gh.args(["pr", "create", &format!("--repo={url}"), &format!("--head={}", task.branch())]);
        gh.args([format!("--title={}", title(task)), format!("--body={}", task.field("prompt"))]);
        gh.args((!into.is_empty()).then(|| format!("--base={into}")));
        let output = gh.stdout(Stdio::piped()).stderr(Stdio::piped()).output();
        let output = output.cannot("run gh").map_err(|error| error.hint(&pushed))?;
        let [said, complaint] =
            [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
        match output.status.success() {
            true => Ok(format!("{pushed}\n{}", said.trim())),
            false => {
                Err(Exit::Failure.error(format!("gh failed: {}", complaint.trim())).hint(pushed))
            }
        }
    }

    fn card(&self, verb: &str, more: [(&str, String); 3], diff: String) -> Card {
        let fields = [("commit", self.commit.clone())].into_iter().chain(more);
        let fields = fields.filter(|(_, value)| !value.is_empty());
        Card {
            title: format!("{verb} task {}", self.task.name),
            fields: fields.map(|(name, value)| (name.into(), value)).collect(),
            body: diff,
            is_diff: true,
        }
    }
}

/// A task that has broken its own repository can still be dropped.
pub fn drop_task(task: Task, checkout: Result<Git>, approver: &Approver) -> Result<String> {
    let work = checkout.and_then(|git| Ok((git.seal(&task)?, git.changes(&task)?)));
    let (commit, body) = work.unwrap_or_else(|error| ("unknown".into(), error.message));
    let (name, folder) = (task.name.clone(), spell(task.checkout()));
    let fields = vec![("commit".into(), commit), ("removes".into(), folder)];
    ask(approver, Card { title: format!("Drop task {name}"), fields, body, is_diff: true })?;
    task.remove().map(|()| format!("Dropped task {name}."))
}

fn ask(approver: &Approver, card: Card) -> Result<()> {
    match approver.ask(&card)? {
        Answer::Yes => Ok(()),
        Answer::Silence => Err(Exit::ApprovalPending.error("nobody answered; nothing was changed")),
        _ => Err(Exit::Denied.error("not approved; nothing was changed")),
    }
}
