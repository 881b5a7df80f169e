//! The man page, made from the table. It has no date, so that releases can be rebuilt bit for bit.

use super::help::{self, ABOUT, EXITS, VARIABLES};
use super::table::{Flag, GLOBAL_FLAGS, SECTIONS};

const DESCRIPTION: &str = "belay lets the model of your choice read, edit and run things in one \
    project. The model, its server, the project's files and the output of commands are untrusted: \
    policy decides when to ask, and the kernel decides what can happen. With no command, belay \
    starts an interactive chat, in which /help lists the keys and commands.";

const FILES: &[(&str, &str)] = &[
    ("$XDG_CONFIG_HOME/belay/config.toml", "Settings and profiles"),
    ("$XDG_STATE_HOME/belay", "Chats, checkpoints, grants and pending approvals"),
    ("/etc/belay/policy.toml", "The administrator's caps on all settings"),
    (".belayignore", "Paths in a project that the model must not see"),
];

pub(super) fn page() -> String {
    let mut page = format!(
        ".TH BELAY 1 \"\" \"belay {}\"\n.nh\n.ad l\n.SH NAME\nbelay \\- {ABOUT}\n\
         .SH SYNOPSIS\n.B belay\n[FLAGS] [COMMAND]\n.SH DESCRIPTION\n{}\n.SH COMMANDS\n",
        env!("CARGO_PKG_VERSION"),
        escape(DESCRIPTION),
    );
    for (title, files) in SECTIONS.iter().filter(|(_, files)| files.iter().any(|f| !f.is_empty())) {
        page += &format!(".SS {title}\n");
        for command in files.iter().copied().flatten() {
            page += &entry(&help::usage(command), command.summary);
            if !command.flags.is_empty() {
                page += &format!(".RS\n{}.RE\n", flags(command.flags));
            }
        }
    }
    page +=
        &format!(".SH OPTIONS\nThese work before or after the command.\n{}", flags(GLOBAL_FLAGS));
    for (title, rows) in [("ENVIRONMENT", VARIABLES), ("FILES", FILES), ("EXIT STATUS", EXITS)] {
        page += &format!(".SH {title}\n");
        page.extend(rows.iter().map(|(term, meaning)| entry(term, meaning)));
    }
    page
}

fn flags(flags: &[Flag]) -> String {
    flags.iter().map(|flag| entry(&help::spelling(flag), flag.help)).collect()
}

fn entry(term: &str, meaning: &str) -> String {
    format!(".TP\n\\fB{}\\fR\n{}\n", escape(term), escape(meaning))
}

/// `\&` keeps a line that starts with a dot from being read as a request.
fn escape(text: &str) -> String {
    let text = text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq");
    format!("\\&{}", text.replace('`', "\\(ga").replace('…', "...").replace('\n', "\n.br\n\\&"))
}
