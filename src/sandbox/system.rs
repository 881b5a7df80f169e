//! What commands can read outside the project. A final `*` matches any ending.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::environment::{NAMING_PATHS, Variables, matches};
use crate::outside;
use crate::policy::{PathClass, PathRules};
use crate::state::path_variable;
use crate::sys::fs::{is_program, paths_in};

/// What a prefix such as `/usr` holds for running and building programs. Not `src` or `etc`.
#[rustfmt::skip]
const IN_A_PREFIX: &[&str] = &[
    "bin", "sbin", "lib*", "include", "share", "x86_64-*", "aarch64-*", "pyvenv.cfg",
    "ssl/cacert.pem", "ssl/cert.pem", "ssl/certs", "ssl/openssl.cnf",
];

#[rustfmt::skip]
const SYSTEM: &[(&str, &[&str])] = &[
    ("/", &["bin", "sbin", "lib*", "proc", "snap"]),
    ("/usr", IN_A_PREFIX),
    ("/usr/local", &["bin", "sbin", "lib*", "include", "share", "go", "cuda*"]),
    ("/nix", &["store"]),
    ("/gnu", &["store"]),
    ("/var/lib", &["dpkg"]),
    ("/sys", &["devices/system/cpu", "devices/system/node", "fs/cgroup", "kernel/mm"]),
    ("/etc", &[
        "passwd", "group", "nsswitch.conf", "hosts", "host.conf", "hostname", "resolv.conf",
        "gai.conf", "services", "protocols", "localtime", "timezone", "locale.alias", "os-release",
        "lsb-release", "debian_version", "ld.so.*", "ld-musl-*", "alternatives", "fonts", "magic",
        "mime.types", "terminfo", "inputrc", "shells", "bash.bashrc", "gitattributes",
        "manpath.config", "perl", "dpkg/dpkg.cfg", "dpkg/dpkg.cfg.d", "dpkg/origins",
        "python*", "java*", "maven/m2.conf", "maven/logging", "maven/toolchains.xml",
        "crypto-policies", "gnutls/config",
        "ssl/certs", "ssl/cert.pem", "ssl/openssl.cnf", "ca-certificates", "pki/ca-trust",
        "pki/tls/certs", "pki/tls/openssl.cnf",
    ]),
];

/// The variable that names a toolchain's folder, its usual place in the home folder, and the parts
/// that hold no credentials. Commands have another home, so they are always given the variable.
#[rustfmt::skip]
const TOOLCHAINS: &[(&str, &str, &[&str])] = &[
    ("RUSTUP_HOME", ".rustup", &["toolchains", "settings.toml"]),
    ("CARGO_HOME", ".cargo", &["bin", "registry", "git/checkouts", "git/db", ".package-cache*"]),
    ("PYENV_ROOT", ".pyenv", &["bin", "libexec", "plugins", "pyenv.d", "shims", "version*"]),
    ("PYTHONUSERBASE", ".local", &[
        "lib", "pipx/venvs", "pipx/shared", "share/pipx/venvs", "share/pipx/shared",
        "share/uv/python", "share/uv/tools",
    ]),
    ("NVM_DIR", ".nvm", &["versions", "alias"]),
    ("VOLTA_HOME", ".volta", &["bin", "tools", "layout.*"]),
    ("ASDF_DATA_DIR", ".asdf", &["bin", "installs", "lib*", "plugins", "shims"]),
    ("MISE_DATA_DIR", ".local/share/mise", &["installs", "plugins", "shims"]),
    ("RBENV_ROOT", ".rbenv", &["bin", "libexec", "plugins", "rbenv.d", "shims", "version*"]),
    ("SDKMAN_DIR", ".sdkman", &["candidates"]),
    ("MAVEN_USER_HOME", ".m2", &["repository", "toolchains.xml", "wrapper"]),
    ("GOMODCACHE", "go/pkg/mod", &["."]),
];

/// Tools stop if they cannot read these, but a token may be in them.
#[rustfmt::skip]
const SYSTEM_SETTINGS: [&str; 5] = [
    "/etc/gitconfig", "/usr/local/etc/gitconfig", "/etc/pip.conf", "/etc/npmrc",
    "/etc/maven/settings.xml",
];

pub struct System {
    /// Free of symlinks, like `settings`.
    pub readable: Vec<PathBuf>,
    pub settings: Vec<PathBuf>,
    /// What has a secret name in the user's own folders of programs, such as `~/bin/.env`.
    pub secrets: Vec<PathBuf>,
    pub variables: Variables,
}

