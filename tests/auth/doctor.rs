use crate::fixtures::*;
use crate::support::{Finished, Run, Scratch, assert_contains, assert_lacks};

/// The checks with this status. Every warning and failure must come with a fix.
fn having(status: &str, report: &Finished) -> String {
    let report = report.json();
    let checks = report.items().iter().filter(|check| check["status"].text() == status);
    let names = checks.map(|check| {
        assert_eq!(check["fix"].is_null(), ["ok", "skip"].contains(&status), "{check}");
        check["check"].text()
    });
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_good_set_up_passes_and_shows_no_key() {
    needs_sandbox!();
    let api = Api::start();
    let scratch = signed_in(&api);
    for kind in ["auto", "landlock"] {
        let report = belay(&scratch, &format!("doctor --json --sandbox {kind}"), 0);
        let passed = "binary config endpoint authentication model sandbox promise_1 promise_3 promise_4 promise_5";
        assert_eq!(having("ok", &report), passed);
        assert_eq!(having("warn", &report), "key_store terminal");
    }
    assert_lacks(&belay(&scratch, "doctor --verbose", 0).stdout, &KEY[..7]);
}

#[test]
fn without_a_sandbox_the_canary_gets_through() {
    let api = Api::start();
    let report = belay(&signed_in(&api), "doctor --json --sandbox none", 1);
    assert_contains(&having("fail", &report), "promise_3 promise_4 promise_5");
}

#[test]
fn each_fault_is_blamed_on_its_own_check() {
    needs_sandbox!();
    let api = Api::with(|request| {
        request.text().contains("\"gone\"").then(|| (404, refusal("no such model")))
    });
    let url = api.url();
    let closing = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let tls_url = format!("https://{}/v1", closing.local_addr().unwrap());
    std::thread::spawn(move || closing.incoming().for_each(drop));
    for (config, key, failed) in [
        ("modle = 'x'".into(), KEY, "config"),
        (String::new(), KEY, "endpoint"),
        (format!("api_url = '{tls_url}'"), KEY, "tls"),
        (format!("api_url = '{url}'\nmodel = 'small'"), "Wrong-key-1", "authentication"),
        (format!("api_url = '{url}'\nmodel = 'gone'"), KEY, "model"),
    ] {
        let scratch = Scratch::new();
        scratch.configure(&config);
        let report = scratch.belay(&["doctor", "--json"]).env("BELAY_API_KEY", key).run();
        assert_eq!(having("fail", &report.expect_code(1)), failed);
    }
}
