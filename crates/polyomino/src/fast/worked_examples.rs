//! Checks the numbers in the explanations at the head of these files.

use backtracking_core::{Keyed, Search};
use itertools::Itertools;

use super::bitboard::Bitboard;
use super::bits::{members, set_of};
use super::layout::{Layout, Placement};
use super::room::Room;
use super::supplies::Supplies;
use super::symmetry::Symmetries;
use super::tables::Tables;
use crate::board::Board;
use crate::kind::Kind;
use crate::pieces::Pieces;

fn puzzle(rows: usize, columns: usize, pieces: &str) -> (Board, Vec<Kind>) {
    let kinds = pieces.parse::<Pieces>().unwrap().kinds(false).unwrap();
    (Board::rectangle(rows, columns).unwrap(), kinds)
}

/// The first twelve bits, lowest first.
fn written(word: u64) -> String {
    format!("{:064b}", word.reverse_bits())[..12].to_owned()
}

#[test]
fn the_bitboard_on_three_by_two() {
    let (board, kinds) = puzzle(3, 2, "##\n#.");
    let tables = Tables::new(&Layout::whole(&board, &kinds), None).unwrap();
    let masks = (0..4).map(|orientation| written(tables.stamp(orientation).mask)[..5].to_owned());
    assert_eq!(masks.collect_vec(), ["11010", "11001", "10110", "10011"]);
    assert_eq!(written(tables.positions[5].blocked), "100111111111");
    assert_eq!(tables.room.fitting(u64::MAX, tables.positions[0].blocked), set_of([0, 1, 3]));

    let mut search = Bitboard::new(tables);
    for (at, window, offered) in [(0, "001001001111", &[0, 1][..]), (4, "010011111111", &[2])] {
        assert_eq!((search.level(), written(search.key().0).as_str()), (at, window));
        let choices = search.choices().collect_vec();
        assert_eq!(
            choices.iter().map(|&it| Placement::from(it).orientation).collect_vec(),
            offered
        );
        search.apply(choices[0]);
    }
    assert!(search.is_solution());
}

#[test]
fn room_on_a_board_eight_wide() {
    let (board, kinds) = puzzle(8, 8, "##\n#.");
    let layout = Layout::whole(&board, &kinds);
    let offsets = layout.orientations.iter().map(|it| it.offsets.clone()).collect_vec();
    assert_eq!(offsets, [[0, 1, 9], [0, 1, 10], [0, 8, 9], [0, 9, 10]]);
    let room = Room::new(&offsets.into_iter().map(set_of).collect_vec(), layout.span());
    let fitting = |taken| members(room.fitting(u64::MAX, taken)).collect_vec();
    assert_eq!(fitting(set_of([1])), [2, 3]);
    assert_eq!(fitting(set_of([10])), [0, 2]);
    assert_eq!(fitting(set_of([1, 10])), [2]);
}

#[test]
fn three_supplies_in_a_word() {
    let (board, kinds) = puzzle(4, 4, "A x1\n#\n\nB x5\n##\n\nC x2\n###");
    let supplies = Supplies::new(&Layout::whole(&board, &kinds)).unwrap();
    let mut stock = supplies.stock(supplies.full);
    assert_eq!(stock.word, 0b101011);
    stock.take(&supplies.counters[1]);
    assert_eq!((stock.word, stock.available), (0b101001, set_of(0..5)));
    stock.take(&supplies.counters[0]);
    assert_eq!((stock.word, stock.available), (0b101000, set_of(1..5)));
}

#[test]
fn a_single_square_is_pinned_to_a_corner_an_edge_and_the_centre() {
    let (board, kinds) = puzzle(3, 3, "x1\n#\n\n##");
    let layout = Layout::whole(&board, &kinds);
    let symmetries = Symmetries::of(&layout);
    let places = symmetries.pin.as_ref().unwrap().placements.iter().map(|it| layout.point(it.at));
    assert_eq!(places.collect_vec(), [[0, 0, 0], [0, 0, 1], [0, 1, 1]]);
}
