//! Verified updates.
