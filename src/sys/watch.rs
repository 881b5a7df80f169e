//! System calls: watch.
