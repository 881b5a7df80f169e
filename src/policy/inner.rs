//! What a program runs in its turn: the command behind `env` or `xargs`, or the code given to a
//! shell or an interpreter.

use super::call::{Call, among};
use crate::format::shell::Word;

pub enum Inner {
    Command(Vec<Word>),
    /// Shell code.
    Script(Word),
    /// A file of code, which is not ours to read.
    File(Word),
    ScriptOnInput,
    /// Code in another language, in an argument.
    Code,
    CodeOnInput,
}

/// Programs that run their operands: the options that take a value, and how many operands come
/// before the command.
const WRAPPERS: &[(&str, &str, usize)] = &[
    ("builtin busybox command nohup setsid toybox unbuffer valgrind", "", 0),
    ("env", "-u -C -a -S --unset --chdir --argv0 --split-string", 0),
    ("exec", "-a", 0),
    ("nice", "-n --adjustment", 0),
    ("ionice", "-c -n --class --classdata", 0),
    ("stdbuf", "-i -o -e --input --output --error", 0),
    ("time", "-f -o --format --output", 0),
    ("strace ltrace", "-e -o -s -p -u -E -P", 0),
    ("unshare", "-R -w -S -G", 0),
    ("xvfb-run", "-n -s -e -f", 0),
    ("npx bunx uvx", "-p -c --package --call --from --with --python", 0),
    ("timeout", "-s -k --signal --kill-after", 1),
    ("flock", "-w -E --wait --timeout", 1),
    ("chroot chrt taskset", "", 1),
];

/// `uv run pytest` and the like.
const RUNNERS: &[(&str, &str)] =
    &[("uv poetry pipenv pdm hatch conda", "run"), ("bundle npm pnpm yarn", "exec")];
const RUNNER_OPTIONS: &str = "-n -p --name --with --python --group --extra --project --directory";

/// Interpreters: the options that carry code, and the others that take a value.
const INTERPRETERS: &[(&str, &str, &str)] = &[
    ("python pypy ipython", "-c", "-m -W -X"),
    ("node nodejs bun tsx ts-node", "-e -p --eval --print", NODE_OPTIONS),
    ("perl", "-e -E", "-I -M -m -F"),
    ("ruby", "-e", "-I -r -C -E -F"),
    ("php", "-r -R -B -E", "-d -c -S -t"),
    ("lua luajit Rscript R osascript julia elixir", "-e -E --eval", "-l -f"),
    ("fish csh tcsh nu", "-c -C -e --command", ""),
];

const NODE_OPTIONS: &str = "-r -C --require --import --loader --input-type --conditions --env-file";
const XARGS_OPTIONS: &str = "-a -d -E -I -L -n -P -s --arg-file --delimiter --max-args \
    --max-procs --max-chars --process-slot-var";
pub const FIND_ACTIONS: &str = "-exec -execdir -ok -okdir";

pub fn of(call: Call) -> Vec<Inner> {
    match call.name {
        "find" => find(call),
        "xargs" => vec![xargs(call)],
        "eval" => vec![Inner::Script(joined(call.leading_options("").1))],
        "watch" => vec![Inner::Script(joined(call.leading_options("-n --interval").1))],
        "trap" => call.leading_options("").1.iter().take(1).cloned().map(Inner::Script).collect(),
        "alias" => call.texts().filter_map(|text| Some(script(text.split_once('=')?.1))).collect(),
        "source" | "." => vec![code_source(call.arguments, Inner::ScriptOnInput)],
        "sh" | "bash" | "dash" | "ash" | "ksh" | "mksh" | "zsh" => Vec::from_iter(shell(call)),
        "deno" if call.subcommand("").is_some_and(|it| it.is("eval")) => vec![Inner::Code],
        "git" => super::git::runs(call),
        "pwsh" | "powershell" => Vec::from_iter(powershell(call)),
        _ => Vec::from_iter(wrapped(call).or_else(|| interpreted(call))),
    }
}

pub fn script(text: &str) -> Inner {
    Inner::Script(Word { dynamic: text.contains("${"), ..Word::literal(text) })
}

pub fn joined(words: &[Word]) -> Word {
    let texts: Vec<_> = words.iter().map(|word| word.text.as_str()).collect();
    Word { dynamic: words.iter().any(|word| word.dynamic), ..Word::literal(texts.join(" ")) }
}

fn wrapped(call: Call) -> Option<Inner> {
    if let Some((_, action)) = RUNNERS.iter().find(|(names, _)| call.is(names)) {
        let run = call.subcommand(RUNNER_OPTIONS).filter(|run| run.is(action))?;
        return Some(Inner::Command(run.leading_options(RUNNER_OPTIONS).1.to_vec()));
    }
    let (_, valued, before) = WRAPPERS.iter().find(|(names, ..)| call.is(names))?;
    let (options, rest) = call.leading_options(valued);
    let rest = rest.get(*before..)?;
    match (call.name, rest) {
        ("command", _) if options.has("-v -V") => None,
        ("flock", [flag, code, ..]) if among("-c --command", &flag.text) => {
            Some(script(&code.text))
        }
        ("npx", _) if let Some(code) = options.values("-c --call").pop() => Some(script(code)),
        ("env", _) if let Some(start) = options.values("-S --split-string").pop() => {
            Some(script(&format!("env {start} {}", joined(rest).text)))
        }
        ("env", _) => {
            let sets = |word: &&Word| word.text == "-" || word.text.contains('=');
            Some(Inner::Command(rest.iter().skip_while(sets).cloned().collect()))
        }
        _ => Some(Inner::Command(rest.to_vec())),
    }
}

