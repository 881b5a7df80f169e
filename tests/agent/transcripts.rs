use std::fs;
use std::os::unix::fs::PermissionsExt;

use belay::format::json::{self, Value};
use belay::json;
use belay::transcript::chain::Chain;

use crate::support::{Finished, Model, Random, Run, Scratch, Step, assert_contains, assert_lacks};
use crate::{TRUSTED_JSON, read, transcript, write};

const SECRET: &str = "Zq8vN2kLw5Rt7YbX3mPd";

/// A finished chat, and the hash in its `done` event.
fn chatted() -> (Scratch, String) {
    let scratch =
        Scratch::with_files(&[(".env", &format!("API_TOKEN={SECRET}\n")), ("copy", SECRET)]);
    let steps =
        [read("copy"), read(".env"), write("f", "a\u{2028}b\n"), Step::command("echo ran >> runs")];
    let model = Model::start(steps.into_iter().chain([Step::text("All ``` done.")]));
    let hash =
        scratch.chat(&model, TRUSTED_JSON).expect_code(0).events("done")[0]["hash"].text().into();
    (scratch, hash)
}

fn chats(scratch: &Scratch, arguments: &[&str]) -> Finished {
    scratch.belay(&["chats"]).args(arguments).run()
}

fn records(scratch: &Scratch) -> Vec<Value> {
    fs::read_to_string(transcript(scratch))
        .unwrap()
        .lines()
        .map(|line| json::parse(line).unwrap())
        .collect()
}

