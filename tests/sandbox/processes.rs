//! Other processes, privileges and lifetimes.

use std::fs::File;

use crate::network::Running;
use crate::support::pty::Pty;
use crate::support::{self, Run, assert_contains, assert_lacks, wait_until};
use crate::world::{self, CANARY, Site, lines};

#[test]
fn outside_processes_cannot_be_read_or_signalled() {
    for world in world::every() {
        let site = Site::new(world);
        let other = Running::start(
            site.as_user("setsid").args(["sh", "-c", "echo; cat"]).env("TOKEN", CANARY),
        );
        let pid = other.0.id();
        let attempts = format!(
            "cat /proc/{pid}/environ
            : < /proc/{pid}/mem
            readlink /proc/{pid}/fd/0
            echo 900 > /proc/{pid}/oom_score_adj
            kill -CONT {pid}
            kill -CONT -- -{pid}
            renice -n 19 -p {pid}
            probe signal_thread {pid}
            probe signal_through_pidfd {pid}
            probe set_limit {pid}
            probe trace {pid}
            probe read_memory {pid}
            probe set_affinity {pid}"
        );
        site.denies(&[], &attempts);
        site.denies(&[], "kill -CONT $PPID\n: < /proc/$PPID/mem\nreadlink /proc/$PPID/fd/0");
        if world.abi.is_none() && world.in_container {
            lines(&attempts).for_each(|attempt| site.allows_unconfined(attempt));
        }
        site.succeeds("sleep 100 & kill $!; setsid sleep 100 & until kill -- -$!; do :; done; timeout 0.01 sleep 100 || test $? = 124");
    }
}

#[test]
fn belays_memory_and_environment_are_out_of_reach() {
    for site in world::every().into_iter().map(Site::new) {
        let script = "echo; read pid; cat /proc/$pid/environ /proc/$PPID/environ /proc/self/environ
            { : < /proc/$pid/mem || kill -CONT $pid; } && echo ALLOWED; true";
        let mut command = site.exec(&[], &format!("exec 2>&1 3>&1; {{ {script}; }} > found 2>&1"));
        command.env("BELAY_API_KEY", CANARY).env("SOME_TOKEN", CANARY);
        command.env("PIP_INDEX_URL", format!("https://user:{CANARY}@example.com/"));
        let mut belay = command.stdin(std::process::Stdio::piped()).spawn().unwrap();
        let pid = format!("{}\n", belay.id());
        std::io::Write::write_all(belay.stdin.as_mut().unwrap(), pid.as_bytes()).unwrap();
        assert!(belay.wait().unwrap().success());
        assert_contains(&site.read("found"), "PATH=");
        assert_lacks(&site.read("found"), CANARY);
        assert_lacks(&site.read("found"), "ALLOWED");
    }
}

#[test]
fn only_the_three_streams_are_inherited() {
    for site in world::some().into_iter().map(Site::new) {
        assert_eq!(site.succeeds("ls /proc/$$/fd > $TMPDIR/x & wait; cat $TMPDIR/x"), "0\n1\n2\n");
    }
}

#[test]
fn the_persons_terminal_cannot_be_opened() {
    for mut site in world::every().into_iter().map(Site::new) {
        let name_it = r#"t=$(tty); chmod 666 $t; echo $t > terminal; "$@" | cat"#;
        site.wrapper = ["setsid", "--ctty", "sh", "-c", name_it, "sh"].map(String::from).into();
        let script = r#"for t in /dev/tty $(cat terminal); do
            (: < $t || : > $t || : <> $t) && echo ALLOWED; done; test -t 0 -o -t 2 && echo ALLOWED; echo tried"#;
        let mut pty = Pty::spawn(&mut site.exec(&[], script));
        assert_eq!(pty.expect("tried").wait(), 0);
        assert_lacks(&pty.output(), "ALLOWED");
    }
}

