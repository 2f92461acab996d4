//! algospot-boardcover.

use board_cover::{BoardCover, Pieces};

use super::dots::{Dots, MOST_DOTS, board, count_dots, dots_of, draw, read_dots, read_size};
use super::prelude::*;

const SIDE: RangeInclusive<usize> = 1..=20;

/// The cells of every L-tromino that lies on the board.
fn trominoes(rows: usize, columns: usize) -> Vec<[(usize, usize); 3]> {
    let squares = (1..rows).cartesian_product(1..columns);
    squares
        .flat_map(|(row, column)| {
            [(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)]
                .into_iter()
                .array_combinations()
        })
        .collect()
}

fn cover(dots: &Dots) -> Result<BoardCover, InputError> {
    BoardCover::new(board(dots)?, Pieces::l_tromino())
}

pub(super) struct Tiling;

impl Format for Tiling {
    type Input = Dots;

    fn example(&self) -> Dots {
        dots_of("#####/#...#/#...#/#####")
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Dots, InputError> {
        let size = read_size(tokens)?;
        read_dots(tokens, size)
    }

    fn write(&self, dots: &Dots) -> String {
        line([dots.len(), dots[0].len()]) + &draw(dots)
    }

    fn is_within_limits(&self, dots: &Dots) -> bool {
        SIDE.contains(&dots.len()) && SIDE.contains(&dots[0].len()) && count_dots(dots) <= MOST_DOTS
    }

    fn answer(&self, dots: &Dots, limits: &Limits, output: &mut dyn Write) -> Answered {
        Ok(writeln!(output, "{}", cover(dots)?.count(limits)?)?)
    }

    fn searches(&self, dots: Dots) -> impl Iterator<Item = Searched> {
        once(cover(&dots).map(CaseSearch::Tilings))
    }

    fn edge_cases(&self) -> Vec<Dots> {
        let small = [".", "../.#", "../#.", "#./..", ".#/..", "...", "../../..", "#../.##", "#"];
        // Two pieces that start 64 cells apart, and so share bits in a mask of one word.
        let mut far_apart = dots_of("../.#/##/##/../#.");
        far_apart.iter_mut().for_each(|row| row.resize(16, false));
        small.map(dots_of).into_iter().chain([far_apart]).collect()
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<Dots> {
        let side = *SIDE.end();
        let far_corner = (0..side)
            .map(|row| (0..side).map(|column| row >= side - 6 && column >= side - 8).collect());
        vec![
            vec![vec![true; 8]; 6],
            vec![vec![true; 6]; 8],
            vec![vec![true; 12]; 4],
            far_corner.collect(),
        ]
    }

    /// Lays pieces side by side, so that most boards have tilings and touch their edges.
    fn generate(&self, dice: &mut Dice) -> Dots {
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
    }

    fn shrink(&self, dots: &Dots) -> Vec<Dots> {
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
    }
}
