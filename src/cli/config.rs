//! `belay config`: reads and changes settings. Changes work even when they do not load.

use super::{Command, Flag, Invocation};
use crate::config::{self, ConfigFile, Flags, Layers, Setting};
use crate::error::{Exit, Result};
use crate::format::json::Value;
use crate::format::toml;
use crate::json;
use crate::term::{self, Style, Text};
use crate::workspace::Project;

const SHOW_ORIGIN: Flag = Flag::switch("show-origin", "Say where each value comes from");

pub const COMMANDS: &[Command] = &[
    Command {
        name: "config get",
        arguments: "KEY",
        summary: "Print the value in effect for a setting",
        flags: &[SHOW_ORIGIN],
        run: get,
    },
    Command {
        name: "config set",
        arguments: "KEY VALUE…",
        summary: "Change a setting, in the profile in use\n\
            Several values make a list. project.KEY is a setting for this project alone.",
        flags: &[],
        run: |call| set(call, false),
    },
    Command {
        name: "config add",
        arguments: "KEY VALUE…",
        summary: "Add to a setting that is a list",
        flags: &[],
        run: |call| set(call, true),
    },
    Command {
        name: "config unset",
        arguments: "KEY",
        summary: "Remove a setting, or a table such as profiles.NAME",
        flags: &[],
        run: unset,
    },
    Command {
        name: "config list",
        arguments: "",
        summary: "List the settings in effect",
        flags: &[SHOW_ORIGIN, Flag::switch("keys", "List what can be set instead")],
        run: list,
    },
];

fn get(call: &Invocation) -> Result<u8> {
    let (mut path, mut flags) = (key_path(call)?, call.flags());
    if let [table, name, rest @ ..] = &path[..]
        && table == "profiles"
    {
        flags.set("profile", name);
        path = rest.to_vec();
    }
    let mut found = in_effect(&flags)?;
    found.values.retain(|key, _| key.starts_with(&path));
    if found.values.is_empty() {
        config::is_per_profile(&path)?;
        return Err(Exit::Failure.error(format!("{} is not set", toml::write_key(&path))));
    }
    let Some(setting) = found.values.get(&path) else { return show(call, &found) };
    let value =
        setting.value.as_str().map_or_else(|| toml::write_value(&setting.value), Into::into);
    let text = Text::from(value).with(Style::Dim, origin_note(call, setting));
    call.output(&to_json(&path, setting), text)
}

fn list(call: &Invocation) -> Result<u8> {
    if !call.has("keys") {
        return show(call, &in_effect(&call.flags())?);
    }
    let keys = config::describe_keys();
    let listing = keys.iter().map(|(key, about)| json! { "key": key, "description": *about });
    let rows = keys.iter().map(|(key, about)| vec![key.as_str(), about]);
    call.output(&listing.collect(), term::table(&["KEY", "MEANING"], rows))
}

fn set(call: &Invocation, keeps_old: bool) -> Result<u8> {
    let (key, words) = (key_path(call)?, call.operands()?.split_off(1));
    let (path, value) = ConfigFile::edit(|file| {
        let path = place(call, file, &key)?;
        let mut value = typed_value(&path, &words)?;
        if keeps_old {
            value = joined(file.get(&path), &value, &path)?;
        }
        file.set(&path, &value)?;
        if key == ["profile"] {
            file.require_profile(value.text())?;
        }
        Ok((path, value))
    })?;
    if let Some(stronger) = Layers::given(&Flags::default())?.values.get(&key) {
        term::warn(&format!("the {} overrides this setting", stronger.source));
    }
    let key = toml::write_key(&path);
    let text = format!("{key} = {}", toml::write_value(&value));
    call.output(&json! { "key": key, "value": value }, text)
}

fn joined(old: Option<Value>, new: &Value, path: &[String]) -> Result<Value> {
    let (Value::Array(mut all), Value::Array(new)) = (old.unwrap_or(Value::Array(Vec::new())), new)
    else {
        let error = Exit::Usage.error(format!("{} is not a list", toml::write_key(path)));
        return Err(error.hint("Use `belay config set`."));
    };
    for item in new {
        if !all.contains(item) {
            all.push(item.clone());
        }
    }
    Ok(Value::Array(all))
}

fn unset(call: &Invocation) -> Result<u8> {
    let key = key_path(call)?;
    let (path, removed) = ConfigFile::edit(|file| {
        let profile = Layers::profile_in_use(file, &call.flags())?;
        // A mistyped key can be removed, wherever it is.
        let mistyped =
            [file.path_in(&profile, &key), key.clone()].into_iter().find(|p| file.has(p));
        let path = place(call, file, &key).or_else(|error| mistyped.ok_or(error))?;
        file.remove(&path).map(|removed| (toml::write_key(&path), removed))
    })?;
    let text = if removed { format!("Removed {path}.") } else { format!("{path} was not set.") };
    call.output(&json! { "key": path, "removed": removed }, text)
}

fn in_effect(flags: &Flags) -> Result<Layers> {
    let file = ConfigFile::read()?;
    let layers = Layers::stack(&file, flags)?;
    file.require_profile(&layers.profile)?;
    layers.into_applied()
}

fn key_path(call: &Invocation) -> Result<Vec<String>> {
    let mut path = toml::parse_key(call.operand(0)?).map_err(|_| {
        Exit::Usage.error("that is not a key").hint("Write it like `belay config set model NAME`.")
    })?;
    if path[0] == "project" {
        let root = Project::find_root(call.paths("project").pop().as_deref())?;
        let root =
            root.to_str().ok_or_else(|| Exit::Usage.error("the project's path is not UTF-8"))?;
        path.splice(..1, ["projects".into(), root.into()]);
    }
    Ok(path)
}

fn place(call: &Invocation, file: &ConfigFile, key: &[String]) -> Result<Vec<String>> {
    let profile = Layers::profile_in_use(file, &call.flags())?;
    Ok(if config::is_per_profile(key)? { file.path_in(&profile, key) } else { key.to_vec() })
}

/// The first reading of the words that suits the key: as TOML, as text, or as a list.
fn typed_value(path: &[String], words: &[&str]) -> Result<Value> {
    let as_toml = |word: &&str| toml::parse_value(word).unwrap_or_else(|_| (*word).into());
    let mut readings = vec![words.iter().map(as_toml).collect(), words.to_vec().into()];
    if let [word] = words {
        readings.splice(..0, [as_toml(word), (*word).into()]);
    }
    let mut errors = Vec::new();
    for reading in readings {
        match ConfigFile::check(path, &reading) {
            Ok(()) => return Ok(reading),
            Err(error) => errors.push(error),
        }
    }
    // The reading that was of the right form has the most to say.
    let is_about_form =
        |message: &str| message.contains("[brackets]") || message.contains("\"quotes\"");
    errors.sort_by_key(|error| is_about_form(&error.message));
    Err(errors.swap_remove(0))
}

fn show(call: &Invocation, layers: &Layers) -> Result<u8> {
    let mut text = Text::new();
    for (path, setting) in &layers.values {
        let line = format!("{} = {}", toml::write_key(path), toml::write_value(&setting.value));
        text.line(Text::from(line).with(Style::Dim, origin_note(call, setting)));
    }
    call.output(&layers.values.iter().map(|(path, setting)| to_json(path, setting)).collect(), text)
}

fn origin_note(call: &Invocation, setting: &Setting) -> String {
    if call.has("show-origin") { format!("  # {}", setting.source) } else { String::new() }
}

fn to_json(path: &[String], Setting { value, source }: &Setting) -> Value {
    json! { "key": toml::write_key(path), "value": value, "origin": source.to_string() }
}
