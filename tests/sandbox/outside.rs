//! What belay itself runs, reads or obeys must not be something that a command left.

use crate::support::{self, Model, Run, assert_contains};
use crate::world::{self, Site, lines};

/// `BASE` stands for the folder that holds the project.
fn with_variables(site: &mut Site, variables: &str) {
    let variables = variables.replace("BASE", site.base.to_str().unwrap());
    site.wrapper = ["env"].into_iter().chain(variables.split(' ')).map(String::from).collect();
}

#[test]
fn belay_runs_no_program_that_a_command_left() {
    // With belay's arguments for git, a shell runs the file `config`.
    const TRAPS: &str = "ln -s /bin/sh venv/bin/git; cp evil config
        cp evil venv/bin/git; cp evil venv/bin/helper
        cp evil ~/git; cp evil ~/helper; rmdir venv/bin; ln -s ~ venv/bin
        cp evil linked
        cp evil ../tools/git; cp evil ../tools/helper
        cp evil venv/start";
    for world in world::both().into_iter().take(1) {
        for trap in lines(TRAPS) {
            let (site, model) = (Site::new(world), Model::start([]));
            site.prepare(
                r#"mkdir -p venv/bin ../tools ../home/{bin,later}; ln -s project ../alias
                printf '#!/bin/sh\ntouch %s/ran\n' $(realpath ../outside) > evil; chmod +x evil
                ln -s $PWD/linked ~/bin/git; ln -s $PWD/linked ~/bin/helper
                printf '#!/bin/bash\necho made-up-key' > ~/later/helper; chmod +x ~/later/helper"#,
            );
            site.configure(&format!(
                "api_url = '{}'\nmodel = 'm'\nkey_command = 'helper'\n[projects.{:?}]\nwrite = [{:?}]",
                model.url(),
                site.project,
                site.base.join("tools"),
            ));
            site.succeeds(trap);
            // Without the test's own wrappers, which would run what was left.
            let folders = ["alias/venv/bin", "tools", "home/bin", "home/later"];
            let path = folders.map(|it| format!("{}:", site.base.join(it).display())).concat();
            for arguments in [&["sandbox", "exec", "--", "/bin/true"][..], &["task", "new", "go"]] {
                let mut belay = site.command("env");
                belay.arg(format!("PATH={path}/usr/bin:/bin"));
                belay.arg(format!("BASH_ENV={}", site.path("venv/start").display()));
                let finished = belay.arg(support::binary()).args(arguments).run();
                let is_refused = finished.stderr.contains("where commands can change it");
                assert!(
                    finished.code == 0 || is_refused && trap.ends_with("linked"),
                    "{trap}: {finished:?}"
                );
            }
            assert!(!site.base.join("outside/ran").exists(), "{trap}");
        }
    }
}

#[test]
fn a_symlink_that_a_command_leaves_opens_nothing_to_the_next_sandbox() {
    // What names a place in the project, and the symlink that a command leaves there.
    const TRAPS: &str = "PATH=BASE/project/venv/bin:/usr/bin:/bin ln -s ../../outside venv/libs
        PATH=BASE/alias/venv/bin:/usr/bin:/bin ln -s ../../outside venv/libs
        VIRTUAL_ENV=BASE/project/venv rm -r venv; ln -s ../outside venv
        CARGO_HOME=BASE/project/venv ln -s ../../outside venv/registry
        PIP_CONFIG_FILE=BASE/project/venv/pip.conf ln -s ../../outside/file venv/pip.conf";
    for world in world::both() {
        for (variable, trap) in lines(TRAPS).filter_map(|line| line.split_once(' ')) {
            let mut site = Site::new(world);
            site.prepare("mkdir -p venv/bin; ln -s project ../alias");
            with_variables(&mut site, variable);
            site.succeeds(trap);
            site.denies(&[], "cat ../outside/file");
        }
        let site = Site::new(world);
        site.prepare("mkdir data; git config --global core.excludesFile ignored");
        site.succeeds("ln -s .env ignored");
        site.denies(&[], "grep canary $(git config core.excludesFile)");
        site.open_up(&format!("read = [{:?}]", site.path("data/sets")));
        site.succeeds("ln -s ../../outside data/sets");
        let refused = site.exec(&[], "cat ../outside/file").run().expect_code(2);
        assert_contains(&refused.stderr, "passes through a symlink that commands can change");
    }
}

#[test]
fn cargos_cache_in_the_project_lends_nothing() {
    for mut site in world::both().into_iter().map(Site::new) {
        site.prepare("mkdir cargo");
        with_variables(&mut site, "CARGO_HOME=BASE/project/cargo");
        site.succeeds(
            r#"mkdir -p cargo/registry/index/r ~/.cargo/git/checkouts/x
            ln -s $PWD/.env cargo/registry/index/r/config.json
            printf 'name = "a"\nversion = "1"\n' > Cargo.lock"#,
        );
        site.denies(&[], "grep -r canary- ~/.cargo");
    }
}

#[test]
fn what_belay_and_git_obey_is_protected_when_it_is_linked_into_the_project() {
    // How the person has it, and what a command must then not do.
    const CASES: &str = "mkdir -p ~/.config/belay; touch own; ln -s $PWD/own ~/.config/belay/config.toml | echo >> own
        mkdir dots; ln -s $PWD/dots ~/.config | mkdir dots/belay
        mkdir dots; ln -s $PWD/dots ~/.config | mv dots other
        mkdir ../real; ln -s ../real link; ln -s project/link ../state | ln -sfn src link
        rm -r .git; mv ~/.gitconfig own; ln -s $PWD/own ~/.gitconfig | echo >> own
        touch bundle | echo >> bundle
        true | mkdir authorities";
    for world in world::both() {
        for (setup, attempt) in lines(CASES).filter_map(|line| line.split_once(" | ")) {
            let mut site = Site::new(world);
            site.prepare(setup);
            with_variables(&mut site, "SSL_CERT_FILE=bundle SSL_CERT_DIR=BASE/project/authorities");
            site.denies(&[], attempt);
            site.allows_unconfined(attempt);
        }
    }
}

#[test]
fn a_command_cannot_give_its_project_the_rights_of_another() {
    for site in world::both().into_iter().map(Site::new) {
        let (inner, outside) = (site.path("inner"), site.base.join("outside"));
        site.configure(&format!("[projects.{inner:?}]\nread = [{outside:?}]"));
        site.succeeds("ln -s . inner");
        site.denies(&[], "cat ../outside/file");
    }
}

#[test]
fn a_task_gets_nothing_from_a_repository_that_the_project_borrows_from() {
    for site in world::both().into_iter().take(1).map(Site::new) {
        site.prepare(
            "git init -q ../other; blob=$(git -C ../other hash-object -w ../outside/file)
            realpath ../other/.git/objects > .git/objects/info/alternates
            git update-index --add --cacheinfo 100644,$blob,taken; git commit -qm Take",
        );
        site.belay(&["task", "new", "go"]).using(&Model::start([])).run().expect_code(1);
        assert_eq!(site.prepare("find ~ -name taken"), "");
    }
}
