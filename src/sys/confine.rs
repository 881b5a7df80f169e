//! System calls: confine.
