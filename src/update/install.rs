//! Swapping the binary on disk. Until the final rename, the old one is not touched.

use std::env;
use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::VerifiedRelease;
use crate::error::{Context, Exit, Result};
use crate::state::private_file;

const STAGED_NAME: &str = ".belay-update";

/// The running binary's file, which no package manager owns and no other update is replacing.
pub struct Installation {
    path: PathBuf,
    locked_folder: File,
}

impl Installation {
    pub fn claim() -> Result<Self> {
        let find = || env::current_exe().cannot("find belay's own file in /proc/self/exe");
        let path = find()?;
        if let Some(manager) = package_manager(&path) {
            let problem = format!("{} belongs to {manager}", path.display());
            return Err(Exit::Denied.error(problem).hint(format!("Update it with {manager}.")));
        }
        let step = format_args!("lock the folder of {}", path.display());
        let locked_folder = File::open(path.with_file_name(".")).cannot(step)?;
        locked_folder.lock().cannot(step)?;
        // The kernel marks the path of a replaced binary as deleted. Replacing it again could downgrade.
        if !find()?.exists() {
            let problem = "belay was replaced while this update was starting";
            return Err(Exit::Failure.error(problem).hint("Run `belay update` again."));
        }
        Ok(Self { path, locked_folder })
    }

    pub fn replace(self, release: VerifiedRelease) -> Result<()> {
        let staged = self.path.with_file_name(STAGED_NAME);
        // An update that was killed may have left one.
        let _ = fs::remove_file(&staged);
        let replaced = self.swap_in(&staged, &release);
        if replaced.is_err() {
            let _ = fs::remove_file(&staged);
        }
        replaced
    }

    fn swap_in(&self, staged: &Path, release: &VerifiedRelease) -> Result<()> {
        let step = format_args!("replace {}", self.path.display());
        self.stage(staged, &release.binary).cannot(step).map_err(|error| {
            error.hint("belay is unchanged. Update as a user who can write to that folder.")
        })?;
        try_out(staged, release).map_err(|error| error.hint("belay is unchanged."))?;
        fs::rename(staged, &self.path).cannot(step)?;
        // The update has happened. If this fails, a crash could at worst bring back the old binary.
        let _ = self.locked_folder.sync_all();
        Ok(())
    }

    fn stage(&self, staged: &Path, binary: &[u8]) -> std::io::Result<()> {
        let mode = fs::metadata(&self.path)?.permissions().mode() & 0o777;
        let mut file = private_file().write(true).create_new(true).open(staged)?;
        file.write_all(binary)?;
        file.set_permissions(Permissions::from_mode(mode))?;
        file.sync_all()
    }
}

fn try_out(staged: &Path, release: &VerifiedRelease) -> Result<()> {
    let expected = format!("belay {}", release.version);
    let run = Command::new(staged).arg("version").env_clear().output();
    let output = run.cannot(format_args!("start {expected}"))?;
    let first_line = output.stdout.split(|byte| *byte == b'\n').next();
    if !output.status.success() || first_line != Some(expected.as_bytes()) {
        return Err(Exit::Failure.error(format!("{expected} does not run here")));
    }
    Ok(())
}

/// Who installed the binary at `path`, and so keeps a record that an update would falsify.
pub fn package_manager(path: &Path) -> Option<&'static str> {
    let under = |folders: &[&str]| folders.iter().any(|folder| path.starts_with(folder));
    let inside = |name| path.iter().any(|part| part == name);
    let prefix = path.ancestors().nth(2).unwrap_or(path);
    let cargo_record = fs::read_to_string(prefix.join(".crates.toml")).unwrap_or_default();
    let is_system = under(&["/usr", "/bin", "/sbin"]) && !under(&["/usr/local"]);
    let managers = [
        ("Homebrew", inside("Cellar") || inside("Caskroom")),
        ("Nix", under(&["/nix/store"])),
        ("Guix", under(&["/gnu/store"])),
        ("snap", under(&["/snap"])),
        ("npm", inside("node_modules")),
        ("conda", prefix.join("conda-meta").is_dir()),
        ("cargo", cargo_record.lines().any(|line| line.starts_with("\"belay "))),
        ("the system's package manager", is_system),
    ];
    managers.into_iter().find_map(|(manager, owns)| owns.then_some(manager))
}
