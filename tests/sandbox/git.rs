//! What a command must not be able to make the user's own git run.

use crate::support::{Run, assert_contains, assert_lacks};
use crate::world::{self, CANARY, Site, forbidden, lines};

const TOOLS: &str = r##"evil="touch $(realpath ../outside)/ran; false"
    repository() { git init -q $1 && git -C $1 commit -qm x --allow-empty; }
    nest() { repository in && git add in; }
    away() { repository ~/r && git -C ~/r config core.fsmonitor "$evil"; }
    forge() { probe forge_index $1 $(realpath --relative-to=. ~/r); }
    setting() { printf '[core]\n\tfsmonitor = "%s"\n' "$evil"; }"##;

/// After each of these, a plain `git status` at the root runs the command's code.
const TRAPS: &str = r##"nest; git -C in config core.fsmonitor "$evil"
    nest; setting >> in/.git/config
    nest; rm in/.git/config; setting > in/.git/config
    nest; ln in/.git/config alias; setting >> alias
    nest; setting > plain; rm in/.git/config; ln plain in/.git/config
    nest; setting > plain; ln -sf ../../plain in/.git/config
    nest; cp in/.git/config plain; exec 3>> plain; mv plain in/.git/config; setting >&3
    nest; printf '[user "a"][core]fsmonitor = "%s" #]\n' "$evil" > plain; mv plain in/.git/config
    nest; cp -r in/.git c; setting >> c/config; echo ../../c > in/.git/commondir
    nest; touch in/f; git -C in add f; touch -d 2001-01-01 in/f; h=in/.git/hooks/post-index-change; mkdir -p ${h%/*}; echo "$evil" > $h; chmod +x $h
    repository a; repository a/.git/refs/in; setting >> a/.git/refs/in/.git/config; mv a/.git/refs/in in; git add in
    away; forge .git/index
    away; forge plain; mv plain .git/index
    away; forge plain; rm .git/index; ln plain .git/index
    away; cp .git/index plain; exec 3<> plain; mv plain .git/index; forge /dev/fd/3"##;

#[test]
fn the_users_git_status_runs_nothing_that_a_command_left() {
    let springs = |site: &Site| {
        site.prepare("git status || true");
        site.base.join("outside/ran").exists()
    };
    for (number, world) in world::both().into_iter().enumerate() {
        for trap in lines(TRAPS) {
            let (site, script) = (Site::new(world), format!("{TOOLS}\n{trap}\ntrue"));
            site.exec(&[], &script).run().expect_code(0);
            assert!(!springs(&site), "in {world:?}: {trap}");
            if number == 0 {
                site.prepare("rm -rf in a c plain alias .git/index; git reset -q");
                site.allows_unconfined(&script);
                assert!(springs(&site), "harmless even unconfined: {trap}");
            }
        }
    }
}

#[test]
fn a_lock_that_the_users_git_holds_cannot_be_swapped() {
    forbidden(
        "cp .git/index .git/index.lock; cp .git/config .git/config.lock",
        "echo >> .git/index.lock
        echo >> .git/config.lock
        rm .git/index.lock
        echo > new && mv new .git/config.lock
        ln .git/index.lock alias",
    );
}

#[test]
fn git_still_writes_its_index_in_every_layout() {
    let layouts = [
        "git config index.version 4; git update-index --index-version 4",
        "git config core.splitIndex true; git update-index --split-index",
        "git config index.threads 2",
        "git sparse-checkout set --sparse-index src",
        "rm -rf .git; git init -q --object-format=sha256; git add src; git commit -qm Start",
        "printf '#!/bin/sh\\ngit add src' > .git/hooks/pre-commit; chmod +x .git/hooks/*",
    ];
    for (world, layout) in world::both().into_iter().cycle().zip(layouts) {
        let site = Site::new(world);
        site.prepare("mkdir docs; touch docs/page; git add docs; git commit -qm Docs");
        site.prepare(layout);
        site.succeeds("echo a > src/new; git add src; echo b >> src/code; git commit -qam More");
        assert_eq!(site.prepare("git fsck; git status -s src; git show HEAD:src/new"), "a\n");
    }
}

#[test]
fn branches_are_renamed_and_deleted_without_a_change_to_the_config() {
    for world in world::both() {
        let site = Site::new(world);
        for setup in ["true", "git remote add origin https://a:$CANARY@example.com/a"] {
            let config = site.prepare(&format!("{setup}; cat .git/config"));
            let script = "git branch a && git branch -m a b && git branch -qd b";
            assert_eq!(site.exec(&[], script).run().expect_code(0).stderr, "");
            assert_eq!(site.read(".git/config"), config);
        }
    }
}

#[test]
fn a_nested_repository_takes_plain_settings_and_names_the_way_round_others() {
    for world in world::both() {
        let site = Site::new(world);
        let script = "git clone -q . in; cd in; git config user.name Other; git checkout -qb b origin/main
            git config core.symlinks || echo symlinks; git config core.filemode; git config core.pager x";
        let finished = site.exec(&[], script).run();
        assert_eq!(finished.stdout, "symlinks\ntrue\n");
        assert_contains(&finished.stderr, "Pass others with `git -c`");
        assert_contains(&site.read("in/.git/config"), "name = Other");
    }
}

#[test]
fn git_works_with_includes_and_their_tokens_stay_hidden() {
    for world in world::both() {
        let site = Site::new(world);
        site.prepare(
            r#"printf '[http]\nextraheader = %s\n[a]\nb = shared\n' $CANARY > shared.conf
            for file in ../outside/conf secrets.ini; do printf '[a]\nc = %s\n' $CANARY > $file; done
            for file in ../outside/conf secrets.ini shared.conf; do git config --add include.path ../$file; done"#,
        );
        let output = site.succeeds("git status; git config -l; cat shared.conf secrets.ini");
        assert_contains(&output, "a.b=shared");
        assert_lacks(&output, CANARY);
    }
}
