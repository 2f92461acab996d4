//! Dominoes as matchings and determinants, against the general search and published counts.

use std::ops::ControlFlow;

use itertools::Itertools;
use polyomino::*;

use crate::support::{count, named, rectangle};

/// A piece that fits on no board here. With it, the general search does all the work.
const TOO_LONG: &str = "\n\n########################################";

fn dominoes(board: Board) -> Puzzle {
    Puzzle::new(board, named("domino")).unwrap()
}

fn bare_cells(tiling: &Tiling) -> impl Iterator<Item = usize> {
    tiling.grid().cells().iter().positions(|&cell| cell == Cell::Bare)
}

/// A small flat board or box with holes, and perhaps optional cells.
fn random_board(random: &mut Random) -> Board {
    let layers = 1 + random.below(2);
    let (rows, columns) = (1 + random.below(4 / layers), 1 + random.below(4));
    let symbols = ["......#", ".....??#"][random.below(2)].as_bytes();
    let mut row = |_| (0..columns).map(|_| symbols[random.below(symbols.len())] as char).join("");
    let text = (0..layers).map(|_| (0..rows).map(&mut row).join("\n")).join("\n---\n");
    text.parse().unwrap_or_else(|_| Board::rectangle(rows, columns).unwrap())
}

#[test]
fn every_answer_agrees_with_the_general_search() {
    let (mut random, limits) = (Random::new(1), Limits::default());
    let files = ["##", "x2-4\n##", "x3\n##", "x5-9\n##", "##\n\nx0\n#", "#\n#\n\n##"];
    let mut solved = 0;
    for _ in 0..1000 {
        let board = random_board(&mut random);
        let (file, turning) = (files[random.below(files.len())], random.below(3) > 0);
        let [fast, general] = [file.to_owned(), format!("{file}{TOO_LONG}")].map(|file| {
            Puzzle::new(board.clone(), file.parse::<Pieces>().unwrap().turning(turning)).unwrap()
        });
        let tilings = general.iter(&limits).map(Result::unwrap).collect_vec();
        assert_eq!(count(&fast), tilings.len().into(), "{file}\n{board}");
        match fast.solve(&limits).unwrap() {
            Some(tiling) => assert!(tilings.contains(&tiling), "{file}\n{board}"),
            None => assert!(tilings.is_empty(), "{file}\n{board}"),
        }
        let most = general.pack(&limits).unwrap().pieces();
        assert_eq!(fast.pack(&limits).unwrap().pieces(), most, "{file}\n{board}");
        solved += usize::from(!tilings.is_empty());
    }
    assert!(solved > 100);
}

#[test]
fn counts_are_the_published_ones() {
    let square = count(&rectangle(20, 20, named("domino")));
    let a004003 = "1269984011256235834242602753102293934298576249856";
    assert_eq!(square.to_string(), a004003);

    // The Aztec diamond of order n has 2 to the power n (n + 1) / 2.
    let from_middle = |line: usize| (2 * line + 1).abs_diff(60);
    let diamond = Board::new(60, 60, |row, column| from_middle(row) + from_middle(column) <= 60);
    assert_eq!(count(&dominoes(diamond.unwrap())), BigUint::ONE << (30 * 31 / 2));

    // Temperley: less a corner, 15 by 15 has as many as the 8 by 8 grid has spanning trees.
    let less_a_corner = Board::new(15, 15, |row, column| row + column > 0).unwrap();
    assert_eq!(count(&dominoes(less_a_corner)).to_string(), "126231322912498539682594816");
}

#[test]
fn a_supply_unused_pieces_and_placed_ones_keep_the_determinant() {
    let limits = Limits::default().with_memory(1 << 20);
    let wide =
        |first: &str| format!("{first}{}", ".".repeat(38) + &format!("\n{:.<40}", "").repeat(39));
    let expected = dominoes(wide("##").parse().unwrap()).count(&limits).unwrap();
    let pieces = "x800\n##\n\nx0\n###".parse().unwrap();
    let placed = Puzzle::new(wide("AA").parse().unwrap(), pieces).unwrap();
    assert_eq!(placed.count(&limits), Ok(expected));
    assert_eq!(placed.count(&Limits::default().with_memory(100)), Err(LimitError::Memory));
}

#[test]
fn a_narrow_door_between_unbalanced_rooms_rules_out_every_verb() {
    // One room lacks two dark cells and the other two light ones. One domino fits in the door.
    let holes = [(0, 0), (2, 0), (0, 61), (2, 61)];
    let is_free =
        |row, column| !holes.contains(&(row, column)) && (row == 20 || !(30..32).contains(&column));
    let cover = dominoes(Board::new(40, 62, is_free).unwrap());
    let limits = Limits::default().with_memory(1 << 20);
    assert_eq!(cover.solve(&limits), Ok(None));
    assert_eq!(cover.count(&limits), Ok(BigUint::ZERO));
    let flow = cover.samples(&mut Random::new(1), &limits, ControlFlow::Break);
    assert_eq!(flow, Ok(ControlFlow::Continue(())));
    assert_eq!(cover.iter(&limits).next(), None);
    let flow = cover.visit(Shard::WHOLE, &limits, ControlFlow::Break);
    assert_eq!(flow, Ok(ControlFlow::Continue(())));
    assert!([2, 4].contains(&bare_cells(&cover.pack(&limits).unwrap()).count()));
}

#[test]
fn wide_boards_and_boxes_are_solved_and_packed() {
    let limits = Limits::default();
    let without = |holes: [(usize, usize); 2]| {
        dominoes(Board::new(60, 60, |row, column| !holes.contains(&(row, column))).unwrap())
    };
    // Gomory: a board that lacks one cell of each colour has a tiling.
    let tiling = without([(0, 0), (59, 58)]).solve(&limits).unwrap().unwrap();
    assert_eq!((tiling.pieces(), bare_cells(&tiling).count()), (1799, 0));
    let mutilated = without([(0, 0), (59, 59)]);
    assert_eq!(mutilated.pack(&limits).unwrap().pieces(), 1798);
    assert_eq!(dominoes(Board::cuboid(9, 9, 9).unwrap()).pack(&limits).unwrap().pieces(), 364);
    assert_eq!(rectangle(31, 31, "x7\n##".parse().unwrap()).pack(&limits).unwrap().pieces(), 7);

    limits.cancel();
    let stopped = mutilated.pack(&limits).unwrap_err();
    assert!(stopped.best.unwrap().pieces() > 1700);
}
