//! Walking and matching.
