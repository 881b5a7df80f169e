//! Model wire formats.
