//! The verbs agree with each other, and heed their limits.

use std::ops::ControlFlow;

use hanoi::{Hanoi, LimitError, Limits, Position, Shard};
use itertools::Itertools;
use proptest::prelude::*;

use crate::shortest::puzzles;

proptest! {
    #[test]
    fn the_verbs_meet_the_moves_of_the_solution((pegs, rule, start, goal) in puzzles(), shards in 1..6u32) {
        let limits = Limits::default();
        let puzzle = Hanoi::new(pegs, rule, Position::new(start)?, Position::new(goal)?)?;
        let moves = puzzle.solve(&limits)?.moves().collect_vec();
        prop_assert_eq!(puzzle.count(&limits)?, moves.len().into());
        prop_assert_eq!(&puzzle.iter(&limits).collect::<Result<Vec<_>, _>>()?, &moves);
        let mut visited = Vec::new();
        for number in 1..=shards {
            let flow = puzzle.visit(Shard::new(number, shards).unwrap(), &limits, |step| {
                visited.push(step);
                ControlFlow::<()>::Continue(())
            })?;
            prop_assert!(flow.is_continue());
        }
        prop_assert_eq!(visited, moves);
    }
}

#[test]
fn cancelling_ends_an_endless_list() {
    let puzzle = Hanoi::tower(100).unwrap();
    let limits = Limits::default();
    let last = puzzle.iter(&limits).inspect(|_| limits.cancel()).last();
    assert_eq!(last, Some(Err(LimitError::Cancelled)));

    let limits = Limits::default();
    let visited = puzzle.visit(Shard::WHOLE, &limits, |_| {
        limits.cancel();
        ControlFlow::<()>::Continue(())
    });
    assert_eq!(visited, Err(LimitError::Cancelled));
}
