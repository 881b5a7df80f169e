//! Release numbers: exactly three, with one spelling each.

use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version([u32; 3]);

impl Version {
    pub const RUNNING: Self = Self([
        cargo_number(env!("CARGO_PKG_VERSION_MAJOR")),
        cargo_number(env!("CARGO_PKG_VERSION_MINOR")),
        cargo_number(env!("CARGO_PKG_VERSION_PATCH")),
    ]);

    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split('.').map(|number| number.parse().ok());
        let version = Self([numbers.next()??, numbers.next()??, numbers.next()??]);
        (version.to_string() == text).then_some(version)
    }
}

impl Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [major, minor, patch] = self.0;
        write!(out, "{major}.{minor}.{patch}")
    }
}

#[expect(clippy::panic, reason = "it runs only while compiling")]
const fn cargo_number(digits: &str) -> u32 {
    match u32::from_str_radix(digits, 10) {
        Ok(number) => number,
        Err(_) => panic!("the version in Cargo.toml is too large"),
    }
}
