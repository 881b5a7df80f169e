//! Pattern syntax: what Rust, RE2 and Perl share, less what needs backtracking.

use super::class::{Class, Test, is_word, named_ascii_class, property};

const MAX_NESTING: usize = 64;

#[derive(Debug)]
pub enum Node {
    Class(Class),
    Assert(Assertion),
    Sequence(Vec<Node>),
    Either(Vec<Node>),
    Repeat { node: Box<Node>, min: u32, max: Option<u32> },
}

#[derive(Clone, Copy, Debug)]
pub enum Assertion {
    LineStart,
    LineEnd,
    WordEdge,
    NotWordEdge,
    WordStart,
    WordEnd,
}

enum Escape {
    Character(char),
    Test(Test, bool),
    Assert(Assertion),
}

type Parsed<T> = Result<T, String>;

/// The pattern's tree, and whether it spells out a carriage return.
pub fn parse(pattern: &str) -> Parsed<(Node, bool)> {
    let mut parser = Parser { rest: pattern, any_case: false, carriage_return: false };
    let root = parser.either(0)?;
    if !parser.rest.is_empty() {
        return Err(r"a ) has no (; write \) for the character".into());
    }
    Ok((root, parser.carriage_return))
}

struct Parser<'a> {
    rest: &'a str,
    any_case: bool,
    carriage_return: bool,
}

impl<'a> Parser<'a> {
    fn either(&mut self, depth: usize) -> Parsed<Node> {
        if depth > MAX_NESTING {
            return Err(format!("groups nest more than {MAX_NESTING} deep"));
        }
        let mut choices = Vec::new();
        loop {
            let mut parts = Vec::new();
            while !self.rest.is_empty() && !self.rest.starts_with(['|', ')']) {
                let atom = self.atom(depth)?;
                parts.push(self.repeated(atom)?);
            }
            choices.push(Node::Sequence(parts));
            if !self.eat("|") {
                return Ok(Node::Either(choices));
            }
        }
    }

    fn atom(&mut self, depth: usize) -> Parsed<Node> {
        let mut class = Class { any_case: self.any_case, ..Class::default() };
        match self.next()? {
            '(' => return self.group(depth),
            '^' => return Ok(Node::Assert(Assertion::LineStart)),
            '$' => return Ok(Node::Assert(Assertion::LineEnd)),
            '.' => class.negated = true,
            '[' => self.set(&mut class)?,
            sign @ ('*' | '+' | '?') => {
                return Err(format!(
                    r"{sign} has nothing to repeat; write \{sign} for the character"
                ));
            }
            first => match self.escape(first)? {
                Escape::Character('\n') => return Err("a match cannot span lines".into()),
                Escape::Character(single) => {
                    self.carriage_return |= single == '\r';
                    class.ranges.push((single, single));
                }
                Escape::Test(test, wanted) => class.tests.push((test, wanted)),
                Escape::Assert(assertion) => return Ok(Node::Assert(assertion)),
            },
        }
        Ok(Node::Class(class))
    }

    fn repeated(&mut self, node: Node) -> Parsed<Node> {
        let signs = [("*", (0, None)), ("+", (1, None)), ("?", (0, Some(1)))];
        let sign = signs.into_iter().find(|(sign, _)| self.eat(sign)).map(|(_, counts)| counts);
        let Some((min, max)) = sign.or_else(|| self.counts()) else { return Ok(node) };
        if max.is_some_and(|max| max < min) {
            return Err("the counts in {min,max} are the wrong way round".into());
        }
        // Lazy or greedy, the same lines match.
        self.eat("?");
        if self.counts().is_some() {
            return Err("to repeat a repeat, put it in parentheses".into());
        }
        Ok(Node::Repeat { node: Box::new(node), min, max })
    }

    /// Any other `{` is an ordinary character, as in `interface{}`.
    fn counts(&mut self) -> Option<(u32, Option<u32>)> {
        let (inside, rest) = self.rest.strip_prefix('{')?.split_once('}')?;
        let number = |text: &str| {
            let digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
            digits.then(|| text.parse().unwrap_or(u32::MAX))
        };
        let counts = match inside.split_once(',').unwrap_or((inside, inside)) {
            (min, "") => (number(min)?, None),
            ("", max) => (0, Some(number(max)?)),
            (min, max) => (number(min)?, Some(number(max.trim_start())?)),
        };
        self.rest = rest;
        Some(counts)
    }

