//! Every setting, declared once: its name, its type and what it is for.

use std::path::PathBuf;
use std::time::Duration;

use super::MachinePolicy;
use super::value::{self, Program, read_bytes};
use crate::error::{Error, Exit, Result};
use crate::format::json::Value;
use crate::format::toml;
use crate::net::{Host, Origin, Url};
use crate::policy::Mode;
use crate::{sandbox, term};

/// A table in a file, filled one key at a time.
pub(super) trait Table: Default {
    /// Each key with its description.
    const KEYS: &[(&str, &str)];

    /// `path` is a key from `KEYS`, followed by the rest of a dotted key.
    fn apply(&mut self, path: &[String], value: &Value) -> Result<()>;
}

/// Declares a struct whose documented fields are the keys of a table.
macro_rules! table {
    ($(#[$meta:meta])* $name:ident {
        $(#[doc = $about:literal] $key:ident: $kind:ty $(= $read:expr)?,)*
    } $(and { $($other:tt)* })?) => {
        $(#[$meta])*
        #[derive(Clone, Default)]
        pub struct $name {
            $(#[doc = $about] pub $key: $kind,)*
            $($($other)*)?
        }

        impl $crate::config::keys::Table for $name {
            const KEYS: &[(&str, &str)] = &[$((stringify!($key), $about.trim_ascii())),*];

            fn apply(&mut self, path: &[String], value: &Value) -> Result<()> {
                match path {
                    $([key, rest @ ..] if key == stringify!($key) => {
                        $(let value = &$read(value)?;)?
                        $crate::config::value::Field::fill(&mut self.$key, rest, value)
                    })*
                    [] => $crate::config::value::expect_table(value),
                    [key, ..] => Err($crate::config::keys::unknown::<Self>(key)),
                }
            }
        }
    };
}
pub(super) use table;

table! {
    /// The top level of the file, and each `[profiles.NAME]`.
    Settings {
        /// The profile in use
        profile: String = value::read_name,
        /// The provider or preset
        provider: Option<String> = value::read_provider,
        /// The API's base URL, such as http://127.0.0.1:8080/v1
        api_url: Option<Url>,
        /// The model's name
        model: Option<String>,
        /// How much runs without asking
        mode: Mode,
        /// What confines commands
        sandbox: sandbox::Kind,
        /// The image for the docker sandbox
        docker_image: Option<String>,
        /// The host for the ssh sandbox, as ssh takes it
        ssh_host: Option<String>,
        /// The model's window, in tokens
        context_window: Option<u64>,
        /// The longest reply, in tokens
        max_output_tokens: Option<u64>,
        /// How hard a reasoning model thinks, in the provider's words
        reasoning_effort: Option<String>,
        /// One origin beyond loopback that may be reached by plain HTTP
        allow_http: Option<Origin>,
        /// A command that prints the API key
        key_command: Option<Program>,
        /// More trusted certificate authorities, in PEM
        ca_file: Option<PathBuf>,
        /// A client certificate, in PEM
        client_cert: Option<PathBuf>,
        /// The client certificate's key, in PEM
        client_key: Option<PathBuf>,
        /// Extra headers for the model's endpoint, as headers.NAME
        headers: Vec<(String, String)>,
        /// The OAuth server that `auth login` signs in with
        oauth_issuer: Option<Url>,
        /// belay's client id at that server
        oauth_client_id: String,
        /// The scopes to ask that server for
        oauth_scope: Option<String>,
        /// Hosts that autonomous mode reaches without asking
        allow_hosts: Vec<Host>,
        /// More secret paths, as gitignore patterns
        secret_paths: Vec<String>,
        /// How long the model may be silent
        stall_timeout: Option<Duration>,
        /// The most requests in a turn
        max_steps: Option<u64>,
        /// The most tokens in a turn
        max_tokens: Option<u64>,
        /// The most that a turn may cost
        max_cost: Option<f64>,
        /// The longest that a turn may take
        max_time: Option<Duration>,
        /// The most tokens in a day
        daily_tokens: Option<u64>,
        /// The most that a day may cost
        daily_cost: Option<f64>,
        /// The price of a million tokens, as prices.input, .output and .cached_input
        prices: Prices,
        /// How long a one-turn run waits at an approval prompt
        approval_timeout: Duration,
        /// How long a pending approval lasts
        approval_expiry: Duration,
        /// The most disk space for one project's checkpoints
        checkpoint_quota: Option<u64> = read_bytes,
        /// The largest file that a checkpoint keeps
        checkpoint_largest_file: Option<u64> = read_bytes,
    } and {
        pub mcp: Vec<(String, McpServer)>,
        pub(super) projects: Vec<(PathBuf, ProjectSettings)>,
        pub machine: MachinePolicy,
    }
}

table! {
    Prices {
        /// A million input tokens
        input: Option<f64>,
        /// A million output tokens
        output: Option<f64>,
        /// A million input tokens read from the provider's cache
        cached_input: Option<f64>,
    }
}

table! {
    /// `[projects."/path"]`: what the user opens up for one project.
    ProjectSettings {
        /// More paths that commands may read
        read: Vec<PathBuf>,
        /// More paths that commands may write
        write: Vec<PathBuf>,
        /// More variables that commands receive
        pass_env: Vec<String>,
        /// Hosts added to allow_hosts
        hosts: Vec<Host>,
        /// Ports on this machine's loopback that commands may reach
        ports: Vec<u16>,
        /// Secret-named paths that hold no secrets, as gitignore patterns
        fixtures: Vec<String>,
    }
}

table! {
    /// `[mcp.NAME]`.
    McpServer {
        /// The server's program and arguments
        command: Program,
        /// Paths that the server may read
        read: Vec<PathBuf>,
        /// Paths that the server may write
        write: Vec<PathBuf>,
        /// Hosts that the server may reach
        hosts: Vec<Host>,
        /// Variables set for the server, as env.NAME
        env: Vec<(String, String)>,
        /// Variables passed on from belay's environment
        pass_env: Vec<String>,
    }
}

impl Settings {
    /// Takes any key of the file but those in a profile.
    pub(super) fn put(&mut self, path: &[String], value: &Value) -> Result<()> {
        match path {
            [table] if TABLES.contains(&table.as_str()) => value::expect_table(value),
            [table, name, rest @ ..] if table == "mcp" => {
                value::read_name(&name.into())?;
                slot(&mut self.mcp, name.clone()).apply(rest, value)
            }
            [table, root, rest @ ..] if table == "projects" => {
                slot(&mut self.projects, value::absolute_path(root)?).apply(rest, value)
            }
            _ => self.apply(path, value),
        }
    }
}

const TABLES: [&str; 3] = ["profiles", "projects", "mcp"];

pub(super) fn slot<K: PartialEq, T: Default>(slots: &mut Vec<(K, T)>, key: K) -> &mut T {
    let index = slots.iter().rposition(|(known, _)| *known == key).unwrap_or_else(|| {
        slots.push((key, T::default()));
        slots.len() - 1
    });
    &mut slots[index].1
}

pub(super) fn unknown<T: Table>(key: &str) -> Error {
    let names = || T::KEYS.iter().map(|&(name, _)| name);
    let hint = match term::suggest(key, names().chain(TABLES)).filter(|&name| name != key) {
        _ if ["api_key", "key", "token"].contains(&key) => {
            "Keys are not kept here. Run `belay auth login`, or set key_command.".into()
        }
        Some(name) => format!("Did you mean {name}?"),
        None if Settings::KEYS.iter().any(|&(name, _)| name == key) => {
            format!("In config.toml, {key} belongs above the first [table].")
        }
        None => format!("Choose from: {}.", names().collect::<Vec<_>>().join(", ")),
    };
    Exit::Usage.error(format!("there is no setting {}", toml::write_key(&[key.into()]))).hint(hint)
}

/// Fails unless `path` starts with the name of a setting or a table. Returns whether it is one
/// that each profile can have.
pub fn is_per_profile(path: &[String]) -> Result<bool> {
    match path.first().map_or("", String::as_str) {
        key if key == "profile" || TABLES.contains(&key) => Ok(false),
        key if Settings::KEYS.iter().any(|&(name, _)| name == key) => Ok(true),
        key => Err(unknown::<Settings>(key)),
    }
}

/// Each key that `belay config set` takes, with its description.
pub fn describe_keys() -> Vec<(String, &'static str)> {
    let tables =
        [("", Settings::KEYS), ("project.", ProjectSettings::KEYS), ("mcp.NAME.", McpServer::KEYS)];
    let described = tables.into_iter().flat_map(|(prefix, keys)| {
        keys.iter().map(move |&(name, about)| (format!("{prefix}{name}"), about))
    });
    described.collect()
}
