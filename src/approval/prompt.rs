//! The question at the terminal. Only a whole `y`, `yes` or, where offered, `a` approves.

use std::time::Duration;

use crate::error::Result;
use crate::term::{Card, Style, Text, Tty};

#[derive(Debug, PartialEq)]
pub enum Answer {
    Yes,
    Always,
    /// With the reason to give the model.
    No(String),
    Silence,
}

pub(super) fn ask(
    tty: &Tty,
    card: &Card,
    can_grant: bool,
    patience: Option<Duration>,
) -> Result<Answer> {
    let always = if can_grant { " · a always" } else { "" };
    let choices = format!("y yes{always} · o open · n no, or say why not");
    tty.show(card)?;
    loop {
        tty.say(&Text::styled(Style::Dim, &choices));
        let Some(typed) = tty.ask("Allow? [y/N]", patience)? else { return Ok(Answer::Silence) };
        match typed.to_ascii_lowercase().as_str() {
            "y" | "yes" => return Ok(Answer::Yes),
            "a" | "always" if can_grant => return Ok(Answer::Always),
            "a" | "always" => tty.say(&Text::from("This cannot be granted for good.")),
            "o" => tty.page(card)?,
            "" | "n" | "no" => return Ok(Answer::No("the user said no".into())),
            _ => return Ok(Answer::No(format!("the user said no: {typed}"))),
        }
    }
}