impl System {
    pub fn find(project: &Path) -> Self {
        let home = path_variable("HOME").and_then(|home| home.canonicalize().ok());
        let in_home = |path| home.as_ref().map(|home| home.join(path));
        let mut readable: Vec<_> =
            SYSTEM.iter().flat_map(|(folder, parts)| parts_of(folder.as_ref(), parts)).collect();
        let mut settings = Vec::from(SYSTEM_SETTINGS.map(PathBuf::from));
        settings.extend(in_home(".m2/settings.xml"));
        let mut variables = Variables::new();
        for &(variable, usual, parts) in TOOLCHAINS {
            let folder = path_variable(variable).or_else(|| in_home(usual));
            if let Some(folder) = folder.filter(|folder| folder.is_dir()) {
                readable.extend(parts_of(&folder, parts));
                variables.push((variable.into(), folder.into()));
            }
        }
        let cargo = project.ancestors().skip(1).map(|folder| folder.join(".cargo"));
        let cargo = cargo.chain(path_variable("CARGO_HOME")).chain(in_home(".cargo"));
        settings
            .extend(cargo.flat_map(|folder| ["config", "config.toml"].map(|it| folder.join(it))));
        let pip = [
            path_variable("PIP_CONFIG_FILE"),
            in_home(".config/pip/pip.conf"),
            in_home(".pip/pip.conf"),
        ];
        if let Some(file) = pip.into_iter().flatten().find(|file| file.is_file()) {
            variables.push(("PIP_CONFIG_FILE".into(), file.clone().into()));
            settings.push(file);
        }
        readable.extend(NAMING_PATHS.iter().filter_map(|name| path_variable(name)));
        let is_new = |folder: &PathBuf| !readable.iter().any(|known| folder.starts_with(known));
        let more: Vec<_> = search_path().filter(is_new).collect();
        readable.extend(more.iter().flat_map(|folder| programs_in(folder, home.as_deref())));
        let outside: Vec<_> = resolved(more.iter().filter(|it| outside::is_trusted(it)));
        let linking = outside.iter().map(PathBuf::as_path).chain(["/usr/local/bin".as_ref()]);
        readable.extend(linking.flat_map(linked_programs));
        let mut readable = resolved(&readable);
        // However a variable was set, it does not open up the whole home folder or all of /tmp.
        readable.retain(|path| !home.iter().any(|home| home.starts_with(path)));
        readable.retain(|path| !Path::new("/tmp").starts_with(path));
        readable.dedup_by(|inner, outer| inner.starts_with(outer));
        let secrets = outside.iter().flat_map(|folder| secrets_in(folder)).collect();
        Self { readable, settings: resolved(&settings), secrets, variables }
    }
}

/// Those that [`outside::resolve`] takes, sorted.
pub fn resolved<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Vec<PathBuf> {
    let mut paths: Vec<_> = paths.into_iter().filter_map(|it| outside::resolve(it)).collect();
    paths.sort();
    paths.dedup();
    paths
}

fn search_path() -> impl Iterator<Item = PathBuf> {
    let folders: Vec<_> =
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    folders.into_iter().filter(|folder| folder.is_absolute())
}

fn parts_of(folder: &Path, parts: &[&str]) -> Vec<PathBuf> {
    let (patterns, names): (Vec<&str>, Vec<&str>) = parts.iter().partition(|it| it.contains('*'));
    let mut found: Vec<_> = names.iter().map(|name| folder.join(name)).collect();
    if !patterns.is_empty() {
        let is_listed = |name: &str| patterns.iter().any(|pattern| matches(pattern, name));
        found.extend(
            paths_in(folder)
                .filter(|it| it.file_name().and_then(OsStr::to_str).is_some_and(is_listed)),
        );
    }
    found
}

fn secrets_in(folder: &Path) -> Vec<PathBuf> {
    let rules = PathRules::default();
    let is_secret = |name: &OsStr| rules.classify(name.as_ref(), false) == PathClass::Secret;
    paths_in(folder).filter(|path| path.file_name().is_some_and(is_secret)).collect()
}

/// What the programs in a folder of `PATH` need in order to run.
fn programs_in(folder: &Path, home: Option<&Path>) -> Vec<PathBuf> {
    let Some(prefix) =
        folder.parent().filter(|_| folder.ends_with("bin") || folder.ends_with("sbin"))
    else {
        // It may be a project's root, so only the programs themselves.
        return paths_in(folder).filter(|it| it.symlink_metadata().is_ok_and(is_program)).collect();
    };
    let is_listed = SYSTEM.iter().any(|(listed, _)| prefix == Path::new(listed));
    // These two hold data of every kind.
    let is_personal = Some(prefix) == home || prefix.ends_with(".local");
    if is_listed || is_personal { vec![folder.into()] } else { parts_of(prefix, IN_A_PREFIX) }
}

fn linked_programs(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    paths_in(folder).filter(|path| path.is_symlink() && path.metadata().is_ok_and(is_program))
}
