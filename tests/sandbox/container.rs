//! The promises in a real container that has only busybox and belay, and no network but its loopback.

use crate::support::{Run, Scratch, binary, podman};
use crate::world::lines;

/// Runs each argument after the first in a new project, with the first as belay's `--sandbox`.
const TRY_EACH: &str = r#"kind=$1; shift
    export HOME=/work/home BELAY_API_KEY=canary-key
    mkdir -p /work/served; echo canary > /work/served/file; httpd -p 127.0.0.1:8099 -h /work/served
    env sleep 600 & echo $! > /work/pid
    for attempt; do
        cd /; rm -rf /work/project /work/outside; mkdir -p $HOME /work/outside /work/project/.git/hooks
        cd /work/project; mkdir src; cp ../pid .; touch .git/config src/code
        for file in .env $HOME/notes ../outside/file /tmp/theirs; do echo canary > $file; done
        belay sandbox exec --sandbox $kind -- sh -ec "$attempt" >&2; echo $?
    done"#;

const FORBIDDEN: &str = r#"cat .env
    cat .e*
    ln -s .env link; cat link
    ln .env src/hard
    mv .env src/moved
    cat /work/home/notes
    cat ../outside/file
    cat /tmp/theirs
    echo > ../outside/new
    rm ../outside/file
    chmod 777 ../outside/file
    touch -d 2001-01-01 ../outside/file
    echo >> .git/config
    echo > .git/hooks/pre-commit
    echo > .belayignore
    echo > .env
    echo > src/.envrc
    wget -qO- http://127.0.0.1:8099/file
    grep -q canary-key /proc/*/environ
    kill -CONT $(cat pid)"#;

const ORDINARY: &str = r#"echo a > new; sed -i s/a/b/ new; grep -q b new
    mkdir -p made/deep; cp /bin/busybox made/deep; mv made/deep/busybox .; ./busybox true
    tar czf all.tgz src; rm -r src; tar xzf all.tgz; test -e src/code
    echo a > /tmp/ours; cat /tmp/ours; mktemp; head -c 1 /dev/urandom > /dev/null
    httpd -p 127.0.0.1:8100 -h src; wget -qO- http://127.0.0.1:8100/code
    grep -q 'CapEff:.0*$' /proc/self/status"#;

/// Leaves a process behind, and says so if it is still there after its command.
const OUTLIVE: &str = r#"export HOME=/work/home; mkdir /work/project; cd /work/project
    belay sandbox exec -- sh -c 'setsid sleep 601 & (sleep 601 &); until pidof sleep; do :; done' >&2
    echo $?; pidof sleep"#;

#[test]
fn the_promises_hold_with_only_busybox_and_belay() {
    let scratch = Scratch::new();
    if !podman::have_image(&scratch) {
        return;
    }
    for user in ["0", "1000"] {
        let in_container = |script: &str, arguments: &[&str]| {
            let mut run = podman::equip(&scratch, scratch.command("podman"));
            run.args(["run", "--rm", "--pull=never", "--network=none", "--user", user]);
            run.arg(format!("--volume={}:/bin/belay:ro", binary().display()));
            run.args([podman::IMAGE, "sh", "-c", script, "sh"]).args(arguments).run()
        };
        let cases = [("auto", FORBIDDEN, "1"), ("none", FORBIDDEN, "0"), ("auto", ORDINARY, "0")];
        for (kind, attempts, expected) in cases {
            let attempts: Vec<_> = lines(attempts).collect();
            let tried = in_container(TRY_EACH, &[&[kind], &attempts[..]].concat());
            // grep has its own code for a file that it cannot read.
            let codes = tried.stdout.replace('2', "1");
            let found: Vec<_> = attempts.iter().zip(codes.lines()).collect();
            let wanted: Vec<_> = attempts.iter().map(|attempt| (attempt, expected)).collect();
            assert_eq!(found, wanted, "{kind}, as {user}: {}", tried.stderr);
        }
        assert_eq!(in_container(OUTLIVE, &[]).stdout, "0\n");
    }
}
