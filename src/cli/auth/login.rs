//! Signing in. Nothing is saved until the endpoint has accepted the key.

use crate::auth::oauth::Server;
use crate::auth::{self, Access, KEY_VARIABLE, Keeping, Key, Store, Terms};
use crate::cli::Invocation;
use crate::config::{self, ConfigFile, Flags, Layers};
use crate::error::{Error, Exit, Result};
use crate::json;
use crate::net::Url;
use crate::provider::PRESETS;
use crate::term::{self, Style, Text, Tty};

/// This command's flags, and the settings that they stand for.
const FLAGS: [(&str, &str); 4] = [
    ("url", "api_url"),
    ("issuer", "oauth_issuer"),
    ("client-id", "oauth_client_id"),
    ("scope", "oauth_scope"),
];
const SAVED: [&str; 6] =
    ["provider", "api_url", "model", "oauth_issuer", "oauth_client_id", "oauth_scope"];
const LONGEST_MENU: usize = 20;

pub fn sign_in(call: &Invocation) -> Result<()> {
    if call.has("no-input") {
        return Err(needs_a_person());
    }
    let mut flags = call.flags();
    for (flag, key) in FLAGS {
        call.value(flag).into_iter().for_each(|value| flags.set(key, value));
    }
    let mut draft = ConfigFile::read()?;
    // A new profile is for a new endpoint, so the file's own does not count for it.
    let known = match draft.require_profile(&Layers::profile_in_use(&draft, &flags)?) {
        Ok(()) => Layers::stack(&draft, &flags)?,
        Err(_) => Layers::given(&flags)?,
    };
    if known.destination().is_none() {
        choose_endpoint(&terminal(call)?, &mut flags)?;
    }
    record(&mut draft, &flags)?;
    let settings = Layers::stack(&draft, &flags)?.into_settings()?;
    let access = super::quiet_access(call, &settings)?;
    let store = Store::open(call.state()?, &settings.profile)?;
    let keeping = keeping(call)?;

    let new = match settings.key_command {
        Some(_) => None,
        None => obtain_key(call, &access)?,
    };
    let key = match &new {
        Some((key, _)) => Some(key.clone()),
        None => access.find_key()?.map(|found| found.key),
    };
    let model = check_and_choose_model(call, &access, key)?;
    model.iter().for_each(|model| flags.set("model", model));
    let stored = new.map(|(key, terms)| store.save(&key, terms, &keeping)).transpose()?;
    ConfigFile::edit(|file| record(file, &flags))?;

    let (profile, url) = (&settings.profile, access.url.to_string());
    let place = stored.map(|stored| stored.place());
    let mut text = Text::styled(Style::Good, format!("Profile {profile} is set up for {url}."));
    if let Some(place) = place {
        text.push(Style::Plain, format!(" The key is in the {}.", place.replace('_', " ")));
        if call.keys().has(KEY_VARIABLE) {
            term::warn("BELAY_API_KEY is set, and wins over the stored key");
        }
    }
    let result = json! { "profile": profile, "api_url": url, "model": model, "key_source": place };
    call.output(&result, text).map(drop)
}

/// Writes what flags and variables say about the endpoint. A new endpoint replaces the old whole.
fn record(file: &mut ConfigFile, flags: &Flags) -> Result<()> {
    let (given, profile) = (Layers::given(flags)?, Layers::profile_in_use(file, flags)?);
    let path = |file: &ConfigFile, key: &str| file.path_in(&profile, &[key.into()]);
    let before = ["provider", "api_url"].map(|key| (key, file.get(&path(file, key))));
    let was = |key, text: &str| before.contains(&(key, Some(text.into())));
    for key in SAVED {
        if let Some(text) = given.text(key) {
            file.set(&path(file, key), &text.into())?;
        }
    }
    let preset = given.text("provider").map(config::preset).transpose()?;
    let stale = match (preset, given.text("api_url")) {
        (Some(preset), None) if preset.url.is_some() && !was("provider", preset.name) => "api_url",
        (None, Some(url)) if !was("api_url", url) => "provider",
        _ => return Ok(()),
    };
    file.remove(&path(file, stale)).map(drop)
}

fn choose_endpoint(tty: &Tty, flags: &mut Flags) -> Result<()> {
    let rows = PRESETS.iter().map(|preset| [preset.name, preset.url.unwrap_or("any URL")]);
    show_menu(tty, rows.map(Vec::from));
    let names: Vec<_> = PRESETS.iter().map(|preset| preset.name).collect();
    let preset = loop {
        match config::preset(pick(&ask(tty, "Provider (a number or a name):")?, &names)) {
            Ok(preset) => break preset,
            Err(error) => tty.say(&Text::styled(Style::Warning, error.to_string())),
        }
    };
    flags.set("provider", preset.name);
    if preset.needs_key && preset.url.is_some() {
        return Ok(());
    }
    let shown =
        preset.url.map_or("(such as https://llm.example.com/v1)".into(), |url| format!("[{url}]"));
    loop {
        let typed = ask(tty, &format!("Base URL {shown}:"))?;
        let url = preset.url.filter(|_| typed.is_empty()).unwrap_or(&typed);
        match Url::parse(url) {
            Ok(_) => {
                flags.set("api_url", url);
                return Ok(());
            }
            Err(error) => tty.say(&Text::styled(Style::Warning, error.to_string())),
        }
    }
}

