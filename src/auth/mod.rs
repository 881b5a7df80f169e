//! Keys: where they come from, where they are kept, and the one origin that each may go to.

pub mod gateway;
mod helper;
mod key;
mod keychain;
pub mod oauth;
mod seal;
mod store;

use std::time::{Duration, Instant};

pub use helper::open_in_browser;
pub use key::{EnvironmentKeys, KEY_VARIABLE, Key};
pub use keychain::probe_keychain;
pub use store::{Keeping, Store, Stored, Terms};

use crate::config::{self, Program, Settings};
use crate::error::{Error, Exit, Result};
use crate::net::{Origin, Url};
use crate::outside;
use crate::provider::{Conversation, Endpoint, Message, Model, Preset};
use crate::state::State;
use crate::{clock, term};

const SIGN_IN: &str = "Run `belay auth login`, or set BELAY_API_KEY.";
const TRIAL_TIME: Duration = Duration::from_secs(60);
const WITH_A_URL: &str = "openai-compatible";

/// Whether any endpoint has been named. If not, this is a first run.
pub fn is_configured(settings: &Settings) -> bool {
    settings.provider.is_some() || settings.api_url.is_some()
}

/// The way to the model that the settings name, which the machine's policy allows.
pub struct Access<'a> {
    pub settings: &'a Settings,
    pub preset: &'static Preset,
    pub url: Url,
    environment: &'a EnvironmentKeys,
    /// Whether a passphrase may be asked for.
    may_ask: bool,
}

/// A key, with what `auth status` says about it.
pub struct Found {
    pub key: Key,
    /// `env`, `key_command`, `keychain`, `file` or `encrypted_file`.
    pub source: &'static str,
    pub variable: Option<&'static str>,
    pub terms: Terms,
}

impl<'a> Access<'a> {
    pub fn new(settings: &'a Settings, keys: &'a EnvironmentKeys, may_ask: bool) -> Result<Self> {
        if !is_configured(settings) {
            return Err(nothing_configured(keys));
        }
        let preset = config::preset(settings.provider.as_deref().unwrap_or(WITH_A_URL))?;
        let url = settings.api_url.clone().map(Ok).or_else(|| preset.url.map(Url::parse));
        let url = url.ok_or_else(|| {
            let error = Exit::Usage.error(format!("the provider {} needs a URL", preset.name));
            error.hint("Set BELAY_API_URL, or run `belay config set api_url URL`.")
        })??;
        settings.machine.check_endpoint(url.origin())?;
        Ok(Self { settings, preset, url, environment: keys, may_ask })
    }

    /// The configured model with its key. A server that has just one model need not be told which.
    pub fn connect(&self) -> Result<Model> {
        self.connect_with(self.find_key()?.map(|found| found.key))
    }

    pub fn connect_with(&self, key: Option<Key>) -> Result<Model> {
        if key.is_none() && self.needs_key() {
            return Err(self.no_key());
        }
        if let Some(name) = &self.settings.model {
            return self.model(name, key);
        }
        let names = match self.list_models(key.clone()) {
            Err(error) if error.exit != Exit::Failure => return Err(error),
            listed => listed.unwrap_or_default(),
        };
        if let [only] = &names[..] {
            return self.model(only, key);
        }
        let mut hint = "Set BELAY_MODEL, or run `belay config set model NAME`.".to_owned();
        if !names.is_empty() {
            hint += &format!(
                " The server's models include {}.",
                names[..names.len().min(8)].join(", ")
            );
        }
        Err(Exit::Usage.error("no model is chosen").hint(hint))
    }

    pub fn list_models(&self, key: Option<Key>) -> Result<Vec<String>> {
        self.model("", key)?.list_models()
    }

    /// Whether listing the models takes a key, and so tests one.
    pub fn guards_list(&self) -> bool {
        self.list_models(None).is_err()
    }

    pub fn model(&self, name: &str, key: Option<Key>) -> Result<Model> {
        let endpoint = Endpoint {
            preset: self.preset,
            url: self.url.clone(),
            model: name.into(),
            max_output_tokens: self.settings.max_output_tokens,
            reasoning_effort: self.settings.reasoning_effort.clone(),
            stall_timeout: self.settings.stall_timeout,
        };
        Model::connect(endpoint, key, &self.settings.net_options())
    }

