//! Splits HTML into tags and text in one pass, and decodes character references.

pub enum Token<'a> {
    Text(&'a str),
    Tag(Tag<'a>),
    /// A comment, a doctype or a processing instruction.
    Other,
}

#[derive(Default)]
pub struct Tag<'a> {
    /// In lower case.
    pub name: String,
    pub closes: bool,
    self_closing: bool,
    pub href: &'a str,
    pub alt: &'a str,
}

impl Tag<'_> {
    /// Whether content follows. In SVG and XHTML, even `<script/>` is complete.
    pub fn opens(&self) -> bool {
        !self.closes && !self.self_closing
    }
}

/// Takes one token off `rest`.
pub fn next<'a>(rest: &mut &'a str) -> Option<Token<'a>> {
    Some(match rest.as_bytes() {
        [] => return None,
        [b'<', b'!', b'-', b'-', ..] => {
            *rest = rest[2..].split_once("-->").unwrap_or_default().1;
            Token::Other
        }
        [b'<', b'!' | b'?', ..] => {
            *rest = rest.split_once('>').unwrap_or_default().1;
            Token::Other
        }
        [b'<', b'/', first, ..] | [b'<', first, ..] if first.is_ascii_alphabetic() => {
            Token::Tag(tag(rest))
        }
        [b'<', ..] => {
            *rest = &rest[1..];
            Token::Text("<")
        }
        _ => Token::Text(take_until(rest, |c| c == '<')),
    })
}

/// Passes over the content of an element such as `script`, where a `<` starts no tag.
pub fn skip_raw_text(rest: &mut &str, name: &str) {
    let ends_it = |at: &usize| {
        rest.get(at + 2..at + 2 + name.len()).is_some_and(|found| found.eq_ignore_ascii_case(name))
    };
    let end = rest.match_indices("</").map(|(at, _)| at).find(ends_it);
    *rest = &rest[end.unwrap_or(rest.len())..];
}

fn tag<'a>(rest: &mut &'a str) -> Tag<'a> {
    let ends_name = |c: char| c.is_ascii_whitespace() || matches!(c, '/' | '>' | '=');
    let closes = rest.starts_with("</");
    *rest = &rest[1 + usize::from(closes)..];
    let name = take_until(rest, ends_name).to_ascii_lowercase();
    let mut tag = Tag { name, closes, ..Tag::default() };
    loop {
        tag.self_closing =
            take_until(rest, |c| !c.is_ascii_whitespace() && c != '/').ends_with('/');
        if rest.is_empty() || eat(rest, '>') {
            return tag;
        }
        let attribute = take_until(rest, ends_name);
        *rest = rest.trim_ascii_start();
        let value = if eat(rest, '=') { attribute_value(rest) } else { "" };
        if attribute.eq_ignore_ascii_case("href") {
            tag.href = value;
        } else if attribute.eq_ignore_ascii_case("alt") {
            tag.alt = value;
        }
    }
}

fn attribute_value<'a>(rest: &mut &'a str) -> &'a str {
    *rest = rest.trim_ascii_start();
    let Some(quote) = ['"', '\''].into_iter().find(|quote| eat(rest, *quote)) else {
        return take_until(rest, |c| c.is_ascii_whitespace() || c == '>');
    };
    let value = take_until(rest, |c| c == quote);
    eat(rest, quote);
    value
}

fn take_until<'a>(rest: &mut &'a str, ends: impl Fn(char) -> bool) -> &'a str {
    let (taken, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
    *rest = after;
    taken
}

fn eat(rest: &mut &str, wanted: char) -> bool {
    rest.strip_prefix(wanted).map(|after| *rest = after).is_some()
}

/// A reference that is not known stays as it was written.
pub fn decode(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut decoded = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let known = piece.split_once(';').and_then(|(name, after)| Some((reference(name)?, after)));
        let (character, after) = known.unwrap_or(('&', piece));
        decoded.push(character);
        decoded.push_str(after);
    }
    decoded
}

/// Names, and the characters that they stand for in the same order.
const NAMED: &[(&str, &str)] = &[
    ("amp lt gt quot apos nbsp ensp emsp thinsp", "&<>\"'    "),
    ("ndash mdash lsquo rsquo ldquo rdquo laquo raquo hellip bull middot", "–—‘’“”«»…•·"),
    ("larr uarr rarr darr harr rArr le ge ne minus times divide plusmn infin", "←↑→↓↔⇒≤≥≠−×÷±∞"),
    ("copy reg trade sect para deg micro euro pound yen cent iexcl iquest", "©®™§¶°µ€£¥¢¡¿"),
    ("agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc", "àáâãäåæçèéê"),
    ("euml igrave iacute icirc iuml ntilde ograve oacute ocirc otilde ouml", "ëìíîïñòóôõö"),
    ("oslash ugrave uacute ucirc uuml szlig Agrave Auml Aring Eacute Ouml Uuml", "øùúûüßÀÄÅÉÖÜ"),
];

fn reference(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        let mut named =
            NAMED.iter().flat_map(|(names, values)| names.split(' ').zip(values.chars()));
        return named.find(|(known, _)| *known == name).map(|(_, value)| value);
    };
    let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |hex| (hex, 16));
    char::from_u32(u32::from_str_radix(digits, radix).ok()?)
}
