//! A key encrypted under a passphrase: PBKDF2-HMAC-SHA256, then ChaCha20-Poly1305.

use std::num::NonZeroU32;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ring::aead::{self, Aad, LessSafeKey, Nonce, UnboundKey};
use ring::pbkdf2;
use zeroize::Zeroizing;

use crate::error::{Context, Exit, Result};
use crate::format::json::Value;
use crate::net::Origin;
use crate::{json, sys};

const ROUNDS: u32 = 600_000;
/// A damaged file must not keep belay busy for minutes.
const MOST_ROUNDS: u32 = 20_000_000;

/// The origin is authenticated too, so editing it in the file does not redirect the key.
pub fn seal(secret: &str, origin: &Origin, passphrase: &str) -> Result<Value> {
    let mut salt = [0; 16];
    sys::fill_random(&mut salt).cannot("get random bytes")?;
    let mut sealed = Zeroizing::new(Vec::with_capacity(secret.len() + aead::MAX_TAG_LEN));
    sealed.extend_from_slice(secret.as_bytes());
    derive(passphrase, &salt, ROUNDS)
        .and_then(|(key, nonce)| {
            key.seal_in_place_append_tag(nonce, Aad::from(origin.to_string()), &mut *sealed).ok()
        })
        .ok_or_else(|| Exit::Failure.error("cannot encrypt the key"))?;
    Ok(json! { "rounds": ROUNDS, "salt": STANDARD.encode(salt), "data": STANDARD.encode(&*sealed) })
}

/// `None` for a wrong passphrase or a changed file, which cannot be told apart.
pub fn open(sealed: &Value, origin: &Origin, passphrase: &str) -> Option<Zeroizing<Vec<u8>>> {
    let bytes = |name: &str| STANDARD.decode(sealed[name].text()).ok();
    let rounds = u32::try_from(sealed["rounds"].as_u64()?).ok().filter(|&n| n <= MOST_ROUNDS)?;
    let (key, nonce) = derive(passphrase, &bytes("salt")?, rounds)?;
    let mut data = Zeroizing::new(bytes("data")?);
    let length = key.open_in_place(nonce, Aad::from(origin.to_string()), &mut data).ok()?.len();
    data.truncate(length);
    Some(data)
}

fn derive(passphrase: &str, salt: &[u8], rounds: u32) -> Option<(LessSafeKey, Nonce)> {
    let (mut bytes, rounds) = (Zeroizing::new([0; 32]), NonZeroU32::new(rounds)?);
    pbkdf2::derive(pbkdf2::PBKDF2_HMAC_SHA256, rounds, salt, passphrase.as_bytes(), &mut *bytes);
    let key = UnboundKey::new(&aead::CHACHA20_POLY1305, &*bytes).ok()?;
    // Each sealing has a new salt, so no key encrypts twice and one nonce is enough.
    Some((LessSafeKey::new(key), Nonce::assume_unique_for_key([0; aead::NONCE_LEN])))
}
