use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use belay::json;

use crate::fixtures::*;
use crate::support::pty::Pty;
use crate::support::{self, Run, Scratch, assert_contains, assert_lacks};

fn between<'a>(text: &'a str, start: &str, end: char) -> Option<&'a str> {
    text.split_once(start)?.1.split(end).next()
}

/// Plays the person: submits each of the provider's forms until there is none.
fn approve(scratch: &Scratch, page: &str) {
    let curl = |arguments: &[String]| {
        let mut curl = scratch.command("curl");
        curl.args(["-sSL", "-b", "cookies", "-c", "cookies"])
            .args(arguments)
            .run()
            .expect_code(0)
            .stdout
    };
    let mut html = curl(&[page.into()]);
    for _ in 0..6 {
        let Some(action) = between(&html, "action=\"", '"') else { break };
        let mut arguments = vec![action.to_owned()];
        for input in html.split("<input").skip(1).flat_map(|rest| rest.split('>').next()) {
            let (name, value) =
                (between(input, "name=\"", '"').unwrap(), between(input, "value=\"", '"'));
            arguments
                .extend(["--data-urlencode".into(), format!("{name}={}", value.unwrap_or("test"))]);
        }
        html = curl(&arguments);
    }
    assert_contains(&html, "Success");
}

#[test]
fn signs_in_and_revokes_with_a_real_oidc_provider() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let modules = root.join("target/tools/node_modules");
    if !modules.join("oidc-provider").exists() {
        return support::skip("oidc-provider is not installed: run scripts/prerequisites");
    }
    let (scratch, browser) = (Scratch::new(), Scratch::new());
    let mut node = scratch.command("node");
    node.arg(root.join("tests/auth/oidc-server.cjs")).env("NODE_PATH", modules);
    let (_server, origin) =
        Daemon::start(node.env("PATH", std::env::var("PATH").unwrap()), "http://");
    let login = format!("auth login --code --scope openid --url {origin}/v1");
    assert_contains(
        &belay(&scratch, &format!("{login} --client-id other"), 3).stderr,
        "invalid_client",
    );

    let mut pty = Pty::spawn(&mut scratch.belay_on_terminal(&login.split(' ').collect::<Vec<_>>()));
    approve(&browser, between(&pty.expect("Waiting").output(), "Open ", '\n').unwrap().trim());
    assert_eq!(pty.wait(), 0, "{}", pty.output());
    let status = belay(&scratch, "auth status --json", 0).json();
    assert_eq!([status["scopes"][0].text(), status["model"].text()], ["openid", "only"]);
    assert!(status["expires_at"].text() > &*belay::clock::timestamp(belay::clock::now()));
    let token = fs::read_to_string(key_file(&scratch)).unwrap().lines().last().unwrap().to_owned();
    assert_lacks(&pty.output(), &token);
    let is_live = || {
        let mut curl = browser.command("curl");
        curl.args(["-sf", "--oauth2-bearer", &token, &format!("{origin}/v1/models")]).run().code
            == 0
    };

    belay(&scratch, "auth logout --revoke --force", 2);
    belay(&scratch, "auth logout --revoke --confirm yes", 2);
    let revoke = ["auth", "logout", "--revoke"];
    scratch.belay(&revoke).run_with_input("revoke\n").expect_code(2);
    scratch
        .belay(&revoke)
        .args(["--confirm", "revoke"])
        .env("BELAY_API_KEY", &token)
        .run()
        .expect_code(2);
    assert!(is_live() && key_file(&scratch).exists());
    let mut pty = Pty::spawn(&mut scratch.belay_on_terminal(&revoke));
    assert_eq!(pty.expect("Type revoke").send("revoke\n").wait(), 0, "{}", pty.output());
    assert_contains(&pty.output(), "Revoked and removed");
    assert!(!is_live() && !key_file(&scratch).exists());
}

