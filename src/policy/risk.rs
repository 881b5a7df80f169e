//! How much harm one call could do, judged by its program and options.

use super::call::{Call, among};
use super::git;
use super::place::Places;

/// The rows of the table of what asks, from the least to the most guarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    ReadOnly,
    Ordinary,
    /// High risk, but needed in CI, so that an exact grant can cover it.
    Chore,
    High,
    Destructive,
    Refused,
}

pub struct Finding {
    pub risk: Risk,
    pub reason: String,
}

impl Risk {
    pub fn because(self, reason: impl Into<String>) -> Finding {
        Finding { risk: self, reason: reason.into() }
    }
}

/// Programs, and their subcommands that install packages.
const INSTALLS: &[(&str, &str)] = &[
    (
        "npm pnpm yarn bun",
        "install i in add ci clean-install install-test it update up upgrade dlx",
    ),
    ("pip pipx conda mamba micromamba", "install inject upgrade update create sync"),
    ("uv poetry pipenv pdm", "install add sync update"),
    ("cargo", "install binstall add"),
    ("go", "install get"),
    ("gem bundle composer deno cabal opam luarocks", "install add require update"),
    (
        "apt apt-get aptitude dnf yum zypper apk brew snap",
        "install reinstall add upgrade dist-upgrade",
    ),
    ("rustup", "install update"),
];

/// Programs, and their subcommands that make something public.
const PUBLISHES: &[(&str, &str)] = &[
    ("npm pnpm yarn bun cargo poetry uv", "publish unpublish yank"),
    ("twine", "upload"),
    ("gem docker podman", "push"),
];

const PACKAGE_OPTIONS: &str =
    "-C -F -o --prefix --cwd --dir --filter --directory --project --python";

pub fn of(call: Call, places: &Places) -> Option<Finding> {
    let by_name = |reason: &str| Some(Risk::Refused.because(format!("`{}` {reason}", call.name)));
    match call.name {
        "sudo" | "sudoedit" | "su" | "doas" | "pkexec" | "run0" | "runuser" => by_name(
            "is never allowed: commands cannot gain privileges. Do without, or ask the user to run it.",
        ),
        "security" | "spctl" | "csrutil" => {
            by_name("controls the system's security, and is never allowed. Leave it to the user.")
        }
        _ if erases_disk(call) => {
            by_name("erases disks, and is never allowed. Leave it to the user.")
        }
        "rm" | "rimraf" => removal(call, places),
        "chmod" => opening_up(call, places),
        "find"
            if call.mentions("-delete")
                || call.texts().any(|text| among("rm /bin/rm", text))
                    && call.mentions(super::inner::FIND_ACTIONS) =>
        {
            Some(Risk::Chore.because("it deletes recursively"))
        }
        "rsync" if call.texts().any(|text| text.starts_with("--del")) => {
            Some(Risk::Chore.because("it deletes recursively"))
        }
        "git" => git::risk(call, places),
        _ if publishes(call) => Some(Risk::High.because("it publishes")),
        _ => installs(call).then(|| Risk::Chore.because("it installs packages")),
    }
}

fn erases_disk(call: Call) -> bool {
    let erases =
        |text: &str| text.to_lowercase().contains("erase") || among("zeroDisk partitionDisk", text);
    call.is("mkfs mke2fs mkswap wipefs blkdiscard")
        || call.name.starts_with("mkfs.")
        || call.is("diskutil") && call.texts().any(erases)
}

fn removal(call: Call, places: &Places) -> Option<Finding> {
    let options = call.options("");
    let has = |flags| call.is("rimraf") || options.has(flags);
    let sweeping =
        options.operands.is_empty() || options.operands.iter().any(|it| places.is_root_like(it));
    has("-r -R --recursive").then(|| match (sweeping, has("-f --force")) {
        (true, true) => Risk::Refused.because(
            "a forced recursive delete of a root-like or unknown target is never allowed. \
             Name each folder in full, with no variable, as in `rm -rf build`.",
        ),
        (true, false) => Risk::High.because("it recursively deletes a root-like or unknown target"),
        (false, _) => Risk::Chore.because("it deletes recursively"),
    })
}

fn opening_up(call: Call, places: &Places) -> Option<Finding> {
    let options = call.options("");
    let (mode, targets) = options.operands.split_first()?;
    let for_all = mode.text.ends_with("777") || among("a+rwx a=rwx ugo+rwx ugo=rwx", &mode.text);
    let sweeping = targets.is_empty() || targets.iter().any(|target| places.is_root_like(target));
    (for_all && sweeping && options.has("-R --recursive")).then(|| {
        Risk::Refused.because(
            "`chmod -R 777` on a root-like or unknown target is never allowed. \
             Give the files that need it a narrower mode.",
        )
    })
}

/// The first operand that is not a toolchain (`cargo +nightly`), and the one after it.
fn actions<'a>(call: Call<'a>) -> (&'a str, &'a str) {
    let operands = call.options(PACKAGE_OPTIONS).operands;
    let mut texts =
        operands.iter().map(|word| word.text.as_str()).filter(|it| !it.starts_with('+'));
    (texts.next().unwrap_or_default(), texts.next().unwrap_or_default())
}

fn listed(table: &[(&str, &str)], call: Call, action: &str) -> bool {
    table.iter().any(|(names, actions)| among(names, call.family()) && among(actions, action))
}

fn installs(call: Call) -> bool {
    match (call.name, actions(call)) {
        ("yarn" | "bundle", ("" | "${}", _)) => !call.mentions("-v --version -h --help"),
        ("uv" | "yarn", ("pip" | "tool" | "global", action)) => listed(INSTALLS, call, action),
        ("dotnet", ("add", "package") | ("tool", "install")) => true,
        ("npx", _) => call.leading_options("-p --package").0.has("-y --yes"),
        ("dpkg" | "rpm", _) => call.options("").has("-i --install"),
        ("pacman", _) => call.options("").has("-S -U"),
        (_, (action, _)) => call.is("uvx") || listed(INSTALLS, call, action),
    }
}

fn publishes(call: Call) -> bool {
    match (call.name, actions(call)) {
        ("gh" | "glab", ("pr" | "mr" | "release" | "repo", action)) => {
            among("create merge delete", action)
        }
        (_, (action, _)) => listed(PUBLISHES, call, action) && !call.mentions("--dry-run"),
    }
}
