//! Checks the methods for wide boards against the plain search, on boards small enough for it.

use backtracking_core::{Limits, Random, Search, Shard, Share, count_by_level, solutions};
use itertools::Itertools;

use super::plans::Attempts;
use super::pockets::pocket_in;
use crate::fast::frontier::Sweep;
use crate::fast::guide::Guide;
use crate::fast::layout::{Layout, Placement};
use crate::fast::plain_tests::count_plainly;
use crate::fast::reasons::wrong_area;
use crate::fast::steering::Steered;
use crate::kind::Kind;
use crate::{Board, Pieces};

const PIECES: [&str; 6] = [
    "##\n#.",
    "##\n#.\n\nx1\n#",
    "###\n\nx0-2\n##\n#.",
    "x2-3\n###\n.#.\n\n##\n#.",
    "x1\n##\n##\n\nx2\n##\n\n###\n#..",
    "###\n#..\n\nx0-1\n#\n\nx1-4\n###",
];

/// Calls `check` with random small boards and boxes, and the number of their tilings.
fn for_each_puzzle(mut check: impl FnMut(&Board, &[Kind], usize)) {
    let mut random = Random::new(1);
    for round in 0..300 {
        let (rows, columns, layers) = if round % 5 == 0 { (2, 3, 2) } else { (4, 5, 1) };
        let free = Board::new(rows * layers, columns, |_, _| random.below(8) > 0).unwrap();
        let optional = random.distinct(round % 7 / 3, rows * columns * layers);
        let board = Board::from_layers(free.grid().clone(), layers)
            .with_optional(|cell| optional.contains(&cell));
        let pieces: Pieces = PIECES[round % PIECES.len()].parse().unwrap();
        let mut kinds = pieces.kinds(layers > 1).unwrap();
        if board.has_optional_cells() {
            kinds.push(Kind::bare());
        }
        if wrong_area(board.free_cells().len(), &kinds).is_none() {
            check(&board, &kinds, count_plainly(&board, &kinds));
        }
    }
}

fn is_tiling(mut sweep: Sweep<'_>, placements: &[Placement]) -> bool {
    for &placement in placements {
        if !sweep.choices().contains(&placement) || !sweep.allows(placement) {
            return false;
        }
        sweep.apply(placement);
    }
    sweep.is_solution()
}

#[test]
#[ignore = "slow"]
fn repairs_find_real_tilings_and_pockets_real_obstacles() {
    let (mut solvable, mut repaired, mut pockets) = (0, 0, 0);
    for_each_puzzle(|board, kinds, tilings| {
        let layout = Layout::whole(board, kinds);
        solvable += usize::from(tilings > 0);
        if let Some(found) = Attempts::new(&layout).tiling(100_000, &Limits::none()).unwrap() {
            assert!(is_tiling(Sweep::new(&layout), &found), "{board}");
            repaired += 1;
        }
        if pocket_in(&layout, 100_000, &Limits::none()).unwrap().is_some() {
            assert_eq!(tilings, 0, "{board}");
            pockets += 1;
        }
    });
    assert!(solvable > 50 && repaired * 10 > solvable * 9, "{repaired} of {solvable}");
    assert!(pockets > 20, "{pockets}");
}

#[test]
#[ignore = "slow"]
fn a_guide_changes_only_the_order() {
    let limits = Limits::none();
    for_each_puzzle(|board, kinds, tilings| {
        if tilings > 200 {
            return;
        }
        let layout = Layout::whole(board, kinds);
        let plain = solutions(Sweep::new(&layout), &limits).map(Result::unwrap).collect_vec();
        let guide = plain.get(tilings / 2).cloned();
        let guided = |shard| {
            let along =
                |tiling: &Vec<_>| Guide::new(&layout, tiling, shard == Shard::WHOLE, &limits);
            Steered {
                search: Sweep::new(&layout),
                by: guide.as_ref().map(along).unwrap_or_default(),
            }
        };
        let list = solutions(guided(Shard::WHOLE), &limits).map(Result::unwrap).collect_vec();
        assert_eq!(list.first(), guide.as_ref());
        assert_eq!(list.iter().sorted().collect_vec(), plain.iter().collect_vec());

        let mut joined = Vec::new();
        for shard in [1, 2].map(|number| Shard::new(number, 2).unwrap()) {
            let share = Share::new(guided(shard), shard, &limits).unwrap();
            let part = solutions(share.clone(), &limits).map(Result::unwrap).collect_vec();
            assert_eq!(count_by_level(&share, &limits).unwrap(), part.len().into());
            joined.extend(part);
        }
        assert_eq!(joined, list);
    });
}
