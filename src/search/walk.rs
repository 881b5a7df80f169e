//! A threaded walk. It follows no symlink, and enters no secret or ignored folder.

use std::ffi::OsStr;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::filter::Filter;
use super::ignore::{Ignore, IgnoreChain};
use crate::error::{Error, Exit, Result};
use crate::policy::PathClass;
use crate::sys::fs::{Dir, Entry, Kind};
use crate::sys::interrupt;
use crate::threads::lock;
use crate::workspace::{Project, ProjectPath, Rules};

const MAX_THREADS: usize = 8;
const TIME_LIMIT: Duration = Duration::from_secs(60);
const MAX_IGNORE_BYTES: u64 = 1 << 20;
/// Lets threads share a folder of many files.
const ENTRIES_PER_JOB: usize = 64;

/// Where to look.
pub struct Scope<'a> {
    pub project: &'a Project,
    pub start: &'a ProjectPath,
    pub glob: Option<&'a str>,
}

pub struct Item<'a> {
    /// From the project's root.
    pub path: &'a Path,
    /// 1 for an entry of the starting folder.
    pub depth: usize,
    pub found: Found<'a>,
}

/// Only what may be read comes with the means to open it.
pub enum Found<'a> {
    File(&'a Dir, &'a OsStr),
    Other(Kind),
    Ignored(Kind),
    Secret(Kind),
    /// A folder that was reported before, and could not then be read.
    Unreadable(io::Error),
}

pub struct Walk<'a> {
    root: &'a Dir,
    start: &'a ProjectPath,
    rules: Arc<Rules>,
    filter: Filter,
    max_depth: usize,
    deadline: Instant,
    queue: Mutex<Queue>,
    queue_changed: Condvar,
}

#[derive(Default)]
struct Queue {
    /// Taken last first, which keeps few folders open.
    jobs: Vec<Job>,
    busy: usize,
}

enum Job {
    Open(Folder),
    Visit(Arc<(Folder, Dir)>, Vec<Entry>),
}

struct Folder {
    path: PathBuf,
    depth: usize,
    /// `None` inside an ignored folder that was asked for by name.
    ignore: Option<IgnoreChain>,
}

impl<'a> Walk<'a> {
    pub fn new(scope: &Scope<'a>, max_depth: usize) -> Result<Self> {
        Ok(Self {
            root: scope.project.dir(),
            start: scope.start,
            rules: scope.project.rules(),
            filter: Filter::parse(scope.glob.unwrap_or_default())?,
            max_depth,
            deadline: Instant::now() + TIME_LIMIT,
            queue: Mutex::default(),
            queue_changed: Condvar::new(),
        })
    }

    /// Each thread makes a visitor of its own.
    pub fn run<V: FnMut(Item)>(&self, visitor: impl Fn() -> V + Sync) -> Result<()> {
        self.start.open_dir()?;
        let path = self.start.relative().to_owned();
        let first = Folder { ignore: self.rules_above(&path), path, depth: 1 };
        lock(&self.queue).jobs.push(Job::Open(first));
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
        thread::scope(|scope| {
            for _ in 1..threads {
                // If a thread cannot start, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || self.work(&mut visitor()));
            }
            self.work(&mut visitor());
        });
        self.finished()
    }

    pub fn must_stop(&self) -> bool {
        interrupt::is_raised() || Instant::now() > self.deadline
    }

    /// A walk that was cut short is an error, never a part of the answer.
    pub fn finished(&self) -> Result<()> {
        if interrupt::is_raised() {
            return Err(Error::interrupted());
        }
        if self.must_stop() {
            let error = Exit::Failure.error(format!("the search took over {TIME_LIMIT:?}"));
            return Err(error.hint("Use a narrower path or glob, or a simpler pattern."));
        }
        Ok(())
    }

