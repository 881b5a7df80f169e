//! What the fuzz targets share.

pub mod wire;

/// Cuts an input into `N` parts at its first record separators (0x1E). Missing parts are empty.
pub fn parts<const N: usize>(data: &[u8]) -> [&[u8]; N] {
    let mut parts = data.splitn(N, |byte| *byte == 0x1e);
    std::array::from_fn(|_| parts.next().unwrap_or_default())
}

pub fn text_parts<const N: usize>(data: &[u8]) -> [String; N] {
    parts(data).map(|part| String::from_utf8_lossy(part).into())
}

/// Sizes to feed a streaming parser in: the smallest, and one that varies with the input.
pub fn piece_sizes(length: usize) -> [usize; 2] {
    [1, 2 + length % 23]
}

/// Pieces of `size` characters.
pub fn text_pieces(text: &str, size: usize) -> Vec<String> {
    text.chars().collect::<Vec<_>>().chunks(size).map(String::from_iter).collect()
}

/// Fails on anything that a terminal would act on.
#[track_caller]
pub fn assert_inert(text: &str) {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let active = text.chars().find(|&c| reorders(c) || c.is_control() && c != '\n' && c != '\t');
    assert_eq!(active, None, "in {text:?}");
}

/// Reads an input as a series of decisions. Once it is used up, each choice is the first.
pub struct Choices<'a>(pub &'a [u8]);

impl Choices<'_> {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0.split_off_first().map_or(0, |byte| usize::from(*byte) % limit)
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}
