use belay::cli::select::{Filter, Template};
use belay::format::json;

use crate::support::{self, Random, Run, Scratch, assert_contains};

const SAMPLE: &str = r#"{"a":[{"b":1,"c d":"x"},{"b":[true,null]}],"b":{"a":"y","b":null}}"#;

#[test]
fn filters_agree_with_jq() {
    if !support::have("jq") {
        return;
    }
    let (scratch, value, mut random) =
        (Scratch::new(), json::parse(SAMPLE).unwrap(), Random::new(12));
    let steps = [
        ".a", ".b", "[]", "[0]", "[-1]", "[9]", "[-9]", ".\"c d\"", "[\"b\"]", " | .", " | .[]",
        "|.b",
    ];
    let mut agreed = 0;
    for _ in 0..150 {
        let source = random.pick(&[".a", ".b", ".[]"]).to_string() + &random.text(&steps, 3);
        let Ok(filter) = Filter::parse(&source) else { continue };
        let theirs = scratch.command("jq").args(["-c", &source]).run_with_input(SAMPLE);
        let ours =
            filter.apply(&value).map(|found| found.iter().map(|v| format!("{v}\n")).collect());
        assert_eq!(ours.ok(), (theirs.code == 0).then_some(theirs.stdout), "{source}");
        agreed += 1;
    }
    assert!(agreed > 120);
}

#[test]
fn anything_beyond_paths_points_to_jq() {
    for source in
        ["", "length", ".a, .b", ".[] | select(.a)", "..", ".a?", ".[1:2]", ".a-b", ".a |", ".1"]
    {
        assert_contains(&Filter::parse(source).unwrap_err().to_string(), "pipe --json into jq");
    }
    for source in ["{{range .}}", "{{.a", "{{.a[]}}", "{{}}"] {
        assert_contains(&Template::parse(source).unwrap_err().to_string(), "pipe --json into jq");
    }
}

#[test]
fn templates_fill_in_fields() {
    let template = Template::parse(r"{{.b.a}}\t{{ .a[0].b }}\\n{{.missing}}{{.a[1].b}}").unwrap();
    assert_eq!(template.fill(&json::parse(SAMPLE).unwrap()).unwrap(), "y\t1\\n[true,null]");
}

#[test]
fn strings_print_bare_and_a_template_runs_for_each_item() {
    let scratch = Scratch::new();
    let print = |flags: [&str; 2]| scratch.belay(&["help", "completion"]).args(flags).run();
    assert_eq!(print(["--jq", ".[].name"]).expect_code(0).stdout, "completion\n");
    assert_eq!(print(["--jq", ".[0] | .flags"]).stdout, "[]\n");
    assert_eq!(print(["--template", "<{{.name}}>"]).stdout, "<completion>\n");
    assert_contains(&print(["--jq", ".name"]).expect_code(2).stderr, "'.[]' first");
}

#[test]
fn any_white_space_can_follow_the_identity() {
    let value = belay::json! { "a": 1 };
    for source in [".\n| .a", ".\t|\t.a", "\r\n.\r\n | .a\r\n"] {
        assert_eq!(Filter::parse(source).unwrap().apply(&value).unwrap(), [&value["a"]]);
    }
}