#[test]
fn every_call_and_decision_is_logged_privately_and_redacted() {
    needs_sandbox!();
    let (scratch, hash) = chatted();
    let (records, path) = (records(&scratch), transcript(&scratch));
    let of = |kind: &str| records.iter().filter(|it| it["type"].text() == kind).collect::<Vec<_>>();
    assert_eq!((of("tool_call").len(), of("tool_result").len()), (4, 4));
    let allowed: Vec<_> = of("decision").iter().map(|it| it["allowed"].is_true()).collect();
    assert_eq!(allowed, [true, false, true, true]);
    assert!(["namespaces", "landlock"].contains(&of("decision")[3]["sandbox"].text()));
    assert_eq!(of("done")[0]["hash"].text(), hash);
    [SECRET, "\u{2028}"]
        .iter()
        .for_each(|text| assert_lacks(&fs::read_to_string(&path).unwrap(), text));
    assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn the_chain_can_be_checked_with_sha256sum() {
    needs_sandbox!();
    let (scratch, hash) = chatted();
    let script = r#"while IFS= read -r line; do
        hash=$(printf '%s%s' "$hash" "${line#*\",}" | sha256sum | cut -c 1-64)
    done < "$0"; printf %s "$hash""#;
    assert_eq!(
        scratch.command("sh").args(["-c", script]).arg(transcript(&scratch)).run().stdout,
        hash
    );
}

#[test]
fn verify_names_a_flipped_removed_or_swapped_record() {
    needs_sandbox!();
    let (scratch, mut random) = (chatted().0, Random::new(3));
    chats(&scratch, &["verify"]).expect_code(0);
    let path = transcript(&scratch);
    let original = fs::read(&path).unwrap();
    let lines: Vec<&[u8]> = original.split_inclusive(|&byte| byte == b'\n').collect();
    let expect_bad = |content: Vec<u8>, line: usize| {
        fs::write(&path, content).unwrap();
        assert_contains(
            &chats(&scratch, &["verify"]).expect_code(1).stderr,
            &format!("record {} of", line + 1),
        );
    };
    for at in (0..40)
        .map(|_| random.below(original.len()))
        .collect::<Vec<_>>()
        .into_iter()
        .chain([0, original.len() - 1])
    {
        let mut flipped = original.clone();
        flipped[at] ^= 1 << random.below(8);
        expect_bad(flipped, original[..at].iter().filter(|&&byte| byte == b'\n').count());
    }
    for line in 0..lines.len() {
        expect_bad([&lines[..line], &lines[line + 1..]].concat().concat(), line);
    }
    for line in 1..lines.len() {
        let mut swapped = lines.clone();
        swapped.swap(line - 1, line);
        expect_bad(swapped.concat(), line - 1);
    }
}

#[test]
fn only_an_anchor_catches_a_chain_that_was_rewritten_whole() {
    needs_sandbox!();
    let (scratch, hash) = chatted();
    chats(&scratch, &["verify", "--anchor", &hash]).expect_code(0);
    let (path, mut chain, mut forged) = (transcript(&scratch), Chain::default(), String::new());
    for record in records(&scratch).iter().filter(|record| record["type"].text() != "decision") {
        let (line, next) = chain.seal(&Value::Object(record.fields()[1..].into()));
        (forged, chain) = (forged + &line, next);
    }
    fs::write(&path, forged).unwrap();
    fs::remove_file(path.with_extension("head")).unwrap();
    assert_contains(&chats(&scratch, &["verify"]).expect_code(0).stdout, "no --anchor");
    chats(&scratch, &["verify", "--anchor", &hash]).expect_code(1);
}

#[test]
fn show_and_replay_draw_the_chat_and_run_nothing() {
    needs_sandbox!();
    let scratch = chatted().0;
    assert_eq!(
        chats(&scratch, &["show"]).expect_code(0).stdout,
        "person: do the task\nmodel: All ``` done.\n"
    );
    let replay = chats(&scratch, &["replay"]).expect_code(0);
    for part in ["do the task", "echo ran >> runs", "done."] {
        assert_contains(&format!("{}{}", replay.stdout, replay.stderr), part);
    }
    assert_eq!(scratch.read("runs"), "ran\n");
}

#[test]
fn an_export_masks_what_the_transcript_has_to_keep() {
    let token = format!("ghp_{}", "a1B2c3D4e".repeat(4));
    let events = [
        json! { "type": "message_start", "message": json! {} },
        json! { "type": "content_block_start", "index": 0, "content_block": json! { "type": "thinking", "thinking": "" } },
        json! { "type": "content_block_delta", "index": 0, "delta": json! { "type": "signature_delta", "signature": "SIGNED" } },
        json! { "type": "content_block_start", "index": 1, "content_block": json! { "type": "text", "text": "" } },
        json! { "type": "content_block_delta", "index": 1, "delta": json! { "type": "text_delta", "text": format!("``` {token}") } },
        json! { "type": "message_delta", "delta": json! { "stop_reason": "end_turn" } },
        json! { "type": "message_stop" },
    ];
    let stream: String = events.iter().map(|event| format!("data: {event}\n\n")).collect();
    let (scratch, model) = (Scratch::new(), Model::start([Step::stream(stream)]));
    scratch.chat(&model, &["--provider", "anthropic"]).expect_code(0);
    scratch.chat(&model, &["--provider", "anthropic", "-c"]).expect_code(0);
    let markdown = chats(&scratch, &["export"]).expect_code(0).stdout;
    assert_contains(&markdown, "\n````\n``` ");
    for private in ["SIGNED", &token] {
        assert_contains(&model.requests()[1].text(), private);
        assert_lacks(&markdown, private);
        assert_lacks(
            &chats(&scratch, &["export", "--json"]).expect_code(0).json().to_string(),
            private,
        );
    }
}

#[test]
fn prune_removes_only_old_chats_and_asks_first() {
    needs_sandbox!();
    let scratch = chatted().0;
    scratch
        .command("touch")
        .args(["-d", "40 days ago"])
        .arg(transcript(&scratch))
        .run()
        .expect_code(0);
    scratch.chat(&Model::start([]), &[]).expect_code(0);
    let (recent, count) =
        (transcript(&scratch), || chats(&scratch, &["list", "--json"]).json().items().len());
    chats(&scratch, &["prune"]).expect_code(2);
    assert_eq!(count(), 2);
    chats(&scratch, &["prune", "--force"]).expect_code(0);
    assert_eq!((count(), transcript(&scratch)), (1, recent));
}

#[test]
fn a_newer_format_and_a_path_for_an_id_are_refused() {
    needs_sandbox!();
    let scratch = chatted().0;
    let path = transcript(&scratch);
    let by_path = path.with_extension("");
    chats(&scratch, &["show", by_path.to_str().unwrap()]).expect_code(2);
    fs::write(&path, Chain::default().seal(&json! { "type": "chat", "version": 2 }).0).unwrap();
    fs::remove_file(path.with_extension("head")).unwrap();
    assert_contains(&chats(&scratch, &["show"]).expect_code(1).stderr, "newer belay");
}
