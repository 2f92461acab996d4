//! Counts, lists and packings against the textbook, a brute force and published tables.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;
use std::str::FromStr;

use board_cover::*;
use itertools::Itertools;
use proptest::prelude::*;

use crate::support::*;

/// The tilings that the trace of the plain search goes through, sorted.
fn by_the_plain_search(cover: &BoardCover) -> Vec<BTreeSet<Cells>> {
    let mut placed: Vec<Cells> = Vec::new();
    let mut tilings = Vec::new();
    for step in cover.explain(usize::MAX, &Limits::default()).unwrap().steps() {
        match (step.kind, step.event.get().unwrap()) {
            (StepKind::Choose, Event::Put { cells, .. }) => {
                placed
                    .push(cells.iter().map(|cell| (cell.row as i32, cell.column as i32)).collect());
            }
            (StepKind::Undo, _) => placed.truncate(step.depth),
            (_, Event::Covered) => tilings.push(placed.iter().cloned().collect()),
            _ => {}
        }
    }
    tilings.sort();
    tilings
}

proptest! {
    #[test]
    fn l_trominoes_agree_with_the_textbook(board in boards(7)) {
        let mut free = board.grid().cells().chunks(board.grid().columns()).map(<[_]>::to_vec).collect_vec();
        let expected = BigUint::from(textbook::count_tilings(&mut free));
        let wide = too_wide_for_the_bitboard(&board, "##\n#.");
        prop_assert_eq!(&count(&wide), &expected);
        prop_assert_eq!(&BigUint::from(list(&wide, Shard::WHOLE).len()), &expected);
        prop_assert_eq!(wide.samples(&mut Random::new(0), &Limits::default(), ControlFlow::Break)?.is_break(), expected != BigUint::ZERO);
        prop_assert_eq!(count(&BoardCover::new(board, Pieces::l_tromino())?), expected);
    }

    #[test]
    fn all_verbs_agree(board in boards(5), pieces in pieces(), shards in 1..4u32) {
        let (cover, limits) = (BoardCover::new(board, pieces)?, Limits::default());
        let all = list(&cover, Shard::WHOLE);
        prop_assert_eq!(all.iter().map(partition).sorted().collect_vec(), by_the_plain_search(&cover));
        prop_assert_eq!(&cover.iter(&limits).collect::<Result<Vec<_>, _>>()?, &all);
        prop_assert_eq!(count(&cover), all.len().into());
        prop_assert!(all.iter().map(partition).all_unique());
        let shards = (1..=shards).filter_map(|number| Shard::new(number, shards));
        prop_assert_eq!(&shards.clone().flat_map(|shard| list(&cover, shard)).collect_vec(), &all);
        prop_assert_eq!(shards.map(|shard| cover.count_shard(shard, &limits).unwrap()).sum::<BigUint>(), all.len().into());
        for found in [cover.solve(&limits)?, cover.sample(&mut Random::new(1), &limits)?] {
            prop_assert!(found.map_or(all.is_empty(), |tiling| all.contains(&tiling)));
        }
        for tiling in all.iter().take(20) {
            let grid = tiling.grid();
            let clash = |cell: usize| grid.beside(cell).any(|other| grid[other] != grid[cell] && tiling.symbol(grid[other]) == tiling.symbol(grid[cell]));
            prop_assert!(!(0..grid.cells().len()).any(clash));
        }
    }

    #[test]
    fn the_wide_search_keeps_to_fixed_supplies(board in boards(4), copies in 0..4usize) {
        let file = format!("D x{copies}\n##\n\n##\n#.");
        let expected = by_the_plain_search(&BoardCover::new(board.clone(), file.parse()?)?).len();
        let wide = too_wide_for_the_bitboard(&board, &file);
        prop_assert_eq!(count(&wide), expected.into());
        prop_assert_eq!(wide.iter(&Limits::default()).collect::<Result<Vec<_>, _>>()?.len(), expected);
    }

    #[test]
    fn unique_keeps_one_of_each_class(rows in 1..5usize, columns in 1..6usize, pieces in pieces()) {
        let pieces = pieces.turning(true).flipping(true);
        let (last_row, last_column) = (rows as i32 - 1, columns as i32 - 1);
        let class = |tiling: &Tiling| {
            let images = (0..if rows == columns { 8 } else { 4 }).map(|motion| {
                let moved = |&(row, column): &(i32, i32)| {
                    let point = (if motion & 1 == 0 { row } else { last_row - row }, if motion & 2 == 0 { column } else { last_column - column });
                    if motion < 4 { point } else { (point.1, point.0) }
                };
                partition(tiling).iter().map(|piece| piece.iter().map(moved).collect()).collect::<BTreeSet<Cells>>()
            });
            images.min()
        };
        let cover = rectangle(rows, columns, pieces);
        let classes: HashSet<_> = list(&cover, Shard::WHOLE).iter().map(class).collect();
        let unique = cover.up_to_symmetry();
        let kept = list(&unique, Shard::WHOLE);
        prop_assert_eq!(&unique.iter(&Limits::default()).collect::<Result<Vec<_>, _>>()?, &kept);
        prop_assert_eq!(kept.len(), classes.len());
        prop_assert_eq!(kept.iter().map(class).collect::<HashSet<_>>(), classes);
    }

    /// With a one-cell piece for the bare cells, every packing is a tiling.
    #[test]
    fn a_packing_is_as_good_as_any_tiling_with_gaps(board in boards(4), file in prop::sample::select(vec!["##\n#.", "###\n.#.", "####\n\n.##\n##."])) {
        let with_gaps = BoardCover::new(board.clone(), Pieces::from_str(&format!("{file}\n\n#"))?)?;
        let most = list(&with_gaps, Shard::WHOLE).iter().map(|tiling| partition(tiling).iter().filter(|piece| piece.len() > 1).count()).max();
        prop_assert_eq!(Some(BoardCover::new(board, Pieces::from_str(file)?)?.pack(&Limits::default())?.pieces()), most);
    }
}

