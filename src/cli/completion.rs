//! `belay completion`: scripts for three shells. Each finds the subcommand typed so far, and the
//! flag that awaits a value, and looks the pair up in cases made from the table.

use super::table::{self, Flag, GLOBAL_FLAGS};
use super::{Invocation, man};
use crate::error::Result;
use crate::json;

const BASH: &str = r#"_belay() {
    local word name= flag= offers= current=${COMP_WORDS[COMP_CWORD]#=}
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == = ]]; then continue; elif [[ $flag ]]; then flag=; continue; fi
        case $word in --) compopt -o default; return ;; @VALUED@) flag=$word; continue ;; esac
        case "$name/$word" in @NAMES@) name=$name/$word ;; esac
    done
    [[ $flag || $current != -* ]] || flag=-
    case "$name $flag" in
@CASES@    esac
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current")
}
complete -F _belay belay
"#;

const ZSH: &str = r#"#compdef belay
_belay() {
    local word name= flag= offers=()
    for word in "${(@)words[2,CURRENT-1]}"; do
        if [[ -n $flag ]]; then flag=; continue; fi
        case $word in --) _files; return ;; @VALUED@) flag=$word; continue ;; esac
        case "$name/$word" in @NAMES@) name=$name/$word ;; esac
    done
    [[ -n $flag || $PREFIX != -* ]] || flag=-
    if compset -P 1 '--*='; then flag=${IPREFIX%=}; fi
    case "$name $flag" in
@CASES@    esac
    _describe belay offers
}
if [[ $funcstack[1] == _belay ]]; then _belay "$@"; else compdef _belay belay; fi
"#;

const FISH: &str = r#"function __belay
    set -l name ''
    set -l flag ''
    for word in (commandline -opc)[2..]
        if test -n "$flag"; set flag ''
        else if test "$word" = --; __fish_complete_path (commandline -ct); return
        else if contains -- "$word" @VALUED@; set flag $word
        else if contains -- "$name/$word" @NAMES@; set name $name/$word
        end
    end
    if test -z "$flag"; and string match -q -- '-*' (commandline -ct); set flag -; end
    set -l current (commandline -ct)
    set -l lead (string match -r -- '^--[a-z-]+=' $current)
    if test -n "$lead"
        set flag (string trim -r -c = -- $lead)
        set current (string replace -- $lead '' $current)
    end
    switch "$name $flag"
@CASES@    end | string replace -r -- '^' "$lead"
end
complete -c belay -f -a '(__belay)'
"#;

enum Offer {
    /// Each with its description.
    Words(Vec<(String, &'static str)>),
    Paths,
}

pub(super) fn print(call: &Invocation) -> Result<u8> {
    let text = match call.operand(0)? {
        "bash" => script(BASH, "|", bash_case),
        "zsh" => script(ZSH, "|", zsh_case),
        "fish" => script(FISH, " ", fish_case),
        _ => man::page(),
    };
    call.output(&json! { "text": &text }, &text)
}

fn script(outline: &str, separator: &str, case: fn(&str, &Offer) -> String) -> String {
    let names = names("");
    let mut cases = Vec::new();
    for name in &names {
        let command = table::find(name);
        let next = table::next_words(name).into_iter();
        let mut words: Vec<_> = next.map(|(word, first)| (word.into(), first.headline())).collect();
        words.extend(choices(command.and_then(|command| command.operands().next()).unwrap_or("")));
        cases.push((format!("'{} '", key(name)), Offer::Words(words)));
        if let Some(command) = command.filter(|command| !command.flags.is_empty()) {
            cases.extend(flag_cases(&format!("'{}'", key(name)), command.flags));
        }
    }
    cases.extend(flag_cases("*", &[]));
    let flags = table::commands().flat_map(|command| command.flags).chain(GLOBAL_FLAGS);
    let valued = flags.filter(|flag| !flag.value.is_empty()).map(|flag| format!("--{}", flag.name));
    let keys: Vec<_> = names.iter().skip(1).map(|name| key(name)).collect();
    outline
        .replace("@VALUED@", &valued.collect::<Vec<_>>().join(separator))
        .replace("@NAMES@", &keys.join(separator))
        .replace("@CASES@", &cases.iter().map(|(on, offer)| case(on, offer)).collect::<String>())
}

/// `name`, and every command and group under it.
fn names(name: &str) -> Vec<String> {
    let under = |(word, _)| names(format!("{name} {word}").trim_start());
    [name.into()].into_iter().chain(table::next_words(name).into_iter().flat_map(under)).collect()
}

/// `chats show` is `/chats/show` in the scripts.
fn key(name: &str) -> String {
    name.split_whitespace().flat_map(|word| ["/", word]).collect()
}

fn choices(placeholder: &str) -> Vec<(String, &'static str)> {
    table::choices(placeholder).into_iter().map(|choice| (choice.into(), "")).collect()
}

/// The flags to offer after a dash, and the values of `own`, or else of the global flags.
fn flag_cases(pattern: &str, own: &[Flag]) -> Vec<(String, Offer)> {
    let all = own.iter().chain(GLOBAL_FLAGS).map(|flag| (format!("--{}", flag.name), flag.help));
    let mut cases = vec![(format!("{pattern}' -'"), Offer::Words(all.collect()))];
    for flag in if own.is_empty() { GLOBAL_FLAGS } else { own } {
        match choices(flag.value) {
            _ if flag.takes_path() => {
                cases.push((format!("{pattern}' --{}'", flag.name), Offer::Paths))
            }
            words if words.is_empty() => {}
            words => cases.push((format!("{pattern}' --{}'", flag.name), Offer::Words(words))),
        }
    }
    cases
}

fn bash_case(pattern: &str, offer: &Offer) -> String {
    let Offer::Words(words) = offer else {
        return format!("        {pattern}) compopt -o default ;;\n");
    };
    let words: Vec<_> = words.iter().map(|(word, _)| word.as_str()).collect();
    format!("        {pattern}) offers='{}' ;;\n", words.join(" "))
}

fn zsh_case(pattern: &str, offer: &Offer) -> String {
    let Offer::Words(words) = offer else {
        return format!("        {pattern}) _files; return ;;\n");
    };
    format!("        {pattern}) offers=({}) ;;\n", described(words, ":"))
}

fn fish_case(pattern: &str, offer: &Offer) -> String {
    let action = match offer {
        Offer::Words(words) => format!("string join -- \\n {}", described(words, "'\\t'")),
        Offer::Paths => "__fish_complete_path $current".into(),
    };
    // In fish a star is a wildcard for `case` only inside quotes.
    format!("        case {}; {action}\n", pattern.replace("*'", "'*"))
}

fn described(words: &[(String, &str)], separator: &str) -> String {
    let quoted = words.iter().map(|(word, about)| match about.replace('\'', r"'\''") {
        about if about.is_empty() => word.clone(),
        about => format!("'{word}{separator}{about}'"),
    });
    quoted.collect::<Vec<_>>().join(" ")
}
