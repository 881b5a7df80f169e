//! Ordinary work, always with a secret at the project's root.

use std::io::Write;
use std::process::Command;

use crate::support::http::{Server, response};
use crate::support::{self, Run, assert_contains};
use crate::world::{self, Site, World};

fn sites(worlds: Vec<World>, programs: &[&str]) -> impl Iterator<Item = Site> + use<> {
    let has_all = programs.iter().all(|program| support::have(program));
    worlds.into_iter().filter(move |_| has_all).map(Site::new)
}

#[test]
fn files_behave_as_they_do_outside() {
    const SCRIPT: &str = "umask 027; echo new > new; cat new; sed -i s/new/edited/ new; cat new
        mkdir -p made/deep; echo deep > made/deep/file; mv made/deep .; cat deep/file
        mv deep/file lifted; cat lifted; cp /bin/echo program; ./program runs
        ln new hard; echo more >> hard; cat new; ln -s target link; echo through > link; cat target
        touch -d 2001-02-03 new; chmod 604 new; cp -a new copy; stat -c '%a %y' copy; truncate -s 2 copy
        mkfifo src/fifo; echo piped > src/fifo & cat src/fifo; rm src/fifo
        tar cf archive --owner=12345 src; mkdir out; tar xf archive -C out; cat out/src/code
        (set -C; echo > new) 2>/dev/null || echo exists; mkdir src 2>/dev/null || echo exists
        printf x > $'caf\\xe9'; cat caf*; stat -c '%a %n' made lifted target; rm -r made deep out; ls -A";
    for site in sites(world::every(), &[]) {
        let outside = Site::new(site.world).prepare(SCRIPT);
        assert_eq!(site.succeeds(SCRIPT), outside, "in {:?}", site.world);
    }
}

#[test]
fn devices_sockets_and_temporary_files_work() {
    for site in sites(world::every(), &[]) {
        let tmp = site.tmp_name();
        let output = site.succeeds(&format!(
            "echo > /dev/null; head -c 4 /dev/urandom | wc -c; cat <(echo substituted)
            echo out > /dev/stdout; echo in | cat /dev/stdin; probe ptys; probe local_sockets {tmp}
            mkdir {tmp}; echo tmp > {tmp}/file; echo tmp > {tmp}.txt; cat {tmp}/file {tmp}.txt"
        ));
        assert_eq!(output, "4\nsubstituted\nout\nin\ntmp\ntmp\n");
        assert!(!std::path::Path::new(&tmp).exists());
    }
}

const GIT: &str =
    "echo change >> src/code; echo new > new; git status --short; git add -A; git commit -qm One
    echo again >> src/code; git commit -qam Two; git checkout -qb side HEAD~; echo side > side
    git stash -qu; test ! -e side; git stash pop > /dev/null; git add -A; git commit -qm Side
    git rebase -q @{-1}; git log -1 --format='%an <%ae>'; git ls-files";

#[test]
fn git_works_and_passes_secrets_by() {
    for (index, site) in sites(world::every(), &[]).chain(sites(world::some(), &[])).enumerate() {
        if index >= world::every().len() {
            site.prepare("mv ../project ../main; git -C ../main worktree add -q ../project; cp ../main/.env ../project");
        }
        let expected =
            " M src/code\n?? new\nTest <test@example.com>\nnew\nprobes.py\nside\nsrc/code\n";
        assert_eq!(site.succeeds(GIT), expected, "in {:?}", site.world);
        assert_contains(&site.read(".env"), world::CANARY);
    }
}

