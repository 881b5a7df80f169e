//! Byte scans, written in fixed blocks so that the compiler turns them into vector instructions.

const BLOCK: usize = 64;

pub fn find(wanted: u8, text: &[u8]) -> Option<usize> {
    find_pair(text, text, |byte, _| byte == wanted)
}

/// The first index at which `test` accepts the bytes of both slices.
pub fn find_pair(first: &[u8], second: &[u8], test: impl Fn(u8, u8) -> bool) -> Option<usize> {
    let blocks = first.as_chunks::<BLOCK>().0.iter().zip(second.as_chunks::<BLOCK>().0);
    let clear = blocks.take_while(|(first, second)| {
        first.iter().zip(*second).fold(0, |any, (a, b)| any | u8::from(test(*a, *b))) == 0
    });
    let start = clear.count() * BLOCK;
    let mut rest = first[start..].iter().zip(&second[start..]);
    rest.position(|(a, b)| test(*a, *b)).map(|offset| start + offset)
}

pub fn count(wanted: u8, text: &[u8]) -> usize {
    // A block is shorter than 256 bytes, so its count fits in one.
    let in_block = |block: &[u8]| {
        usize::from(block.iter().fold(0u8, |sum, byte| sum.wrapping_add(u8::from(*byte == wanted))))
    };
    let (blocks, rest) = text.as_chunks::<BLOCK>();
    blocks.iter().map(|block| in_block(block)).sum::<usize>() + in_block(rest)
}
