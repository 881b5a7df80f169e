//! What a person is asked to approve. A card is drawn whole, with every character visible, and each
//! row starts with a border that the content cannot draw over or push aside.

use super::text::{Style, Text, diff_lines};
use crate::redact;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub title: String,
    pub fields: Vec<(String, String)>,
    pub body: String,
    pub is_diff: bool,
}

impl Card {
    pub fn draw(&self, columns: usize) -> Text {
        let mut card = Text::new();
        let mut add = |first: &str, label: &Text, line: Text| {
            let indent = Text::from(" ".repeat(label.width()));
            let room = columns.saturating_sub(2 + label.width()).max(8);
            for (at, row) in line.wrap_exactly(room).iter().enumerate() {
                // A row that only continues a long line has a border of its own.
                let (border, label) = if at == 0 { (first, label) } else { ("┆ ", &indent) };
                card.line(Text::styled(Style::Warning, border).then(label).then(row));
            }
        };
        let none = Text::new();
        add("╭ ", &none, Text::exact(Style::Bold, &self.title));
        let widest = self.fields.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
        for (name, value) in &self.fields {
            for (at, line) in redact::known(value).split('\n').enumerate() {
                let name = if at == 0 { name } else { "" };
                let label = Text::exact(Style::Dim, &format!("{name:widest$}  "));
                add("│ ", &label, Text::exact(Style::Plain, line));
            }
        }
        if !self.fields.is_empty() && !self.body.is_empty() {
            add("│", &none, Text::new());
        }
        for (style, line) in diff_lines(&redact::known(&self.body)) {
            add("│ ", &none, Text::exact(if self.is_diff { style } else { Style::Code }, line));
        }
        card.line(Text::styled(Style::Warning, "╰─"));
        card
    }
}
