//! Other agents, and tasks.
