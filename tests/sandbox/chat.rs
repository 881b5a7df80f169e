//! One sandbox over several commands of a chat.

use std::fs;

use belay::json;

use crate::processes::{ESCAPE, all_have_ended};
use crate::support::pty::Pty;
use crate::support::{Model, Run, Step, assert_contains, assert_lacks, wait_until};
use crate::world::{self, Site};

/// What the model was told for each step.
pub fn chat(site: &Site, steps: Vec<Step>) -> Vec<String> {
    let model = Model::start(steps);
    site.belay(&["chat", "--mode=autonomous", "go"]).using(&model).run().expect_code(0);
    let last = model.requests().pop().unwrap().json();
    let results = last["messages"].items().iter().filter(|it| it["role"].text() == "tool");
    results.map(|result| result["content"].text().into()).collect()
}

/// In a file, so that only the kernel stands in its way.
fn script(site: &Site, text: &str) -> String {
    let name = format!("src/{}.sh", &belay::digest::sha256_hex(text)[..8]);
    site.write(&name, text);
    format!("bash {name}")
}

pub fn run(site: &Site, text: &str) -> Step {
    Step::command(&script(site, text))
}

pub fn job(site: &Site, text: &str) -> Step {
    Step::call("run_command", json! { "command": script(site, text), "background": true })
}

#[test]
fn temporary_files_and_servers_carry_over() {
    for site in world::some().into_iter().map(Site::new) {
        let (tmp, page) = (site.tmp_name(), site.path("page"));
        site.write("page", "first");
        let fetch = "until test -s $TMPDIR/log; do sleep 0.1; done
            curl -sS 127.0.0.1:$(grep -om1 'port [0-9]*' $TMPDIR/log | cut -c6-)/page";
        let save_as_an_editor_does = move || {
            fs::write(page.with_extension("new"), "second").unwrap();
            fs::rename(page.with_extension("new"), &page).unwrap();
        };
        let results = chat(
            &site,
            vec![
                run(&site, &format!("echo kept > {tmp}")),
                job(&site, "python3 -um http.server -b 127.0.0.1 0 > $TMPDIR/log"),
                run(&site, &format!("cat {tmp}; {fetch}")),
                run(&site, &format!("cat page; {fetch}")).after(save_as_an_editor_does),
            ],
        );
        assert_contains(&results[2], "kept\nfirst");
        assert_contains(&results[3], "secondsecond");
        assert!(!std::path::Path::new(&tmp).exists());
    }
}

#[test]
fn a_secret_that_appears_is_hidden_and_stops_the_jobs_that_could_read_it() {
    for site in world::some().into_iter().map(Site::new) {
        site.write("notes", "twelve bytes");
        let root = site.project.clone();
        let write = |name: &'static str| {
            let path = root.join(name);
            move || fs::write(&path, "twelve bytes").unwrap()
        };
        let (from, to) = (root.join("notes"), root.join(".env"));
        let check = "flock -n alive echo ended || echo running";
        let results = chat(
            &site,
            vec![
                job(&site, "flock alive sleep 600"),
                run(
                    &site,
                    &format!("while flock -n alive true; do :; done; wc -c .env.local; {check}"),
                )
                .after(write(".env.local")),
                run(&site, &format!("wc -c src/.env; {check}")).after(write("src/.env")),
                run(&site, "wc -c < .env").after(move || fs::rename(&from, &to).unwrap()),
                Step::call("job", json! { "id": 1u64, "action": "output" }),
            ],
        );
        results[1..4].iter().for_each(|result| assert_contains(result, "Permission denied"));
        assert_contains(&results[1], "running");
        assert_contains(&results[2], "ended");
        assert_contains(&results[3], "`project.fixtures`");
        assert_contains(&results[4], "a secret file appeared");
    }
}

#[test]
fn nothing_outlives_a_timeout_or_the_chat() {
    for site in world::some().into_iter().map(Site::new) {
        let stubborn = format!("{ESCAPE}\nsleep 600");
        let results = chat(
            &site,
            vec![
                Step::call(
                    "run_command",
                    json! { "command": script(&site, &stubborn), "timeout": 1u64 },
                ),
                run(&site, "flock -n alive echo all gone"),
                job(&site, &stubborn),
            ],
        );
        assert_contains(&results[0], "timed out");
        assert_contains(&results[1], "all gone");
        wait_until("the job has ended", || all_have_ended(&site));
    }
}

