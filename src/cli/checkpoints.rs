//! `belay checkpoints`.
