//! Why there is no tiling, and why a search turns back, as data.

use board_cover::*;

fn cover(board: &str, pieces: &str) -> BoardCover {
    BoardCover::new(board.parse().unwrap(), pieces.parse().unwrap()).unwrap()
}

#[test]
fn each_obstacle_has_its_numbers() {
    let obstacle = |board, pieces| cover(board, pieces).obstacle().unwrap();
    assert!(matches!(
        obstacle("...", "x2\n##\n\n#"),
        Obstacle::FixedArea { area: 3, fixed_area: 4, .. }
    ));
    assert!(matches!(
        obstacle("...", "x1\n##"),
        Obstacle::FixedArea { area: 3, fixed_area: 2, .. }
    ));
    assert!(
        matches!(obstacle(".....", "####\n\n##"), Obstacle::Area { area: 5, sizes, .. } if sizes == [2, 4])
    );
    assert!(
        matches!(obstacle("....", "x1\n#\n\n##"), Obstacle::RemainingArea { area: 3, sizes, .. } if sizes == [2])
    );
    assert!(matches!(
        obstacle("...#.", "##"),
        Obstacle::UnreachableCell { cell: Coordinates { row: 0, column: 4, .. }, .. }
    ));
    assert!(matches!(
        obstacle("..#...#...", "##"),
        Obstacle::RegionArea { cell: Coordinates { row: 0, column: 3, .. }, area: 3, .. }
    ));
    assert!(matches!(obstacle("...\n#.#", "##"), Obstacle::Colours { dark: 3, light: 1, .. }));
}

#[test]
fn a_program_can_match_on_the_steps() {
    let events = |board, pieces| -> Vec<Event> {
        let trace = cover(board, pieces).explain(10, &Limits::default()).unwrap();
        trace.steps().iter().map(|step| step.event.get::<Event>().unwrap().clone()).collect()
    };
    let stuck = events("...", "##");
    assert!(
        matches!(&stuck[0], Event::Put { names, cells, .. } if *names == [PieceName::Numbered(1)] && cells.len() == 2)
    );
    assert!(matches!(
        stuck[1],
        Event::NothingFits { cell: Coordinates { row: 0, column: 2, .. }, .. }
    ));
    assert_eq!(stuck[2], stuck[0]);
    assert_eq!(events("..", "x2\n##")[1], Event::PiecesLeftOver);
    assert_eq!(events("..", "##")[1], Event::Covered);
}

#[test]
fn pictures_of_one_piece_are_reported_as_merged() {
    let names = [PieceName::Given("D".into()), PieceName::Numbered(2)];
    assert!(cover("..", "D\n##\n\n#\n#\n\n#").merged_pieces().eq([&names]));
}
