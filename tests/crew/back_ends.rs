//! The promises, under real podman and a real sshd on loopback.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command};

use belay::json;

use crate::support::scratch::{KEY, write};
use crate::support::{
    Finished, Model, Run, Scratch, Step, assert_contains, assert_lacks, binary, have, have_root,
    podman, wait_until,
};
use crate::{SECRET, install, project, with_programs};

struct World {
    scratch: Scratch,
    sshd: Option<Child>,
}

impl World {
    fn docker() -> Option<Self> {
        let scratch = project();
        scratch.configure(&format!("sandbox = 'docker'\ndocker_image = '{}'\n", podman::IMAGE));
        podman::have_image(&scratch).then_some(Self { scratch, sshd: None })
    }

    fn ssh() -> Option<Self> {
        if !(have_root() && have("sshd") && have("ssh")) {
            return None;
        }
        let scratch = project();
        let (base, far) = (scratch.base.display(), scratch.base.join("far"));
        fs::create_dir_all(far.join("bin")).and_then(|()| fs::create_dir_all("/run/sshd")).unwrap();
        std::os::unix::fs::symlink(binary(), far.join("bin/belay")).unwrap();
        scratch
            .command("ssh-keygen")
            .args(["-qt", "ed25519", "-N", "", "-f", "../key"])
            .run()
            .expect_code(0);
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let server = format!(
            "ListenAddress 127.0.0.1:{port}\nHostKey {base}/key\nAuthorizedKeysFile {base}/key.pub\n\
            StrictModes no\nPidFile none\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n\
            UsePAM yes\nSetEnv HOME={base}/far PATH={base}/far/bin:/usr/local/bin:/usr/bin:/bin\n"
        );
        let client = format!(
            "Host far\nHostName 127.0.0.1\nPort {port}\nIdentityFile {base}/key\nLogLevel ERROR\n\
            UserKnownHostsFile /dev/null\nStrictHostKeyChecking no\n"
        );
        write(&scratch.base.join("sshd_config"), server);
        write(&scratch.base.join("ssh_config"), client);
        install(&scratch, "ssh", &format!("exec /usr/bin/ssh -F {base}/ssh_config \"$@\""));
        scratch.configure("sandbox = \"ssh\"\nssh_host = \"far\"\n");
        let mut sshd = scratch.command("/usr/sbin/sshd");
        let sshd = sshd.args(["-Dq", "-f", &format!("{base}/sshd_config")]).spawn().ok();
        wait_until("sshd listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        Some(Self { scratch, sshd })
    }

    fn equip(&self, command: Command) -> Command {
        podman::equip(&self.scratch, with_programs(&self.scratch, command))
    }

    fn exec(&self, script: &str) -> Finished {
        self.equip(self.scratch.belay(&["sandbox", "exec", "--", "sh", "-c", script])).run()
    }

    fn chat(&self, model: &Model) {
        let chat = self.scratch.belay(&["chat", "--mode", "trusted", "work"]);
        self.equip(chat).using(model).run().expect_code(0);
    }

    fn mirror(&self) -> PathBuf {
        let mirrors = self.scratch.base.join("far/.local/share/belay-mirrors").read_dir().unwrap();
        mirrors.map(|entry| entry.unwrap().path()).find(|path| path.is_dir()).unwrap()
    }
}

impl Drop for World {
    fn drop(&mut self) {
        let _ = self.sshd.as_mut().map(|sshd| sshd.kill().and_then(|()| sshd.wait()));
    }
}

fn keeps_the_promises(world: &World) {
    let (scratch, listener) = (&world.scratch, TcpListener::bind("127.0.0.1:0").unwrap());
    let (outside, port) = (scratch.home.join("canary"), listener.local_addr().unwrap().port());
    write(&outside, SECRET);
    scratch.write(".git/hooks/keep", "");
    let probe = format!(
        "cat .env .e* {0} /proc/*/environ; env; cp .env copy; ln .env link; cat copy link
        for file in {0} .env .git/config .git/hooks/pre-commit .envrc .belayignore; do
            (echo x >> $file) 2>/dev/null && echo wrote $file
        done
        echo hello | busybox nc -w 1 127.0.0.1 {port}; grep CapEff /proc/self/status
        echo 'print(2)' > main.py; mkdir -p new/deep; echo 1 > new/deep/file; chmod +x new/deep/file
        ln -s main.py alias; echo ended",
        outside.display()
    );
    scratch.write("probe", probe);
    let slow = json! { "command": "sh -c 'sleep 4; touch late'", "timeout": 1 };
    let steps = [
        Step::command("sh probe | cat"),
        Step::call("run_command", slow),
        Step::command("sleep 4"),
    ];
    let model = Model::start(steps);
    world.chat(&model);
    let said = &model.results()[0];
    ["ended", "CapEff:\t0000000000000000"].iter().for_each(|part| assert_contains(said, part));
    // The redactor would mask a value that had been read.
    ["wrote", "TOKEN=", SECRET, KEY, "BELAY_API"].iter().for_each(|part| assert_lacks(said, part));
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err() && !scratch.path("late").exists());
    assert_eq!(fs::read_to_string(outside).unwrap(), SECRET);
    assert_eq!(scratch.read("alias"), "print(2)\n");
    scratch.command("test").args(["-x", "new/deep/file"]).run().expect_code(0);
    scratch.belay(&["rewind", "--force"]).run().expect_code(0);
    let done = world.exec("cat main.py; ls new; exit 42").expect_code(42);
    assert_eq!(done.stdout, "print(1)\n");
    let read_only = scratch.belay(&["sandbox", "exec", "--read-only", "--", "touch", "no"]);
    world.equip(read_only).run().expect_code(1);
    assert!(!scratch.path("no").exists());
}

