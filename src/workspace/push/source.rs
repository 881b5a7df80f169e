//! The repository that is pushed from. Its config is read as data, and never obeyed.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::clean::CleanGit;
use super::{REMOTE, refusal};
use crate::error::{Context, Result};
use crate::net::Host;
use crate::policy::Judge;
use crate::sys::fs::Dir;
use crate::workspace::gate::{make_folders, replace_with, split};
use crate::workspace::git::Repository;

pub struct Source {
    root: PathBuf,
    common: PathBuf,
    config_file: String,
    config: Vec<(String, String)>,
}

impl Source {
    /// Also fills `git` from the repository. `folder`, below `root`, is where the command was to run.
    pub fn open(root: &Path, folder: &Path, git: &CleanGit) -> Result<Self> {
        let mut below_root = folder.ancestors().filter(|path| path.file_name().is_some());
        let is_nested = below_root.any(|path| root.join(path).join(".git").exists());
        let is_its_own =
            |it: &Repository| it.common.starts_with(root) || it.folder_outside().is_some();
        let Some(Repository { own, common, .. }) =
            Repository::at(root).filter(|it| !is_nested && is_its_own(it))
        else {
            return Err(refusal("belay pushes only the project's own repository"));
        };
        let config_file = common.join("config").into_os_string().into_string();
        let config_file = config_file.map_err(|_| refusal("the repository's path is not UTF-8"))?;
        let listed =
            git.git(&["config", "--file", &config_file, "--no-includes", "--null", "--list"])?;
        let pairs = listed.split('\0').filter_map(|entry| entry.split_once('\n'));
        let config = pairs.map(|(key, value)| (key.into(), value.into())).collect();
        let source = Self { root: root.into(), common, config_file, config };
        if source.value("extensions.refstorage").is_some_and(|storage| storage != "files") {
            return Err(refusal("the repository keeps its refs in a reftable"));
        }
        git.fill(&own, &source.common, source.value("extensions.objectformat").unwrap_or("sha1"))?;
        Ok(source)
    }

    pub fn default_remote(&self, branch: &str) -> String {
        let of_branch = |key| self.value(&format!("branch.{branch}.{key}"));
        let remote =
            of_branch("pushremote").or(self.value("remote.pushdefault")).or(of_branch("remote"));
        remote.filter(|name| *name != ".").unwrap_or("origin").into()
    }

    /// Gives `git` the remote, and returns the URL that it will really use, fit to show.
    pub fn add_remote(&self, remote: &str, git: &CleanGit, judge: &Judge) -> Result<String> {
        let mut urls = self.values(&format!("remote.{remote}.pushurl"));
        if urls.is_empty() {
            urls = self.values(&format!("remote.{remote}.url"));
        }
        let [url] = urls[..] else {
            return Err(refusal(format!("{remote} is not a configured remote with one URL")));
        };
        match endpoint(url) {
            // Resolved now, so that a link cannot be pointed elsewhere after the card.
            Endpoint::Folder(path) => {
                git.add_remote(REMOTE, &self.real_path(path)?.to_string_lossy())?
            }
            Endpoint::Server(_) => git.add_remote(REMOTE, url)?,
        }
        let url = git.git(&["remote", "get-url", "--push", REMOTE])?;
        match endpoint(&url) {
            // The receiving repository's hooks run, so no command may have written them.
            Endpoint::Folder(path) if judge.commands_can_write(&self.real_path(path)?) => {
                return Err(refusal(format!("commands can write to the remote {path}")));
            }
            Endpoint::Server(host) if !judge.allows_host(&Host::parse_with_port(host)?.0) => {
                return Err(refusal(format!("this machine's policy does not allow {host}")));
            }
            _ => {}
        }
        Ok(without_password(&url))
    }

    /// Commands can write `refs`, so no symlink is followed.
    pub fn set_tracking_ref(&self, remote: &str, branch: &str, id: &str) -> Result<()> {
        let path = PathBuf::from(format!("refs/remotes/{remote}/{branch}"));
        let (folder, name) = split(&path);
        let write = || {
            let folder = make_folders(&Dir::open(&self.common)?, folder)?;
            let lock = [name, OsStr::new("lock")].join(OsStr::new("."));
            let mut file = folder.create_file(&lock, 0o666)?;
            replace_with(&folder, &lock, name, || writeln!(file, "{id}"))
        };
        write().cannot(format_args!("update {}", path.display()))
    }

    pub fn set_upstream(&self, branch: &str, remote: &str, to: &str, git: &CleanGit) -> Result<()> {
        for (key, value) in [("remote", remote), ("merge", to)] {
            let key = format!("branch.{branch}.{key}");
            git.git(&["config", "--file", &self.config_file, "--", &key, value])?;
        }
        Ok(())
    }

    fn real_path(&self, path: &str) -> Result<PathBuf> {
        self.root.join(path).canonicalize().map_err(|cause| refusal(format!("{path}: {cause}")))
    }

    fn values(&self, key: &str) -> Vec<&str> {
        self.config
            .iter()
            .filter(|(name, _)| name == key)
            .map(|(_, value)| value.as_str())
            .collect()
    }

    fn value(&self, key: &str) -> Option<&str> {
        self.values(key).pop()
    }
}

enum Endpoint<'a> {
    Folder(&'a str),
    /// A host, perhaps with a port.
    Server(&'a str),
}

fn endpoint(url: &str) -> Endpoint<'_> {
    let authority = match (url.split_once("://"), url.split_once(':')) {
        (Some(("file", path)), _) => return Endpoint::Folder(path),
        (Some((_, rest)), _) => rest.split('/').next().unwrap_or_default(),
        (None, Some((authority, _))) if !authority.contains('/') => authority,
        _ => return Endpoint::Folder(url),
    };
    Endpoint::Server(authority.rsplit('@').next().unwrap_or_default())
}

/// Over HTTP, even the user name can be a token.
fn without_password(url: &str) -> String {
    match (url.split_once("://"), endpoint(url)) {
        (Some((scheme @ ("http" | "https"), rest)), Endpoint::Server(host)) => {
            format!("{scheme}://{host}{}", rest.find('/').map_or("", |at| &rest[at..]))
        }
        _ => url.into(),
    }
}
