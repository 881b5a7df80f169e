//! OAuth: finding a server's endpoints (RFC 8414), the device flow (RFC 8628) and revocation
//! (RFC 7009). Everything is sent to the origin of the issuer that the user named.

use std::time::{Duration, Instant};

use super::{Key, Terms};
use crate::clock;
use crate::config::Settings;
use crate::error::{Context, Error, Exit, Result};
use crate::format::json::Value;
use crate::net::{Client, Origin, Url};
use crate::sys::interrupt::{self, Woken};

const DEVICE_GRANT: &str = "urn:ietf:params:oauth:grant-type:device_code";
const METADATA: &str = ".well-known/oauth-authorization-server";
const LONGEST_WAIT: u64 = 30 * 60;
/// Both the default pause between polls and what `slow_down` adds to it.
const POLL_SECONDS: u64 = 5;

pub struct Server {
    client: Client,
    client_id: String,
    device: Url,
    token: Url,
    revocation: Option<Url>,
    /// What the minted key is for.
    api: Origin,
}

/// A sign-in that a person has yet to approve.
pub struct Pending {
    pub user_code: String,
    pub page: Url,
    /// Whether `page` is on the issuer's or the API's domain, and so may be opened unasked.
    pub is_own_page: bool,
    device_code: String,
    interval: u64,
    deadline: Instant,
}

impl Server {
    /// Without `oauth_issuer`, asks the API's own origin. `None` if it offers no device flow.
    pub fn discover(settings: &Settings, api: &Url) -> Result<Option<Self>> {
        let issuer = settings.oauth_issuer.clone().map_or_else(|| api.join("/"), Ok)?;
        let client = client_for(issuer.origin(), Some(api.origin()), settings)?;
        let places = [
            issuer.join(&format!("/{METADATA}{}", issuer.path().trim_end_matches('/')))?,
            issuer.endpoint(".well-known/openid-configuration"),
            issuer.endpoint(METADATA),
            // LiteLLM's place.
            issuer.endpoint("claude_code_gateway").endpoint(METADATA),
        ];
        for place in places {
            let metadata = client.get(&place).send()?.json().unwrap_or_default();
            let endpoint = |name: &str| {
                let url = metadata[name].as_str().map(|url| place.join(url)).transpose()?;
                match url.as_ref().map(Url::origin).filter(|&other| other != issuer.origin()) {
                    None => Ok(url),
                    Some(other) => Err(Exit::Auth
                        .error(format!("{} puts its {name} on {other}", issuer.origin()))
                        .hint("If you trust that server, name it with --issuer.")),
                }
            };
            if let Some(device) = endpoint("device_authorization_endpoint")?
                && let Some(token) = endpoint("token_endpoint")?
            {
                let (client_id, api) = (settings.oauth_client_id.clone(), api.origin().clone());
                let revocation = endpoint("revocation_endpoint")?;
                return Ok(Some(Self { client, client_id, device, token, revocation, api }));
            }
        }
        Ok(None)
    }

    pub fn begin(&self, scope: Option<&str>) -> Result<Pending> {
        let mut form = vec![("client_id", self.client_id.as_str())];
        form.extend(scope.map(|scope| ("scope", scope)));
        let reply = self.client.post(&self.device).send_form(&form)?.json()?;
        let (Some(device_code), Some(user_code)) =
            (reply["device_code"].as_str(), reply["user_code"].as_str())
        else {
            let hint = "Check oauth_client_id and oauth_scope with the server's administrator.";
            return Err(refusal("start a sign-in", &reply).hint(hint));
        };
        let page = reply["verification_uri_complete"].as_str();
        let page =
            Url::parse(page.unwrap_or(reply["verification_uri"].text())).map_err(|error| {
                Exit::Auth
                    .error(format!("the server's sign-in page is not usable: {}", error.message))
            })?;
        let is_on = |own: &Origin| {
            page.host().is_within(own.host()) && (page.origin().is_https() || !own.is_https())
        };
        let seconds = |name: &str, default| reply[name].as_u64().unwrap_or(default);
        let lifetime = seconds("expires_in", LONGEST_WAIT).min(LONGEST_WAIT);
        Ok(Pending {
            user_code: user_code.into(),
            is_own_page: is_on(self.device.origin()) || is_on(&self.api),
            page,
            device_code: device_code.into(),
            interval: seconds("interval", POLL_SECONDS).clamp(1, 60),
            deadline: Instant::now() + Duration::from_secs(lifetime),
        })
    }

    /// Waits for the person's answer. A refresh token or an id token is dropped.
    pub fn finish(&self, pending: &Pending) -> Result<(Key, Terms)> {
        let form = [
            ("grant_type", DEVICE_GRANT),
            ("device_code", &pending.device_code),
            ("client_id", &self.client_id),
        ];
        let mut interval = pending.interval;
        while let Some(left) = pending.deadline.checked_duration_since(Instant::now()) {
            let pause = Duration::from_secs(interval).min(left);
            if interrupt::wait_readable(&[], Some(pause)).cannot("wait")? == Woken::Interrupted {
                return Err(Error::interrupted());
            }
            let reply = match self.client.post(&self.token).send_form(&form) {
                Ok(mut response) if !matches!(response.status(), 429 | 500..) => response.json()?,
                Err(error) if error.exit != Exit::Unavailable => return Err(error),
                _ => crate::json! { "error": "slow_down" },
            };
            match (reply["access_token"].as_str(), reply["error"].text()) {
                (Some(token), _) => return Ok((Key::new(token, &self.api)?, self.terms(&reply))),
                (None, "authorization_pending") => {}
                (None, "slow_down") => interval += POLL_SECONDS,
                (None, _) => return Err(refusal("sign you in", &reply).hint(TRY_AGAIN)),
            }
        }
        Err(Exit::Auth.error("the sign-in code expired").hint(TRY_AGAIN))
    }

    fn terms(&self, reply: &Value) -> Terms {
        Terms {
            scopes: reply["scope"].text().split_whitespace().map(String::from).collect(),
            expires_at: reply["expires_in"].as_u64().map(|left| clock::now().saturating_add(left)),
            revocation: self.revocation.clone().map(|url| (url, self.client_id.clone())),
        }
    }
}

const TRY_AGAIN: &str = "Run `belay auth login` again.";

/// The one case in which a key leaves for another origin: it goes back to the server that minted it.
pub fn revoke(key: &Key, endpoint: &Url, client_id: &str, settings: &Settings) -> Result<()> {
    let token = key.reveal_for(key.origin())?;
    let form = [("token", token), ("token_type_hint", "access_token"), ("client_id", client_id)];
    let api = settings.api_url.as_ref().map(Url::origin);
    let client = client_for(endpoint.origin(), api, settings)?;
    let mut response = client.post(endpoint).send_form(&form)?;
    if response.is_success() {
        return Ok(());
    }
    let error = refusal("revoke the key", &response.json().unwrap_or_default());
    Err(error.hint("The key is still stored. `belay auth logout` removes it without revoking it."))
}

/// The user's extra headers are for the API's origin alone.
fn client_for(origin: &Origin, api: Option<&Origin>, settings: &Settings) -> Result<Client> {
    let mut options = settings.net_options();
    options.headers.retain(|_| Some(origin) == api);
    Client::new(origin, &options)
}

fn refusal(step: &str, reply: &Value) -> Error {
    let reason = format!("{} {}", reply["error"].text(), reply["error_description"].text());
    let reason = Some(reason.trim()).filter(|reason| !reason.is_empty());
    Exit::Auth
        .error(format!("the server would not {step}: {}", reason.unwrap_or("no reason given")))
}
