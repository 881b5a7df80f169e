//! `belay task`.
