//! Keeps secrets out of what other processes can read: the environment block and core dumps.

use std::ffi::CStr;
use std::io;

use zeroize::{Zeroize, Zeroizing};

use super::check;

unsafe extern "C" {
    static mut environ: *mut *mut libc::c_char;
}

/// Stops core dumps, and stops the user's other processes from tracing this one or opening its
/// `/proc` files. A program that it starts is dumpable again.
pub fn forbid_dumps() -> io::Result<()> {
    // SAFETY: this prctl takes only integers.
    check(unsafe { libc::prctl(libc::PR_SET_DUMPABLE, 0 as libc::c_ulong) }).map(drop)
}

/// Removes a variable and overwrites its value where the kernel put it, which is what
/// `/proc/PID/environ` shows. Call it only while the process has one thread.
pub fn take_variable(name: &str) -> Option<Zeroizing<Vec<u8>>> {
    let mut taken = None;
    // SAFETY: with one thread, nothing changes `environ` during this function.
    let mut slot = unsafe { environ };
    // SAFETY: a non-null `environ` is an array that ends in a null, which `slot` has not passed.
    while let Some(&entry) = unsafe { slot.as_ref() }.filter(|entry| !entry.is_null()) {
        // SAFETY: each entry before the null is a string that ends in NUL.
        let length = unsafe { CStr::from_ptr(entry) }.count_bytes();
        // SAFETY: the strings lie in the initial stack or libc's heap, both writable, and no other
        // reference to them is alive.
        let bytes = unsafe { std::slice::from_raw_parts_mut(entry.cast::<u8>(), length) };
        if bytes.starts_with(name.as_bytes()) && bytes.get(name.len()) == Some(&b'=') {
            // A name can occur twice. The first counts, as for getenv, and all are wiped.
            let value = &mut bytes[name.len() + 1..];
            taken.get_or_insert_with(|| Zeroizing::new(value.to_vec()));
            value.zeroize();
        }
        slot = slot.wrapping_add(1);
    }
    // SAFETY: with one thread, nothing reads the environment while it changes.
    unsafe { std::env::remove_var(name) };
    taken
}
