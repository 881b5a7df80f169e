//! The variables that a command is given. Anything not listed may hold a credential.

use std::ffi::OsString;

use super::credentials;

/// A final `*` matches any ending.
#[rustfmt::skip]
const PASSED: &[&str] = &[
    // Who and where
    "PATH", "HOME", "USER", "LOGNAME", "SHELL", "TMPDIR", "TZ", "LANG", "LANGUAGE", "LC_*", "CI",
    "TERM", "COLORTERM", "NO_COLOR", "SOURCE_DATE_EPOCH",
    "GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_NAME", "GIT_COMMITTER_EMAIL",
    // Compilers
    "CC", "CXX", "AR", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "CPATH", "LIBRARY_PATH",
    "LD_LIBRARY_PATH", "PKG_CONFIG_PATH", "CMAKE_PREFIX_PATH", "NIX_CFLAGS_COMPILE", "NIX_LDFLAGS",
    "RUSTFLAGS", "RUSTDOCFLAGS", "RUST_BACKTRACE", "RUSTUP_TOOLCHAIN", "CARGO_BUILD_JOBS",
    "CARGO_INCREMENTAL", "CARGO_NET_OFFLINE", "GOFLAGS", "GOTOOLCHAIN", "CGO_ENABLED",
    // Interpreters
    "PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "PYENV_VERSION", "NODE_ENV",
    "NODE_PATH", "PIP_DISABLE_PIP_VERSION_CHECK", "PIP_DEFAULT_TIMEOUT",
    // Package mirrors
    "PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "UV_INDEX_URL", "UV_DEFAULT_INDEX", "GOPROXY",
    "GOSUMDB", "GOPRIVATE", "NPM_CONFIG_REGISTRY", "npm_config_registry",
];

/// Passed too, and what they name is readable.
#[rustfmt::skip]
pub const NAMING_PATHS: &[&str] = &[
    "SSL_CERT_FILE", "SSL_CERT_DIR", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "PIP_CERT",
    "NODE_EXTRA_CA_CERTS", "GIT_SSL_CAINFO", "CARGO_HTTP_CAINFO", "NIX_SSL_CERT_FILE",
    "JAVA_HOME", "GOROOT", "VIRTUAL_ENV", "CONDA_PREFIX", "PIP_FIND_LINKS",
];

/// Passed only without a sandbox, which has its own values for them.
#[rustfmt::skip]
pub const UNCONFINED: &[&str] = &[
    "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "no_proxy",
    "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "CARGO_HOME", "RUSTUP_HOME", "PYENV_ROOT",
    "GOPATH",
];

pub type Variables = Vec<(OsString, OsString)>;

/// The listed variables of belay's own environment, and those that the user `named`.
pub fn inherited(more: &[&str], named: &[String]) -> Variables {
    let is_passed = |name: &str, value: &OsString| {
        let mut listed = PASSED.iter().chain(NAMING_PATHS).chain(more);
        named.iter().any(|named| named == name)
            || listed.any(|pattern| matches(pattern, name)) && !has_login(value)
    };
    let all = std::env::vars_os();
    all.filter(|(name, value)| name.to_str().is_some_and(|name| is_passed(name, value))).collect()
}

pub fn matches(pattern: &str, name: &str) -> bool {
    pattern.strip_suffix('*').map_or(pattern == name, |start| name.starts_with(start))
}

fn has_login(value: &OsString) -> bool {
    let text = value.to_string_lossy();
    credentials::without_logins(&text) != text
}
