//! algospot-clocksync.

use std::sync::LazyLock;

use clock_sync::{ClockSync, Dial, Outcome, Wiring};

use super::prelude::*;

const CLOCKS: usize = 16;
const SWITCHES: usize = 10;

static WIRING: LazyLock<Wiring> = LazyLock::new(|| Wiring::standard(Dial::HOURS));

pub(super) struct Clocks;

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

impl Format for Clocks {
    type Input = Vec<u32>;

    fn example(&self) -> Vec<u32> {
        solved_by(&[2, 1])
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Vec<u32>, InputError> {
        tokens.repeat(CLOCKS, |tokens| {
            let hour = tokens.word("a clock")?;
            hour.text()
                .parse()
                .ok()
                .and_then(|hour| Dial::HOURS.position(hour))
                .ok_or_else(|| hour.expected("3, 6, 9 or 12"))
        })
    }

    fn write(&self, positions: &Vec<u32>) -> String {
        line(positions.iter().map(|&position| Dial::HOURS.shown(position)))
    }

    fn is_within_limits(&self, _: &Vec<u32>) -> bool {
        true
    }

    fn answer(&self, positions: &Vec<u32>, limits: &Limits, output: &mut dyn Write) -> Answered {
        Ok(writeln!(
            output,
            "{}",
            solve(positions, limits)?.total().map_or(-1, |total| total as i64)
        )?)
    }

    fn searches(&self, positions: Vec<u32>) -> impl Iterator<Item = Searched> {
        once(ClockSync::new(WIRING.clone(), positions).map(CaseSearch::Clocks))
    }

    fn edge_cases(&self) -> Vec<Vec<u32>> {
        vec![
            solved_by(&[]),
            solved_by(&[1; SWITCHES]),
            nudged(solved_by(&[]), CLOCKS - 1),
            solved_by(&[3; SWITCHES]),
            nudged(solved_by(&[]), 0),
        ]
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<Vec<u32>> {
        vec![solved_by(&[3; SWITCHES]), nudged(solved_by(&[3; SWITCHES]), CLOCKS - 1)]
    }

    fn generate(&self, dice: &mut Dice) -> Vec<u32> {
        let busy = 10 * dice.size(2..=SWITCHES);
        let solvable = solved_by(
            &[(); SWITCHES].map(|()| if dice.chance(busy) { dice.roll(0..=3) } else { 0 }),
        );
        if dice.chance(80) { solvable } else { nudged(solvable, dice.roll(0..=CLOCKS - 1)) }
    }

    fn shrink(&self, positions: &Vec<u32>) -> Vec<Vec<u32>> {
        let Ok(Outcome::Solved(presses)) = solve(positions, &Limits::default()) else {
            return one_simpler(positions, |&position| (position != 0).then_some(0));
        };
        let presses: Vec<usize> =
            presses.per_switch().iter().map(|&times| times as usize).collect();
        one_simpler(&presses, |&times| smaller(times, 0))
            .iter()
            .map(|presses| solved_by(presses))
            .collect()
    }
}
