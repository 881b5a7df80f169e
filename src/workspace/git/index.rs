//! git's index file, versions 2 to 4, as gitformat-index(5) describes it.

use std::ffi::OsStr;
use std::fs::Metadata;
use std::io::{self, BufRead, Read};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use ring::digest::{self, Algorithm, Context};

const STAT_LENGTH: usize = 40;
const HEADER_LENGTH: usize = 12;
/// In the first byte of an entry's flags, and of its further flags.
const HAS_MORE_FLAGS: u8 = 0x40;
const SKIP_WORKTREE: u8 = 0x40;

#[derive(Clone, Copy)]
pub enum Hash {
    Sha1,
    Sha256,
}

pub struct Entry<'a> {
    /// From the top of the working tree.
    pub path: &'a Path,
    pub mode: u32,
    /// The name of the object that holds the content.
    pub object: &'a [u8],
    more_flags: Option<[u8; 2]>,
    /// The bytes that hold the path, without padding.
    stored_path: usize,
}

pub enum Mark {
    /// Git passes the file by. Before it would replace the file, it compares it with this.
    Skip(Option<Metadata>),
    /// Git compares the file's content, whatever it was told meanwhile.
    Look,
}

impl Entry<'_> {
    /// Whether git takes the file to be unchanged, and never looks at it.
    pub fn is_skipped(&self) -> bool {
        self.more_flags.is_some_and(|[flags, _]| flags & SKIP_WORKTREE != 0)
    }
}

impl Hash {
    fn algorithm(self) -> &'static Algorithm {
        match self {
            Self::Sha1 => &digest::SHA1_FOR_LEGACY_USE_ONLY,
            Self::Sha256 => &digest::SHA256,
        }
    }

    /// Whether `object` is git's name for a file with this content.
    pub fn names(self, object: &[u8], content: &[u8]) -> bool {
        let mut hasher = Context::new(self.algorithm());
        hasher.update(format!("blob {}\0", content.len()).as_bytes());
        hasher.update(content);
        hasher.finish().as_ref() == object
    }
}

