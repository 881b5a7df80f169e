//! Landlock's rules are kept from one command to the next, while files come, go and move.

use std::path::PathBuf;
use std::process::Command;

use crate::chat::{chat, job, run};
use crate::support::{Run, Step, assert_contains, assert_lacks};
use crate::world::{self, CANARY, Site, lines};

/// What the person does in the project, outside the sandbox, before a step.
fn by_hand(site: &Site, script: &str) -> impl Fn() + Send + Sync + use<> {
    let (project, script): (PathBuf, _) = (site.project.clone(), format!("umask 0; {script}"));
    let tmp = site.tmp_name();
    move || {
        let mut bash = Command::new("bash");
        bash.current_dir(&project).env("CANARY", CANARY).env("TMP", &tmp);
        bash.args(["-ec", &script]).run().expect_code(0);
    }
}

/// With few descriptors, belay cannot follow every file, and must assume the worst.
fn sites() -> impl Iterator<Item = Site> {
    let short = world::both().into_iter().map(|world| {
        let mut site = Site::new(world);
        site.wrapper = ["prlimit", "--nofile=48"].map(String::from).into();
        site
    });
    world::some().into_iter().map(Site::new).chain(short)
}

#[test]
fn what_the_person_moves_out_of_reach_loses_its_rule() {
    // What a command does first, what the person then does, and where the file ends up.
    const MOVES: &str = "true | mv old ../outside/a | ../outside/a
        true | mv folder ../outside/b | ../outside/b/file
        true | mv older .aws/c | .aws/c
        true | ln oldest ../outside/d; rm oldest | ../outside/d
        echo > new | mv new ../outside/e | ../outside/e
        echo > new; mv new src/new | mv src/new ../outside/f | ../outside/f
        mkdir new; mv new src/new | mv src/new .aws/g | .aws/g/file
        echo > new; mv new renamed | mv renamed ../outside/h | ../outside/h
        echo > new; ln new src/linked; rm new | mv src/linked ../outside/i | ../outside/i
        touch n{1..50} new; mv new src/new | mv src/new ../outside/k | ../outside/k
        echo > $TMP | mv $TMP ../outside/j || true | ../outside/j";
    for site in sites() {
        site.prepare("mkdir folder .aws; touch old older oldest .aws/config");
        let steps = lines(MOVES).flat_map(|line| {
            let [before, moving, path] = line.split(" | ").collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let moving = by_hand(&site, &format!("{moving}; echo $CANARY > {path}"));
            let before = run(&site, &before.replace("$TMP", &site.tmp_name()));
            // The value would be masked once it is a secret's, so the test asks for its length.
            [before, run(&site, "true"), run(&site, &format!("wc -c < {path}")).after(moving)]
        });
        for (results, line) in chat(&site, steps.collect()).chunks(3).zip(lines(MOVES)) {
            assert_eq!(results[0], "[no output]", "{line}");
            assert!(results[2].contains("Permission denied"), "{line} in {:?}", site.world);
        }
    }
}

#[test]
fn a_folder_that_is_away_for_a_moment_keeps_its_secret() {
    for site in world::both().into_iter().map(Site::new) {
        site.prepare("mkdir config; echo $CANARY > config/.env");
        // The rules are brought up to date when the job ends, and belay never sees the other name.
        let away = "mv config other; flock alive sleep 0.3; mv other config";
        let steps = vec![
            job(&site, "flock alive sh -c 'until test -e other; do sleep 0.01; done'"),
            run(&site, "while flock -n alive true; do :; done"),
            run(&site, "wc -c < config/.env").after(by_hand(&site, away)),
        ];
        assert_contains(&chat(&site, steps)[2], "Permission denied");
    }
}

#[test]
fn a_job_is_stopped_when_a_file_that_it_can_read_is_moved_into_a_secret_folder() {
    for site in world::both().into_iter().map(Site::new) {
        site.prepare("mkdir -p .aws/{a,m,z}; chmod 0 .aws/[az]; touch notes");
        let check = "flock -n alive echo ended || echo running";
        let steps = vec![
            job(&site, "flock alive sleep 600"),
            run(&site, &format!("while flock -n alive true; do :; done; {check}"))
                .after(by_hand(&site, "touch .aws/new")),
            run(&site, check).after(by_hand(&site, "mv notes .aws/m")),
        ];
        assert_eq!(chat(&site, steps)[1..], ["running\n", "ended\n"]);
    }
}

#[test]
fn what_the_person_adds_or_replaces_can_be_read_and_run() {
    const CHANGES: &str = "cp /bin/echo thing
        cp /bin/echo new; mv new thing
        rm thing; ln -s /bin/echo thing
        rm thing; cp /bin/echo thing
        mv thing src/thing; mkdir new; mv src/thing new; ln -s new/thing .";
    for site in sites() {
        site.prepare("echo first > ../table");
        site.open_up(&format!("read = [{:?}]", site.base.join("table")));
        let steps = lines(CHANGES).enumerate().map(|(number, change)| {
            let change = format!("{change}; echo {number} > ../new; mv ../new ../table");
            run(&site, "./thing -n runs; cat ../table").after(by_hand(&site, &change))
        });
        let expected: Vec<_> = (0..5).map(|number| format!("runs{number}\n")).collect();
        assert_eq!(chat(&site, steps.collect()), expected, "in {:?}", site.world);
    }
}