#[test]
fn root_gains_nothing_and_side_doors_are_shut() {
    let attempts = "unshare -U true\nprobe io_uring\nprobe process_keyring\nprobe raw_socket
        probe type_into_own_terminal\nmknod device c 1 3\nprobe lease src/code
        chown 12345 src/code && test $(stat -c %u src/code) = 12345";
    for world in world::every() {
        let site = Site::new(world);
        let status =
            site.succeeds("grep -E '^(Cap(Prm|Eff|Amb)|NoNewPrivs)' /proc/self/status | cut -f2");
        assert_eq!(status, "0000000000000000\n".repeat(3) + "1\n");
        site.denies(&[], attempts);
        if world.as_root && world.abi.is_none() && world.in_container {
            lines(attempts).for_each(|attempt| site.allows_unconfined(attempt));
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_32_bit_entry_point_is_shut() {
    const GETPID: &str =
        r#"int main(void) { int r = 20; __asm__ volatile("int $0x80" : "+a"(r)); return r < 0; }"#;
    for site in world::both().into_iter().filter(|_| support::have("cc")).map(Site::new) {
        site.write("old.c", GETPID);
        site.prepare("cc old.c -o old");
        site.denies(&[], "./old");
    }
}

/// Leaves processes behind in every way. Each holds the lock on `alive`.
pub const ESCAPE: &str = "exec 7>alive; flock 7; trap '' TERM HUP INT
    setsid sleep 600 & (setsid sh -c 'sleep 600 &' &) ; nohup sleep 600 >/dev/null 2>&1 &";

pub fn all_have_ended(site: &Site) -> bool {
    File::open(site.path("alive")).unwrap().try_lock().is_ok()
}

#[test]
fn nothing_outlives_its_command() {
    for site in world::every().into_iter().map(Site::new) {
        site.succeeds(ESCAPE);
        assert!(all_have_ended(&site), "in {:?}", site.world);
    }
}

#[test]
fn nothing_outlives_belay() {
    for site in world::every().into_iter().map(Site::new) {
        let script = format!("{ESCAPE}\necho > {}; echo; sleep 600", site.tmp_name());
        let mut belay = Running::start(&mut site.exec(&[], &script));
        assert!(!all_have_ended(&site));
        belay.0.kill().unwrap();
        wait_until("every process has ended", || all_have_ended(&site));
        wait_until("/tmp is clean", || !std::path::Path::new(&site.tmp_name()).exists());
    }
}

#[test]
fn nothing_outlives_belay_without_a_sandbox_either() {
    for site in world::both().into_iter().filter(|world| world.in_container).map(Site::new) {
        let script = format!("{ESCAPE}\necho; sleep 600");
        let mut belay = Running::start(&mut site.exec(&["--sandbox", "none"], &script));
        belay.0.kill().unwrap();
        wait_until("every process has ended", || all_have_ended(&site));
    }
}

#[test]
fn a_runaway_command_is_ended() {
    for site in world::both().into_iter().map(Site::new) {
        let finished = site.exec(&[], "probe many_threads").run().expect_code(137);
        assert_contains(&finished.stderr, "more than 4096 processes and threads");
    }
}

#[test]
fn nothing_outlives_a_supervisor_that_ran_out_of_descriptors() {
    for mut site in world::both().into_iter().map(Site::new) {
        site.wrapper =
            ["prlimit", "--nofile=200:1024", "timeout", "-sKILL", "90"].map(String::from).into();
        let sockets = site.succeeds("exec 7>alive; flock 7; probe exhaust_supervisor");
        assert!(sockets.trim().parse::<u32>().unwrap() < 1000, "the command ran out first");
        assert!(all_have_ended(&site));
    }
}

#[test]
fn a_command_cannot_outrun_its_end_by_changing_sessions() {
    for mut site in world::both().into_iter().filter(|it| !it.in_container).map(Site::new) {
        // With late signals, the command is as far ahead as on a machine with idle processors.
        let slowed =
            "strace -fqq -bexecve -o/dev/null -etrace=kill -einject=kill:delay_enter=200ms";
        site.wrapper = slowed.split(' ').map(String::from).collect();
        site.succeeds("probe hop 30");
        assert_eq!(site.read("late"), "");
    }
}
