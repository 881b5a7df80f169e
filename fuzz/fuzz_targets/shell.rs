//! Joined words parse back to those words. A refused command stays refused after any text.
//! Words from: src/format/shell src/policy
#![no_main]

use std::path::Path;

use belay::format::shell::{self, Word};
use belay::policy::{self, Action, Context, Location, Mode, PathRules, Plan, Verdict};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data).replace('\0', "");
    let argv: Vec<_> = text.split(' ').collect();
    let script = shell::parse(&shell::join(&argv)).unwrap();
    let [pipeline] = &script.pipelines[..] else { panic!("{script:?}") };
    let [command] = &pipeline.commands[..] else { panic!("{script:?}") };
    assert_eq!(command.words, argv.into_iter().map(Word::literal).collect::<Vec<_>>());

    if let Plan::Argv(argv) = policy::plan(&text) {
        assert_eq!(policy::plan(&shell::join(&argv)), Plan::Argv(argv));
    }
    match shell::parse(&text) {
        Err(_) => assert_eq!(verdict(&text), Verdict::Refuse),
        // An unfinished here-document, or a last backslash, would rightly swallow the next line.
        Ok(script) if !script.documents.is_empty() || text.contains('\\') => _ = verdict(&text),
        Ok(_) => assert_eq!(verdict(&format!("{text}\nsudo id")), Verdict::Refuse),
    }
});

fn verdict(text: &str) -> Verdict {
    let (root, rules) = (Path::new("/project"), PathRules::new(&[], &[]));
    let context = Context {
        mode: Mode::Autonomous,
        read_only: false,
        sandboxed: true,
        root,
        home: Some(Path::new("/home/user")),
        writable: &[],
        committed: &[],
        irreplaceable: &[],
        grants: &[],
        allow_hosts: &[],
        pinned_hosts: None,
        refused_programs: &[],
        classify: &|path, is_dir| rules.classify(path, is_dir),
        locate: &|_| Location::System,
        is_folder: &|_| None,
    };
    policy::decide(&Action::Command { text, cwd: root, hosts: &[] }, &context).verdict
}
