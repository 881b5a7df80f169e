//! `belay sandbox exec` and `belay sandbox shell`.

use crate::support::pty::Pty;
use crate::support::{Run, assert_contains, assert_lacks};
use crate::world::{self, Site};

#[test]
fn exec_mirrors_streams_and_exit_codes() {
    for site in world::both().into_iter().map(Site::new) {
        let finished =
            site.exec(&[], "cat; echo error >&2; exit 42").run_with_input("input").expect_code(42);
        assert_eq!((&*finished.stdout, &*finished.stderr), ("input", "error\n"));
        site.exec(&[], "kill -TERM $$").run().expect_code(143);
        let missing = site.belay(&["sandbox", "exec"]).args(["--", "no-such-program"]).run();
        assert_contains(&missing.expect_code(127).stderr, "no-such-program: command not found");
    }
}

#[test]
fn belay_ends_only_when_the_temporary_files_are_gone() {
    for site in world::both().into_iter().map(Site::new) {
        let tmp = site.tmp_name();
        site.succeeds(&format!("mkdir {tmp}; cd {tmp}; mkdir {{1..3000}}"));
        assert!(!std::path::Path::new(&tmp).exists());
    }
}

#[test]
fn auto_takes_the_first_sandbox_that_works() {
    for site in world::both().into_iter().map(Site::new) {
        let finished = site
            .belay(&["sandbox", "exec"])
            .args(["--sandbox=auto", "--verbose", "--", "true"])
            .run();
        let expected =
            if site.world.in_container { "sandbox: landlock" } else { "sandbox: namespaces" };
        assert_contains(&finished.expect_code(0).stderr, expected);
    }
}

#[test]
fn without_a_usable_sandbox_commands_are_refused_with_the_fix() {
    for world in world::both().into_iter().filter(|world| world.in_container) {
        let mut site = Site::new(world);
        let refused = site.exec(&["--sandbox=namespaces"], "touch ran").run().expect_code(7);
        assert_contains(&refused.stderr, "--sandbox landlock");
        let too_old = Site::new(world::World { abi: Some(1), ..world });
        too_old.exec(&[], "true").run().expect_code(7);
        site.wrapper = ["python3", "../in_container.py", "--no-landlock"].map(String::from).into();
        let refused = site.exec(&[], "touch ran").run().expect_code(7);
        assert_contains(&refused.stderr, "Landlock enabled");
        assert!(!site.path("ran").exists());
        site.exec(&["--sandbox=none"], "touch ran").run().expect_code(0);
    }
}

#[test]
fn the_tests_cap_on_landlock_takes_effect() {
    // Below ABI 3, belay refuses openat2.
    let call = "python3 -c 'import ctypes; print(ctypes.CDLL(None).syscall(437, -100, b\".\", bytes(24), ctypes.c_size_t(24)) > 0)'";
    for site in world::some().into_iter().map(Site::new) {
        assert_eq!(
            site.succeeds(call),
            if site.world.abi == Some(2) { "False\n" } else { "True\n" }
        );
    }
}

#[test]
fn a_denial_names_the_path_and_the_setting() {
    for site in world::both().into_iter().map(Site::new) {
        site.prepare("touch '../out side'");
        for (script, hints) in [
            ("cat .env", [".env is a secret path", "`project.fixtures`"]),
            ("cat ../outside/file | wc", ["../outside/file is outside", "`project.read`"]),
            ("touch ../outside/new", ["outside/new is outside", "`project.write`"]),
            ("cat '../out side'", ["../out side is outside", "`belay config add`"]),
            ("git config --global a.b c", ["global settings are fixed", "git -c"]),
            ("mkfifo pipe; cat pipe", ["made a FIFO", "The next command"]),
            ("echo > .envrc", [".envrc is run later", "approval"]),
            ("echo > .git/config", [".git/config is obeyed", "only the user"]),
        ] {
            let finished = site.exec(&[], script).run();
            hints.iter().for_each(|hint| assert_contains(&finished.stderr, hint));
        }
        assert_eq!(site.exec(&[], "touch ../outside/new 2>&-; exit 1").run().stderr, "");
    }
}

#[test]
fn only_listed_and_named_variables_are_passed() {
    for site in world::both().into_iter().map(Site::new) {
        site.open_up("pass_env = ['DATABASE_URL']");
        let variables = [("DATABASE_URL", "named"), ("LC_ALL", "C"), ("SSH_AUTH_SOCK", "/x")];
        let output = site.exec(&[], "env").envs(variables).run().stdout;
        assert_contains(&output, "DATABASE_URL=named");
        assert_contains(&output, "LC_ALL=C");
        assert_lacks(&output, "SSH_AUTH_SOCK");
    }
}

#[test]
fn the_shell_has_a_terminal_of_its_own() {
    for mut site in world::some().into_iter().map(Site::new) {
        site.wrapper = ["setsid", "--ctty"].map(String::from).into();
        let mut pty = Pty::sized(&mut site.belay(&["sandbox", "shell"]), 91, 17);
        pty.send("stty size; cat .env\n").expect("17 91").expect("Permission denied");
        pty.send("sh -c 'echo sle\"\"eping; sleep 600'\n").expect("sleeping").send("\x03");
        pty.send("echo sti''ll > /dev/tty; echo he''re > /dev/stderr\n")
            .expect("still")
            .expect("here");
        assert_eq!(pty.send("exit 5\n").wait(), 5);
        assert!(pty.echoes());
    }
}

#[test]
fn root_can_work_in_a_project_mounted_from_another_user() {
    for site in world::both().into_iter().filter(|it| it.as_root && it.in_container).map(Site::new)
    {
        site.prepare("chown -R 12345 . ../outside");
        site.succeeds("echo more >> src/code; echo new > new; cat new; chmod 600 src/code");
        site.denies(
            &[],
            "cat .env\ncat ../outside/file\nchmod 777 ../outside/file\necho > .git/config",
        );
    }
}
