//! Virtual keys on a LiteLLM gateway. The gateway knows each by its SHA-256, which is not secret.

use super::{Access, Key, Store};
use crate::digest::sha256_hex;
use crate::error::{Error, Exit, Result};
use crate::format::json::Value;
use crate::json;
use crate::net::{Origin, Url};
use crate::provider::Model;
use crate::state::State;

const MOST_PAGES: u64 = 100;
const SHORTEST_ID: usize = 8;

/// The hosted services, by their API's host, and the page where each manages keys.
const CONSOLES: [(&str, &str); 3] = [
    ("api.anthropic.com", "https://console.anthropic.com/settings/keys"),
    ("api.openai.com", "https://platform.openai.com/api-keys"),
    ("openrouter.ai", "https://openrouter.ai/settings/keys"),
];

pub struct Gateway<'a> {
    access: &'a Access<'a>,
    model: Model,
    root: Url,
    own_id: String,
}

/// A key that belay neither uses nor stores, and so may change.
pub struct OtherKey {
    pub id: String,
}

/// Where a person manages the keys of a server that belay cannot.
pub fn where_to_manage(origin: &Origin) -> String {
    match CONSOLES.iter().find(|(host, _)| *host == origin.host().as_str()) {
        Some((_, console)) => format!("Manage its keys at {console}."),
        None => {
            format!("Manage its keys in that service's console, or ask who runs {}.", origin.host())
        }
    }
}

impl<'a> Gateway<'a> {
    pub fn open(access: &'a Access) -> Result<Self> {
        let url = &access.url;
        if access.needs_key() {
            return Err(not_a_gateway(url));
        }
        let key = access.find_key()?.ok_or_else(|| access.no_key())?.key;
        let base = url.path().trim_end_matches('/');
        let root = url.with_path(&format!("{}/", base.strip_suffix("/v1").unwrap_or(base)));
        Ok(Self { access, own_id: id_of(&key)?, model: access.model("", Some(key))?, root })
    }

    pub fn list(&self) -> Result<Vec<Value>> {
        let mut keys = Vec::new();
        for page in 1..=MOST_PAGES {
            let query = format!("key/list?return_full_object=true&size=100&page={page}");
            let reply = self.call(&query, None)?;
            let Value::Array(listed) = &reply["keys"] else {
                return Err(not_a_gateway(&self.root));
            };
            keys.extend(listed.iter().map(|key| {
                json! {
                    "id": &key["token"], "alias": &key["key_alias"], "name": &key["key_name"],
                    "spend": &key["spend"], "max_budget": &key["max_budget"],
                    "expires": &key["expires"], "in_use": key["token"].text() == self.own_id,
                }
            }));
            if page >= reply["total_pages"].as_u64().unwrap_or(0) {
                return Ok(keys);
            }
        }
        Err(Exit::Failure.error("the gateway lists more than 10,000 keys").hint("Use its console."))
    }

    /// Finds a key by its alias or the start of its id.
    pub fn choose(&self, name: &str) -> Result<OtherKey> {
        let mut keys = self.list()?;
        keys.retain(|key| {
            key["alias"].as_str() == Some(name)
                || (name.len() >= SHORTEST_ID && key["id"].text().starts_with(name))
        });
        let [key] = &keys[..] else {
            let error = Exit::Usage.error(format!("{} keys have that alias or id", keys.len()));
            return Err(
                error.hint("Give an alias, or 8 or more digits of an id, from `belay keys list`.")
            );
        };
        let id = key["id"].text().to_owned();
        if key["in_use"].is_true() || self.stored_id()?.as_ref() == Some(&id) {
            let error = Exit::Denied.error("belay itself uses or stores that key");
            return Err(error.hint("Sign in with another key first: `belay auth login`."));
        }
        Ok(OtherKey { id })
    }

    /// The old key stops working at once. The new one cannot be fetched again.
    pub fn rotate(&self, key: &OtherKey) -> Result<String> {
        let reply = self.call("key/regenerate", Some(json! { "key": &key.id }))?;
        let new = reply["key"].as_str().map(String::from);
        new.ok_or_else(|| Exit::Failure.error("the gateway's reply holds no new key"))
    }

    pub fn revoke(&self, key: &OtherKey) -> Result<()> {
        self.call("key/delete", Some(json! { "keys": vec![&key.id] })).map(drop)
    }

    /// BELAY_API_KEY may be an administrator's key, with the user's own still in the store.
    fn stored_id(&self) -> Result<Option<String>> {
        let stored = Store::open(&State::open()?, &self.access.settings.profile)?.read()?;
        let stored = stored.filter(|stored| stored.origin == *self.root.origin());
        stored.map(|stored| id_of(&stored.key(self.access.may_ask)?)).transpose()
    }

    fn call(&self, path: &str, body: Option<Value>) -> Result<Value> {
        let url = self.root.join(path)?;
        let request = self.model.request(if body.is_some() { "POST" } else { "GET" }, &url)?;
        let mut response = match &body {
            Some(body) => request.send_json(body)?,
            None => request.send()?,
        };
        let exit = match response.status() {
            200..300 => return response.json(),
            404 | 405 if body.is_none() => return Err(not_a_gateway(&url)),
            401 | 403 => Exit::Auth,
            429 => Exit::RateLimited,
            502..=504 => Exit::Unavailable,
            _ => Exit::Failure,
        };
        let reply = response.json().unwrap_or_default();
        let reasons = [&reply["error"]["message"], &reply["detail"]["error"], &reply["detail"]];
        let reason = reasons.into_iter().find_map(Value::as_str).unwrap_or("no reason given");
        Err(exit.error(format!("the gateway refused (HTTP {}): {reason}", response.status())))
    }
}

fn id_of(key: &Key) -> Result<String> {
    key.reveal_for(key.origin()).map(sha256_hex)
}

fn not_a_gateway(url: &Url) -> Error {
    let problem =
        format!("belay manages keys only on a LiteLLM gateway, and {} is not one", url.origin());
    Exit::Usage.error(problem).hint(where_to_manage(url.origin()))
}
