//! Reads a server's errors, in all their shapes, and decides what would help.

use std::time::Duration;

use crate::error::{Error, Exit};
use crate::format::json::{self, Value};
use crate::net::Response;
use crate::{clock, redact};

const MAX_BODY_BYTES: usize = 64 << 10;
const LATER: &str = "Wait, then tell the chat to go on, as in `belay chat -c go on`.";

const OVERFLOW_MARKS: [&str; 13] = [
    "context_length_exceeded",
    "exceeds the context window",
    "prompt is too long",
    "exceed context limit",
    "request_too_large",
    "exceed_context_size_error",
    "exceeds the available context size",
    "context size has been exceeded",
    "maximum context length",
    "exceeds the maximum number of tokens",
    "reduce the length of the messages",
    "greater than the context length",
    "n_keep",
];
/// The words that come before the size of the window in those messages.
const WINDOW_MARKS: [&str; 4] =
    ["maximum context length is ", " tokens > ", "n_ctx: ", "number of tokens allowed ("];
const BILLING_MARKS: [&str; 2] = ["insufficient_quota", "spend_limit_reached"];
const ECHO_MARKS: [&str; 4] =
    ["bound to a different conversation", "signature", "encrypted_content", "encrypted content"];

#[derive(Debug)]
pub struct Fault {
    pub error: Error,
    pub(super) remedy: Remedy,
}

#[derive(Debug, PartialEq)]
pub(super) enum Remedy {
    None,
    /// After the wait that the server asked for, if it did.
    Retry(Option<Duration>),
    /// To fit a window of this many tokens, if the server said.
    Shorten(Option<u64>),
    /// Reasoning that was sent back is refused, as after a change of account.
    DropEchoes,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let remedy =
            if error.exit == Exit::Unavailable { Remedy::Retry(None) } else { Remedy::None };
        Self { error, remedy }
    }
}

impl Fault {
    /// For a response whose status is not a success.
    pub(super) fn of_response(response: &mut Response) -> Self {
        if let Some(Ok(target)) = response.redirect() {
            let message = format!("the server redirects to {}{}", target.origin(), target.path());
            let hint = "belay does not follow it. If you trust that address, put it in api_url.";
            return Exit::Failure.error(message).hint(hint).into();
        }
        let bytes = match response.prefix(MAX_BODY_BYTES) {
            Err(error) if error.exit == Exit::Interrupted => return error.into(),
            bytes => bytes.unwrap_or_default(),
        };
        let body = json::parse(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into());
        let mut fault = Self::new(Some(response.status()), body.items().first().unwrap_or(&body));
        fault.remedy = match (fault.remedy, response.header("x-should-retry")) {
            (Remedy::Retry(_), Some("false")) => Remedy::None,
            (Remedy::Retry(_), _) | (Remedy::None, Some("true")) => {
                Remedy::Retry(asked_wait(response))
            }
            (remedy, _) => remedy,
        };
        fault
    }

    pub(super) fn in_stream(event: &Value) -> Self {
        Self::new(None, event)
    }

    fn new(http_status: Option<u16>, body: &Value) -> Self {
        let detail = body.get("error").filter(|error| !error.is_null()).unwrap_or(body);
        // OpenRouter has the upstream server's own words in `metadata.raw`.
        let places = [&detail["metadata"]["raw"], &detail["message"], &detail["detail"]];
        let message = places.into_iter().find(|place| !place.is_null()).unwrap_or(detail);
        let message = message.as_str().map_or_else(|| message.to_string(), String::from);
        let codes = [&detail["type"], &detail["code"], &detail["details"]["error_code"]];
        let all = format!("{} {message}", codes.map(Value::text).join(" ")).to_lowercase();
        let has = |marks: &[&str]| marks.iter().any(|mark| all.contains(mark));
        let numeric_code = detail["code"].as_u64().and_then(|code| code.try_into().ok());
        let status = match http_status.or(numeric_code) {
            Some(status) => status,
            None if has(&["authentication_error", "permission_error"]) => 401,
            None if has(&["invalid_", "not_found"]) => 400,
            None => 500,
        };
        let (exit, remedy, hint) = match status {
            _ if status == 402 || has(&BILLING_MARKS) => {
                (Exit::RateLimited, Remedy::None, "Check the account's credit and spending limit.")
            }
            _ if status == 429 || has(&["rate_limit"]) => {
                (Exit::RateLimited, Remedy::Retry(None), LATER)
            }
            _ if status == 413 || has(&OVERFLOW_MARKS) => {
                let window = detail["n_ctx"].as_u64().or_else(|| stated_window(&all));
                let hint = "Send less, or give the model a larger context window.";
                (Exit::Failure, Remedy::Shorten(window), hint)
            }
            401 | 403 => {
                (Exit::Auth, Remedy::None, "Run `belay auth login`, or set BELAY_API_KEY.")
            }
            400 if has(&ECHO_MARKS) => (Exit::Failure, Remedy::DropEchoes, "Start a new chat."),
            404 | 405 => {
                let hint = "Check the model's name, and api_url, which usually ends in /v1.";
                (Exit::Failure, Remedy::None, hint)
            }
            _ if matches!(status, 408 | 409 | 500..) || has(&["tool_use_failed"]) => {
                (Exit::Unavailable, Remedy::Retry(None), LATER)
            }
            _ => (Exit::Failure, Remedy::None, "`belay doctor` checks the provider and the model."),
        };
        let what =
            http_status.map_or("failed in mid-reply".into(), |code| format!("answered {code}"));
        // Redacted before it is shortened, since half of a key would not be recognised.
        let words = redact::all(&message).split_whitespace().collect::<Vec<_>>().join(" ");
        let mut error = exit.error(format!("the server {what}: {words:.500}")).hint(hint);
        error.request_id = body["request_id"].as_str().map(String::from);
        Self { error, remedy }
    }
}

fn stated_window(message: &str) -> Option<u64> {
    let rest = WINDOW_MARKS.iter().find_map(|mark| Some(message.split_once(mark)?.1))?;
    rest.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}

fn asked_wait(response: &Response) -> Option<Duration> {
    let number = |name| response.header(name)?.trim().parse::<f64>().ok();
    let seconds = number("retry-after-ms").map(|millis| millis / 1000.0).or(number("retry-after"));
    if let Some(seconds) = seconds {
        return Duration::try_from_secs_f64(seconds.clamp(0.0, 1e9)).ok();
    }
    let time = http_date(response.header("retry-after")?)?;
    Some(Duration::from_secs(time.saturating_sub(clock::now())))
}

/// Reads `Sun, 06 Nov 1994 08:49:37 GMT` as seconds since 1970.
fn http_date(text: &str) -> Option<u64> {
    let words: Vec<_> = text.split([' ', ':']).collect();
    let [_, day, month, year, hour, minute, second, "GMT"] = words[..] else { return None };
    let months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(' ');
    let (month, _) = (1..).zip(months).find(|(_, name)| *name == month)?;
    let number = |digits: &str| digits.parse::<u16>().ok().map(u64::from);
    let year = number(year)?;
    let earlier_months = (1970..=year).flat_map(|year| (1..=12).map(move |month| (year, month)));
    let earlier_months = earlier_months.take_while(|&earlier| earlier < (year, month));
    let days: u64 = earlier_months.map(|(year, month)| clock::days_in(year, month)).sum();
    let days = days + number(day)?.checked_sub(1)?;
    Some(days * clock::DAY + number(hour)? * 3600 + number(minute)? * 60 + number(second)?)
}
