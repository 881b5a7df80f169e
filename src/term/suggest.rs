//! "Did you mean".

/// The known word that `typed` was most likely meant to be, if any is close.
pub fn suggest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let allowed = (typed.len() / 3).clamp(1, 3);
    let cost = |word: &str| match word.to_lowercase() {
        word if word.len() + allowed < typed.len() => usize::MAX,
        word if typed.len() >= 3 && word.starts_with(&typed) => usize::from(word != typed),
        word => distance(typed.as_bytes(), word.as_bytes()),
    };
    let costs = known.into_iter().map(|word| (cost(word), word));
    costs.filter(|&(cost, _)| cost <= allowed).min_by_key(|&(cost, _)| cost).map(|(_, word)| word)
}

/// The insertions, deletions, replacements and swaps of neighbours that turn `from` into `to`.
fn distance(from: &[u8], to: &[u8]) -> usize {
    let mut rows: Vec<Vec<usize>> = vec![(0..=to.len()).collect()];
    for i in 0..from.len() {
        let mut row = vec![i + 1];
        for j in 0..to.len() {
            let replaced = rows[i][j] + usize::from(from[i] != to[j]);
            let mut best = replaced.min(rows[i][j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && from[i] == to[j - 1] && from[i - 1] == to[j] {
                best = best.min(rows[i - 1][j - 1] + 1);
            }
            row.push(best);
        }
        rows.push(row);
    }
    rows[from.len()][to.len()]
}
