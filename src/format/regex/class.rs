//! Sets of characters. Unicode's tables come from the standard library.

pub type Test = fn(char) -> bool;

#[derive(Clone, Debug, Default)]
pub struct Class {
    pub ranges: Vec<(char, char)>,
    /// Each test, with the answer that puts a character in the set.
    pub tests: Vec<(Test, bool)>,
    pub negated: bool,
    pub any_case: bool,
}

impl Class {
    pub fn contains(&self, character: char) -> bool {
        let listed = |c: char| self.ranges.iter().any(|(low, high)| (*low..=*high).contains(&c));
        let found = listed(character)
            || self.tests.iter().any(|(test, wanted)| test(character) == *wanted)
            || self.any_case && other_cases(character).any(listed);
        found != self.negated
    }

    /// The character, if the set is just one (in either case).
    pub fn single(&self) -> Option<char> {
        match self.ranges[..] {
            [(low, high)] if low == high && self.tests.is_empty() && !self.negated => Some(low),
            _ => None,
        }
    }
}

/// ASCII letters pair only with each other (not `k` with the kelvin sign), so that a search for
/// a literal can compare bytes.
pub fn other_cases(character: char) -> impl Iterator<Item = char> {
    let (lower, upper) = (character.to_lowercase(), character.to_uppercase());
    let single = (lower.len() == 1).then_some(lower).into_iter().flatten();
    let cases = single.chain((upper.len() == 1).then_some(upper).into_iter().flatten());
    cases.filter(move |other| *other != character && other.is_ascii() == character.is_ascii())
}

pub fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The test for `\p{name}`.
pub fn property(name: &str) -> Option<Test> {
    Some(match name {
        "L" | "Letter" | "Alphabetic" => char::is_alphabetic,
        "Lu" | "Uppercase" => char::is_uppercase,
        "Ll" | "Lowercase" => char::is_lowercase,
        "N" | "Number" => char::is_numeric,
        _ => return None,
    })
}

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
