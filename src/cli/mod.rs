//! Arguments and subcommands.

pub mod approvals;
pub mod auth;
pub mod chat;
pub mod chats;
pub mod checkpoints;
pub mod config;
pub mod doctor;
pub mod keys;
pub mod mcp;
pub mod policy;
pub mod run;
pub mod sandbox;
pub mod task;
pub mod trust;
pub mod update;
