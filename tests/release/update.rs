//! `belay update`, run from a copy of the keyed binary.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use belay::update::package_manager;

use crate::channel::*;
use crate::https::{Delivery, Server};
use crate::support::scratch::write;
use crate::support::{Finished, Run, Scratch, assert_contains, have, wait_until};

struct Installed {
    scratch: Scratch,
    path: PathBuf,
}

impl Installed {
    fn at(relative: &str) -> Option<Self> {
        (have("minisign") && have("openssl")).then(|| {
            let scratch = Scratch::new();
            let path = scratch.home.join(relative);
            copy_program(keyed_belay(), &path);
            Self { scratch, path }
        })
    }

    fn new() -> Option<Self> {
        Self::at("bin/belay")
    }

    fn update(&self) -> Command {
        let mut command = self.scratch.command(&self.path);
        command.arg("update").process_group(0);
        command
    }

    fn update_from(&self, channel: &Channel) -> Command {
        let mut command = self.update();
        command.arg("--from").arg(&channel.folder);
        command
    }

    fn update_over_https(&self, channel: &Channel, delivery: Delivery) -> Finished {
        let server = Server::start(&self.scratch, &channel.folder, delivery);
        self.scratch.configure(&format!("ca_file = '{}'\n", server.ca_file.display()));
        self.update().run()
    }

    fn is_unchanged(&self) -> bool {
        fs::read(&self.path).unwrap() == fs::read(keyed_belay()).unwrap()
    }

    fn is_alone(&self) -> bool {
        names_in(self.path.parent().unwrap()) == ["belay"]
    }

    #[track_caller]
    fn assert_updated(&self) {
        assert_eq!(fs::read_to_string(&self.path).unwrap(), stand_in(NEWER));
        assert!(self.is_alone());
    }
}

#[test]
fn updates_over_https() {
    let Some(belay) = Installed::new() else { return };
    let channel = Channel::new(&belay.scratch, NEWER);
    let run = belay.update_over_https(&channel, Delivery::Whole).expect_code(0);
    assert_eq!(run.stdout, format!("Updated belay from {RUNNING} to {NEWER}.\n"));
    belay.assert_updated();
}

#[test]
fn updates_from_a_folder_and_keeps_the_mode() {
    let Some(belay) = Installed::new() else { return };
    fs::set_permissions(&belay.path, PermissionsExt::from_mode(0o750)).unwrap();
    let run = belay.update_from(&Channel::new(&belay.scratch, NEWER)).arg("--json").run();
    assert_eq!(run.expect_code(0).json()["status"].text(), "updated");
    belay.assert_updated();
    assert_eq!(fs::metadata(&belay.path).unwrap().mode() & 0o7777, 0o750);
}

#[test]
fn a_faulty_channel_installs_nothing() {
    let Some(belay) = Installed::new() else { return };
    for fault in FAULTS {
        let mut channel = Channel::new(&belay.scratch, NEWER);
        (fault.cause)(&mut channel);
        for run in
            [belay.update_from(&channel).run(), belay.update_over_https(&channel, Delivery::Whole)]
        {
            assert!(
                run.code > 0 && run.stderr.contains(fault.update_says),
                "{}: {run:?}",
                fault.name
            );
            assert!(belay.is_unchanged() && belay.is_alone(), "{}", fault.name);
        }
    }
}

#[test]
fn a_cut_download_installs_nothing() {
    let Some(belay) = Installed::new() else { return };
    let run = belay.update_over_https(&Channel::new(&belay.scratch, NEWER), Delivery::Cut);
    assert!(run.code > 0 && run.stderr.contains("_linux_"), "{run:?}");
    assert!(belay.is_unchanged() && belay.is_alone());
}

#[test]
fn a_kill_in_mid_update_leaves_the_old_binary_and_the_next_update_works() {
    let Some(belay) = Installed::new() else { return };
    let mut channel = Channel::new(&belay.scratch, NEWER);
    channel.publish(NEWER, KILLS_ITS_INSTALLER);
    belay.update_from(&channel).run().expect_code(-1);
    assert!(belay.is_unchanged() && !belay.is_alone());

    belay.update_from(&Channel::new(&belay.scratch, NEWER)).run().expect_code(0);
    belay.assert_updated();
}

#[test]
fn check_and_a_current_release_change_nothing() {
    let Some(belay) = Installed::new() else { return };
    let check =
        belay.update_from(&Channel::new(&belay.scratch, NEWER)).args(["--check", "--json"]).run();
    let report = check.expect_code(0).json();
    assert_eq!((report["status"].text(), report["latest"].text()), ("available", NEWER));
    let current = belay.update_from(&Channel::new(&belay.scratch, RUNNING)).run().expect_code(0);
    assert_contains(&current.stdout, "is the latest release");
    assert!(belay.is_unchanged() && belay.is_alone());
}

