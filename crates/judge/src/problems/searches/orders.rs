//! The orders of operators, and of cities.

use itertools::Itertools;

use super::filling::{Filling, Outline};

/// Each gap between two numbers takes an operator.
#[derive(Debug)]
pub(crate) struct OperatorGaps {
    pub(crate) numbers: Vec<usize>,
    /// How many there are of each of [`SIGNS`].
    pub(crate) counts: [usize; 4],
}

const SIGNS: [&str; 4] = ["+", "−", "×", "÷"];

/// What each makes of two values, unless that overflows. Rust divides toward zero, as the problem does.
pub(crate) const OPERATORS: [fn(i128, i128) -> Option<i128>; 4] =
    [i128::checked_add, i128::checked_sub, i128::checked_mul, i128::checked_div];

impl OperatorGaps {
    fn value(&self, picked: &[usize]) -> String {
        let mut steps = picked.iter().zip(&self.numbers[1..]);
        let value = steps.try_fold(self.numbers[0] as i128, |value, (&operator, &number)| {
            OPERATORS[operator](value, number as i128)
        });
        value.map_or("a value of over 128 bits".to_owned(), |value| value.to_string())
    }
}

impl Filling for OperatorGaps {
    fn outline(&self) -> Outline {
        Outline {
            title: format!("Put operators between {}", self.numbers.iter().join(" ")),
            rules: "Each operator is used as often as the input says. Work goes from left to right, and \
                division rounds toward zero. The largest and the smallest value are wanted.",
            items: SIGNS.map(str::to_owned).to_vec(),
            places: self.numbers.len() - 1,
        }
    }

    fn allows(&self, picked: &[usize], operator: usize) -> bool {
        picked.iter().filter(|&&used| used == operator).count() < self.counts[operator]
    }

    fn describe(&self, picked: &[usize], operator: usize) -> String {
        format!("{} {} gives {}", SIGNS[operator], self.numbers[picked.len()], self.value(picked))
    }

    fn outcome(&self, picked: &[usize]) -> Result<String, String> {
        let steps = picked.iter().zip(&self.numbers[1..]);
        let steps =
            steps.map(|(&operator, number)| format!(" {} {number}", SIGNS[operator])).join("");
        Ok(format!("{} from {}{steps}", self.value(picked), self.numbers[0]))
    }
}

/// Each stop takes a city that has not been entered. The tour starts at the first city, which is
/// entered last.
#[derive(Debug)]
pub(crate) struct Stops {
    /// A cost of 0 is no road.
    pub(crate) costs: Vec<Vec<usize>>,
}

impl Stops {
    fn spent(&self, picked: &[usize]) -> u64 {
        let roads = [0].iter().chain(picked).tuple_windows();
        roads.map(|(&from, &to)| self.costs[from][to] as u64).sum()
    }
}

impl Filling for Stops {
    fn outline(&self) -> Outline {
        Outline {
            title: format!("Visit {} cities, from city 1 and back to it", self.costs.len()),
            rules: "A tour enters each city once, and only by a road. It costs the same from wherever it \
                starts, so all start at city 1. The cheapest is best.",
            items: (1..=self.costs.len()).map(|city| city.to_string()).collect(),
            places: self.costs.len(),
        }
    }

    fn allows(&self, picked: &[usize], city: usize) -> bool {
        let here = picked.last().copied().unwrap_or(0);
        let is_last_stop = picked.len() + 1 == self.costs.len();
        self.costs[here][city] != 0 && !picked.contains(&city) && (city == 0) == is_last_stop
    }

    fn describe(&self, picked: &[usize], city: usize) -> String {
        format!("go to city {}, for {} so far", city + 1, self.spent(picked))
    }

    fn why_stuck(&self, _picked: &[usize]) -> String {
        "no road leads on".to_owned()
    }

    fn outcome(&self, picked: &[usize]) -> Result<String, String> {
        Ok(format!("{} for 1 {}", self.spent(picked), picked.iter().map(|city| city + 1).join(" ")))
    }
}
