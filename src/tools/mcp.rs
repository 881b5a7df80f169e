//! The `mcp` tool.
