//! `belay update`.
