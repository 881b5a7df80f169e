//! A task: a record in belay's state, and a checkout of its own outside it. `docs/tasks.md` has the
//! format. Whoever works on a task holds its lock, which is all that "running" means.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::agent::{History, Spent};
use crate::approval::pending::Pending;
use crate::digest::random_hex;
use crate::error::{Context, Exit, Result};
use crate::format::json::{self, Value};
use crate::state::{
    State, make_private_folder, private_file, read_if_present, refuse_newer, write_private,
    xdg_folder,
};
use crate::transcript::Chats;
use crate::{clock, json, redact};

const VERSION: u64 = 1;
const RECORD: &str = "task.json";
const REPORT: &str = "report.json";
const LONGEST_NAME: usize = 64;
/// A listing holds a task's lock for a moment, to see whether anyone else does.
const LOCK_TRIES: u32 = 25;
const LOCK_PAUSE: Duration = Duration::from_millis(20);

pub struct Task {
    pub name: String,
    pub record: Value,
    pub(super) folder: PathBuf,
    state: State,
    lock: Option<File>,
}

impl Task {
    /// Claims the name, and makes an empty folder for the checkout.
    pub fn create(state: &State, project: &Path, name: &str, prompt: &str) -> Result<Self> {
        // Commands cannot enter the state folder, so the checkout cannot be there.
        let data = xdg_folder("XDG_DATA_HOME", ".local/share");
        let data = data.ok_or_else(|| Exit::Usage.error("HOME is not an absolute path"))?;
        let checkouts = data.join("belay-tasks");
        make_private_folder(&checkouts)?;
        let checkouts = checkouts.canonicalize().cannot("find the folder for tasks")?;
        if checkouts.starts_with(project) || checkouts.starts_with(state.path()) {
            let error =
                Exit::Usage.error("tasks cannot be kept in the project or in belay's state");
            return Err(error.hint("Set XDG_DATA_HOME to a folder outside both."));
        }
        let checkout = checkouts.join(format!("{name}-{}", random_hex::<4>()?));
        let mut task = Self::at(state, project, name)?;
        task.record = json! {
            "version": VERSION, "prompt": redact::all(prompt), "checkout": text(&checkout)?,
            "created": clock::timestamp(clock::now()),
        };
        match fs::create_dir(&task.folder) {
            Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => {
                let error = Exit::Usage.error(format!("there is already a task called {name}"));
                return Err(error.hint("Choose another --name, or drop that task."));
            }
            made => made.cannot("make the task's folder")?,
        }
        task.lock = Some(task.try_lock(LOCK_TRIES)?.ok_or_else(|| Exit::Failure.error("busy"))?);
        task.save().and_then(|()| make_private_folder(&checkout)).map(|()| task)
    }

    pub fn open(state: &State, project: &Path, name: &str) -> Result<Self> {
        let mut task = Self::at(state, project, name)?;
        task.load().map(|()| task)
    }

    /// Oldest first.
    pub fn all(state: &State, project: &Path) -> Result<Vec<Self>> {
        let entries = fs::read_dir(state.project_folder(project, "tasks")?).cannot("list tasks")?;
        let made = entries.flatten().filter(|entry| entry.path().join(RECORD).exists());
        let opened = made.map(|it| Self::open(state, project, &it.file_name().to_string_lossy()));
        let mut tasks = opened.collect::<Result<Vec<_>>>()?;
        tasks.sort_by_key(|task| (task.field("created").to_owned(), task.name.clone()));
        Ok(tasks)
    }

    fn at(state: &State, project: &Path, name: &str) -> Result<Self> {
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        if !is_plain || !(1..=LONGEST_NAME).contains(&name.len()) || name.starts_with('-') {
            let error = Exit::Usage.error(format!("{name:?} cannot be a task's name"));
            return Err(error.hint("Use up to 64 letters, digits, dashes and underscores."));
        }
        let folder = state.project_folder(project, "tasks")?.join(name);
        Ok(Self {
            name: name.into(),
            record: Value::Null,
            folder,
            state: state.clone(),
            lock: None,
        })
    }

    fn load(&mut self) -> Result<()> {
        let name = &self.name;
        let stored = read_if_present(&self.folder.join(RECORD))?.ok_or_else(|| {
            Exit::Usage
                .error(format!("there is no task called {name}"))
                .hint("See `belay task list`.")
        })?;
        self.record = json::parse(stored).cannot(format_args!("read task {name}"))?;
        refuse_newer(&self.record, VERSION, &self.folder.join(RECORD))
    }

    pub fn save(&self) -> Result<()> {
        write_private(&self.folder.join(RECORD), self.record.to_string())
    }

    pub fn field(&self, name: &str) -> &str {
        self.record[name].text()
    }

    pub fn checkout(&self) -> &Path {
        self.field("checkout").as_ref()
    }

    pub fn branch(&self) -> String {
        format!("belay/{}", self.name)
    }

    /// Keeps every other belay from working on the task, until this is dropped.
    pub fn claim(mut self) -> Result<Self> {
        self.lock = self.try_lock(LOCK_TRIES)?;
        self.load()?;
        if self.lock.is_none() {
            let error = Exit::Unavailable.error(format!("task {} is in use", self.name));
            let hint = match self.record["pid"].as_u64() {
                Some(pid) => format!("Wait for it to end, or stop it with `kill {pid}`."),
                None => "Wait for the other belay to end.".into(),
            };
            return Err(error.hint(hint));
        }
        Ok(self)
    }

