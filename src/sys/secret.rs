//! System calls: secret.
