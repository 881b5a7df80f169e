//! `belay chat`.
