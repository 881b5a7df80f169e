//! System calls: text.
