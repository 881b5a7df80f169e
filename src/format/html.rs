//! The html format.
