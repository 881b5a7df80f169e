//! TLS settings: the cryptography, the roots and the client's certificate. Verification is always on.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::{PemObject, SectionKind};
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{AlertDescription, CertificateError, ClientConfig, RootCertStore};
use zeroize::Zeroizing;

use super::{Options, Origin};
use crate::error::{Context, Error, Exit, Result};

/// Where Debian and Alpine, Fedora, openSUSE, and the rest keep theirs.
const SYSTEM_BUNDLES: [&str; 5] = [
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
    "/etc/ssl/ca-bundle.pem",
    "/etc/ssl/cert.pem",
];

/// The only place that chooses the cryptography.
#[allow(deprecated, reason = "ring has no post-quantum key exchange: see SECURITY.md")]
fn cryptography() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

pub fn configure(options: &Options) -> Result<ClientConfig> {
    let builder = ClientConfig::builder_with_provider(cryptography())
        .with_safe_default_protocol_versions()
        .cannot("set up TLS")?
        .with_root_certificates(roots(options)?);
    match (&options.client_cert, &options.client_key) {
        (None, None) => Ok(builder.with_no_client_auth()),
        (None, Some(_)) => Err(Exit::Usage.error("client_key is set, but client_cert is not")),
        (Some(cert), key) => builder
            .with_client_auth_cert(certificates(cert)?, private_key(key.as_ref().unwrap_or(cert))?)
            .cannot(format_args!("use the client certificate {}", cert.display())),
    }
}

impl Options {
    /// Where the user has named CAs. One more there would let another server receive the key.
    pub fn authorities(&self) -> Vec<PathBuf> {
        let named = ["SSL_CERT_FILE", "SSL_CERT_DIR"].into_iter().filter_map(env::var_os);
        named
            .flat_map(|it| Vec::from_iter(env::split_paths(&it)))
            .chain(self.ca_file.clone())
            .collect()
    }
}

/// `SSL_CERT_FILE` and `SSL_CERT_DIR` replace the system's bundle; `ca_file` adds to the result.
fn roots(options: &Options) -> Result<RootCertStore> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
    let (file, folders) = (variable("SSL_CERT_FILE"), variable("SSL_CERT_DIR"));
    let system = SYSTEM_BUNDLES.iter().map(PathBuf::from).filter(|_| folders.is_none());
    let bundle = file.map(PathBuf::from).or_else(|| system.into_iter().find(|path| path.exists()));
    let mut roots = RootCertStore::empty();
    for path in bundle.iter().chain(&options.ca_file) {
        roots.add_parsable_certificates(certificates(path)?);
    }
    // As in OpenSSL, a missing folder, or a file in it that is no certificate, is passed over.
    let folders = folders.iter().flat_map(env::split_paths).flat_map(fs::read_dir);
    for path in folders.flatten().flatten().map(|entry| entry.path()).filter(|path| path.is_file())
    {
        roots.add_parsable_certificates(certificates(&path).unwrap_or_default());
    }
    if roots.is_empty() {
        return Err(Exit::Failure.error("found no CA certificates to check the server with").hint(
            "Install the ca-certificates package, or name a PEM bundle in SSL_CERT_FILE or with \
             `belay config set ca_file PATH`.",
        ));
    }
    Ok(roots)
}

fn certificates(path: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let is_certificate = |(kind, der)| (kind == SectionKind::Certificate).then(|| From::from(der));
    let found: Vec<_> = sections(path)?.into_iter().filter_map(is_certificate).collect();
    if found.is_empty() {
        return Err(Exit::Failure
            .error(format!("{} holds no certificate in PEM form", path.display()))
            .hint(
                "It must be plain text with a BEGIN CERTIFICATE line; openssl x509 converts it.",
            ));
    }
    Ok(found)
}

fn private_key(path: &Path) -> Result<PrivateKeyDer<'static>> {
    let key =
        sections(path)?.into_iter().find_map(|(kind, der)| PrivateKeyDer::from_pem(kind, der));
    key.ok_or_else(|| {
        Exit::Failure
            .error(format!("{} holds no unencrypted private key in PEM form", path.display()))
            .hint("Set client_key to the key's file; openssl pkey converts and decrypts it.")
    })
}

fn sections(path: &Path) -> Result<Vec<(SectionKind, Vec<u8>)>> {
    let step = format!("read the PEM file {}", path.display());
    let bytes = Zeroizing::new(fs::read(path).cannot(&step)?);
    let text = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes);
    // A block copied out of YAML is indented, which the parser does not expect.
    let lines: Vec<_> = text.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii).collect();
    let text = Zeroizing::new(lines.join(&b'\n'));
    PemObject::pem_slice_iter(&text).collect::<std::result::Result<_, _>>().cannot(&step)
}

pub fn explain(error: &rustls::Error, origin: &Origin) -> Error {
    use AlertDescription::{BadCertificate, CertificateRequired, HandshakeFailure, UnknownCA};
    let failure = Exit::Failure.error(format!("TLS with {origin} failed: {error}"));
    failure.hint(match error {
        rustls::Error::InvalidCertificate(CertificateError::UnknownIssuer) => {
            "If a private CA signed it, trust that CA: `belay config set ca_file PATH`."
        }
        rustls::Error::InvalidCertificate(_) => {
            "Check the URL and this machine's clock. The certificate must name the host as a \
             subject alternative name, and must not itself be a CA."
        }
        rustls::Error::AlertReceived(
            BadCertificate | CertificateRequired | HandshakeFailure | UnknownCA,
        ) => "If the server wants a client certificate, check client_cert and client_key.",
        _ => "Check that this port speaks HTTPS. A local server usually wants http://.",
    })
}