#[test]
fn git_passes_by_a_tracked_secret_with_local_changes() {
    let layouts = [
        "true",
        "git update-index --index-version 4",
        "git config index.threads 2; git config index.recordOffsetTable true",
        "rm -rf .git; git init -qb main --object-format=sha256; git add probes.py src",
        "mv ../project ../main; git -C ../main worktree add -q ../project; cp .env ../project",
        "git update-index --skip-worktree probes.py",
    ];
    for (world, layout) in world::some().into_iter().cycle().zip(layouts) {
        let site = Site::new(world);
        site.prepare(layout);
        // The change keeps the size, and may well fall in the second in which git last looked.
        let marks = site.prepare(
            "mkdir secrets; echo committed-value > app.env; cp app.env secrets/token
            git add app.env secrets; git commit -qm Secrets; git ls-files -t app.env probes.py
            echo $CANARY | tee app.env > secrets/token",
        );
        let expected = " M src/code\n?? new\nTest <test@example.com>\n\
            app.env\nnew\nprobes.py\nsecrets/token\nside\nsrc/code\n";
        assert_eq!(site.succeeds(GIT), expected, "in {world:?}: {layout}");
        let left = site.prepare("git fsck >&2; git status -suno; git show HEAD:app.env :app.env");
        assert_eq!(left, " M app.env\n M secrets/token\ncommitted-value\ncommitted-value\n");
        assert_eq!(site.prepare("git ls-files -t app.env probes.py"), marks);
        site.denies(&[], "cat app.env\ngit diff | grep canary\ngit stash show -p | grep canary");
        site.exec(&[], "git checkout . ; git reset --hard HEAD~; git checkout -f main").run();
        assert_contains(&site.read("app.env"), world::CANARY);
    }
}

#[test]
fn git_can_stop_tracking_a_changed_secret_and_says_why_it_cannot_replace_one() {
    for site in sites(world::both(), &[]) {
        site.prepare(
            "echo one > app.env; git add app.env; git commit -qm One; git branch old
            echo two > app.env; git commit -qam Two; echo $CANARY > app.env",
        );
        site.prepare("git sparse-checkout set --no-cone '/*' '!/docs'");
        site.succeeds("echo more >> src/code; git add -A; git commit -qam Sparse");
        site.prepare("git sparse-checkout disable");
        let refused = site.exec(&[], "git checkout old").run().expect_code(1);
        assert_contains(&refused.stderr, "app.env is a secret path with local changes");
        site.succeeds("git -C . rm -qr --cached .; git add .; git commit -qm Untrack");
        assert_eq!(site.prepare("git ls-files"), "probes.py\nsrc/code\n");
        assert_contains(&site.read("app.env"), world::CANARY);
    }
}

#[test]
fn git_records_no_change_that_a_checkout_was_kept_from_making() {
    const EDIT: &str = "echo more >> src/code; git add -A; echo >> src/code; git commit -qam More";
    for (number, site) in sites(world::some(), &[]).enumerate() {
        site.prepare(
            "mkdir .vscode; echo a | tee test.env gone.pem .envrc > .vscode/tasks.json; rm .env
            git add -A; git commit -qm One; git checkout -qb side; git rm -q gone.pem .envrc
            echo b | tee test.env new.pem > .vscode/tasks.json; git add -A; git commit -qm Two
            git checkout -q main; touch -d 2001-01-01 test.env .vscode/tasks.json; git status",
        );
        // Some versions of git fail at the end of such a checkout.
        let checkout =
            |branch| format!("git checkout -q {branch} || true; git branch --show-current");
        if number % 2 == 0 {
            assert_eq!(site.succeeds(&format!("{}; {EDIT}", checkout("side"))), "side\n");
        } else {
            site.succeeds(&checkout("side"));
            site.succeeds(EDIT);
        }
        assert_eq!(site.prepare("git show --format= --name-only side"), "src/code\n");
        let left = " M .vscode/tasks.json\n D new.pem\n M test.env\n?? .envrc\n?? gone.pem\n";
        assert_eq!(site.prepare("git status -s"), left);
        assert_eq!(site.succeeds(&checkout("main")), "main\n");
        assert_eq!(site.prepare("git status -s; echo c > .vscode/tasks.json"), "");
        assert_eq!(site.succeeds("git add -A; git status -s"), "M  .vscode/tasks.json\n");
    }
}

#[test]
fn a_new_repository_can_be_made_below_the_root() {
    for site in sites(world::both(), &[]) {
        site.succeeds("git clone -q . copy; git -C copy commit -qm x --allow-empty; mv copy moved; rm -rf moved");
    }
}

