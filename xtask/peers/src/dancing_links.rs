//! Counts tilings with the crate dlx, from placements that are worked out here.

use dlx::choose::{mrv_chooser, no_tiebreak, prefer_any};
use itertools::{Itertools, iproduct};

const PENTOMINOES: &str = ".##/##./.#. ##### ####/#... ###./..## ###/##. ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#. ####/.#.. ##./.#./.##";

/// Two places in [`PENTOMINOES`].
pub const I: usize = 1;
pub const X: usize = 9;

pub type Point = [usize; 3];

/// How many items must be covered, and the options. Any higher item is optional.
pub type Cover = (usize, Vec<Vec<usize>>);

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

/// A `pinned` piece has one placement of each symmetric class.
pub fn pentominoes(size: Point, pinned: Option<usize>) -> Cover {
    // Both sides number the cells with the longest side outermost.
    let size: Point = size.into_iter().sorted().rev().collect_array().unwrap();
    let (volume, mut options) = (size.iter().product::<usize>(), Vec::new());
    for (piece, picture) in PENTOMINOES.split(' ').enumerate() {
        for cells in placements(picture, size) {
            let is_least = (1..8).all(|mirrors| cells <= mirrored(&cells, mirrors, size));
            if is_least || pinned != Some(piece) {
                // Besides the item of each cell, an item for the piece has it used exactly once.
                options.push([items(&cells, size), vec![volume + piece]].concat());
            }
        }
    }
    (volume + 12, options)
}

pub fn l_trominoes(size: Point) -> Cover {
    let options = placements("##/#.", size).iter().map(|cells| items(cells, size)).collect();
    (size.iter().product(), options)
}

fn items(cells: &[Point], size: Point) -> Vec<usize> {
    cells.iter().map(|[a, b, c]| (a * size[1] + b) * size[2] + c).collect()
}

/// The solutions that dlx meets.
pub fn count((needed, options): &Cover) -> usize {
    let narrow = |&item: &usize| item as dlx::Uint;
    let options = options.iter().map(|items| items.iter().map(narrow).collect_vec()).collect_vec();
    let optional = options.iter().flatten().max().unwrap() + 1 - narrow(needed);
    let mut problem = dlx::x::make_problem(narrow(needed), optional, &options, dlx::OptOrder::Seq);
    let mut solver = dlx::Solver::new(&mut problem);
    let mut chooser = mrv_chooser(prefer_any(), no_tiebreak());
    std::iter::from_fn(|| solver.next_solution(&mut chooser).then_some(())).count()
}
