//! Classes of symmetric tilings in boxes and around placed pieces, against moving whole tilings.

use std::collections::{BTreeSet, HashSet};

use board_cover::*;
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use crate::support::{count, list, named};

type Cube = [usize; 3];

/// The cubes of each piece.
type Partition = BTreeSet<BTreeSet<Cube>>;

/// The cells that have each key, leaving out those that have none.
fn groups<K: Ord>(size: Cube, keys: impl Iterator<Item = Option<K>>) -> Vec<(K, BTreeSet<Cube>)> {
    let mut groups = std::collections::BTreeMap::<K, BTreeSet<Cube>>::new();
    for (cube, key) in iproduct!(0..size[0], 0..size[1], 0..size[2]).zip_eq(keys) {
        if let Some(key) = key {
            groups.entry(key).or_default().insert(cube.into());
        }
    }
    groups.into_iter().collect()
}

fn pieces_of(size: Cube, tiling: &Tiling) -> Partition {
    let number = |cell: &Cell| if let Cell::Piece(number) = cell { Some(*number) } else { None };
    groups(size, tiling.grid().cells().iter().map(number)).into_iter().map(|it| it.1).collect()
}

/// Reorders the axes, and mirrors those whose bit is set.
fn moved(pieces: &Partition, size: Cube, (axes, mirrors): &(Vec<usize>, usize)) -> Partition {
    let along = |cube: &Cube, axis: usize| match mirrors >> axis & 1 {
        0 => cube[axes[axis]],
        _ => size[axes[axis]] - 1 - cube[axes[axis]],
    };
    let image = |cube| [0, 1, 2].map(|axis| along(cube, axis));
    pieces.iter().map(|piece| piece.iter().map(image).collect()).collect()
}

/// Each letter is one placed domino. Most boards have less symmetry than their free cells alone.
const BOARDS: [&str; 11] = [
    "..\n..\n---\n..\n..",
    "...\n...\n---\n...\n...",
    "...\n---\n...\n---\n...",
    ".\n.\n---\n.\n.\n---\n.\n.\n---\n.\n.",
    "?.?\n...\n---\n...\n?.?",
    "?..\n...\n..?",
    "AA..BB\nCC..DD",
    "AA...BC\nDD...BC",
    "AA#\n...\n...\n...",
    "AA\nBB\n---\n..\n..",
    "...\n...\n---\nAAB\nCCB",
];

proptest! {
    #[test]
    fn unique_keeps_one_of_each_class(
        text in prop::sample::select(&BOARDS[..]),
        [spot, corner] in prop::array::uniform2(prop::sample::select(vec!["x0", "x1", "x0-1", "x1-2"])),
    ) {
        let board: Board = text.parse()?;
        let size = [board.layers(), board.grid().rows() / board.layers(), board.grid().columns()];
        let signs = || text.chars().filter(|sign| !"\n-".contains(*sign));
        let those = |wanted: fn(&char) -> bool| -> Partition {
            groups(size, signs().map(|sign| Some(sign).filter(wanted))).into_iter().map(|it| it.1).collect()
        };
        let features = [those(|&sign| sign == '.'), those(|&sign| sign == '?'), those(char::is_ascii_uppercase)];
        let keeps_the_board = |motion: &_| features.iter().all(|it| moved(it, size, motion) == *it);
        let motions = iproduct!((0..3).permutations(3), 0..8).filter(keeps_the_board).collect_vec();
        let class = |tiling: &Tiling| {
            let pieces = pieces_of(size, tiling);
            motions.iter().map(|motion| moved(&pieces, size, motion)).min()
        };

        let cover = BoardCover::new(board, format!("{spot}\n#\n\n{corner}\n##\n#.\n\n##").parse()?)?;
        let classes: HashSet<_> = list(&cover, Shard::WHOLE).iter().map(class).collect();
        let unique = cover.up_to_symmetry();
        prop_assert_eq!(count(&unique), classes.len().into());
        prop_assert_eq!(list(&unique, Shard::WHOLE).iter().map(class).collect::<HashSet<_>>(), classes);
    }
}

fn unique_in_a_box([rows, columns, layers]: [usize; 3], pieces: Pieces) -> BigUint {
    let board = Board::cuboid(rows, columns, layers).unwrap();
    count(&BoardCover::new(board, pieces).unwrap().up_to_symmetry())
}

#[test]
fn boxes_have_their_known_solutions() {
    assert_eq!(unique_in_a_box([3, 3, 3], named("soma").once()), 240u32.into());
    assert_eq!(unique_in_a_box([2, 3, 10], named("pentominoes").once()), 12u32.into());
    for thin in [[1, 3, 20], [20, 1, 3]] {
        assert_eq!(unique_in_a_box(thin, named("pentominoes").once()), 2u32.into());
    }
}

#[test]
fn a_mirror_is_no_symmetry_for_a_solid_piece_without_its_twin() {
    // Two screws fill the cube in 6 ways, which are turns of each other.
    let screw = || "##\n#.\n---\n..\n#.".parse::<Pieces>().unwrap();
    assert_eq!(
        count(&BoardCover::new(Board::cuboid(2, 2, 2).unwrap(), screw()).unwrap()),
        6u32.into()
    );
    assert_eq!(unique_in_a_box([2, 2, 2], screw()), BigUint::ONE);
    // A flat board is mirrored by turning it over, which the unused screw allows.
    let with_a_screw = "###\n#..\n\nx0-1\n##\n#.\n---\n..\n#.".parse().unwrap();
    assert_eq!(unique_in_a_box([2, 4, 1], with_a_screw), BigUint::ONE);
}
