//! JSON values (RFC 8259). Objects keep their order and numbers their spelling, so that what a
//! provider sent can be sent back unchanged.

mod parse;
mod write;

use std::borrow::Cow;
use std::ops::Index;

pub use parse::{MAX_BYTES, MAX_DEPTH, MAX_VALUES, ParseError, parse};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Number(Number),
    String(String),
    Array(Vec<Value>),
    Object(Vec<(String, Value)>),
}

/// Always a valid JSON number.
#[derive(Clone, Debug, PartialEq)]
pub struct Number(Box<str>);

/// Builds an object: `json! { "role": "user", "content": text }`.
#[macro_export]
macro_rules! json {
    ($($key:literal: $value:expr),* $(,)?) => {
        $crate::format::json::Value::Object(vec![
            $((String::from($key), $crate::format::json::Value::from($value))),*
        ])
    };
}

impl Value {
    /// Of repeated keys the last counts, as in most other parsers.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.fields().iter().rev().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// Sets a field, first making this an object if it is not one.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        match self {
            Self::Object(fields) => match fields.iter_mut().rev().find(|(name, _)| name == key) {
                Some((_, old)) => *old = value.into(),
                None => fields.push((key.into(), value.into())),
            },
            _ => *self = Self::Object(vec![(key.into(), value.into())]),
        }
    }

    /// Adds a field unless its value is null.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        let value = value.into();
        if !value.is_null() {
            self.set(key, value);
        }
        self
    }

    /// A copy with every string changed, keys too.
    #[must_use]
    pub fn map_strings(&self, change: &impl Fn(&str) -> Cow<str>) -> Self {
        match self {
            Self::String(text) => change(text).into(),
            Self::Array(items) => items.iter().map(|item| item.map_strings(change)).collect(),
            Self::Object(fields) => Self::Object(
                (fields.iter())
                    .map(|(key, value)| (change(key).into(), value.map_strings(change)))
                    .collect(),
            ),
            other => other.clone(),
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::String(text) = self { Some(text) } else { None }
    }

    /// The string, or an empty one for any other value.
    pub fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    pub fn as_u64(&self) -> Option<u64> {
        if let Self::Number(number) = self { number.0.parse().ok() } else { None }
    }

    pub fn as_f64(&self) -> Option<f64> {
        if let Self::Number(number) = self { number.0.parse().ok() } else { None }
    }

    /// The array's items, or none for any other value.
    pub fn items(&self) -> &[Value] {
        if let Self::Array(items) = self { items } else { &[] }
    }

    /// The object's fields, or none for any other value.
    pub fn fields(&self) -> &[(String, Value)] {
        if let Self::Object(fields) = self { fields } else { &[] }
    }
}

/// A missing field is null, so that lookups chain: `event["error"]["message"]`.
impl Index<&str> for Value {
    type Output = Value;

    fn index(&self, key: &str) -> &Value {
        self.get(key).unwrap_or(&Value::Null)
    }
}

impl Index<usize> for Value {
    type Output = Value;

    fn index(&self, position: usize) -> &Value {
        self.items().get(position).unwrap_or(&Value::Null)
    }
}

macro_rules! convert {
    ($($($source:ty),+ => |$value:ident| $made:expr;)*) => {$($(
        impl From<$source> for Value {
            fn from($value: $source) -> Self {
                $made
            }
        }
    )+)*};
}

convert! {
    bool => |truth| Value::Bool(truth);
    String => |text| Value::String(text);
    &str, &String, Cow<'_, str> => |text| Value::String(text.into());
    i32, i64, u16, u32, u64, usize => |whole| Value::Number(Number(whole.to_string().into()));
    f64 => |real| match real.is_finite() {
        true => Value::Number(Number(real.to_string().into())),
        false => Value::Null,
    };
    &Value => |value| value.clone();
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Value::Null, Into::into)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        items.into_iter().collect()
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Value::Array(items.into_iter().map(Into::into).collect())
    }
}
