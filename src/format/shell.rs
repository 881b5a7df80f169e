//! The shell format.
