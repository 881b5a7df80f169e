//! `belay run`.
