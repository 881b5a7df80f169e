//! Other agents inside belay's guards, and tasks that work side by side.

pub mod api;
mod http;
mod relay;
mod report;
pub mod run;
pub mod runners;
