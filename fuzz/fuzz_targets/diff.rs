//! Applying the diff to the old text gives the new one, and every hunk's header counts its lines.
//! Words from: src/format/diff.rs
#![no_main]

use belay::format::diff::unified;
use belay_fuzz::text_parts;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Commas make short lines, and so many of them, likely.
    let [old, new] = text_parts(data).map(|text| text.replace(',', "\n"));
    let diff = unified("file", old.as_bytes(), new.as_bytes());
    assert_eq!(diff.is_empty(), old == new);
    assert_eq!(apply(&old, &diff), new, "{diff}");
});

fn apply(old: &str, diff: &str) -> String {
    let old: Vec<_> = old.split_inclusive('\n').collect();
    let (mut new, mut read) = (Vec::new(), 0);
    for hunk in diff.split_inclusive('\n').skip(2).collect::<Vec<_>>().chunk_by(is_same_hunk) {
        let [before, after] = [1, 2].map(|word| range(hunk[0].split(' ').nth(word).unwrap()));
        new.extend(&old[read..before.start]);
        assert_eq!(side(hunk, '-'), old[before.clone()]);
        assert_eq!(new.len(), after.start);
        new.extend(side(hunk, '+'));
        assert_eq!(new.len(), after.end);
        read = before.end;
    }
    new.concat() + &old[read..].concat()
}

fn is_same_hunk(_: &&str, line: &&str) -> bool {
    !line.starts_with("@@")
}

/// From `-3,2` or `+7` to indexes.
fn range(word: &str) -> std::ops::Range<usize> {
    let (first, count) = word[1..].split_once(',').unwrap_or((&word[1..], "1"));
    let [first, count] = [first, count].map(|number| number.parse::<usize>().unwrap());
    let start = if count == 0 { first } else { first - 1 };
    start..start + count
}

fn side<'a>(hunk: &[&'a str], mark: char) -> Vec<&'a str> {
    let content = |(index, line): (usize, &&'a str)| {
        let text = line.strip_prefix([' ', mark])?;
        let is_unended = hunk.get(index + 1).is_some_and(|next| next.starts_with('\\'));
        Some(if is_unended { &text[..text.len() - 1] } else { text })
    };
    hunk.iter().enumerate().filter_map(content).collect()
}
