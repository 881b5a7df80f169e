//! Typed keys, the file store, and the other places that a key can come from.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

use belay::auth::Key;
use belay::net::Origin;

use crate::fixtures::*;
use crate::support::pty::Pty;
use crate::support::{Run, Scratch, assert_contains, assert_lacks};

#[test]
fn with_nothing_configured_the_error_says_what_to_set() {
    let scratch = Scratch::new();
    let mut command = scratch.belay(&["chat", "hello"]);
    let error = command.env("ANTHROPIC_API_KEY", KEY).run().expect_code(3).stderr;
    for part in ["belay auth login", "BELAY_API_URL", "BELAY_MODEL", "--provider anthropic"] {
        assert_contains(&error, part);
    }
    assert_contains(&belay(&scratch, "auth login --no-input", 2).stderr, "BELAY_API_KEY");
    let piped = scratch.belay(&["auth", "login", "--provider", "openai"]).run_with_input(KEY);
    assert_contains(&piped.expect_code(2).stderr, "BELAY_API_KEY");
}

#[test]
fn a_first_sign_in_leads_to_a_working_chat() {
    let (scratch, api) = (Scratch::new(), Api::start());
    let mut pty = Pty::spawn(&mut scratch.belay_on_terminal(&["auth", "login"]));
    pty.expect("Provider (")
        .send("antropic\n")
        .expect("Did you mean")
        .expect("Provider (")
        .send("1\n");
    pty.expect("Base URL").send(api.url() + "\n").expect("(not shown)").send(format!(" {KEY}\n"));
    pty.expect("Model (").send("lar\n").expect("Model (").send("1\n");
    assert_eq!(pty.wait(), 0, "{}", pty.output());
    assert_contains(&pty.output(), "falling back to the private file");
    assert_lacks(&pty.output(), KEY_TAIL);
    assert_eq!(fs::metadata(key_file(&scratch)).unwrap().mode() & 0o777, 0o600);

    let status = belay(&scratch, "auth status --json", 0).json();
    let fields = ["key_source", "key_preview", "model"].map(|name| status[name].text());
    assert_eq!(fields, ["file", "planted.…", "large"]);
    assert_eq!(belay(&scratch, "chat hello", 0).stdout.trim(), "ready");
    belay(&scratch, "auth logout", 0);
    belay(&scratch, "auth status", 3);
    assert!(files_holding(&scratch.base, KEY_TAIL).is_empty());
}

#[test]
fn a_refused_key_changes_nothing() {
    let open_listing =
        Api::with(|request| (request.path == "/v1/models").then(|| (200, MODELS.into())));
    for api in [Api::start(), open_listing] {
        let scratch = signed_in(&api);
        let (code, shown) = type_key(&mut login_command(&scratch, &api), "Wrong-key-12345");
        assert_eq!(code, 3, "{shown}");
        assert_lacks(&shown, "Wrong-key-12345");
        assert_eq!(files_holding(&scratch.base, KEY), [key_file(&scratch)]);
    }
}

#[test]
fn changing_the_url_never_sends_the_old_key() {
    let (api, other) = (Api::start(), Api::start());
    let scratch = signed_in(&api);
    let chat_elsewhere =
        || scratch.belay(&["chat", "hello"]).env("BELAY_API_URL", other.url()).run();
    chat_elsewhere().expect_code(3);
    belay(&scratch, &format!("config set api_url {}", other.url()), 0);
    belay(&scratch, "chat hello", 3);

    let (url, credentials) =
        (api.url(), format!("key_command = 'echo {KEY}'\nheaders.X-Key = '{KEY}'"));
    scratch.configure(&format!("api_url = '{url}'\nmodel = 'small'\n{credentials}"));
    chat_elsewhere().expect_code(3);
    let moved = belay(&scratch, &format!("config set api_url {}", other.url()), 2);
    assert_contains(&moved.stderr, "would go to the new endpoint");
    belay(&scratch, &format!("auth login --code --url {}", other.url()), 2);
    assert!(other.requests().len() >= 3);
    assert_lacks(&other.everything(), KEY);
}

#[test]
fn a_key_is_revealed_only_for_its_origin() {
    let origin = |text| Origin::parse(text).unwrap();
    let key = Key::new("\u{feff}Short-1\r\n", &origin("https://example.com")).unwrap();
    assert_eq!(key.reveal_for(&origin("https://EXAMPLE.com:443/v1")).unwrap(), "Short-1");
    for other in ["http://example.com", "https://example.com:444", "https://a.example.com"] {
        assert!(key.reveal_for(&origin(other)).is_err());
    }
    assert_eq!(key.preview(), "S…");
    assert_eq!(Key::new("k7".repeat(90), key.origin()).unwrap().preview(), "k7k7k7k7k7k7…");
    assert!(Key::new("key\r\nx-injected: 1", key.origin()).is_err());
}

#[test]
fn a_vendors_variable_serves_only_that_vendor() {
    let (scratch, api) = (Scratch::new(), Api::start());
    let run = |words: &[&str], url: &str| {
        let variables =
            [("ANTHROPIC_API_KEY", KEY), ("BELAY_MODEL", "small"), ("BELAY_API_URL", url)];
        scratch.belay(words).envs(variables).run()
    };
    let own = run(&["auth", "status", "--json", "--provider", "anthropic"], "");
    assert_eq!(own.json()["key_variable"].text(), "ANTHROPIC_API_KEY");
    run(&["auth", "status", "--provider", "openai"], "").expect_code(3);
    run(&["chat", "hello", "--provider", "anthropic"], &api.url()).expect_code(3);
    assert_lacks(&api.everything(), KEY);
}

