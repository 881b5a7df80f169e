//! `fetch`: a web page as text.

use std::time::{Duration, Instant};

use super::{Arguments, Call, Kind, Live, Outcome, Parameter, Proposal, Tool, Workbench, card};
use crate::approval::Permit;
use crate::error::{Exit, Result};
use crate::format::html;
use crate::net::address::Reach;
use crate::net::{Client, Response, Url};
use crate::policy::{Action, Decision};
use crate::redact;
use crate::term::Card;

const MAX_BODY_BYTES: usize = 5 << 20;
const MAX_REDIRECTS: usize = 5;
const TIME_LIMIT: Duration = Duration::from_secs(60);
const ACCEPT: &str = "text/markdown, text/html;q=0.9, text/*;q=0.8, */*;q=0.5";
const PARAMETERS: &[Parameter] =
    &[Parameter::required("url", Kind::Text), Parameter::optional("offset", Kind::Count)];

pub(super) fn tool() -> Tool {
    Tool::built_in("fetch", "Get a web page as text.", PARAMETERS, propose)
}

struct Fetch {
    url: Url,
    offset: usize,
}

fn propose(arguments: &Arguments, _: &Workbench) -> Proposal {
    let url = Url::parse(arguments.text("url"))?;
    Ok(Box::new(Fetch { url, offset: arguments.count("offset").unwrap_or(0) }))
}

impl Call for Fetch {
    fn action(&self) -> Action<'_> {
        Action::Fetch { host: self.url.host() }
    }

    fn card(&mut self, _: &Decision, _: &Workbench) -> Result<Card> {
        Ok(card("Fetch a page", [("host", self.url.host().to_string())], self.url.to_string()))
    }

    fn perform(self: Box<Self>, _: Permit, bench: &mut Workbench, _: Live) -> Result<Outcome> {
        let (url, mut response) = get(self.url.clone(), bench)?;
        let mut notes = Vec::new();
        if url != self.url {
            notes.push(format!("[redirected to {url}]"));
        }
        let brief = format!("HTTP {}", response.status());
        if !response.is_success() {
            notes.push(format!("[{brief}]"));
        }
        let text = read_text(&mut response, &mut notes)?;
        let room = bench.output_limit.saturating_sub(notes.concat().len() + 100).max(100);
        notes.push(part(&redact::all(&text), self.offset, room)?);
        let (output, failed) = (notes.join("\n"), !response.is_success());
        Ok(Outcome { output, failed, brief, ..Outcome::default() })
    }
}

/// Follows the redirects that the approval covers, checking the host's addresses at each.
fn get(mut url: Url, bench: &Workbench) -> Result<(Url, Response)> {
    let settings = &bench.settings;
    let configured = [settings.allow_hosts.clone(), settings.project(bench.project.root()).hosts];
    let reach = if configured.concat().contains(url.host()) { Reach::Any } else { Reach::Public };
    let deadline = bench.within_turn(Instant::now() + TIME_LIMIT);
    for _ in 0..=MAX_REDIRECTS {
        let client = Client::checked(url.origin(), reach, &settings.net_options())?;
        let response = client.get(&url).header("accept", ACCEPT).deadline(deadline).send()?;
        let Some(next) = response.redirect().transpose()? else { return Ok((url, response)) };
        let (from, to) = (url.origin(), next.origin());
        let is_upgrade =
            from.host() == to.host() && to.is_https() && (from.port(), to.port()) == (80, 443);
        if from != to && !is_upgrade {
            let error = Exit::Failure.error(format!("{from} redirects to another site: {next}"));
            return Err(error.hint("That was not approved. To follow it, fetch that URL."));
        }
        url = next;
    }
    Err(Exit::Failure.error(format!("{} redirects more than {MAX_REDIRECTS} times", url.origin())))
}

fn read_text(response: &mut Response, notes: &mut Vec<String>) -> Result<String> {
    let kind = response.header("content-type").unwrap_or("no type").to_ascii_lowercase();
    let body = response.prefix(MAX_BODY_BYTES)?;
    if body.contains(&0) || kind.starts_with("application/pdf") {
        return Err(Exit::Failure.error(format!("the page is not UTF-8 text ({kind:.100})")));
    }
    if body.len() == MAX_BODY_BYTES {
        notes.push("[only the first 5 MiB were read]".into());
    } else if str::from_utf8(&body).is_err() {
        notes.push("[the page is not UTF-8, so some characters are lost]".into());
    }
    let text = String::from_utf8_lossy(&body);
    let is_html = kind.starts_with("text/html") || kind.starts_with("application/xhtml");
    Ok(if is_html { html::to_text(&text) } else { text.into() })
}

fn part(text: &str, offset: usize, room: usize) -> Result<String> {
    if text.is_empty() {
        return Ok("[no text]".into());
    } else if offset >= text.len() {
        return Err(Exit::Usage.error(format!("the page ends at offset {}", text.len())));
    }
    let (start, end) = (text.floor_char_boundary(offset), text.floor_char_boundary(offset + room));
    Ok(match text.len() - end {
        0 => text[start..].into(),
        more => format!("{}\n[{more} more bytes: go on with offset {end}]", &text[start..end]),
    })
}
