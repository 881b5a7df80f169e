//! SHA-256 digests and random names, as hexadecimal text.

use sha2::{Digest, Sha256};

use crate::error::{Context, Result};
use crate::sys;

pub fn sha256_hex(bytes: impl AsRef<[u8]>) -> String {
    hex(&Sha256::digest(bytes))
}

/// A name that cannot be guessed, two digits for each of `N` random bytes.
pub fn random_hex<const N: usize>() -> Result<String> {
    let mut bytes = [0; N];
    sys::fill_random(&mut bytes).cannot("get random bytes")?;
    Ok(hex(&bytes))
}

pub fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}
