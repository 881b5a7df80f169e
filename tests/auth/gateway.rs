//! `belay keys`, against the routes and fields of LiteLLM 1.115.

use belay::digest::sha256_hex;
use belay::json;

use crate::fixtures::*;
use crate::support::{Run, Scratch, assert_contains, assert_lacks};

const NEW_KEY: &str = concat!("sk-", "N3wKey4Rotat1onTest9Zq");

fn litellm() -> Api {
    Api::with(|request| {
        let page = |secret: &str, alias: &str| {
            let key = json! { "token": sha256_hex(secret), "key_alias": alias, "spend": 1.5 };
            json! { "keys": vec![key], "total_pages": 2 }
        };
        let body = match request.path.as_str() {
            "/key/list?return_full_object=true&size=100&page=1" => page(KEY, "laptop"),
            "/key/list?return_full_object=true&size=100&page=2" => page("other", "ci"),
            "/key/regenerate" => json! { "key": NEW_KEY },
            "/key/delete" => json! { "deleted_keys": &request.json()["keys"] },
            _ => return None,
        };
        Some((200, body.to_string()))
    })
}

#[test]
fn lists_rotates_and_revokes_other_keys() {
    let (api, id) = (litellm(), sha256_hex("other"));
    let scratch = signed_in(&api);
    let listed = belay(&scratch, "keys list --json", 0).json();
    assert!(listed[0]["in_use"].is_true() && listed[1]["alias"].text() == "ci");
    assert_eq!(belay(&scratch, "keys rotate ci --force", 0).stdout, format!("{NEW_KEY}\n"));
    assert_eq!(
        belay(&scratch, "keys rotate ci --force --jq .key", 0).stdout,
        format!("{NEW_KEY}\n")
    );
    assert_eq!(api.requests().last().unwrap().json(), json! { "key": &id });
    belay(&scratch, &format!("keys revoke {} --force", &id[..12]), 0);
    let last = api.requests().pop().unwrap();
    assert_eq!((last.json(), bearer(&last)), (json! { "keys": vec![&id] }, KEY));
    assert!(files_holding(&scratch.base, NEW_KEY).is_empty());
}

#[test]
fn never_touches_the_stored_key_or_acts_unconfirmed() {
    let api = litellm();
    let scratch = signed_in(&api);
    for action in ["rotate", "revoke"] {
        belay(&scratch, &format!("keys {action} laptop --force"), 8);
        let mut as_admin = scratch.belay(&["keys", action, "laptop", "--force"]);
        as_admin.env("BELAY_API_KEY", "Admin-key-1").run().expect_code(8);
        belay(&scratch, &format!("keys {action} ci"), 2);
        belay(&scratch, &format!("keys {action} unknown --force"), 2);
    }
    assert!(api.requests().iter().all(|request| request.method == "GET"));
}

#[test]
fn for_other_providers_it_says_where_to_go() {
    let hosted = belay(&Scratch::new(), "keys list --provider openai", 2).stderr;
    assert_contains(&hosted, "platform.openai.com");
    let api = Api::start();
    let plain = belay(&signed_in(&api), "keys list", 2).stderr;
    assert_contains(&plain, "only on a LiteLLM gateway");
    assert_lacks(&plain, KEY_TAIL);
}
