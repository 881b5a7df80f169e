//! What threads share.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic aborts belay, so no thread can find what another left half done.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
