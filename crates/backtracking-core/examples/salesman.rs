//! The shortest round trip through some towns, by branch and bound on all cores.

use backtracking_core::{Goal, Limits, Scored, Search, par_optimize};

/// What never changes during the search.
pub struct Map {
    distances: Vec<Vec<f64>>,
    /// For each town, the others, nearest first.
    neighbours: Vec<Vec<usize>>,
}

impl Map {
    /// The map of two or more towns.
    pub fn new(towns: &[(f64, f64)]) -> Self {
        let mut map = Self { distances: Vec::new(), neighbours: Vec::new() };
        for (town, (x, y)) in towns.iter().enumerate() {
            let row: Vec<f64> =
                towns.iter().map(|other| (other.0 - x).hypot(other.1 - y)).collect();
            let mut others: Vec<usize> = (0..towns.len()).filter(|&other| other != town).collect();
            others.sort_by(|&one, &other| row[one].total_cmp(&row[other]));
            map.distances.push(row);
            map.neighbours.push(others);
        }
        map
    }
}

/// A trip that starts at town 0. It borrows the map, and so may the iterator of its choices.
#[derive(Clone)]
pub struct Trip<'a> {
    map: &'a Map,
    /// Each town so far, and the length up to it. To subtract in `undo` would pile up rounding errors.
    stops: Vec<(usize, f64)>,
    is_visited: Vec<bool>,
}

impl<'a> Trip<'a> {
    /// The trip that has gone nowhere yet.
    pub fn new(map: &'a Map) -> Self {
        let is_visited = (0..map.distances.len()).map(|town| town == 0).collect();
        Self { map, stops: vec![(0, 0.0)], is_visited }
    }

    fn latest(&self) -> (usize, f64) {
        self.stops[self.stops.len() - 1]
    }
}

impl<'a> Search for Trip<'a> {
    type Choice = usize;

    fn choices(&self) -> impl Iterator<Item = usize> + use<'a> {
        // Near towns first: a good trip early on prunes the most.
        self.map.neighbours[self.latest().0].iter().copied()
    }
    fn allows(&self, town: usize) -> bool {
        !self.is_visited[town]
    }
    fn apply(&mut self, town: usize) {
        let (here, length) = self.latest();
        self.stops.push((town, length + self.map.distances[here][town]));
        self.is_visited[town] = true;
    }
    fn undo(&mut self, town: usize) {
        self.stops.pop();
        self.is_visited[town] = false;
    }
    fn is_solution(&self) -> bool {
        self.stops.len() == self.is_visited.len()
    }
}

impl Scored for Trip<'_> {
    type Score = f64;
    const GOAL: Goal = Goal::Lowest;

    fn score(&self) -> f64 {
        let (here, length) = self.latest();
        length + self.map.distances[here][0]
    }
    fn bound(&self) -> f64 {
        // This town and each unvisited one must still be left, at best for its nearest neighbour.
        let (here, mut length) = self.latest();
        for (town, row) in self.map.distances.iter().enumerate() {
            if town == here || !self.is_visited[town] {
                length += row[self.map.neighbours[town][0]];
            }
        }
        // The sum is in another order than the score's, so leave a margin for rounding.
        length * (1.0 - 1e-12)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let map = Map::new(&[(0.0, 0.0), (3.0, 4.0), (6.0, 0.0), (0.0, 4.0), (6.0, 4.0), (3.0, 0.0)]);
    let trip = Trip::new(&map);
    let limits = Limits::default();

    let best = par_optimize(&trip, None, &limits)?.expect("there is a trip");
    assert_eq!((best.cost, &best.path[..]), (20.0, &[5, 2, 4, 1, 3][..]));
    println!("{} by way of {:?}", best.cost, best.path);

    // A known length prunes from the start. Here it proves that no trip is shorter.
    assert_eq!(par_optimize(&trip, Some(20.0), &limits)?, None);
    Ok(())
}
