//! Package caches. The user's own are read-only, so that nothing a command wrote is ever run
//! outside. Commands use them until one of them downloads something, and private ones from then on.

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use super::environment::Variables;
use super::node::Node;
use crate::outside;
use crate::sys::fs::paths_in;

const MAX_LOCK_BYTES: u64 = 8 << 20;

/// Points `variables` at the private caches in `home`, where that is called for.
pub fn choose(variables: &mut Variables, home: &Path, cwd: &Path, is_online: bool) {
    for (name, value) in variables {
        if name == "GOMODCACHE" && (is_online || home.join("go/pkg/mod").is_dir()) {
            *value = home.join("go/pkg/mod").into();
        }
        if name == "CARGO_HOME" && (is_online || has_own_crates(&home.join(".cargo"))) {
            // What is not lent is downloaded, or reported as missing, by cargo.
            if outside::is_trusted(value.as_ref()) {
                let _ = lend_crates(value.as_ref(), home, cwd);
            }
            *value = home.join(".cargo").into();
        }
    }
}

fn has_own_crates(cargo: &Path) -> bool {
    let crates = paths_in(&cargo.join("registry/src")).flat_map(|it| paths_in(&it));
    crates.chain(paths_in(&cargo.join("git/checkouts"))).any(|path| !path.is_symlink())
}

/// Links what the nearest `Cargo.lock` needs from the user's cache into the private one.
fn lend_crates(users: &Path, home: &Path, cwd: &Path) -> io::Result<()> {
    let private = folder(Node::at(home)?, ".cargo".as_ref())?;
    let lend = |path: PathBuf, how: fn(&Path, &Path) -> io::Result<()>| {
        let relative = path.strip_prefix(users).ok().filter(|_| path.exists())?;
        let parent = folder(private.child(".").ok()?, relative.parent()?).ok()?;
        how(&path, &parent.handle().join(relative.file_name()?)).ok()
    };
    let link = |from: &Path, to: &Path| symlink(from, to);
    // Cargo rewrites the index in place.
    let copy = |from: &Path, to: &Path| {
        io::copy(&mut File::open(from)?, &mut File::create_new(to)?).map(drop)
    };
    lend(users.join("config.toml"), link);
    let packages =
        cwd.ancestors().find_map(|it| read_lock(&it.join("Cargo.lock"))).unwrap_or_default();
    for index in paths_in(&users.join("registry/index")).filter(|_| !packages.is_empty()) {
        let registry = index.file_name().unwrap_or_default();
        let [archives, sources] =
            ["cache", "src"].map(|it| users.join("registry").join(it).join(registry));
        lend(index.join("config.json"), copy);
        for (name, version) in &packages {
            lend(archives.join(format!("{name}-{version}.crate")), link);
            lend(sources.join(format!("{name}-{version}")), link);
            lend(index.join(".cache").join(index_path(&name.to_lowercase())), copy);
        }
    }
    for repository in ["git/db", "git/checkouts"].iter().flat_map(|it| paths_in(&users.join(it))) {
        lend(repository, link);
    }
    Ok(())
}

/// Commands write here too, so no symlink is followed.
fn folder(base: Node, relative: &Path) -> io::Result<Node> {
    relative.iter().try_fold(base, |parent, name: &OsStr| parent.make_folder(name))
}

/// The names and versions of its packages.
fn read_lock(path: &Path) -> Option<Vec<(String, String)>> {
    let text = Node::at(path).ok()?.read_text(MAX_LOCK_BYTES).ok()?;
    let value = |line: &str, key: &str| {
        let value = line.strip_prefix(key)?.strip_prefix(" = \"")?.strip_suffix('"')?;
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_+.".contains(&byte);
        (value.bytes().all(is_plain) && !value.contains("..")).then(|| value.to_owned())
    };
    let pairs = text.lines().zip(text.lines().skip(1));
    Some(pairs.filter_map(|(name, next)| value(name, "name").zip(value(next, "version"))).collect())
}

/// `name` is ASCII.
fn index_path(name: &str) -> String {
    match name.len() {
        length @ 0..=2 => format!("{length}/{name}"),
        3 => format!("3/{}/{name}", &name[..1]),
        _ => format!("{}/{}/{name}", &name[..2], &name[2..4]),
    }
}
