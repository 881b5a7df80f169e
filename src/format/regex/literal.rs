//! Literals that every match must contain, and a quick search for them.

use super::class::other_cases;
use super::parse::Node;
use super::scan;

/// Each literal costs one pass over the text. Past this many, the automaton alone is quicker.
const MAX_LITERALS: usize = 24;
/// Bounds the cost of checking one position.
const MAX_LENGTH: usize = 32;
/// The bytes of source code, commonest first. Any other byte counts as rare.
const COMMON: &[u8] = b" etrsinao_cl\tdup0f,m()g.h;=/b*-xv\"1y:wk>2{}";

#[derive(Debug, Default)]
pub struct Literal {
    bytes: Vec<u8>,
    any_case: bool,
    /// The positions of its two rarest bytes, which are looked for first.
    probes: [usize; 2],
}

/// The best list of literals of which every match of `node` contains one, or an empty list.
pub fn required(node: &Node) -> Vec<Literal> {
    match node {
        Node::Sequence(parts) => {
            let runs = parts.split(|part| character(part).is_none()).map(Literal::from_run);
            let lists = runs.flatten().map(|run| vec![run]).chain(parts.iter().map(required));
            lists.max_by_key(|list| worth(list)).unwrap_or_default()
        }
        Node::Either(choices) => {
            let lists: Vec<_> = choices.iter().map(required).collect();
            let complete = lists.iter().all(|list| !list.is_empty());
            let few = lists.iter().map(Vec::len).sum::<usize>() <= MAX_LITERALS;
            if complete && few { lists.into_iter().flatten().collect() } else { Vec::new() }
        }
        Node::Repeat { node, min: 1.., .. } => required(node),
        _ => Vec::new(),
    }
}

/// Longer is better, up to a length that is rare enough anyway; then fewer is better.
fn worth(list: &[Literal]) -> (usize, usize, usize) {
    let shortest = list.iter().map(|literal| literal.bytes.len()).min().unwrap_or(0);
    (shortest.min(4), MAX_LITERALS - list.len(), shortest)
}

/// The one character that `node` matches, if its bytes can be compared, and whether in any case.
fn character(node: &Node) -> Option<(char, bool)> {
    let Node::Class(class) = node else { return None };
    let single = class.single().filter(|single| *single != char::REPLACEMENT_CHARACTER)?;
    let any_case = class.any_case && other_cases(single).next().is_some();
    (single.is_ascii() || !any_case).then_some((single, any_case))
}

impl Literal {
    fn from_run(run: &[Node]) -> Option<Self> {
        let mut literal = Self::default();
        for (single, any_case) in run.iter().filter_map(character) {
            literal.bytes.extend(single.encode_utf8(&mut [0; 4]).as_bytes());
            literal.any_case |= any_case;
        }
        literal.bytes.truncate(MAX_LENGTH);
        let mut positions: Vec<_> = (0..literal.bytes.len()).collect();
        positions.sort_by_key(|at| {
            let byte = literal.bytes[*at];
            let byte = if literal.any_case { byte.to_ascii_lowercase() } else { byte };
            COMMON.iter().position(|common| *common == byte).unwrap_or(COMMON.len())
        });
        let rarest = positions.pop()?;
        let other = positions.iter().rfind(|at| literal.bytes[**at] != literal.bytes[rarest]);
        literal.probes = [rarest, other.copied().unwrap_or(0)];
        Some(literal)
    }

    fn find(&self, text: &[u8], mut from: usize) -> Option<usize> {
        let case_bit = if self.any_case { 0x20 } else { 0 };
        let [first, second] = self.probes;
        let wanted = (self.bytes[first] | case_bit, self.bytes[second] | case_bit);
        let test = |a, b| (a | case_bit == wanted.0) & (b | case_bit == wanted.1);
        loop {
            from += scan::find_pair(text.get(from + first..)?, text.get(from + second..)?, test)?;
            if text.get(from..from + self.bytes.len())?.eq_ignore_ascii_case(&self.bytes) {
                return Some(from);
            }
            from += 1;
        }
    }
}

/// Positions in lines that may match. Each literal passes over the text only once.
pub struct Candidates<'a> {
    text: &'a [u8],
    upcoming: Vec<(&'a Literal, Option<usize>)>,
}

impl<'a> Candidates<'a> {
    pub fn new(literals: &'a [Literal], text: &'a [u8]) -> Self {
        let upcoming = literals.iter().map(|literal| (literal, literal.find(text, 0))).collect();
        Self { text, upcoming }
    }

    pub fn next_from(&mut self, from: usize) -> Option<usize> {
        if self.upcoming.is_empty() {
            return (from < self.text.len()).then_some(from);
        }
        for (literal, at) in &mut self.upcoming {
            if at.is_some_and(|at| at < from) {
                *at = literal.find(self.text, from);
            }
        }
        self.upcoming.iter().filter_map(|(_, at)| *at).min()
    }
}
