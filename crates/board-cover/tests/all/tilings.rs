//! Counts, lists and packings against the textbook, a brute force and published tables.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;

use board_cover::*;
use itertools::Itertools;
use proptest::prelude::*;

type Cells = BTreeSet<(i32, i32)>;

fn count(puzzle: &Puzzle) -> BigUint {
    puzzle.count(Shard::WHOLE, &Limits::default()).unwrap()
}

fn list(puzzle: &Puzzle, shard: Shard) -> Vec<Tiling> {
    let mut found = Vec::new();
    let keep = |tiling| {
        found.push(tiling);
        ControlFlow::<()>::Continue(())
    };
    let _ = puzzle.visit(shard, &Limits::default(), keep).unwrap();
    found
}

fn rectangle(rows: usize, columns: usize, pieces: Pieces) -> Puzzle {
    Puzzle::new(Board::rectangle(rows, columns).unwrap(), pieces).unwrap()
}

fn named(name: &str) -> Pieces {
    Pieces::named(name).unwrap()
}

fn boards(most_side: usize) -> impl Strategy<Value = Board> {
    (1..=most_side, 1..=most_side, any::<[u64; 3]>(), any::<bool>()).prop_map(
        |(rows, columns, [a, b, c], holes)| {
            Board::new(rows, columns, |row, column| {
                !holes || (a | b | c) >> (row * columns + column) & 1 == 1
            })
            .unwrap()
        },
    )
}

fn pieces() -> impl Strategy<Value = Pieces> {
    let files = vec![
        "##",
        "##\n#.\n\nO x1\n#",
        "D x2\n##\n\n##\n#.\n\n###",
        "T x1\n###\n.#.\n\n##\n\nx1\n#",
        "###\n#..\n\n##",
        "x1\n##\n#.\n\n##\n\nx1\n#",
    ];
    (prop::sample::select(files), any::<[bool; 2]>()).prop_map(|(file, [turning, flipping])| {
        Pieces::parse(file).unwrap().turning(turning).flipping(flipping)
    })
}

fn partition(tiling: &Tiling) -> BTreeSet<Cells> {
    let columns = tiling.grid().columns();
    let covered =
        tiling.grid().cells().iter().enumerate().filter(|(_, cell)| matches!(cell, Cell::Piece(_)));
    let by_piece =
        covered.map(|(index, cell)| (cell, ((index / columns) as i32, (index % columns) as i32)));
    by_piece.into_grouping_map().collect().into_values().collect()
}

/// The same puzzle, tied to one far cell by a piece that only it needs: too wide for the bitboard.
fn on_the_plain_search(board: &Board, file: &str) -> Puzzle {
    let far = board.grid().columns() + 70;
    let is_free = |row: usize, column: usize| match row < board.grid().rows()
        && column < board.grid().columns()
    {
        true => board.grid()[row * board.grid().columns() + column],
        false => row == far && column == far,
    };
    let pieces = Pieces::parse(&format!("{file}\n\nfar x1\n#")).unwrap();
    Puzzle::new(Board::new(far + 1, far + 1, is_free).unwrap(), pieces).unwrap()
}

