//! A set of exact values, and a search for all of them in one pass.

use std::collections::BTreeSet;
use std::ops::Bound::{Included, Unbounded};

use super::{Found, Scan};

/// Anything shorter turns up in ordinary text by chance.
const SHORTEST: usize = 6;
/// A longer value is kept in pieces, which bounds the work at each position.
const LONGEST: usize = 512;
const FILTER_BITS: u32 = 16;

pub struct Values {
    sorted: BTreeSet<Box<[u8]>>,
    /// A bit for the hash of each value's first bytes, so that most positions cost one look-up.
    openings: [u64; (1 << FILTER_BITS) / 64],
}

impl Values {
    pub const fn new() -> Self {
        Self { sorted: BTreeSet::new(), openings: [0; _] }
    }

    pub fn insert(&mut self, mut value: &str) {
        while let Some(opening) = value.as_bytes().first_chunk() {
            let (word, bit) = filter_slot(opening);
            self.openings[word] |= bit;
            let end = value.floor_char_boundary(LONGEST);
            self.sorted.insert(value.as_bytes()[..end].into());
            if end == value.len() {
                break;
            }
            // The pieces overlap, so that they share one mask and the last is long enough.
            value = &value[value.floor_char_boundary(LONGEST / 2)..];
        }
    }

    pub fn find(&self, text: &[u8], start: usize, scan: &mut Scan) {
        if self.sorted.is_empty() {
            return;
        }
        for from in start..text.len() {
            let rest = &text[from..];
            if rest
                .first_chunk()
                .map(filter_slot)
                .is_some_and(|(w, bit)| self.openings[w] & bit == 0)
            {
                continue;
            }
            if let Some(length) = self.longest_at_start_of(rest) {
                scan.found.push(Found { from, secret: from..from + length });
            }
            if rest.len() < LONGEST && self.could_grow_from(rest) {
                scan.undecided = scan.undecided.min(from);
            }
        }
    }

    fn longest_at_start_of(&self, mut text: &[u8]) -> Option<usize> {
        loop {
            let before = self.sorted.range::<[u8], _>((Unbounded, Included(text))).next_back()?;
            if text.starts_with(before) {
                return Some(before.len());
            }
            // Any value that does start the text also starts its neighbour in the order.
            text = &text[..text.iter().zip(before).take_while(|(a, b)| a == b).count()];
        }
    }

    fn could_grow_from(&self, text: &[u8]) -> bool {
        let mut after = self.sorted.range::<[u8], _>((Included(text), Unbounded));
        after.find(|value| ***value != *text).is_some_and(|value| value.starts_with(text))
    }
}

fn filter_slot(&[a, b, c, d, e, f]: &[u8; SHORTEST]) -> (usize, u64) {
    let mixed = u64::from_le_bytes([a, b, c, d, e, f, 0, 0]).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hash = mixed >> (u64::BITS - FILTER_BITS);
    ((hash / 64) as usize, 1 << (hash % 64))
}
