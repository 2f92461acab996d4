//! algospot-boardcover2.

use board_cover::{Board, BoardCover, Pieces};

use super::dots::{Dots, MOST_DOTS, board, count_dots, dots_of, draw, read_dots, read_size};
use super::prelude::*;

const SIDE: RangeInclusive<usize> = 1..=10;
const PIECE_CELLS: RangeInclusive<usize> = 3..=10;

/// The board and the piece.
type Case = (Dots, Dots);

fn random_piece(dice: &mut Dice) -> Dots {
    let (mut cells, size) = (vec![(0i32, 0i32)], dice.size(PIECE_CELLS));
    while cells.len() < size {
        let ((row, column), (down, right)) =
            (dice.pick(&cells), dice.pick(&[(0, 1), (1, 0), (0, -1), (-1, 0)]));
        cells = cells.into_iter().chain([(row + down, column + right)]).unique().collect();
    }
    let extent = |along: fn(&(i32, i32)) -> i32| {
        cells.iter().map(along).min().unwrap_or(0)..=cells.iter().map(along).max().unwrap_or(0)
    };
    extent(|cell| cell.0)
        .map(|row| extent(|cell| cell.1).map(|column| !cells.contains(&(row, column))).collect())
        .collect()
}

/// Whether the picture has no empty margin, which solutions may take for granted.
fn is_tight(piece: &Dots) -> bool {
    let has_row = |row: usize| piece[row].contains(&false);
    let has_column = |column: usize| piece.iter().any(|row| !row[column]);
    (0..piece.len()).all(has_row) && (0..piece[0].len()).all(has_column)
}

fn cover(board: Board, piece: &Dots) -> Result<BoardCover, InputError> {
    BoardCover::new(board, draw(piece).parse::<Pieces>()?.flipping(false))
}

pub(super) const PACKING: Format<Case> = Format {
    example: || (dots_of("..../..../#..#"), dots_of("###/#..")),
    read: |tokens| {
        let sizes = (read_size(tokens)?, read_size(tokens)?);
        let case = (read_dots(tokens, sizes.0)?, read_dots(tokens, sizes.1)?);
        match draw(&case.1).parse::<Pieces>() {
            Err(InputError::Invalid { .. }) => Err(tokens.error(ErrorKind::DisconnectedPiece)),
            other => other.map(|_| case),
        }
    },
    write: |(dots, piece)| {
        line([dots.len(), dots[0].len(), piece.len(), piece[0].len()]) + &draw(dots) + &draw(piece)
    },
    is_within_limits: |(dots, piece)| {
        let sides = [dots.len(), dots[0].len(), piece.len(), piece[0].len()];
        sides.iter().all(|side| SIDE.contains(side))
            && count_dots(dots) <= MOST_DOTS
            && PIECE_CELLS.contains(&(piece.len() * piece[0].len() - count_dots(piece)))
    },
    answer: |(dots, piece), limits, output| {
        let cover = cover(board(dots)?, piece)?;
        write_line(output, cover.pack(limits).map_err(|unproved| unproved.limit)?.pieces())
    },
    searches: |(dots, piece)| {
        let cover = board(&dots).and_then(|board| cover(board, &piece));
        one_search(cover.map(CaseSearch::Packing))
    },
    edge_cases: || {
        let cases = [
            ("#", "###"),
            ("././.", "###"),
            (".../##.", "###/#.."),
            ("##./...", "###/#.."),
            ("..../....", "##/##"),
            ("../..", "####"),
            // Each of these has room for one turn of the piece only.
            (".../.##", "###/#.."),
            ("../#./#.", "###/#.."),
            (".#/.#/..", "###/#.."),
            // The only copy that covers the first cell is in the way of two.
            ("#.#/.../...", "###"),
        ];
        cases.map(|(dots, piece)| (dots_of(dots), dots_of(piece))).to_vec()
    },
    worst_cases: |_| {
        let boards = [vec![vec![true; 10]; 5], vec![vec![true; 7]; 7]];
        let pieces = ["##/#.", "###", "###/#..", "###/.#.", ".#./###/..#"].map(dots_of);
        iproduct!(boards, pieces).collect()
    },
    generate: |dice| {
        let (rows, columns, open) =
            (dice.size(3..=*SIDE.end()), dice.size(3..=*SIDE.end()), dice.roll(75..=100));
        let mut dots = dice.grid(rows, columns, |dice| dice.chance(open));
        dots.iter_mut().flatten().filter(|dot| **dot).skip(MOST_DOTS).for_each(|dot| *dot = false);
        (dots, random_piece(dice))
    },
    shrink: |(dots, piece)| {
        let pieces = [cropped(piece), blanked(piece, true)].concat().into_iter().filter(is_tight);
        let pieces = pieces.map(|piece| (dots.clone(), piece));
        let on = |boards: Vec<Dots>| boards.into_iter().map(|dots| (dots, piece.clone()));
        on(cropped(dots)).chain(pieces).chain(on(blanked(dots, false))).collect()
    },
};
