//! Finds all that can be walked to from some cells, breadth first.

/// The `seeds` and then what is reached from them, nearest first. It stops once it has `most`, or
/// a few more. `claim` is asked about each neighbour, and must agree at most once to any cell, and
/// never to a seed.
pub(crate) fn flood<Cells: Iterator<Item = usize>>(
    seeds: &[usize],
    most: usize,
    beside: impl Fn(usize) -> Cells,
    mut claim: impl FnMut(usize) -> bool,
) -> Vec<usize> {
    let mut reached = seeds.to_vec();
    // The list is its own queue: the cells from `next` on have neighbours still to look at.
    let mut next = 0;
    while next < reached.len() && reached.len() < most {
        reached.extend(beside(reached[next]).filter(|&neighbour| claim(neighbour)));
        next += 1;
    }
    reached
}
