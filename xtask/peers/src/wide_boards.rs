//! Boards too wide for one sweep: a pocket, limited supplies, and the start of a list.

use board_cover::{Board, BoardCover, Limits};

use crate::measure::with_memory;

const L_TROMINO: &str = "##\n#.";
const WITH_ONE_SQUARE: &str = "##\n#.\n\nx1\n#";

/// The name of each piece of work, what it is, and the pieces or tilings that it must find.
const ROWS: [(&str, &str, &str); 5] = [
    ("pocket", "solve 999 by 999 with an impossible far corner", "0"),
    ("square", "solve 64 by 64 with L-trominoes and one square", "1366"),
    ("million", "solve 1,000 by 1,000 with L-trominoes and one square", "333334"),
    ("two", "solve 40 by 40 with 300 L-trominoes and 350 dominoes", "650"),
    ("list", "list 100 L-tromino tilings of 39 by 39", "100"),
];

fn puzzle(side: usize, blocked: &[(usize, usize)], pieces: &str) -> BoardCover {
    let board = Board::new(side, side, |row, column| !blocked.contains(&(row, column)));
    BoardCover::new(board.unwrap(), pieces.parse().unwrap()).unwrap()
}

/// Does the work with this name, in a process of its own.
pub fn work(name: &str) -> usize {
    let limits = Limits::default();
    let solve = |cover: BoardCover| cover.solve(&limits).unwrap().map_or(0, |it| it.pieces());
    match name {
        "pocket" => solve(puzzle(999, &[(996, 996), (996, 997), (997, 996)], L_TROMINO)),
        "square" => solve(puzzle(64, &[], WITH_ONE_SQUARE)),
        "million" => solve(puzzle(1000, &[], WITH_ONE_SQUARE)),
        "two" => solve(puzzle(40, &[], "x300\n##\n#.\n\nx350\n##")),
        "list" => puzzle(39, &[], L_TROMINO).iter(&limits).take(100).flatten().count(),
        other => panic!("there is no work {other}"),
    }
}

pub fn run() {
    for (name, description, answer) in ROWS {
        assert_eq!(with_memory(description, &["wide", name], 320.0), answer);
    }
}
