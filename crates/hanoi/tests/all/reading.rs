//! Reading puzzles from text, and the kinds of fault.

use hanoi::{ErrorKind, Hanoi, InputError, LimitError, Position, Rule};
use proptest::prelude::*;

fn kind<T: std::fmt::Debug>(result: Result<T, InputError>) -> ErrorKind {
    result.unwrap_err().kind::<ErrorKind>().unwrap().clone()
}

#[test]
fn a_puzzle_is_a_number_of_disks_or_two_positions() {
    for text in ["3", " 3\n", "111 -> 333", "1->3,3,3", "111 -> 3"] {
        assert_eq!(text.parse(), Ok(Hanoi::example()), "{text}");
    }
    let puzzle: Hanoi = "221 -> 112".parse().unwrap();
    assert_eq!((puzzle.pegs(), puzzle.rule()), (3, Rule::Free));
    assert_eq!(puzzle.start().pegs(), [2, 2, 1]);
    assert_eq!(puzzle.goal().pegs(), [1, 1, 2]);
}

#[test]
fn a_rule_is_read_by_its_name() {
    let rules = ["free", " Adjacent", "CYCLIC\n"].map(|name| name.parse::<Rule>().unwrap());
    assert_eq!(rules, [Rule::Free, Rule::Adjacent, Rule::Cyclic]);
    assert_eq!(kind("round".parse::<Rule>()), ErrorKind::UnknownRule);
}

#[test]
fn a_program_can_match_on_a_fault() {
    use ErrorKind::*;
    let read = |text: &str| kind(text.parse::<Hanoi>());
    for text in ["", "three", "-1", "221 112"] {
        assert_eq!(read(text), NotAPuzzle, "{text}");
    }
    assert!(matches!(read("1 -> 2 -> 3"), NotADigit { found: '-', .. }));
    assert!(matches!(read("22 -> 112"), WrongDigitCount { disks: 3, digits: 2, .. }));
    assert!(matches!(read("10 -> 33"), NoSuchPeg { peg: 0, .. }));
    assert!(matches!(read("14 -> 33"), TooFewPegs { peg: 4, pegs: 3, .. }));

    let make = |pegs, rule, goal: &str| {
        kind(Hanoi::new(pegs, rule, "11".parse().unwrap(), goal.parse().unwrap()))
    };
    assert!(matches!(make(2, Rule::Free, "22"), WrongPegCount { pegs: 2, .. }));
    assert!(matches!(make(4, Rule::Cyclic, "22"), RuleNeedsThreePegs { pegs: 4, .. }));
    assert!(matches!(make(3, Rule::Free, "2"), DifferentDisks { start: 2, goal: 1, .. }));
}

#[test]
fn too_many_disks_are_past_the_size_limit() {
    for text in ["1000001", "99999999999999999999999999"] {
        assert!(matches!(text.parse::<Hanoi>(), Err(InputError::Limit(LimitError::Size { .. }))));
    }
}

proptest! {
    #[test]
    fn a_printed_position_reads_back(pegs in prop::collection::vec(1..=9u8, 0..8)) {
        let position = Position::new(pegs)?;
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }
}
