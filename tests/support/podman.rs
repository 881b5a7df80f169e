//! Real podman, with its settings and images in a scratch folder.

use std::process::Command;

use super::scratch::write;
use super::{Run, Scratch, binary, have, have_root};

pub const IMAGE: &str = "localhost/test";

/// Makes an image of busybox, with the libraries that it and a development build of belay need.
/// If that cannot be done here, the test is skipped, and should return.
pub fn have_image(scratch: &Scratch) -> bool {
    if !(have_root() && have("podman") && have("runc") && have("busybox")) {
        return false;
    }
    let base = scratch.base.display();
    let engine = "[engine]\nruntime = \"runc\"\ncgroup_manager = \"cgroupfs\"\n\
        [containers]\ndefault_ulimits = [\"nofile=1024:1024\", \"nproc=1024:1024\"]\n";
    let storage = format!(
        "[storage]\ndriver = \"vfs\"\ngraphroot = \"{base}/images\"\nrunroot = \"{base}/run\"\n"
    );
    write(&scratch.base.join("containers.conf"), engine);
    write(&scratch.base.join("storage.conf"), storage);
    let script = r#"set -e; mkdir -p ../root/bin ../root/tmp ../root/work; cd ../root; chmod 1777 tmp work
        cp "$(command -v busybox)" bin; echo in-the-image > marker
        for name in $(busybox --list | grep -v busybox); do ln -s busybox "bin/$name"; done
        for library in $(ldd bin/busybox "$0" | grep -o '[[:space:]]/[^ ]*'); do cp -L --parents "$library" .; done
        tar c . | podman import --change ENV=PATH=/bin - "$1""#;
    let mut build = scratch.command("sh");
    build.args(["-c", script]).arg(binary()).arg(IMAGE);
    equip(scratch, build).run().expect_code(0);
    true
}

pub fn equip(scratch: &Scratch, mut command: Command) -> Command {
    command.env("CONTAINERS_CONF", scratch.base.join("containers.conf"));
    command.env("CONTAINERS_STORAGE_CONF", scratch.base.join("storage.conf"));
    command
}
