//! algospot-clocksync.

use crate::tests::reader::Reader;

/// The clocks that each switch turns.
pub(crate) const SWITCHES: [&[usize]; 10] = [
    &[0, 1, 2],
    &[3, 7, 9, 11],
    &[4, 10, 14, 15],
    &[0, 4, 5, 6, 7],
    &[6, 7, 8, 10, 12],
    &[0, 2, 14, 15],
    &[3, 14, 15],
    &[4, 5, 7, 14, 15],
    &[1, 2, 3, 4, 5],
    &[3, 4, 5, 9, 13],
];

pub(crate) fn presses(input: &mut Reader<'_>) -> String {
    input.cases(|case| fewest_presses(&mut case.numbers(16), &SWITCHES).unwrap_or(-1))
}

/// Presses the first switch 0 to 3 times, and leaves the rest to the other switches.
pub(crate) fn fewest_presses(hours: &mut [usize], switches: &[&[usize]]) -> Option<i32> {
    // A clock that no switch can still turn must already show 12.
    let can_turn = |clock| switches.iter().any(|switch| switch.contains(&clock));
    if (0..hours.len()).any(|clock| hours[clock] != 12 && !can_turn(clock)) {
        return None;
    }
    let Some((switch, others)) = switches.split_first() else {
        return Some(0);
    };
    let mut totals = Vec::new();
    for presses in 0..4 {
        if let Some(rest) = fewest_presses(hours, others) {
            totals.push(presses + rest);
        }
        // The fourth press puts the clocks back.
        for &clock in *switch {
            hours[clock] = hours[clock] % 12 + 3;
        }
    }
    totals.into_iter().min()
}
