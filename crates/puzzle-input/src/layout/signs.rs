//! Numbers the different signs of a drawing, so that a cell is stored as the index of its sign.

use std::collections::BTreeMap;

use super::legend::Legend;
use super::row::{Row, sign_of};
use crate::Span;

/// One of the different signs in a [`Drawing`](crate::Drawing).
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Sign<'a> {
    /// The sign. For a table's `1.0` it is `1`.
    pub text: &'a str,
    /// Whether the [`Legend`] lists it.
    pub is_listed: bool,
    /// The first cell that has it.
    pub first: Span<'a>,
}

/// The different signs in the order in which they occur, and the index of each cell's sign.
pub(super) fn number_signs<'a>(rows: &[Row<'a>], legend: &Legend<'_>) -> (Vec<Sign<'a>>, Vec<u32>) {
    let mut signs = Vec::new();
    let mut known = BTreeMap::new();
    let index_of = |&cell: &Span<'a>| {
        *known.entry(sign_of(cell)).or_insert_with_key(|&text| {
            signs.push(Sign { text, is_listed: legend.lists(text), first: cell });
            signs.len() as u32 - 1
        })
    };
    let indices = rows.iter().flat_map(|row| &row.cells).map(index_of).collect();
    (signs, indices)
}
