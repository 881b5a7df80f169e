//! One program with its arguments, and the usual rules for reading options.
//!
//! Lists of names, here and in the other tables, are strings with spaces between the names.

use crate::format::shell::Word;

pub fn among(list: &str, name: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == name)
}

#[derive(Clone, Copy)]
pub struct Call<'a> {
    /// Without its folder.
    pub name: &'a str,
    pub arguments: &'a [Word],
}

impl<'a> Call<'a> {
    pub fn is(&self, names: &str) -> bool {
        among(names, self.name)
    }

    /// The name without a version: `python3.12` is `python`.
    pub fn family(&self) -> &'a str {
        self.name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')
    }

    pub fn texts(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.arguments.iter().map(|word| word.text.as_str())
    }

    /// Whether any argument is exactly one of `list`.
    pub fn mentions(&self, list: &str) -> bool {
        self.texts().any(|text| among(list, text))
    }

    /// Reads options wherever they stand. Those in `valued` take a value.
    pub fn options(&self, valued: &str) -> Options<'a> {
        let (mut options, mut rest) = self.leading_options(valued);
        while let [operand, more @ ..] = rest {
            options.operands.push(operand);
            rest = if options.ended { more } else { options.read(more, valued) };
        }
        options
    }

    /// Reads options up to the first operand, and returns the words from there on.
    pub fn leading_options(&self, valued: &str) -> (Options<'a>, &'a [Word]) {
        let mut options = Options::default();
        let rest = options.read(self.arguments, valued);
        (options, rest)
    }

    /// The first operand and what follows it, as a call of its own.
    pub fn subcommand(&self, valued: &str) -> Option<Self> {
        let (name, arguments) = self.leading_options(valued).1.split_first()?;
        Some(Self { name: &name.text, arguments })
    }
}

#[derive(Default)]
pub struct Options<'a> {
    /// Each option with its dashes, and its value if it takes one.
    pub given: Vec<(String, Option<&'a str>)>,
    pub operands: Vec<&'a Word>,
    /// Whether there was a `--`.
    pub ended: bool,
}

impl<'a> Options<'a> {
    pub fn has(&self, list: &str) -> bool {
        self.given.iter().any(|(option, _)| names_option(list, option))
    }

    pub fn values(&self, list: &str) -> Vec<&'a str> {
        let named = self.given.iter().filter(|(option, _)| names_option(list, option));
        named.filter_map(|(_, value)| *value).collect()
    }

    /// Whether every option is spelled in full in `list`.
    pub fn only(&self, list: &str) -> bool {
        self.given.iter().all(|(option, _)| among(list, option))
    }

    fn read(&mut self, mut words: &'a [Word], valued: &str) -> &'a [Word] {
        while let [word, rest @ ..] = words
            && word.text.starts_with('-')
            && word.text != "-"
        {
            words = rest;
            if word.text == "--" {
                self.ended = true;
                break;
            }
            self.add(&word.text, valued);
            if let Some((option, value @ None)) = self.given.last_mut()
                && names_option(valued, option)
                && let [next, rest @ ..] = words
            {
                (*value, words) = (Some(next.text.as_str()), rest);
            }
        }
        words
    }

    fn add(&mut self, text: &'a str, valued: &str) {
        if text.starts_with("--") {
            let (name, value) = text.split_once('=').map_or((text, None), |(n, v)| (n, Some(v)));
            return self.given.push((name.into(), value));
        }
        for (at, letter) in text.char_indices().skip(1) {
            let (option, attached) = (format!("-{letter}"), &text[at + letter.len_utf8()..]);
            if among(valued, &option) && !attached.is_empty() {
                return self.given.push((option, Some(attached)));
            }
            self.given.push((option, None));
        }
    }
}

/// Most programs take any start of a long option for the whole.
fn names_option(list: &str, option: &str) -> bool {
    let shortened = option.len() > 2 && option.starts_with("--");
    list.split_ascii_whitespace().any(|it| it == option || shortened && it.starts_with(option))
}
