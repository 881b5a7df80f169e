//! install.sh under dash and busybox, with each of its verifiers.

use std::fs;
use std::os::unix::fs::symlink;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::channel::*;
use crate::https::{self, Delivery, Server};
use crate::support::scratch::write;
use crate::support::{Finished, Run, Scratch, assert_contains, have};

/// Besides a verifier, a shell and curl, this is all that the script may call.
const UTILITIES: &str = "cat chmod cut grep gzip head mkdir mktemp mv rm sed sha256sum sort sync tail tar tr uname uniq wc";

/// A home, and a PATH that holds only what the script needs.
struct Host {
    scratch: Scratch,
    tools: PathBuf,
}

impl Host {
    fn new(shell: &str, verifier: Option<&str>) -> Self {
        let scratch = Scratch::new();
        let tools = scratch.base.join("tools");
        fs::create_dir(&tools).unwrap();
        let link = |program: &str, name: &str| {
            let found = scratch.command("sh").args(["-c", "command -v \"$0\"", program]).run();
            symlink(found.expect_code(0).stdout.trim_end(), tools.join(name)).unwrap();
        };
        link(shell, "sh");
        UTILITIES
            .split(' ')
            .for_each(|name| link(if shell == "busybox" { shell } else { name }, name));
        verifier.into_iter().chain(["curl"]).for_each(|name| link(name, name));
        Self { scratch, tools }
    }

    fn each() -> Vec<Self> {
        if !["dash", "busybox", "minisign", "openssl", "curl"].into_iter().all(have) {
            return Vec::new();
        }
        let with_each_verifier =
            |shell| ["minisign", "openssl"].map(|name| Self::new(shell, Some(name)));
        ["dash", "busybox"].into_iter().flat_map(with_each_verifier).collect()
    }

    fn shell(&self, channel: &Channel) -> Command {
        let mut shell = self.scratch.command(self.tools.join("sh"));
        shell.env("PATH", &self.tools).env("TMPDIR", &self.scratch.project).process_group(0);
        shell.env("BELAY_RELEASE_KEY", Key::release().public).env("BELAY_DL_BASE", &channel.folder);
        shell
    }

    fn install(&self, channel: &Channel) -> Command {
        let mut shell = self.shell(channel);
        shell.arg(script());
        shell
    }

    fn install_over_https(&self, channel: &Channel, delivery: Delivery) -> Finished {
        let server = Server::start(&self.scratch, &channel.folder, delivery);
        let mut install = self.install(channel);
        install.env("BELAY_DL_BASE", https::url()).env("CURL_CA_BUNDLE", &server.ca_file).run()
    }

    fn bin(&self) -> PathBuf {
        self.scratch.home.join(".local/bin")
    }

    fn installed(&self) -> Option<String> {
        fs::read_to_string(self.bin().join("belay")).ok()
    }

    fn install_running_version(&self) {
        self.install(&Channel::new(&self.scratch, RUNNING)).run().expect_code(0);
    }

    fn left_nothing_behind(&self) -> bool {
        names_in(&self.bin()) == ["belay"] && names_in(&self.scratch.project).is_empty()
    }
}

fn script() -> PathBuf {
    Path::new(ROOT).join("install.sh")
}

#[test]
fn installs_over_https_with_completions_and_the_man_page() {
    for host in Host::each() {
        host.install_over_https(&Channel::new(&host.scratch, NEWER), Delivery::Whole)
            .expect_code(0);
        assert_eq!(host.installed(), Some(stand_in(NEWER)));
        assert!(host.left_nothing_behind());
        for (path, source) in [
            ("man/man1/belay.1", "belay.1"),
            ("bash-completion/completions/belay", "completions/belay.bash"),
            ("fish/vendor_completions.d/belay.fish", "completions/belay.fish"),
            ("zsh/site-functions/_belay", "completions/_belay"),
        ] {
            let installed = fs::read_to_string(host.scratch.home.join(".local/share").join(path));
            assert_eq!(installed.unwrap(), source);
        }
    }
}

#[test]
fn a_faulty_channel_installs_nothing() {
    for host in Host::each() {
        host.install_running_version();
        for fault in FAULTS {
            let mut channel = Channel::new(&host.scratch, NEWER);
            (fault.cause)(&mut channel);
            // The switch must not weaken a host that can verify.
            let run = host.install(&channel).env("BELAY_CHECKSUM_ONLY", "1").run();
            assert!(
                run.code == 1 && run.stderr.contains(fault.script_says),
                "{}: {run:?}",
                fault.name
            );
            assert_eq!(host.installed(), Some(stand_in(RUNNING)), "{}", fault.name);
            assert!(host.left_nothing_behind(), "{}", fault.name);
        }
    }
}

