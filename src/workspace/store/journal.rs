//! The records of the checkpoint journal, as bytes. docs/checkpoints.md has the layout.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use sha2::{Digest, Sha256};

use super::files::{Slot, Version};
use crate::format::json::{self, Value};

const CHECK_LENGTH: usize = 8;

#[derive(Debug, Default, PartialEq)]
pub struct Record<'a> {
    /// A step, or whose changes the rows are.
    pub note: Value,
    /// What was added to the contents file.
    pub contents: Vec<Content>,
    pub rows: Vec<Row<'a>>,
}

#[derive(Debug, PartialEq)]
pub struct Content {
    pub digest: [u8; 32],
    pub size: u64,
}

#[derive(Debug, PartialEq)]
pub struct Row<'a> {
    pub path: Cow<'a, Path>,
    pub before: Version,
    pub after: Slot,
}

impl<'a> Record<'a> {
    /// The record with its length before it and its check after it.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = vec![0; size_of::<u64>()];
        put_sized(&mut bytes, self.note.to_string().as_bytes());
        bytes.extend((self.contents.len() as u32).to_le_bytes());
        for content in &self.contents {
            bytes.extend(content.digest);
            bytes.extend(content.size.to_le_bytes());
        }
        for row in &self.rows {
            put_sized(&mut bytes, row.path.as_os_str().as_bytes());
            put_version(&mut bytes, row.before);
            put_version(&mut bytes, row.after.version);
            bytes.extend(row.after.stamp.to_le_bytes());
        }
        let (length, body) = bytes.split_at_mut(size_of::<u64>());
        length.copy_from_slice(&(body.len() as u64).to_le_bytes());
        let check = Sha256::digest(body);
        bytes.extend(&check[..CHECK_LENGTH]);
        bytes
    }

    /// Reads what [`read_body`] returned.
    pub fn decode(mut body: &'a [u8]) -> Option<Self> {
        let input = &mut body;
        let mut record = Self { note: json::parse(sized(input)?).ok()?, ..Self::default() };
        for _ in 0..u32::from_le_bytes(take(input)?) {
            record
                .contents
                .push(Content { digest: take(input)?, size: u64::from_le_bytes(take(input)?) });
        }
        while !input.is_empty() {
            let (path, before) = (Path::new(OsStr::from_bytes(sized(input)?)), version(input)?);
            let after = Slot { version: version(input)?, stamp: u64::from_le_bytes(take(input)?) };
            path.file_name()?;
            record.rows.push(Row { path: path.into(), before, after });
        }
        Some(record)
    }
}

/// Reads the next record's body, and returns the bytes that the record takes. `None` if it is cut
/// short or fails its check.
pub fn read_body(mut input: impl Read, body: &mut Vec<u8>) -> io::Result<Option<u64>> {
    let (mut length, mut check) = ([0; size_of::<u64>()], [0; CHECK_LENGTH]);
    body.clear();
    let read = input.read_exact(&mut length).and_then(|()| {
        input.by_ref().take(u64::from_le_bytes(length)).read_to_end(body)?;
        input.read_exact(&mut check)
    });
    match read {
        Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => Err(error),
        Ok(()) if Sha256::digest(&body).starts_with(&check) => {
            Ok(Some((length.len() + body.len() + check.len()) as u64))
        }
        _ => Ok(None),
    }
}

fn put_sized(bytes: &mut Vec<u8>, field: &[u8]) {
    bytes.extend((field.len() as u32).to_le_bytes());
    bytes.extend(field);
}

fn put_version(bytes: &mut Vec<u8>, version: Version) {
    let (kind, mode, number) = match version {
        Version::Absent => (b'-', 0, 0),
        Version::File { mode, content } => (b'f', mode, content),
        Version::Symlink { target } => (b'l', 0, target),
        Version::Folder { mode } => (b'd', mode, 0),
        Version::Special => (b'p', 0, 0),
        Version::Unsaved { mark } => (b'u', 0, mark),
        Version::Secret => (b's', 0, 0),
        Version::Build => (b'b', 0, 0),
    };
    bytes.push(kind);
    bytes.extend(mode.to_le_bytes());
    bytes.extend(number.to_le_bytes());
}

fn version(input: &mut &[u8]) -> Option<Version> {
    let [kind] = take(input)?;
    let (mode, number) = (u16::from_le_bytes(take(input)?), u32::from_le_bytes(take(input)?));
    Some(match kind {
        b'-' => Version::Absent,
        b'f' => Version::File { mode, content: number },
        b'l' => Version::Symlink { target: number },
        b'd' => Version::Folder { mode },
        b'p' => Version::Special,
        b'u' => Version::Unsaved { mark: number },
        b's' => Version::Secret,
        b'b' => Version::Build,
        _ => return None,
    })
}

fn take<const N: usize>(input: &mut &[u8]) -> Option<[u8; N]> {
    input.split_off(..N)?.try_into().ok()
}

fn sized<'a>(input: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(take(input)?);
    input.split_off(..length as usize)
}