#[test]
fn no_variable_changes_the_key_or_the_channel() {
    let Some(belay) = Installed::new() else { return };
    let (mut channel, stranger) = (Channel::new(&belay.scratch, NEWER), Key::named("stranger"));
    channel.sign_with(&stranger);
    let run = belay.update_from(&channel).env("BELAY_RELEASE_KEY", &stranger.public).run();
    assert_contains(&run.expect_code(8).stderr, "another key");

    channel.publish(NEWER, &stand_in(NEWER));
    let server = Server::start(&belay.scratch, &belay.scratch.project, Delivery::Whole);
    belay.scratch.write("VERSION", "from the built-in channel");
    belay.scratch.configure(&format!("ca_file = '{}'\n", server.ca_file.display()));
    let variables = ["BELAY_RELEASE_URL", "BELAY_DL_BASE"].map(|name| (name, &channel.folder));
    let run = belay.update().envs(variables).env("BELAY_VERSION", NEWER).run();
    assert_contains(&run.expect_code(8).stderr, "holds no version");
    assert!(belay.is_unchanged());
}

#[test]
fn a_signature_and_version_with_crlf_still_verify() {
    let Some(belay) = Installed::new() else { return };
    let channel = Channel::new(&belay.scratch, NEWER);
    for path in [channel.signature(), channel.folder.join("VERSION")] {
        edit(&path, |text| text.replace('\n', "\r\n"));
    }
    belay.update_from(&channel).run().expect_code(0);
    belay.assert_updated();
}

#[test]
fn a_fifo_in_the_folder_does_not_hang() {
    let Some(belay) = Installed::new() else { return };
    belay.scratch.command("mkfifo").arg("VERSION").run().expect_code(0);
    let run = belay.update().args(["--from", "."]).run().expect_code(8);
    assert_contains(&run.stderr, "holds no version");
}

#[test]
fn an_update_that_waited_does_not_replace_a_later_one() {
    let Some(belay) = Installed::new() else { return };
    let folder = fs::File::open(belay.path.parent().unwrap()).unwrap();
    folder.lock().unwrap();
    let mut update = belay.update_from(&Channel::new(&belay.scratch, NEWER));
    let waiting = update.stderr(Stdio::piped()).spawn().unwrap();
    wait_until("the update waits for the lock", || {
        let waits =
            |line: &str| line.contains("->") && line.contains(&format!(" {} ", waiting.id()));
        fs::read_to_string("/proc/locks").unwrap().lines().any(waits)
    });
    fs::remove_file(&belay.path).unwrap();
    write(&belay.path, "a later release");
    folder.unlock().unwrap();
    let run = Finished::from(waiting.wait_with_output().unwrap()).expect_code(1);
    assert_contains(&run.stderr, "was replaced");
    assert_eq!(fs::read(&belay.path).unwrap(), b"a later release");
}

#[test]
fn a_binary_of_homebrew_is_left_alone_even_through_its_link() {
    let Some(belay) = Installed::at("brew/Cellar/belay/1/bin/belay") else { return };
    let (link, channel) = (belay.scratch.path("belay"), Channel::new(&belay.scratch, NEWER));
    symlink(&belay.path, &link).unwrap();
    let run = belay.scratch.command(link).args(["update", "--from"]).arg(&channel.folder).run();
    assert_contains(&run.expect_code(8).stderr, "Update it with Homebrew");
    assert!(belay.is_unchanged());
    belay.update_from(&channel).arg("--check").run().expect_code(0);
}

#[test]
fn package_managers_are_known_by_where_they_install() {
    for owned in
        ["/usr/bin/belay", "/nix/store/a-belay/bin/belay", "/usr/local/Cellar/belay/1/bin/belay"]
    {
        assert!(package_manager(Path::new(owned)).is_some(), "{owned}");
    }
    for free in ["/belay", "/opt/belay/belay", "/usr/local/tools/bin/belay", "/usrs/bin/belay"] {
        assert_eq!(package_manager(Path::new(free)), None, "{free}");
    }
    let scratch =
        Scratch::with_files(&[(".crates.toml", "[v1]\n\"belayer 1.0.0\" = [\"belayer\"]\n")]);
    assert_eq!(package_manager(&scratch.path("bin/belay")), None);
    scratch.write(".crates.toml", "[v1]\n\"belay 0.1.0 (path+file:///source)\" = [\"belay\"]\n");
    assert_eq!(package_manager(&scratch.path("bin/belay")), Some("cargo"));
}

#[test]
fn a_build_without_a_key_says_that_it_cannot_update() {
    let scratch = Scratch::new();
    let plain =
        |arguments: &[&str]| scratch.command(env!("CARGO_BIN_EXE_belay")).args(arguments).run();
    assert_contains(&plain(&["update"]).expect_code(7).stderr, "this build cannot update");
    assert_contains(&plain(&["version"]).expect_code(0).stdout, "cannot update");
}
