//! `belay auth`: signing in and out, and where the key in use comes from.

mod login;

use std::sync::Once;

pub use login::sign_in;

use super::{Command, Flag, Invocation};
use crate::auth::{Access, Found, KEY_VARIABLE, Store, gateway, oauth};
use crate::config::{DEFAULT_PROFILE, Settings};
use crate::error::{Exit, Result};
use crate::{clock, json, term};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "auth login",
        arguments: "",
        summary: "Choose a provider, sign in and pick a model\n\
            With --profile NAME, it makes or changes that profile.",
        flags: &[
            Flag::value("url", "URL", "The API's base, such as https://llm.example.com/v1"),
            Flag::switch("device", "Sign in with a browser (OAuth device flow)"),
            Flag::switch("code", "The same, but print the page and the code, and open nothing"),
            Flag::value("issuer", "URL", "The OAuth server, if it is not the API's own"),
            Flag::value("client-id", "ID", "belay's client id at that server"),
            Flag::value("scope", "SCOPES", "The scopes to ask for"),
            Flag::value("store", "auto|keychain|file|encrypted", "Where to keep the key"),
        ],
        run: |call| sign_in(call).map(|()| 0),
    },
    Command {
        name: "auth status",
        arguments: "",
        summary: "Show the endpoint, and where its key comes from\nExits 3 if there is no key.",
        flags: &[],
        run: status,
    },
    Command {
        name: "auth logout",
        arguments: "",
        summary: "Remove the profile's stored key",
        flags: &[
            Flag::switch("revoke", "Also revoke it on the server that issued it"),
            Flag::value("confirm", "WORD", "With the word revoke, do not ask for it"),
        ],
        run: logout,
    },
];

/// The way to the model for this invocation: `access(call)?.connect()?` gives the model.
pub fn access(call: &Invocation) -> Result<Access<'_>> {
    static CAUTION: Once = Once::new();
    let settings = call.settings()?;
    let access = quiet_access(call, settings)?;
    if call.keys().has(KEY_VARIABLE)
        && settings.profile != DEFAULT_PROFILE
        && !call.machine_output()
    {
        let (profile, origin) = (&settings.profile, access.url.origin());
        CAUTION.call_once(|| {
            term::warn(&format!(
                "{KEY_VARIABLE} overrides the key of profile {profile}, and goes to {origin}"
            ));
        });
    }
    Ok(access)
}

fn quiet_access<'a>(call: &'a Invocation, settings: &'a Settings) -> Result<Access<'a>> {
    Access::new(settings, call.keys(), call.interactive())
}

fn status(call: &Invocation) -> Result<u8> {
    let access = access(call)?;
    let Found { key, source, variable, terms } =
        access.find_key()?.ok_or_else(|| access.no_key())?;
    let status = json! {
        "profile": &access.settings.profile,
        "provider": access.preset.name,
        "api_url": access.url.to_string(),
        "model": access.settings.model.as_ref(),
        "key_source": source,
        "key_variable": variable,
        "key_preview": key.preview(),
        "scopes": terms.scopes.clone(),
        "expires_at": terms.expires_at.map(clock::timestamp),
    };
    let key = format!("{} from {}", key.preview(), variable.unwrap_or(source));
    let rows = [
        ["Profile", status["profile"].text()],
        ["Provider", status["provider"].text()],
        ["Endpoint", status["api_url"].text()],
        ["Model", status["model"].text()],
        ["Key", &key],
        ["Scopes", &terms.scopes.join(" ")],
        ["Expires", status["expires_at"].text()],
    ];
    let rows = rows.into_iter().filter(|[_, value]| !value.is_empty()).map(Vec::from);
    call.output(&status, term::table(&[], rows))
}

fn logout(call: &Invocation) -> Result<u8> {
    let settings = call.settings()?;
    let store = Store::open(call.state()?, &settings.profile)?;
    let revoked = call.has("revoke") && revoke(call, &store)?;
    let (removed, profile) = (store.remove()?, &settings.profile);
    let mut text = match (removed, revoked) {
        (true, true) => format!("Revoked and removed the key of profile {profile}."),
        (true, false) => format!("Removed the key of profile {profile}. It may still be valid."),
        (false, _) => format!("Profile {profile} has no stored key."),
    };
    if call.keys().has(KEY_VARIABLE) || settings.key_command.is_some() {
        text += "\nbelay still gets a key from BELAY_API_KEY or key_command.";
    }
    call.output(&json! { "profile": profile, "removed": removed, "revoked": revoked }, text)
}

/// Returns whether the key is now dead, as far as belay can tell.
fn revoke(call: &Invocation, store: &Store) -> Result<bool> {
    if call.keys().has(KEY_VARIABLE) {
        let error = Exit::Usage.error("belay does not revoke a key from the environment");
        return Err(
            error.hint("Others may share it. To revoke the stored key, unset BELAY_API_KEY.")
        );
    }
    let stored =
        store.read()?.ok_or_else(|| Exit::Auth.error("there is no stored key to revoke"))?;
    let Some((endpoint, client_id)) = &stored.terms.revocation else {
        let manage = gateway::where_to_manage(&stored.origin);
        let error = Exit::Usage.error(format!("{} gave no way to revoke this key", stored.origin));
        return Err(error.hint(format!("{manage} Then run `belay auth logout`.")));
    };
    let question = format!("This ends the key at {} for good. Type revoke:", endpoint.origin());
    let answer = match (call.value("confirm"), call.tty()) {
        (Some(word), _) => Some(word.to_owned()),
        (None, Some(tty)) => tty.ask(&question, None)?,
        (None, None) => None,
    };
    if answer.as_deref() != Some("revoke") {
        let error = Exit::Usage.error("not confirmed; nothing was revoked");
        return Err(
            error.hint("Type revoke when asked, or add --confirm revoke. --force is not enough.")
        );
    }
    let key = stored.key(call.interactive())?;
    oauth::revoke(&key, endpoint, client_id, call.settings()?)?;
    // RFC 7009 answers 200 to any token, and LiteLLM does so for access tokens that it keeps valid.
    let lives =
        access(call).is_ok_and(|api| api.list_models(Some(key)).is_ok() && api.guards_list());
    if lives {
        term::warn(&format!(
            "the server took the request, but {} still accepts the key",
            stored.origin
        ));
    }
    Ok(!lives)
}
