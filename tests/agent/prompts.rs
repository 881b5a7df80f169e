use std::os::unix::fs::symlink;

use crate::support::{Model, Scratch, assert_contains, assert_lacks};
use crate::{PROVIDERS, TRUSTED, read, results_of};

fn first_request(scratch: &Scratch) -> String {
    let model = Model::start([]);
    scratch.chat(&model, &[]).expect_code(0);
    model.requests()[0].text()
}

#[test]
fn the_first_request_is_small_and_later_ones_only_add_to_it() {
    for provider in PROVIDERS {
        let scratch = Scratch::with_files(&[("a", "a\n"), ("b", "b\n")]);
        let model = Model::start([read("a"), read("b")]);
        scratch.chat(&model, &["--provider", provider]).expect_code(0);
        scratch.chat(&model, &["--provider", provider, "-c", "--mode", "trusted"]).expect_code(0);
        let requests = model.requests();
        assert_eq!(requests[0].json()["tools"].items().len(), 8);
        assert!(requests[0].body.len() < 3500, "{provider}: {} bytes", requests[0].body.len());
        for pair in requests.windows(2) {
            assert!(pair[1].text().starts_with(pair[0].text().trim_end_matches([']', '}'])));
        }
    }
}

#[test]
fn agents_md_wins_over_claude_md_and_is_no_part_of_the_system_prompt() {
    let scratch = Scratch::with_files(&[("CLAUDE.md", "Use tabs.")]);
    assert_contains(&first_request(&scratch), "Use tabs.");
    scratch.write("AGENTS.md", "\u{feff}Use spaces.\r\nAlways.\r\n");
    let request = first_request(&scratch);
    assert_lacks(&request, "Use tabs.");
    let messages = belay::format::json::parse(&request).unwrap()["messages"].clone();
    assert_lacks(messages[0]["content"].text(), "Use spaces.");
    assert_contains(messages[1]["content"].text(), "<file>\nUse spaces.\nAlways.\n</file>");
}

#[test]
fn instructions_are_bounded_by_the_window() {
    let scratch = Scratch::with_files(&[("AGENTS.md", &"Règle.\n".repeat(500_000))]);
    assert!(first_request(&scratch).len() < 42_000);
    scratch.configure("context_window = 8000");
    let request = first_request(&scratch);
    assert!(request.len() < 9_000);
    assert_contains(&request, "cut short");
}

#[test]
fn instructions_that_link_to_a_secret_are_not_sent() {
    let scratch = Scratch::with_files(&[(".env", "plain canary words\n")]);
    symlink(".env", scratch.path("AGENTS.md")).unwrap();
    std::fs::hard_link(scratch.path(".env"), scratch.path("CLAUDE.md")).unwrap();
    assert_lacks(&first_request(&scratch), "canary");
}

#[test]
fn a_folders_instructions_come_once_with_its_first_file() {
    let files = [
        ("web/AGENTS.md", "Use the router."),
        ("web/src/a", "a\n"),
        ("web/b", "b\n"),
        ("c", "c\n"),
    ];
    let results =
        results_of(&Scratch::with_files(&files), [read("c"), read("web/src/a"), read("web/b")]);
    let told: Vec<_> = results.iter().map(|result| result.contains("Use the router.")).collect();
    assert_eq!(told, [false, true, false]);
}

#[test]
fn skills_are_listed_and_read_on_demand() {
    let skill = "\u{feff}---\r\nname: ship\r\ndescription: >-\r\n  Cut a\r\n  release\r\n---\r\nTag it first.\r\n";
    let scratch = Scratch::with_files(&[(".agents/skills/ship/SKILL.md", skill)]);
    let model = Model::start([read(".agents/skills/ship/SKILL.md")]);
    scratch.chat(&model, TRUSTED).expect_code(0);
    assert_contains(&model.requests()[0].text(), ".agents/skills/ship/SKILL.md: Cut a release\\n");
    assert_lacks(&model.requests()[0].text(), "Tag it first.");
    assert_contains(&model.results()[0], "Tag it first.");
}
