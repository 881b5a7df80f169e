//! A real terminal for the binary.