#[test]
fn added_paths_and_mounts_can_be_replaced() {
    for mut site in world::both().into_iter().map(Site::new) {
        site.prepare("mkdir ../data ../out disk; echo $CANARY > ../data/.env");
        let [data, out] = ["data", "out"].map(|name| site.base.join(name));
        site.open_up(&format!("read = [{data:?}]\nwrite = [{out:?}]"));
        let in_data = |script| by_hand(&site, &format!("cd ../data; sed -i s/^/x/ .env; {script}"));
        let mut steps = vec![
            run(&site, "true"),
            run(&site, "cat ../data/table").after(in_data("echo rows > table")),
            run(&site, "wc -c < ../data/.env").after(in_data("ln .env backup")),
            run(&site, "true").after(by_hand(&site, "rmdir ../out")),
            run(&site, "echo made | tee ../out/new").after(by_hand(&site, "mkdir ../out")),
        ];
        if site.world.as_root && site.world.in_container {
            // In belay's mount namespace, which is the test's own.
            site.wrapper = ["unshare", "-m", "sh", "-c", r#"echo $$ > ../pid; exec "$@""#, "sh"]
                .map(String::from)
                .into();
            let mount = r#"nsenter -m -t $(cat ../pid) mount -nB "$PWD/../out" "$PWD/disk""#;
            steps.push(run(&site, "cat disk/new").after(by_hand(&site, mount)));
        }
        let results = chat(&site, steps);
        assert_eq!(results[1], "rows\n");
        assert_contains(&results[2], "Permission denied");
        results[4..].iter().for_each(|result| assert_eq!(result, "made\n"));
    }
}

#[test]
fn a_job_keeps_the_mark_that_the_person_gives_a_changed_secret() {
    for site in world::both().into_iter().map(Site::new) {
        site.prepare("echo one > app.env; git add app.env; git commit -qm One; echo two > app.env");
        let steps = vec![
            job(&site, "until test -e go; do sleep 0.01; done; git add go; touch done"),
            run(&site, "touch go; until test -e done; do sleep 0.01; done")
                .after(by_hand(&site, "git update-index --skip-worktree app.env")),
        ];
        chat(&site, steps);
        assert_eq!(site.prepare("git ls-files -t app.env go"), "S app.env\nH go\n");
    }
}

#[test]
fn every_command_has_its_spares() {
    for site in world::both().into_iter().map(Site::new) {
        let make = |name: &str| {
            let script = "for i in {1..1000}; do echo > NAME$i; done; mkdir NAME-{1..60}
                for i in {1..60}; do echo > NAME-$i/file; done; cat NAME[0-9]* NAME-*/file | wc -l";
            run(&site, &script.replace("NAME", name))
        };
        let steps = vec![
            make("a"),
            job(&site, "sleep 600"),
            make("b"),
            run(&site, "rm -r a* b*"),
            make("c"),
        ];
        let results = chat(&site, steps);
        assert_eq!([&results[0], &results[2], &results[4]], ["1060\n"; 3]);
    }
}

#[test]
fn a_deleted_file_gives_its_space_back() {
    for mut site in world::both().into_iter().filter(|it| it.as_root).map(Site::new) {
        site.prepare("mkdir disk");
        let mount = r#"mount -nt tmpfs -o size=30m disk disk && touch disk/.env && exec "$@""#;
        site.wrapper = ["unshare", "-m", "sh", "-c", mount, "sh"].map(String::from).into();
        // The kernel lets go of old rules a moment later.
        let script =
            "for _ in {1..100}; do head -c 20M /dev/zero &> NAME && exit; sleep 0.1; done; false";
        let fill = |name: &str| run(&site, &script.replace("NAME", &format!("disk/{name}")));
        let steps = vec![fill("one"), run(&site, "rm disk/one"), fill("two")];
        assert_eq!(chat(&site, steps), ["[no output]"; 3]);
    }
}

#[test]
fn everyday_changes_do_not_make_the_rules_be_built_again() {
    for mut site in world::both().into_iter().map(Site::new) {
        let log = site.base.join("calls");
        let trace = format!("strace -fqq -etrace=landlock_create_ruleset -o{}", log.display());
        site.wrapper = trace.split(' ').map(String::from).collect();
        let rulesets = |steps| {
            chat(&site, steps).iter().for_each(|result| assert_lacks(result, "[exit"));
            std::fs::read_to_string(&log).unwrap().matches("landlock_create_ruleset(").count()
        };
        let changes =
            "echo a > a\nsed -i s/a/b/ a\nmv a b\nmv b src\nmkdir c\nrmdir c\nrm $(mktemp -p .)
            echo > TMP\nrm TMP\ngit add -A; git commit -qm More";
        let changes = changes.replace("TMP", &site.tmp_name());
        let mut steps: Vec<_> = lines(&changes).map(|line| run(&site, line)).collect();
        for content in ["new", "replaced"] {
            steps.push(Step::call("write_file", belay::json! { "path": "d", "content": content }));
            steps.push(run(&site, "cat d"));
        }
        assert_eq!(rulesets(vec![run(&site, "true")]), rulesets(steps), "in {:?}", site.world);
    }
}

#[test]
fn a_command_has_the_persons_limit_on_descriptors() {
    for mut site in world::both().into_iter().map(Site::new) {
        site.wrapper = ["prlimit", "--nofile=100:4000"].map(String::from).into();
        assert_eq!(site.succeeds("ulimit -Sn; ulimit -Hn"), "100\n4000\n");
    }
}
