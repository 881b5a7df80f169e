//! One stored key for each profile. `keys/PROFILE` in the state folder starts with a line of JSON
//! that describes the key. If the key is kept in plain text, it is the second line.

use std::io::{ErrorKind, Read};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::PathBuf;

use zeroize::Zeroizing;

use super::{Key, SIGN_IN, keychain, seal};
use crate::digest::random_hex;
use crate::error::{Context, Error, Exit, Result};
use crate::format::json::{self, Value};
use crate::net::{Origin, Url};
use crate::state::{self, State};
use crate::term::{self, Tty};
use crate::{clock, json, sys};

const VERSION: u64 = 1;
const LARGEST_ENTRY: usize = 128 << 10;

/// Where to put a key.
pub enum Keeping {
    /// The keychain if it works, and otherwise a file, with a warning.
    Auto,
    Keychain,
    File,
    Encrypted {
        passphrase: Zeroizing<String>,
    },
}

/// What the server said about a key that it minted. None of it is secret.
#[derive(Clone, Default)]
pub struct Terms {
    pub scopes: Vec<String>,
    pub expires_at: Option<u64>,
    /// The revocation endpoint, and belay's client id there.
    pub revocation: Option<(Url, String)>,
}

enum Kept {
    Keychain { id: String },
    File(Zeroizing<Vec<u8>>),
    Encrypted(Value),
}

pub struct Stored {
    pub origin: Origin,
    pub terms: Terms,
    kept: Kept,
}

impl Stored {
    pub fn place(&self) -> &'static str {
        match self.kept {
            Kept::Keychain { .. } => "keychain",
            Kept::File(_) => "file",
            Kept::Encrypted(_) => "encrypted_file",
        }
    }

    /// `may_ask` allows a prompt for the passphrase.
    pub fn key(&self, may_ask: bool) -> Result<Key> {
        match &self.kept {
            Kept::File(secret) => Key::new(secret, &self.origin),
            Kept::Keychain { id } => {
                let secret = keychain::look_up(id).map_err(|error| {
                    keychain_error("read the key from", &error)
                        .hint(format!("Unlock it. {SIGN_IN}"))
                })?;
                Key::new(secret, &self.origin)
            }
            Kept::Encrypted(sealed) => {
                let tty = may_ask.then(Tty::open).flatten().ok_or_else(|| {
                    let error = Exit::Auth.error("the stored key needs its passphrase");
                    error.hint("Run belay at a terminal, or set BELAY_API_KEY.")
                })?;
                let passphrase = tty.ask_unseen("Passphrase for the stored key:")?;
                let wrong =
                    || Exit::Auth.error("wrong passphrase, or a changed file").hint(SIGN_IN);
                Key::new(
                    seal::open(sealed, &self.origin, &passphrase).ok_or_else(wrong)?,
                    &self.origin,
                )
            }
        }
    }

    fn decode(bytes: &[u8]) -> std::result::Result<Self, &'static str> {
        const DAMAGED: &str = "it is damaged";
        let (head, secret) = bytes.split_at(bytes.iter().position(|&b| b == b'\n').ok_or(DAMAGED)?);
        let head = json::parse(head).map_err(|_| DAMAGED)?;
        if head["version"].as_u64().ok_or(DAMAGED)? > VERSION {
            return Err("a newer belay wrote it");
        }
        let kept = match head["store"].text() {
            "keychain" => Kept::Keychain { id: head["keychain_id"].text().into() },
            "file" => Kept::File(Zeroizing::new(secret.into())),
            "encrypted_file" => Kept::Encrypted(head["sealed"].clone()),
            _ => return Err(DAMAGED),
        };
        let endpoint = Url::parse(head["revocation_endpoint"].text()).ok();
        let terms = Terms {
            scopes: head["scopes"].items().iter().map(|scope| scope.text().into()).collect(),
            expires_at: head["expires_at"].as_u64(),
            revocation: endpoint.map(|url| (url, head["client_id"].text().into())),
        };
        Ok(Self { origin: Origin::parse(head["origin"].text()).map_err(|_| DAMAGED)?, terms, kept })
    }

    fn encode(&self) -> Zeroizing<Vec<u8>> {
        let revocation = self.terms.revocation.as_ref();
        let head = json! {
            "version": VERSION,
            "origin": self.origin.to_string(),
            "store": self.place(),
            "created_at": clock::now(),
            "scopes": self.terms.scopes.clone(),
            "expires_at": self.terms.expires_at,
            "revocation_endpoint": revocation.map(|(url, _)| url.to_string()),
            "client_id": revocation.map(|(_, client)| client),
        };
        let (head, secret) = match &self.kept {
            Kept::Keychain { id } => (head.with("keychain_id", id), &[][..]),
            Kept::File(secret) => (head, &secret[..]),
            Kept::Encrypted(sealed) => (head.with("sealed", sealed), &[][..]),
        };
        Zeroizing::new([head.to_string().as_bytes(), b"\n", secret].concat())
    }
}

