//! What a git command does.

use std::path::{Path, PathBuf};

use super::call::{Call, Options, among};
use super::inner::{self, Inner};
use super::place::Places;
use super::risk::{Finding, Risk};
use crate::format::shell::Word;

const OPTIONS: &str = "-C -c --git-dir --work-tree --namespace --config-env --attr-source";

const SEQUENCES: &str = "rebase cherry-pick revert am pull";
const VALUED: &str = "-b -B -e -s --exclude --source";

/// A `git push` simple enough for belay to make in the model's stead.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Push {
    /// Where the command was to run, relative to the root.
    pub folder: PathBuf,
    pub remote: Option<String>,
    /// Each is `SOURCE` or `SOURCE:DESTINATION`, neither forced nor a deletion.
    pub refspecs: Vec<String>,
    pub all_tags: bool,
    pub set_upstream: bool,
}

impl Push {
    pub(super) fn read(call: Call, folder: &Path) -> Option<Self> {
        let (first, arguments) = call.arguments.split_first()?;
        let options = Call { name: "push", arguments }.options("");
        let mut operands = options.operands.iter().map(|word| word.text.clone());
        let push = Self {
            folder: folder.into(),
            remote: operands.next(),
            refspecs: operands.collect(),
            all_tags: options.has("--tags"),
            set_upstream: options.has("-u --set-upstream"),
        };
        let plain = |spec: &String| !spec.starts_with(['+', ':', '-']) && !spec.contains('*');
        let known = options.only("-u --set-upstream --tags -q --quiet -v --verbose --no-verify");
        (call.is("git") && first.text == "push" && known && push.refspecs.iter().all(plain))
            .then_some(push)
    }
}

pub fn subcommand(call: Call) -> Option<Call> {
    call.subcommand(OPTIONS)
}

pub fn risk(git: Call, places: &Places) -> Option<Finding> {
    let settings =
        git.leading_options(OPTIONS).0.values("-c --config-env").join(" ").to_lowercase();
    let call = subcommand(git)?;
    if call.is("push") {
        let options = call.options("-o --push-option --repo");
        let forced = options.has("-f --force-with-lease --mirror")
            || options.operands.iter().any(|word| word.text.starts_with('+'))
            || settings.contains(".push=+")
            || settings.contains(".mirror");
        return Some(match forced {
            true => Risk::Refused.because(
                "a forced push is never allowed. Push to a new branch, or leave it to the user.",
            ),
            false => Risk::High.because(
                "it pushes, and only a plain `git push` run by itself gets the user's credentials",
            ),
        });
    }
    if destroys_work(call, places) {
        return Some(Risk::Destructive.because(format!("`git {}` can destroy work", call.name)));
    }
    settings.contains("alias.").then(|| Risk::High.because("an alias hides what git will do"))
}

fn destroys_work(call: Call, places: &Places) -> bool {
    let options = call.options(VALUED);
    let action = |list| options.operands.first().is_some_and(|word| among(list, &word.text));
    let forced = options.has("-f --force");
    // A top-level folder, such as `docs`, is often a branch's name too.
    let is_path = |word: &&Word| {
        places.is_folder(word).is_some_and(|is_folder| !is_folder || word.text.contains('/'))
    };
    match call.name {
        "reset" => options.has("--hard"),
        "clean" => !options.has("-n --dry-run"),
        "branch" => options.has("-D") || forced && options.has("-d --delete"),
        "checkout" => forced || checks_out_paths(&options) || options.operands.iter().any(is_path),
        "restore" => !options.has("-S --staged") || options.has("-W --worktree"),
        "switch" => options.has("-f --discard-changes") || call.mentions("--force"),
        "stash" => action("drop clear"),
        "reflog" => action("expire delete"),
        "worktree" => action("remove") && forced,
        "update-ref" => options.has("-d"),
        "gc" => options.values("--prune").iter().any(|when| among("now all", when)),
        name => among("filter-branch filter-repo prune", name),
    }
}

