//! Unified diffs, by Myers's method in linear space.
//!
//! The search has a budget that grows with the input. Once it is spent, what is left is shown as
//! removed and added whole: longer than need be, but still exactly the change.

use std::collections::HashMap;
use std::fmt::Write;
use std::ops::Range;

const CONTEXT: usize = 3;
const BASE_BUDGET: usize = 20_000_000;
const BUDGET_PER_LINE: usize = 50;

/// Empty if nothing differs. Every line is shown, even of a binary file, so that a NUL cannot hide
/// a change from an approval. Bytes that are not UTF-8 are written `\xNN`.
pub fn unified(path: &str, old: &[u8], new: &[u8]) -> String {
    between(&format!("a/{path}"), &format!("b/{path}"), old, new)
}

/// As [`unified`], with the two names as given.
pub fn between(old_name: &str, new_name: &str, old: &[u8], new: &[u8]) -> String {
    let (old, new) = (lines(old), lines(new));
    let (edits, mut text) = (edits(&old, &new), String::new());
    if !edits.is_empty() {
        let _ = write!(text, "--- {old_name}\n+++ {new_name}\n");
    }
    for hunk in edits.chunk_by(|earlier, later| later.old.start - earlier.old.end <= 2 * CONTEXT) {
        let (first, last) = (&hunk[0], &hunk[hunk.len() - 1]);
        let (before, after) =
            (first.old.start.min(CONTEXT), (old.len() - last.old.end).min(CONTEXT));
        let old_range = range(first.old.start - before..last.old.end + after);
        let new_range = range(first.new.start - before..last.new.end + after);
        let _ = writeln!(text, "@@ -{old_range} +{new_range} @@");
        let mut shown = first.old.start - before;
        for edit in hunk {
            write_lines(&mut text, ' ', &old[shown..edit.old.start]);
            write_lines(&mut text, '-', &old[edit.old.clone()]);
            write_lines(&mut text, '+', &new[edit.new.clone()]);
            shown = edit.old.end;
        }
        write_lines(&mut text, ' ', &old[shown..shown + after]);
    }
    text
}

fn lines(content: &[u8]) -> Vec<&[u8]> {
    content.split_inclusive(|byte| *byte == b'\n').collect()
}

fn range(lines: Range<usize>) -> String {
    match lines.len() {
        0 => format!("{},0", lines.start),
        1 => format!("{}", lines.end),
        count => format!("{},{count}", lines.start + 1),
    }
}

fn write_lines(text: &mut String, mark: char, lines: &[&[u8]]) {
    for line in lines {
        text.push(mark);
        for chunk in line.utf8_chunks() {
            let _ = write!(text, "{}{}", chunk.valid(), chunk.invalid().escape_ascii());
        }
        if !line.ends_with(b"\n") {
            text.push_str("\n\\ No newline at end of file\n");
        }
    }
}

/// Lines of the old text, and the lines of the new one that take their place.
struct Edit {
    old: Range<usize>,
    new: Range<usize>,
}

/// A line's number, and an id that equal lines share.
#[derive(Clone, Copy)]
struct Line {
    at: usize,
    id: usize,
}

fn edits(old: &[&[u8]], new: &[&[u8]]) -> Vec<Edit> {
    let head = common(old.iter(), new.iter());
    let tail = common(old[head..].iter().rev(), new[head..].iter().rev());
    let (old, new) = (&old[head..old.len() - tail], &new[head..new.len() - tail]);
    let mut kept = Vec::new();
    let (old_shared, new_shared) = shared_lines(old, new);
    let mut budget = BASE_BUDGET + BUDGET_PER_LINE * (old.len() + new.len());
    align(&old_shared, &new_shared, &mut budget, &mut kept);
    kept.sort_unstable();

    let (mut edits, mut next) = (Vec::new(), (0, 0));
    for pair in kept.into_iter().chain([(old.len(), new.len())]) {
        if pair != next {
            edits.push(Edit {
                old: head + next.0..head + pair.0,
                new: head + next.1..head + pair.1,
            });
        }
        next = (pair.0 + 1, pair.1 + 1);
    }
    edits
}

