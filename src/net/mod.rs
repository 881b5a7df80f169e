//! HTTP, TLS and addresses.
