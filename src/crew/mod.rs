//! Other agents inside belay's guards, and tasks that work side by side.

pub mod api;
pub mod git;
mod http;
pub mod preview;
mod relay;
mod report;
pub mod review;
pub mod run;
pub mod runners;
pub mod task;
