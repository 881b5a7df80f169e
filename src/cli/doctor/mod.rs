//! `belay doctor`: tries each thing that belay depends on, and gives the fix for what fails.

mod canary;

use std::env;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use super::{Command, Flag, Invocation};
use crate::auth::{self, Access, Key, Store};
use crate::config::{ConfigFile, POLICY_PATH, Settings};
use crate::error::{Context, Error, Exit, Result};
use crate::json;
use crate::net::address::{self, Reach};
use crate::net::{Client, Proxy};
use crate::term::{self, Style, Text, Tty};

pub const COMMANDS: &[Command] = &[Command {
    name: "doctor",
    arguments: "",
    summary: "Check the set-up, and which promises hold on this machine\n\
        It sends the model one tiny request. Exits 1 if a check fails.",
    flags: &[Flag::value("canary", "DIR", "What doctor itself runs inside the sandbox")],
    run: doctor,
}];

/// Fewer tokens than this cannot hold the prompt and a file or two.
const SMALL_WINDOW: u64 = 8192;

enum Finding {
    Fine(String),
    Warning(Error),
    Failure(Error),
    /// An earlier check failed, or this one does not apply.
    Skipped(&'static str),
}

impl From<Result<String>> for Finding {
    fn from(result: Result<String>) -> Self {
        result.map_or_else(Self::Failure, Self::Fine)
    }
}

#[derive(Default)]
struct Report(Vec<(&'static str, Finding)>);

impl Report {
    fn add(&mut self, check: &'static str, finding: impl Into<Finding>) {
        self.0.push((check, finding.into()));
    }

    /// Records a failure, and stops the checks that depend on it.
    fn need<T>(&mut self, check: &'static str, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add(check, Finding::Failure(error))).ok()
    }
}

fn doctor(call: &Invocation) -> Result<u8> {
    if let Some(folder) = call.paths("canary").pop() {
        return canary::attempt(&folder);
    }
    let mut report = Report::default();
    report.add("binary", binary().unwrap_or_else(Finding::Failure));
    let settings = report.need("config", call.settings());
    if let Some(settings) = settings {
        report.add("config", config(settings));
        report.add("key_store", key_store(call, settings).unwrap_or_else(Finding::Failure));
        service(call, &mut report);
    }
    for check in ["key_store", "endpoint", "tls", "authentication", "model"] {
        if report.0.iter().all(|(done, _)| *done != check) {
            report.add(check, Finding::Skipped("fix the failure above first"));
        }
    }
    report.add("terminal", terminal());
    canary::check(call, settings.map(|settings| settings.sandbox).unwrap_or_default(), &mut report);
    show(call, &report)
}

fn binary() -> Result<Finding> {
    let path = env::current_exe().cannot("find belay's own file")?;
    let name = format!("belay {} at {}", env!("CARGO_PKG_VERSION"), path.display());
    if path.metadata().cannot("read belay's own file")?.mode() & 0o002 != 0 {
        return Ok(warning(format!("anyone can change {name}"), "Run `chmod o-w` on it."));
    }
    Ok(Finding::Fine(name))
}

fn config(settings: &Settings) -> Result<String> {
    let path = ConfigFile::read()?.path;
    let file = if path.exists() { path.display().to_string() } else { "no config.toml".into() };
    let cap = if Path::new(POLICY_PATH).exists() {
        format!(", capped by {POLICY_PATH}")
    } else {
        String::new()
    };
    Ok(format!("{file}; profile {}, mode {}{cap}", settings.profile, settings.mode.name()))
}

fn key_store(call: &Invocation, settings: &Settings) -> Result<Finding> {
    let store = Store::open(call.state()?, &settings.profile)?;
    Ok(match (store.read()?, auth::probe_keychain()) {
        (Some(stored), keychain) if stored.place() == "file" => warning(
            format!("the key is in the private file {}, not encrypted", store.path.display()),
            match keychain {
                Ok(()) => "Run `belay auth login` to move it to the keychain.",
                Err(_) => "Install secret-tool, or run `belay auth login --store encrypted`.",
            },
        ),
        (Some(stored), _) => Finding::Fine(format!("{} for {}", stored.place(), stored.origin)),
        (None, Ok(())) => Finding::Fine("no stored key; the keychain answers".into()),
        (None, Err(why)) => Finding::Fine(format!("no stored key; no keychain ({})", why.message)),
    })
}

/// The endpoint, TLS, the key and the model, each of which needs the one before.
fn service(call: &Invocation, report: &mut Report) -> Option<()> {
    let access = report.need("endpoint", super::auth::access(call))?;
    let origin = access.url.origin();
    let client = report.need("endpoint", Client::new(origin, &access.settings.net_options()))?;
    let proxy = report.need("endpoint", Proxy::from_environment(origin.host(), origin.port()))?;
    let answer = client.get(&access.url.endpoint("models")).send();
    let connects = || address::check(origin.host(), origin.port(), Reach::Any)?.connect();
    if let Err(error) = answer.as_ref()
        && !(origin.is_https() && connects().is_ok())
    {
        let fix = "Check that the server is running, and api_url, HTTPS_PROXY and NO_PROXY.";
        return report.need("endpoint", Err(or_hint(error.clone(), fix)));
    }
    let via = proxy.map(|proxy| format!(" through {}", proxy.origin())).unwrap_or_default();
    report.add("endpoint", Ok(format!("{} ({}){via}", access.url, access.preset.name)));
    let fix = "Check ca_file and client_cert, and that the port speaks TLS.";
    report.need("tls", answer.map_err(|error| or_hint(error, fix)))?;
    report.add(
        "tls",
        match origin {
            _ if origin.is_https() => Finding::Fine("the server's certificate is trusted".into()),
            _ if origin.host().is_loopback() => Finding::Skipped("plain HTTP on this machine"),
            _ => warning("allow_http sends the key and your code unencrypted", "Use https://."),
        },
    );
    let found = report.need("authentication", access.find_key())?;
    let accepted = found.as_ref().map_or("the server asks for no key".into(), |found| {
        format!("the server accepts the key from {}", found.variable.unwrap_or(found.source))
    });
    let (authentication, model) = match model(&access, found.map(|found| found.key)) {
        Ok(model) => (Finding::Fine(accepted), model),
        Err(error) if error.exit == Exit::Auth => {
            return report.need("authentication", Err(or_hint(error, "Run `belay auth login`.")));
        }
        Err(error) => {
            let error = or_hint(error, "Check the model's name: `belay auth login` lists them.");
            (Finding::Skipped("it takes a working model to tell"), Finding::Failure(error))
        }
    };
    report.add("authentication", authentication);
    report.add("model", model);
    Some(())
}

fn model(access: &Access, key: Option<Key>) -> Result<Finding> {
    let model = access.connect_with(key)?;
    auth::try_model(&model)?;
    let answers = format!("{} answers", model.endpoint().model);
    Ok(match access.settings.context_window.or_else(|| model.context_window()) {
        Some(tokens @ SMALL_WINDOW..) => {
            Finding::Fine(format!("{answers}; window of {tokens} tokens"))
        }
        Some(tokens) => warning(
            format!("{answers}, but its window is only {tokens} tokens"),
            "Start the server with a larger context.",
        ),
        None => warning(
            format!("{answers}, but the server does not give its window"),
            "Run `belay config set context_window TOKENS`.",
        ),
    })
}

fn terminal() -> Finding {
    let kind = env::var("TERM").unwrap_or_else(|_| "no TERM".into());
    match Tty::open() {
        Some(tty) => Finding::Fine(format!("/dev/tty, {} columns, {kind}", tty.size().columns)),
        None => warning(
            "there is no terminal, so nobody can approve an action",
            "Use --mode trusted or --on-ask deny, or answer later with `belay approvals`.",
        ),
    }
}

fn warning(problem: impl Into<String>, fix: &str) -> Finding {
    Finding::Warning(Exit::Failure.error(problem).hint(fix))
}

fn or_hint(error: Error, fix: &str) -> Error {
    if error.hint.is_some() { error } else { error.hint(fix) }
}

fn show(call: &Invocation, report: &Report) -> Result<u8> {
    let (mut checks, mut rows) = (Vec::new(), Vec::new());
    for (check, finding) in &report.0 {
        let (status, style, detail, fix) = match finding {
            Finding::Fine(detail) => ("ok", Style::Good, detail.as_str(), None),
            Finding::Warning(it) => ("warn", Style::Warning, it.message.as_str(), it.hint.as_ref()),
            Finding::Failure(it) => ("fail", Style::Bad, it.message.as_str(), it.hint.as_ref()),
            Finding::Skipped(why) => ("skip", Style::Dim, *why, None),
        };
        checks.push(json! { "check": *check, "status": status, "detail": detail, "fix": fix });
        rows.push(vec![Text::styled(style, status), check.replace('_', " ").into(), detail.into()]);
        let fix = fix.into_iter().flat_map(|fix| fix.lines());
        rows.extend(
            fix.map(|line| vec![Text::new(), Text::new(), Text::styled(Style::Code, line)]),
        );
    }
    call.output(&checks.into(), term::table(&[], rows))?;
    Ok(report.0.iter().any(|(_, finding)| matches!(finding, Finding::Failure(_))).into())
}
