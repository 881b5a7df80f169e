use std::process::ExitCode;

use belay::auth::EnvironmentKeys;
use belay::cli::{self, Startup};
use belay::sandbox::Launcher;

fn main() -> ExitCode {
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
