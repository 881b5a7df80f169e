//! HTML as readable text, in Markdown's notation. One pass, no tree, and any input is accepted.

mod token;

use token::{Tag, Token};

const MAX_INDENT: usize = 4;
/// A longer address is data or tracking, and of no use to a reader.
const MAX_LINK_BYTES: usize = 300;

pub fn to_text(html: &str) -> String {
    let mut rest = html.trim_start_matches('\u{feff}');
    let mut page = Page::default();
    while let Some(token) = token::next(&mut rest) {
        match token {
            Token::Tag(tag) if tag.opens() && matches!(&*tag.name, "script" | "style") => {
                token::skip_raw_text(&mut rest, &tag.name);
            }
            Token::Tag(tag) if page.is_shown(&tag) => page.tag(&tag),
            Token::Text(text) if page.hidden.is_none() => page.text(&token::decode(text)),
            _ => {}
        }
    }
    page.out.trim().into()
}

#[derive(Default)]
struct Page {
    out: String,
    /// Line ends, then a list or heading mark, or else a space, that wait for the next word.
    line_ends: usize,
    mark: String,
    space: bool,
    /// The element being left out, and how many of that name are open.
    hidden: Option<(String, usize)>,
    /// Where the open link leads, and whether it has any text yet.
    link: Option<(String, bool)>,
    /// For each open list, the number of its last item, if it is numbered.
    lists: Vec<Option<usize>>,
    preformatted: bool,
    /// Whether a cell of the current table row has begun.
    in_row: bool,
    title_end: usize,
    seen_main: bool,
}

impl Page {
    fn is_shown(&mut self, tag: &Tag) -> bool {
        match &mut self.hidden {
            Some((name, open)) if *name == tag.name && tag.opens() => *open += 1,
            Some((name, 1)) if *name == tag.name && tag.closes => self.hidden = None,
            Some((name, open)) if *name == tag.name && tag.closes => *open -= 1,
            Some(_) => {}
            None if tag.opens() && matches!(&*tag.name, "nav" | "svg" | "template" | "select") => {
                self.hidden = Some((tag.name.clone(), 1));
            }
            None => return true,
        }
        false
    }

    fn tag(&mut self, tag: &Tag) {
        match (&*tag.name, tag.closes) {
            ("pre", closes) if closes == self.preformatted => self.fence(),
            ("br", _) | ("div", true) if self.preformatted => self.out.push('\n'),
            _ if self.preformatted => {}
            ("title", true) if self.title_end == 0 => {
                self.title_end = self.out.len();
                self.end_line(2);
            }
            // What comes before the page's own content is menus and banners.
            ("main", false) if !self.seen_main => {
                self.out.truncate(self.title_end);
                (self.seen_main, self.link) = (true, None);
                self.end_line(2);
            }
            ("a", _) => self.anchor(tag),
            ("img", false) => self.text(&token::decode(tag.alt)),
            ("code", false) => self.word("`"),
            ("code", true) => self.out.push('`'),
            (name @ ("h1" | "h2" | "h3" | "h4" | "h5" | "h6"), closes) => {
                let level = usize::from(name.as_bytes()[1] - b'0');
                self.end_line(2);
                self.mark = if closes { String::new() } else { "#".repeat(level) + " " };
            }
            (name @ ("ul" | "ol"), false) => self.lists.push((name == "ol").then_some(0)),
            ("ul" | "ol", true) => {
                self.lists.pop();
                self.end_line(if self.lists.is_empty() { 2 } else { 1 });
            }
            ("li", false) => self.item(),
            ("li", true) => self.mark.clear(),
            ("sup", false) => self.word("^("),
            ("sup", true) => self.out.push(')'),
            ("del" | "s", _) => self.word("~~"),
            ("td" | "th", false) => {
                self.text(if self.in_row { " | " } else { "" });
                self.in_row = true;
            }
            ("tr" | "table", _) => {
                self.in_row = false;
                self.end_line(if tag.name == "tr" { 1 } else { 2 });
            }
            ("p" | "div", _) if self.in_row => self.space = true,
            ("p" | "blockquote" | "dl" | "hr" | "section" | "article" | "main", _) => {
                self.end_line(2);
            }
            ("br" | "div" | "dt" | "dd" | "header" | "footer" | "aside" | "form", _)
            | ("summary" | "details" | "figure" | "figcaption" | "caption", _) => self.end_line(1),
            ("button" | "label", _) => self.space = true,
            _ => {}
        }
    }

    fn fence(&mut self) {
        if self.preformatted {
            self.out.push_str(if self.out.ends_with('\n') { "```" } else { "\n```" });
            self.end_line(2);
        } else {
            self.end_line(2);
            self.word("```\n");
        }
        self.preformatted = !self.preformatted;
    }

    fn anchor(&mut self, tag: &Tag) {
        if let Some((target, true)) = self.link.take() {
            self.out.push_str(&format!("]({target})"));
        }
        let target = token::decode(tag.href.trim());
        let leads_away = !target.starts_with('#') && !target.starts_with("javascript:");
        if leads_away && (1..=MAX_LINK_BYTES).contains(&target.len()) {
            self.link = Some((target, false));
        }
    }

    fn item(&mut self) {
        self.end_line(1);
        self.mark = "  ".repeat(self.lists.len().saturating_sub(1).min(MAX_INDENT));
        match self.lists.last_mut() {
            Some(Some(number)) => {
                *number += 1;
                self.mark.push_str(&format!("{number}. "));
            }
            _ => self.mark.push_str("- "),
        }
    }

    fn text(&mut self, text: &str) {
        if self.preformatted {
            return self.out.push_str(&text.replace("\r\n", "\n"));
        }
        for (index, word) in text.split(char::is_whitespace).enumerate() {
            self.space |= index > 0;
            if !word.is_empty() {
                self.word(word);
            }
        }
    }

    fn word(&mut self, word: &str) {
        let gap = if self.space && self.line_ends == 0 { " " } else { &"\n\n"[..self.line_ends] };
        self.out.extend([gap, &std::mem::take(&mut self.mark)]);
        (self.line_ends, self.space) = (0, false);
        if let Some((_, has_text @ false)) = &mut self.link {
            *has_text = true;
            self.out.push('[');
        }
        self.out.push_str(word);
    }

    fn end_line(&mut self, count: usize) {
        self.line_ends = self.line_ends.max(count);
    }
}
