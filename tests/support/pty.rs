//! A real terminal for the binary. Start it with `Scratch::belay_on_terminal`.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use belay::sys::tty::{self, Size};

use super::{PATIENCE, Run, wait_until};

pub struct Pty {
    terminal: File,
    child: Child,
    received: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
    /// How much of [`Pty::output`] earlier calls of `expect` have matched.
    matched: usize,
}

impl Pty {
    /// Wide enough that nothing wraps. The terminal replaces stdin, stdout and stderr: to redirect
    /// one of them, run belay from `sh -c`.
    pub fn spawn(command: &mut Command) -> Self {
        Self::sized(command, 200, 50)
    }

    pub fn sized(command: &mut Command, columns: usize, rows: usize) -> Self {
        let (terminal, theirs) = tty::open_pty(Size { columns, rows }).unwrap();
        command.stdin(theirs.try_clone().unwrap()).stdout(theirs.try_clone().unwrap());
        let child = command.stderr(theirs).spawn().unwrap();
        // The command must let go of its copies, or the reader would never see the end.
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        let received = Arc::new(Mutex::new(Vec::new()));
        let (mut source, sink) = (terminal.try_clone().unwrap(), received.clone());
        let reader = thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = source.read(&mut buffer) {
                sink.lock().unwrap().extend(&buffer[..length]);
            }
        });
        Self { terminal, child, received, reader, matched: 0 }
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.terminal.write_all(keys.as_ref()).unwrap();
        self
    }

    /// Waits until `text` is written, after whatever the last call matched.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        let start = Instant::now();
        loop {
            let has_ended = self.reader.is_finished();
            let output = self.output();
            if let Some(at) = output.get(self.matched..).and_then(|rest| rest.find(text)) {
                self.matched += at + text.len();
                return self;
            }
            assert!(!has_ended && start.elapsed() < PATIENCE, "expected {text:?} in:\n{output}");
            thread::sleep(Duration::from_millis(10));
        }
    }

    /// The exit code, or 128 plus the signal that ended it. All output has been read by then.
    #[track_caller]
    pub fn wait(&mut self) -> i32 {
        let start = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < PATIENCE, "still running:\n{}", self.output());
            thread::sleep(Duration::from_millis(5));
        }
        wait_until("the terminal is closed", || self.reader.is_finished());
        let status = self.child.wait().unwrap();
        status.code().unwrap_or_else(|| 128 + status.signal().unwrap())
    }

    /// Everything written so far, escape sequences included.
    pub fn raw_output(&self) -> String {
        String::from_utf8_lossy(&self.received.lock().unwrap()).into()
    }

    /// The same, without control sequences and carriage returns.
    pub fn output(&self) -> String {
        let raw = self.raw_output().replace('\r', "");
        let mut pieces = raw.split("\x1b[");
        let first = pieces.next().unwrap().to_string();
        let is_final = |character| ('@'..='~').contains(&character);
        pieces.fold(first, |text, piece| text + piece.split_once(is_final).map_or("", |cut| cut.1))
    }

    pub fn resize(&self, columns: usize, rows: usize) {
        tty::set_size(&self.terminal, Size { columns, rows }).unwrap();
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends a signal, such as `TERM`, to the process that was started.
    pub fn signal(&self, name: &str) {
        let script = format!("kill -s {name} {}", self.id());
        Command::new("sh").args(["-c", &script]).run().expect_code(0);
    }

    /// What `stty -a` says of the terminal.
    pub fn settings(&self) -> String {
        let terminal = self.terminal.try_clone().unwrap();
        Command::new("stty").arg("-a").stdin(terminal).run().expect_code(0).stdout
    }

    pub fn echoes(&self) -> bool {
        self.settings().split_whitespace().any(|setting| setting == "echo")
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
