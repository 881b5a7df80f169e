//! The sse format.