/// Calls `each` for every entry. Fails on a split index, whose other entries are elsewhere.
pub fn read(mut input: impl BufRead, hash: Hash, mut each: impl FnMut(Entry)) -> io::Result<()> {
    const MODE: usize = 6;
    const NAME_LENGTH: u16 = 0xfff;
    let (signature, version, count) = (take(&mut input)?, take(&mut input)?, take(&mut input)?);
    let version = u32::from_be_bytes(version);
    if signature != *b"DIRC" || !(2..=4).contains(&version) {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let flags_at = STAT_LENGTH + hash.algorithm().output_len();
    let (mut fixed, mut path) = (vec![0; flags_at + 2], Vec::new());
    for _ in 0..u32::from_be_bytes(count) {
        input.read_exact(&mut fixed)?;
        let more_flags = (fixed[flags_at] & HAS_MORE_FLAGS != 0).then(|| take(&mut input));
        let more_flags = more_flags.transpose()?;
        // Version 4 says how much of the previous path to drop, and has no padding.
        let (dropped, prefix) = if version == 4 { varint(&mut input)? } else { (path.len(), 0) };
        path.truncate(path.len().saturating_sub(dropped));
        let room = (libc::PATH_MAX as usize).saturating_sub(path.len());
        let stored_path = prefix + input.by_ref().take(room as u64).read_until(0, &mut path)?;
        // Git goes by the length in the flags, so it must not be able to see another name.
        let length = u16::from_be_bytes([fixed[flags_at], fixed[flags_at + 1]]) & NAME_LENGTH;
        if path.pop() != Some(0) || path.len() != usize::from(length) {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let stored = fixed.len() + more_flags.map_or(0, |it| it.len()) + stored_path;
        input.read_exact(&mut [0; 7][..padding(version, stored)])?;
        let mode = u32::from_be_bytes(fixed.as_chunks().0[MODE]);
        each(Entry {
            path: OsStr::from_bytes(&path).as_ref(),
            mode,
            object: &fixed[STAT_LENGTH..flags_at],
            more_flags,
            stored_path,
        });
    }
    // The checksum at the end reads as an extension that is cut short.
    while let (Ok(extension), Ok(length)) = (take(&mut input), take(&mut input)) {
        if extension == *b"link" {
            return Err(io::ErrorKind::Unsupported.into());
        }
        io::copy(&mut input.by_ref().take(u32::from_be_bytes(length).into()), &mut io::sink())?;
    }
    Ok(())
}

/// A copy of `index` with the marks that `choose` gives.
pub fn marked<'a>(
    index: &[u8],
    hash: Hash,
    mut choose: impl FnMut(&Path) -> Option<&'a Mark>,
) -> io::Result<Vec<u8>> {
    let object_length = hash.algorithm().output_len();
    let (header, mut rest) = index.split_at_checked(HEADER_LENGTH).unwrap_or_default();
    let mut copy = header.to_vec();
    let Some(version) = copy.get_mut(7) else { return Err(io::ErrorKind::InvalidData.into()) };
    // Version 2 has no further flags.
    let version = std::mem::replace(version, 3.max(*version)).into();
    read(index, hash, |entry| {
        let mut next = |length| rest.split_off(..length).unwrap_or_default();
        let (start, fixed) = (copy.len(), next(STAT_LENGTH + object_length + 2));
        let (more, path) =
            (next(entry.more_flags.map_or(0, |it| it.len())), next(entry.stored_path));
        next(padding(version, fixed.len() + more.len() + path.len()));
        copy.extend(fixed);
        let [mut flags, unused] = entry.more_flags.unwrap_or_default();
        if let Some(mark) = choose(entry.path) {
            let stat = &mut copy[start..start + STAT_LENGTH];
            // No file matches an entry without a size.
            stat[STAT_LENGTH - 4..].fill(0);
            if let Mark::Skip(Some(file)) = mark {
                stat.copy_from_slice(stat_of(file, entry.mode).as_flattened());
            }
            let is_skipped = matches!(mark, Mark::Skip(_));
            flags = if is_skipped { flags | SKIP_WORKTREE } else { flags & !SKIP_WORKTREE };
        }
        let flags_at = copy.len() - 2;
        copy[flags_at] &= !HAS_MORE_FLAGS;
        if [flags, unused] != [0, 0] {
            copy[flags_at] |= HAS_MORE_FLAGS;
            copy.extend([flags, unused]);
        }
        copy.extend(path);
        copy.resize(copy.len() + padding(version, copy.len() - start), 0);
    })?;
    rest = &rest[..rest.len().saturating_sub(object_length)];
    while let Some(&[a, b, c, d, ref length @ ..]) = rest.first_chunk::<8>() {
        let length = 8 + u32::from_be_bytes(*length) as usize;
        let extension = rest.split_off(..length).ok_or(io::ErrorKind::InvalidData)?;
        // These two hold offsets, which have moved.
        if !matches!(&[a, b, c, d], b"EOIE" | b"IEOT") {
            copy.extend(extension);
        }
    }
    copy.extend(digest::digest(hash.algorithm(), &copy).as_ref());
    Ok(copy)
}

/// Whether every path that git will find in `index` lies in the working tree. Git checks a path
/// when it adds it, and believes it when it reads it back.
pub fn stays_inside(index: &[u8], hash: Hash) -> bool {
    const FILE_SYMLINK_OR_SUBMODULE: [u32; 3] = [0o10, 0o12, 0o16];
    // With this extension, git jumps to offsets of the file's choosing.
    let end_marker = index.len().checked_sub(hash.algorithm().output_len() + 32);
    let mut is_sound = !end_marker.is_some_and(|at| index[at..].starts_with(b"EOIE"));
    let listed = read(index, hash, |entry| {
        let mut names = entry.path.as_os_str().as_bytes().split(|byte| *byte == b'/');
        let leads_out = |it: &[u8]| matches!(it, b"" | b"..") || it.eq_ignore_ascii_case(b".git");
        // A folder stands for a tree object, whose names are not checked either.
        is_sound &=
            FILE_SYMLINK_OR_SUBMODULE.contains(&(entry.mode >> 12)) && !names.any(leads_out);
    });
    listed.is_ok() && is_sound
}

fn stat_of(file: &Metadata, mode: u32) -> [[u8; 4]; 10] {
    let times = [file.ctime(), file.ctime_nsec(), file.mtime(), file.mtime_nsec()];
    let [a, b, c, d] = times.map(|time| time as u32);
    let [device, inode, size] = [file.dev(), file.ino(), file.size()].map(|it| it as u32);
    [a, b, c, d, device, inode, mode, file.uid(), file.gid(), size].map(u32::to_be_bytes)
}

fn padding(version: u32, entry_length: usize) -> usize {
    if version < 4 { entry_length.next_multiple_of(8) - entry_length } else { 0 }
}

fn take<const N: usize>(input: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes).map(|()| bytes)
}

/// The value, and how many bytes it took.
fn varint(input: &mut impl Read) -> io::Result<(usize, usize)> {
    let (mut value, mut length) = (0usize, 0);
    loop {
        let [byte] = take(input)?;
        (value, length) = (value.saturating_add((byte & 0x7f).into()), length + 1);
        if byte & 0x80 == 0 {
            return Ok((value, length));
        }
        value = value.saturating_add(1).saturating_mul(0x80);
    }
}
