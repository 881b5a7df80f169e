//! What a real terminal emulator shows, scrollback included.

use std::time::Instant;

use crate::chatting::trickle;
use crate::support::{self, Model, PATIENCE, Run, Scratch, Step, binary};

struct Tmux(Scratch);

impl Tmux {
    fn start(model: &Model, columns: &str) -> Self {
        let tmux = Self(Scratch::with_files(&[("notes", "one\ntwo\n")]));
        let mut command = tmux.command(&["new-session", "-d", "-x", columns, "-y", "10"]);
        command.arg(binary()).args(["--model", "m"]).using(model).run().expect_code(0);
        tmux.expect(&["›"]);
        tmux
    }

    fn command(&self, arguments: &[&str]) -> std::process::Command {
        let mut command = self.0.command("tmux");
        command.args(["-u", "-f", "/dev/null", "-S"]).arg(self.0.base.join("tmux"));
        command.args(arguments).env("LANG", "C.UTF-8");
        command
    }

    fn run(&self, arguments: &[&str]) -> String {
        self.command(arguments).run().expect_code(0).stdout
    }

    /// Waits until exactly these rows lie between the greeting and the status line.
    #[track_caller]
    fn expect(&self, expected: &[&str]) {
        let start = Instant::now();
        loop {
            let screen = self.run(&["capture-pane", "-p", "-S", "-"]);
            let rows: Vec<_> =
                screen.trim_end().lines().skip_while(|row| !row.is_empty()).collect();
            if let [_, rows @ .., status] = &rows[..]
                && rows == expected
                && status.starts_with("  supervised")
            {
                return;
            }
            assert!(start.elapsed() < PATIENCE, "expected {expected:#?} in:\n{screen}");
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.command(&["kill-server"]).run();
    }
}

#[test]
fn a_turn_leaves_only_its_record_in_the_scrollback() {
    if !support::have("tmux") {
        return;
    }
    let (start, end) =
        ("• The notes have two lines, and this sentence is too long", "for sixty columns.");
    let (whole, indented) = (format!("{start} {end}"), format!("  {end}"));
    for (columns, sentence) in [("60", &[start, &indented][..]), ("120", &[&whole])] {
        let reply = format!("{}\n```\n1\n2\n3\n4\n5\n6\n```", whole.replace('•', "-"));
        let model = Model::start([Step::text("Hello."), trickle(&reply)]);
        let tmux = Tmux::start(&model, columns);
        tmux.run(&["send-keys", "hi", "Enter", "go", "Enter"]);
        let code = ["```", "1", "2", "3", "4", "5", "6", "```", "", "›"];
        tmux.expect(&[&["› hi", "", "Hello.", "", "› go", ""], sentence, &code].concat());
    }
}

#[test]
fn a_draft_follows_the_window_and_keeps_its_cursor() {
    if !support::have("tmux") {
        return;
    }
    let model = Model::start([]);
    let tmux = Tmux::start(&model, "120");
    let (start, end) =
        ("漢字 take two columns each, and this draft is too long for", "sixty columns");
    let (start, end) = (start.strip_suffix(" for").unwrap(), format!("for {end}"));
    tmux.run(&["send-keys", &format!("{start} {end}"), "M-b", "Left"]);
    let wide = format!("› {start} {end}");
    let narrow = [format!("› {start}"), format!("  {end}")];
    for (columns, rows, cursor) in [
        ("120", &[&*wide][..], "66"),
        ("60", &[&*narrow[0], &narrow[1]], "11"),
        ("120", &[&wide], "66"),
    ] {
        tmux.run(&["resize-window", "-x", columns]);
        tmux.expect(rows);
        support::wait_until("the cursor is in place", || {
            tmux.run(&["display", "-p", "#{cursor_x}"]).trim() == cursor
        });
    }
}
