//! Git's wildcards. Matching takes at most pattern length times path length steps.

use crate::format::regex::named_ascii_class;

#[derive(Clone, Debug)]
pub struct Glob {
    segments: Vec<Segment>,
}

#[derive(Clone, Debug)]
enum Segment {
    /// `**`: any number of whole names.
    AnyNames,
    Name(Vec<Token>),
}

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Byte(u8),
    AnyByte,
    Star,
    Set { negated: bool, ranges: Box<[(u8, u8)]> },
}

impl Glob {
    /// `None` for an unclosed `[` or a final backslash, with which git matches nothing.
    pub fn parse(mut text: &[u8]) -> Option<Self> {
        let mut tokens = Vec::new();
        while let Some(&byte) = text.split_off_first() {
            tokens.push(match byte {
                b'*' => Token::Star,
                b'?' => Token::AnyByte,
                b'[' => set(&mut text)?,
                _ => Token::Byte(unescape(byte, &mut text)?),
            });
        }
        let mut segments: Vec<_> =
            tokens.split(|token| *token == Token::Byte(b'/')).map(segment).collect();
        // `build/**` is what is inside build, not build itself.
        if let Some(Segment::AnyNames) = segments.last() {
            segments.push(Segment::Name(vec![Token::Star]));
        }
        Some(Self { segments })
    }

    /// The byte that every match ends with, if there is one.
    pub fn last_byte(&self) -> Option<u8> {
        match self.segments.last()? {
            Segment::Name(tokens) if let Some(Token::Byte(byte)) = tokens.last() => Some(*byte),
            _ => None,
        }
    }

    pub fn matches(&self, path: &[u8]) -> bool {
        let names = path.split(|byte| *byte == b'/');
        wildcard_match(&self.segments, names, |segment| match segment {
            Segment::AnyNames => None,
            Segment::Name(tokens) => Some(|name| name_matches(tokens, name)),
        })
    }
}

fn segment(tokens: &[Token]) -> Segment {
    if tokens.len() > 1 && tokens.iter().all(|token| *token == Token::Star) {
        return Segment::AnyNames;
    }
    let mut tokens = tokens.to_vec();
    tokens.dedup_by(|next, previous| *next == Token::Star && *previous == Token::Star);
    Segment::Name(tokens)
}

fn unescape(byte: u8, text: &mut &[u8]) -> Option<u8> {
    if byte == b'\\' { text.split_off_first().copied() } else { Some(byte) }
}

/// Reads what follows a `[`.
fn set(text: &mut &[u8]) -> Option<Token> {
    let negated = matches!(text.first(), Some(b'!' | b'^'));
    *text = &text[usize::from(negated)..];
    let mut ranges = Vec::new();
    loop {
        if let Some((class, length)) = named_ascii_class(text) {
            ranges.extend(class);
            *text = &text[length..];
            continue;
        }
        let byte = *text.split_off_first()?;
        if byte == b']' && !ranges.is_empty() {
            return Some(Token::Set { negated, ranges: ranges.into() });
        }
        let low = unescape(byte, text)?;
        let mut high = low;
        if let [b'-', end, rest @ ..] = *text
            && *end != b']'
        {
            *text = rest;
            high = unescape(*end, text)?.max(low);
        }
        ranges.push((low, high));
    }
}

fn name_matches(tokens: &[Token], name: &[u8]) -> bool {
    wildcard_match(tokens, name.iter().copied(), |token| {
        (*token != Token::Star).then_some(move |byte| match token {
            Token::Byte(wanted) => byte == *wanted,
            Token::Set { negated, ranges } => {
                ranges.iter().any(|(low, high)| (*low..=*high).contains(&byte)) != *negated
            }
            Token::AnyByte | Token::Star => true,
        })
    })
}

/// Matches bytes within a name, and names within a path. `test` gives `None` for a part that
/// stands for any run of items. Only the latest such part is ever retried, which bounds the time.
fn wildcard_match<'a, Part, Items: Iterator + Clone, Test: Fn(Items::Item) -> bool>(
    mut pattern: &'a [Part],
    mut items: Items,
    test: impl Fn(&'a Part) -> Option<Test>,
) -> bool {
    let mut retry = None;
    loop {
        let fits = match pattern.split_off_first().map(&test) {
            Some(Some(accepts)) => match items.next() {
                Some(item) => accepts(item),
                None => return false,
            },
            Some(None) => {
                retry = Some((pattern, items.clone()));
                true
            }
            None if items.next().is_none() => return true,
            None => false,
        };
        if !fits {
            let Some((after_star, rest)) = &mut retry else { return false };
            if rest.next().is_none() {
                return false;
            }
            (pattern, items) = (after_star, rest.clone());
        }
    }
}