/// A lone operand may be a branch or a path, so its spelling has to tell.
fn checks_out_paths(options: &Options) -> bool {
    let [operand] = options.operands[..] else { return !options.operands.is_empty() };
    let text = &operand.text;
    let extension = text.rsplit_once('.').map_or("", |(_, extension)| extension);
    options.ended
        || text.starts_with(['.', ':'])
        || text.ends_with('/')
        || text.contains('*')
        || (1..=4).contains(&extension.len())
            && extension != "x"
            && extension.chars().all(char::is_alphabetic)
            && !options.has("-b -B")
}

pub fn changed_files(git: Call) -> Vec<Word> {
    let Some(call) = subcommand(git) else { return Vec::new() };
    let options = call.options(VALUED);
    let changes = call.is("rm mv restore") && !options.has("--cached --staged")
        || call.is("checkout") && checks_out_paths(&options);
    options.operands.into_iter().filter(|_| changes).cloned().collect()
}

pub fn runs(git: Call) -> Vec<Inner> {
    let Some(call) = subcommand(git) else { return Vec::new() };
    match (call.name, call.subcommand("")) {
        ("rebase", _) => {
            call.options("-x --exec").values("-x --exec").into_iter().map(inner::script).collect()
        }
        ("bisect", Some(run)) if run.is("run") => vec![Inner::Command(run.arguments.to_vec())],
        ("submodule", Some(each)) if each.is("foreach") => {
            vec![Inner::Script(inner::joined(each.leading_options("").1))]
        }
        _ => Vec::new(),
    }
}

/// Whether git keeps a list of steps for this, which a later git obeys.
pub fn rebases(git: Call) -> bool {
    subcommand(git).is_some_and(|call| call.is(SEQUENCES))
}

pub fn steers_rebase(git: Call) -> bool {
    let steers =
        |call: Call| call.options("").has("-i -x -s --interactive --exec --strategy --edit-todo");
    subcommand(git).is_some_and(|call| call.is("rebase") && steers(call))
}

/// Whether this is a rebase or one of its usual companions, with no program of the model's choosing.
pub fn runs_nothing(git: Call) -> bool {
    let is_plain = |call: Call| {
        let names_program = call.options("").has("-x -s --exec --strategy --upload-pack");
        // To these two, `-x` and `-s` only add a line to the message.
        let harmless =
            call.is("cherry-pick revert") && call.options("").only("-x -s -n -m --no-edit");
        (call.is(SEQUENCES) || call.is("add fetch")) && (harmless || !names_program)
    };
    git.arguments.iter().all(Word::is_literal)
        && git.leading_options(OPTIONS).0.only("-P --no-pager")
        && subcommand(git).is_some_and(is_plain)
}

pub fn only_reads(git: Call) -> bool {
    let global = git.leading_options(OPTIONS).0;
    let Some(call) = subcommand(git) else { return false };
    let options = call.options(
        "--sort --format --contains --no-contains --merged --no-merged --points-at -S -G -e",
    );
    let action = |list| options.operands.first().is_some_and(|word| among(list, &word.text));
    let lists = options.operands.is_empty() || options.has("-l --list");
    let reads = match call.name {
        "branch" | "tag" => lists
            && options.only(
                "-a -r -v -l -n --all --remotes --verbose --list --show-current --sort --format \
             --contains --no-contains --merged --no-merged --points-at --color --no-color",
            ),
        "remote" => options.operands.is_empty() || action("get-url"),
        "config" if options.has("-l --list --get --get-all --get-regexp") => true,
        "config" => {
            action("get list")
                || options.operands.len() == 1
                    && !action("edit")
                    && options.only("--global --local --system")
        }
        "stash" | "worktree" => action("list show"),
        "submodule" => action("status"),
        "reflog" => options.operands.is_empty() || action("show"),
        name => among(
            "status diff log show blame grep shortlog describe rev-parse rev-list ls-files ls-tree \
             cat-file merge-base show-ref for-each-ref name-rev check-ignore count-objects cherry \
             diff-tree range-diff version",
            name,
        ),
    };
    let writes_or_runs = options.has("-O --output --open-files-in-pager --ext-diff --help");
    reads && !writes_or_runs && global.only("-C -P --no-pager --no-optional-locks")
}