#[test]
fn pieces_start_in_the_first_and_last_column_of_boards_that_are_not_square() {
    for (board, tilings) in [("..\n.#", 1u32), ("#.\n..", 1), ("...\n...", 2), ("..\n..\n..", 2)] {
        assert_eq!(
            count(&BoardCover::new(Board::from_str(board).unwrap(), Pieces::l_tromino()).unwrap()),
            tilings.into()
        );
    }
}

#[test]
fn rectangles_match_the_oeis() {
    let with_monomino = || Pieces::from_str("##\n#.\n\nx1\n#").unwrap();
    let tables = [
        (6, 8, named("l-tromino"), "1514"),                    // A351322
        (9, 12, named("l-tromino"), "467966840"),              // A351322
        (12, 12, named("l-tromino"), "2033502499954"),         // A233807
        (10, 10, with_monomino(), "3525377600"),               // A233807
        (8, 8, named("domino"), "12988816"),                   // A004003
        (14, 14, named("domino"), "112202208776036178000000"), // A004003
        (6, 6, named("tetrominoes"), "178939"),                // A230031
        (7, 8, named("tetrominoes"), "657253434"),             // A230031
    ];
    for (rows, columns, pieces, tilings) in tables {
        assert_eq!(count(&rectangle(rows, columns, pieces)).to_string(), tilings);
    }
}

#[test]
fn pentomino_rectangles_have_their_known_solutions() {
    for (rows, columns, tilings) in [(6, 10, 2339u32), (5, 12, 1010), (4, 15, 368), (3, 20, 2)] {
        assert_eq!(
            count(&rectangle(rows, columns, named("pentominoes").once()).up_to_symmetry()),
            tilings.into()
        );
    }
}

#[test]
fn a_mirror_is_no_symmetry_for_pieces_that_cannot_flip() {
    let one_sided = rectangle(2, 4, Pieces::from_str("###\n#..").unwrap().flipping(false));
    assert_eq!(count(&one_sided.up_to_symmetry()), BigUint::ONE);
}

#[test]
fn samples_are_uniform() {
    let (cover, mut drawn) = (rectangle(4, 6, Pieces::l_tromino()), Vec::new());
    let keep = |tiling| {
        drawn.push(tiling);
        if drawn.len() < 9000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let _ = cover.samples(&mut Random::new(3), &Limits::default(), keep).unwrap();
    let times = drawn.into_iter().counts();
    assert!(times.len() == 18 && times.values().all(|times| (410..590).contains(times)));
}

#[test]
fn wide_boards_are_solved_in_bands() {
    let holed = Board::new(40, 40, |row, column| (row, column) != (17, 5)).unwrap();
    for (board, pieces) in [
        (Board::rectangle(33, 33).unwrap(), "l-tromino"),
        (Board::rectangle(16, 20).unwrap(), "pentominoes"),
        (holed, "l-tromino"),
    ] {
        let tiling = BoardCover::new(board, named(pieces))
            .unwrap()
            .solve(&Limits::default())
            .unwrap()
            .unwrap();
        let size = if pieces == "pentominoes" { 5 } else { 3 };
        assert!(
            !tiling.grid().cells().contains(&Cell::Bare)
                && partition(&tiling).iter().all(|piece| piece.len() == size)
        );
    }
}

#[test]
fn bands_are_cut_as_narrow_as_can_be() {
    let tiling = rectangle(11, 12, Pieces::l_tromino()).solve(&Limits::default()).unwrap().unwrap();
    let pieces = partition(&tiling);
    let crosses =
        |piece: &Cells, cut| piece.first().unwrap().0 < cut && cut <= piece.last().unwrap().0;
    let cuts = (1..11).filter(|&cut| !pieces.iter().any(|piece| crosses(piece, cut)));
    assert_eq!(cuts.collect_vec(), [3, 5, 7, 9]);
}

/// Dominoes can start this strip in over 10⁴⁰ ways. Its end balances in colour, but has no tiling.
#[test]
fn iter_enters_no_large_dead_end_twice() {
    let board = "#..#\n".repeat(200) + "#.##\n...#\n#.##\n#.##\n...#\n#.##";
    let cover = BoardCover::new(board.parse().unwrap(), named("domino")).unwrap();
    assert_eq!(cover.obstacle(), None);
    // The deadline only turns a hang into a failure.
    let limits = Limits::default().with_timeout(std::time::Duration::from_secs(60));
    assert_eq!(cover.iter(&limits).next(), None);
}

#[test]
fn iter_is_lazy_and_ends_with_a_limit() {
    let (cover, limits) = (rectangle(6, 100, Pieces::l_tromino()), Limits::default());
    let mut tilings = cover.iter(&limits);
    assert_eq!(tilings.next().unwrap().unwrap().pieces(), 200);
    limits.cancel();
    assert_eq!(tilings.collect_vec(), [Err(LimitError::Cancelled)]);
}
