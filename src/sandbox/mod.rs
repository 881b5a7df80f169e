//! Confines commands.