proptest! {
    #[test]
    fn l_trominoes_agree_with_the_textbook(board in boards(7)) {
        let mut free = board.grid().cells().chunks(board.grid().columns()).map(<[_]>::to_vec).collect_vec();
        let expected = BigUint::from(textbook::count_tilings(&mut free));
        let plain = on_the_plain_search(&board, "##\n#.");
        prop_assert_eq!(&count(&plain), &expected);
        prop_assert_eq!(&BigUint::from(list(&plain, Shard::WHOLE).len()), &expected);
        prop_assert_eq!(plain.samples(&mut Random::new(0), &Limits::default(), ControlFlow::Break)?.is_break(), expected != BigUint::ZERO);
        prop_assert_eq!(count(&Puzzle::new(board, Pieces::l_tromino())?), expected);
    }

    #[test]
    fn all_verbs_agree(board in boards(5), pieces in pieces(), shards in 1..4u32) {
        let (puzzle, limits) = (Puzzle::new(board, pieces)?, Limits::default());
        let all = list(&puzzle, Shard::WHOLE);
        let traced = puzzle.explain(usize::MAX, &limits)?.steps().iter().filter(|step| step.kind.name() == "solution").count();
        prop_assert_eq!(traced, all.len());
        prop_assert_eq!(count(&puzzle), all.len().into());
        prop_assert!(all.iter().map(partition).all_unique());
        let shards = (1..=shards).filter_map(|number| Shard::new(number, shards));
        prop_assert_eq!(&shards.clone().flat_map(|shard| list(&puzzle, shard)).collect_vec(), &all);
        prop_assert_eq!(shards.map(|shard| puzzle.count(shard, &limits).unwrap()).sum::<BigUint>(), all.len().into());
        for found in [puzzle.solve(&limits)?, puzzle.samples(&mut Random::new(1), &limits, ControlFlow::Break)?.break_value()] {
            prop_assert!(found.map_or(all.is_empty(), |tiling| all.contains(&tiling)));
        }
        for tiling in all.iter().take(20) {
            let grid = tiling.grid();
            let clash = |cell: usize| grid.beside(cell).any(|other| grid[other] != grid[cell] && tiling.symbol(grid[other]) == tiling.symbol(grid[cell]));
            prop_assert!(!(0..grid.cells().len()).any(clash));
        }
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
        let puzzle = rectangle(rows, columns, pieces);
        let classes: HashSet<_> = list(&puzzle, Shard::WHOLE).iter().map(class).collect();
        let kept = list(&puzzle.up_to_symmetry(), Shard::WHOLE);
        prop_assert_eq!(kept.len(), classes.len());
        prop_assert_eq!(kept.iter().map(class).collect::<HashSet<_>>(), classes);
    }

    /// With a one-cell piece for the bare cells, every packing is a tiling.
    #[test]
    fn a_packing_is_as_good_as_any_tiling_with_gaps(board in boards(4), file in prop::sample::select(vec!["##\n#.", "###\n.#.", "####\n\n.##\n##."])) {
        let with_gaps = Puzzle::new(board.clone(), Pieces::parse(&format!("{file}\n\n#"))?)?;
        let most = list(&with_gaps, Shard::WHOLE).iter().map(|tiling| partition(tiling).iter().filter(|piece| piece.len() > 1).count()).max();
        prop_assert_eq!(Some(Puzzle::new(board, Pieces::parse(file)?)?.pack(&Limits::default())?.pieces()), most);
    }

    #[test]
    fn no_text_panics_a_reader(text in "[#.01 ,\tTx3\r\n]{0,30}") {
        if let Ok(board) = Board::parse(&text) {
            prop_assert_eq!(Board::parse(&board.to_string()), Ok(board));
        }
        if let Ok(puzzle) = Pieces::parse(&text).and_then(|pieces| Puzzle::new(Board::rectangle(2, 3)?, pieces)) {
            prop_assert!(puzzle.pack(&Limits::default())?.pieces() <= 6);
        }
    }
}

#[test]
fn pieces_start_in_the_first_and_last_column_of_boards_that_are_not_square() {
    for (board, tilings) in
        [("..\n.#", 1u32), ("#.\n..", 1), ("...\n...", 2), ("..\n..\n..", 2), ("##", 1)]
    {
        assert_eq!(
            count(&Puzzle::new(Board::parse(board).unwrap(), Pieces::l_tromino()).unwrap()),
            tilings.into()
        );
    }
}

#[test]
fn rectangles_match_the_oeis() {
    let with_monomino = || Pieces::parse("##\n#.\n\nx1\n#").unwrap();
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
    let one_sided = rectangle(2, 4, Pieces::parse("###\n#..").unwrap().flipping(false));
    assert_eq!(count(&one_sided.up_to_symmetry()), BigUint::ONE);
}

#[test]
fn samples_are_uniform() {
    let (puzzle, mut drawn) = (rectangle(4, 6, Pieces::l_tromino()), Vec::new());
    let keep = |tiling| {
        drawn.push(tiling);
        if drawn.len() < 9000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let _ = puzzle.samples(&mut Random::new(3), &Limits::default(), keep).unwrap();
    let times = drawn.into_iter().counts();
    assert!(times.len() == 18 && times.values().all(|times| (410..590).contains(times)));
}

#[test]
fn a_heading_is_a_name_or_a_supply_or_refused() {
    let tilings = |heading: &str| {
        Some(
            count(&rectangle(2, 3, Pieces::parse(&format!("{heading}\n##\n\n#")).ok()?))
                .to_string(),
        )
    };
    for heading in ["D x2", "domino,X2", "Dx2", "x 2", "1x2 ×2", "My set 1\n\nD x2"] {
        assert_eq!(tilings(heading).as_deref(), Some("11"), "{heading}");
    }
    for heading in ["D", "1x2", "Box2", "Piece 2"] {
        assert_eq!(tilings(heading).as_deref(), Some("22"), "{heading}");
    }
    for heading in ["D 2", "domino,2", "domino (x2)", "domino x2 (red)", "2x D", "D x-2"] {
        assert_eq!(tilings(heading), None, "{heading}");
    }
}

#[test]
fn wide_boards_are_solved_in_bands() {
    let holed = Board::new(40, 40, |row, column| (row, column) != (17, 5)).unwrap();
    for (board, pieces) in [
        (Board::rectangle(33, 33).unwrap(), "l-tromino"),
        (Board::rectangle(16, 20).unwrap(), "pentominoes"),
        (holed, "l-tromino"),
    ] {
        let tiling =
            Puzzle::new(board, named(pieces)).unwrap().solve(&Limits::default()).unwrap().unwrap();
        let size = if pieces == "pentominoes" { 5 } else { 3 };
        assert!(
            !tiling.grid().cells().contains(&Cell::Bare)
                && partition(&tiling).iter().all(|piece| piece.len() == size)
        );
    }
}
