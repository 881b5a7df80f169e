//! Finding files and lines in the project. Results are bounded, and do not depend on the order in
//! which threads reach the files.

mod filter;
mod glob;
mod grep;
mod ignore;
mod lines;
mod list;
mod walk;

pub use grep::grep;
pub use ignore::Ignore;
pub use list::list;
pub use walk::Scope;

pub struct Results {
    /// One to a line, then notes in brackets.
    pub text: String,
    /// How many there are, shown or not.
    pub total: usize,
}

/// Renders with the largest limit in `1..=most` that fits in `budget` bytes, or else with 1.
fn fit(most: usize, budget: usize, render: impl Fn(usize) -> String) -> String {
    let limits: Vec<_> = (1..=most).collect();
    render(limits.partition_point(|limit| render(*limit).len() <= budget).max(1))
}
