//! Questions for a person, on /dev/tty. What was typed before a question never answers it.

use std::fs::File;
use std::io::Read;
use std::os::fd::AsFd;
use std::time::Duration;

use zeroize::Zeroizing;

use super::screen::{self, Stream};
use super::{Card, Style, Text, keys, pager};
use crate::error::{Context, Error, Result};
use crate::sys::interrupt::{self, Woken};
use crate::sys::tty::{self, Mode, ModeGuard, Size};

/// The kernel's line editor holds this much, and drops the rest.
const LONGEST_LINE: usize = 4096;
const USE_IT: &str = "use the terminal";

pub struct Tty {
    file: &'static File,
}

impl Tty {
    pub fn open() -> Option<Self> {
        tty::terminal().map(|file| Self { file })
    }

    pub fn size(&self) -> Size {
        tty::size(self.file)
    }

    /// Passes every byte unchanged until the guard is dropped.
    pub fn raw(&self) -> Result<ModeGuard> {
        tty::enter(Mode::Raw).cannot(USE_IT)
    }

    /// Writes whole lines, such as the choices for a question.
    pub fn say(&self, text: &Text) {
        screen::write_lines(Stream::Tty, text);
    }

    /// Fails unless the whole card was written.
    pub fn show(&self, card: &Card) -> Result<()> {
        let Size { columns, rows } = self.size();
        let mut text = card.draw(columns);
        let height = text.render(false).lines().count();
        if height + 2 > rows {
            let warning = format!("This card has {height} rows. Its start is above the window.");
            text.line(Text::styled(Style::Warning, warning));
        }
        screen::show(&text).cannot(USE_IT)
    }

    /// Lets the person scroll through the card, and returns when they leave it.
    pub fn page(&self, card: &Card) -> Result<()> {
        if screen::is_dumb() { self.show(card) } else { pager::page(self.file, card) }
    }

    /// The trimmed answer, or `None` after `timeout`. Ctrl-C and Ctrl-D give an interrupt error.
    pub fn ask(&self, prompt: &str, timeout: Option<Duration>) -> Result<Option<String>> {
        Ok(self.read_line(Mode::Line, prompt, timeout)?.map(|answer| answer.to_string()))
    }

    /// Leaves the terminal to a program that may ask for a password: belay reads and draws nothing.
    pub fn lend<T>(&self, run: impl FnOnce() -> Result<T>) -> Result<T> {
        let (_keyboard, _pause) = (keys::keyboard(), screen::pause());
        let _mode = tty::enter(Mode::Line).cannot(USE_IT)?;
        run()
    }

    /// Asks for a secret, with echo off.
    pub fn ask_unseen(&self, prompt: &str) -> Result<Zeroizing<String>> {
        Ok(self.read_line(Mode::Unseen, prompt, None)?.unwrap_or_default())
    }

    fn read_line(
        &self,
        mode: Mode,
        prompt: &str,
        timeout: Option<Duration>,
    ) -> Result<Option<Zeroizing<String>>> {
        let (mut keyboard, _pause) = (keys::keyboard(), screen::pause());
        if tty::mode() == Mode::Watching {
            keyboard.wait_for_quiet(self.file)?;
        }
        let _mode = tty::enter(mode).cannot(USE_IT)?;
        tty::drop_input(self.file).cannot(USE_IT)?;
        let prompt = Text::styled(Style::Bold, prompt.trim_end()).plain(" ");
        screen::show(&prompt).cannot(USE_IT)?;
        let woken = interrupt::wait_readable(&[self.file.as_fd()], timeout).cannot(USE_IT)?;
        let mut line = Zeroizing::new([0; LONGEST_LINE]);
        let length = match woken {
            Woken::Ready(_) => (&*self.file).read(&mut *line).cannot(USE_IT)?,
            _ => 0,
        };
        let answer = line[..length].strip_suffix(b"\n");
        if answer.is_none() || mode == Mode::Unseen {
            // Half an answer, or the rest of a pasted secret, must not reach the shell.
            tty::drop_input(self.file).cannot(USE_IT)?;
            self.say(&Text::from("\n"));
        }
        match answer {
            Some(answer) => Ok(Some(Zeroizing::new(String::from_utf8_lossy(answer).trim().into()))),
            None if woken == Woken::TimedOut => Ok(None),
            None => Err(Error::interrupted()),
        }
    }
}
