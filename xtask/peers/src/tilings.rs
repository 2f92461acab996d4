//! Tilings: against dancing links, and on boards that no plain search could finish.

use std::f64::consts::PI;
use std::hint::black_box;
use std::ops::ControlFlow;

use board_cover::{BigUint, Board, BoardCover, Limits, Pieces, Random, Shard};
use itertools::{Itertools, iproduct};

use crate::dancing_links::{self, I, Point, X};
use crate::measure::{Job, compare, on_threads, print_alone, timed, two_threads, with_memory};

const DOMINO: &str = "##";
const L_TROMINO: &str = "##\n#.";
const T_TETROMINO: &str = "###\n.#.";
const WITH_ONE_SQUARE: &str = "##\n#.\n\nx1\n#";

/// The first four count, the next two are dominoes' other verbs, and the rest have boards too wide
/// for one sweep: with a pocket, with limited supplies, and for the start of a list.
pub const JOBS: [Job; 11] = [
    ("count the L-tromino tilings of 18 by 18", || _ = count(square(18, L_TROMINO))),
    ("count the domino tilings of 20 by 20", || {
        let published = "1269984011256235834242602753102293934298576249856";
        assert_eq!(count(square(20, DOMINO)).to_string(), published, "OEIS A004003");
    }),
    ("count the domino tilings of 100 by 100", || {
        let tilings = count(square(100, DOMINO)).to_string();
        let digits = tilings.len() as f64 + format!("0.{tilings}").parse::<f64>().unwrap().log10();
        assert!((digits - digits_by_formula(100)).abs() < 1e-8, "the product formula disagrees");
    }),
    ("count the domino tilings of 2 by 30,000", || _ = count(strip())),
    ("sample a domino tiling of 2 by 30,000", || {
        let tiling = strip().sample(&mut Random::new(1), &Limits::default());
        assert_eq!(tiling.unwrap().unwrap().pieces(), 30_000);
    }),
    ("pack dominoes in 1,000 by 1,000 with 1% holes", || {
        let mut random = Random::new(1);
        let board = Board::new(1000, 1000, |_, _| random.below(100) > 0).unwrap();
        black_box(puzzle(board, DOMINO).pack(&Limits::default()).unwrap());
    }),
    ("solve 999 by 999 with an impossible far corner", || {
        let blocked = [(996, 996), (996, 997), (997, 996)];
        let board = Board::new(999, 999, |row, column| !blocked.contains(&(row, column))).unwrap();
        assert_eq!(pieces_in_a_solution(puzzle(board, L_TROMINO)), None);
    }),
    ("solve 64 by 64 with L-trominoes and one square", || {
        assert_eq!(pieces_in_a_solution(square(64, WITH_ONE_SQUARE)), Some(1366));
    }),
    ("solve 1,000 by 1,000 with L-trominoes and one square", || {
        assert_eq!(pieces_in_a_solution(square(1000, WITH_ONE_SQUARE)), Some(333_334));
    }),
    ("solve 40 by 40 with 300 L-trominoes and 350 dominoes", || {
        assert_eq!(pieces_in_a_solution(square(40, "x300\n##\n#.\n\nx350\n##")), Some(650));
    }),
    ("list 100 L-tromino tilings of 39 by 39", || {
        assert_eq!(square(39, L_TROMINO).iter(&Limits::default()).take(100).flatten().count(), 100);
    }),
];

fn puzzle(board: Board, pieces: &str) -> BoardCover {
    BoardCover::new(board, pieces.parse().unwrap()).unwrap()
}

fn square(side: usize, pieces: &str) -> BoardCover {
    puzzle(Board::rectangle(side, side).unwrap(), pieces)
}

fn strip() -> BoardCover {
    puzzle(Board::rectangle(2, 30_000).unwrap(), DOMINO)
}

fn pentominoes([rows, columns, layers]: Point) -> BoardCover {
    let board = Board::cuboid(rows, columns, layers).unwrap();
    BoardCover::new(board, Pieces::named("pentominoes").unwrap().once()).unwrap()
}

fn count(cover: BoardCover) -> BigUint {
    black_box(cover.count(&Limits::default()).unwrap())
}

fn pieces_in_a_solution(cover: BoardCover) -> Option<usize> {
    cover.solve(&Limits::default()).unwrap().map(|tiling| tiling.pieces())
}

/// The logarithm of the tilings of a square with an even side, by Kasteleyn's product formula.
fn digits_by_formula(side: usize) -> f64 {
    let term = |step: usize| 4.0 * (PI * step as f64 / (side + 1) as f64).cos().powi(2);
    iproduct!(1..=side / 2, 1..=side / 2).map(|(j, k)| (term(j) + term(k)).log10()).sum()
}

fn visit_pentominoes() -> usize {
    let mut found = 0;
    let tally = |_| {
        found += 1;
        ControlFlow::<()>::Continue(())
    };
    let _ = pentominoes([6, 10, 1]).visit(Shard::WHOLE, &Limits::default(), tally).unwrap();
    found
}

pub fn run() {
    let all = on_threads(1, || count(pentominoes([6, 10, 1])));
    let unique = |size| on_threads(1, move || count(pentominoes(size).up_to_symmetry()));
    let by_dlx = || dancing_links::count(&dancing_links::pentominoes([6, 10, 1], None));
    let visiting = "visit the pentomino tilings of 6 by 10";
    compare(visiting, "dlx", on_threads(1, visit_pentominoes), by_dlx);
    let (counting, classes) = ("count the pentomino tilings of 6 by 10", unique([6, 10, 1]));
    compare(counting, "dlx", &all, || by_dlx().into());
    compare(counting, "`--unique`", &all, || classes() * 4u32);

    // The pieces are those that board-cover pins. Where one lies on a mirror plane, board-cover also
    // confines a second piece, while dlx meets and counts the mirror images.
    for (size, pinned, classes) in [([2, 5, 6], X, 264usize), ([3, 4, 5], I, 3940)] {
        let work = format!("count the pentominoes in {}, `--unique`", size.iter().join("x"));
        let (ours, met) = (unique(size), || {
            dancing_links::count(&dancing_links::pentominoes(size, Some(pinned)))
        });
        let theirs = || assert!((classes..8 * classes).contains(&met()), "{work}: dlx disagrees");
        compare(&work, "dlx, same piece pinned", || assert_eq!(ours(), classes.into()), theirs);
    }
    two_threads(visiting, visit_pentominoes);
    let by_dlx = || dancing_links::count(&dancing_links::l_trominoes([9, 9, 1])).into();
    compare("count the L-tromino tilings of 9 by 9", "dlx", || count(square(9, L_TROMINO)), by_dlx);

    with_memory(&JOBS);
    packings();
}

/// Packings of boards that are too wide to search, and colourings on the largest board.
fn packings() {
    for (name, picture, side, most) in [
        ("L-trominoes", L_TROMINO, 100, 3333),
        ("L-trominoes", L_TROMINO, 1000, 333_333),
        ("2 by 2 squares", "##\n##", 21, 100),
        ("T-tetrominoes", T_TETROMINO, 30, 224),
    ] {
        let (time, packing) = timed(|| square(side, picture).pack(&Limits::default()).unwrap());
        assert_eq!(packing.pieces(), most);
        print_alone(&format!("pack {name} in {side} by {side}"), time);
    }
    let (time, _) =
        timed(|| square(998, T_TETROMINO).obstacle().expect("a colouring rules it out"));
    print_alone("rule out T-tetrominoes on 998 by 998 by colour", time);
}
