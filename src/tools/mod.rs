//! The model's tools.
