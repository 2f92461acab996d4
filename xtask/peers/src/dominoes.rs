//! Dominoes on boards that no sweep could finish, and a sample of a long one.

use std::f64::consts::PI;

use board_cover::{BigUint, Board, BoardCover, Limits, Pieces, Random};
use itertools::iproduct;

use crate::measure::with_memory;

fn puzzle(board: Board) -> BoardCover {
    BoardCover::new(board, Pieces::named("domino").unwrap()).unwrap()
}

/// Does the work with this name, in a process of its own.
pub fn work(name: &str) -> BigUint {
    let (mut random, limits) = (Random::new(1), Limits::default());
    let strip = || puzzle(Board::rectangle(2, 30_000).unwrap());
    match name {
        "count" => strip().count(&limits).unwrap(),
        "sample" => strip().sample(&mut random, &limits).unwrap().unwrap().pieces().into(),
        "pack" => {
            let board = Board::new(1000, 1000, |_, _| random.below(100) > 0).unwrap();
            puzzle(board).pack(&limits).unwrap().pieces().into()
        }
        other => panic!("there is no work {other}"),
    }
}

/// The logarithm of the tilings of a square with an even side, by Kasteleyn's product formula.
fn digits_by_formula(side: usize) -> f64 {
    let term = |step: usize| 4.0 * (PI * step as f64 / (side + 1) as f64).cos().powi(2);
    iproduct!(1..=side / 2, 1..=side / 2).map(|(j, k)| (term(j) + term(k)).log10()).sum()
}

pub fn run() {
    let square =
        with_memory("count the domino tilings of 100 by 100", &["tilings", "100", "domino"], 256.0);
    let digits = square.len() as f64 + format!("0.{square}").parse::<f64>().unwrap().log10();
    assert!((digits - digits_by_formula(100)).abs() < 1e-8, "the product formula disagrees");

    with_memory("count the domino tilings of 2 by 30,000", &["dominoes", "count"], 32.0);
    let pieces =
        with_memory("sample a domino tiling of 2 by 30,000", &["dominoes", "sample"], 32.0);
    assert_eq!(pieces, "30000");
    with_memory("pack dominoes in 1,000 by 1,000 with 1% holes", &["dominoes", "pack"], 256.0);
}
