//! Tilings, against dancing links.

use std::ops::ControlFlow;

use board_cover::{BigUint, Board, BoardCover, Limits, Pieces, Shard};
use dlx::choose::{mrv_chooser, no_tiebreak, prefer_any};
use itertools::Itertools;

use crate::measure::{compare, on_threads, two_threads, with_memory};

pub const PENTOMINOES: &str = ".##/##./.#. ##### ####/#... ###./..## ###/##. ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#. ####/.#.. ##./.#./.##";

fn puzzle(rows: usize, columns: usize, pieces: Pieces) -> BoardCover {
    BoardCover::new(Board::rectangle(rows, columns).unwrap(), pieces).unwrap()
}

pub fn count(rows: usize, columns: usize, pieces: &str) -> BigUint {
    puzzle(rows, columns, Pieces::named(pieces).unwrap()).count(&Limits::default()).unwrap()
}

fn visit_pentominoes() -> BigUint {
    let mut found = 0u64;
    let tally = |_| {
        found += 1;
        ControlFlow::<()>::Continue(())
    };
    let _ = puzzle(6, 10, Pieces::named("pentominoes").unwrap().once())
        .visit(Shard::WHOLE, &Limits::default(), tally)
        .unwrap();
    found.into()
}

/// The exact cover with one item for each cell and, if they are used `once`, for each piece.
fn by_dlx(rows: usize, columns: usize, pictures: &str, once: bool) -> BigUint {
    let mut options = Vec::new();
    for (piece, picture) in pictures.split(' ').enumerate() {
        let cells = picture
            .split('/')
            .enumerate()
            .flat_map(|(row, line)| line.match_indices('#').map(move |(column, _)| [row, column]))
            .collect_vec();
        let oriented = |motion: usize| {
            let moved = cells.iter().map(|cell| {
                [0, 1].map(|axis| {
                    if motion >> axis & 1 == 1 {
                        4 - cell[axis ^ (motion / 4)]
                    } else {
                        cell[axis ^ (motion / 4)]
                    }
                })
            });
            let least = [0, 1].map(|axis| moved.clone().map(|cell| cell[axis]).min().unwrap());
            moved.map(|cell| [cell[0] - least[0], cell[1] - least[1]]).sorted().collect_vec()
        };
        for (shape, top, left) in
            itertools::iproduct!((0..8).map(oriented).unique(), 0..rows, 0..columns)
        {
            if shape.iter().all(|[row, column]| top + row < rows && left + column < columns) {
                let items = shape
                    .iter()
                    .map(|[row, column]| (top + row) * columns + left + column)
                    .chain(once.then_some(rows * columns + piece));
                options.push(items.map(|item| item as dlx::Uint).collect_vec());
            }
        }
    }
    let items = rows * columns + if once { pictures.split(' ').count() } else { 0 };
    let mut problem = dlx::x::make_problem(items as dlx::Uint, 0, &options, dlx::OptOrder::Seq);
    let (mut solver, mut chooser) =
        (dlx::Solver::new(&mut problem), mrv_chooser(prefer_any(), no_tiebreak()));
    std::iter::from_fn(|| solver.next_solution(&mut chooser).then_some(())).count().into()
}

pub fn run(_: &crate::Options) {
    compare(
        "visit the pentomino tilings of 6 by 10",
        "dlx",
        20.0,
        on_threads(1, visit_pentominoes),
        || by_dlx(6, 10, PENTOMINOES, true),
    );
    crate::pentominoes::run();
    two_threads("visit the pentomino tilings of 6 by 10", 1.6, visit_pentominoes);
    compare(
        "count the L-tromino tilings of 9 by 9",
        "dlx",
        500.0,
        || count(9, 9, "l-tromino"),
        || by_dlx(9, 9, "##/#.", false),
    );
    with_memory("count the L-tromino tilings of 18 by 18", &["tilings", "18", "l-tromino"], 256.0);
    let dominoes =
        with_memory("count the domino tilings of 20 by 20", &["tilings", "20", "domino"], 256.0);
    assert_eq!(dominoes, "1269984011256235834242602753102293934298576249856", "OEIS A004003");
    crate::dominoes::run();
    crate::packings::run();
    crate::wide_boards::run();
}
