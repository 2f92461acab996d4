//! Tests the exact cover against the plain search, on puzzles so small that no plan would pick it.

use backtracking_core::{BigUint, Limits, Shard};
use itertools::Itertools;
use proptest::prelude::*;

use super::plan::{Method, Plan};
use crate::board::Board;
use crate::fast::budget::{Outcome, UNBOUNDED};
use crate::fast::exact::Exact;
use crate::fast::frontier::Sweep;
use crate::fast::layout::Layout;
use crate::fast::plain_tests::count_plainly;
use crate::fast::restarts::solve_by_restarts;
use crate::fast::survey::{SWEEP_SAMPLE, Survey};
use crate::fast::symmetry::Symmetries;
use crate::kind::Kind;
use crate::pieces::Pieces;
use crate::placed::identify;

/// A `*` stands for a random sign. The letters are dominoes that are already placed.
const BOARDS: [&str; 6] = [
    "*..*\n....\n*..*",
    "*..\n.*.\n...",
    "AA*.\n....\n.*BB",
    "*..\n...\n---\n...\n..*",
    "AA.\n.*.\n---\n.*.\n.BB",
    "*...\n---\n....\n---\n...*",
];

const SHAPES: [&str; 4] = ["#", "##\n#.", "###\n.#.", "##\n#.\n---\n..\n#."];

fn puzzles() -> impl Strategy<Value = (Board, Vec<Kind>)> {
    let supply = prop::sample::select(vec!["x0", "x1", "x1", "x1", "x0-1", "x0-2", "x1-2"]);
    let dominoes = prop::sample::select(vec!["D", "D x2-4"]);
    let parts = (prop::sample::select(&BOARDS[..]), "[.?#]{4}|[.]{4}|[?]{4}");
    (parts, prop::array::uniform4(supply), dominoes).prop_map(
        |((board, signs), supplies, dominoes)| {
            let text = signs
                .chars()
                .fold(board.to_owned(), |text, sign| text.replacen('*', &sign.to_string(), 1));
            let mut board: Board = text.parse().unwrap();
            let pictures =
                supplies.iter().zip(SHAPES).map(|(supply, shape)| format!("{supply}\n{shape}"));
            let pieces: Pieces =
                pictures.chain([format!("{dominoes}\n##")]).join("\n\n").parse().unwrap();
            let space = board.space();
            let mut kinds = pieces.kinds(space.layers > 1).unwrap();
            identify(&mut board.placed, space, &mut kinds).unwrap();
            kinds.push(Kind::bare());
            (board, kinds)
        },
    )
}

proptest! {
    #[test]
    fn the_exact_cover_agrees_with_the_plain_search((board, kinds) in puzzles()) {
        let limits = Limits::default();
        let expected = BigUint::from(count_plainly(&board, &kinds));
        let layout = Layout::whole(&board, &kinds);
        let exact = Exact::new(&Symmetries::none(&layout), &[]).unwrap();
        let all: Vec<_> = exact.problem.iter(&limits).map_ok(|it| exact.placements_of(&it)).try_collect()?;
        prop_assert_eq!(&BigUint::from(all.len()), &expected);

        match solve_by_restarts(&layout, UNBOUNDED, &limits)? {
            Outcome::Found(tiling) => prop_assert!(all.contains(&tiling)),
            Outcome::Impossible => prop_assert!(all.is_empty()),
            Outcome::GaveUp => prop_assert!(false, "it had no budget to run out of"),
        }

        // With a pin, either search must give weights that add up to all, and keep the same tilings.
        let symmetries = Symmetries::of(&layout);
        let sweeping = || Plan::sweeping(Symmetries::of(&layout), Survey::HOPELESS, None);
        let pinned = || Plan { method: Method::Exact(Exact::new(&symmetries, &[]).unwrap()), ..sweeping() };
        prop_assert_eq!(&BigUint::from(all.iter().map(|it| symmetries.weight(it)).sum::<u64>()), &expected);
        for plan in [pinned(), sweeping()] {
            prop_assert_eq!(&plan.add_up(Shard::WHOLE, &limits, Symmetries::weight)?, &expected);
        }
        let classes = all.iter().filter(|it| symmetries.keeps(it)).count();
        let kept = pinned().add_up(Shard::WHOLE, &limits, |all, tiling| all.keeps(tiling).into())?;
        prop_assert_eq!(kept, classes.into());
    }
}

#[test]
fn a_survey_is_not_misled_by_dead_ends() {
    let board = Board::rectangle(9, 9).unwrap();
    let kinds = Pieces::l_tromino().kinds(false).unwrap();
    let survey =
        Survey::of(Sweep::new(&Layout::whole(&board, &kinds)), SWEEP_SAMPLE, &Limits::default())
            .unwrap();
    // There are 1,193,600 tilings.
    assert!((2e5..6e6).contains(&survey.tilings), "{survey:?}");
}
