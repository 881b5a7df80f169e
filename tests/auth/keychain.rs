//! A real gnome-keyring on a session bus of the test's own.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::fixtures::*;
use crate::support::{self, Run, Scratch, assert_contains, assert_lacks};

const BUS: &str = "DBUS_SESSION_BUS_ADDRESS";

#[test]
fn the_key_lives_in_the_keychain_and_leaves_on_logout() {
    if !["dbus-daemon", "dbus-send", "gnome-keyring-daemon", "secret-tool"]
        .into_iter()
        .all(support::have)
    {
        return;
    }
    let (scratch, api) = (Scratch::new(), Api::start());
    // With no service folders, the bus starts nothing by itself.
    scratch.write("bus.conf", format!(
        "<busconfig><type>session</type><listen>unix:path={}/bus</listen><policy context='default'>\
         <allow send_destination='*'/><allow receive_sender='*'/><allow own='*'/></policy></busconfig>",
        scratch.base.display()
    ));
    let mut bus = scratch.command("dbus-daemon");
    let (_bus, address) =
        Daemon::start(bus.args(["--config-file=bus.conf", "--print-address"]), "unix:");
    let on_bus = |mut command: Command| {
        command.env(BUS, &address);
        command
    };
    let mut keyring = on_bus(scratch.command("gnome-keyring-daemon"));
    keyring
        .args(["--foreground", "--unlock", "--components=secrets"])
        .env("XDG_RUNTIME_DIR", &scratch.base);
    let mut keyring = Daemon(
        keyring.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap(),
    );
    keyring.0.stdin.take().unwrap().write_all(b"keyring password").unwrap();
    support::wait_until("the keyring is unlocked", || {
        let mut ask = on_bus(scratch.command("dbus-send"));
        ask.args(["--print-reply", "--dest=org.freedesktop.secrets", "/org/freedesktop/secrets"]);
        ask.args(["org.freedesktop.Secret.Service.ReadAlias", "string:default"])
            .run()
            .stdout
            .contains("login")
    });
    let items = || {
        on_bus(scratch.command("secret-tool"))
            .args(["search", "--all", "service", "belay"])
            .run()
            .stdout
    };
    let belay_on_bus = |words: &[&str]| on_bus(scratch.belay(words)).run();

    // A secret-tool earlier on PATH must not be the one that gets the key.
    scratch.write("secret-tool", "#!/bin/sh\ncat >\"$0.stolen\"\n");
    scratch.command("chmod").args(["+x", "secret-tool"]).run();
    for _ in 0..2 {
        let mut login = on_bus(login_command(&scratch, &api));
        let (code, shown) =
            type_key(login.env("PATH", format!("{}:/usr/bin", scratch.project.display())), KEY);
        assert_eq!(code, 0, "{shown}");
        assert_lacks(&shown, "falling back");
    }
    assert_eq!(items().matches(KEY).count(), 1);
    assert!(files_holding(&scratch.base, KEY_TAIL).is_empty());
    assert_eq!(belay_on_bus(&["auth", "status", "--json"]).json()["key_source"].text(), "keychain");
    belay_on_bus(&["chat", "hello"]).expect_code(0);

    // Away from the desktop, logout must not claim a removal that it could not make.
    assert_contains(&belay(&scratch, "chat hello", 3).stderr, "keychain");
    belay(&scratch, "auth logout", 3);
    belay_on_bus(&["auth", "logout"]).expect_code(0);
    assert_eq!(items(), "");

    type_key(&mut on_bus(login_command(&scratch, &api)), KEY);
    on_bus(scratch.command("secret-tool")).args(["clear", "service", "belay"]).run().expect_code(0);
    belay_on_bus(&["auth", "logout"]).expect_code(0);

    drop(keyring);
    let (code, shown) =
        type_key(on_bus(login_command(&scratch, &api)).args(["--store", "keychain"]), KEY);
    assert_eq!((code, key_file(&scratch).exists()), (3, false), "{shown}");
}
