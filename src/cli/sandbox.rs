//! `belay sandbox`.
