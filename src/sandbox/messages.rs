//! What belay tells a sandbox: the one description of what is allowed. All paths are absolute and
//! pass through no symlink.

use std::ffi::OsString;
use std::path::PathBuf;

use super::denial::Denials;
use super::wire::message;

message! {
    /// What holds for as long as the sandbox lasts.
    #[derive(Clone)]
    Plan {
        /// Whether to use namespaces as well as Landlock.
        isolated: bool,
        abi: u64,
        project: PathBuf,
        /// System folders and toolchains, which are trusted to hold no secret.
        system: Vec<PathBuf>,
        /// What is never readable or writable, even below a path that is.
        excluded: Vec<PathBuf>,
        read: Vec<PathBuf>,
        write: Vec<PathBuf>,
        /// The commands' `HOME`.
        home: PathBuf,
        /// Shared by the project's sandboxes, for spare files and the supervisors' lock.
        spares: PathBuf,
        /// This sandbox's own folder, which the keeper removes.
        folder: PathBuf,
    }
}

message! {
    /// What is protected just now.
    #[derive(Default)]
    Guard {
        secret_patterns: Vec<String>,
        fixture_patterns: Vec<String>,
        ignore_file: OsString,
        hidden: Vec<PathBuf>,
        read_only: Vec<PathBuf>,
        needs_approval: Vec<PathBuf>,
        git_folder: Option<PathBuf>,
        /// The git folders of the project, its submodules and nested repositories.
        repositories: Vec<PathBuf>,
        /// Hidden files, and what a command reads in their place.
        stand_ins: Vec<(PathBuf, OsString)>,
        /// Each an index of git's, and a hidden path in it.
        changed_secrets: Vec<(PathBuf, PathBuf)>,
    }
}

message! {
    /// It comes with a channel to its warden, its three streams, and a channel for its doors.
    #[derive(Default)]
    Command {
        /// Empty for the trial that shows whether the sandbox works.
        argv: Vec<OsString>,
        cwd: PathBuf,
        env: Vec<(OsString, OsString)>,
        has_terminal: bool,
        read_only: bool,
        long_lived: bool,
        may_rebase: bool,
        unlocked: Vec<PathBuf>,
        /// Loopback ports whose connections belay itself takes.
        doors: Vec<u16>,
    }
}

message! {
    /// One without a command is answered once the guard is in force.
    Order {
        guard: Option<Guard>,
        command: Option<Command>,
    }
}

message! {
    /// Sent when the command and all that it started have ended.
    Report {
        wait_status: u64,
        /// Why the sandbox ended it.
        stopped: Option<String>,
        denials: Denials,
    }
}