#[test]
fn what_is_moved_beside_a_secret_while_in_use_stays_the_same_file() {
    for site in sites(world::both(), &[]) {
        site.succeeds(
            "mkdir -p a/in; exec 3> a/log; echo one >&3; mv a/log log; echo two >&3
            cd a/in; mv ../in ../../in; echo three > note",
        );
        assert_eq!(site.succeeds("cat log in/note"), "one\ntwo\nthree\n");
    }
}

#[test]
fn new_entries_of_a_shared_project_get_its_group() {
    const SCRIPT: &str = "mkdir head; touch new head/new; stat -c '%g %a' head new head/new";
    for mut site in sites(world::both(), &[]).filter(|it| it.world.as_root && it.world.in_container)
    {
        site.prepare("chgrp -R 4321 .; chmod g+s . .git");
        site.wrapper = ["setpriv", "--groups=4321"].map(String::from).into();
        assert_eq!(site.succeeds(&format!("umask 2; {SCRIPT}")), "4321 2775\n4321 664\n4321 664\n");
    }
}

#[test]
fn make_drops_hundreds_of_objects_in_the_root() {
    for site in sites(world::some(), &["make", "cc"]) {
        site.write("main.c", "int main(void) { return 0; }\n");
        site.write(
            "Makefile",
            "program: main.o $(patsubst %,part%.o,$(shell seq 300))\n\tcc -o $@ $^\n\
             part%.o: empty.o\n\tcp $< $@\nempty.o:\n\tcc -c -xc /dev/null -o $@\n",
        );
        site.succeeds("make -sj4; ./program");
    }
}

#[test]
fn past_the_spares_a_command_is_told_why_and_the_next_can_read() {
    for site in sites(world::both(), &[]) {
        let finished =
            site.exec(&[], "for i in {1..1100}; do echo $i > f$i; done; cat f1100").run();
        assert_contains(&finished.expect_code(1).stderr, "The next command can read them");
        assert_eq!(site.succeeds("cat f1100"), "1100\n");
    }
}

#[test]
fn python_tools_work() {
    const TESTS: &str = "import asyncio, multiprocessing
def test_asyncio():
    async def main():
        server = await asyncio.start_server(lambda _, out: out.write(b'hi'), '127.0.0.1')
        reader, _ = await asyncio.open_connection(*server.sockets[0].getsockname())
        child = await asyncio.create_subprocess_exec('true')
        return await reader.read(2), await child.wait()
    assert asyncio.run(main()) == (b'hi', 0)
def test_multiprocessing(tmp_path):
    for method in ('fork', 'spawn', 'forkserver'):
        with multiprocessing.get_context(method).Pool(1) as pool:
            assert pool.map(abs, [-1]) == [1]
    with multiprocessing.Manager() as manager:
        assert list(manager.list([1])) == [1]
";
    for site in sites(world::some(), &[]) {
        site.write("test_it.py", TESTS);
        let output = site.succeeds(
            "python3 -m venv --without-pip --system-site-packages .venv; .venv/bin/python -m pytest -q",
        );
        assert_contains(&output, "2 passed");
    }
}

