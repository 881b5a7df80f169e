//! The diff format.