fn shell(call: Call) -> Option<Inner> {
    // `+e` is read like `-e`.
    let as_option = |word: &Word| match word.text.strip_prefix('+') {
        Some(letters) => Word::literal(format!("-{letters}")),
        None => word.clone(),
    };
    let arguments: Vec<_> = call.arguments.iter().map(as_option).collect();
    let call = Call { arguments: &arguments, ..call };
    let (options, rest) = call.leading_options("-o -O --rcfile --init-file");
    if options.has("-c") {
        return rest.iter().find(|word| word.text != "-").cloned().map(Inner::Script);
    }
    let operands = if options.has("-s") { &[] } else { rest };
    (!options.has("--version --help")).then(|| code_source(operands, Inner::ScriptOnInput))
}

fn interpreted(call: Call) -> Option<Inner> {
    let (_, code, valued) = INTERPRETERS.iter().find(|(names, ..)| among(names, call.family()))?;
    let (options, rest) = call.leading_options(&format!("{code} {valued}"));
    let is_python = code == &"-c";
    // What follows `-m NAME` belongs to the module, and the module may be pip.
    if is_python
        && let Some((option, Some(module))) = options.given.iter().find(|it| among("-c -m", &it.0))
        && option == "-m"
    {
        let after = call.arguments.iter().skip_while(|word| !word.text.ends_with(module)).skip(1);
        return Some(Inner::Command(
            [Word::literal(*module)].into_iter().chain(after.cloned()).collect(),
        ));
    }
    if options.has(code) {
        return Some(Inner::Code);
    }
    let asks_version = options.has("-V -h --version --help") || !is_python && options.has("-v");
    (!asks_version).then(|| code_source(rest, Inner::CodeOnInput))
}

/// Its options are words after one dash, in any case, and may be cut short.
fn powershell(call: Call) -> Option<Inner> {
    let is = |word: &Word, options: &[&str]| {
        let typed = word.text.trim_start_matches('-').to_lowercase();
        word.text.starts_with('-')
            && !typed.is_empty()
            && options.iter().any(|option| option.starts_with(&typed))
    };
    let is_source = |word: &Word| is(word, &["file"]) || word.text.to_lowercase().ends_with(".ps1");
    let (own, rest) =
        call.arguments.split_at(call.arguments.iter().take_while(|it| !is_source(it)).count());
    if own.iter().any(|word| is(word, &["commandwithargs", "cwa", "encodedcommand", "ec"])) {
        return Some(Inner::Code);
    }
    let script = rest.get(usize::from(rest.first().is_some_and(|it| is(it, &["file"])))..)?;
    let asks_version = own.iter().any(|word| is(word, &["version", "help"]));
    (!asks_version).then(|| code_source(script, Inner::CodeOnInput))
}

fn code_source(operands: &[Word], on_input: Inner) -> Inner {
    let is_file = |word: &&Word| !among("- /dev/stdin /dev/fd/0 /proc/self/fd/0", &word.text);
    operands.first().filter(is_file).cloned().map_or(on_input, Inner::File)
}

fn xargs(call: Call) -> Inner {
    let (options, command) = call.leading_options(XARGS_OPTIONS);
    let unknown = Word { dynamic: true, ..Word::literal("${}") };
    let default_mark = options.has("-i --replace").then_some("{}");
    Inner::Command(match options.values("-I --replace").pop().or(default_mark) {
        _ if command.is_empty() => Vec::new(),
        Some(mark) => filled(command, mark, &unknown),
        None => [command, &[unknown]].concat(),
    })
}

fn find(call: Call) -> Vec<Inner> {
    let starts = call.arguments.iter().skip_while(|word| among("-H -L -P", &word.text));
    let mut starts = starts.take_while(|word| !word.text.starts_with(['-', '(', '!']));
    let leaves = |word: &&Word| {
        word.dynamic || word.text.starts_with(['/', '~']) || word.text.contains("..")
    };
    let by_name = call.arguments.windows(2).any(|pair| {
        among("-name -iname -path -ipath", &pair[0].text)
            && pair[1].text.contains(char::is_alphanumeric)
    });
    // Unless a name narrows the search, the starting point is itself a match.
    let mut found =
        starts.clone().find(leaves).or(starts.next()).cloned().unwrap_or(Word::literal("."));
    if by_name && !found.dynamic {
        found.text += "/match";
    }
    let actions = call.arguments.split(|word| among("; +", &word.text));
    let commands = actions.filter_map(|words| {
        let start = words.iter().position(|word| among(FIND_ACTIONS, &word.text))?;
        Some(Inner::Command(filled(&words[start + 1..], "{}", &found)))
    });
    commands.collect()
}

/// Puts `value` in the place of `mark`. A long value is cut, which keeps the result small.
fn filled(command: &[Word], mark: &str, value: &Word) -> Vec<Word> {
    let text = &value.text[..value.text.floor_char_boundary(64)];
    let fill = |word: &Word| match word.text.contains(mark) {
        true => Word {
            text: word.text.replace(mark, text),
            dynamic: word.dynamic || value.dynamic,
            home: value.home,
            ..Word::default()
        },
        false => word.clone(),
    };
    command.iter().map(fill).collect()
}
