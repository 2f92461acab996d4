//! The textbook's search as a [`Search`].

use backtracking_core::{Narrate, Search};
use itertools::Itertools;

use crate::Wiring;

/// Decides the switches in order. A choice is how often to press the next one.
pub(crate) struct Pressing<'a> {
    wiring: &'a Wiring,
    positions: Vec<u32>,
    presses: Vec<u32>,
}

impl<'a> Pressing<'a> {
    pub(crate) fn new(wiring: &'a Wiring, positions: Vec<u32>) -> Self {
        Self { wiring, positions, presses: Vec::new() }
    }

    fn press_next(&mut self, times: u32) {
        for &clock in &self.wiring.switches()[self.presses.len()] {
            self.positions[clock] =
                (self.positions[clock] + times) % self.wiring.dial().positions();
        }
    }

    fn all_decided(&self) -> bool {
        self.presses.len() == self.wiring.switches().len()
    }
}

impl<'a> Search for Pressing<'a> {
    type Choice = u32;

    fn choices(&self) -> impl Iterator<Item = u32> + use<'a> {
        0..if self.all_decided() { 0 } else { self.wiring.dial().positions() }
    }

    fn apply(&mut self, times: u32) {
        self.press_next(times);
        self.presses.push(times);
    }

    fn undo(&mut self, times: u32) {
        self.presses.pop();
        self.press_next(self.wiring.dial().positions() - times);
    }

    fn is_solution(&self) -> bool {
        self.all_decided() && self.positions.iter().all(|&position| position == 0)
    }
}

impl Narrate for Pressing<'_> {
    fn describe(&self, times: u32) -> String {
        let switch = self.presses.len() - 1;
        match times {
            0 => format!("leave switch {switch} alone"),
            1 => format!("press switch {switch} once"),
            _ => format!("press switch {switch} {times} times"),
        }
    }

    fn marks(&self, times: u32) -> Vec<usize> {
        vec![self.presses.len() - 1, times as usize]
    }

    fn dead_end(&self) -> String {
        let wrong = self.positions.iter().positions(|&position| position != 0).collect_vec();
        let goal = self.wiring.dial().shown(0);
        match wrong[..] {
            [clock] => format!("no switch is left, and clock {clock} is not at {goal}"),
            _ => format!("no switch is left, and {} clocks are not at {goal}", wrong.len()),
        }
    }

    fn solution(&self) -> String {
        let total: u64 = self.presses.iter().map(|&times| u64::from(times)).sum();
        format!("{}, {total} in all", self.presses.iter().join(" "))
    }
}
