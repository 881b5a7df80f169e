//! Name lookup that is safe in a static binary.

/// Limits lookups to `/etc/hosts` and DNS, which glibc has built in. Otherwise a static binary loads
/// the modules that `nsswitch.conf` names, and those were built for the host's own glibc.
pub fn use_built_in_sources() {
    #[cfg(all(target_env = "gnu", target_feature = "crt-static"))]
    {
        use std::ffi::{c_char, c_int};

        unsafe extern "C" {
            fn __nss_configure_lookup(database: *const c_char, sources: *const c_char) -> c_int;
        }
        static ONCE: std::sync::Once = std::sync::Once::new();
        // SAFETY: both strings are static and end in NUL. The call must not overlap a lookup, and
        // every lookup first waits here.
        ONCE.call_once(|| unsafe {
            __nss_configure_lookup(c"hosts".as_ptr(), c"files dns".as_ptr());
        });
    }
}