    fn try_lock(&self, tries: u32) -> Result<Option<File>> {
        let step = format_args!("lock task {}", self.name);
        let file = private_file().append(true).create(true).open(self.folder.join("lock"));
        let file = file.cannot(step)?;
        for left in (0..tries).rev() {
            match if tries > 1 { file.try_lock() } else { file.try_lock_shared() } {
                Err(TryLockError::WouldBlock) if left > 0 => std::thread::sleep(LOCK_PAUSE),
                Err(TryLockError::WouldBlock) => {}
                locked => return locked.map(|()| Some(file)).cannot(step),
            }
        }
        Ok(None)
    }

    pub fn begin(&mut self) -> Result<()> {
        self.record.set("outcome", "running");
        self.record.set("pid", std::process::id());
        self.save()
    }

    pub fn end(&mut self, outcome: &Result<u8>, spent: Spent) -> Result<()> {
        let (state, error) = match outcome {
            Ok(0) => ("done", None),
            Ok(code) => ("failed", Some(format!("the runner exited with {code}"))),
            Err(error) if error.exit == Exit::ApprovalPending => ("waiting", None),
            Err(error) if matches!(error.exit, Exit::Stopped | Exit::Interrupted) => {
                ("stopped", Some(error.message.clone()))
            }
            Err(error) => ("failed", Some(error.message.clone())),
        };
        let before = |name: &str| self.record[name].as_f64().unwrap_or(0.0);
        let tokens = before("tokens") as u64 + spent.tokens();
        let cost = spent.known_cost().map(|cost| cost + before("cost"));
        self.record.set("tokens", tokens);
        self.record.set("cost", cost);
        self.record.set("outcome", state);
        self.record.set("error", error.as_deref().map(redact::all));
        self.record.set("pid", Value::Null);
        self.save()
    }

    pub fn reporter(&self) -> impl Fn(Value) -> Result<()> + Sync + use<> {
        let path = self.folder.join(REPORT);
        move |report| write_private(&path, report.to_string())
    }

    pub fn log_path(&self) -> PathBuf {
        self.folder.join("output.log")
    }

    pub fn chats(&self) -> Result<Chats> {
        Chats::open(&self.state, self.checkout())
    }

    pub fn waiting(&self) -> Result<Option<Pending>> {
        let chats = self.chats()?.list()?;
        let chat = chats.iter().map(|it| &it.chat).find(|chat| chat.may_be_waiting());
        Ok(chat.map(History::read).transpose()?.and_then(|history| history.waiting().cloned()))
    }

    /// The record, with what only the present can tell.
    pub fn describe(&mut self) -> Result<Value> {
        let idle = if self.lock.is_some() { None } else { self.try_lock(1)? };
        self.load()?;
        let state = match self.field("outcome") {
            "running" | "" if idle.is_some() => "killed",
            "" => "running",
            outcome => outcome,
        };
        let waiting = if state == "waiting" { self.waiting()? } else { None };
        let report =
            read_if_present(&self.folder.join(REPORT))?.and_then(|it| json::parse(it).ok());
        let transcript = self.chats()?.find(None).ok();
        let mut described = json! { "name": &self.name, "state": state, "branch": self.branch() };
        let is_public = |name: &str| !["version", "outcome", "objects"].contains(&name);
        for (name, value) in self.record.fields().iter().filter(|(name, _)| is_public(name)) {
            described.set(name, value);
        }
        Ok(described
            .with("waits_for", waiting.map(|pending| pending.summary()))
            .with("report", report)
            .with("transcript", transcript.map(|chat| chat.path().to_string_lossy().into_owned()))
            .with("log", self.log_path().to_str().filter(|_| self.log_path().exists())))
    }

    /// Its transcripts stay.
    pub fn remove(self) -> Result<()> {
        let kept = self.state.project_folder(self.checkout(), "chats")?;
        let stored = kept.parent().and_then(|it| it.read_dir().ok()).into_iter().flatten();
        let stored = stored.flatten().map(|entry| entry.path()).filter(|path| *path != kept);
        for folder in stored.chain([self.checkout().into(), self.folder.clone()]) {
            remove_folder(&folder).cannot(format_args!("remove {}", folder.display()))?;
        }
        Ok(())
    }
}

/// Tools such as Go leave folders read-only.
fn remove_folder(folder: &Path) -> std::io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let mut pending = Vec::from_iter(folder.is_dir().then(|| folder.to_path_buf()));
    while let Some(folder) = pending.pop() {
        let _ = fs::set_permissions(&folder, fs::Permissions::from_mode(0o700));
        let entries = fs::read_dir(folder)?.flatten();
        let folders = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        pending.extend(folders.map(|entry| entry.path()));
    }
    crate::sys::fs::if_present(fs::remove_dir_all(folder)).map(drop)
}

pub(super) fn text(path: &Path) -> Result<&str> {
    path.to_str().ok_or_else(|| Exit::Usage.error(format!("{} is not UTF-8", path.display())))
}
