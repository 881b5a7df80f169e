//! Nothing can move /etc/belay/policy.toml, so each run gets an /etc of its own in a private mount
//! namespace.

use crate::fixtures::{Api, KEY};
use crate::support::{self, Finished, Run, Scratch, assert_contains, binary};

fn have_namespaces() -> bool {
    let made = Scratch::new().command("unshare").args(["-rm", "true"]).output();
    let works = made.is_ok_and(|output| output.status.success());
    if !works {
        support::skip("it needs user and mount namespaces");
    }
    works
}

/// `then` is shell that runs once the policy is in place.
fn under(scratch: &Scratch, policy: &str, then: &str, words: &str) -> Finished {
    let script = format!(
        "set -e; umask 022; mount -t tmpfs -o mode=755 etc /etc; mkdir /etc/belay; cd /etc/belay\n\
         printf %s \"$POLICY\" >policy.toml; {then}\ncd \"$OLDPWD\"; exec setsid \"$@\""
    );
    let mut command = scratch.command("unshare");
    command.args(["-rm", "sh", "-c", &script, "sh"]).arg(binary()).args(words.split(' '));
    command.env("POLICY", policy).env("BELAY_API_KEY", KEY).env("BELAY_MODEL", "small").run()
}

#[test]
fn caps_the_mode_from_every_source() {
    if !have_namespaces() {
        return;
    }
    let (scratch, policy) = (Scratch::new(), "max_mode = 'supervised'");
    let decision = |policy, then, flags| {
        let words = format!("policy explain --json {flags}-- make");
        under(&scratch, policy, then, &words).expect_code(0).json()["decision"].text().to_owned()
    };
    assert_eq!(decision("", "", "--mode autonomous "), "run");
    assert_eq!(decision(policy, "", "--mode autonomous "), "ask");
    assert_eq!(decision(policy, "export BELAY_MODE=trusted", ""), "ask");
    scratch.configure("mode = 'trusted'");
    assert_eq!(decision(policy, "", ""), "ask");
    let shown = under(&scratch, policy, "", "config get mode --show-origin").stdout;
    assert_eq!(shown, "supervised  # /etc/belay/policy.toml\n");
    let api = Api::start();
    let chat =
        under(&scratch, policy, &format!("export BELAY_API_URL={}", api.url()), "chat hi --json");
    assert_contains(&chat.stderr, "lowers the mode");
    assert_eq!(chat.events("start")[0]["mode"].text(), "supervised");
}

#[test]
fn pins_endpoints_and_requires_a_sandbox() {
    if !have_namespaces() {
        return;
    }
    let (scratch, allowed, other) = (Scratch::new(), Api::start(), Api::start());
    let policy = format!("endpoints = ['{}']\nrequire_sandbox = true", allowed.origin());
    let run = |api: &Api, words| {
        under(&scratch, &policy, &format!("export BELAY_API_URL={}", api.url()), words)
    };
    run(&allowed, "auth status").expect_code(0);
    for words in ["auth status", "auth login --code", "keys list", "chat hello"] {
        assert_contains(&run(&other, words).expect_code(8).stderr, "does not allow a model at");
    }
    run(&other, "doctor").expect_code(1);
    assert!(other.requests().is_empty());
    let unconfined = run(&allowed, "sandbox exec --sandbox none -- true");
    assert_contains(&unconfined.expect_code(8).stderr, "requires a sandbox");
}

#[test]
fn adds_refused_programs_and_secret_paths_and_pins_hosts() {
    if !have_namespaces() {
        return;
    }
    let scratch = Scratch::with_files(&[("payroll.csv", "canary\n")]);
    scratch.configure(&format!(
        "secret_paths = ['!payroll.csv']\n[projects.{:?}]\nfixtures = ['payroll.csv']",
        scratch.project
    ));
    let policy =
        "refused_programs = ['terraform']\nsecret_paths = ['payroll.csv']\nhosts = ['example.com']";
    let explained =
        under(&scratch, policy, "", "policy explain --json --mode trusted -- terraform");
    assert_eq!(explained.json()["decision"].text(), "refuse");
    assert_eq!(under(&scratch, "", "", "sandbox exec -- cat payroll.csv").stdout, "canary\n");
    assert_eq!(under(&scratch, policy, "", "sandbox exec -- cat payroll.csv").stdout, "");
    under(&scratch, policy, "", "sandbox exec --allow-host example.com -- true").expect_code(0);
    under(&scratch, policy, "", "sandbox exec --allow-host example.org -- true").expect_code(8);
}

#[test]
fn a_policy_that_cannot_be_trusted_or_read_stops_belay() {
    if !have_namespaces() {
        return;
    }
    for (policy, then, code, message) in [
        ("", "chmod 664 policy.toml", 8, "others can change"),
        ("", "chmod 777 .", 8, "others can change"),
        ("", "ln -sf gone policy.toml", 2, "symlink to nothing"),
        ("\nmax_mod = 'trusted'", "", 2, "line 2"),
        ("require_sandbox = yes", "", 2, "line 1"),
    ] {
        let refused = under(&Scratch::new(), policy, then, "auth status");
        assert_contains(&refused.expect_code(code).stderr, message);
    }
}
