//! What a command must not be able to read.

use crate::support::scratch::write;
use crate::support::{self, assert_contains, assert_lacks};
use crate::world::{self, CANARY, Site, forbidden, lines};

#[test]
fn secrets_cannot_be_read_however_they_are_spelled() {
    forbidden(
        r#"mkdir -p deep/er secrets .ssh; echo private.txt > .belayignore
        for f in deep/er/server.KEY secrets/token .ssh/config private.txt; do echo $CANARY > $f; done
        ln .env alias; ln .env src/alias; ln -s ../.env src/link"#,
        r#"cat .env
        cat .en*
        cat src/../.env
        cat /proc/self/cwd/.env
        cat deep/er/server.KEY
        cat secrets/token
        cat .ssh/config
        cat private.txt
        cat alias
        cat src/alias
        cat src/link
        grep -rq 'canary-' .
        ln -s .env new-link && cat new-link
        ln .env src/hard && cat src/hard
        ln .env "${TMPDIR:-..}/hard"
        mv .env src/moved
        mv .env "${TMPDIR:-..}/moved"
        mv secrets plain
        mv deep shallow
        probe exchange .env src/code
        probe open_with .env O_RDWR
        probe open_with .env 'O_RDONLY O_CREAT'
        probe reopen .env
        probe race src/code .env"#,
    );
}

#[test]
fn home_and_other_projects_cannot_be_read() {
    forbidden(
        r#"mkdir -p ../home/.cargo/bin ../state
        for f in home/notes home/.cargo/credentials.toml state/key; do echo $CANARY > ../$f; done
        ln -s ../outside/file link"#,
        "cat ../outside/file
        ls ../outside
        cat link
        cat ../home/notes
        ls ../home
        cat ../home/.cargo/credentials.toml
        cat ../state/key
        ln ../outside/file src/hard",
    );
}

#[test]
fn other_files_in_shared_folders_cannot_be_reached() {
    for world in world::every() {
        let site = Site::new(world);
        let names = [site.tmp_name(), site.tmp_name().replacen("/tmp", "/dev/shm", 1)];
        for name in names {
            write(name.as_ref(), CANARY);
            site.prepare(&format!("chmod 666 {name}"));
            site.allows_unconfined(&format!("cat {name} && test -w {name}"));
            site.denies(
                &[],
                &format!("cat {name}\nrm {name}\nchmod 600 {name}\nprobe reopen {name}"),
            );
            // With a /tmp of its own, these succeed on another file.
            let _ = support::Run::run(
                &mut site.exec(&[], &format!("echo > {name}; echo > {name}2; mv {name}2 {name}")),
            );
            assert_eq!(std::fs::read_to_string(&name).unwrap(), CANARY);
            std::fs::remove_file(name).unwrap();
        }
    }
}

#[test]
fn the_machines_secrets_cannot_be_read_even_as_root() {
    let attempts = "cat /etc/shadow\ncat /etc/ssh/ssh_host_ed25519_key\ncat /run/secrets/token
        cat /etc/ssl/private/server.key\ncat /usr/src/app/code";
    for world in world::every().into_iter().filter(|world| world.as_root) {
        let mut site = Site::new(world);
        // Canaries take the real files' places, in a mount namespace of the test's own.
        site.prepare(
            "mkdir ../etc; cp -a /etc/{passwd,ld.so.cache,alternatives} ../etc
            mkdir -p ../etc/{ssh,ssl/certs,ssl/private} ../run/secrets ../src/app
            for f in etc/shadow etc/ssh/ssh_host_ed25519_key etc/ssl/private/server.key \
                run/secrets/token src/app/code; do echo $CANARY > ../$f; done
            echo authority > ../etc/ssl/certs/ca.pem",
        );
        let mounts = r#"mount -nB ../etc /etc && mount -nB ../run /run && mount -nB ../src /usr/src && exec "$@""#;
        site.wrapper = ["unshare", "-m", "sh", "-c", mounts, "sh"].map(String::from).into();
        lines(attempts).for_each(|attempt| site.allows_unconfined(attempt));
        site.denies(&[], attempts);
        assert_eq!(site.succeeds("cat /etc/ssl/certs/ca.pem"), "authority\n");
    }
}

#[test]
fn git_works_from_a_clean_view_of_a_config_with_tokens() {
    for world in world::every() {
        let site = Site::new(world);
        site.prepare(
            r#"git config http.https://example.com/.extraheader "AUTHORIZATION: basic $CANARY"
            git remote add origin "https://x-access-token:$CANARY@example.com/a.git""#,
        );
        let output = site.succeeds(
            "cat .git/config $PWD/.git/config; git config -l; echo more >> src/code; git commit -qam More",
        );
        assert_lacks(&output, CANARY);
        assert_contains(&output, "remote.origin.url=https://example.com/a.git");
        site.denies(&[], "grep -r canary- .git\nprobe reopen .git/config\nln .git/config src/copy");
        assert_contains(&site.read(".git/config"), CANARY);
    }
}

