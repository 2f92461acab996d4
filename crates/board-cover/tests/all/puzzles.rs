//! Ranges of supply, optional cells, placed pieces and boxes, against a brute force of their own.

use std::collections::BTreeSet;

use board_cover::{Board, BoardCover, Cell, ErrorKind, Limits, Piece, Pieces, Random, StepKind};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

type Cube = [i32; 3];

fn cover(board: &str, pieces: Pieces) -> BoardCover {
    BoardCover::new(board.parse().unwrap(), pieces).unwrap()
}

fn count(cover: &BoardCover) -> u64 {
    cover.count(&Limits::default()).unwrap().try_into().unwrap()
}

/// Every turn of a piece in space, relative to its least cube, by repeating two quarter turns.
fn turns(piece: &[Cube]) -> BTreeSet<Vec<Cube>> {
    let mut found = BTreeSet::new();
    let mut waiting = vec![piece.to_vec()];
    while let Some(cubes) = waiting.pop() {
        let least = *cubes.iter().min().unwrap();
        let moved = cubes.iter().map(|cube| [0, 1, 2].map(|axis| cube[axis] - least[axis]));
        if found.insert(moved.sorted().collect_vec()) {
            waiting.push(cubes.iter().map(|&[a, b, c]| [b, -a, c]).collect());
            waiting.push(cubes.iter().map(|&[a, b, c]| [a, c, -b]).collect());
        }
    }
    found
}

/// A piece's turns, and the least and the most copies that are still to be used.
type Stock = (BTreeSet<Vec<Cube>>, i32, i32);

fn brute_force(open: &BTreeSet<Cube>, optional: &BTreeSet<Cube>, stock: &[Stock]) -> u64 {
    let Some(&first) = open.first() else {
        return stock.iter().all(|(_, least, _)| *least <= 0).into();
    };
    let mut ways = 0;
    if optional.contains(&first) {
        ways += brute_force(&(open - &[first].into()), optional, stock);
    }
    for (index, (turns, _, most)) in stock.iter().enumerate() {
        for turn in turns {
            let cubes =
                turn.iter().map(|cube| [0, 1, 2].map(|axis| cube[axis] + first[axis])).collect();
            if *most > 0 && open.is_superset(&cubes) {
                let mut left = stock.to_vec();
                left[index].1 -= 1;
                left[index].2 -= 1;
                ways += brute_force(&(open - &cubes), optional, &left);
            }
        }
    }
    ways
}

const SHAPES: [&[Cube]; 4] = [
    &[[0, 0, 0]],
    &[[0, 0, 0], [0, 0, 1]],
    &[[0, 0, 0], [0, 0, 1], [0, 1, 0]],
    &[[0, 0, 0], [0, 0, 1], [0, 1, 0], [1, 1, 0]],
];

proptest! {
    #[test]
    fn every_verb_agrees_with_the_brute_force(
        [layers, rows, columns] in prop::sample::select(vec![[1, 3, 3], [1, 2, 5], [2, 2, 2], [2, 2, 3], [3, 1, 3], [3, 2, 2]]),
        signs in "[....#?]{4}[.]{4}[.?]{2}[.#]{2}",
        supplies in prop::array::uniform4(prop::option::of((0..2i32, 0..3i32))),
    ) {
        let cubes = iproduct!(0..layers, 0..rows, 0..columns).map(<Cube>::from).zip(signs.chars()).collect_vec();
        let those = |signs: &str| cubes.iter().filter(|(_, sign)| signs.contains(*sign)).map(|(cube, _)| *cube).collect();
        let mut text = String::new();
        for &([layer, row, column], sign) in &cubes {
            text += if layer > 0 && row + column == 0 { "\n---\n" } else if column == 0 { "\n" } else { "" };
            text.push(sign);
        }
        let (mut pieces, mut stock) = (Vec::new(), Vec::new());
        for (shape, supply) in SHAPES.into_iter().zip(supplies) {
            let mut piece = Piece::solid("p", shape.iter().map(|&[layer, row, column]| (row, column, layer))).unwrap();
            // An unlimited single cube would make the list too long to be quick.
            let supply = supply.or((shape.len() == 1).then_some((0, 0)));
            let (least, most) = supply.map_or((0, 99), |(least, more)| (least, least + more));
            if supply.is_some() {
                piece = piece.with_supply(least as usize..=most as usize).unwrap();
            }
            pieces.push(piece);
            stock.push((turns(shape), least, most));
        }
        let expected = brute_force(&those(".?"), &those("?"), &stock);

        let (cover, limits) = (cover(&text, Pieces::new(pieces).unwrap()), Limits::default());
        prop_assert_eq!(count(&cover), expected);
        let listed: Vec<_> = cover.iter(&limits).try_collect().unwrap();
        prop_assert_eq!(listed.len() as u64, expected);
        let found = [cover.solve(&limits).unwrap(), cover.sample(&mut Random::new(1), &limits).unwrap()];
        for tiling in found {
            prop_assert!(tiling.map_or(expected == 0, |tiling| listed.contains(&tiling)));
        }
        let trace = cover.explain(400, &limits).unwrap();
        prop_assert!(trace.is_cut() || trace.count(StepKind::Solution) as u64 == expected);
    }
}

