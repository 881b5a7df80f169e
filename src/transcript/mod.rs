//! The hash-chained log.
