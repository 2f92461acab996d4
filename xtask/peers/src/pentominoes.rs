//! The twelve pentominoes in rectangles and boxes, against dancing links.

use std::time::{Duration, Instant};

use board_cover::{BigUint, Board, BoardCover, Limits, Pieces};
use dlx::choose::{mrv_chooser, no_tiebreak, prefer_any};
use itertools::{Itertools, iproduct};

use crate::measure::{LEAST_TIME, compare, on_threads, print_ratio, timed};
use crate::tilings::PENTOMINOES;

/// Two places in [`PENTOMINOES`].
const I: usize = 1;
const X: usize = 9;

type Point = [usize; 3];

fn ours([rows, columns, layers]: Point, unique: bool) -> impl Fn() -> BigUint {
    on_threads(1, move || {
        let board = Board::cuboid(rows, columns, layers).unwrap();
        let cover = BoardCover::new(board, Pieces::named("pentominoes").unwrap().once()).unwrap();
        let cover = if unique { cover.up_to_symmetry() } else { cover };
        cover.count(&Limits::default()).unwrap()
    })
}

/// Mirrors `cells` along each axis whose bit is set, within a box of this size.
fn mirrored(cells: &[Point], mirrors: usize, size: Point) -> Vec<Point> {
    let along = |cell: &Point, axis: usize| match mirrors >> axis & 1 {
        0 => cell[axis],
        _ => size[axis] - 1 - cell[axis],
    };
    cells.iter().map(|cell| [0, 1, 2].map(|axis| along(cell, axis))).sorted().collect()
}

/// Every placement of a flat piece in a box.
fn placements(picture: &str, size: Point) -> Vec<Vec<Point>> {
    let rows = picture.split('/').enumerate();
    let cells =
        rows.flat_map(|(row, line)| line.match_indices('#').map(move |(at, _)| [0, row, at]));
    let cells = cells.collect_vec();
    let mut all = Vec::new();
    for (axes, mirrors) in iproduct!((0..3).permutations(3), 0..8) {
        let turned = cells.iter().map(|cell| [0, 1, 2].map(|axis| cell[axes[axis]])).collect_vec();
        let own = [0, 1, 2].map(|axis| turned.iter().map(|cell| cell[axis] + 1).max().unwrap());
        let shape = mirrored(&turned, mirrors, own);
        let starts = |axis: usize| 0..(size[axis] + 1).saturating_sub(own[axis]);
        for (a, b, c) in iproduct!(starts(0), starts(1), starts(2)) {
            all.push(shape.iter().map(|cell| [cell[0] + a, cell[1] + b, cell[2] + c]).collect());
        }
    }
    all.into_iter().unique().collect()
}

/// The tilings that dlx meets. A `pinned` piece has one placement of each symmetric class.
fn by_dlx(size: Point, pinned: Option<usize>) -> usize {
    let volume: usize = size.iter().product();
    let mut options = Vec::new();
    for (piece, picture) in PENTOMINOES.split(' ').enumerate() {
        for cells in placements(picture, size) {
            let is_least = (1..8).all(|mirrors| cells <= mirrored(&cells, mirrors, size));
            if is_least || pinned != Some(piece) {
                let items = cells.iter().map(|[a, b, c]| (a * size[1] + b) * size[2] + c);
                let items = items.chain([volume + piece]).map(|item| item as dlx::Uint);
                options.push(items.collect_vec());
            }
        }
    }
    let items = (volume + 12) as dlx::Uint;
    let mut problem = dlx::x::make_problem(items, 0, &options, dlx::OptOrder::Seq);
    let mut solver = dlx::Solver::new(&mut problem);
    let mut chooser = mrv_chooser(prefer_any(), no_tiebreak());
    std::iter::from_fn(|| solver.next_solution(&mut chooser).then_some(())).count()
}

/// dlx takes so long that only a short job is run again, in turns with ours. Returns both answers.
fn against_dlx(work: &str, size: Point, pinned: Option<usize>, target: f64) -> (BigUint, usize) {
    let ours = ours(size, pinned.is_some());
    // Both sides number the cells with the longest side outermost.
    let longest_first = size.into_iter().sorted().rev().collect_array().unwrap();
    let started = Instant::now();
    let (mut our_best, count) = timed(&ours);
    let mut their_best = Duration::MAX;
    loop {
        let (theirs, met) = timed(|| by_dlx(longest_first, pinned));
        their_best = their_best.min(theirs);
        our_best = our_best.min(timed(&ours).0);
        if started.elapsed() >= LEAST_TIME {
            let peer = if pinned.is_some() { "dlx, same piece pinned" } else { "dlx" };
            print_ratio(work, our_best, peer, their_best, target);
            return (count, met);
        }
    }
}

pub fn run() {
    let rectangle = [6, 10, 1];
    let work = "count the pentomino tilings of 6 by 10";
    assert_eq!(against_dlx(work, rectangle, None, 100.0), (9356u32.into(), 9356));
    let unique = ours(rectangle, true);
    compare(work, "`--unique`", 1.0 / 1.2, ours(rectangle, false), || unique() * 4u32);

    // The pieces are those that board-cover pins. Where one lies on a mirror plane, board-cover also
    // confines a second piece, while dlx meets and counts the mirror images.
    for (size, pinned, classes) in [([2, 5, 6], X, 264usize), ([3, 4, 5], I, 3940)] {
        let work = format!("count the pentominoes in {}, `--unique`", size.iter().join("x"));
        let (count, met) = against_dlx(&work, size, Some(pinned), 20.0);
        assert_eq!(count, classes.into());
        assert!((classes..8 * classes).contains(&met), "{work}: dlx met {met}");
    }
}
