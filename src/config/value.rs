//! Turns a value from a file, a flag or a variable into a setting's type.

use std::path::PathBuf;
use std::time::Duration;

use super::keys::{Prices, Table, slot};
use crate::error::{Error, Exit, Result};
use crate::format::json::Value;
use crate::net::{Host, Origin, Url};
use crate::policy::Mode;
use crate::provider::{PRESETS, Preset};
use crate::state::path_variable;
use crate::{redact, sandbox, term};

/// A program and its arguments. A string in the file stands for `/bin/sh -c STRING`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    pub argv: Vec<String>,
}

/// A field of a table. `rest` is the part of a dotted key after the field's name.
pub(super) trait Field {
    fn fill(&mut self, rest: &[String], value: &Value) -> Result<()>;
}

pub(super) trait Read: Sized {
    fn read(value: &Value) -> Result<Self>;
}

impl<T: Read> Field for T {
    fn fill(&mut self, rest: &[String], value: &Value) -> Result<()> {
        if !rest.is_empty() {
            return Err(expected("one value, not a table"));
        }
        T::read(value).map(|read| *self = read)
    }
}

impl Field for Prices {
    fn fill(&mut self, rest: &[String], value: &Value) -> Result<()> {
        self.apply(rest, value)
    }
}

/// Headers and variables, which often carry a credential.
impl Field for Vec<(String, String)> {
    fn fill(&mut self, rest: &[String], value: &Value) -> Result<()> {
        let [name, rest @ ..] = rest else { return expect_table(value) };
        read_name(&name.into())?;
        redact::learn_named(name, value.text());
        slot(self, name.clone()).fill(rest, value)
    }
}

impl<T: Read> Read for Option<T> {
    fn read(value: &Value) -> Result<Self> {
        T::read(value).map(Some)
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(value: &Value) -> Result<Self> {
        let Value::Array(items) = value else { return Err(expected("a list in [brackets]")) };
        items.iter().map(T::read).collect()
    }
}

macro_rules! read {
    ($($kind:ty => |$value:ident| $read:expr;)*) => {$(
        impl Read for $kind {
            fn read($value: &Value) -> Result<Self> {
                $read
            }
        }
    )*};
}

read! {
    String => |value| text(value).map(String::from);
    PathBuf => |value| absolute_path(text(value)?);
    Mode => |value| Mode::parse(text(value)?);
    sandbox::Kind => |value| sandbox::Kind::parse(text(value)?);
    Url => |value| Url::parse(text(value)?);
    Origin => |value| Origin::parse(text(value)?);
    Host => |value| Host::parse(text(value)?);
    bool => |value| number(value).ok_or_else(|| expected("true or false"));
    u16 => |value| number(value).filter(|&port| port > 0).ok_or_else(|| expected("a port"));
    u64 => |value| {
        number(value).filter(|count| (1..=LARGEST).contains(count)).ok_or_else(|| {
            expected("a whole number from 1 to 10^15")
        })
    };
    f64 => |value| {
        number(value).filter(|amount| (0.0..=LARGEST as f64).contains(amount)).ok_or_else(|| {
            expected("an amount such as 2.50")
        })
    };
    Duration => |value| {
        let units = [("", 1e3), ("ms", 1.0), ("s", 1e3), ("m", 60e3), ("h", 3600e3), ("d", 86400e3)];
        let millis = with_unit(value, &units);
        millis.map(Duration::from_millis).ok_or_else(|| expected("a time such as 90s, 10m or 2h"))
    };
    Program => |value| match value {
        Value::Array(words) if !words.is_empty() => {
            let argv = words.iter().map(|word| word.as_str().map(String::from));
            let argv = argv.collect::<Option<_>>().ok_or_else(|| expected("a list of strings"))?;
            Ok(Program { argv })
        }
        _ => Ok(Program { argv: vec!["/bin/sh".into(), "-c".into(), text(value)?.into()] }),
    };
}

/// Small enough that sums of settings cannot overflow.
const LARGEST: u64 = 1_000_000_000_000_000;

pub(super) fn read_bytes(value: &Value) -> Result<Value> {
    let [kib, mib, gib] = [1, 2, 3].map(|power| 1024f64.powi(power));
    let binary = [("k", kib), ("kib", kib), ("m", mib), ("mib", mib), ("g", gib), ("gib", gib)];
    let decimal = [("", 1.0), ("b", 1.0), ("kb", 1e3), ("mb", 1e6), ("gb", 1e9)];
    let bytes = with_unit(value, &[&binary[..], &decimal].concat());
    bytes.map(Value::from).ok_or_else(|| expected("a size such as 512MiB or 2GB"))
}

pub(super) fn read_name(value: &Value) -> Result<Value> {
    let name = text(value)?;
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    match is_plain && name.len() <= 64 {
        true => Ok(name.into()),
        false => Err(expected("a name of up to 64 letters, digits, - and _")),
    }
}

pub(super) fn read_provider(value: &Value) -> Result<Value> {
    preset(text(value)?).map(|preset| preset.name.into())
}

pub fn preset(name: &str) -> Result<&'static Preset> {
    Preset::named(name).ok_or_else(|| {
        let names: Vec<_> = PRESETS.iter().map(|preset| preset.name).collect();
        let hint = match term::suggest(name, names.iter().copied()) {
            Some(known) => format!("Did you mean {known}?"),
            None => format!("Choose from: {}.", names.join(", ")),
        };
        Exit::Usage.error(format!("there is no provider {name:?}")).hint(hint)
    })
}

/// A relative path would mean another file in each project, and so one that a project could supply.
pub(super) fn absolute_path(text: &str) -> Result<PathBuf> {
    let path = match text.strip_prefix("~/").zip(path_variable("HOME")) {
        Some((rest, home)) => home.join(rest),
        None => PathBuf::from(text),
    };
    if path.is_absolute() { Ok(path) } else { Err(expected("a path that starts with / or ~/")) }
}

pub(super) fn expect_table(value: &Value) -> Result<()> {
    if matches!(value, Value::Object(_)) { Ok(()) } else { Err(expected("a table")) }
}

fn text(value: &Value) -> Result<&str> {
    let text = value.as_str().ok_or_else(|| expected("text in \"quotes\""))?.trim();
    let is_usable = !text.is_empty() && !text.contains('\0');
    if is_usable { Ok(text) } else { Err(expected("text that is not empty and has no NUL")) }
}

/// Flags and variables give numbers as strings.
fn spelling(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_ascii_lowercase())
}

fn number<T: std::str::FromStr>(value: &Value) -> Option<T> {
    spelling(value).replace('_', "").parse().ok()
}

fn with_unit(value: &Value, units: &[(&str, f64)]) -> Option<u64> {
    let text = spelling(value);
    let digits = text.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let (_, scale) = units.iter().find(|(unit, _)| *unit == &text[digits.len()..])?;
    let scaled = (digits.trim_end().parse::<f64>().ok()? * scale).round();
    (1.0..=LARGEST as f64).contains(&scaled).then_some(scaled as u64)
}

/// Never repeats the value, which could be a key pasted in the wrong place.
fn expected(what: &str) -> Error {
    Exit::Usage.error(format!("expected {what}"))
}