fn common<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

fn ids(lines: &[Line]) -> impl DoubleEndedIterator<Item = usize> {
    lines.iter().map(|line| line.id)
}

/// A line that only one side has cannot be kept, so the search need not see it.
fn shared_lines(old: &[&[u8]], new: &[&[u8]]) -> (Vec<Line>, Vec<Line>) {
    let mut known = HashMap::new();
    let old =
        old.iter().enumerate().map(|(at, text)| Line { at, id: *known.entry(text).or_insert(at) });
    let mut old: Vec<_> = old.collect();
    let new =
        new.iter().enumerate().filter_map(|(at, text)| Some(Line { at, id: *known.get(text)? }));
    let new: Vec<_> = new.collect();
    let mut in_new = vec![false; old.len()];
    ids(&new).for_each(|id| in_new[id] = true);
    old.retain(|line| in_new[line.id]);
    (old, new)
}

/// Adds the pairs of lines that stay. Each level halves the edits, which bounds the recursion.
fn align(old: &[Line], new: &[Line], budget: &mut usize, kept: &mut Vec<(usize, usize)>) {
    let head = common(ids(old), ids(new));
    let tail = common(ids(&old[head..]).rev(), ids(&new[head..]).rev());
    let pair = |(old, new): (&Line, &Line)| (old.at, new.at);
    kept.extend(old.iter().zip(new).take(head).map(pair));
    kept.extend(old.iter().rev().zip(new.iter().rev()).take(tail).map(pair));
    let (old, new) = (&old[head..old.len() - tail], &new[head..new.len() - tail]);
    if !old.is_empty()
        && !new.is_empty()
        && let Some((x, y)) = middle(old, new, budget)
    {
        align(&old[..x], &new[..y], budget, kept);
        align(&old[x..], &new[y..], budget, kept);
    }
}

/// A point halfway along a shortest edit path, found by searching from both ends at once.
fn middle(old: &[Line], new: &[Line], budget: &mut usize) -> Option<(usize, usize)> {
    let (width, height) = (old.len(), new.len());
    *budget = budget.checked_sub(width + height)?;
    // The furthest `x` reached on each diagonal, `height + x - y`, counted from either corner.
    let mut forward = vec![None; width + height + 1];
    let mut backward = forward.clone();
    for cost in 0..=width + height {
        for reversed in [false, true] {
            let (own, other) =
                if reversed { (&mut backward, &forward) } else { (&mut forward, &backward) };
            let lowest = height.checked_sub(cost).unwrap_or((height + cost) % 2);
            for diagonal in (lowest..=(height + cost).min(width + height)).step_by(2) {
                let reached = |diagonal| own.get(diagonal).copied().flatten();
                let by_removal = reached(diagonal.wrapping_sub(1)).map(|x: usize| x + 1);
                let by_removal = by_removal.filter(|x| *x <= width);
                let by_addition = reached(diagonal + 1).filter(|x| *x <= diagonal);
                *budget = budget.checked_sub(1)?;
                let Some(x) = by_removal.max(by_addition).or((cost == 0).then_some(0)) else {
                    continue;
                };
                let y = height + x - diagonal;
                let equal = match reversed {
                    false => common(ids(&old[x..]), ids(&new[y..])),
                    true => common(ids(&old[..width - x]).rev(), ids(&new[..height - y]).rev()),
                };
                *budget = budget.checked_sub(equal)?;
                let (x, y) = (x + equal, y + equal);
                own[diagonal] = Some(x);
                if other[width + height - diagonal].is_some_and(|far| x + far >= width) {
                    return Some(if reversed { (width - x, height - y) } else { (x, y) });
                }
            }
        }
    }
    None
}
