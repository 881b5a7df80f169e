//! belay's side of a kernel sandbox: it turns a scope, the user's environment and the protected
//! paths into the plan, the guard and the variables that the keeper is given.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};

use super::denial::Denial;
use super::environment::{self, Variables};
use super::git::{self, UserSettings};
use super::messages::{Guard, Plan};
use super::node::{Node, walk};
use super::system::{self, System};
use super::{Scope, credentials, ledger};
use crate::digest::{random_hex, sha256_hex};
use crate::error::{Context, Exit, Result};
use crate::outside;
use crate::policy::{PathClass, PathRules};
use crate::state::{make_private_folder, path_variable};
use crate::sys::confine::landlock::Abi;
use crate::workspace::Protected;

/// In a sandbox's own folder: settings made for its commands, which they can only read.
pub const FOLDER: &str = "settings";
const MAX_SETTINGS_BYTES: u64 = 4 << 20;
/// How many entries the paths that the user added may hold, since they are searched for secrets.
const MAX_ADDED_ENTRIES: usize = 500_000;

pub struct Settings {
    pub plan: Plan,
    system: System,
    git: Option<UserSettings>,
    /// The secrets in the paths that the user added, found once.
    other_secrets: Option<Vec<PathBuf>>,
    hidden: Vec<PathBuf>,
    /// As git names them.
    pub changed_secrets: Vec<PathBuf>,
}

/// A guard is right for as long as these stay the same.
#[derive(PartialEq)]
pub struct Sources {
    generation: u64,
    /// Of the settings files, which a token can appear in at any time.
    texts: Vec<(PathBuf, String)>,
}

impl Settings {
    pub fn new(scope: &Scope, abi: Abi) -> Result<Self> {
        let base = scope.state.project_folder(&scope.project, "sandbox")?;
        let home = base.join(format!("home-{}", &sha256_hex(&scope.name)[..8]));
        let home = scope.home.clone().unwrap_or(home);
        let spares = base.join("spares");
        make_private_folder(&home)?;
        make_private_folder(&spares)?;
        outside::distrust(scope.write.iter().chain([&scope.project]));
        let system = System::find(&scope.project);
        let mut excluded = scope.state.own_paths();
        excluded.extend(system.secrets.iter().cloned());
        let plan = Plan {
            isolated: false,
            abi: abi.0,
            project: scope.project.clone(),
            system: [&system.readable[..], &system.settings[..]].concat(),
            excluded,
            read: added(&scope.read)?,
            write: added(&scope.write)?,
            home,
            spares,
            folder: base.join("unset"),
        };
        Ok(Self {
            plan,
            system,
            git: None,
            other_secrets: None,
            hidden: Vec::new(),
            changed_secrets: Vec::new(),
        })
    }

    /// Each attempt to start a keeper has a folder of its own.
    pub fn begin_attempt(&mut self, isolated: bool) -> Result<()> {
        self.plan.isolated = isolated;
        self.plan.folder.set_file_name(format!("belay-{}", random_hex::<6>()?));
        make_private_folder(&self.plan.folder.join(FOLDER))
    }

    pub fn variables(&self, pass_env: &[String], temp: PathBuf) -> Variables {
        let mut variables = environment::inherited(&[], pass_env);
        variables.extend(self.system.variables.iter().cloned());
        variables.extend(npm_registry().map(|url| ("npm_config_registry".into(), url.into())));
        variables.extend(git::variables());
        let git = self.plan.folder.join(FOLDER).join("gitconfig");
        let own = [("HOME", self.plan.home.clone()), ("TMPDIR", temp), ("GIT_CONFIG_GLOBAL", git)];
        variables.extend(own.map(|(name, path)| (name.into(), path.into())));
        variables
    }

    pub fn sources(&self, protected: &Protected) -> Result<Sources> {
        let files = protected.git_configs.iter().chain(&self.system.settings);
        let included = protected.git_includes.iter().filter(|it| self.is_open(it, protected));
        let texts = files.chain(included).filter_map(|path| read_settings(path).transpose());
        Ok(Sources { generation: protected.generation, texts: texts.collect::<Result<_>>()? })
    }

    pub fn guard(&mut self, protected: &Protected, sources: &Sources) -> Result<Guard> {
        let stand_ins = sources.texts.iter().filter_map(|(path, text)| {
            let is_mavens = path.ends_with("settings.xml");
            let clean =
                if is_mavens { credentials::clean_maven_view } else { credentials::clean_view };
            Some((path.clone(), clean(text)?.into()))
        });
        // Git stops at an include that it cannot read, such as a CI checkout's file of credentials.
        let closed = protected.git_includes.iter().filter(|it| !self.is_open(it, protected));
        let stand_ins =
            stand_ins.chain(closed.map(|path| (path.clone(), OsString::new()))).collect();
        let (secrets, fixtures, ignore_file) = protected.rules.sources();
        let configs = protected.git_configs.iter().filter(|path| path.ends_with("config"));
        let guard = Guard {
            secret_patterns: secrets.into(),
            fixture_patterns: fixtures.into(),
            ignore_file: OsString::from_vec(ignore_file.into()),
            hidden: [&protected.hidden, self.other_secrets(secrets)?].map(Vec::as_slice).concat(),
            read_only: protected.read_only.clone(),
            needs_approval: protected.needs_approval.clone(),
            git_folder: protected.git_folder.clone(),
            repositories: configs.filter_map(|path| Some(path.parent()?.into())).collect(),
            stand_ins,
            changed_secrets: protected.changed_secrets.clone(),
        };
        self.write_git_settings(protected).cannot("write git's settings for the sandbox")?;
        self.hidden.clone_from(&guard.hidden);
        self.changed_secrets = guard.changed_secrets.iter().map(|(_, path)| path.clone()).collect();
        Ok(guard)
    }

