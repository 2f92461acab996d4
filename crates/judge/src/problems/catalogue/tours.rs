//! boj-10971.

use super::matrix::{self, Matrix};
use super::prelude::*;

const CITIES: RangeInclusive<usize> = 2..=10;
const COST: RangeInclusive<usize> = 1..=1_000_000;
const NO_ROAD: usize = 0;
/// Each further city more than doubles the table of states.
const MOST_ANSWERED: usize = 16;
/// A tour costs the same from wherever it starts, so ours all start here.
const HOME: usize = 0;

/// The method of Held and Karp. The rest of a trip depends on where it is and which cities it has
/// entered, but not on their order, so only the cheapest way to each such state is kept.
fn cheapest(costs: &Matrix, limits: &Limits) -> Result<Option<u64>, LimitError> {
    let cities = costs.len();
    // `spent[entered][here]`, with one bit of `entered` for each city. Home is entered last.
    let mut spent = vec![vec![None; cities]; 1 << cities];
    spent[0][HOME] = Some(0);
    // A road adds a bit, so each state is final before its turn comes.
    for entered in (0..1 << cities).filter(|entered| entered & 1 << HOME == 0) {
        limits.check()?;
        for (here, next) in iproduct!(0..cities, 0..cities) {
            if let Some(so_far) = spent[entered][here]
                && costs[here][next] != NO_ROAD
                && entered & 1 << next == 0
            {
                let (best, total) =
                    (&mut spent[entered | 1 << next][next], so_far + costs[here][next] as u64);
                *best = Some(best.map_or(total, |best: u64| best.min(total)));
            }
        }
    }
    Ok(spent[(1 << cities) - 1][HOME])
}

/// Roads that cost up to `most`, of which about `missing_percent` are left out.
fn random_roads(dice: &mut Dice, cities: usize, most: usize, missing_percent: usize) -> Matrix {
    let mut costs = matrix::from_fn(cities, |_, _| {
        if dice.chance(missing_percent) { NO_ROAD } else { dice.roll(1..=most) }
    });
    // One ring of roads makes sure of a tour.
    for (from, to) in dice.distinct(cities, 0..=cities - 1).into_iter().circular_tuple_windows() {
        costs[from][to] = dice.roll(1..=most);
    }
    costs
}

/// The dearest roads lead round backward. The cheapest lead forward, but not home, which tempts a
/// solution that takes no road for a merely dear one.
fn one_dear_tour(cities: usize) -> Matrix {
    matrix::from_fn(cities, |from, to| {
        if to == from + 1 {
            *COST.start()
        } else if from == (to + 1) % cities {
            *COST.end()
        } else {
            NO_ROAD
        }
    })
}

pub(super) const TOURS: Format<Matrix> = Format {
    example: || matrix::from_rows([[0, 4, 9, 7], [6, 0, 3, 0], [8, 5, 0, 2], [5, 0, 6, 0]]),
    read: |tokens| {
        let cities = tokens.number_in(2..=usize::MAX, "the number of cities")?;
        LimitError::check_size(cities, MOST_ANSWERED, "cities")?;
        matrix::read(tokens, cities, "a cost")
    },
    write: matrix::write,
    is_within_limits: |costs| {
        CITIES.contains(&costs.len())
            && matrix::is_within(costs, NO_ROAD..=*COST.end())
            && matches!(cheapest(costs, &Limits::none()), Ok(Some(_)))
    },
    answer: |costs, limits, output| {
        let cost = cheapest(costs, limits)?.ok_or_else(|| InputError::of(ErrorKind::NoTour))?;
        write_line(output, cost)
    },
    searches: |costs| filling(Stops { costs }),
    edge_cases: || {
        vec![
            matrix::from_rows([[0, 1], [2, 0]]),
            // The only tour runs against the order of the cities.
            matrix::from_rows([[0, 0, 1], [1, 0, 0], [0, 1, 0]]),
            // The cheapest way through the cities has no road home.
            matrix::from_rows([[0, 1, 5], [5, 0, 1], [0, 5, 0]]),
            // The nearest city leads to a dear road home.
            matrix::from_rows([[0, 1, 2], [2, 0, 1], [9, 2, 0]]),
            // To pass through the first city twice would be cheaper.
            matrix::from_rows([[0, 1, 1], [1, 0, 9], [1, 9, 0]]),
            one_dear_tour(3),
        ]
    },
    worst_cases: |dice| {
        let (cities, most) = (*CITIES.end(), *COST.end());
        vec![
            // The largest answer, with nothing to prune.
            matrix::from_fn(cities, |_, _| most),
            random_roads(dice, cities, most, 0),
            random_roads(dice, cities, most, 100),
            one_dear_tour(cities),
        ]
    },
    generate: |dice| {
        let cities = dice.size(CITIES);
        let most = dice.size(9..=*COST.end());
        let missing_percent = dice.pick(&[0, 30, 70]);
        random_roads(dice, cities, most, missing_percent)
    },
    shrink: |costs| matrix::simpler(costs, 1),
};

/// Each stop takes a city that has not been entered. The tour starts at the first city, which is
/// entered last.
#[derive(Debug)]
struct Stops {
    costs: Matrix,
}

impl Stops {
    fn spent(&self, picked: &[usize]) -> u64 {
        let roads = [HOME].iter().chain(picked).tuple_windows();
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
        let here = picked.last().copied().unwrap_or(HOME);
        let is_last_stop = picked.len() + 1 == self.costs.len();
        self.costs[here][city] != NO_ROAD
            && !picked.contains(&city)
            && (city == HOME) == is_last_stop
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
