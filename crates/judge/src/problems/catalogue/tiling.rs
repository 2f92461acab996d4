//! algospot-boardcover.

use board_cover::{BoardCover, Pieces};

use super::dots::{Dots, MOST_DOTS, board, count_dots, dots_of, draw, read_dots, read_size};
use super::prelude::*;

const SIDE: RangeInclusive<usize> = 1..=20;

/// The cells of every L-tromino that lies on the board.
fn trominoes(rows: usize, columns: usize) -> Vec<[(usize, usize); 3]> {
    let in_square = |(row, column): (usize, usize)| {
        let cells = [(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)];
        cells.into_iter().array_combinations()
    };
    iproduct!(1..rows, 1..columns).flat_map(in_square).collect()
}

fn cover(dots: &Dots) -> Result<BoardCover, InputError> {
    BoardCover::new(board(dots)?, Pieces::l_tromino())
}

pub(super) const TILING: Format<Dots> = Format {
    example: || dots_of("#####/#...#/#...#/#####"),
    read: |tokens| {
        let size = read_size(tokens)?;
        read_dots(tokens, size)
    },
    write: |dots| line([dots.len(), dots[0].len()]) + &draw(dots),
    is_within_limits: |dots| {
        SIDE.contains(&dots.len()) && SIDE.contains(&dots[0].len()) && count_dots(dots) <= MOST_DOTS
    },
    answer: |dots, limits, output| write_line(output, cover(dots)?.count(limits)?),
    searches: |dots| one_search(cover(&dots).map(CaseSearch::Tilings)),
    edge_cases: || {
        let small = [".", "../.#", "../#.", "#./..", ".#/..", "...", "../../..", "#../.##", "#"];
        // Two pieces that start 64 cells apart, and so share bits in a mask of one word.
        let mut far_apart = dots_of("../.#/##/##/../#.");
        far_apart.iter_mut().for_each(|row| row.resize(16, false));
        small.map(dots_of).into_iter().chain([far_apart]).collect()
    },
    worst_cases: |_| {
        let side = *SIDE.end();
        let far_corner = (0..side)
            .map(|row| (0..side).map(|column| row >= side - 6 && column >= side - 8).collect());
        let open = [(6, 8), (8, 6), (4, 12)].map(|(rows, columns)| vec![vec![true; columns]; rows]);
        open.into_iter().chain([far_corner.collect()]).collect()
    },
    // Lays pieces side by side, so that most boards have tilings and touch their edges.
    generate: |dice| {
        let (rows, columns) = (dice.size(2..=*SIDE.end()), dice.size(2..=*SIDE.end()));
        let mut dots = vec![vec![false; columns]; rows];
        let seed = (dice.roll(0..=rows - 1), dice.roll(0..=columns - 1));
        let mut pieces = dice.shuffled(&trominoes(rows, columns));
        pieces.sort_by_key(|piece| {
            piece.iter().map(|cell| cell.0.abs_diff(seed.0).max(cell.1.abs_diff(seed.1))).max()
        });
        for piece in pieces {
            if piece.iter().all(|&(row, column)| !dots[row][column])
                && count_dots(&dots) + 3 < MOST_DOTS
            {
                piece.iter().for_each(|&(row, column)| dots[row][column] = true);
            }
        }
        if dice.chance(20) {
            dots[seed.0][seed.1] ^= true;
        }
        dots
    },
    shrink: |dots| {
        let on_dots = trominoes(dots.len(), dots[0].len())
            .into_iter()
            .filter(|piece| piece.iter().all(|&(row, column)| dots[row][column]));
        let without = |piece: [(usize, usize); 3]| {
            let mut simpler = dots.clone();
            piece.iter().for_each(|&(row, column)| simpler[row][column] = false);
            simpler
        };
        let mut simpler =
            [cropped(dots), blanked(dots, false), on_dots.map(without).collect()].concat();
        // An area that is no longer a multiple of three seldom fails in the same way.
        simpler.sort_by_key(|other| count_dots(other) % 3 != count_dots(dots) % 3);
        simpler
    },
};
