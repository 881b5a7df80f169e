//! Finding files and lines in the project.

mod glob;
mod ignore;

pub use ignore::{Ignore, IgnoreChain};
