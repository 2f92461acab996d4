//! Small boards are settled by the first step, so these tests leave it out to reach the others.

use itertools::Itertools;

use super::pack::{bound, pack_by, start};
use crate::{Board, Cell, Kind, Limits, Pieces, Random};

const PIECES: [&str; 10] = [
    "###",
    "####",
    "##\n##",
    "###\n###",
    "###\n.#.",
    "###\n#..",
    "x0-2\n##\n\n##\n##",
    "x1\n#\n\nx3\n###\n.#.\n\n####",
    "x2\n##\n#.\n\nx2\n.##\n##.\n\nx0\n##",
    "x3\n###\n.#.\n\nx3\n##\n##",
];

fn random_puzzle(random: &mut Random) -> (Board, Vec<Kind>) {
    let layers = [1, 1, 1, 2][random.below(4)];
    let [rows, columns] = [(); 2].map(|()| 2 + random.below(if layers == 1 { 5 } else { 2 }));
    let has_holes = random.below(2) == 0;
    let is_free = |_, _| !has_holes || random.below(10) > 0;
    let grid = Board::new(layers * rows, columns, is_free).unwrap().grid().clone();
    let pieces: Pieces = PIECES[random.below(PIECES.len())].parse().unwrap();
    let pieces = pieces.turning(random.below(4) > 0).flipping(random.below(2) > 0);
    (Board::from_layers(grid, layers), pieces.kinds(layers > 1).unwrap())
}

#[test]
#[ignore = "slow"]
fn bounds_blocks_and_repair_agree_with_the_complete_search_alone() {
    let limits = &Limits::default();
    let mut random = Random::new(1);
    for _ in 0..200 {
        let (board, kinds) = random_puzzle(&mut random);
        let most = pack_by(&board, &kinds, limits, &|_| Ok(())).unwrap().pieces();
        let bounded = pack_by(&board, &kinds, limits, &|part| {
            bound(part);
            Ok(())
        });
        let repaired = pack_by(&board, &kinds, limits, &|part| start(part, 3, limits));
        for packing in [bounded.unwrap(), repaired.unwrap()] {
            assert_eq!(packing.pieces(), most, "{board}{kinds:?}");
            // Pieces that overlapped would show fewer cells than their kinds have.
            let pieces = packing.grid().cells().iter().filter(|it| matches!(it, Cell::Piece(_)));
            for (&piece, size) in pieces.counts() {
                let kind = kinds.iter().find(|kind| *kind.names == *packing.names(piece));
                assert_eq!(kind.unwrap().size(), size, "{packing}");
            }
        }
    }
}
