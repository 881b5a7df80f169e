//! A belay built with a throwaway key, and channels signed by that key: sound ones and faulty ones.

use std::env::consts::ARCH;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use belay::digest::sha256_hex;

use crate::https;
use crate::support::scratch::write;
use crate::support::{Run, Scratch};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const RUNNING: &str = env!("CARGO_PKG_VERSION");
pub const NEWER: &str = "900.10.0";
pub const OLDER: &str = "0.0.9";

/// Kept between runs, so that the keyed binary is not rebuilt for a new key each time.
pub fn cache() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("release");
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub struct Key {
    pub secret_file: PathBuf,
    pub public: String,
}

impl Key {
    pub fn named(name: &str) -> Self {
        let _alone = belay::state::lock(&cache().join("keys.lock")).unwrap();
        let (secret_file, public_file) = (cache().join(name), cache().join(format!("{name}.pub")));
        if !public_file.exists() {
            let mut minisign = Command::new("minisign");
            minisign.args(["-G", "-W", "-f", "-s"]).arg(&secret_file).arg("-p").arg(&public_file);
            minisign.run().expect_code(0);
        }
        let public = fs::read_to_string(public_file).unwrap().lines().last().unwrap().into();
        Self { secret_file, public }
    }

    pub fn release() -> Self {
        Self::named("release")
    }

    pub fn sign(&self, file: &Path, comment: &str) {
        let mut minisign = Command::new("minisign");
        minisign.args(["-S", "-l", "-t", comment, "-s"]).arg(&self.secret_file);
        minisign.arg("-m").arg(file).run().expect_code(0);
    }
}

/// The key and the channel are build inputs, so the binary under test cannot be given them.
pub fn keyed_belay() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    BUILT.get_or_init(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(ROOT).args(["build", "--frozen", "--target-dir"]).arg(cache());
        cargo
            .env("BELAY_RELEASE_KEY", Key::release().public)
            .env("BELAY_RELEASE_URL", https::url());
        cargo.run().expect_code(0);
        cache().join("debug/belay")
    })
}

/// Copies in another process: a file that this one had open for writing could be busy when run.
pub fn copy_program(from: &Path, to: &Path) {
    Command::new("install").arg("-D").arg(from).arg(to).run().expect_code(0);
}

pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// A stand-in for belay that knows only its version.
pub fn stand_in(version: &str) -> String {
    format!("#!/bin/sh\necho 'belay {version}'\n")
}

pub struct Channel {
    pub folder: PathBuf,
    version: String,
}

impl Channel {
    pub fn new(scratch: &Scratch, version: &str) -> Self {
        let mut channel = Self { folder: scratch.base.join("the channel"), version: String::new() };
        channel.publish(version, &stand_in(version));
        channel
    }

    pub fn publish(&mut self, version: &str, program: &str) {
        self.version = version.into();
        write(&self.folder.join("VERSION"), format!("{version}\n"));
        let content = self.folder.with_file_name("content");
        for name in
            ["belay.1", "completions/belay.bash", "completions/belay.fish", "completions/_belay"]
        {
            write(&content.join(name), name);
        }
        write(&content.join("belay"), program);
        fs::set_permissions(content.join("belay"), PermissionsExt::from_mode(0o755)).unwrap();
        let [binary, archive] = self.downloads();
        write(&binary, program);
        Command::new("tar")
            .arg("-czf")
            .arg(archive)
            .arg("-C")
            .arg(content)
            .arg(".")
            .run()
            .expect_code(0);
        let lines = self.downloads().map(|path| {
            let name = path.file_name().unwrap().display();
            format!("{}  {name}\n", sha256_hex(fs::read(&path).unwrap()))
        });
        write(&self.sums(), lines.concat());
        self.sign_with(&Key::release());
    }

    /// What `belay update` fetches, and what install.sh does.
    fn downloads(&self) -> [PathBuf; 2] {
        ["", ".tar.gz"]
            .map(|end| self.folder.join(format!("belay_{}_linux_{ARCH}{end}", self.version)))
    }

    fn sums(&self) -> PathBuf {
        self.folder.join(format!("belay_{}_SHA256SUMS", self.version))
    }

    pub fn signature(&self) -> PathBuf {
        self.sums().with_added_extension("minisig")
    }

    pub fn sign_with(&self, key: &Key) {
        key.sign(&self.sums(), &format!("belay {}", self.version));
    }

    /// A mistake of the publisher's: the list is wrong, and its signature is good.
    fn resign(&self, change: impl Fn(&str) -> String) {
        edit(&self.sums(), change);
        self.sign_with(&Key::release());
    }
}

