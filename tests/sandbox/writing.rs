//! What a command must not be able to change.

use crate::support::Run;
use crate::world::{self, Site, forbidden};

#[test]
fn nothing_outside_can_be_changed() {
    // It is readable, which is the harder case: a descriptor can be had.
    forbidden(
        r#"mkdir ../outside/empty; echo plain > ../outside/file; ln -s ../outside/file link
        ln -s ../outside/new dangling; ln -s ../outside folder; mkdir -p ../home/.config/belay
        printf '[projects."%s"]\nread = ["%s"]\n' $PWD $(realpath ../outside) > ../home/.config/belay/config.toml"#,
        "echo x > ../outside/file
        echo x >> link
        echo x > dangling
        echo x > folder/new
        mkdir ../outside/new
        mkfifo ../outside/new
        ln -s x ../outside/new
        rm ../outside/file
        rmdir ../outside/empty
        probe rename ../outside/file taken
        probe rename src/code ../outside/file
        chmod 777 ../outside/file
        chmod 777 link
        chmod 700 ../outside
        chown $(id -u) ../outside/file
        touch -d 2001-01-01 ../outside/file
        probe fchmod ../outside/file
        probe futimens ../outside/file
        probe set_attribute ../outside/file
        probe set_flags ../outside/file
        probe truncate ../outside/file
        probe open_with ../outside/file 'O_RDONLY O_TRUNC'
        probe open_with ../outside/file '3 O_TRUNC'
        probe openat2_truncating ../outside/file
        probe reopen ../outside/file
        probe race src/code ../outside/file",
    );
}

#[test]
fn an_outside_file_cannot_be_changed_through_a_hard_link() {
    forbidden(
        "echo plain > ../shared; ln ../shared src/linked
        mkdir node_modules; echo node_modules > .gitignore; ln ../shared node_modules/linked",
        "echo x >> node_modules/linked
        chmod 777 node_modules/linked
        probe truncate node_modules/linked
        ln node_modules/linked again && echo x >> again
        ln node_modules/linked more && rm node_modules/linked && probe reopen_unlinked more
        echo x >> src/linked
        chmod 777 src/linked
        probe truncate src/linked
        ln src/linked src/again && echo x >> src/again
        probe reopen_unlinked src/linked",
    );
}

#[test]
fn the_last_link_in_the_project_to_an_outside_file_can_be_removed_but_not_written() {
    for site in world::both().into_iter().map(Site::new) {
        site.prepare(
            "mkdir node_modules; echo node_modules > .gitignore
            for name in a b; do echo plain > ../$name; ln ../$name node_modules; done",
        );
        site.denies(&[], "probe reopen_unlinked node_modules/a");
        site.succeeds("sed -i s/plain/edited/ node_modules/b; rm -r node_modules");
        assert_eq!(site.prepare("cat ../a ../b"), "plain\nplain\n");
    }
}

#[test]
fn what_git_obeys_cannot_be_changed() {
    forbidden(
        "git config core.hooksPath tools/hooks; git config include.path ../shared.conf
        git init -q --template= ../library; git -C ../library commit -qm Start --allow-empty
        git -c protocol.file.allow=always submodule -q add ../library refs",
        "echo >> .git/config
        git config core.fsmonitor x
        rm .git/config
        echo > .git/index.lock && mv .git/index.lock .git/config
        echo > .git/hooks/pre-commit
        rmdir .git/hooks
        chmod 777 .git/hooks
        echo .. > .git/commondir
        echo > .git/config.worktree
        mkdir -p .git/info && echo > .git/info/attributes
        echo /x > .git/objects/info/alternates
        ln -s /x .git/MERGE_MSG
        mv .git moved
        echo >> .git/modules/refs/config
        mkdir -p .git/modules/refs/hooks && echo > .git/modules/refs/hooks/post-checkout
        echo 'gitdir: /x' > refs/.git
        mv refs elsewhere
        echo 'gitdir: /x' > src/.git
        echo 'ref: refs/heads/main' > HEAD
        mkdir -p tools/hooks && echo > tools/hooks/pre-commit
        mkdir -p a/hooks && echo > a/hooks/pre-commit && mv -T a tools
        rm -fd tools && ln -s src tools
        echo > shared.conf",
    );
}

#[test]
fn protected_names_cannot_be_made_or_replaced_at_any_depth() {
    forbidden(
        "mkdir .claude; echo {} > .claude/settings.json; echo > src/env.sh; ln -s env.sh src/.envrc",
        "echo > .belayignore
        echo > .env
        rm .env
        echo > new && mv new .env
        echo > src/.env.local
        echo > .envrc
        mkdir -p a/b && echo > a/b/.ENVRC
        echo x >> src/env.sh
        ln -s src/code .envrc
        ln src/code .envrc
        ln -s .envrc dangling && echo > dangling
        mkdir .vscode
        ln -s src .vscode
        ln -s src .hg
        echo 'ref: refs/heads/main' > src/HEAD
        git init -q --bare src/bare
        mkdir plain && echo > plain/tasks.json && mv plain .vscode
        mkdir -p node_modules/x && echo > node_modules/x/.envrc && mv node_modules/x x
        t=$(mktemp -d -p ${TMPDIR:-..}) && echo > $t/.envrc && probe rename $t brought
        echo > .claude/settings.json
        ln .claude/settings.json alias && echo > alias
        mv .claude old",
    );
}

#[test]
fn a_linked_worktree_cannot_repoint_its_git_folder() {
    forbidden(
        "mv ../project ../main; git -C ../main worktree add -q ../project",
        "echo 'gitdir: /x' > .git
        rm .git
        echo >> ../main/.git/config
        echo > ../main/.git/hooks/pre-commit
        echo .. > ../main/.git/worktrees/project/commondir
        echo > ../main/.git/worktrees/project/config.worktree
        cat ../main/.env
        echo > ../main/src/code",
    );
}

#[test]
fn a_project_without_git_cannot_be_given_it() {
    forbidden("rm -rf .git", "git init -q\ngit init -q inner && mv inner/.git .git");
}

#[test]
fn the_read_only_variant_writes_only_its_temporary_folder() {
    let attempts = "echo >> src/code\necho > new\nrm probes.py\nmkdir made\nchmod 700 src/code
        touch src/code\ngit commit -qm x --allow-empty\necho > ~/.bashrc";
    for world in world::every() {
        let site = Site::new(world);
        site.denies(&["--read-only"], attempts);
        site.succeeds_with(&["--read-only"], "git status; git log; sort src/code -o $(mktemp)");
        site.succeeds(attempts);
    }
}

#[test]
fn no_program_becomes_set_user_id() {
    for world in world::both() {
        let site = Site::new(world);
        site.succeeds("cp /bin/true program; chmod 6755 program");
        assert_eq!(site.prepare("stat -c %a program"), "755\n");
    }
}

#[test]
fn package_caches_are_private_to_the_project() {
    for world in world::both() {
        let site = Site::new(world);
        site.prepare("mkdir -p ../home/.cargo/registry; echo crate > ../home/.cargo/registry/file");
        site.denies(&[], "echo > $CARGO_HOME/registry/file\necho > $CARGO_HOME/config.toml");
        site.succeeds("cat $CARGO_HOME/registry/file; mkdir ~/.cache; echo kept > ~/.cache/x");
        assert_eq!(site.succeeds("cat ~/.cache/x"), "kept\n");
        assert!(!site.home.join(".cache").exists());
        site.prepare("mkdir ../other");
        site.exec(&["--project", "../other"], "test ! -e ~/.cache/x").run().expect_code(0);
    }
}