    /// Whether `path` is in the project or the system's folders, and is no secret.
    fn is_open(&self, path: &Path, protected: &Protected) -> bool {
        let mut open =
            self.plan.system.iter().chain([&self.plan.project]).chain(&protected.git_folder);
        let mut closed = protected.hidden.iter().chain(&self.plan.excluded);
        open.any(|root| path.starts_with(root)) && !closed.any(|root| path.starts_with(root))
    }

    /// For a hint only. The rules themselves are in `view`.
    pub fn why_unreadable(&self, path: &Path) -> Option<Denial> {
        let within = |roots: &Vec<PathBuf>| roots.iter().any(|root| path.starts_with(root));
        let Plan { system, read, write, excluded, .. } = &self.plan;
        if within(&self.hidden) {
            Some(Denial::Secret)
        } else {
            let is_known = [system, read, write, excluded].into_iter().any(within);
            // Adding either would open up far more than the command needs.
            let is_too_wide = path.starts_with("/dev") || Path::new("/tmp").starts_with(path);
            (!is_known && !is_too_wide).then_some(Denial::Read)
        }
    }

    fn other_secrets(&mut self, patterns: &[String]) -> Result<&Vec<PathBuf>> {
        let found = match self.other_secrets.take() {
            Some(found) => found,
            None => find_secrets(&self.plan, &PathRules::new(patterns, &[]))?,
        };
        Ok(self.other_secrets.insert(found))
    }

    fn write_git_settings(&mut self, protected: &Protected) -> io::Result<()> {
        let plan = &self.plan;
        let git = self.git.get_or_insert_with(|| UserSettings::read(&plan.project));
        let folder = plan.folder.join(FOLDER);
        let ignore_file = ignore_file(plan);
        let passed_by = [protected.hidden.clone(), ledger::held_back(plan).current()].concat();
        let skips_secrets = !protected.changed_secrets.is_empty();
        let files = [
            (folder.join("gitconfig"), git.config(&ignore_file, skips_secrets).into_bytes()),
            (ignore_file, [git.ignored.clone(), git::ignoring(&plan.project, &passed_by)].concat()),
        ];
        // By renaming, because a job may be reading them.
        files.iter().try_for_each(|(path, content)| {
            fs::write(folder.join("new"), content)
                .and_then(|()| fs::rename(folder.join("new"), path))
        })
    }
}

/// The paths of a scope that exist.
fn added(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let is_movable = |path: &&PathBuf| path.exists() && outside::resolve(path).is_none();
    if let Some(path) = paths.iter().find(is_movable) {
        let why = format!("{} passes through a symlink that commands can change", path.display());
        return Err(Exit::Usage.error(why).hint("In `read` and `write`, name what it leads to."));
    }
    Ok(system::resolved(paths))
}

pub fn ignore_file(plan: &Plan) -> PathBuf {
    plan.folder.join(FOLDER).join("gitignore")
}

/// `None` for a file that commands could not read either.
fn read_settings(path: &Path) -> Result<Option<(PathBuf, String)>> {
    match Node::at(path).and_then(|node| node.read_text(MAX_SETTINGS_BYTES)) {
        Err(error) if error.kind() != io::ErrorKind::FileTooLarge => Ok(None),
        read => read.map(|text| Some((path.into(), text))).cannot(path_step(path)),
    }
}

fn path_step(path: &Path) -> String {
    format!("search {} for secrets", path.display())
}

fn find_secrets(plan: &Plan, rules: &PathRules) -> Result<Vec<PathBuf>> {
    let (mut found, mut count) = (Vec::new(), 0);
    let roots = plan.read.iter().chain(&plan.write);
    for root in roots.filter(|root| root.is_dir() && !root.starts_with(&plan.project)) {
        let searched = walk(root, |path, kind| {
            count += 1;
            let relative = path.strip_prefix(root).unwrap_or(path);
            let is_secret = rules.classify(relative, kind.is_dir()) == PathClass::Secret
                || kind.is_dir() && fs::read_dir(path).is_err();
            if is_secret {
                found.push(path.into());
            }
            let is_covered = path == plan.project || plan.excluded.iter().any(|it| it == path);
            Ok(!is_secret && !is_covered && count <= MAX_ADDED_ENTRIES)
        });
        searched.cannot(path_step(root))?;
        if count > MAX_ADDED_ENTRIES {
            let message = format!("cannot {}: it holds too many files", path_step(root));
            return Err(Exit::Usage
                .error(message)
                .hint("Name narrower paths in `read` and `write`."));
        }
    }
    Ok(found)
}

/// The rest of `~/.npmrc` is credentials.
fn npm_registry() -> Option<String> {
    let is_set =
        ["npm_config_registry", "NPM_CONFIG_REGISTRY"].iter().any(|it| path_variable(it).is_some());
    let file = path_variable("HOME").filter(|_| !is_set)?.join(".npmrc");
    let text = fs::read_to_string(Some(file).filter(|it| outside::is_trusted(it))?).ok()?;
    let settings =
        text.trim_start_matches('\u{feff}').lines().filter_map(|line| line.split_once('='));
    let (_, url) = settings.rev().find(|(key, _)| key.trim() == "registry")?;
    Some(credentials::without_logins(url.trim()))
}
