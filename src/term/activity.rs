//! The live area during a turn. A thread redraws it at a fixed rate, however fast text arrives.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::keys::{KEYBOARD, Key};
use super::{Style, Text, screen};
use crate::sys::interrupt;
use crate::sys::tty::{self, Mode, ModeGuard};
use crate::threads::lock;

const FRAME_TIME: Duration = Duration::from_millis(33);

/// What a turn has to show.
pub trait Scene: Send + 'static {
    /// Takes the lines for stdout that are finished.
    fn finished(&mut self) -> Text;
    /// What is still changing.
    fn rows(&mut self, columns: usize) -> Vec<Text>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Liveness {
    /// Only finished lines are shown, as on any screen that cannot be redrawn.
    Still,
    /// What is typed is left for the shell.
    Animated,
    /// Esc interrupts, and other keys wait for the next prompt.
    Listening,
}

pub struct Activity<S: Scene> {
    scene: Arc<Mutex<S>>,
    painter: Option<(Sender<()>, JoinHandle<()>)>,
    _mode: Option<ModeGuard>,
}

impl<S: Scene> Activity<S> {
    pub fn start(scene: S, liveness: Liveness) -> Self {
        let scene = Arc::new(Mutex::new(scene));
        if liveness == Liveness::Still || !screen::can_redraw() {
            return Self { scene, painter: None, _mode: None };
        }
        let mode = tty::enter(Mode::Watching).ok();
        let watches = mode.is_some() && liveness == Liveness::Listening;
        let (shared, (stop, stopped)) = (scene.clone(), mpsc::channel());
        let thread = thread::Builder::new().spawn(move || {
            while stopped.recv_timeout(FRAME_TIME) == Err(RecvTimeoutError::Timeout) {
                if screen::can_redraw() {
                    paint(&shared, if watches { watch_keys() } else { None });
                }
            }
        });
        Self { scene, painter: thread.ok().map(|thread| (stop, thread)), _mode: mode }
    }

    /// Changes the scene. Its finished lines appear with the next frame.
    pub fn update(&self, change: impl FnOnce(&mut S)) {
        let mut scene = lock(&self.scene);
        change(&mut scene);
        if self.painter.is_none() {
            super::print_piece(&scene.finished());
        }
    }

    /// Writes the finished lines now, so that what is written next comes after them.
    pub fn flush(&self) {
        self.update(|scene| super::print_piece(&scene.finished()));
    }
}

impl<S: Scene> Drop for Activity<S> {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.painter.take() {
            drop(stop);
            let _ = thread.join();
        }
        self.flush();
        screen::erase();
    }
}

fn paint(scene: &Mutex<impl Scene>, typed: Option<Text>) {
    let mut scene = lock(scene);
    let finished = scene.finished();
    let mut rows = scene.rows(screen::Stream::Out.columns());
    rows.push(typed.unwrap_or_default());
    screen::frame(&finished, &rows, None);
}

/// Returns a row that shows what has been typed ahead.
fn watch_keys() -> Option<Text> {
    // A question holds the keyboard for as long as it is open.
    let mut keyboard = KEYBOARD.try_lock().ok()?;
    keyboard.wait(tty::terminal()?, Some(Duration::ZERO)).ok()?;
    if keyboard.waiting.contains(&Key::Escape) {
        keyboard.waiting.retain(|key| *key != Key::Escape);
        interrupt::raise();
    }
    let mut typed = String::new();
    for key in &keyboard.waiting {
        match key {
            Key::Char(character) if *character != '\n' => typed.push(*character),
            Key::Ctrl('h') => drop(typed.pop()),
            Key::Ctrl('u') => typed.clear(),
            Key::Enter => typed.push_str(" ⏎ "),
            Key::Paste(_) => typed.push_str("[paste]"),
            _ => {}
        }
    }
    let row = Text::styled(Style::Dim, format!("next: {typed}"));
    row.rows(screen::Stream::Out.columns()).pop().filter(|_| !typed.is_empty())
}
