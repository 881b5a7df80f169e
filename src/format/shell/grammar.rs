//! Lists, pipelines, compound commands and redirections.

use super::words::{ends_word, is_name};
use super::{Command, ParseError, Parsed, Parser, Pipeline, Redirect, Word};

#[rustfmt::skip]
pub(super) const KEYWORDS: &[&str] = &[
    "!", "[[", "{", "}", "case", "coproc", "do", "done", "elif", "else", "esac", "fi", "for",
    "function", "if", "in", "select", "then", "time", "until", "while",
];

/// Longest first.
const REDIRECTIONS: &[&str] =
    &["<<<", "<<-", "&>>", "<<", "<&", "<>", ">>", ">&", ">|", "&>", "<", ">"];

impl Parser<'_> {
    pub(super) fn whole(&mut self) -> Parsed<Vec<Pipeline>> {
        let pipelines = self.list()?;
        if self.peek().is_some() {
            return Err(self.unexpected());
        }
        Ok(pipelines)
    }

    /// Reads up to and including the `)` that closes a subshell or a substitution.
    pub(super) fn list_to_parenthesis(&mut self) -> Parsed<Vec<Pipeline>> {
        let pipelines = self.nested(Self::list)?;
        if self.eat(")") { Ok(pipelines) } else { Err(self.error("a `(` that is not closed")) }
    }

    fn list(&mut self) -> Parsed<Vec<Pipeline>> {
        let mut pipelines = Vec::new();
        loop {
            self.skip_lines()?;
            if self.at_list_end() {
                return Ok(pipelines);
            }
            let mut pipeline = self.pipeline()?;
            while self.eat("&&") || self.eat("||") {
                self.skip_lines()?;
                pipelines.push(std::mem::replace(&mut pipeline, self.pipeline()?));
            }
            if self.eat("&") {
                pipeline.modified = true;
            } else if !(self.at_list_end() || self.eat(";") || self.peek() == Some('\n')) {
                return Err(self.unexpected());
            }
            pipelines.push(pipeline);
        }
    }

    fn at_list_end(&self) -> bool {
        let closes =
            |word| matches!(word, "}" | "do" | "done" | "elif" | "else" | "esac" | "fi" | "then");
        self.peek().is_none()
            || [")", ";;", ";&"].iter().any(|end| self.rest().starts_with(end))
            || self.keyword().is_some_and(closes)
    }

    fn pipeline(&mut self) -> Parsed<Pipeline> {
        let mut pipeline = Pipeline::default();
        while self.eat_keyword("!") {
            pipeline.modified = true;
        }
        loop {
            pipeline.commands.push(self.command()?);
            if self.rest().starts_with("||") || !(self.eat("|&") || self.eat("|")) {
                return Ok(pipeline);
            }
            self.skip_lines()?;
        }
    }

    fn command(&mut self) -> Parsed<Command> {
        let mut command = Command::default();
        if !self.compound(&mut command)? {
            return self.simple();
        }
        self.skip_blanks();
        while self.redirect(&mut command)? {
            self.skip_blanks();
        }
        Ok(command)
    }

    fn compound(&mut self, command: &mut Command) -> Parsed<bool> {
        if self.at_arithmetic() {
            command.data.push(self.arithmetic_word()?);
        } else if self.eat("(") {
            (command.body, command.subshell) = (self.list_to_parenthesis()?, true);
        } else if self.eat_keyword("{") {
            self.body_to(&["}"], command)?;
        } else if self.eat_keyword("if") {
            self.conditional(command)?;
        } else if self.eat_keyword("while") || self.eat_keyword("until") {
            self.body_to(&["do"], command)?;
            self.body_to(&["done"], command)?;
        } else if self.eat_keyword("for") {
            self.for_loop(command)?;
        } else if self.eat_keyword("case") {
            self.case(command)?;
        } else if self.eat_keyword("[[") {
            self.test(command)?;
        } else if self.eat_keyword("function") {
            self.required_word()?;
            self.function(command)?;
        } else if self.eat_time_keyword() {
            command.body.push(self.nested(Self::pipeline)?);
        } else if self.keyword().is_some_and(|word| word != "time") {
            return Err(self.unexpected());
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Before a simple command, `time` is read as a program: in some shells it is one.
    fn eat_time_keyword(&mut self) -> bool {
        let start = self.at;
        let found =
            self.eat_keyword("time") && (self.peek() == Some('(') || self.keyword().is_some());
        self.at = if found { self.at } else { start };
        found
    }

    /// Adds a list to the body, and returns which of `ends` closed it.
    fn body_to(&mut self, ends: &[&'static str], command: &mut Command) -> Parsed<&'static str> {
        let list = self.nested(Self::list)?;
        if list.is_empty() {
            return Err(self.unexpected());
        }
        command.body.extend(list);
        let end = ends.iter().copied().find(|end| self.eat_keyword(end));
        end.ok_or_else(|| self.error(format!("a missing `{}`", ends[0])))
    }

    fn conditional(&mut self, command: &mut Command) -> Parsed<()> {
        loop {
            self.body_to(&["then"], command)?;
            match self.body_to(&["fi", "elif", "else"], command)? {
                "elif" => {}
                "else" => return self.body_to(&["fi"], command).map(drop),
                _ => return Ok(()),
            }
        }
    }

    fn for_loop(&mut self, command: &mut Command) -> Parsed<()> {
        if self.at_arithmetic() {
            command.data.push(self.arithmetic_word()?);
        } else {
            let name = self.required_word()?.text;
            // Each value carries a copy of the name.
            if !is_name(&name) || name.len() > 255 {
                return Err(self.error("a bad name after `for`"));
            }
            self.skip_lines()?;
            let has_values = self.eat_keyword("in");
            self.subtle |= !has_values;
            while has_values && let Some(value) = self.word()? {
                command.assignments.push((name.clone(), value));
            }
        }
        self.skip_blanks();
        self.eat(";");
        self.expect_keyword("do")?;
        self.body_to(&["done"], command).map(drop)
    }

    fn case(&mut self, command: &mut Command) -> Parsed<()> {
        command.data.push(self.required_word()?);
        self.expect_keyword("in")?;
        loop {
            self.skip_lines()?;
            if self.eat_keyword("esac") {
                return Ok(());
            }
            self.eat("(");
            command.data.push(self.required_word()?);
            while self.eat("|") {
                command.data.push(self.required_word()?);
            }
            if !self.eat(")") {
                return Err(self.unexpected());
            }
            command.body.extend(self.nested(Self::list)?);
            if !(self.eat(";;&") || self.eat(";;") || self.eat(";&")) {
                return self.expect_keyword("esac");
            }
        }
    }

    /// Between `[[` and `]]`, operators compare and never run or redirect.
    fn test(&mut self, command: &mut Command) -> Parsed<()> {
        self.subtle = true;
        loop {
            self.skip_lines()?;
            match self.word()? {
                Some(word) if word.text == "]]" => return Ok(()),
                Some(word) => command.data.push(word),
                None if self.peek() == Some('\n') => {}
                None if self.next().is_some_and(|c| c != ';') => {}
                None => return Err(self.error("a missing `]]`")),
            }
        }
    }

    /// Reads what follows a function's name. Its body is judged as if it ran.
    fn function(&mut self, command: &mut Command) -> Parsed<()> {
        self.subtle = true;
        if self.eat("(") {
            self.skip_blanks();
            if !self.eat(")") {
                return Err(self.error("an unquoted `(`"));
            }
        }
        self.skip_lines()?;
        let commands = vec![self.nested(Self::command)?];
        (command.body, command.subshell) = (vec![Pipeline { commands, modified: false }], true);
        Ok(())
    }

    fn simple(&mut self) -> Parsed<Command> {
        let mut command = Command::default();
        let mut joined_output = false;
        loop {
            self.skip_blanks();
            joined_output |= self.rest().starts_with("&>") && !command.words.is_empty();
            if self.redirect(&mut command)? || self.assignment(&mut command)? {
                continue;
            }
            let Some(word) = self.word()? else { break };
            // A POSIX shell ends the command at `&>`, and takes this word for another program.
            if joined_output {
                return Err(self.error("an argument after `&>`"));
            }
            command.words.push(word);
        }
        if self.peek() == Some('(') && command.words.len() == 1 {
            command.data.append(&mut command.words);
            self.function(&mut command)?;
        }
        if command == Command::default() { Err(self.unexpected()) } else { Ok(command) }
    }

    fn assignment(&mut self, command: &mut Command) -> Parsed<bool> {
        let declares = |word: &Word| {
            matches!(word.text.as_str(), "declare" | "export" | "local" | "readonly" | "typeset")
        };
        let start = self.at;
        let name = self.take_while(|c| c.is_ascii_alphanumeric() || c == '_');
        // An element of an array, as in `counts[$key]=1`.
        let subscript = self.rest().strip_prefix('[').and_then(|rest| rest.split(ends_word).next());
        if is_name(name)
            && command.words.is_empty()
            && subscript.is_some_and(|it| it.contains("]="))
        {
            self.subtle = true;
            command.data.push(self.word_here()?);
            return Ok(true);
        }
        let appends = self.eat("+");
        if !(is_name(name) && command.words.first().is_none_or(declares) && self.eat("=")) {
            self.at = start;
            return Ok(false);
        }
        self.subtle |= appends;
        if !self.eat("(") {
            command.assignments.push((name.into(), self.word_here()?));
            return Ok(true);
        }
        self.subtle = true;
        loop {
            self.skip_lines()?;
            if self.eat(")") {
                command.data.push(Word::literal(name));
                return Ok(true);
            }
            command.data.push(self.required_word()?);
        }
    }

    fn redirect(&mut self, command: &mut Command) -> Parsed<bool> {
        let start = self.at;
        let descriptor = self.take_while(|c| c.is_ascii_digit());
        let fits = |operator: &str| descriptor.is_empty() || !operator.starts_with('&');
        let operator = match self.at_process_substitution() {
            true => None,
            false => {
                REDIRECTIONS.iter().copied().find(|operator| fits(operator) && self.eat(operator))
            }
        };
        let Some(operator) = operator else {
            self.at = start;
            return Ok(false);
        };
        // A POSIX shell may take a longer number for a word.
        self.subtle |= descriptor.len() > 1;
        if matches!(operator, "<<" | "<<-") {
            command.redirects.push(self.await_document(operator == "<<-")?);
            return Ok(true);
        }
        let word = self.required_word()?;
        let is_descriptor = word.text.chars().all(|c| c.is_ascii_digit() || c == '-');
        command.redirects.push(match operator {
            "<&" | ">&" if is_descriptor => Redirect::Duplicate,
            "<" | "<&" => Redirect::Read(word),
            "<<<" => Redirect::Text(word),
            _ => Redirect::Write(word),
        });
        Ok(true)
    }

    fn keyword(&self) -> Option<&'static str> {
        let ends = |after: &str| after.chars().next().is_none_or(ends_word);
        KEYWORDS.iter().copied().find(|word| self.rest().strip_prefix(word).is_some_and(ends))
    }

    fn eat_keyword(&mut self, word: &str) -> bool {
        let found = self.keyword() == Some(word) && self.eat(word);
        self.skip_blanks();
        found
    }

    fn expect_keyword(&mut self, word: &str) -> Parsed<()> {
        self.skip_lines()?;
        if self.eat_keyword(word) { Ok(()) } else { Err(self.error(format!("a missing `{word}`"))) }
    }

    pub(super) fn unexpected(&self) -> ParseError {
        match self.keyword().map(String::from).or(self.peek().map(String::from)) {
            Some(token) if token != "\n" => self.error(format!("an unexpected `{token}`")),
            _ => self.error("a command that ends too soon"),
        }
    }
}
