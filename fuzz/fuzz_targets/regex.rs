//! A generated pattern matches where a naive matcher says. For any pattern at all, the search
//! that skips lines by literals finds the same lines as trying each.
//! Words from: src/format/regex
#![no_main]

use std::cell::Cell;
use std::collections::BTreeSet;

use belay::format::regex::Regex;
use belay_fuzz::{Choices, parts};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [pattern, text] = parts(data);
    skipping_changes_nothing(&String::from_utf8_lossy(pattern), text);

    let node = Node::choose(&mut Choices(pattern), 4);
    let letter = |byte: &u8| LETTERS[usize::from(*byte) % LETTERS.len()];
    let line: Vec<_> = text.iter().take(16).map(letter).collect();
    let expected = !node.ends(&line, (0..=line.len()).collect()).is_empty();
    let (pattern, line, mut found) = (node.pattern(), String::from_iter(line) + "\n", false);
    let regex = Regex::new(&pattern).unwrap();
    regex.matcher(&|| false).each_line(line.as_bytes(), |_| found = true).unwrap();
    assert_eq!(found, expected, "{pattern} on {line:?}");
});

fn skipping_changes_nothing(pattern: &str, text: &[u8]) -> Option<()> {
    let (regex, asked) = (Regex::new(pattern).ok()?, Cell::new(0));
    let stop = || asked.replace(asked.get() + 1) > 500;
    let text: Vec<_> = text.iter().copied().filter(|byte| *byte != b'\r').chain([b'\n']).collect();
    let (mut matcher, mut searched, mut tried) = (regex.matcher(&stop), Vec::new(), Vec::new());
    matcher.each_line(&text, |found| searched.push(&text[found.line])).ok()?;
    for line in text[..text.len() - 1].split(|byte| *byte == b'\n') {
        tried.extend(matcher.find(line).ok()?.map(|_| line));
    }
    assert_eq!(searched, tried);
    Some(())
}

const LETTERS: [char; 7] = ['a', 'b', 'A', 'é', '1', ' ', '.'];

type Test = fn(char) -> bool;
type Edge = fn(Option<char>, Option<char>) -> bool;

const CLASSES: &[(&str, Test)] = &[
    ("a", |c| c == 'a'),
    ("b", |c| c == 'b'),
    ("é", |c| c == 'é'),
    (r"\.", |c| c == '.'),
    (".", |_| true),
    (r"\d", |c| c == '1'),
    (r"\w", char::is_alphanumeric),
    (r"\S", |c| c != ' '),
    ("[^a-b]", |c| !matches!(c, 'a' | 'b')),
    ("(?i:a)", |c| matches!(c, 'a' | 'A')),
    ("(?i:É)", |c| c == 'é'),
];
const EDGES: &[(&str, Edge)] = &[
    ("^", |before, _| before.is_none()),
    ("$", |_, after| after.is_none()),
    (r"\b", |before, after| is_word(before) != is_word(after)),
    (r"\B", |before, after| is_word(before) == is_word(after)),
];
/// 20 is as good as no limit, on a line of 16 characters.
const REPEATS: &[(&str, usize, usize)] =
    &[("*", 0, 20), ("+", 1, 20), ("?", 0, 1), ("*?", 0, 20), ("{2}", 2, 2), ("{1,3}", 1, 3)];

fn is_word(character: Option<char>) -> bool {
    character.is_some_and(char::is_alphanumeric)
}

enum Node {
    Class((&'static str, Test)),
    Edge((&'static str, Edge)),
    Then(Box<Node>, Box<Node>),
    Or(Box<Node>, Box<Node>),
    Repeat(Box<Node>, (&'static str, usize, usize)),
}

impl Node {
    fn choose(choices: &mut Choices, depth: usize) -> Box<Self> {
        let kind = choices.below(if depth == 0 { 2 } else { 5 });
        let mut inner = || Self::choose(choices, depth - 1);
        Box::new(match kind {
            0 => Self::Class(choices.pick(CLASSES)),
            1 => Self::Edge(choices.pick(EDGES)),
            2 => Self::Then(inner(), inner()),
            3 => Self::Or(inner(), inner()),
            _ => Self::Repeat(inner(), choices.pick(REPEATS)),
        })
    }

    fn pattern(&self) -> String {
        match self {
            Self::Class((text, _)) | Self::Edge((text, _)) => text.to_string(),
            Self::Then(first, second) => first.pattern() + &second.pattern(),
            Self::Or(first, second) => format!("({}|{})", first.pattern(), second.pattern()),
            Self::Repeat(inner, (text, ..)) => format!("(?:{}){text}", inner.pattern()),
        }
    }

    /// Where a match that begins at one of `starts` can end.
    fn ends(&self, line: &[char], starts: BTreeSet<usize>) -> BTreeSet<usize> {
        let at = |index: usize| line.get(index).copied();
        match self {
            Self::Class((_, test)) => {
                starts.iter().filter(|&&i| at(i).is_some_and(test)).map(|i| i + 1).collect()
            }
            Self::Edge((_, test)) => {
                starts.into_iter().filter(|&i| test(at(i.wrapping_sub(1)), at(i))).collect()
            }
            Self::Then(first, second) => second.ends(line, first.ends(line, starts)),
            Self::Or(first, second) => {
                &first.ends(line, starts.clone()) | &second.ends(line, starts)
            }
            Self::Repeat(inner, (_, least, most)) => {
                let mut ends = (0..*least).fold(starts, |starts, _| inner.ends(line, starts));
                for _ in *least..*most {
                    let more = inner.ends(line, ends.clone());
                    if more.is_subset(&ends) {
                        break;
                    }
                    ends.extend(more);
                }
                ends
            }
        }
    }
}
