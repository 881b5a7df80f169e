//! The docs say what the program does.

use belay::format::json;
use belay::json;

use crate::support::{self, Model, Run, Scratch, Step, assert_contains, binary, scratch::KEY};

const SCRIPTING: &str = include_str!("../../docs/scripting.md");

/// The first shell block under `heading`, set to run with the binary under test on its PATH.
fn recipe(scratch: &Scratch, heading: &str) -> std::process::Command {
    let block = SCRIPTING.split_once(heading).unwrap().1.split_once("```sh\n").unwrap().1;
    let mut shell = scratch.command("setsid");
    shell.args(["sh", "-c", block.split_once("```").unwrap().0, "sh"]).arg(&scratch.project);
    shell.env("PATH", format!("{}:/usr/bin:/bin", binary().parent().unwrap().display()));
    shell
}

#[test]
fn the_ci_recipe_leaves_a_patch_that_applies() {
    needs_sandbox!();
    if !support::have("jq") || !support::have("make") {
        return;
    }
    let makefile = "test:\n\tgrep -q right answer\n";
    let scratch = Scratch::repository(&[("Makefile", makefile), ("answer", "wrong\n")]);
    let model = Model::start([
        Step::call("fetch", json! { "url": "https://example.com" }),
        Step::command("sed -i s/wrong/right/ answer"),
        Step::text("Fixed."),
    ]);
    recipe(&scratch, "### CI").using(&model).run().expect_code(0);
    assert_contains(&model.results()[0], "Not run");
    assert_eq!(scratch.read("../summary.md"), "Fixed.\n");
    scratch.git(&["apply", "--reverse", "../fix.patch"]);
    assert_eq!(scratch.read("answer"), "wrong\n");
}

#[test]
fn the_cron_recipe_prints_only_the_report() {
    needs_sandbox!();
    let scratch = Scratch::repository(&[("file", "")]);
    let model = Model::start([Step::command("git log"), Step::text("No faults.")]);
    scratch.configure(&format!(
        "api_url = '{}'\nmodel = 'm'\nkey_command = 'echo {KEY}'\n",
        model.url()
    ));
    let run = recipe(&scratch, "### cron").current_dir(&scratch.home).run().expect_code(0);
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("No faults.\n", ""));
    assert_contains(&model.results()[0], "Start");
}

#[test]
fn every_field_of_a_turns_events_is_described() {
    let model = Model::start([Step::command("ls"), Step::command("touch x"), Step::text("x")]);
    let (scratch, more) = (Scratch::new(), ["--json", "--mode", "trusted"]);
    let lines = scratch.chat(&model, &more).expect_code(0).stdout;
    for event in lines.lines().map(|line| json::parse(line).unwrap()) {
        let start = format!("| `{}` |", event["type"].text());
        let row = SCRIPTING.lines().find(|row| row.starts_with(&start)).unwrap();
        event.fields()[1..].iter().for_each(|(name, _)| assert_contains(row, &format!("`{name}`")));
    }
}

#[test]
fn every_command_is_listed() {
    for command in belay::cli::commands() {
        let page = include_str!("../../docs/commands.md");
        assert_contains(page, format!("`belay {}", command.name).trim_end());
    }
}

#[test]
fn every_link_and_source_path_in_the_docs_exists() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in pages.chain(["README.md", "SECURITY.md"].map(|name| root.join(name))) {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(['#', ')']).next());
        let links = links.map(|link| page.parent().unwrap().join(link));
        // Other pages use such paths as examples of a user's project.
        let is_map = page.ends_with("SECURITY.md") || page.ends_with("architecture.md");
        let is_source =
            |code: &&str| is_map && (code.starts_with("src/") || code.starts_with("tests/"));
        for path in links.chain(text.split('`').filter(is_source).map(|code| root.join(code))) {
            assert!(path.exists(), "{} names {}", page.display(), path.display());
        }
    }
}
