//! A built-in tool's parameters, and the check of what the model gave for them.

use crate::error::{Exit, Result};
use crate::format::json::{self, Value};
use crate::json;

#[derive(Clone, Copy)]
pub enum Kind {
    Text,
    Count,
    Switch,
    Texts,
}

pub struct Parameter {
    name: &'static str,
    kind: Kind,
    is_required: bool,
}

/// Every required argument is present, and every argument is of its kind.
pub struct Arguments(Value);

impl Parameter {
    pub const fn required(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, is_required: true }
    }

    pub const fn optional(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, is_required: false }
    }
}

impl Kind {
    fn schema(self) -> Value {
        match self {
            Self::Text => json! { "type": "string" },
            Self::Count => json! { "type": "integer" },
            Self::Switch => json! { "type": "boolean" },
            Self::Texts => json! { "type": "array", "items": Self::Text.schema() },
        }
    }

    fn describe(self) -> &'static str {
        match self {
            Self::Text => "a string",
            Self::Count => "a whole number, 0 or more",
            Self::Switch => "true or false",
            Self::Texts => "an array of strings",
        }
    }

    /// Small models quote numbers, switches and lists, and some write 10 as `10.0`.
    fn read(self, given: &Value) -> Option<Value> {
        let value = match (self, given) {
            (Self::Count | Self::Switch | Self::Texts, Value::String(quoted)) => {
                json::parse(quoted).ok()?
            }
            _ => given.clone(),
        };
        match (self, &value) {
            (Self::Text, Value::String(_)) | (Self::Switch, Value::Bool(_)) => Some(value),
            (Self::Count, _) => {
                let whole = value.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0);
                whole.map(|number| Value::from(number as u64))
            }
            (Self::Texts, Value::Array(items)) => {
                items.iter().all(|item| item.as_str().is_some()).then_some(value)
            }
            _ => None,
        }
    }
}

pub(super) fn schema(parameters: &[Parameter]) -> Value {
    let properties = parameters.iter().map(|it| (it.name.into(), it.kind.schema())).collect();
    let required: Value = parameters.iter().filter(|it| it.is_required).map(|it| it.name).collect();
    json! { "type": "object", "properties": Value::Object(properties), "required": required }
}

impl Arguments {
    /// An unknown argument is an error: ignoring a `workdir` would run the command elsewhere.
    pub(super) fn check(given: &Value, parameters: &[Parameter]) -> Result<Self> {
        let refuse = |problem: String| {
            let names: Vec<_> = parameters.iter().map(|parameter| parameter.name).collect();
            Exit::Usage.error(problem).hint(format!("This tool takes: {}.", names.join(", ")))
        };
        let mut checked = json! {};
        for (name, value) in given.fields().iter().filter(|(_, value)| !value.is_null()) {
            let Some(Parameter { kind, .. }) = parameters.iter().find(|it| it.name == name) else {
                return Err(refuse(format!("there is no argument {name:?}")));
            };
            let wrong = || refuse(format!("{name} must be {}", kind.describe()));
            checked.set(name, kind.read(value).ok_or_else(wrong)?);
        }
        match parameters.iter().find(|it| it.is_required && checked[it.name].is_null()) {
            Some(missing) => Err(refuse(format!("{} is missing", missing.name))),
            None => Ok(Self(checked)),
        }
    }

    /// Empty if it was left out.
    pub fn text(&self, name: &str) -> &str {
        self.0[name].text()
    }

    pub fn count(&self, name: &str) -> Option<usize> {
        self.0[name].as_u64().map(|count| count.try_into().unwrap_or(usize::MAX))
    }

    pub fn switch(&self, name: &str) -> bool {
        self.0[name].is_true()
    }

    pub fn texts(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0[name].items().iter().map(Value::text)
    }
}
