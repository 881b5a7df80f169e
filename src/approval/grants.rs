//! One project's grants, kept in belay's state folder, where no sandbox can reach them.

use std::path::{Path, PathBuf};

use crate::error::{Exit, Result};
use crate::format::json::{self, Value};
use crate::json;
use crate::net::Host;
use crate::policy::{Grant, Grantable};
use crate::state::{self, State};

const VERSION: u64 = 1;

pub struct Grants {
    file: PathBuf,
}

impl Grants {
    pub fn open(state: &State, project: &Path) -> Result<Self> {
        Ok(Self { file: state.project_folder(project, "trust")?.join("grants.json") })
    }

    pub fn list(&self) -> Result<Vec<Grant>> {
        let Some(bytes) = state::read_if_present(&self.file)? else { return Ok(Vec::new()) };
        let stored = json::parse(&bytes).unwrap_or_default();
        state::refuse_newer(&stored, VERSION, &self.file)?;
        let grants = match (stored["version"].as_u64(), &stored["grants"]) {
            (Some(VERSION), Value::Array(grants)) => grants.iter().map(from_json).collect(),
            _ => None,
        };
        grants.ok_or_else(|| {
            let error = Exit::Failure.error(format!("{} is damaged", self.file.display()));
            error.hint("Delete it, and add the grants again with `belay trust add`.")
        })
    }

    /// Adding a grant twice is harmless.
    pub fn add(&self, checked: &Grantable) -> Result<()> {
        self.edit(|grants| {
            if !grants.contains(checked.grant()) {
                grants.push(checked.grant().clone());
            }
        })
    }

    /// Removes and returns every grant for `argv`, exact or prefix.
    pub fn remove(&self, argv: &[impl AsRef<str>]) -> Result<Vec<Grant>> {
        let is_it = |grant: &mut Grant| grant.argv.iter().eq(argv.iter().map(AsRef::as_ref));
        self.edit(|grants| grants.extract_if(.., is_it).collect())
    }

    fn edit<T>(&self, change: impl FnOnce(&mut Vec<Grant>) -> T) -> Result<T> {
        let _lock = state::lock(&self.file.with_extension("lock"))?;
        let mut grants = self.list()?;
        let result = change(&mut grants);
        let stored =
            json! { "version": VERSION, "grants": grants.iter().map(to_json).collect::<Value>() };
        state::write_private(&self.file, format!("{stored}\n"))?;
        Ok(result)
    }
}

pub fn to_json(grant: &Grant) -> Value {
    json! {
        "argv": grant.argv.clone(),
        "prefix": grant.prefix,
        "hosts": grant.hosts.iter().map(Host::as_str).collect::<Value>(),
    }
}

fn from_json(grant: &Value) -> Option<Grant> {
    let argv = grant["argv"].items().iter().map(|word| word.as_str().map(String::from));
    let hosts = grant["hosts"].items().iter().map(|host| Host::parse(host.text()).ok());
    Some(Grant {
        argv: argv.collect::<Option<_>>()?,
        prefix: grant["prefix"].is_true(),
        hosts: hosts.collect::<Option<_>>()?,
    })
}