/// A profile's place in the store.
pub struct Store {
    pub path: PathBuf,
    profile: String,
}

impl Store {
    /// `profile` is a plain name: the settings have checked it.
    pub fn open(state: &State, profile: &str) -> Result<Self> {
        let folder = state.path().join("keys");
        let path = folder.join(profile);
        if let Some(link) = [&folder, &path].into_iter().find(|path| path.is_symlink()) {
            let error = Exit::Auth.error(format!("{} is a symlink", link.display()));
            return Err(error.hint("Remove it. belay never reads or writes a key through one."));
        }
        Ok(Self { path, profile: profile.into() })
    }

    pub fn read(&self) -> Result<Option<Stored>> {
        let step = format_args!("use the key in {}", self.path.display());
        let mut options = state::private_file();
        options.read(true).custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK);
        let file = match options.open(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            opened => opened.cannot(step)?,
        };
        let found = file.metadata().cannot(step)?;
        let mut bytes =
            Zeroizing::new(Vec::with_capacity(LARGEST_ENTRY.min(found.len() as usize) + 1));
        let stored =
            if found.is_file() && found.uid() == sys::user_id() && found.mode() & 0o077 == 0 {
                file.take(LARGEST_ENTRY as u64).read_to_end(&mut bytes).cannot(step)?;
                Stored::decode(&bytes)
            } else {
                Err("it is not a file that only you can read (mode 600)")
            };
        stored
            .map(Some)
            .map_err(|why| Exit::Auth.error(format!("cannot {step}: {why}")).hint(SIGN_IN))
    }

    /// The old key stays until the new one is safely in place.
    pub fn save(&self, key: &Key, terms: Terms, keeping: &Keeping) -> Result<Stored> {
        let (origin, old) = (key.origin(), self.read());
        let secret = key.reveal_for(origin)?;
        let in_file = || Kept::File(Zeroizing::new(secret.into()));
        let in_keychain = || {
            let (id, label) = (random_hex::<16>()?, format!("belay {} ({origin})", self.profile));
            keychain::store(&id, &label, secret).map(|()| Kept::Keychain { id })
        };
        let kept = match keeping {
            Keeping::File => in_file(),
            Keeping::Encrypted { passphrase } => {
                Kept::Encrypted(seal::seal(secret, origin, passphrase)?)
            }
            Keeping::Keychain => {
                in_keychain().map_err(|error| keychain_error("write to", &error))?
            }
            Keeping::Auto => in_keychain().unwrap_or_else(|error| {
                let (why, path) = (keychain_error("use", &error), self.path.display());
                term::warn(&format!("{why}; falling back to the private file {path}"));
                in_file()
            }),
        };
        let stored = Stored { origin: origin.clone(), terms, kept };
        self.path
            .parent()
            .map(state::make_private_folder)
            .transpose()
            .map_err(state::unwritable)?;
        state::write_private(&self.path, stored.encode()).map_err(state::unwritable)?;
        if let Err(error) = clear_keychain(old) {
            term::warn(&error.message);
        }
        Ok(stored)
    }

    /// Returns whether there was a key. A damaged entry is removed too.
    pub fn remove(&self) -> Result<bool> {
        clear_keychain(self.read()).map_err(|error| {
            let path = self.path.display();
            error
                .hint(format!("Try again from your desktop session. If it is gone, delete {path}."))
        })?;
        state::remove_if_present(&self.path)
    }
}

fn clear_keychain(entry: Result<Option<Stored>>) -> Result<()> {
    let Ok(Some(Stored { kept: Kept::Keychain { id }, .. })) = entry else { return Ok(()) };
    // secret-tool also fails when the item is already gone.
    keychain::clear(&id).or_else(|error| match keychain::holds(&id) {
        Ok(false) => Ok(()),
        _ => Err(keychain_error("remove the old key from", &error)),
    })
}

fn keychain_error(verb: &str, cause: &Error) -> Error {
    Exit::Auth.error(format!("cannot {verb} the keychain: {}", cause.message))
}
