//! Decides which source gives each setting its value.

use std::collections::BTreeMap;
use std::{env, fmt};

use super::file::at;
use super::{ConfigFile, MachinePolicy, POLICY_PATH, Settings};
use crate::error::{Exit, Result};
use crate::format::json::Value;
use crate::format::toml::{self, Entry};
use crate::net::Origin;
use crate::outside;
use crate::policy::Mode;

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
        let mut layers = Self::of_profile(&file.entries()?, &Self::profile_in_use(file, flags)?);
        layers.cover(Self::given(flags)?, &[]);
        Ok(layers)
    }

    /// The profile that would be in use. It works on a file with bad settings, so as to mend it.
    pub fn profile_in_use(file: &ConfigFile, flags: &Flags) -> Result<String> {
        let (given, in_file) = (Self::given(flags)?, file.get(&["profile"]).unwrap_or_default());
        let name = given.text("profile").or(in_file.as_str()).unwrap_or(DEFAULT_PROFILE);
        Ok(name.trim().into())
    }

    /// What flags and variables say.
    pub fn given(flags: &Flags) -> Result<Self> {
        let mut given = Self::default();
        for (key, name) in VARIABLES {
            if let Some(value) = env::var_os(name).filter(|value| !value.is_empty()) {
                given.put(key, &value.to_string_lossy(), Source::Variable(name));
            }
        }
        for (key, text) in &flags.0 {
            given.put(key, text, Source::Flag(key.replace('_', "-")));
        }
        for (path, Setting { value, source }) in &given.values {
            ConfigFile::check(path, value).map_err(|error| at(source, error))?;
        }
        Ok(given)
    }

    /// What the file says, over the defaults.
    pub(super) fn of_profile(entries: &[Entry], name: &str) -> Self {
        let (mut base, mut own) =
            (Self { profile: name.into(), ..Self::default() }, Self::default());
        DEFAULTS.into_iter().for_each(|(key, text)| base.put(key, text, Source::Default));
        for &Entry { ref path, ref value, line } in entries {
            let (layer, key, source) = match &path[..] {
                _ if matches!(value, Value::Object(_)) => continue,
                [table, profile, key @ ..] if table == "profiles" => match profile == name {
                    true if !key.is_empty() => (&mut own, key, Source::Profile { line }),
                    _ => continue,
                },
                key => (&mut base, key, Source::File { line }),
            };
            layer.values.insert(key.into(), Setting { value: value.clone(), source });
        }
        // A profile that names an endpoint names all of it.
        let replaced: &[_] = if own.destination().is_some() { &ENDPOINT } else { &[] };
        base.cover(own, replaced);
        base
    }

    /// Fails if going from these settings to `next` would send a credential somewhere new.
    pub(super) fn check_move_to(&self, next: &Self) -> Result<()> {
        let is_kept = |path: &&Vec<String>| self.values.contains_key(*path);
        let kept = next.values.keys().filter(is_kept).find(|path| CREDENTIALS.contains(&&*path[0]));
        match (kept, self.destination()) {
            (Some(path), Some(old)) if next.destination().as_ref() != Some(&old) => {
                let (key, profile) = (&path[0], &self.profile);
                let problem = format!("{key} is set for {old}, and would go to the new endpoint");
                Err(Exit::Usage.error(problem).hint(format!(
                    "Use a new --profile, or first run `belay config unset {key} --profile {profile}`."
                )))
            }
            _ => Ok(()),
        }
    }

    /// These settings as belay understands them and the machine's policy leaves them, followed by
    /// the policy's own.
    pub fn into_applied(mut self) -> Result<Self> {
        for (path, Setting { value, .. }) in &mut self.values {
            let text = value.text().trim();
            if let Ok(number @ Value::Number(_)) = toml::parse_value(text)
                && ConfigFile::check(path, &number).is_ok()
            {
                *value = number;
            } else if ["mode", "sandbox", "provider"].contains(&&*path[0]) {
                *value = text.to_ascii_lowercase().into();
            }
        }
        let (policy, entries) = MachinePolicy::read()?;
        let mode = self.text("mode").map(Mode::parse).transpose()?;
        if let Some(cap) = policy.max_mode.filter(|&cap| mode > Some(cap)) {
            self.put("mode", cap.name(), Source::Policy);
        }
        for Entry { mut path, value, .. } in entries {
            path.insert(0, "machine".into());
            self.values.insert(path, Setting { value, source: Source::Policy });
        }
        Ok(self)
    }

    pub fn into_settings(self) -> Result<Settings> {
        let mut settings = Settings::default();
        for (path, setting) in &self.values {
            settings.put(path, &setting.value)?;
        }
        let servers = settings.mcp.iter().map(|(_, server)| &server.write);
        outside::distrust(
            settings.projects.iter().map(|(_, it)| &it.write).chain(servers).flatten(),
        );
        MachinePolicy::read()?.0.cap(settings)
    }

    fn put(&mut self, key: &str, text: &str, source: Source) {
        self.values.insert(vec![key.into()], Setting { value: text.into(), source });
    }

    pub fn text(&self, key: &str) -> Option<&str> {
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

    /// Where requests go: an origin, or the name of a provider that has its own.
    pub fn destination(&self) -> Option<String> {
        let origin = self.text("api_url").and_then(|url| Origin::parse(url).ok());
        origin.map(|origin| origin.to_string()).or_else(|| self.text("provider").map(String::from))
    }
}