/// The sandbox's own processes, each with its `oom_score_adj`.
fn helpers(project: &std::path::Path) -> Vec<(String, String)> {
    let helper = |folder: std::path::PathBuf| {
        let read = |name| fs::read_to_string(folder.join(name)).ok();
        let is_ours =
            read("comm")? == "sandbox\n" && folder.join("cwd").read_link().ok()? == project;
        is_ours.then_some((folder.file_name()?.to_str()?.into(), read("oom_score_adj")?))
    };
    belay::sys::fs::paths_in("/proc".as_ref()).filter_map(helper).collect()
}

#[test]
fn a_process_that_waits_for_the_next_command_can_be_killed_and_ends_with_the_chat() {
    for site in world::both().into_iter().map(Site::new) {
        let project = site.project.clone();
        let run_out_of_memory = move || {
            let victim = || helpers(&project).into_iter().find(|(_, score)| score == "1000\n");
            wait_until("one waits", || victim().is_some());
            let pid = victim().unwrap().0;
            let parent = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
            let parent = format!("/proc/{}", parent.split(' ').nth(3).unwrap());
            std::process::Command::new("bash").args(["-c", "kill -9 $0", &pid]).run();
            wait_until("its warden has gone", || !fs::exists(&parent).unwrap());
        };
        let steps = vec![run(&site, "echo one"), run(&site, "echo two").after(run_out_of_memory)];
        assert_eq!(chat(&site, steps), ["one\n", "two\n"]);
        wait_until("all have ended", || helpers(&site.project).is_empty());
    }
}

#[test]
fn one_commands_hosts_are_not_anothers() {
    for site in world::both().into_iter().map(Site::new) {
        let server = Model::start([]);
        site.open_up("hosts = ['127.0.0.1']");
        let fetch = format!(
            "curl -so /dev/null -w 'status %{{http_code}}' -x 127.0.0.1:61080 {}",
            server.url()
        );
        let online = script(&site, &format!("{fetch} > fetched; sleep 600"));
        let hosts = belay::format::json::parse(r#"["127.0.0.1"]"#).unwrap();
        let results = chat(
            &site,
            vec![
                Step::call(
                    "run_command",
                    json! { "command": online, "background": true, "hosts": hosts },
                ),
                run(&site, &format!("until test -s fetched; do sleep 0.1; done; {fetch}")),
            ],
        );
        assert_eq!(site.read("fetched"), "status 404");
        assert_contains(&results[1], "status 000");
    }
}

#[test]
fn changed_ci_files_and_new_repositories_are_pointed_out() {
    for site in world::both().into_iter().map(Site::new) {
        let script =
            "mkdir -p .github/workflows; echo > .github/workflows/ci.yml; git init -q inner";
        let model = Model::start([run(&site, script)]);
        let said = site.belay(&["chat", "--mode=autonomous", "go"]).using(&model).run().stderr;
        assert_contains(&said, "read them before you push: .github/workflows/ci.yml");
        assert_contains(&said, "git will obey: inner");
    }
}

#[test]
fn a_command_cannot_leave_a_rebase_for_the_user_to_continue() {
    for site in world::both().into_iter().map(Site::new) {
        let results = chat(&site, vec![run(&site, "mkdir .git/rebase-merge && echo made")]);
        assert_lacks(&results[0], "made\n");
        assert_contains(&results[0], "git rebase");
    }
}

#[test]
fn approval_unlocks_only_the_path_that_the_command_names() {
    for mut site in world::both().into_iter().map(Site::new) {
        site.wrapper = ["setsid", "--ctty"].map(String::from).into();
        let unnamed = script(&site, "echo unnamed > src/.envrc");
        let later = run(&site, "echo later > .envrc");
        let model =
            Model::start([Step::command(&format!("echo named > .envrc; {unnamed}")), later]);
        let mut pty = Pty::spawn(site.belay(&["chat", "--mode=autonomous", "go"]).using(&model));
        assert_eq!(pty.expect("[y").send("y\n").wait(), 0);
        assert_eq!(site.read(".envrc"), "named\n");
        assert!(!site.path("src/.envrc").exists());
    }
}
