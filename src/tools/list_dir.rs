//! The `list_dir` tool.
