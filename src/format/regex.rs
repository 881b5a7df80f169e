//! The regex format.
