//! Reads the POSIX shell and the common bash that models write, far enough to find every command.
//!
//! Nothing is expanded or run. What the parser does not know is an error, never a guess.

mod grammar;
mod words;

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::rc::Rc;

/// The kernel takes no longer argument, so `sh -c` could not be given more.
pub const MAX_BYTES: usize = 128 * 1024 - 1;
pub const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// In the order written, whether joined by `;`, `&`, `&&`, `||` or a newline.
    pub pipelines: Vec<Pipeline>,
    /// The bodies of the here-documents, which [`Redirect::Document`] indexes.
    pub documents: Vec<Word>,
    /// Uses something that shells read differently, or that can evaluate a variable as code.
    pub subtle: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pipeline {
    pub commands: Vec<Command>,
    /// Has a `!` before it or an `&` after it.
    pub modified: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Command {
    /// Each `NAME=value` before the program, or each value of a loop's variable.
    pub assignments: Vec<(String, Word)>,
    /// The program and its arguments. A compound command has none.
    pub words: Vec<Word>,
    pub redirects: Vec<Redirect>,
    /// Words that are expanded but never run, such as the patterns of a `case`.
    pub data: Vec<Word>,
    /// Everything inside a group, loop, conditional or function.
    pub body: Vec<Pipeline>,
    pub subshell: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Redirect {
    Read(Word),
    Write(Word),
    /// `2>&1` and the like.
    Duplicate,
    /// `<<< word`
    Text(Word),
    Document(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Word {
    /// Without its quotes. A plain variable reads `${NAME}`, any other expansion `${}`, and a
    /// process substitution `/dev/fd/${}`.
    pub text: String,
    /// Has a variable or a substitution in it.
    pub dynamic: bool,
    /// Has an unquoted wildcard or brace list in it.
    pub pattern: bool,
    /// Starts with an unquoted `~`.
    pub home: bool,
    /// What its command and process substitutions run. Shared, so that a word is cheap to copy.
    pub substitutions: Rc<Vec<Pipeline>>,
}

impl Word {
    pub fn literal(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Whether a program would get exactly `text`.
    pub fn is_literal(&self) -> bool {
        !(self.dynamic || self.pattern || self.home)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ParseError {
    pub line: usize,
    pub problem: String,
}

impl Display for ParseError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} on line {}", self.problem, self.line)
    }
}

pub fn parse(text: &str) -> Result<Script, ParseError> {
    let mut parser = Parser { text, ..Parser::default() };
    if text.len() > MAX_BYTES {
        return Err(parser.error("more than 128 KiB of text"));
    }
    if text.contains('\0') {
        return Err(parser.error("a NUL character"));
    }
    let pipelines = parser.whole()?;
    Ok(Script { pipelines, documents: parser.documents, subtle: parser.subtle })
}

/// Spells one argument so that a shell reads it back unchanged.
pub fn quote(argument: &str) -> Cow<'_, str> {
    let safe = |c: char| c.is_ascii_alphanumeric() || "-_./:=@%+,".contains(c);
    match !argument.is_empty() && argument.chars().all(safe) {
        true => argument.into(),
        false => format!("'{}'", argument.replace('\'', r"'\''")).into(),
    }
}

/// Spells a program and its arguments as one command.
pub fn join(argv: &[impl AsRef<str>]) -> String {
    let mut words: Vec<_> = argv.iter().map(|argument| quote(argument.as_ref())).collect();
    if let Some(Cow::Borrowed(program)) = words.first()
        && (program.contains('=') || grammar::KEYWORDS.contains(program))
    {
        words[0] = format!("'{program}'").into();
    }
    words.join(" ")
}

type Parsed<T> = Result<T, ParseError>;

#[derive(Default)]
struct Parser<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
    subtle: bool,
    documents: Vec<Word>,
    /// Here-documents whose bodies start after the next newline.
    awaited: Vec<words::AwaitedDocument>,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    fn next(&mut self) -> Option<char> {
        self.peek().inspect(|c| self.at += c.len_utf8())
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        self.at += if found { token.len() } else { 0 };
        found
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    /// Every recursion passes through here, which bounds the stack.
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_DEPTH {
            return Err(self.error(format!("more than {MAX_DEPTH} levels of nesting")));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// Reads other text, such as what backquotes hold, as a part of this script.
    fn within<T>(&mut self, text: &str, read: fn(&mut Parser) -> Parsed<T>) -> Parsed<T> {
        let documents = std::mem::take(&mut self.documents);
        let mut inner = Parser { text, depth: self.depth, documents, ..Parser::default() };
        let result = inner.nested(read).map_err(|error| self.error(error.problem));
        self.documents = inner.documents;
        self.subtle |= inner.subtle;
        result
    }

    fn error(&self, problem: impl Into<String>) -> ParseError {
        ParseError { line: self.text[..self.at].matches('\n').count() + 1, problem: problem.into() }
    }
}
