//! Packings of boards that are too wide to search, and colourings on the largest board.

use board_cover::{Board, BoardCover, Limits, Pieces};

use crate::measure::timed;

fn square(side: usize, picture: &str) -> BoardCover {
    let pieces: Pieces = picture.parse().unwrap();
    BoardCover::new(Board::rectangle(side, side).unwrap(), pieces).unwrap()
}

pub fn run() {
    for (name, picture, side, most) in [
        ("L-trominoes", "##\n#.", 100, 3333),
        ("L-trominoes", "##\n#.", 1000, 333_333),
        ("2 by 2 squares", "##\n##", 21, 100),
        ("T-tetrominoes", "###\n.#.", 30, 224),
    ] {
        let (time, packing) = timed(|| square(side, picture).pack(&Limits::default()).unwrap());
        assert_eq!(packing.pieces(), most);
        println!("| pack {name} in {side} by {side} | {time:.1?} | | | | |");
    }
    let (time, obstacle) = timed(|| square(998, "###\n.#.").obstacle());
    assert!(obstacle.is_some());
    println!("| rule out T-tetrominoes on 998 by 998 by colour | {time:.1?} | | | | |");
}
