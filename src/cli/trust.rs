//! `belay trust`.
