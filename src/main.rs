use std::process::ExitCode;

use belay::auth::EnvironmentKeys;
use belay::cli::{self, Startup};
use belay::crew::preview;
use belay::sandbox::Launcher;

fn main() -> ExitCode {
    if let Some(code) = as_helper() {
        return code;
    }
    // The order matters: the launcher is forked before any thread starts or any key is copied.
    let launcher = Launcher::start();
    match EnvironmentKeys::take() {
        Ok(keys) => cli::main(Startup { launcher, keys }),
        Err(error) => {
            belay::term::report(&error);
            ExitCode::from(error.exit as u8)
        }
    }
}

/// belay starts itself for a few jobs that hold no key and read no settings.
fn as_helper() -> Option<ExitCode> {
    let mut words = std::env::args_os().skip(1);
    let done = match words.next()?.to_str()? {
        preview::HELPER => preview::helper(words.next()?.to_str()?).map(|()| 0),
        _ => return None,
    };
    Some(ExitCode::from(done.unwrap_or_else(|error| {
        belay::term::warn(&error.to_string());
        1
    })))
}
