//! Puzzles to test on, and short ways to ask about them.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::str::FromStr;

use board_cover::*;
use itertools::Itertools;
use proptest::prelude::*;

pub(crate) type Cells = BTreeSet<(i32, i32)>;

pub(crate) fn count(cover: &BoardCover) -> BigUint {
    cover.count(&Limits::default()).unwrap()
}

pub(crate) fn list(cover: &BoardCover, shard: Shard) -> Vec<Tiling> {
    let mut found = Vec::new();
    let keep = |tiling| {
        found.push(tiling);
        ControlFlow::<()>::Continue(())
    };
    let _ = cover.visit(shard, &Limits::default(), keep).unwrap();
    found
}

pub(crate) fn rectangle(rows: usize, columns: usize, pieces: Pieces) -> BoardCover {
    BoardCover::new(Board::rectangle(rows, columns).unwrap(), pieces).unwrap()
}

pub(crate) fn named(name: &str) -> Pieces {
    Pieces::named(name).unwrap()
}

pub(crate) fn boards(most_side: usize) -> impl Strategy<Value = Board> {
    (1..=most_side, 1..=most_side, any::<[u64; 3]>(), any::<bool>()).prop_map(
        |(rows, columns, [a, b, c], holes)| {
            Board::new(rows, columns, |row, column| {
                !holes || (a | b | c) >> (row * columns + column) & 1 == 1
            })
            .unwrap()
        },
    )
}

pub(crate) fn pieces() -> impl Strategy<Value = Pieces> {
    let files = vec![
        "##",
        "##\n#.\n\nO x1\n#",
        "D x2\n##\n\n##\n#.\n\n###",
        "T x1\n###\n.#.\n\n##\n\nx1\n#",
        "###\n#..\n\n##",
        "x1\n##\n#.\n\n##\n\nx1\n#",
    ];
    (prop::sample::select(files), any::<[bool; 2]>()).prop_map(|(file, [turning, flipping])| {
        Pieces::from_str(file).unwrap().turning(turning).flipping(flipping)
    })
}

pub(crate) fn partition(tiling: &Tiling) -> BTreeSet<Cells> {
    let columns = tiling.grid().columns();
    let covered =
        tiling.grid().cells().iter().enumerate().filter(|(_, cell)| matches!(cell, Cell::Piece(_)));
    let by_piece =
        covered.map(|(index, cell)| (cell, ((index / columns) as i32, (index % columns) as i32)));
    by_piece.into_grouping_map().collect().into_values().collect()
}

/// The same puzzle, tied to one far cell by a piece that only it needs: too wide for the bitboard.
pub(crate) fn too_wide_for_the_bitboard(board: &Board, file: &str) -> BoardCover {
    let far = board.grid().columns() + 70;
    let is_free = |row: usize, column: usize| match row < board.grid().rows()
        && column < board.grid().columns()
    {
        true => board.grid()[row * board.grid().columns() + column],
        false => row == far && column == far,
    };
    let pieces = Pieces::from_str(&format!("{file}\n\nfar x1\n#")).unwrap();
    BoardCover::new(Board::new(far + 1, far + 1, is_free).unwrap(), pieces).unwrap()
}
