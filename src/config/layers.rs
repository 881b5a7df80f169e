//! Decides which source gives each setting its value.

use std::collections::BTreeMap;
use std::{env, fmt};

use super::file::at;
use super::{ConfigFile, MachinePolicy, POLICY_PATH, Settings};
use crate::error::Result;
use crate::format::json::Value;
use crate::net::Origin;

pub const DEFAULT_PROFILE: &str = "default";

const DEFAULTS: [(&str, &str); 6] = [
    ("profile", DEFAULT_PROFILE),
    ("mode", "supervised"),
    ("sandbox", "auto"),
    ("oauth_client_id", "belay"),
    ("approval_timeout", "120s"),
    ("approval_expiry", "24h"),
];

const VARIABLES: [(&str, &str); 6] = [
    ("profile", "BELAY_PROFILE"),
    ("provider", "BELAY_PROVIDER"),
    ("api_url", "BELAY_API_URL"),
    ("model", "BELAY_MODEL"),
    ("mode", "BELAY_MODE"),
    ("context_window", "BELAY_CONTEXT_WINDOW"),
];

const ENDPOINT: [&str; 2] = ["provider", "api_url"];
/// Settings that carry or obtain a credential, which is for one origin only.
const CREDENTIALS: [&str; 3] = ["key_command", "headers", "oauth_issuer"];

/// Settings from the command line.
#[derive(Clone, Default)]
pub struct Flags(Vec<(String, String)>);

impl Flags {
    /// The global flags that are settings.
    const NAMES: [&str; 9] = [
        "profile",
        "provider",
        "model",
        "mode",
        "sandbox",
        "max-steps",
        "max-tokens",
        "max-cost",
        "max-time",
    ];

    /// `value_of` looks a flag up by its name, such as `max-steps`.
    pub fn new<'a>(value_of: impl Fn(&str) -> Option<&'a str>) -> Self {
        let mut flags = Self::default();
        for name in Self::NAMES {
            value_of(name).into_iter().for_each(|value| flags.set(name, value));
        }
        flags
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.0.push((name.replace('-', "_"), value.into()));
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Default,
    File { line: usize },
    Profile { line: usize },
    Variable(&'static str),
    Flag(String),
    Policy,
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Default => write!(out, "default"),
            Self::File { line } => write!(out, "config.toml:{line}"),
            Self::Profile { line } => write!(out, "profile, config.toml:{line}"),
            Self::Variable(name) => write!(out, "environment {name}"),
            Self::Flag(name) => write!(out, "flag --{name}"),
            Self::Policy => write!(out, "{POLICY_PATH}"),
        }
    }
}

#[derive(Clone)]
pub struct Setting {
    pub value: Value,
    pub source: Source,
}

/// The winning value for each key.
#[derive(Default)]
pub struct Layers {
    pub profile: String,
    pub values: BTreeMap<Vec<String>, Setting>,
}

impl Layers {
    pub fn stack(file: &ConfigFile, flags: &Flags) -> Result<Self> {
        let (mut base, mut given) = (Self::default(), Self::default());
        for (key, text) in DEFAULTS {
            base.put(key, text, Source::Default);
        }
        for (key, name) in VARIABLES {
            let value = env::var_os(name).filter(|value| !value.is_empty());
            value.inspect(|value| given.put(key, &value.to_string_lossy(), Source::Variable(name)));
        }
        for (key, text) in &flags.0 {
            given.put(key, text, Source::Flag(key.replace('_', "-")));
        }
        for (path, Setting { value, source }) in &given.values {
            ConfigFile::check(path, value).map_err(|error| at(source, error))?;
        }

        let entries = file.entries()?.into_iter().filter(|e| !matches!(e.value, Value::Object(_)));
        let (in_profiles, on_top): (Vec<_>, _) = entries.partition(|e| e.path[0] == "profiles");
        for entry in on_top {
            let source = Source::File { line: entry.line };
            base.values.insert(entry.path, Setting { value: entry.value, source });
        }
        let name = given.text("profile").or(base.text("profile")).unwrap_or_default().to_owned();
        let mut profile = Self::default();
        for entry in in_profiles.into_iter().filter(|entry| entry.path[1] == name) {
            let source = Source::Profile { line: entry.line };
            profile.values.insert(entry.path[2..].into(), Setting { value: entry.value, source });
        }

        // A profile that names an endpoint names all of it.
        let replaced: &[_] = if profile.destination().is_some() { &ENDPOINT } else { &[] };
        base.cover(profile, replaced);
        base.cover(given, &[]);
        Ok(Self { profile: name, values: base.values })
    }

    pub fn into_settings(self) -> Result<Settings> {
        let mut settings = Settings::default();
        for (path, setting) in &self.values {
            settings.put(path, &setting.value)?;
        }
        MachinePolicy::read()?.cap(settings)
    }

    fn put(&mut self, key: &str, text: &str, source: Source) {
        self.values.insert(vec![key.into()], Setting { value: text.into(), source });
    }

    fn text(&self, key: &str) -> Option<&str> {
        Some(self.values.get(&[key.to_owned()][..])?.value.text().trim())
    }

    /// Lays `upper` over these settings, less the `replaced` ones. Credentials stay only if they
    /// would still go to the same place.
    fn cover(&mut self, mut upper: Self, replaced: &[&str]) {
        let before = self.destination();
        let is_among = |keys: &[&str], path: &[String]| keys.contains(&path[0].as_str());
        self.values.retain(|path, _| !is_among(replaced, path));
        let mut credentials: BTreeMap<_, _> =
            self.values.extract_if(.., |path, _| is_among(&CREDENTIALS, path)).collect();
        self.values.append(&mut upper.values);
        if before.is_none() || before == self.destination() {
            credentials.append(&mut self.values);
            self.values = credentials;
        }
    }

    fn destination(&self) -> Option<String> {
        let origin = self.text("api_url").and_then(|url| Origin::parse(url).ok());
        origin.map(|origin| origin.to_string()).or_else(|| self.text("provider").map(String::from))
    }
}