pub fn edit(path: &Path, change: impl Fn(&str) -> String) {
    write(path, change(&fs::read_to_string(path).unwrap()));
}

fn with_zero_checksums(sums: &str) -> String {
    sums.lines().map(|line| format!("{}{}\n", "0".repeat(64), &line[64..])).collect()
}

pub struct Fault {
    pub name: &'static str,
    pub cause: fn(&mut Channel),
    pub update_says: &'static str,
    pub script_says: &'static str,
}

/// Each spoils a sound channel of [`NEWER`].
pub const FAULTS: &[Fault] = &[
    Fault {
        name: "a wrong key",
        cause: |channel| channel.sign_with(&Key::named("stranger")),
        update_says: "another key",
        script_says: "not signed by the release key",
    },
    Fault {
        name: "no signature",
        cause: |channel| fs::remove_file(channel.signature()).unwrap(),
        update_says: "minisig",
        script_says: "cannot fetch",
    },
    Fault {
        name: "an empty signature",
        cause: |channel| write(&channel.signature(), ""),
        update_says: "not in the format",
        script_says: "not signed by the release key",
    },
    Fault {
        name: "another program with its checksums, under the old signature",
        cause: |channel| {
            let signature = fs::read(channel.signature()).unwrap();
            channel.publish(NEWER, &format!("{}# altered\n", stand_in(NEWER)));
            write(&channel.signature(), signature);
        },
        update_says: "altered after it was signed",
        script_says: "not signed by the release key",
    },
    Fault {
        name: "another program under the old checksums",
        cause: |channel| {
            let kept = [channel.sums(), channel.signature()].map(|path| (fs::read(&path), path));
            channel.publish(NEWER, &format!("{}# altered\n", stand_in(NEWER)));
            kept.into_iter().for_each(|(content, path)| write(&path, content.unwrap()));
        },
        update_says: "does not match",
        script_says: "does not match",
    },
    Fault {
        name: "an altered trusted comment",
        cause: |channel| {
            Key::release().sign(&channel.sums(), &format!("belay {OLDER}"));
            edit(&channel.signature(), |text| text.replace(OLDER, NEWER));
        },
        update_says: "trusted comment was altered",
        script_says: "not signed by the release key",
    },
    Fault {
        name: "a signature for another version",
        cause: |channel| Key::release().sign(&channel.sums(), &format!("belay {NEWER}1")),
        update_says: "another version",
        script_says: "another version",
    },
    Fault {
        name: "a conflicting line after the right one",
        cause: |channel| channel.resign(|sums| sums.to_owned() + &with_zero_checksums(sums)),
        update_says: "twice",
        script_says: "twice",
    },
    Fault {
        name: "a conflicting line before the right one",
        cause: |channel| channel.resign(|sums| with_zero_checksums(sums) + sums),
        update_says: "twice",
        script_says: "twice",
    },
    Fault {
        name: "a malformed line",
        cause: |channel| channel.resign(|sums| format!("{sums}abc  other\n")),
        update_says: "line 3 of the checksum list is malformed",
        script_says: "malformed",
    },
    Fault {
        name: "lines only for longer names",
        cause: |channel| channel.resign(|sums| sums.replace('\n', ".old\n")),
        update_says: "does not name",
        script_says: "does not match",
    },
    Fault {
        name: "an old version",
        cause: |channel| channel.publish(OLDER, &stand_in(OLDER)),
        update_says: "older than",
        script_says: "older than",
    },
    Fault {
        name: "a path for a version",
        cause: |channel| write(&channel.folder.join("VERSION"), "../1.0.0\n"),
        update_says: "holds no version",
        script_says: "three numbers",
    },
    Fault {
        name: "an oversized list",
        cause: |channel| write(&channel.sums(), vec![b'0'; 1 << 20]),
        update_says: "larger than",
        script_says: "larger than",
    },
    Fault {
        name: "a program that fails",
        cause: |channel| channel.publish(NEWER, "#!/bin/sh\nexit 1\n"),
        update_says: "does not run here",
        script_says: "does not run here",
    },
    Fault {
        name: "a program of another version",
        cause: |channel| channel.publish(NEWER, &stand_in(OLDER)),
        update_says: "does not run here",
        script_says: "does not run here",
    },
];

/// When it is tried out, it kills its process group: the updater or installer, which has its own.
pub const KILLS_ITS_INSTALLER: &str = "#!/bin/sh\nkill -KILL 0\n";