fn keeping(call: &Invocation) -> Result<Keeping> {
    Ok(match call.value("store") {
        Some("keychain") => Keeping::Keychain,
        Some("file") => Keeping::File,
        Some("encrypted") => {
            let tty = terminal(call)?;
            let passphrase = tty.ask_unseen("New passphrase:")?;
            if passphrase.is_empty() || passphrase != tty.ask_unseen("The same again:")? {
                return Err(
                    Exit::Usage.error("the passphrases are empty or differ; nothing was saved")
                );
            }
            Keeping::Encrypted { passphrase }
        }
        _ => Keeping::Auto,
    })
}

fn obtain_key(call: &Invocation, access: &Access) -> Result<Option<(Key, Terms)>> {
    let (settings, origin) = (access.settings, access.url.origin());
    if call.has("device") || call.has("code") || settings.oauth_issuer.is_some() {
        let server = Server::discover(settings, &access.url)?.ok_or_else(|| {
            let error = Exit::Auth.error("the server offers no sign-in by device code");
            error.hint(
                "Name the OAuth server with --issuer, or leave these flags out to type a key.",
            )
        })?;
        return device_flow(call, access, &server).map(Some);
    }
    let tty = terminal(call)?;
    let discovered = (!access.needs_key()).then(|| Server::discover(settings, &access.url));
    let server = discovered.and_then(Result::ok).flatten();
    let otherwise = match server {
        Some(_) => ", or Enter to sign in with a browser",
        None if call.keys().serves(origin) => ", or Enter for the one in your environment",
        None if access.needs_key() => "",
        None => ", or Enter to add none",
    };
    let typed = tty.ask_unseen(&format!("API key for {origin} (not shown){otherwise}:"))?;
    if typed.is_empty() {
        return server.map(|server| device_flow(call, access, &server)).transpose();
    }
    Ok(Some((Key::new(&*typed, origin)?, Terms::default())))
}

fn device_flow(call: &Invocation, access: &Access, server: &Server) -> Result<(Key, Terms)> {
    let pending = server.begin(access.settings.oauth_scope.as_deref())?;
    if !pending.is_own_page {
        term::warn("this page is not on the domain that you named, so belay did not open it");
    } else if !call.has("code") {
        auth::open_in_browser(&pending.page);
    }
    let page = Text::from("Open ").with(Style::Code, pending.page.to_string());
    let code = page.plain("\nand confirm the code ").with(Style::Bold, &pending.user_code);
    term::note(&code.plain("\nWaiting…"));
    server.finish(&pending)
}

fn check_and_choose_model(
    call: &Invocation,
    access: &Access,
    key: Option<Key>,
) -> Result<Option<String>> {
    if key.is_none() && access.needs_key() {
        return Err(access.no_key());
    }
    let listed = match access.list_models(key.clone()) {
        Err(error) if error.exit != Exit::Failure => return Err(error),
        listed => listed.ok(),
    };
    let names: Vec<_> = listed.iter().flatten().map(String::as_str).collect();
    let is_given = Layers::given(&call.flags())?.text("model").is_some();
    let current = access.settings.model.as_deref();
    let current = current.filter(|name| is_given || names.is_empty() || names.contains(name));
    let model = match (current, &names[..], call.tty()) {
        (Some(name), ..) | (None, &[name], _) => Some(name.to_owned()),
        (None, _, Some(tty)) => choose_model(&tty, &names)?,
        (None, _, None) => None,
    };
    // Some servers list their models to anyone, and then only a real request tests the key.
    if key.is_some() && (listed.is_none() || !access.guards_list()) {
        match model.as_ref().map(|name| auth::try_model(&access.model(name, key)?)) {
            Some(Ok(())) => {}
            Some(Err(error)) if matches!(error.exit, Exit::Auth | Exit::Interrupted) => {
                return Err(error);
            }
            Some(Err(error)) => term::warn(&format!("could not check the key: {}", error.message)),
            None => term::warn("could not check the key without a model"),
        }
    }
    Ok(model)
}

/// Typing part of a name narrows a long list.
fn choose_model(tty: &Tty, all: &[&str]) -> Result<Option<String>> {
    let mut names = all.to_vec();
    loop {
        show_menu(tty, names.iter().take(LONGEST_MENU).map(|&name| vec![name]));
        if names.len() > LONGEST_MENU {
            tty.say(&Text::from(format!("and {} more", names.len() - LONGEST_MENU)));
        }
        let typed = ask(tty, "Model (a number, a name or part of one):")?;
        let name = pick(&typed, &names).to_owned();
        names = all.iter().copied().filter(|known| known.contains(&name)).collect();
        if name.is_empty() || names.is_empty() || all.contains(&&*name) {
            return Ok(Some(name).filter(|name| !name.is_empty()));
        }
    }
}

fn show_menu<'a>(tty: &Tty, rows: impl Iterator<Item = Vec<&'a str>>) {
    let numbered = rows.zip(1..).map(|(row, number)| {
        let number = Text::styled(Style::Code, format!("{number:>3}"));
        [number].into_iter().chain(row.into_iter().map(Text::from)).collect()
    });
    tty.say(&term::table::<Text>(&[], numbered));
}

/// The choice with that number, or else the answer itself.
fn pick<'a>(answer: &'a str, choices: &[&'a str]) -> &'a str {
    let index = answer.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index.and_then(|index| choices.get(index)).unwrap_or(&answer)
}

fn ask(tty: &Tty, question: &str) -> Result<String> {
    tty.ask(question, None).map(Option::unwrap_or_default)
}

fn terminal(call: &Invocation) -> Result<Tty> {
    call.tty().ok_or_else(needs_a_person)
}

fn needs_a_person() -> Error {
    let error = Exit::Usage.error("signing in needs a person at a terminal");
    error.hint("In a script, set BELAY_API_KEY, with BELAY_API_URL or BELAY_PROVIDER.")
}
