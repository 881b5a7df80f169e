//! Pure decisions.

mod mode;
mod paths;

pub use mode::Mode;
pub use paths::{PathClass, PathRules};
