//! Keys: where they come from, where they are kept, and the one origin that each may go to.

mod key;

pub use key::{EnvironmentKeys, KEY_VARIABLE, Key};
