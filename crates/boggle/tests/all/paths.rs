//! One word: the plain search against the textbook, and the verbs against the plain search.

use std::ops::ControlFlow;

use boggle::{BigUint, Board, Boggle, Event, LimitError, Limits, Rules, Shard, StepKind, Tile};
use itertools::Itertools;
use proptest::prelude::*;

use crate::cases::*;

proptest! {
    #[test]
    fn both_searches_agree_with_the_textbook(
        board in boards(12, &["a", "b", "c", "d", "e", "."]),
        word in "[a-e]{1,7}",
        reuse in any::<bool>(),
    ) {
        let boggle = boggle(&board, &word, &classic(reuse));
        let expected = textbook_finds(&board, &word, reuse);
        prop_assert_eq!(boggle.solve(&Limits::default())?.is_some(), expected);
        prop_assert_eq!(!plain_paths(&boggle).is_empty(), expected);
    }

    #[test]
    fn every_verb_meets_the_paths_of_the_plain_search(
        board in mixed_boards(),
        word in "(a|u|qu|я){1,4}",
        rules in rules(),
        shards in 1..4u32,
    ) {
        let limits = Limits::default();
        let boggle = boggle(&board, &word, &rules);
        let expected = plain_paths(&boggle);
        prop_assert!(expected.iter().all(|path| spells(&board, path, &word, &rules)));
        prop_assert!(expected.is_sorted_by(|earlier, later| earlier < later));

        prop_assert_eq!(boggle.count(&limits)?, expected.len().into());
        prop_assert_eq!(boggle.solve(&limits)?, expected.first().cloned());
        prop_assert_eq!(&boggle.iter(&limits).collect::<Result<Vec<_>, _>>()?, &expected);
        let mut visited = Vec::new();
        for number in 1..=shards {
            let flow = boggle.visit(Shard::new(number, shards).unwrap(), &limits, |path| {
                visited.push(path);
                ControlFlow::<()>::Continue(())
            })?;
            prop_assert!(flow.is_continue());
        }
        prop_assert_eq!(visited, expected);
    }
}

#[test]
fn the_textbook_takes_ragged_boards_and_empty_words() {
    let board = [vec!['a'], vec!['x', 'b', 'c']];
    assert!(boggle::textbook::has_word(&board, &['c', 'b', 'a'], false));
    assert!(!boggle::textbook::has_word(&board, &['c', 'a'], false));
    assert!(boggle::textbook::has_word(&[], &[], false));
}

#[test]
fn counts_are_exact() {
    // On 2 by 2, every cell touches the other three.
    let count = |letters: usize, reuse| {
        boggle(&flat(2), &"a".repeat(letters), &classic(reuse)).count(&Limits::default()).unwrap()
    };
    assert_eq!(count(4, false), BigUint::from(4u32 * 3 * 2));
    assert_eq!(count(5, false), BigUint::ZERO);
    assert_eq!(count(101, true), BigUint::from(3u32).pow(100) * 4u32);
}

#[test]
fn paths_are_searched_for_on_demand() {
    let endless = boggle(&flat(6), &"a".repeat(100), &classic(true));
    let limits = Limits::default();
    let first = endless.iter(&limits).next().unwrap().unwrap();
    assert_eq!(first, [(0, 0), (0, 1)].repeat(50));
    let visited = endless.visit(Shard::WHOLE, &limits, ControlFlow::Break);
    assert_eq!(visited, Ok(ControlFlow::Break(first)));
}

#[test]
fn every_verb_keeps_to_its_limits() {
    let boggle = Boggle::example();
    let cancelled = Limits::default();
    cancelled.cancel();
    let no_memory = Limits::default().with_memory(0);
    for (limits, error) in [(cancelled, LimitError::Cancelled), (no_memory, LimitError::Memory)] {
        assert_eq!(boggle.count(&limits).unwrap_err(), error);
        assert_eq!(boggle.solve(&limits).unwrap_err(), error);
        assert_eq!(boggle.explain(9, &limits).unwrap_err(), error);
        assert_eq!(boggle.visit(Shard::WHOLE, &limits, ControlFlow::Break).unwrap_err(), error);
        assert_eq!(boggle.iter(&limits).collect_vec(), [Err(error)]);
    }
}

#[test]
fn flat_boards_are_no_trap() {
    let solve = |board: &Board, word: String| {
        boggle(board, &word, &Rules::default()).solve(&Limits::default()).unwrap()
    };
    let far_apart = "baaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaac".parse().unwrap();
    assert_eq!(solve(&flat(6), "a".repeat(37)), None);
    assert_eq!(solve(&far_apart, "a".repeat(25) + "bc"), None);
}

#[test]
fn a_program_can_match_on_events() {
    let trace = |boggle: Boggle| boggle.explain(20, &Limits::default()).unwrap();
    let found = trace("ab in aab".parse().unwrap());
    let events = found.steps().iter().map(|step| step.event.get::<Event>().unwrap()).collect_vec();
    assert!(matches!(events[0], Event::Start { cell: (0, 0), tile: Tile::Letter('a'), .. }));
    assert!(matches!(events[1], Event::Stuck { cell: (0, 0), wanted: 'b', reuse: false, .. }));
    assert!(matches!(events[4], Event::GoOn { cell: (0, 2), tile: Tile::Letter('b'), .. }));
    assert!(matches!(events[5], Event::Spelled { path, .. } if path == &[(0, 1), (0, 2)]));

    let absent = trace("x in ab".parse().unwrap());
    assert_eq!(absent.steps()[0].kind, StepKind::DeadEnd);
    assert_eq!(absent.steps()[0].event.get(), Some(&Event::NoStart));

    let reusing = trace(boggle(&flat(1), "aa", &classic(true)));
    assert_eq!(reusing.steps()[1].text, "no A is next to 1,1");
}