    fn group(&mut self, depth: usize) -> Parsed<Node> {
        let outer_case = self.any_case;
        if ["?=", "?!", "?<=", "?<!"].iter().any(|start| self.eat(start)) {
            return Err("look-ahead and look-behind are not supported".into());
        } else if self.eat("?P<") || self.eat("?<") {
            self.until('>')?;
        } else if self.eat("?") {
            let mut on = true;
            loop {
                match self.next()? {
                    'i' => self.any_case = on,
                    '-' => on = false,
                    // These change nothing about which lines match.
                    'm' | 's' | 'U' => {}
                    ':' => break,
                    ')' => return Ok(Node::Sequence(Vec::new())),
                    flag => return Err(format!("(?{flag} is not supported")),
                }
            }
        }
        let inner = self.either(depth + 1)?;
        self.any_case = outer_case;
        if self.eat(")") {
            Ok(inner)
        } else {
            Err(r"a ( has no ); write \( for the character".into())
        }
    }

    fn set(&mut self, class: &mut Class) -> Parsed<()> {
        class.negated = self.eat("^");
        while class.ranges.is_empty() && class.tests.is_empty() || !self.eat("]") {
            if let Some((ranges, length)) = named_ascii_class(self.rest.as_bytes()) {
                class.ranges.extend(ranges.iter().map(|&(low, high)| (low.into(), high.into())));
                self.rest = &self.rest[length..];
                continue;
            }
            match self.member()? {
                Escape::Character(low) if !self.rest.starts_with("-]") && self.eat("-") => {
                    match self.member()? {
                        Escape::Character(high) if low <= high => class.ranges.push((low, high)),
                        _ => return Err(format!(r"bad range from {low}; write \- for a dash")),
                    }
                }
                Escape::Character(single) => class.ranges.push((single, single)),
                Escape::Test(test, wanted) => class.tests.push((test, wanted)),
                Escape::Assert(_) => return Err("[…] can hold only characters".into()),
            }
        }
        Ok(())
    }

    fn member(&mut self) -> Parsed<Escape> {
        let first = self.next().map_err(|_| r"a [ has no ]; write \[ for the character")?;
        if first == '\\' && self.rest.starts_with(['<', '>']) {
            return self.next().map(Escape::Character);
        }
        self.escape(first)
    }

    fn escape(&mut self, first: char) -> Parsed<Escape> {
        if first != '\\' {
            return Ok(Escape::Character(first));
        }
        let letter = self.next()?;
        let wanted = letter.is_ascii_lowercase();
        Ok(match letter {
            'd' | 'D' => Escape::Test(|c| c.is_ascii_digit(), wanted),
            's' | 'S' => Escape::Test(char::is_whitespace, wanted),
            'w' | 'W' => Escape::Test(is_word, wanted),
            'p' | 'P' => {
                let name = self.argument(1)?;
                let test = property(name).ok_or(format!(r"\p{{{name}}} is not supported"))?;
                Escape::Test(test, wanted)
            }
            'x' | 'u' => {
                let digits = self.argument(if letter == 'x' { 2 } else { 4 })?;
                let code = u32::from_str_radix(digits, 16).ok().and_then(char::from_u32);
                Escape::Character(code.ok_or(format!(r"\{letter}{digits} is not a character"))?)
            }
            'A' => Escape::Assert(Assertion::LineStart),
            'z' | 'Z' => Escape::Assert(Assertion::LineEnd),
            'b' => Escape::Assert(Assertion::WordEdge),
            'B' => Escape::Assert(Assertion::NotWordEdge),
            '<' => Escape::Assert(Assertion::WordStart),
            '>' => Escape::Assert(Assertion::WordEnd),
            't' => Escape::Character('\t'),
            'n' => Escape::Character('\n'),
            'v' => Escape::Character('\x0b'),
            'f' => Escape::Character('\x0c'),
            'r' => Escape::Character('\r'),
            '1'..='9' => return Err("back-references are not supported".into()),
            _ if letter.is_ascii_alphanumeric() => {
                return Err(format!(r"\{letter} is not supported; write \\ for a backslash"));
            }
            _ => Escape::Character(letter),
        })
    }

    /// Text in braces, or else the next `length` bytes.
    fn argument(&mut self, length: usize) -> Parsed<&'a str> {
        if self.eat("{") {
            return self.until('}');
        }
        let (argument, rest) =
            self.rest.split_at_checked(length).ok_or("an escape is cut short")?;
        self.rest = rest;
        Ok(argument)
    }

    fn until(&mut self, end: char) -> Parsed<&'a str> {
        let (text, rest) = self.rest.split_once(end).ok_or(format!("a {end} is missing"))?;
        self.rest = rest;
        Ok(text)
    }

    fn next(&mut self) -> Parsed<char> {
        let next = self.rest.chars().next().ok_or("it ends too soon")?;
        self.rest = &self.rest[next.len_utf8()..];
        Ok(next)
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }
}
