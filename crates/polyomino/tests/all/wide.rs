//! Boards too wide for one sweep: pockets, local repair, and the guided list.

use std::collections::HashSet;
use std::ops::ControlFlow;

use itertools::Itertools;
use polyomino::*;

const L: &str = "##\n#.";

fn cover(board: Board, pieces: &str) -> Puzzle {
    let pieces = Pieces::named(pieces).unwrap_or_else(|| pieces.parse().unwrap());
    Puzzle::new(board, pieces).unwrap()
}

fn square(side: usize) -> Board {
    Board::rectangle(side, side).unwrap()
}

/// How many pieces there are of 1 to 5 cells. Only optional cells may be bare.
fn sizes(cover: &Puzzle, tiling: &Tiling) -> [usize; 5] {
    let mut bare = tiling.grid().cells().iter().positions(|&cell| cell == Cell::Bare);
    assert!(bare.all(|cell| cover.board().is_optional(cell)));
    let pieces = tiling.grid().cells().iter().filter(|it| matches!(it, Cell::Piece(_))).counts();
    [1, 2, 3, 4, 5].map(|size| pieces.values().filter(|&&cells| cells == size).count())
}

fn solved(board: Board, pieces: &str) -> [usize; 5] {
    let cover = cover(board, pieces);
    sizes(&cover, &cover.solve(&Limits::default()).unwrap().unwrap())
}

#[test]
#[ignore = "slow"]
fn supplies_are_met_on_wide_boards() {
    assert_eq!(solved(square(64), &format!("{L}\n\nx1\n#")), [1, 0, 1365, 0, 0]);
    assert_eq!(solved(square(33), &format!("x363\n{L}")), [0, 0, 363, 0, 0]);
    assert_eq!(solved(square(50), &format!("{L}\n\nx0-2\n#")), [1, 0, 833, 0, 0]);
    assert_eq!(solved(square(40), &format!("x300\n{L}\n\nx350\n##")), [0, 350, 300, 0, 0]);
    assert_eq!(solved(square(40), &format!("{L}\n\nx50\n.#.\n###\n.#.")), [0, 0, 450, 0, 50]);
}

#[test]
#[ignore = "slow"]
fn round_boards_boxes_and_optional_cells_are_solved() {
    let is_in_disc = |row: usize, column: usize| {
        row.abs_diff(25).pow(2) + column.abs_diff(25).pow(2) < 600 && (row, column) != (20, 31)
    };
    let disc = Board::new(51, 51, is_in_disc).unwrap();
    let area = disc.grid().cells().iter().filter(|&&free| free).count();
    assert_eq!(solved(disc, &format!("{L}\n\nx0-2\n#")), [area % 3, 0, area / 3, 0, 0]);
    let cube = Board::cuboid(10, 10, 10).unwrap();
    assert_eq!(solved(cube, &format!("{L}\n\nx1\n#")), [1, 0, 333, 0, 0]);
    let far_corners = |cell| cell == 0 || cell == 41 * 40 - 1;
    let optional = Board::rectangle(41, 40).unwrap().with_optional(far_corners);
    assert_eq!(solved(optional, L), [0, 0, 546, 0, 0]);
}

#[test]
fn a_pocket_is_named_wherever_it_lies() {
    // A room of 2 by 2, at the end of a straight passage.
    let walls = ["#####", "....#", "##..#", ".####"].map(str::as_bytes);
    for (top, left) in [(0, 26), (27, 26), (27, 10), (14, 14), (3, 1)] {
        let is_wall = |row: usize, column: usize| {
            let line = walls.get(row.wrapping_sub(top));
            line.and_then(|line| line.get(column.wrapping_sub(left))) == Some(&b'#')
        };
        let board = Board::new(31, 31, |row, column| !is_wall(row, column)).unwrap();
        let cover = cover(board, L);
        let Some(Obstacle::Pocket { cell, .. }) = cover.obstacle() else {
            panic!("{top},{left}: {:?}", cover.obstacle())
        };
        assert!((top..top + 4).contains(&cell.row) && (left..left + 5).contains(&cell.column));
        assert_eq!(cover.count(&Limits::default()), Ok(BigUint::ZERO));
    }
}

/// Each L-tetromino on a side of the diamond forces the next, and no small window shows it.
#[test]
fn a_pocket_may_run_along_the_outline() {
    let from_middle = |line: usize| (2 * line).abs_diff(47);
    let diamond = Board::new(48, 48, |row, column| from_middle(row) + from_middle(column) <= 48);
    let obstacle = cover(diamond.unwrap(), "###\n#..").obstacle();
    assert!(matches!(obstacle, Some(Obstacle::Pocket { .. })), "{obstacle:?}");
}

fn first_of(cover: &Puzzle, shard: Shard, most: usize) -> Vec<Tiling> {
    let mut found = Vec::new();
    let keep = |tiling| {
        found.push(tiling);
        if found.len() == most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let _ = cover.visit(shard, &Limits::default(), keep).unwrap();
    found
}

#[test]
#[ignore = "slow"]
fn a_wide_list_starts_at_a_known_tiling() {
    let limits = Limits::default();
    let cover = cover(square(39), L);
    let list = first_of(&cover, Shard::WHOLE, 100);
    assert_eq!(Some(&list[0]), cover.solve(&limits).unwrap().as_ref());
    assert_eq!(list.iter().collect::<HashSet<_>>().len(), 100);
    assert!(list.iter().all(|tiling| sizes(&cover, tiling) == [0, 0, 507, 0, 0]));
    assert_eq!(cover.iter(&limits).take(100).map(Result::unwrap).collect_vec(), list);
    assert_eq!(first_of(&cover, Shard::new(1, 2).unwrap(), 1), list[..1]);
    assert_eq!(first_of(&cover.up_to_symmetry(), Shard::WHOLE, 3).len(), 3);
}

#[test]
fn a_short_search_finds_only_real_tilings() {
    let is_solved = |board, pieces: &str| cover(board, pieces).is_soon_solved(&Limits::default());
    assert_eq!(is_solved(square(39), L), Ok(true));
    assert_eq!(is_solved(square(20), &format!("{L}\n\nx1\n#")), Ok(true));
    assert_eq!(is_solved(square(3), L), Ok(false));
    assert_eq!(is_solved(square(4), L), Ok(false));
}

#[test]
#[ignore = "slow"]
fn a_short_search_gives_up_without_a_deadline() {
    let pieces = Pieces::named("pentominoes").unwrap().choose("UX").unwrap();
    let hard = Puzzle::new(square(50), pieces).unwrap();
    assert_eq!(hard.is_soon_solved(&Limits::none()), Ok(false));
}
