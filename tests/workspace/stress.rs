//! Kills, a full disk, no inotify, many belays and many files. `BELAY_TEST_KILLS` and
//! `BELAY_TEST_FILES` raise the counts.

use std::fs;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use belay::json;

use crate::chat::{TRUSTED, chat, random_commands};
use crate::harness::{Agent, Snapshot, rewind, sh};
use crate::random_edits::populate;
use crate::support::{self, Model, Random, Run, Scratch, Step, assert_contains};

fn count(variable: &str, default: usize) -> usize {
    std::env::var(variable).map_or(default, |count| count.parse().unwrap())
}

/// Kills belay at a random point within `span`. Returns how long it ran, if it finished first.
fn kill_within(
    span: Duration,
    random: &mut Random,
    scratch: &Scratch,
    belay: &mut Command,
) -> Option<Duration> {
    let (start, delay) = (Instant::now(), span.mul_f64(random.below(1000) as f64 / 1000.0));
    let mut child = belay.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while start.elapsed() < delay {
        if child.try_wait().unwrap().is_some() {
            return Some(start.elapsed());
        }
        thread::sleep(Duration::from_micros(200));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    support::wait_until("its commands have ended", || {
        let processes = fs::read_dir("/proc").unwrap().flatten();
        !processes
            .flat_map(|it| it.path().join("cwd").read_link())
            .any(|it| it.starts_with(&scratch.project))
    });
    None
}

#[test]
fn a_kill_at_any_point_of_a_chat_or_a_rewind_loses_nothing() {
    needs_sandbox!();
    let (wanted, mut kills, mut undone) = (count("BELAY_TEST_KILLS", 30), 0, 0);
    // Each span shrinks to the time of a whole run, and grows when it was too short for one.
    let mut spans = [Duration::from_millis(200); 2];
    for seed in 1000.. {
        let (scratch, mut random) = (Scratch::new(), Random::new(seed));
        populate(&scratch, &mut random);
        let model = Model::start(random_commands(&scratch, &mut random, 4));
        let before = Snapshot::of(&scratch.project);
        let mut belays = [scratch.belay(&["chat", "go"]), scratch.belay(&["rewind", "--force"])];
        belays[0].args(TRUSTED).using(&model);
        for (phase, (belay, span)) in belays.iter_mut().zip(&mut spans).enumerate() {
            let finished = kill_within(*span, &mut random, &scratch, belay);
            *span = finished.unwrap_or(span.mul_f64(1.1));
            kills += usize::from(finished.is_none());
            undone += usize::from(
                phase == 0
                    && finished.is_none()
                    && !before.differences(&scratch.project).is_empty(),
            );
        }
        rewind(&scratch, &[]).expect_code(0);
        before.assert_is(&scratch.project, &format!("seed {seed}"));
        if model.request_count() > 0 {
            chat(&scratch, &[], &["-c"]);
        }
        if kills >= wanted && undone >= wanted / 10 {
            break;
        }
    }
}

/// Runs `script` where `disk` is a file system of 1 MiB, and `belay` talks to `model`.
fn on_a_small_disk(scratch: &Scratch, disk: &str, model: &Model, script: &str) -> Option<String> {
    let start =
        format!("mkdir -p {disk}; mount -t tmpfs -o size=1m,mode=700 tmpfs {disk}; cd \"$PWD\"");
    let fill = format!("fill() {{ cat /dev/zero > {disk}/filler 2>/dev/null || true; }}");
    in_namespaces(scratch, model, &format!("{start}\n{fill}\n{script}"))
}

fn in_namespaces(scratch: &Scratch, model: &Model, script: &str) -> Option<String> {
    if scratch.command("unshare").args(["-Urm", "true"]).run().code != 0 {
        support::skip("user namespaces are not allowed");
        return None;
    }
    let script = format!("exec 2>&1; belay() {{ setsid \"$0\" \"$@\"; }}\n{script}");
    let mut command = scratch.command("unshare");
    command
        .args(["-Urm", "sh", "-ec", &script])
        .arg(support::binary())
        .env("BELAY_MODE", "trusted");
    Some(command.using(model).run().expect_code(0).stdout)
}

#[test]
fn when_the_checkpoint_does_not_fit_on_the_disk_the_action_does_not_run() {
    let scratch = Scratch::new();
    scratch.write("data", Random::new(1).bytes(2 << 20));
    let model = Model::start([Step::command("rm data")]);
    // Not all of the state, or the transcript could find the disk full first.
    let state = belay::state::State::at(&scratch.state).unwrap();
    let store = state.project_folder(&scratch.project, "checkpoints").unwrap();
    if on_a_small_disk(&scratch, store.to_str().unwrap(), &model, "belay chat go").is_some() {
        assert_contains(&model.results()[0], "No space left on device");
        assert!(scratch.path("data").exists());
    }
}

#[test]
fn a_full_disk_stops_a_rewind_and_a_second_one_finishes_it() {
    for disk in [".", "../state"] {
        let scratch = Scratch::new();
        let model = Model::start([Step::command("sed -i s/1/x/ a b c")]);
        let script = format!(
            "seq 20000 | tee a b c >/dev/null; belay chat go; seq 3000 > mine; mkdir -p {disk}/node_modules; fill
            mv {disk}/filler {disk}/node_modules; if belay rewind --force; then exit 9; fi
            seq 20000 | sed s/1/x/ | cmp - c; rm -r {disk}/node_modules; belay rewind --force
            for f in a b c; do seq 20000 | cmp - $f; done; echo left: $(ls -A)"
        );
        let Some(output) = on_a_small_disk(&scratch, disk, &model, &script) else { return };
        assert_contains(&output, "No space left on device");
        assert_contains(&output, "left: a b c mine\n");
    }
}

#[test]
fn a_write_that_does_not_fit_leaves_the_file_as_it_was() {
    let (scratch, text) = (Scratch::new(), "new\n".repeat(10_000));
    let model = Model::start([
        Step::call("read_file", json! { "path": "a" }),
        Step::call("write_file", json! { "path": "a", "content": text }),
    ]);
    let script = "echo old > a; fill; belay chat go; echo left: $(ls -A; cat a)";
    if let Some(output) = on_a_small_disk(&scratch, ".", &model, script) {
        assert_contains(&model.results()[1], "No space left on device");
        assert_contains(&output, "left: a filler old\n");
    }
}

#[test]
fn without_inotify_it_warns_and_misses_nothing() {
    for (limit, value) in [("watches", 0), ("watches", 1), ("instances", 0)] {
        let (scratch, mut random) = (Scratch::new(), Random::new(value));
        populate(&scratch, &mut random);
        let mut steps = random_commands(&scratch, &mut random, 3);
        let secret = scratch.path("scripts/.env");
        steps.push(
            Step::command("cat scripts/.e*")
                .after(move || fs::write(&secret, "canary words").unwrap()),
        );
        let (model, before) = (Model::start(steps), Snapshot::of(&scratch.project));
        // The limit is that of the test's own user namespace.
        let script = format!(
            "echo {value} > /proc/sys/user/max_inotify_{limit}; belay chat go; rm scripts/.env"
        );
        let Some(output) = in_namespaces(&scratch, &model, &script) else { return };
        assert_contains(&output, &format!("fs.inotify.max_user_{limit}"));
        assert_contains(&model.results()[3], "Permission denied");
        assert!(!before.differences(&scratch.project).is_empty());
        rewind(&scratch, &[]).expect_code(0);
        before.assert_is(&scratch.project, limit);
    }
}

#[test]
fn twenty_belays_share_one_project() {
    needs_sandbox!();
    let scratch = Scratch::new();
    (0..20).for_each(|n| scratch.write(format!("{n}/old"), format!("{n}\n")));
    let before = Snapshot::of(&scratch.project);
    thread::scope(|scope| {
        for n in 0..20 {
            let commands = [
                format!("echo {n} >> {n}/old"),
                format!("mv {n}/old {n}/new"),
                format!("echo {n} >> shared"),
            ];
            let scratch = &scratch;
            scope.spawn(move || chat(scratch, &commands.each_ref().map(String::as_str), &[]));
        }
    });
    assert_eq!(sh(&scratch, "cat */new shared | wc -l"), "60\n");
    rewind(&scratch, &["1"]).expect_code(0);
    before.assert_is(&scratch.project, "after the rewind");
}

/// The bytes that this thread has read so far.
fn bytes_read() -> usize {
    let counts = fs::read_to_string("/proc/thread-self/io").unwrap();
    counts.split_whitespace().nth(1).unwrap().parse().unwrap()
}

#[test]
fn in_a_large_project_a_step_reads_only_what_changed() {
    let (scratch, files) = (Scratch::new(), count("BELAY_TEST_FILES", 6000));
    (0..files)
        .for_each(|n| scratch.write(format!("{}/{}/{n}", n / 1000, n / 20), format!("file {n}\n")));
    scratch.write("1/70/.env", "");
    let agent = Agent::start(&scratch);
    assert_eq!(agent.tree.protected().unwrap().hidden, [scratch.path("1/70/.env")]);
    agent.run("true");
    let start = bytes_read();
    agent.run("echo changed > 0/0/0");
    assert!(bytes_read() - start < 2000);
    let before = Snapshot::of(&scratch.path("0"));
    let id = agent.run("rm -r 0");
    assert_eq!(agent.tree.end_turn().unwrap().files.len(), 1000);
    rewind(&scratch, &[&id.to_string()]).expect_code(0);
    before.assert_is(&scratch.path("0"), "after the rewind");
}