#[test]
fn npm_test_works() {
    for site in sites(world::some(), &["npm"]) {
        site.write(".npmrc", "//example.com/:_authToken=made-up\n");
        site.write("package.json", r#"{"scripts": {"test": "node test.js"}}"#);
        site.write(
            "test.js",
            "require('os').networkInterfaces();
            const server = require('http').createServer((_, out) => out.end('served')).listen(0, () =>
              require('http').get({ port: server.address().port, agent: false }, (reply) =>
                reply.on('data', (text) => { console.log(`${text}`); server.close(); })));",
        );
        assert_contains(&site.succeeds("npm test"), "served");
    }
}

/// Serves the files below `folder`.
fn mirror(folder: std::path::PathBuf) -> Server {
    Server::start(move |request, stream| match std::fs::read(folder.join(&request.path[1..])) {
        Ok(content) => stream.write_all(&response(200, &["connection: close"], content)),
        Err(_) => stream.write_all(&response(404, &["connection: close"], "")),
    })
}

const APPROVED: [&str; 2] = ["--allow-host", "127.0.0.1"];

#[test]
fn pip_and_npm_download_from_an_approved_host() {
    for site in sites(world::both(), &["npm"]) {
        let server = mirror(site.base.join("outside"));
        site.open_up("hosts = ['127.0.0.1']");
        site.prepare(
            r#"cd ../outside; mkdir package thing-1.dist-info; echo 'print("from pip")' > thing.py
            echo '{"name": "thing", "version": "1.0.0"}' > package/package.json
            echo 'console.log("from npm")' > package/index.js; tar czf thing.tgz package
            printf 'Metadata-Version: 2.1\nName: thing\nVersion: 1\n' > thing-1.dist-info/METADATA
            printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\n' > thing-1.dist-info/WHEEL
            touch thing-1.dist-info/RECORD; python3 -m zipfile -c thing-1-py3-none-any.whl thing.py thing-1.dist-info"#,
        );
        let origin = server.origin();
        let output = site.succeeds_with(&APPROVED, &format!(
            "python3 -m venv .venv; .venv/bin/pip -q install --no-index {origin}/thing-1-py3-none-any.whl
            .venv/bin/python -m thing; echo {{}} > package.json
            npm install >&2 --no-audit --no-update-notifier {origin}/thing.tgz; node node_modules/thing"
        ));
        assert_eq!(output, "from pip\nfrom npm\n");
    }
}

#[test]
fn cargo_builds_from_the_users_cache_and_downloads_into_its_own() {
    for mut site in sites(world::some(), &["rustc", "cc"]) {
        let sysroot = Command::new("rustc").args(["--print", "sysroot"]).run().stdout;
        let (server, sysroot) = (mirror(site.base.join("outside")), sysroot.trim());
        site.open_up("hosts = ['127.0.0.1']");
        site.prepare(&r#"mkdir -p ../outside/3/{o,t} ../home/.cargo ../toolchain; cd ../outside
            echo '{"dl": "ORIGIN/{crate}.crate"}' > config.json
            for name in one two; do
                mkdir -p $name-1.0.0/src; echo 'pub const N: u8 = 1;' > $name-1.0.0/src/lib.rs
                printf '[package]\nname = "%s"\nversion = "1.0.0"\n' $name > $name-1.0.0/Cargo.toml
                tar czf $name.crate $name-1.0.0; sum=$(sha256sum < $name.crate | cut -c-64)
                printf '{"name":"%s","vers":"1.0.0","deps":[],"features":{},"cksum":"%s"}\n' $name $sum > 3/${name::1}/$name
            done
            printf '[source.crates-io]\nreplace-with = "m"\n[source.m]\nregistry = "sparse+ORIGIN/"\n' > ../home/.cargo/config.toml
            cd ../project; printf '[package]\nname = "app"\nedition = "2021"\n[dependencies]\none = "1"\n' > Cargo.toml
            echo 'fn main() {} #[test] fn it() { assert_eq!(one::N, 1) }' > src/main.rs
            PATH=SYSROOT/bin:$PATH cargo fetch -q; rm ../outside/one.crate"#
            .replace("ORIGIN", &server.origin())
            .replace("SYSROOT", sysroot));
        let path = "/usr/local/bin:/usr/bin:/bin";
        site.wrapper = vec!["env".into(), format!("PATH={sysroot}/bin:{path}")];
        if !site.world.as_root && belay::sys::user_id() == 0 {
            // Another user cannot enter root's home, where the toolchain may be.
            let script = format!(
                r#"mount -nB {sysroot} ../toolchain; PATH=$PWD/../toolchain/bin:{path} exec "$@""#
            );
            site.wrapper = ["unshare", "-m", "sh", "-ec", &script, "sh"].map(String::from).into();
        }
        assert_contains(
            &site.succeeds("cargo build -q --offline; cargo test -q --offline"),
            "1 passed",
        );
        site.succeeds_with(&APPROVED, "echo 'two = \"1\"' >> Cargo.toml; cargo fetch -q");
        site.succeeds("cargo check -q --offline");
        assert_eq!(site.prepare("find ../home -name 'two*'"), "");
    }
}
