//! Mends rounds by swapping two vertices of one round at a time, for groups of any size.
//!
//! Say that `a` and `b` share a group in rounds 1 and 4. That is a fault (see `ledger.rs`).
//!
//! 1. Pick one of those rounds and one of the two, say `a` in round 4.
//! 2. Try swapping `a` with vertices of the other groups there, and keep the best swap.
//! 3. Make it, if it is no worse. A swap that is only as good moves the fault to another pair, and
//!    so faults wander until a swap ends one. A worse swap is made now and then, to get out of a corner.
//!
//! It proves nothing if it fails. **Cost:** about 4K looks at the ledger for each swap that is tried
//! between groups of K.

use backtracking_core::{LimitError, Limits, Random};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::ledger::{Cost, Ledger};
use super::round::{Groups, Odd, Wish};
use crate::graph::{Edge, ordered};

/// The most swaps among which the best is chosen.
const MOST_RIVALS: usize = 64;

/// What the swaps may heed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heed {
    /// Only the faults, which lets those wander freely. The odd groups stay as they are.
    Faults,
    /// The fines too.
    Everything,
}

pub(super) struct Seating<'a> {
    ledger: Ledger<'a>,
    rounds: Vec<Groups>,
    /// For each round, the number of each vertex's group.
    group_of: Vec<Vec<usize>>,
    /// The number of the odd group and its kind, if there is one.
    odd_group: Option<(usize, Odd)>,
    cost: Cost,
    /// Each pair that makes a fault, once, and some that no longer do.
    suspects: Vec<Edge>,
    is_suspect: FxHashSet<Edge>,
}

impl<'a> Seating<'a> {
    /// In each of the `rounds`, an odd group must come last.
    pub(super) fn new(ledger: Ledger<'a>, rounds: Vec<Groups>, wish: &Wish) -> Self {
        let group_of = vec![vec![0; wish.turns.len()]; rounds.len()];
        let odd_group = wish.odd.and_then(|odd| Some((rounds.first()?.len() - 1, odd)));
        let (cost, suspects, is_suspect) = Default::default();
        let mut seating = Self { ledger, rounds, group_of, odd_group, cost, suspects, is_suspect };
        for round in 0..seating.rounds.len() {
            for (group, members) in seating.rounds[round].clone().into_iter().enumerate() {
                seating.rounds[round][group].clear();
                for vertex in members {
                    seating.join(round, group, vertex);
                    seating.suspect(round, vertex);
                }
            }
        }
        seating
    }

