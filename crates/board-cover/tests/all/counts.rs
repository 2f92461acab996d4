//! Puzzles that are large enough for the choice of method to matter.

use std::time::Duration;

use board_cover::*;
use itertools::Itertools;

use crate::support::*;

/// The deadline only turns a hang into a failure.
fn patient() -> Limits {
    Limits::default().with_timeout(Duration::from_secs(120))
}

#[test]
fn the_weights_of_a_pinned_piece_add_up_to_all_tilings() {
    for (rows, columns, tilings) in [(6, 10, 9356u32), (3, 20, 8)] {
        assert_eq!(count(&rectangle(rows, columns, named("pentominoes").once())), tilings.into());
    }
}

#[test]
#[ignore = "slow"]
fn all_verbs_agree_on_the_soma_cube() {
    let cover = BoardCover::new(Board::cuboid(3, 3, 3).unwrap(), named("soma").once()).unwrap();
    let shards = || (1..=3).filter_map(|number| Shard::new(number, 3));
    assert_eq!(count(&cover), (240u32 * 48).into());
    let in_shards = shards().map(|shard| cover.count_shard(shard, &patient()).unwrap());
    assert_eq!(in_shards.sum::<BigUint>(), (240u32 * 48).into());

    let unique = cover.up_to_symmetry();
    let all = list(&unique, Shard::WHOLE);
    assert_eq!(all.iter().unique().count(), 240);
    assert_eq!(unique.iter(&patient()).collect::<Result<Vec<_>, _>>().unwrap(), all);
    let parts = shards().map(|shard| list(&unique, shard)).collect_vec();
    assert_eq!(parts.concat(), all);
    for (shard, part) in shards().zip(parts) {
        assert_eq!(unique.count_shard(shard, &patient()), Ok(part.len().into()));
    }
}

/// Ten bars from `shortest` on, each with this supply, beside an unlimited piece.
fn with_bars(unlimited: &str, shortest: usize, supply: &str) -> Pieces {
    let bars = (shortest..shortest + 10).map(|length| format!("{supply}\n{}", "#".repeat(length)));
    bars.chain([unlimited.to_owned()]).join("\n\n").parse().unwrap()
}

#[test]
fn pieces_that_cannot_be_used_cost_nothing() {
    for (shortest, supply, tilings) in
        [(3, "x0", 2033502499954u64), (13, "x0-1", 2033502499954), (13, "x1", 0)]
    {
        let cover = rectangle(12, 12, with_bars("##\n#.", shortest, supply));
        assert_eq!(cover.count(&patient()), Ok(tilings.into()), "{supply}");
    }
}

#[test]
fn ten_supplies_beside_an_unlimited_piece_are_merged() {
    // In one row, a tiling is an order of the ten bars and the 20 dominoes.
    let orders: BigUint = (21..=30u32).product();
    assert_eq!(rectangle(1, 75 + 40, with_bars("##", 3, "x1")).count(&patient()), Ok(orders));
}

#[test]
fn a_full_memory_falls_back_to_meeting_the_tilings() {
    let cover = rectangle(6, 6, named("tetrominoes"));
    assert_eq!(cover.count(&patient().with_memory(20_000)), Ok(178939u32.into()));
    let hopeless = rectangle(15, 15, Pieces::l_tromino());
    assert_eq!(hopeless.count(&patient().with_memory(20_000)), Err(LimitError::Memory));
}

#[test]
#[ignore = "slow"]
fn the_hexominoes_fill_a_rectangle_with_one_cell_added() {
    let board = Board::new(12, 19, |row, column| row > 0 || column == 9).unwrap();
    let cover = BoardCover::new(board, named("hexominoes").once()).unwrap();
    let tiling = cover.solve(&patient()).unwrap().unwrap();
    assert!(!tiling.grid().cells().contains(&Cell::Bare));
    assert_eq!(partition(&tiling).iter().map(|piece| piece.len()).collect_vec(), [6; 35]);
    let names = (0..35).map(|number| tiling.names(Cell::Piece(number))[0].to_string());
    assert_eq!(names.unique().count(), 35);
}
