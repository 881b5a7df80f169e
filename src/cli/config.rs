//! `belay config`.