#[test]
fn a_cut_download_or_a_kill_installs_nothing() {
    for host in Host::each() {
        host.install_running_version();
        let mut channel = Channel::new(&host.scratch, NEWER);
        let cut = host.install_over_https(&channel, Delivery::Cut).expect_code(1);
        assert_contains(&cut.stderr, "cannot fetch");
        channel.publish(NEWER, KILLS_ITS_INSTALLER);
        host.install(&channel).run().expect_code(-1);
        assert_eq!(host.installed(), Some(stand_in(RUNNING)));

        host.install_running_version();
        assert_eq!(names_in(&host.bin()), ["belay"]);
    }
}

#[test]
fn a_script_cut_off_anywhere_does_nothing() {
    let Some(host) = Host::each().pop() else { return };
    let (channel, script) = (Channel::new(&host.scratch, NEWER), fs::read(script()).unwrap());
    let closing_brace = script.iter().rposition(|byte| *byte == b'}').unwrap();
    for length in (0..closing_brace).step_by(97).chain(closing_brace - 8..=closing_brace) {
        host.shell(&channel).run_with_input(&script[..length]);
        assert_eq!(names_in(&host.scratch.home), [".gitconfig"], "cut at {length}");
    }
    host.shell(&channel).run_with_input(&script).expect_code(0);
    assert_eq!(host.installed(), Some(stand_in(NEWER)));
}

#[test]
fn without_a_verifier_a_checksum_alone_must_be_accepted() {
    if Host::each().is_empty() {
        return;
    }
    let host = Host::new("dash", None);
    let channel = Channel::new(&host.scratch, NEWER);
    assert_contains(&host.install(&channel).run().expect_code(1).stderr, "BELAY_CHECKSUM_ONLY=1");
    assert_eq!(host.installed(), None);
    let accepted = host.install(&channel).env("BELAY_CHECKSUM_ONLY", "1").run().expect_code(0);
    assert_contains(&accepted.stderr, "NOT checked");
    assert_eq!(host.installed(), Some(stand_in(NEWER)));
}

#[test]
fn plain_http_and_a_missing_key_are_refused() {
    let Some(host) = Host::each().pop() else { return };
    let channel = Channel::new(&host.scratch, NEWER);
    let plain = https::url().replace("https", "http");
    let run = host.install(&channel).env("BELAY_DL_BASE", plain).run().expect_code(1);
    assert_contains(&run.stderr, "must be an https:// URL");
    let run = host.install(&channel).env_remove("BELAY_RELEASE_KEY").run().expect_code(1);
    assert_contains(&run.stderr, "no release key");
    assert_eq!(host.installed(), None);
}

#[test]
fn a_named_version_installs_even_if_it_is_older() {
    let Some(host) = Host::each().pop() else { return };
    let mut channel = Channel::new(&host.scratch, OLDER);
    channel.publish(NEWER, &stand_in(NEWER));
    host.install(&channel).run().expect_code(0);
    host.install(&channel).env("BELAY_VERSION", format!("v{OLDER}")).run().expect_code(0);
    assert_eq!(host.installed(), Some(stand_in(OLDER)));
}

#[test]
fn the_profile_gains_one_line_in_which_the_folder_stays_text() {
    let Some(host) = Host::each().pop() else { return };
    let (channel, home) = (Channel::new(&host.scratch, NEWER), &host.scratch.home);
    let (folder, profile) = (home.join("it's $(echo a) `b` \"c\" \\ é"), home.join(".profile"));
    let install = || {
        let mut install = host.install(&channel);
        install.env("BELAY_INSTALL_DIR", &folder);
        install
    };
    install().env("BELAY_NO_MODIFY_PATH", "1").run().expect_code(0);
    assert!(!profile.exists());

    write(&profile, "unfinished=line");
    install().run().expect_code(0);
    install().run().expect_code(0);
    assert_eq!(fs::read_to_string(&profile).unwrap().matches("export PATH").count(), 1);
    let login = host.shell(&channel).args(["-c", ". ~/.profile; echo $unfinished; belay"]).run();
    assert_eq!(login.expect_code(0).stdout, format!("line\nbelay {NEWER}\n"));
}
