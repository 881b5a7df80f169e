//! Commands that are known only to read. They run with no write access, so a wrong entry here
//! cannot change a file; the checks on options keep them from running anything else.

use super::call::{Call, among};
use super::git;
use super::inner::FIND_ACTIONS;
use super::place::SED_OPTIONS;
use crate::format::shell::Word;

/// No argument makes these write or run anything.
const ALWAYS: &str = "basename cat cd cksum cmp column comm cut df diff dirname du echo egrep expr \
    false fgrep fold grep head hexdump id jq ls md5sum nl nproc od paste printenv pwd readlink \
    realpath rev seq sha1sum sha256sum sha512sum stat strings tac tail tr true type uname wc which \
    whoami :";

/// These only read unless they have one of the options beside them.
const UNLESS: &[(&str, &str)] = &[
    ("base64", "-o --output"),
    ("date", "-s --set"),
    ("fd fdfind", "-x -X --exec --exec-batch"),
    ("file", "-C -z -Z --compile --uncompress"),
    ("rg", "-z --pre --hostname-bin --search-zip"),
    ("sort", "-o --output --compress-program"),
    ("tree", "-o -R"),
];

/// Asked only for their version.
const TOOLS: &str = "bash bun cargo cc clang cmake deno docker g++ gcc git go java make node npm \
    perl php pip python ruby rustc uv";

/// A variable that only changes how output looks or skips an editor, or that no program reads.
pub fn is_harmless_variable(name: &str, value: &Word) -> bool {
    among("LANG LC_ALL TZ COLUMNS NO_COLOR", name)
        || among("PAGER GIT_PAGER", name) && value.text == "cat"
        || among("GIT_EDITOR GIT_SEQUENCE_EDITOR", name) && among("true :", &value.text)
        || !name.contains(|c: char| c.is_ascii_uppercase())
}

pub fn asks_version(call: Call) -> bool {
    let short = match call.family() {
        "go" => "version",
        "node" | "npm" => "-v",
        "python" | "cargo" => "-V",
        _ => "--version",
    };
    let asks = |text| text == "--version" || text == short;
    among(TOOLS, call.family()) && matches!(call.arguments, [only] if asks(&only.text))
}

pub fn knows(call: Call) -> bool {
    if call.is(ALWAYS) {
        return true;
    }
    if call.is("printf") {
        return call
            .arguments
            .first()
            .is_some_and(|format| format.is_literal() && !assigns(&format.text));
    }
    if call.arguments.iter().any(could_be_option) {
        return false;
    }
    match call.name {
        "git" => git::only_reads(call),
        "find" => {
            !call.mentions(FIND_ACTIONS) && !call.mentions("-delete -fls -fprint -fprint0 -fprintf")
        }
        "sed" => sed(call),
        "awk" | "gawk" | "mawk" => awk(call),
        "test" | "[" => !call.mentions("-v -R"),
        // What a wrapper runs is judged by itself. A pattern could shift which word that is.
        "command" | "nice" | "timeout" | "xargs" => {
            call.arguments.iter().all(|word| !word.pattern)
                && !call.options("").has("--process-slot-var")
        }
        "env" | "hostname" => call.arguments.is_empty(),
        // A second operand is the output file.
        "uniq" | "xxd" => {
            let operands = call.options("-f -s -w -l").operands;
            operands.len() < 2 && operands.iter().all(|word| !word.pattern)
        }
        _ => UNLESS.iter().any(|(names, bad)| call.is(names) && !call.options("").has(bad)),
    }
}

/// With `-v` or `%n`, bash's `printf` sets a variable, which could be `PATH`.
fn assigns(format: &str) -> bool {
    let is_modifier = |c: char| "0123456789 #'*+-.hjlLtz".contains(c);
    format.starts_with('-')
        || format.split('%').skip(1).any(|it| it.trim_start_matches(is_modifier).starts_with('n'))
}

/// A file can be called `--pre=x`, and a variable can hold anything.
fn could_be_option(word: &Word) -> bool {
    word.dynamic || word.pattern && word.text.starts_with(['*', '?', '[', '{', '-'])
}

fn awk(call: Call) -> bool {
    let (options, rest) = call.leading_options("-F -v");
    let Some(program) = rest.first().filter(|word| word.is_literal()) else { return false };
    let text = program.text.replace("||", "");
    let redirects = text.split_once("print").is_some_and(|(_, after)| after.contains('>'));
    options.only("-F -v")
        && !redirects
        && !text.contains("system")
        && !text.contains(['|', '@'])
        && !text.contains("\\\n")
}

fn sed(call: Call) -> bool {
    let options = call.options(SED_OPTIONS);
    let mut scripts = options.values("-e --expression");
    if scripts.is_empty() {
        scripts.extend(options.operands.first().map(|word| word.text.as_str()));
    }
    options.only("-n -E -r -e -s -z --quiet --expression --regexp-extended")
        && options.operands.first().is_none_or(|word| !word.pattern || options.has("-e"))
        && scripts.into_iter().all(|script| sed_only_prints(script).is_some())
}

/// Accepts addresses, `p`, `d`, `q`, `=` and `s` without the flags that write or execute.
fn sed_only_prints(mut script: &str) -> Option<()> {
    while let Some(c) = script.chars().next() {
        script = &script[c.len_utf8()..];
        if c == '/' {
            script = after_delimiter(script, c)?;
        } else if c == 's' {
            let delimiter = script.chars().next().filter(|it| "/|#,:@".contains(*it))?;
            script = after_delimiter(after_delimiter(&script[1..], delimiter)?, delimiter)?;
        } else if !(c.is_ascii_digit() || " \n;,$!~+{}=pdqgI".contains(c)) {
            return None;
        }
    }
    Some(())
}

/// Gives up on a delimiter inside brackets, where seds disagree.
fn after_delimiter(text: &str, delimiter: char) -> Option<&str> {
    let mut escaped = false;
    let end = text.find(|c| {
        let found = c == delimiter && !escaped;
        escaped = c == '\\' && !escaped;
        found
    })?;
    let part = &text[..end];
    let brackets = |bracket| part.matches(bracket).count();
    let closed = brackets('[') == brackets(']') && part.rfind('[') <= part.rfind(']');
    (closed && !part.contains("[]") && !part.contains("[^]")).then(|| &text[end + 1..])
}
