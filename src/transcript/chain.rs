//! The hash chain. A line is `{"hash":"H",REST`, where H is the SHA-256 of the previous line's H
//! followed by REST. Checking it needs no JSON parser.

use std::io::{self, BufRead, Read};

use sha2::{Digest, Sha256};

use crate::digest::hex;
use crate::format::json::{self, Value};

const OPENING: &str = "{\"hash\":\"";
const CLOSING: &str = "\",";
const HASH_LENGTH: usize = 64;

/// How far a chain has got. The default is the empty chain.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chain {
    pub records: u64,
    pub bytes: u64,
    pub hash: String,
}

#[derive(Debug, PartialEq)]
pub enum Link {
    /// The line is the next record, and the chain now includes it.
    Sound,
    Broken,
    /// The input stops inside a line, as it does when the writer is killed.
    Unfinished,
    End,
}

impl Chain {
    /// The line for `record`, an object with at least one field, and the chain that includes it.
    pub fn seal(&self, record: &Value) -> (String, Self) {
        let text = record.to_string();
        let rest = text.strip_prefix('{').unwrap_or_default();
        let hash = self.hash_after(rest.as_bytes());
        let line = format!("{OPENING}{hash}{CLOSING}{rest}\n");
        let sealed = self.extended(hash, line.len());
        (line, sealed)
    }

    /// Reads the next line of `input` into `line`, and checks it.
    pub fn follow(&mut self, input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<Link> {
        line.clear();
        input.take(json::MAX_BYTES as u64 + 1).read_until(b'\n', line)?;
        let Some(content) = line.strip_suffix(b"\n") else {
            return Ok(match line.len() {
                0 => Link::End,
                1..=json::MAX_BYTES => Link::Unfinished,
                _ => Link::Broken,
            });
        };
        let Some(hash) = self.checked_hash(content) else { return Ok(Link::Broken) };
        *self = self.extended(hash, line.len());
        Ok(Link::Sound)
    }

    fn checked_hash(&self, line: &[u8]) -> Option<String> {
        let (claimed, rest) =
            line.strip_prefix(OPENING.as_bytes())?.split_at_checked(HASH_LENGTH)?;
        let hash = self.hash_after(rest.strip_prefix(CLOSING.as_bytes())?);
        (hash.as_bytes() == claimed).then_some(hash)
    }

    fn hash_after(&self, rest: &[u8]) -> String {
        hex(&Sha256::new().chain_update(&self.hash).chain_update(rest).finalize())
    }

    fn extended(&self, hash: String, length: usize) -> Self {
        Self { records: self.records + 1, bytes: self.bytes + length as u64, hash }
    }
}