/// A gateway whose token endpoint gives `errors`, and then [`KEY`]. `page` may use `ORIGIN`.
fn gateway(page: &'static str, revocation: &'static str, errors: &'static [&str]) -> Api {
    let polls = AtomicUsize::new(0);
    Api::with(move |request| {
        let page = page.replace("ORIGIN", &format!("http://{}", request.header("host")?));
        let (status, body) = match request.path.as_str() {
            "/claude_code_gateway/.well-known/oauth-authorization-server" => (
                200,
                json! {
                    "device_authorization_endpoint": "/device", "token_endpoint": "/token",
                    "revocation_endpoint": revocation,
                },
            ),
            "/device" => (
                200,
                json! {
                    "device_code": "d", "user_code": "AB-CD", "verification_uri": page, "interval": 1,
                },
            ),
            "/token" => match errors.get(polls.fetch_add(1, SeqCst)) {
                Some(error) => (400, json! { "error": *error }),
                None => (200, json! { "access_token": KEY, "refresh_token": "refresh-me" }),
            },
            "/revoke" => (200, json! {}),
            "/broken" => (503, json! { "error": KEY }),
            _ => return None,
        };
        Some((status, body.to_string()))
    })
}

fn login(scratch: &Scratch, api: &Api, flag: &str) -> support::Finished {
    let browser = scratch.home.join("browser");
    fs::write(
        &browser,
        "#!/bin/sh\necho \"$@\" >\"$HOME/opening\"; mv \"$HOME/opening\" \"$HOME/opened\"\n",
    )
    .unwrap();
    scratch.command("chmod").arg("+x").arg(&browser).run();
    let mut command =
        scratch.belay(&["auth", "login", "--model", "small", "--url", &api.url(), flag]);
    command.env("BROWSER", browser).run()
}

#[test]
fn keeps_polling_and_stores_only_the_key() {
    let (scratch, api) =
        (Scratch::new(), gateway("ORIGIN/ok", "/revoke", &["authorization_pending", "slow_down"]));
    assert_contains(&login(&scratch, &api, "--device").expect_code(0).stderr, "AB-CD");
    support::wait_until("the browser opens", || scratch.home.join("opened").exists());
    assert_eq!(fs::read_to_string(scratch.home.join("opened")).unwrap(), api.origin() + "/ok\n");
    assert!(files_holding(&scratch.base, "refresh-me").is_empty());
    // Like LiteLLM, this gateway answers 200 and goes on accepting the key.
    let logout = belay(&scratch, "auth logout --revoke --confirm revoke --json", 0);
    assert_contains(&api.everything(), &format!("token={KEY}&"));
    assert_contains(&logout.stderr, "still accepts the key");
    assert!(!logout.json()["revoked"].is_true());
}

#[test]
fn opens_only_a_web_page_on_the_named_domain() {
    for (page, flag, code) in [
        ("ORIGIN/ok", "--code", 0),
        ("https://127.0.0.1.example.com/", "--device", 0),
        ("file:///nowhere", "--device", 3),
        ("ORIGIN@example.com/", "--device", 3),
    ] {
        let scratch = Scratch::new();
        login(&scratch, &gateway(page, "/revoke", &[]), flag).expect_code(code);
        assert!(!scratch.home.join("opened").exists(), "{page}");
    }
}

#[test]
fn a_refusal_or_a_foreign_endpoint_saves_nothing() {
    for (api, message) in [
        (gateway("ORIGIN", "/revoke", &["access_denied"]), "access_denied"),
        (gateway("ORIGIN", "https://example.com/revoke", &[]), "puts its revocation_endpoint on"),
        (Api::start(), "offers no sign-in"),
    ] {
        let scratch = Scratch::new();
        assert_contains(&login(&scratch, &api, "--code").expect_code(3).stderr, message);
        assert!(!key_file(&scratch).exists() && !scratch.config_path().exists());
    }
}

#[test]
fn a_key_that_was_not_revoked_stays_stored() {
    let (minted, api) = (Scratch::new(), gateway("ORIGIN", "/broken", &[]));
    login(&minted, &api, "--code").expect_code(0);
    for (scratch, code) in [(minted, 3), (signed_in(&api), 2)] {
        assert_lacks(&belay(&scratch, "auth logout --revoke --confirm revoke", code).stderr, KEY);
        assert!(key_file(&scratch).exists());
    }
}
