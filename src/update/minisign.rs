//! Minisign's legacy signatures (`minisign -S -l`), which are plain Ed25519.
//!
//! A key is the base64 of "Ed", an 8-byte key ID and the Ed25519 key. A signature file has four lines:
//! an untrusted comment; "Ed", the key ID and the message's signature; a trusted comment; and a
//! signature of the first signature followed by that comment.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ed25519_dalek::{Signature, VerifyingKey};

use super::refusal;
use crate::error::{Exit, Result};

type KeyId = [u8; 8];

pub struct PublicKey {
    id: KeyId,
    key: VerifyingKey,
}

/// A message and a comment that the key has signed together.
pub struct Signed<'a> {
    message: &'a [u8],
    trusted_comment: String,
}

struct SignatureFile<'a> {
    key_id: KeyId,
    of_message: [u8; 64],
    trusted_comment: &'a str,
    of_comment: [u8; 64],
}

impl PublicKey {
    pub fn parse(base64: &str) -> Result<Self> {
        let key = tagged(base64)
            .and_then(|(id, key)| Some(Self { id, key: VerifyingKey::from_bytes(&key).ok()? }));
        key.ok_or_else(|| {
            let hint =
                "Build with BELAY_RELEASE_KEY set to the second line of a minisign .pub file.";
            Exit::Unavailable.error("this build cannot update: its key is malformed").hint(hint)
        })
    }

    pub fn verify<'a>(&self, message: &'a [u8], signature_file: &[u8]) -> Result<Signed<'a>> {
        let file = SignatureFile::parse(signature_file)
            .ok_or_else(|| refusal("the signature is not in the format of `minisign -S -l`"))?;
        if file.key_id != self.id {
            return Err(refusal("the release is signed by another key than the release key"));
        }
        if !self.has_signed(message, &file.of_message) {
            return Err(refusal("the checksum list was altered after it was signed"));
        }
        let comment = [&file.of_message, file.trusted_comment.as_bytes()].concat();
        if !self.has_signed(&comment, &file.of_comment) {
            return Err(refusal("the signature's trusted comment was altered"));
        }
        Ok(Signed { message, trusted_comment: file.trusted_comment.into() })
    }

    fn has_signed(&self, bytes: &[u8], signature: &[u8; 64]) -> bool {
        self.key.verify_strict(bytes, &Signature::from_bytes(signature)).is_ok()
    }
}

impl Signed<'_> {
    pub fn message(&self) -> &[u8] {
        self.message
    }

    pub fn trusted_comment(&self) -> &str {
        &self.trusted_comment
    }
}

impl<'a> SignatureFile<'a> {
    fn parse(bytes: &'a [u8]) -> Option<Self> {
        let mut lines = str::from_utf8(bytes).ok()?.trim_end().lines();
        lines.next()?.strip_prefix("untrusted comment: ")?;
        let (key_id, of_message) = tagged(lines.next()?)?;
        let trusted_comment = lines.next()?.strip_prefix("trusted comment: ")?;
        let of_comment = STANDARD.decode(lines.next()?).ok()?.try_into().ok()?;
        lines.next().is_none().then_some(Self { key_id, of_message, trusted_comment, of_comment })
    }
}

/// Decodes "Ed", a key ID and exactly `N` more bytes.
fn tagged<const N: usize>(base64: &str) -> Option<(KeyId, [u8; N])> {
    let bytes = STANDARD.decode(base64).ok()?;
    let (id, value) = bytes.strip_prefix(b"Ed")?.split_first_chunk()?;
    Some((*id, value.try_into().ok()?))
}
