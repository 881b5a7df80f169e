//! `belay doctor`.
