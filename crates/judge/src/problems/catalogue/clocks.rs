//! algospot-clocksync.

use std::sync::LazyLock;

use clock_sync::{ClockSync, Dial, Outcome, Wiring};

use super::prelude::*;

const CLOCKS: usize = 16;
const SWITCHES: usize = 10;

static WIRING: LazyLock<Wiring> = LazyLock::new(|| Wiring::standard(Dial::HOURS));

/// The positions that these presses solve. Only one state in 4,096 is solvable, so random ones will not do.
fn solved_by(presses: &[usize]) -> Vec<u32> {
    let mut positions = vec![0; CLOCKS];
    for (switch, &times) in WIRING.switches().iter().zip(presses) {
        switch
            .iter()
            .for_each(|&clock| positions[clock] = (positions[clock] + 4 - times as u32) % 4);
    }
    positions
}

fn nudged(mut positions: Vec<u32>, clock: usize) -> Vec<u32> {
    positions[clock] = (positions[clock] + 1) % 4;
    positions
}

fn solve(positions: &[u32], limits: &Limits) -> Result<Outcome, InputError> {
    let clocks = ClockSync::new(WIRING.clone(), positions.to_vec())?;
    Ok(clocks.solve(limits).map_err(|unproved| unproved.limit)?)
}

pub(super) const CLOCK_SYNC: Format<Vec<u32>> = Format {
    example: || solved_by(&[2, 1]),
    read: |tokens| {
        tokens.repeat(CLOCKS, |tokens| {
            let hour = tokens.word("a clock")?;
            let position = hour.text().parse().ok().and_then(|hour| Dial::HOURS.position(hour));
            position.ok_or_else(|| hour.expected("3, 6, 9 or 12"))
        })
    },
    write: |positions| line(positions.iter().map(|&position| Dial::HOURS.shown(position))),
    is_within_limits: |_| true,
    answer: |positions, limits, output| {
        write_line(output, solve(positions, limits)?.total().map_or(-1, |total| total as i64))
    },
    searches: |positions| {
        one_search(ClockSync::new(WIRING.clone(), positions).map(CaseSearch::Clocks))
    },
    edge_cases: || {
        vec![
            solved_by(&[]),
            solved_by(&[1; SWITCHES]),
            nudged(solved_by(&[]), CLOCKS - 1),
            solved_by(&[3; SWITCHES]),
            nudged(solved_by(&[]), 0),
        ]
    },
    worst_cases: |_| vec![solved_by(&[3; SWITCHES]), nudged(solved_by(&[3; SWITCHES]), CLOCKS - 1)],
    generate: |dice| {
        let busy = 10 * dice.size(2..=SWITCHES);
        let presses = [(); SWITCHES].map(|()| if dice.chance(busy) { dice.roll(0..=3) } else { 0 });
        let solvable = solved_by(&presses);
        if dice.chance(80) { solvable } else { nudged(solvable, dice.roll(0..=CLOCKS - 1)) }
    },
    shrink: |positions| {
        let Ok(Outcome::Solved(presses)) = solve(positions, &Limits::default()) else {
            return one_simpler(positions, |&position| (position != 0).then_some(0));
        };
        let presses = presses.per_switch().iter().map(|&times| times as usize).collect_vec();
        let fewer = one_simpler(&presses, |&times| smaller(times, 0));
        fewer.iter().map(|presses| solved_by(presses)).collect()
    },
};
