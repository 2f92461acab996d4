//! Solutions against a replay of the rules, a plain breadth-first search and published tables.

use std::collections::{HashMap, VecDeque};

use hanoi::*;
use itertools::{Itertools, repeat_n};
use proptest::prelude::*;

pub(crate) fn solve(pegs: u8, rule: Rule, start: &[u8], goal: &[u8]) -> Solution {
    let position = |pegs: &[u8]| Position::new(pegs.to_vec()).unwrap();
    Hanoi::new(pegs, rule, position(start), position(goal))
        .unwrap()
        .solve(&Limits::default())
        .unwrap()
}

pub(crate) fn tower(pegs: u8, rule: Rule, disks: usize, goal: u8) -> Solution {
    solve(pegs, rule, &vec![1; disks], &vec![goal; disks])
}

/// The position after a move, if the rules allow it.
fn play(position: &[u8], rule: Rule, from: u8, to: u8) -> Option<Vec<u8>> {
    let disk = position.iter().position(|&peg| peg == from || peg == to)?;
    let allowed = match rule {
        Rule::Adjacent => from == 2 || to == 2,
        Rule::Cyclic => [(1, 2), (2, 3), (3, 1)].contains(&(from, to)),
        _ => true,
    };
    let mut next = position.to_vec();
    next[disk] = to;
    (allowed && from != to && position[disk] == from).then_some(next)
}

fn distances(pegs: u8, rule: Rule, start: &[u8]) -> HashMap<Vec<u8>, usize> {
    let mut known = HashMap::from([(start.to_vec(), 0)]);
    let mut queue = VecDeque::from([start.to_vec()]);
    while let Some(position) = queue.pop_front() {
        for (from, to) in (1..=pegs).cartesian_product(1..=pegs) {
            if let Some(next) =
                play(&position, rule, from, to).filter(|next| !known.contains_key(next))
            {
                known.insert(next.clone(), known[&position] + 1);
                queue.push_back(next);
            }
        }
    }
    known
}

pub(crate) fn puzzles() -> impl Strategy<Value = (u8, Rule, Vec<u8>, Vec<u8>)> {
    let rules = vec![
        (3, Rule::Free),
        (3, Rule::Adjacent),
        (3, Rule::Cyclic),
        (4, Rule::Free),
        (5, Rule::Free),
    ];
    (prop::sample::select(rules), 0..6usize, any::<bool>()).prop_flat_map(
        |((pegs, rule), disks, towers)| {
            let position = move || {
                prop::collection::vec(1..=pegs, disks)
                    .prop_map(move |on| if towers && disks > 0 { vec![on[0]; disks] } else { on })
            };
            (Just(pegs), Just(rule), position(), position())
        },
    )
}

proptest! {
    #[test]
    fn solutions_are_legal_shortest_and_enterable_anywhere((pegs, rule, start, goal) in puzzles()) {
        let (solution, limits) = (solve(pegs, rule, &start, &goal), Limits::default());
        let moves = solution.moves().collect_vec();
        prop_assert_eq!(moves.len(), distances(pegs, rule, &start)[&goal]);
        prop_assert_eq!(solution.count(), moves.len().into());
        let mut position = start;
        for (made, step) in moves.iter().enumerate() {
            prop_assert_eq!(solution.position_after(&made.into(), &limits)?, Position::new(position.clone()).ok());
            prop_assert!(solution.moves_from(&made.into(), &limits)?.eq(moves[made..].iter().copied()));
            prop_assert_eq!(position.iter().position(|&peg| peg == step.from), Some(step.disk - 1));
            position = play(&position, rule, step.from, step.to).unwrap();
        }
        prop_assert_eq!(position, goal);
        prop_assert_eq!(solution.position_after(&(moves.len() + 1).into(), &limits)?, None);
    }
}

#[test]
fn towers_are_the_textbook_s_from_no_disks_on() {
    for disks in [0, 1, 2, 3, 8, 17] {
        let solution = tower(3, Rule::Free, disks, 3);
        let runs = solution.runs_from(&BigUint::ZERO, &Limits::default()).unwrap();
        assert!(solution.moves().map(|step| (step.from, step.to)).eq(textbook::moves(disks)));
        assert!(runs.flat_map(Run::moves).eq(solution.moves()));
    }
}

#[test]
fn distances_between_all_positions_sum_as_published() {
    for (disks, sum) in (1..).zip([6u32, 144, 2838, 53_160, 975_678]) {
        let all = repeat_n(1..=3, disks).multi_cartesian_product().collect_vec();
        let counts = all
            .iter()
            .cartesian_product(&all)
            .map(|(start, goal)| solve(3, Rule::Free, start, goal).count());
        assert_eq!(counts.sum::<BigUint>(), sum.into());
    }
    assert_eq!(solve(3, Rule::Free, &[2, 2, 1], &[1, 1, 2]).count(), 5u32.into());
}

#[test]
fn towers_match_the_oeis() {
    let tables: [(u8, Rule, u8, [u32; 8]); 5] = [
        (4, Rule::Free, 4, [1, 3, 5, 9, 13, 17, 25, 33]), // A007664
        (5, Rule::Free, 5, [1, 3, 5, 7, 11, 15, 19, 23]), // A007665
        (3, Rule::Cyclic, 2, [1, 5, 15, 43, 119, 327, 895, 2447]), // A005665
        (3, Rule::Cyclic, 3, [2, 7, 21, 59, 163, 447, 1223, 3343]), // A005666
        (3, Rule::Adjacent, 3, [2, 8, 26, 80, 242, 728, 2186, 6560]), // 3^n - 1
    ];
    for (pegs, rule, goal, counts) in tables {
        for (disks, count) in (1..).zip(counts) {
            assert_eq!(tower(pegs, rule, disks, goal).count(), count.into());
        }
    }
}

#[test]
fn tall_towers_on_many_pegs_replay() {
    for pegs in 4..=9 {
        let solution = tower(pegs, Rule::Free, 45, pegs);
        let end = solution.moves().try_fold(vec![1; 45], |position, step| {
            play(&position, Rule::Free, step.from, step.to)
        });
        assert_eq!(end, Some(vec![pegs; 45]));
        assert_eq!(solution.count(), solution.moves().count().into());
        assert_eq!(solution.is_proved_shortest(), pegs == 4);
    }
}

#[test]
fn the_last_move_of_a_huge_tower_comes_directly() {
    for (pegs, rule) in [(3, Rule::Free), (3, Rule::Adjacent), (3, Rule::Cyclic), (4, Rule::Free)] {
        let solution = tower(pegs, rule, 10_000, 3);
        let rest = solution.moves_from(&(solution.count() - 1u32), &Limits::default()).unwrap();
        assert_eq!(rest.map(|step| (step.disk, step.to)).collect_vec(), [(1, 3)]);
    }
}

#[test]
fn a_search_past_the_limit_is_refused() {
    let start = Position::parse("1212121212121212", 16).unwrap();
    let puzzle = Hanoi::new(4, Rule::Free, start, Position::tower(16, 4).unwrap()).unwrap();
    assert!(matches!(puzzle.solve(&Limits::default()), Err(LimitError::Size { .. })));
}
