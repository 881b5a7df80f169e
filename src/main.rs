use std::process::ExitCode;

use belay::auth::EnvironmentKeys;
use belay::cli::{self, Startup};
use belay::crew::preview;
use belay::error::{Context, Error};
use belay::sandbox::{Launcher, container, remote};

fn main() -> ExitCode {
    if let Some(code) = as_helper() {
        return code;
    }
    // The order matters: the launcher is forked before any thread starts or any key is copied.
    let launcher = Launcher::start();
    match EnvironmentKeys::take() {
        Ok(keys) => cli::main(Startup { launcher, keys }),
        Err(error) => fail(error),
    }
}

/// belay starts itself for a few jobs that hold no key and read no settings.
fn as_helper() -> Option<ExitCode> {
    let mut words = std::env::args_os().skip(1);
    let done = match words.next()?.to_str()? {
        container::HELPER => container::helper(words.next()?).cannot("keep the container"),
        remote::CLIENT => remote::client().cannot("run the command on the other host"),
        remote::SERVER => remote::server(words.next()?),
        preview::HELPER => preview::helper(words.next()?.to_str()?).cannot("reach the port"),
        _ => return None,
    };
    Some(done.map_or_else(fail, ExitCode::from))
}

fn fail(error: Error) -> ExitCode {
    belay::term::report(&error);
    ExitCode::from(error.exit as u8)
}
