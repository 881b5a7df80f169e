//! Regular expressions.

/// The ranges of a leading `[:name:]`, and its length.
pub fn named_ascii_class(text: &[u8]) -> Option<(&'static [(u8, u8)], usize)> {
    const CLASSES: &[(&str, &[(u8, u8)])] = &[
        ("[:alnum:]", &[(b'0', b'9'), (b'A', b'Z'), (b'a', b'z')]),
        ("[:alpha:]", &[(b'A', b'Z'), (b'a', b'z')]),
        ("[:ascii:]", &[(0, 0x7f)]),
        ("[:blank:]", &[(b'\t', b'\t'), (b' ', b' ')]),
        ("[:cntrl:]", &[(0, 0x1f), (0x7f, 0x7f)]),
        ("[:digit:]", &[(b'0', b'9')]),
        ("[:graph:]", &[(b'!', b'~')]),
        ("[:lower:]", &[(b'a', b'z')]),
        ("[:print:]", &[(b' ', b'~')]),
        ("[:punct:]", &[(b'!', b'/'), (b':', b'@'), (b'[', b'`'), (b'{', b'~')]),
        ("[:space:]", &[(b'\t', b'\r'), (b' ', b' ')]),
        ("[:upper:]", &[(b'A', b'Z')]),
        ("[:word:]", &[(b'0', b'9'), (b'A', b'Z'), (b'_', b'_'), (b'a', b'z')]),
        ("[:xdigit:]", &[(b'0', b'9'), (b'A', b'F'), (b'a', b'f')]),
    ];
    let (name, ranges) = CLASSES.iter().find(|(name, _)| text.starts_with(name.as_bytes()))?;
    Some((ranges, name.len()))
}
