//! Tests the judge with solutions that have learners' real mistakes. Each computes its wrong answer
//! as the learner's program would, and is mended by clearing the flag `wrong`.

use itertools::Itertools;

use super::catching::assert_caught;
use super::plain::friends::Friends;
use super::plain::{clocks, covers, friends, hanoi, lights, orders, words};

#[test]
fn a_switch_that_is_never_pressed() {
    assert_caught("algospot-clocksync", 50, |input, wrong| {
        let switches = if wrong { &clocks::SWITCHES[..9] } else { &clocks::SWITCHES };
        input.cases(|case| clocks::fewest_presses(&mut case.numbers(16), switches).unwrap_or(-1))
    });
}

#[test]
#[ignore = "slow"]
fn a_piece_that_is_flipped() {
    assert_caught("algospot-boardcover2", 40, |input, wrong| {
        input.cases(|case| {
            let (free, piece) = covers::read_packing(case);
            let mut shapes = covers::turns(&piece);
            if wrong {
                let mirrored = piece.iter().map(|&(row, column)| (row, -column)).collect_vec();
                shapes.extend(covers::turns(&mirrored));
            }
            covers::most_copies(&free, &shapes, &mut Default::default())
        })
    });
}

#[test]
fn reuse_forbidden() {
    assert_caught("algospot-boggle", 40, |input, wrong| {
        let has_word =
            if wrong { words::has_word_without_reuse } else { words::has_word_with_reuse };
        words::yes_or_no(input, has_word)
    });
}

#[test]
fn a_tie_for_the_longest_word_broken_the_wrong_way() {
    assert_caught("boj-9202", 66, |input, wrong| {
        if wrong {
            words::scores_with(input, |length, longest_so_far| length >= longest_so_far)
        } else {
            words::scores(input)
        }
    });
}

#[test]
fn a_pairing_counted_in_every_order() {
    fn count(people: &[usize], are_friends: &Friends, wrong: bool) -> u64 {
        if people.is_empty() {
            return 1;
        }
        let mut pairings = 0;
        for [one, other] in people.iter().copied().array_combinations() {
            // The mistake is to let any pair come next, and not only one with the first person.
            if are_friends[one][other] && (wrong || one == people[0]) {
                pairings += count(&friends::without(people, [one, other]), are_friends, wrong);
            }
        }
        pairings
    }
    assert_caught("algospot-picnic", 15, |input, wrong| {
        input.cases(|case| {
            let mut are_friends = Friends::default();
            let people = friends::read_class(case, &mut are_friends);
            count(&people, &are_friends, wrong)
        })
    });
}

#[test]
fn friends_kept_from_the_case_before() {
    assert_caught("algospot-picnic", 25, |input, wrong| {
        let mut are_friends = Friends::default();
        input.cases(|case| {
            if !wrong {
                are_friends = Friends::default();
            }
            let people = friends::read_class(case, &mut are_friends);
            friends::count_pairings(&people, &are_friends)
        })
    });
}

#[test]
fn a_binomial_in_32_bits() {
    assert_caught("boj-2407", 6, |input, wrong| {
        if wrong {
            let row = orders::pascal_row(input.number(), 1, i32::wrapping_add);
            row[input.number()].to_string()
        } else {
            orders::binomial(input)
        }
    });
}

#[test]
fn a_remainder_taken_only_at_the_end() {
    // It takes 34 disks to overflow at all.
    assert_caught("boj-2270", 120, |input, wrong| {
        let pegs = hanoi::read_three_pegs(input);
        let goal = pegs[pegs.len() - 1];
        let mut moves = 0u32;
        for digit in hanoi::moves_in_binary(&pegs, goal) {
            moves = moves.wrapping_mul(2) + digit;
            if !wrong {
                moves %= 1_000_000;
            }
        }
        format!("{goal}\n{}", moves % 1_000_000)
    });
}

#[test]
fn numbers_sorted_as_text() {
    assert_caught("boj-15655", 12, |input, wrong| {
        let size = input.numbers(2);
        let mut values = input.numbers(size[0]);
        if wrong {
            values.sort_by_key(usize::to_string);
        } else {
            values.sort();
        }
        values.iter().combinations(size[1]).map(|result| result.iter().join(" ")).join("\n")
    });
}

#[test]
fn duplicates_printed() {
    assert_caught("boj-15663", 14, |input, wrong| {
        let size = input.numbers(2);
        let all = input.numbers(size[0]).into_iter().permutations(size[1]).sorted();
        all.dedup_by(|a, b| !wrong && a == b).map(|result| result.iter().join(" ")).join("\n")
    });
}

#[test]
fn a_tail_that_is_not_reversed() {
    assert_caught("boj-10972", 10, |input, wrong| {
        let length = input.number();
        let mut order = input.numbers(length);
        let Some(pivot) = order.windows(2).rposition(|pair| pair[0] < pair[1]) else {
            return "-1".to_owned();
        };
        let larger = order.iter().rposition(|&value| value > order[pivot]).unwrap();
        order.swap(pivot, larger);
        if !wrong {
            order[pivot + 1..].reverse();
        }
        order.iter().join(" ")
    });
}

#[test]
fn a_first_row_that_is_never_pressed() {
    assert_caught("boj-14927", 12, |input, wrong| {
        if wrong {
            lights::chase(&lights::read_square(input), 0).unwrap_or(-1).to_string()
        } else {
            lights::any_side(input)
        }
    });
}