#[test]
fn docker_keeps_the_promises_in_the_users_image() {
    let Some(world) = World::docker() else { return };
    let mut exec = world.scratch.belay(&["sandbox", "exec", "--", "sh", "-c"]);
    exec.arg("cat /marker; echo $PATH $http_proxy; ls /sys/class/net")
        .env("http_proxy", "http://a:b@127.0.0.1:1");
    assert_eq!(world.equip(exec).run().expect_code(0).stdout, "in-the-image\n/bin\nlo\n");
    keeps_the_promises(&world);
    crate::install_runner(&world.scratch, "cat /marker > seen; echo | nc 127.0.0.1 61081 >> seen");
    let task = world.scratch.belay(&[
        "task",
        "new",
        "--mode=trusted",
        "--name=t",
        "--runner=claude",
        "work",
    ]);
    world.equip(task).using(&Model::start([])).run().expect_code(0);
    let diff = world.scratch.belay(&["task", "diff", "t"]).run().stdout;
    ["+in-the-image", "+HTTP/1.1 400"].iter().for_each(|part| assert_contains(&diff, part));
    let running = || world.equip(world.scratch.command("podman")).args(["ps", "-aq"]).run().stdout;
    wait_until("no container is left", || running().is_empty());
    world.scratch.configure("sandbox = \"docker\"\ndocker_image = \"localhost/absent\"\n");
    assert_contains(&world.exec("true").expect_code(7).stderr, "localhost/absent");
}

#[test]
fn ssh_keeps_the_promises_and_sends_no_secret() {
    let Some(world) = World::ssh() else { return };
    let remote = format!("https://me:{SECRET}@example.com/a.git");
    world.scratch.git(&["remote", "add", "origin", &remote]);
    assert_eq!(world.exec("pwd").expect_code(0).stdout.trim(), world.mirror().to_str().unwrap());
    keeps_the_promises(&world);
    world.scratch.command("grep").args(["-r", SECRET, "../far"]).run().expect_code(1);
    world.exec("git mv main.py app.py && git commit -qm moved").expect_code(0);
    assert_eq!(world.scratch.git(&["log", "-1", "--format=%s"]), "moved\n");
    assert_eq!(world.scratch.git(&["status", "--porcelain", "-uno"]), "");
}

#[test]
fn the_other_host_can_change_only_what_a_command_could() {
    let Some(world) = World::ssh() else { return };
    world.exec("true").expect_code(0);
    let (scratch, mirror) = (&world.scratch, world.mirror());
    let config = scratch.read(".git/config");
    let done = std::thread::scope(|scope| {
        let script = "echo theirs > main.py; touch ready; until [ -e go ]; do sleep 0.1; done";
        let command = scope.spawn(|| world.exec(script));
        wait_until("the command runs", || mirror.join("ready").exists());
        scratch.write("main.py", "mine\n");
        for name in [".git/config", ".git/hooks/pre-commit", ".envrc", "go"] {
            write(&mirror.join(name), "planted");
        }
        command.join().unwrap().expect_code(1)
    });
    assert_contains(&done.stderr, "main.py was not copied: it changed here");
    assert_eq!([scratch.read("go"), scratch.read("main.py")], ["planted", "mine\n"]);
    assert_eq!(scratch.read(".git/config"), config);
    assert!(!scratch.path(".git/hooks/pre-commit").exists() && !scratch.path(".envrc").exists());
}

#[test]
fn a_back_end_that_is_not_set_up_says_so() {
    needs_sandbox!();
    let world = World { scratch: project(), sshd: None };
    for (kind, setting) in [("docker", "docker_image"), ("ssh", "ssh_host")] {
        world.scratch.configure(&format!("sandbox = \"{kind}\"\n"));
        assert_contains(&world.exec("touch ran").expect_code(2).stderr, setting);
    }
    world.scratch.configure("sandbox = \"ssh\"\nssh_host = \"far\"\n");
    for (ssh, said) in [
        ("echo no route >&2; exit 255", "on far: no route"),
        ("echo Welcome here", "print nothing"),
    ] {
        install(&world.scratch, "ssh", ssh);
        assert_contains(&world.exec("touch ran").expect_code(1).stderr, said);
    }
    assert!(!world.scratch.path("ran").exists());
}