#[test]
fn the_variable_wins_and_earns_one_caution_with_a_profile() {
    let scratch = signed_in(&Api::start());
    belay(&scratch, "config set model x --profile work", 0);
    let status = |flags: &[&str]| {
        scratch.belay(&["auth", "status"]).args(flags).env("BELAY_API_KEY", "From-variable").run()
    };
    assert_eq!(status(&["--json"]).json()["key_source"].text(), "env");
    assert_eq!(status(&[]).stderr, "");
    assert_eq!(status(&["--profile", "work"]).stderr.matches("BELAY_API_KEY").count(), 1);
    assert_eq!(status(&["--profile", "work", "--json"]).stderr, "");
    assert!(files_holding(&scratch.base, "From-variable").is_empty());
    belay(&scratch, "auth status --profile work", 3);
}

#[test]
fn key_command_gives_its_first_line_and_never_runs_a_projects_program() {
    let (scratch, api) = (Scratch::new(), Api::start());
    let tools = [scratch.path("bin"), scratch.home.join("bin")];
    for (folder, body) in tools
        .iter()
        .zip(["echo planted-by-project".into(), format!("echo {KEY}; echo note; sleep 3 &")])
    {
        crate::support::scratch::write(&folder.join("vault"), format!("#!/bin/sh\n{body}\n"));
        scratch.command("chmod").arg("+x").arg(folder.join("vault")).run();
    }
    let run = |command: &str| {
        scratch.configure(&format!(
            "api_url = '{}'\nmodel = 'small'\nkey_command = {command}",
            api.url()
        ));
        let path = format!("bin:{}:{}:/usr/bin", tools[0].display(), tools[1].display());
        let mut chat = scratch.belay(&["chat", "hello", "--project", "../project"]);
        chat.current_dir(&scratch.home).env("PATH", path).run()
    };
    run("['vault']").expect_code(0);
    run("'vault | cat'").expect_code(0);
    for failing in ["'vault; vault >&2; exit 9'", "'true'", "['no-such-vault']", "'yes'"] {
        let error = run(failing).expect_code(3).stderr;
        assert_contains(&error, "key_command");
        assert_lacks(&error, KEY_TAIL);
    }
}

#[test]
fn an_encrypted_key_needs_its_passphrase_and_its_origin() {
    let (scratch, api, other) = (Scratch::new(), Api::start(), Api::start());
    let mut pty = Pty::spawn(login_command(&scratch, &api).args(["--store", "encrypted"]));
    pty.expect("New passphrase").send("open sesame\n").expect("again").send("open sesame\n");
    pty.expect("(not shown)").send(format!("{KEY}\n"));
    assert_eq!(pty.wait(), 0, "{}", pty.output());
    assert!(files_holding(&scratch.base, KEY_TAIL).is_empty());
    let unlock = |passphrase: &str| {
        let mut pty = Pty::spawn(&mut scratch.belay_on_terminal(&["chat", "hello"]));
        pty.expect("Passphrase").send(format!("{passphrase}\n")).wait()
    };
    assert_eq!((unlock("open sesame"), unlock("open barley")), (0, 3));
    assert_contains(&belay(&scratch, "chat hello", 3).stderr, "passphrase");
    let moved =
        fs::read_to_string(key_file(&scratch)).unwrap().replace(&api.origin(), &other.origin());
    fs::write(key_file(&scratch), moved).unwrap();
    belay(&scratch, &format!("config set api_url {}", other.url()), 0);
    assert_eq!((unlock("open sesame"), other.requests().len()), (3, 0));
}

#[test]
fn an_unsafe_expired_or_unknown_entry_is_refused() {
    let api = Api::start();
    let scratch = signed_in(&api);
    let (path, good) = (key_file(&scratch), fs::read_to_string(key_file(&scratch)).unwrap());
    let refusal = || belay(&scratch, "auth status", 3).stderr;
    for (old, new, message) in [
        ("\"version\":1", "\"version\":2", "newer belay"),
        ("\"expires_at\":null", "\"expires_at\":86400", "expired at 1970-01-02"),
        ("{", "", "damaged"),
    ] {
        fs::write(&path, good.replace(old, new)).unwrap();
        assert_contains(&refusal(), message);
    }
    fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    assert_contains(&refusal(), "mode 600");
    belay(&scratch, "auth logout", 0);
    symlink(scratch.path("stolen"), &path).unwrap();
    assert_contains(&refusal(), "symlink");
    assert_eq!(Pty::spawn(&mut login_command(&scratch, &api)).wait(), 3);
    assert!(!scratch.path("stolen").exists());
}

#[test]
fn a_server_with_one_model_need_not_be_told_which() {
    let one = Api::with(|request| {
        (request.path == "/v1/models").then(|| (200, r#"{"data":[{"id":"only"}]}"#.into()))
    });
    let scratch = Scratch::new();
    let chat = |api: &Api| {
        scratch
            .belay(&["chat", "hello"])
            .env("BELAY_API_URL", api.url())
            .env("BELAY_API_KEY", KEY)
            .run()
    };
    chat(&one).expect_code(0);
    assert_contains(&one.everything(), r#""model":"only""#);
    assert_contains(&chat(&Api::start()).expect_code(2).stderr, "small, large");
}
