//! The toml format.
