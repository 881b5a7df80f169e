//! `belay policy`.