    /// Returns the first of the best rounds that it sees, and their faults. To try a swap between
    /// small groups is one step.
    pub(super) fn mend(
        mut self,
        heed: Heed,
        most_steps: u64,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<(Vec<Groups>, i64), LimitError> {
        let mut best = (self.cost, self.rounds.clone());
        let (mut steps, mut meter) = (0, limits.meter());
        while steps < most_steps && !self.suspects.is_empty() {
            meter.tick()?;
            steps += 1 + self.rounds.len() as u64 / 16;
            let Some((round, vertex)) = self.pick(heed, random) else { continue };
            let Some((change, rival)) = self.best_swap(round, vertex, heed, &mut steps, random)
            else {
                continue;
            };
            if change > Cost::default() {
                // A step back must be rarer than the steps forward, which take longer to find
                // among more seats and more faults.
                let seats = self.rounds.len() * self.group_of[0].len();
                if random.below(seats / 8 + 2 * self.suspects.len()) > 0 {
                    continue;
                }
                if self.cost < best.0 {
                    best = (self.cost, self.rounds.clone());
                }
            }
            self.swap(round, vertex, rival);
            self.suspect(round, vertex);
            self.suspect(round, rival);
        }
        let (cost, rounds) = if self.cost < best.0 { (self.cost, self.rounds) } else { best };
        Ok((rounds, cost.faults))
    }

    /// A random suspect's vertex, and a round in which it may leave the other. A suspect that makes
    /// no fault any more is dropped.
    fn pick(&mut self, heed: Heed, random: &mut Random) -> Option<(usize, usize)> {
        let place = random.below(self.suspects.len());
        let pair @ (one, other) = self.suspects[place];
        let mut rounds = self.group_of.iter().positions(|it| it[one] == it[other]).collect_vec();
        rounds.retain(|&round| self.may_move(round, one, heed));
        if rounds.is_empty() || self.ledger.faults(pair, true, 1) == 0 {
            self.is_suspect.remove(&self.suspects.swap_remove(place));
            return None;
        }
        // Those with no fault must move too at times, since that may be what makes room.
        let is_anyone = heed == Heed::Everything && random.below(8) == 0;
        let anyone = is_anyone.then(|| random.below(self.group_of[0].len()));
        Some((
            rounds[random.below(rounds.len())],
            anyone.unwrap_or_else(|| [one, other][random.below(2)]),
        ))
    }

    fn may_move(&self, round: usize, vertex: usize, heed: Heed) -> bool {
        heed == Heed::Everything || self.odd(self.group_of[round][vertex]).is_none()
    }

    fn odd(&self, group: usize) -> Option<Odd> {
        self.odd_group.and_then(|(number, odd)| (number == group).then_some(odd))
    }

    /// The first swap of `vertex` that lowers the cost, or else the best, with the change in cost.
    fn best_swap(
        &mut self,
        round: usize,
        vertex: usize,
        heed: Heed,
        steps: &mut u64,
        random: &mut Random,
    ) -> Option<(Cost, usize)> {
        let (relation, count) = (self.ledger.relation, self.group_of[round].len());
        let (start, mut best) = (random.below(count), None::<(Cost, usize)>);
        let work = self.rounds[round][0].len().div_ceil(4) as u64;
        for tried in 0..count.min(MOST_RIVALS) {
            *steps += work;
            let mut rival = (start + tried) % count;
            // Among few edges, only a place beside a neighbour is worth a try.
            if relation.is_listed() && tried % 4 > 0 {
                let beside = self.group_of[round][relation.random_candidate(vertex, random)];
                rival = self.rounds[round][beside][random.below(self.rounds[round][beside].len())];
            } else if count > MOST_RIVALS {
                rival = random.below(count);
            }
            // Two sides keep their shares of each group.
            if self.group_of[round][rival] == self.group_of[round][vertex]
                || relation.candidates(rival) != relation.candidates(vertex)
                || !self.may_move(round, rival, heed)
            {
                continue;
            }
            let faults = self.faults_in_place_of(round, vertex, rival, heed)
                + self.faults_in_place_of(round, rival, vertex, heed);
            let mut change = Cost { faults, fine: 0 };
            // The parts of a fine depend on each other, so make the swap to learn it, and undo it.
            if heed == Heed::Everything && faults <= 0 {
                change = -self.cost;
                self.swap(round, vertex, rival);
                change += self.cost;
                self.swap(round, vertex, rival);
                *steps += 8 * work;
            }
            if best.is_none_or(|(least, _)| change < least) {
                best = Some((change, rival));
            }
            if change < Cost::default() {
                break;
            }
        }
        best
    }

    /// How many more faults the group of `leaving` has with `coming` in its place.
    #[inline]
    fn faults_in_place_of(&self, round: usize, leaving: usize, coming: usize, heed: Heed) -> i64 {
        // Without the fines, only counting each further meeting for more spreads the repeats.
        let most = if heed == Heed::Faults { u32::MAX } else { 1 };
        let members = self.rounds[round][self.group_of[round][leaving]].iter();
        let change = |&staying: &usize| {
            self.ledger.faults((coming, staying), false, most)
                - self.ledger.faults((leaving, staying), true, most)
        };
        members.filter(|&&member| member != leaving).map(change).sum()
    }

    fn swap(&mut self, round: usize, one: usize, other: usize) {
        let (first, second) = (self.leave(round, one), self.leave(round, other));
        self.join(round, second, one);
        self.join(round, first, other);
    }

    /// Takes a vertex out of its group, and returns the group's number.
    fn leave(&mut self, round: usize, vertex: usize) -> usize {
        let group = self.group_of[round][vertex];
        let members = &mut self.rounds[round][group];
        members.retain(|&member| member != vertex);
        members.iter().for_each(|&member| self.cost += self.ledger.part((vertex, member)));
        if let Some(odd) = self.odd(group) {
            self.cost += self.ledger.turn(vertex, odd, false);
        }
        group
    }

    fn join(&mut self, round: usize, group: usize, vertex: usize) {
        let members = &mut self.rounds[round][group];
        members.iter().for_each(|&member| self.cost += self.ledger.meet((vertex, member)));
        members.push(vertex);
        self.group_of[round][vertex] = group;
        if let Some(odd) = self.odd(group) {
            self.cost += self.ledger.turn(vertex, odd, true);
        }
    }

    /// Notes the faults that `vertex` makes with the others of its group.
    fn suspect(&mut self, round: usize, vertex: usize) {
        let members = self.rounds[round][self.group_of[round][vertex]].iter();
        for pair in members.filter(|&&it| it != vertex).map(|&it| ordered((vertex, it))) {
            if self.ledger.faults(pair, true, 1) > 0 && self.is_suspect.insert(pair) {
                self.suspects.push(pair);
            }
        }
    }
}
