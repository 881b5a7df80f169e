//! `belay approvals`.
