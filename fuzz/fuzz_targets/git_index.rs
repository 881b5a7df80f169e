//! Paths written as an index of each version are read back. In any input, entries are bounded, and
//! a cut file gives only entries that the whole one has. Marking paths as skipped changes no other.
//! Words from: src/workspace/git/index.rs
#![no_main]

use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use belay::workspace::git::index::{self, Hash, Mark};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for hash in [Hash::Sha1, Hash::Sha256] {
        let whole = paths(data, hash);
        assert!(whole.len() <= data.len() / 62 && whole.iter().all(|path| path.len() < 4096));
        assert!(whole.starts_with(&paths(&data[..data.len() * 2 / 3], hash)));
        check_marking(data, hash);
    }
    let given: Vec<_> = data.split(|byte| *byte == 0).filter(|path| path.len() < 128).collect();
    for version in 2..=4 {
        assert_eq!(paths(&write(&given, version), Hash::Sha1), given);
        check_marking(&write(&given, version), Hash::Sha1);
    }
});

fn check_marking(file: &[u8], hash: Hash) {
    let is_chosen = |path: &Path| path.as_os_str().len().is_multiple_of(2);
    let marks = |file: &[u8], mark: Option<bool>| {
        let mut marks = Vec::new();
        let _ = index::read(file, hash, |entry| {
            let is_skipped = mark.filter(|_| is_chosen(entry.path)).unwrap_or(entry.is_skipped());
            marks.push((entry.path.as_os_str().to_owned(), entry.object.to_vec(), is_skipped));
        });
        marks
    };
    for (mark, is_skipped) in [(Mark::Skip(None), true), (Mark::Look, false)] {
        if let Ok(marked) = index::marked(file, hash, |path| is_chosen(path).then_some(&mark)) {
            assert_eq!(marks(&marked, None), marks(file, Some(is_skipped)));
        }
    }
}

fn paths(file: &[u8], hash: Hash) -> Vec<Vec<u8>> {
    let mut paths = Vec::new();
    let _ = index::read(file, hash, |entry| paths.push(entry.path.as_os_str().as_bytes().into()));
    paths
}

fn write(paths: &[&[u8]], version: u32) -> Vec<u8> {
    let mut file = [*b"DIRC", version.to_be_bytes(), (paths.len() as u32).to_be_bytes()].concat();
    let mut previous: &[u8] = &[];
    for path in paths {
        let (start, is_extended) = (file.len(), version > 2 && path.len() % 3 == 0);
        file.extend([0; 60]);
        file.extend([u8::from(is_extended) << 6, path.len() as u8]);
        file.extend(is_extended.then_some([0; 2]).iter().flatten());
        if version == 4 {
            let shared = previous.iter().zip(*path).take_while(|(a, b)| a == b).count();
            file.extend([&[(previous.len() - shared) as u8], &path[shared..], &[0]].concat());
        } else {
            file.extend(*path);
            file.resize(start + (file.len() + 1 - start).next_multiple_of(8), 0);
        }
        previous = path;
    }
    file
}