    fn work(&self, visit: &mut impl FnMut(Item)) {
        let mut queue = lock(&self.queue);
        loop {
            let idle = |queue: &mut Queue| queue.jobs.is_empty() && queue.busy > 0;
            queue =
                self.queue_changed.wait_while(queue, idle).unwrap_or_else(PoisonError::into_inner);
            let Some(job) = queue.jobs.pop() else { return };
            queue.busy += 1;
            drop(queue);
            let more = match job {
                _ if self.must_stop() => Vec::new(),
                Job::Open(folder) => self.open(folder, visit),
                Job::Visit(open, entries) => self.visit(&open.0, &open.1, &entries, visit),
            };
            queue = lock(&self.queue);
            let others_may_wait = queue.jobs.is_empty();
            queue.jobs.extend(more);
            queue.busy -= 1;
            if others_may_wait {
                self.queue_changed.notify_all();
            }
        }
    }

    fn open(&self, mut folder: Folder, visit: &mut impl FnMut(Item)) -> Vec<Job> {
        let opened = self.root.open_dir(&folder.path).and_then(|dir| Ok((dir.entries()?, dir)));
        let (entries, dir) = match opened {
            Ok(opened) => opened,
            Err(cause) => {
                let found = Found::Unreadable(cause);
                visit(Item { path: &folder.path, depth: folder.depth - 1, found });
                return Vec::new();
            }
        };
        if entries.iter().any(|entry| entry.name == ".gitignore" || entry.name == ".git") {
            folder.ignore = folder.ignore.map(|chain| with_rules_of(&dir, &folder.path, chain));
        }
        let (open, mut entries) = (Arc::new((folder, dir)), entries.into_iter());
        let batches = std::iter::repeat_with(|| entries.by_ref().take(ENTRIES_PER_JOB).collect());
        let batches = batches.take_while(|batch: &Vec<_>| !batch.is_empty());
        batches.map(|batch| Job::Visit(Arc::clone(&open), batch)).collect()
    }

    fn visit(
        &self,
        Folder { path, depth, ignore }: &Folder,
        dir: &Dir,
        entries: &[Entry],
        visit: &mut impl FnMut(Item),
    ) -> Vec<Job> {
        let mut jobs = Vec::new();
        for Entry { name, kind } in entries.iter().filter(|entry| entry.name != ".git") {
            let (path, is_dir) = (path.join(name), *kind == Kind::Dir);
            let accepted = self.filter.accepts(&path, self.start.relative());
            let found = if !accepted && !is_dir {
                continue;
            } else if self.rules.classify(&path, is_dir) == PathClass::Secret {
                Found::Secret(*kind)
            } else if ignore.as_ref().is_some_and(|chain| chain.ignores(&path, is_dir)) {
                Found::Ignored(*kind)
            } else if *kind == Kind::File {
                Found::File(dir, name)
            } else {
                Found::Other(*kind)
            };
            let enters = matches!(found, Found::Other(Kind::Dir));
            if accepted || !enters {
                visit(Item { path: &path, depth: *depth, found });
            }
            if enters && *depth < self.max_depth {
                jobs.push(Job::Open(Folder { path, depth: depth + 1, ignore: ignore.clone() }));
            }
        }
        jobs
    }

    /// The rules of the folders above `start`, or `None` if they ignore it.
    fn rules_above(&self, start: &Path) -> Option<IgnoreChain> {
        let mut path = PathBuf::new();
        start.iter().try_fold(IgnoreChain::default(), |chain, name| {
            let chain = with_rules_of(&self.root.open_dir(&path).ok()?, &path, chain);
            path.push(name);
            (!chain.ignores(&path, true)).then_some(chain)
        })
    }
}

/// As in git, a file that cannot be read has no rules, and a nested repository has only its own.
fn with_rules_of(dir: &Dir, path: &Path, outer: IgnoreChain) -> IgnoreChain {
    let read = |name| {
        let (file, _) =
            dir.open_file(name).ok().filter(|(_, stat)| stat.size <= MAX_IGNORE_BYTES)?;
        let mut text = Vec::new();
        file.take(MAX_IGNORE_BYTES).read_to_end(&mut text).ok()?;
        Some(Ignore::parse(&text))
    };
    let outer = if dir.stat(".git").is_ok() { IgnoreChain::default() } else { outer };
    let files = [".git/info/exclude", ".gitignore"].into_iter().filter_map(read);
    files.fold(outer, |chain, rules| chain.with(path, rules))
}
