//! Words: quoting, expansions and here-documents.

use std::rc::Rc;

use super::{Command, Parsed, Parser, Pipeline, Redirect, Word};

/// Bounds the look ahead for `))`. Anything longer is read as commands, which is the stricter way.
const MAX_ARITHMETIC: usize = 512;

pub(super) struct AwaitedDocument {
    index: usize,
    delimiter: String,
    quoted: bool,
    strip_tabs: bool,
}

pub(super) fn ends_word(c: char) -> bool {
    " \t\n|&;<>()".contains(c)
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

impl Word {
    fn add_expansion(&mut self, name: &str, runs: impl Into<Rc<Vec<Pipeline>>>) {
        self.text.extend(["${", name, "}"]);
        self.dynamic = true;
        Rc::make_mut(&mut self.substitutions).extend(Rc::unwrap_or_clone(runs.into()));
    }
}

impl Parser<'_> {
    /// Skips spaces, continued lines and a comment. Call it only where a word could start.
    pub(super) fn skip_blanks(&mut self) {
        while self.eat(" ") || self.eat("\t") || self.eat("\\\n") {}
        if self.peek() == Some('#') {
            self.take_while(|c| c != '\n');
        }
    }

    pub(super) fn skip_lines(&mut self) -> Parsed<()> {
        self.skip_blanks();
        while self.eat("\n") {
            for awaited in std::mem::take(&mut self.awaited) {
                self.documents[awaited.index] = self.document(&awaited)?;
            }
            self.skip_blanks();
        }
        Ok(())
    }

    pub(super) fn required_word(&mut self) -> Parsed<Word> {
        self.word()?.ok_or_else(|| self.unexpected())
    }

    /// The next word, with the blanks around it.
    pub(super) fn word(&mut self) -> Parsed<Option<Word>> {
        self.skip_blanks();
        let start = self.at;
        let word = self.word_here()?;
        let found = self.at > start;
        self.skip_blanks();
        Ok(found.then_some(word))
    }

    pub(super) fn at_process_substitution(&self) -> bool {
        self.rest().starts_with("<(") || self.rest().starts_with(">(")
    }

    pub(super) fn word_here(&mut self) -> Parsed<Word> {
        let mut word = Word { home: self.peek() == Some('~'), ..Word::default() };
        let (mut in_brackets, mut in_braces, mut lists) = (false, false, false);
        loop {
            if self.at_process_substitution() {
                self.process_substitution(&mut word)?;
                continue;
            }
            let Some(c) = self.peek().filter(|c| !ends_word(*c)) else {
                // In bash, `{name}>file` sets a variable.
                self.subtle |= in_braces && self.rest().starts_with(['<', '>']);
                return Ok(word);
            };
            if self.quoting(&mut word)? {
                continue;
            }
            lists |= in_braces && (c == ',' || self.rest().starts_with(".."));
            in_braces |= c == '{';
            in_brackets |= c == '[';
            word.pattern |= matches!(c, '*' | '?') || in_brackets && c == ']' || lists && c == '}';
            word.text.extend(self.next());
        }
    }

    fn process_substitution(&mut self, word: &mut Word) -> Parsed<()> {
        let is_fed = self.peek() == Some('>');
        self.at += 2;
        let mut pipelines = self.substitution()?;
        // `>(sh)` reads from a pipe, as if a command stood before it.
        for pipeline in pipelines.iter_mut().filter(|_| is_fed) {
            pipeline.commands.insert(0, Command::default());
        }
        word.text += "/dev/fd/";
        word.add_expansion("", pipelines);
        Ok(())
    }

    /// Reads one escape, quotation or expansion, if one starts here.
    fn quoting(&mut self, word: &mut Word) -> Parsed<bool> {
        if self.eat("\\") {
            word.text.extend(self.next().or(Some('\\')).filter(|c| *c != '\n'));
        } else if self.eat("'") {
            word.text += self.take_while(|c| c != '\'');
            self.close("'")?;
        } else if self.eat("$'") {
            self.escaped_string(word)?;
        } else if self.rest().starts_with("$\"") {
            // bash drops this `$`, and other shells keep it.
            (self.at, self.subtle) = (self.at + 1, true);
        } else if self.eat("\"") {
            self.expanding_text(Some('"'), word)?;
            self.close("\"")?;
        } else {
            return self.expansion(false, word);
        }
        Ok(true)
    }

    fn close(&mut self, end: &str) -> Parsed<()> {
        if self.eat(end) { Ok(()) } else { Err(self.error(format!("a missing closing {end}"))) }
    }

    /// The inside of double quotes, or of a here-document.
    fn expanding_text(&mut self, end: Option<char>, word: &mut Word) -> Parsed<()> {
        while self.peek().is_some() && self.peek() != end {
            if self.eat("\\") {
                match self.peek() {
                    Some('\n') => self.at += 1,
                    Some(c) if "$`\\".contains(c) || Some(c) == end => {
                        word.text.extend(self.next())
                    }
                    _ => word.text.push('\\'),
                }
            } else if !self.expansion(true, word)? {
                word.text.extend(self.next());
            }
        }
        Ok(())
    }

    /// The inside of bash's `$'…'`.
    fn escaped_string(&mut self, word: &mut Word) -> Parsed<()> {
        self.subtle = true;
        loop {
            word.text += self.take_while(|c| c != '\'' && c != '\\');
            if !self.eat("\\") {
                return self.close("'");
            }
            let (radix, most) = match self.peek() {
                Some('0'..='7') => (8, 3),
                _ if self.eat("x") => (16, 2),
                _ if self.eat("u") => (16, 4),
                _ if self.eat("U") => (16, 8),
                _ => (0, 0),
            };
            let digits = self.rest().chars().take(most).take_while(|c| c.is_digit(radix)).count();
            if digits > 0 {
                let code = u32::from_str_radix(&self.rest()[..digits], radix).ok();
                word.text.extend(code.and_then(char::from_u32));
                self.at += digits;
            } else if most == 0 {
                let escapes = [('n', '\n'), ('t', '\t'), ('r', '\r'), ('e', '\x1b')];
                let meaning = |c| escapes.iter().find(|(name, _)| *name == c).map_or(c, |it| it.1);
                word.text.extend(self.next().map(meaning));
            }
        }
    }

    fn expansion(&mut self, quoted: bool, word: &mut Word) -> Parsed<bool> {
        if self.eat("`") {
            word.add_expansion("", self.backquoted(quoted)?);
            return Ok(true);
        }
        if !self.eat("$") {
            return Ok(false);
        }
        while self.eat("\\\n") {
            self.subtle = true;
        }
        if self.at_arithmetic() {
            word.add_expansion("", self.arithmetic_word()?.substitutions);
        } else if self.eat("(") {
            word.add_expansion("", self.substitution()?);
        } else if self.eat("{") {
            let inside = self.nested(|parser| parser.parameter(quoted))?;
            let plain = is_name(&inside.text);
            self.subtle |= !plain;
            word.add_expansion(if plain { &inside.text } else { "" }, inside.substitutions);
        } else if self.peek().is_some_and(|c| c.is_ascii_digit() || "@*#?$!-".contains(c)) {
            self.at += 1;
            word.add_expansion("", Vec::new());
        } else {
            // bash takes `$[` for arithmetic.
            self.subtle |= self.peek() == Some('[');
            match self.take_while(|c| c.is_ascii_alphanumeric() || c == '_') {
                "" => word.text.push('$'),
                name => word.add_expansion(name, Vec::new()),
            }
        }
        Ok(true)
    }

    /// A newline inside a substitution does not start a here-document from outside it.
    fn substitution(&mut self) -> Parsed<Vec<Pipeline>> {
        let outer = std::mem::take(&mut self.awaited);
        let pipelines = self.list_to_parenthesis()?;
        match std::mem::replace(&mut self.awaited, outer).is_empty() {
            true => Ok(pipelines),
            false => Err(self.error("a here-document that outlasts its substitution")),
        }
    }

    /// The inside of `${…}`. Within double quotes, a single quote there hides no substitution.
    fn parameter(&mut self, quoted: bool) -> Parsed<Word> {
        if self.rest().starts_with([' ', '\t', '\n', '|']) {
            return Err(self.error("a blank after `${`"));
        }
        let mut inside = Word::default();
        while self.peek().is_some_and(|c| c != '}') {
            if quoted && self.peek() == Some('\'') || !self.quoting(&mut inside)? {
                inside.text.extend(self.next());
            }
        }
        self.close("}").map(|()| inside)
    }

    fn backquoted(&mut self, quoted: bool) -> Parsed<Vec<Pipeline>> {
        let mut script = String::new();
        loop {
            script += self.take_while(|c| c != '`' && c != '\\');
            if !self.eat("\\") {
                self.close("`")?;
                return self.within(&script, |parser| parser.whole());
            }
            match self.peek() {
                Some(c) if "$`\\".contains(c) || quoted && c == '"' => script.extend(self.next()),
                _ => script.push('\\'),
            }
        }
    }

    /// `((a) | b)` is two subshells, not arithmetic: only `))` closes that.
    pub(super) fn at_arithmetic(&self) -> bool {
        let Some(inside) = self.rest().strip_prefix("((") else { return false };
        let mut open = 1_usize;
        let end = inside.bytes().take(MAX_ARITHMETIC).position(|byte| {
            open = open + usize::from(byte == b'(') - usize::from(byte == b')');
            open == 0
        });
        end.is_some_and(|end| inside[end..].starts_with("))"))
    }

    pub(super) fn arithmetic_word(&mut self) -> Parsed<Word> {
        self.subtle = true;
        self.nested(|parser| {
            let (mut word, mut open) = (Word::default(), 0_usize);
            loop {
                if parser.expansion(true, &mut word)? {
                    continue;
                }
                match parser.next() {
                    Some('(') => open += 1,
                    Some(')') if open == 1 => return Ok(word),
                    Some(')') => open = open.saturating_sub(1),
                    Some(_) => {}
                    None => return Err(parser.error("a missing `))`")),
                }
            }
        })
    }

    pub(super) fn await_document(&mut self, strip_tabs: bool) -> Parsed<Redirect> {
        self.skip_blanks();
        let start = self.at;
        let word = self.word_here()?;
        if self.at == start || word.dynamic {
            return Err(self.error("a here-document with no plain delimiter"));
        }
        let quoted = self.text[start..self.at].replace("\\\n", "").contains(['\'', '"', '\\']);
        let index = self.documents.len();
        self.documents.push(Word::default());
        self.awaited.push(AwaitedDocument { index, delimiter: word.text, quoted, strip_tabs });
        Ok(Redirect::Document(index))
    }

    /// As in a shell, the end of the script also ends the document.
    fn document(&mut self, awaited: &AwaitedDocument) -> Parsed<Word> {
        let (mut body, mut line) = (String::new(), String::new());
        while self.peek().is_some() {
            if awaited.strip_tabs && line.is_empty() {
                self.take_while(|c| c == '\t');
            }
            let piece = self.take_while(|c| c != '\n');
            line += piece;
            let backslashes = piece.len() - piece.trim_end_matches('\\').len();
            if self.eat("\n") && !awaited.quoted && backslashes % 2 == 1 {
                // Shells differ on whether a continued line can be the delimiter.
                self.subtle = true;
                line.pop();
            } else if std::mem::take(&mut line) == awaited.delimiter {
                break;
            }
            body.extend([piece, "\n"]);
        }
        if awaited.quoted {
            return Ok(Word::literal(body));
        }
        self.within(&body, |parser| {
            let mut word = Word::default();
            parser.expanding_text(None, &mut word).map(|()| word)
        })
    }
}
