//! The kernel calls that the sandbox is built from. Nothing here decides what is allowed.

pub mod files;
pub mod landlock;
pub mod namespace;
pub mod process;
pub mod seccomp;
pub mod socket;

use std::io;

use super::check;

/// Repeats a call that a signal interrupted.
fn patiently<T: PartialEq + From<i8>>(mut call: impl FnMut() -> T) -> io::Result<T> {
    loop {
        match check(call()) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
