//! Simpler versions of numbers, lists and grids, the boldest first.

use std::ops::Range;

use itertools::Itertools;

/// Numbers from `least` up towards `number`, halving the distance each time.
pub(crate) fn smaller(number: usize, least: usize) -> impl Iterator<Item = usize> + Clone {
    let gaps = std::iter::successors(Some(number.saturating_sub(least)), |gap| Some(gap / 2));
    gaps.take_while(|&gap| gap > 0).map(move |gap| number - gap)
}

/// Stretches to cut out of a list: halves, quarters and so on, while there are not too many.
pub(crate) fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let most = if length > 1000 { 8 } else { 64 };
    let sizes = std::iter::successors(Some(length.div_ceil(2)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    let sizes = sizes.take_while(move |&size| size > 0 && length / size <= most);
    sizes.flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

/// The list without each of its [`stretches`].
pub(crate) fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    stretches(items.len()).map(|cut| [&items[..cut.start], &items[cut.end..]].concat())
}

/// The list with one item replaced by each of its `simpler` versions.
pub(crate) fn one_simpler<T: Clone, I: IntoIterator<Item = T>>(
    items: &[T],
    simpler: impl Fn(&T) -> I,
) -> Vec<Vec<T>> {
    let replace = |(index, item)| {
        simpler(item)
            .into_iter()
            .map(move |item| [&items[..index], &[item], &items[index + 1..]].concat())
    };
    items.iter().enumerate().flat_map(replace).collect()
}

/// The [`shorter`] lists and then, if there are only a few items, those with [`one_simpler`].
pub(crate) fn shorter_or_simpler<T: Clone>(items: &[T], simpler: fn(&T) -> Vec<T>) -> Vec<Vec<T>> {
    const FEW: usize = 4;
    let simpler = if items.len() <= FEW { one_simpler(items, simpler) } else { Vec::new() };
    shorter(items).chain(simpler).collect()
}

/// The grid without some rows, or without some columns.
pub(crate) fn cropped<T: Clone>(grid: &[Vec<T>]) -> Vec<Vec<Vec<T>>> {
    let narrower = stretches(grid[0].len()).map(|cut| {
        grid.iter().map(|row| [&row[..cut.start], &row[cut.end..]].concat()).collect_vec()
    });
    shorter(grid)
        .interleave(narrower)
        .filter(|grid| !grid.is_empty() && !grid[0].is_empty())
        .collect()
}

/// The grid with a stretch of its cells, in reading order, set to `blank`.
pub(crate) fn blanked<T: Clone + PartialEq>(grid: &[Vec<T>], blank: T) -> Vec<Vec<Vec<T>>> {
    let filled = grid.iter().flatten().positions(|cell| *cell != blank).collect_vec();
    let without = |cut: Range<usize>| {
        let mut simpler = grid.to_vec();
        filled[cut]
            .iter()
            .for_each(|cell| simpler[cell / grid[0].len()][cell % grid[0].len()] = blank.clone());
        simpler
    };
    stretches(filled.len()).map(without).collect()
}