    /// A hosted service always does. Anywhere else, the server decides.
    pub fn needs_key(&self) -> bool {
        let own = self.preset.url.and_then(|url| Origin::parse(url).ok());
        self.preset.needs_key && own.as_ref() == Some(self.url.origin())
    }

    pub fn no_key(&self) -> Error {
        let optional = if self.needs_key() {
            ""
        } else {
            "\nA local server often needs none: `belay doctor` tells."
        };
        let error = Exit::Auth.error(format!("there is no key for {}", self.url.origin()));
        error.hint(format!("{SIGN_IN}{optional}"))
    }

    /// The first of BELAY_API_KEY, `key_command`, the stored key and the vendor's own variable.
    pub fn find_key(&self) -> Result<Option<Found>> {
        let origin = self.url.origin();
        let found =
            |key, source, variable| Found { key, source, variable, terms: Terms::default() };
        let from_variable =
            |name| Ok(found(self.environment.key(name, origin)?, "env", Some(name)));
        if self.environment.has(KEY_VARIABLE) {
            return from_variable(KEY_VARIABLE).map(Some);
        }
        if let Some(program) = &self.settings.key_command {
            return Ok(Some(found(run_key_command(program, origin)?, "key_command", None)));
        }
        let vendors = self.environment.vendor_variable(origin);
        match Store::open(&State::open()?, &self.settings.profile)?.read()? {
            Some(stored) if stored.origin == *origin => return self.unlock(stored).map(Some),
            Some(Stored { origin: other, .. })
                if vendors.is_none() && !origin.host().is_loopback() =>
            {
                term::warn(&format!("the stored key is for {other}, so {origin} does not get it"));
            }
            _ => {}
        }
        vendors.map(from_variable).transpose()
    }

    fn unlock(&self, stored: Stored) -> Result<Found> {
        if let Some(end) = stored.terms.expires_at.filter(|&end| end <= clock::now()) {
            let problem = format!("the stored key expired at {}", clock::timestamp(end));
            return Err(Exit::Auth.error(problem).hint(SIGN_IN));
        }
        let (key, source) = (stored.key(self.may_ask)?, stored.place());
        Ok(Found { key, source, variable: None, terms: stored.terms })
    }
}

/// Sends the smallest real request, which tests the key and the model's name.
pub fn try_model(model: &Model) -> Result<()> {
    let mut conversation = Conversation::new(model, "Answer with one word.", &[]);
    conversation.push(&Message::User { text: "Ready?".into(), images: Vec::new() });
    model.complete(&conversation, Some(Instant::now() + TRIAL_TIME), &mut |_| {})?;
    Ok(())
}

/// The key is the first line, as `pass` and its like print it.
fn run_key_command(program: &Program, origin: &Origin) -> Result<Key> {
    let mut words = program.argv.iter();
    let checked = program.argv.iter().try_for_each(|word| outside::check_script(word));
    let command = checked.and_then(|()| outside::command(words.next().map_or("", String::as_str)));
    let output = command.and_then(|mut it| helper::run("key_command", it.args(words), b""));
    let key = output.and_then(|output| {
        Key::new(
            output.trim_ascii().split(|&byte| byte == b'\n').next().unwrap_or_default(),
            origin,
        )
    });
    key.map_err(|error| match error.exit {
        Exit::Interrupted => error,
        _ => {
            Exit::Auth.error(error.message).hint("Run key_command yourself: it must print the key.")
        }
    })
}

/// A vendor's variable alone never chooses that vendor: other programs set it too.
fn nothing_configured(keys: &EnvironmentKeys) -> Error {
    let mut hint = "Run `belay auth login`, or set BELAY_API_URL (such as \
        http://127.0.0.1:8080/v1) and BELAY_MODEL, with BELAY_API_KEY if the server needs a key."
        .to_owned();
    for (variable, provider) in [("ANTHROPIC_API_KEY", "anthropic"), ("OPENAI_API_KEY", "openai")] {
        if keys.has(variable) {
            hint += &format!("\nTo use {variable}, add --provider {provider} --model NAME.");
        }
    }
    Exit::Auth.error("no model is set up").hint(hint)
}
