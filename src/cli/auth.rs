//! `belay auth`.
