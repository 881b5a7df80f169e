//! Turns a decision into a permit, asking a person where needed.

pub mod grants;