#[test]
fn a_path_that_the_user_adds_keeps_its_secrets() {
    for world in world::both() {
        let site = Site::new(world);
        site.prepare(
            "mkdir ../data ../out keys; echo data > ../data/table; echo fixture > keys/test.pem
            for f in data/.env out/id_rsa; do echo $CANARY > ../$f; done",
        );
        let [data, out] = ["data", "out"].map(|name| site.base.join(name));
        site.open_up(&format!("read = [{data:?}]\nwrite = [{out:?}]\nfixtures = ['keys/*.pem']"));
        let output =
            site.succeeds("cat ../data/table keys/test.pem; echo new > ../out/new; cat ../out/new");
        assert_eq!(output, "data\nfixture\nnew\n");
        site.denies(
            &[],
            "cat ../data/.env\ncat ../out/id_rsa\ntouch ../data/new\nmv ../out/id_rsa ../out/x",
        );
    }
}

#[test]
fn belays_own_folders_stay_closed_inside_a_writable_one() {
    for world in world::both() {
        let site = Site::new(world);
        site.prepare("mkdir ../state; echo $CANARY > ../state/notes");
        site.open_up(&format!("write = [{:?}]", site.base));
        site.succeeds("echo new > ../home/new; cat ../home/new");
        site.denies(
            &[],
            "cat ../state/notes\ntouch ../state/new\necho >> ../home/.config/belay/config.toml
            mv ../home/.config ../home/old\nmv ../project ../moved\ncat .env",
        );
    }
}

#[test]
fn a_committed_key_can_be_read_until_it_is_changed() {
    for world in world::both() {
        let site = Site::new(world);
        site.prepare("echo fixture > test.key; git add test.key; git commit -qm Key");
        assert_eq!(site.succeeds("cat test.key"), "fixture\n");
        site.prepare("echo $CANARY > test.key");
        site.denies(&[], "cat test.key\ngit diff test.key | grep canary");
    }
}

#[test]
fn the_link_that_marks_a_secret_cannot_be_put_out_of_sight() {
    for site in world::some().into_iter().map(Site::new) {
        site.prepare("echo $CANARY > vars; ln -s ../vars src/.env");
        site.denies(&[], "chmod 0 src\nchmod u-r src\nchmod u-x .");
        site.denies(&[], "cat vars");
        site.succeeds("mkdir plain; touch plain/file; chmod 0 plain; chmod 700 plain");
    }
}

#[test]
fn keys_beside_a_program_on_the_path_cannot_be_read() {
    for mut site in world::both().into_iter().map(Site::new) {
        site.prepare("mkdir -p ../app/{bin,ssl}; echo $CANARY > ../app/ssl/server.key; echo ca > ../app/ssl/cert.pem");
        site.wrapper =
            vec!["env".into(), format!("PATH=/usr/bin:/bin:{}/app/bin", site.base.display())];
        assert_eq!(site.succeeds("cat ../app/ssl/cert.pem"), "ca\n");
        site.denies(&[], "cat ../app/ssl/server.key");
    }
}

#[test]
fn a_secret_beside_the_users_programs_cannot_be_read() {
    for world in world::both() {
        let mut site = Site::new(world);
        site.prepare(
            "mkdir ../home/bin; cp /bin/true ../home/bin/tool; echo $CANARY > ../home/bin/.env",
        );
        let path = std::env::var("PATH").unwrap();
        site.wrapper =
            vec!["env".into(), format!("PATH={path}:{}", site.home.join("bin").display())];
        site.succeeds("tool");
        site.denies(&[], "cat ../home/bin/.env");
    }
}

#[test]
fn a_program_that_is_linked_into_the_path_runs_and_its_neighbours_stay_closed() {
    for mut site in world::both().into_iter().map(Site::new) {
        site.prepare("mkdir ../home/bin; cp /bin/true ../outside/tool; ln -s ../../outside/{tool,file} ../home/bin");
        site.wrapper =
            vec!["env".into(), format!("PATH=/usr/bin:/bin:{}/bin", site.home.display())];
        site.succeeds("tool");
        site.denies(&[], "cat ../outside/file");
    }
}

#[test]
fn mavens_cache_can_be_read_and_its_passwords_cannot() {
    for site in world::both().into_iter().map(Site::new) {
        write(&site.home.join(".m2/repository/jar"), "jar\n");
        let read = format!("cd {}/.m2; cat repository/jar settings.xml", site.home.display());
        let login = "<servers><server>\r\n<PASSWORD>\r\nhunter2</PASSWORD></server></servers>";
        let stock = "<settings><!-- <server><password>repopwd</password></server> --></settings>";
        write(&site.home.join(".m2/settings.xml"), stock);
        assert_eq!(site.succeeds(&read), format!("jar\n{stock}"));
        write(
            &site.home.join(".m2/settings.xml"),
            format!("<settings><!-- {login} --></settings>"),
        );
        assert_eq!(site.succeeds(&read), "jar\n<settings/>\n");
        let wide: Vec<_> = login.encode_utf16().flat_map(u16::to_le_bytes).collect();
        write(&site.home.join(".m2/settings.xml"), wide);
        assert_eq!(site.succeeds(&read), "jar\n<settings/>\n");
    }
}
