//! `belay keys`.
