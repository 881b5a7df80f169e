//! A SHA256SUMS file, read strictly: one bad or repeated line rejects all of it.

use std::collections::BTreeMap;

use super::refusal;
use crate::error::Result;

pub struct Manifest(BTreeMap<String, String>);

impl Manifest {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let mut checksums = BTreeMap::new();
        for (line, number) in String::from_utf8_lossy(bytes).split_terminator('\n').zip(1usize..) {
            let (checksum, name) = entry(line).ok_or_else(|| {
                refusal(format!("line {number} of the checksum list is malformed"))
            })?;
            if checksums.insert(name.into(), checksum.into()).is_some() {
                return Err(refusal(format!("the checksum list names {name} twice")));
            }
        }
        Ok(Self(checksums))
    }

    /// In lower-case hexadecimal.
    pub fn checksum(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }
}

fn entry(line: &str) -> Option<(&str, &str)> {
    let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
    let fits_name = |byte: u8| byte.is_ascii_alphanumeric() || b"._-".contains(&byte);
    let (checksum, name) = line.split_once("  ")?;
    let is_checksum = checksum.len() == 64 && checksum.bytes().all(is_digit);
    (is_checksum && !name.is_empty() && name.bytes().all(fits_name)).then_some((checksum, name))
}
