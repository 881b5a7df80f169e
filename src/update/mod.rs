//! Replacing this binary with a newer release, signed by the key that was built into it.
//!
//! Trust runs one way: the built-in key, then the signature and the version that it names, then the
//! checksum list, then the binary. Each step returns the proof that the next one takes. Whoever
//! controls the channel or the network can withhold an update, and nothing more.

mod channel;
mod install;
pub mod manifest;
pub mod minisign;
mod version;

use std::env::consts::{ARCH, OS};

pub use channel::Channel;
pub use install::{Installation, package_manager};
pub use version::Version;

use crate::digest::sha256_hex;
use crate::error::{Error, Exit, Result};
use manifest::Manifest;
use minisign::PublicKey;

const MAX_TEXT_BYTES: usize = 64 << 10;
const MAX_BINARY_BYTES: usize = 32 << 20;

/// A build input. Nothing at run time can change it.
pub fn release_key() -> Option<&'static str> {
    option_env!("BELAY_RELEASE_KEY").filter(|key| !key.is_empty())
}

/// A build input, like the key.
pub fn release_url() -> Option<&'static str> {
    option_env!("BELAY_RELEASE_URL").filter(|url| !url.is_empty())
}

pub fn built_in_key() -> Result<PublicKey> {
    let key = release_key().ok_or_else(|| {
        let hint = "Update it the way that you installed it, such as by building newer source.";
        Exit::Unavailable.error("this build cannot update: it has no release key").hint(hint)
    })?;
    PublicKey::parse(key)
}

/// A channel's latest release, whose version and checksums the key has signed.
pub struct Release {
    version: Version,
    manifest: Manifest,
}

pub struct NewerRelease(Release);

/// A newer binary that matches its signed checksum.
pub struct VerifiedRelease {
    version: Version,
    binary: Vec<u8>,
}

impl Release {
    pub fn latest(channel: &Channel, key: &PublicKey) -> Result<Self> {
        // VERSION is not signed. It only says which signed list to ask for.
        let pointer = channel.read("VERSION", MAX_TEXT_BYTES)?;
        let version = Version::parse(String::from_utf8_lossy(&pointer).trim_end())
            .ok_or_else(|| refusal("the channel's VERSION file holds no version"))?;
        let list = format!("belay_{version}_SHA256SUMS");
        let sums = channel.read(&list, MAX_TEXT_BYTES)?;
        let signed =
            key.verify(&sums, &channel.read(&format!("{list}.minisig"), MAX_TEXT_BYTES)?)?;
        if signed.trusted_comment() != format!("belay {version}") {
            return Err(refusal(format!("the signature is for another version than {version}")));
        }
        Ok(Self { version, manifest: Manifest::parse(signed.message())? })
    }

    pub fn version(&self) -> Version {
        self.version
    }

    /// None for the running version. An older one is an error: the channel is stale, or replayed.
    pub fn newer(self) -> Result<Option<NewerRelease>> {
        let (offered, running) = (self.version, Version::RUNNING);
        if offered < running {
            return Err(refusal(format!(
                "the channel offers {offered}, older than this {running}"
            )));
        }
        Ok((offered > running).then_some(NewerRelease(self)))
    }
}

impl NewerRelease {
    pub fn download(self, channel: &Channel) -> Result<VerifiedRelease> {
        let Release { version, manifest } = self.0;
        let name = format!("belay_{version}_{OS}_{ARCH}");
        let checksum = (manifest.checksum(&name))
            .ok_or_else(|| refusal(format!("the checksum list does not name {name}")))?;
        let binary = channel.read(&name, MAX_BINARY_BYTES)?;
        if sha256_hex(&binary) != checksum {
            return Err(refusal(format!("{name} does not match its signed checksum")));
        }
        Ok(VerifiedRelease { version, binary })
    }
}

fn refusal(problem: impl Into<String>) -> Error {
    let hint = "Nothing was installed. Try a fresh, unconverted copy of the release; \
                if that fails too, tell whoever publishes it.";
    Exit::Denied.error(problem).hint(hint)
}