#[test]
fn a_printed_tiling_partly_rubbed_out_is_an_input() {
    let pentominoes = || Pieces::named("pentominoes").unwrap().once();
    let whole = "UUXIIIIINNNFTWYYYYZV\nUXXXPPLNNFFFTWWYZZZV\nUUXPPPLLLLFTTTWWZVVV\n";
    for rubbed_out in ["", "FTW", "UXPVZ"] {
        let board =
            format!("My challenge\n{}", whole.replace(|letter| rubbed_out.contains(letter), "."));
        let tiling = cover(&board, pentominoes()).solve(&Limits::default()).unwrap().unwrap();
        assert_eq!(tiling.to_string(), whole);
        assert_eq!(tiling.names(Cell::Piece(1))[0].to_string(), "X");
    }
}

#[test]
fn a_title_as_wide_as_the_board_is_no_row_but_a_row_of_letters_is() {
    for title in ["Puzzle", "coffee", "Fig.1a", "Foo"] {
        assert_eq!(
            count(&cover(&format!("{title}\n......\n......"), Pieces::l_tromino())),
            4,
            "{title}"
        );
    }
    let dominoes = || Pieces::named("domino").unwrap();
    for board in ["ABC\nABC\n...\n...", "AABB\n....\n##..", "AB\n..\n---\nAB\n.."] {
        let tiling = cover(board, dominoes()).solve(&Limits::default()).unwrap().unwrap();
        assert_eq!(tiling.to_string().lines().count(), board.lines().count(), "{board}");
    }
}

#[test]
fn letters_that_are_no_piece_or_one_too_many_are_refused_at_their_place() {
    let refusal = |board: &str| {
        BoardCover::new(board.parse().unwrap(), Pieces::l_tromino().once()).unwrap_err()
    };
    let error = refusal(". . . .\n. A A .");
    assert!(matches!(error.kind(), Some(ErrorKind::NotAPiece { letter: 'A', cells: 2, .. })));
    assert_eq!(error.place().unwrap().to_string(), "2:3");
    let error = refusal("AA.BB\nA...B");
    assert!(matches!(error.kind(), Some(ErrorKind::UsedUp { letter: 'B', .. })));
    assert_eq!(error.place().unwrap().to_string(), "1:4");
}

#[test]
fn a_supply_is_read_or_refused_and_never_taken_for_a_name() {
    let on_a_row = |heading: &str| {
        format!("{heading}\n#\n\n##").parse().map(|pieces| count(&cover("....", pieces)))
    };
    for (heading, tilings) in [
        ("O", 5),
        ("O x0-1", 1),
        ("O x2-4", 4),
        ("x2 - 3", 3),
        ("Ox0..2", 4),
        ("2x2", 5),
        ("Xmas", 5),
    ] {
        assert_eq!(on_a_row(heading), Ok(tilings), "{heading}");
    }
    for heading in [
        "O x2-1", "O x1-", "O x-1", "O x2+", "O x?", "O 0-1", "O x1-2-3", "O x1.5", "Ox2+",
        "O x1-n", "x1 O",
    ] {
        assert!(on_a_row(heading).is_err(), "{heading}");
    }
}

/// There are 35 hexominoes (OEIS A000105), and Conway and Guy found the 240 Soma cubes.
#[test]
fn the_built_in_sets_are_the_known_ones() {
    let hexominoes =
        BoardCover::new(Board::example(), Pieces::named("hexominoes").unwrap()).unwrap();
    assert_eq!(
        (Pieces::named("hexominoes").unwrap().area(), hexominoes.merged_pieces().count()),
        (35 * 6, 0)
    );
    let soma =
        BoardCover::new(Board::cuboid(3, 3, 3).unwrap(), Pieces::named("soma").unwrap().once());
    assert_eq!(count(&soma.unwrap().up_to_symmetry()), 240);
    let error = Pieces::named("pentominoes").unwrap().choose("LQ").unwrap_err();
    assert!(matches!(error.kind(), Some(ErrorKind::NoSuchPiece { name, .. }) if name == "Q"));
}
