//! `read_file`: a range of lines, from a file of any size.

use std::io::{self, BufRead, BufReader, Read};

use super::change::{BOM, LARGEST_FILE, require_text};
use super::output::count;
use super::{Arguments, Kind, Outcome, Parameter, Proposal, Seen, Tool, Workbench, reading};
use crate::digest::sha256_hex;
use crate::error::{Context, Exit, Result};
use crate::redact;
use crate::sys::interrupt;
use crate::workspace::ProjectPath;

/// The redactor also sees this many lines before the range, which may start inside a private key.
const LINES_BEFORE: usize = 128;
const CUT: &str = "[… line cut]\n";
const PARAMETERS: &[Parameter] = &[
    Parameter::required("path", Kind::Text),
    Parameter::optional("offset", Kind::Count),
    Parameter::optional("limit", Kind::Count),
];

pub(super) fn tool() -> Tool {
    let description = "Read a text file. offset (from 1) and limit count lines.";
    Tool::built_in("read_file", description, PARAMETERS, propose)
}

struct ReadFile {
    path: ProjectPath,
    skip: usize,
    most: usize,
}

fn propose(arguments: &Arguments, bench: &Workbench) -> Proposal {
    let request = ReadFile {
        path: bench.project.resolve(arguments.text("path"))?,
        skip: arguments.count("offset").unwrap_or(1).saturating_sub(1),
        most: arguments.count("limit").filter(|&limit| limit > 0).unwrap_or(usize::MAX),
    };
    reading(move |bench| request.read(bench))
}

impl ReadFile {
    fn read(&self, bench: &Workbench) -> Result<Outcome> {
        let (path, step) = (&self.path, format_args!("read {}", self.path));
        let missing = || Exit::Failure.error(format!("{path} does not exist"));
        let mut file = path.open_file()?.ok_or_else(missing)?;
        // Hashed and shown from one read, so that the hash is of what the model saw.
        let mut start = Vec::new();
        (&mut file).take(LARGEST_FILE + 1).read_to_end(&mut start).cannot(step)?;
        require_text(path, &start)?;
        let rest = BufReader::with_capacity(64 << 10, Interruptible(file));
        let mut input = start.strip_prefix(BOM).unwrap_or(&start).chain(rest);
        let (lines, has_more) = self.lines(&mut input, bench.output_limit).cannot(step)?;
        if lines.is_empty() && self.skip > 0 {
            return Err(Exit::Usage.error(format!("{path} ends before line {}", self.skip + 1)));
        }
        let mut output = if lines.is_empty() { "[empty file]".into() } else { lines.concat() };
        if has_more {
            let next = self.skip + lines.len() + 1;
            output += &format!("[more follows: go on with offset {next}]");
        }
        let seen = Some(self.seen(sha256_hex(&start), &lines, has_more, bench));
        Ok(Outcome { output, brief: count(lines.len(), "line"), seen, ..Outcome::default() })
    }

    /// Adds `lines` to what the model knows of this version of the file, if they leave no gap.
    fn seen(&self, sha256: String, lines: &[String], has_more: bool, bench: &Workbench) -> Seen {
        let path = self.path.to_string();
        let known = bench.known_files.get(&path).filter(|known| known.sha256 == sha256);
        let whole = lines.iter().take_while(|line| !line.ends_with(CUT)).count();
        let unread_from = match known.map_or(Some(1), |known| known.unread_from) {
            None => None,
            Some(line) if line <= self.skip => Some(line),
            Some(line) => {
                (has_more || whole < lines.len()).then(|| line.max(self.skip + whole + 1))
            }
        };
        Seen { path, sha256, unread_from }
    }

    /// The redacted lines that fit in `budget` bytes, and whether the file goes on.
    fn lines(&self, input: &mut impl BufRead, budget: usize) -> io::Result<(Vec<String>, bool)> {
        let (longest, before) = (budget / 2, self.skip.min(LINES_BEFORE));
        for _ in before..self.skip {
            if input.skip_until(b'\n')? == 0 {
                break;
            }
        }
        let (mut text, mut used) = (String::new(), 0);
        for number in 0..before.saturating_add(self.most) {
            let line = next_line(input, 2 * longest)?;
            text += &line;
            used += if number < before { 0 } else { line.len().min(longest) };
            if line.is_empty() || used > budget / 10 * 9 {
                break;
            }
        }
        let shorten = |line: &str| match line.len() > longest {
            true => format!("{}{CUT}", &line[..line.floor_char_boundary(longest)]),
            false => line.into(),
        };
        let lines = redact::all(&text).split_inclusive('\n').skip(before).map(shorten).collect();
        Ok((lines, !input.fill_buf()?.is_empty()))
    }
}

/// At most `longest` bytes of the next line, with LF for CRLF. Empty at the end of the file.
fn next_line(input: &mut impl BufRead, longest: usize) -> io::Result<String> {
    let mut line = Vec::new();
    input.take(longest as u64).read_until(b'\n', &mut line)?;
    if !line.ends_with(b"\n") && input.skip_until(b'\n')? > 0 {
        line.push(b'\n');
    }
    Ok(String::from_utf8_lossy(&line).replace("\r\n", "\n"))
}

/// Finding a line in a huge file takes a while, and Ctrl-C must end that.
struct Interruptible<R>(R);

impl<R: Read> Read for Interruptible<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if interrupt::is_raised() {
            Err(io::Error::other("interrupted"))
        } else {
            self.0.read(buffer)
        }
    }
}
