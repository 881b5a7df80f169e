//! Saved contents, end to end in one file. The journal holds each one's digest and size.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::fs::FileExt;

use sha2::{Digest, Sha256};

use super::files::ContentId;
use super::journal::Content;

const CHUNK: usize = 128 << 10;

pub struct Contents {
    file: File,
    /// Each content, and where it ends.
    table: Vec<([u8; 32], u64)>,
    /// Finds a content by the start of its digest. Filled when it is first needed.
    known: HashMap<[u8; 8], ContentId>,
    indexed: usize,
    /// How many contents the journal lists.
    listed: usize,
    /// The bytes from `written` on.
    buffer: Vec<u8>,
    written: u64,
}

impl Contents {
    pub fn new(file: File) -> Self {
        let (table, known, buffer) = Default::default();
        Self { file, table, known, indexed: 0, listed: 0, buffer, written: 0 }
    }

    pub fn count(&self) -> usize {
        self.table.len()
    }

    pub fn bytes(&self) -> u64 {
        self.start(self.table.len())
    }

    pub fn size(&self, id: ContentId) -> u64 {
        self.table[id as usize].1 - self.start(id as usize)
    }

    fn start(&self, position: usize) -> u64 {
        position.checked_sub(1).map_or(0, |before| self.table[before].1)
    }

    /// Takes in what a record of the journal lists.
    pub fn list(&mut self, contents: &[Content]) {
        self.table.truncate(self.listed);
        for content in contents {
            self.table.push((content.digest, self.bytes().saturating_add(content.size)));
        }
        (self.listed, self.written) = (self.table.len(), self.bytes());
    }

    /// Cuts off what a failed or killed save left behind.
    pub fn trim(&self) -> io::Result<()> {
        let (length, listed) = (self.file.metadata()?.len(), self.start(self.listed));
        match length.cmp(&listed) {
            std::cmp::Ordering::Less => Err(io::Error::other("some saved content is missing")),
            std::cmp::Ordering::Equal => Ok(()),
            std::cmp::Ordering::Greater => self.file.set_len(listed),
        }
    }

    /// Stores `size` bytes of `source`, or all of a shorter one, unless they are stored already.
    pub fn put(&mut self, source: impl Read, size: u64) -> io::Result<ContentId> {
        let (mut source, mut hasher, start) = (source.take(size), Sha256::new(), self.bytes());
        while source.limit() > 0 {
            if self.buffer.len() >= CHUNK {
                self.write_buffer()?;
            }
            let filled = self.buffer.len();
            self.buffer.resize(filled + source.limit().min(CHUNK as u64) as usize, 0);
            let count = source.read(&mut self.buffer[filled..])?;
            self.buffer.truncate(filled + count);
            hasher.update(&self.buffer[filled..]);
            if count == 0 {
                break;
            }
        }
        let digest = hasher.finalize().into();
        if let Some(id) = self.find(&digest) {
            self.written = self.written.min(start);
            self.buffer.truncate((start - self.written) as usize);
            return Ok(id);
        }
        self.table.push((digest, self.written + self.buffer.len() as u64));
        ContentId::try_from(self.table.len() - 1).map_err(io::Error::other)
    }

    fn find(&mut self, digest: &[u8; 32]) -> Option<ContentId> {
        let start = |digest: &[u8; 32]| digest.as_chunks().0[0];
        let new = self.table.iter().enumerate().skip(self.indexed);
        self.known.extend(new.map(|(id, (digest, _))| (start(digest), id as ContentId)));
        self.indexed = self.table.len();
        self.known.get(&start(digest)).copied().filter(|id| self.table[*id as usize].0 == *digest)
    }

    fn write_buffer(&mut self) -> io::Result<()> {
        self.file.write_all_at(&self.buffer, self.written)?;
        self.written += self.buffer.len() as u64;
        self.buffer.clear();
        Ok(())
    }

    /// Puts the new contents on disk, and returns them for the journal to list.
    pub fn flush(&mut self) -> io::Result<Vec<Content>> {
        if self.listed < self.table.len() {
            self.write_buffer()?;
            self.file.sync_data()?;
        }
        let content =
            |at: usize| Content { digest: self.table[at].0, size: self.size(at as ContentId) };
        Ok((self.listed..self.table.len()).map(content).collect())
    }

    /// Fails, after writing, if the bytes are not the ones that were saved.
    pub fn copy(&self, id: ContentId, sink: &mut impl Write) -> io::Result<()> {
        let (mut at, (digest, end)) = (self.start(id as usize), self.table[id as usize]);
        let (mut hasher, mut chunk) = (Sha256::new(), Vec::new());
        while at < end {
            chunk.resize((end - at).min(CHUNK as u64) as usize, 0);
            self.file.read_exact_at(&mut chunk, at)?;
            hasher.update(&chunk);
            sink.write_all(&chunk)?;
            at += chunk.len() as u64;
        }
        match hasher.finalize()[..] == digest {
            true => Ok(()),
            false => Err(io::Error::other("its saved copy is damaged")),
        }
    }

    pub fn read(&self, id: ContentId) -> io::Result<Vec<u8>> {
        let mut content = Vec::new();
        self.copy(id, &mut content).map(|()| content)
    }

    /// Copies a content to another store as it is. Damage stays detectable by the digest.
    pub fn carry(&self, id: ContentId, to: &mut Self) -> io::Result<ContentId> {
        let (mut at, (digest, end)) = (self.start(id as usize), self.table[id as usize]);
        while at < end {
            let (filled, count) = (to.buffer.len(), (end - at).min(CHUNK as u64));
            to.buffer.resize(filled + count as usize, 0);
            self.file.read_exact_at(&mut to.buffer[filled..], at)?;
            at += count;
            if to.buffer.len() >= CHUNK {
                to.write_buffer()?;
            }
        }
        to.table.push((digest, to.bytes() + self.size(id)));
        Ok((to.table.len() - 1) as ContentId)
    }
}
