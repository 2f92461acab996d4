//! Keeps count of who meets whom, and puts a price on each meeting.
//!
//! A meeting is a *fault* if the two may not meet, or have met before. Rounds with fewer faults are
//! better. Among those with equally many, a *fine* decides, whose parts each outweigh all later ones:
//!
//! 1. A vertex with a bye pays for each bye that it has had.
//! 2. A repeat pays for each time that those two have met, so it goes to another pair next.
//! 3. A vertex in a trio pays for each trio that it has been in.
//! 4. A repeat pays for each repeat that either of the two has had, so it goes to other vertices next.
//! 5. It pays for the time at which they last met, so the oldest meeting comes again first.

use std::ops::{AddAssign, Neg};

use rustc_hash::FxHashMap;

use super::round::Odd;
use crate::edges::Edges;
use crate::graph::{Edge, ordered};
use crate::relation::Relation;

const FINE_FOR_A_BYE: i128 = 1 << 80;
const FINE_FOR_A_MEETING: i128 = 1 << 64;
const FINE_FOR_A_TRIO: i128 = 1 << 52;
const FINE_FOR_A_REPEAT: i128 = 1 << 36;
/// The fine for a time is the time itself, up to this.
const LATEST: usize = 1 << 26;

/// Up to so many vertices, every pair has a place in a table, which is quicker than hashing.
const MOST_IN_TABLE: usize = 512;

/// The faults are compared first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost {
    pub(super) faults: i64,
    pub(super) fine: i128,
}

/// What is known of two vertices.
#[derive(Clone, Copy, Default)]
struct Record {
    /// How often they meet, in the past and in the rounds.
    times: u32,
    /// When they last met in the past, counting from 1. It is 0 if they never did.
    last: u32,
    is_barred: bool,
}

#[derive(Clone)]
pub(super) struct Ledger<'a> {
    pub(super) relation: &'a Relation,
    /// How many faults it is if two meet who may not.
    faults_if_barred: i64,
    /// Only one of these two is used. The map leaves out pairs that have never met.
    table: Vec<Record>,
    map: FxHashMap<Edge, Record>,
    /// For each vertex, its meetings that were repeats, and its turns in the odd group.
    repeats: Vec<i128>,
    turns: Vec<usize>,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(relation: &'a Relation, faults_if_barred: i64, turns: Vec<usize>) -> Self {
        let count = relation.vertex_count();
        let (table, map, repeats) = (Vec::new(), FxHashMap::default(), vec![0; count]);
        let mut ledger = Self { relation, faults_if_barred, table, map, repeats, turns };
        if count <= MOST_IN_TABLE {
            ledger.table =
                (0..count * count).map(|at| ledger.get((at / count, at % count))).collect();
        }
        ledger
    }

    #[inline]
    fn get(&self, pair @ (one, other): Edge) -> Record {
        if !self.table.is_empty() {
            return self.table[one * self.repeats.len() + other];
        }
        let unmet =
            || Record { is_barred: !self.relation.may_meet(one, other), ..Record::default() };
        self.map.get(&ordered(pair)).copied().unwrap_or_else(unmet)
    }

    fn set(&mut self, pair @ (one, other): Edge, record: Record) {
        let count = self.repeats.len();
        if !self.table.is_empty() {
            (self.table[one * count + other], self.table[other * count + one]) = (record, record);
        } else if record.times == 0 {
            self.map.remove(&ordered(pair));
        } else {
            self.map.insert(ordered(pair), record);
        }
    }

    /// The faults of one more meeting or, if the two `are_together`, of that meeting itself. A
    /// repeat counts once for each other meeting of theirs, up to `most` times.
    #[inline]
    pub(super) fn faults(&self, pair: Edge, are_together: bool, most: u32) -> i64 {
        let record = self.get(pair);
        let others = record.times.saturating_sub(are_together.into());
        if record.is_barred { self.faults_if_barred } else { others.min(most).into() }
    }

    /// The price of one more meeting.
    pub(super) fn price(&self, pair @ (one, other): Edge) -> Cost {
        let Record { times, last, .. } = self.get(pair);
        // Two who meet only in these rounds have met later than any others.
        let fine = FINE_FOR_A_MEETING * i128::from(times)
            + FINE_FOR_A_REPEAT * (self.repeats[one] + self.repeats[other])
            + if last == 0 { LATEST as i128 } else { last.into() };
        Cost { faults: self.faults(pair, false, 1), fine: if times == 0 { 0 } else { fine } }
    }

    /// Enters a meeting, and returns its price.
    pub(super) fn meet(&mut self, pair: Edge) -> Cost {
        let (price, record) = (self.price(pair), self.get(pair));
        self.set(pair, Record { times: record.times + 1, ..record });
        self.count_repeat(pair, i128::from(record.times > 0));
        price
    }

    /// Undoes `meet`, and returns the change in cost.
    pub(super) fn part(&mut self, pair: Edge) -> Cost {
        let record = self.get(pair);
        self.set(pair, Record { times: record.times - 1, ..record });
        self.count_repeat(pair, -i128::from(record.times > 1));
        -self.price(pair)
    }

    fn count_repeat(&mut self, (one, other): Edge, change: i128) {
        self.repeats[one] += change;
        self.repeats[other] += change;
    }

    /// Enters a meeting that took place at `time`, and will not be undone.
    pub(super) fn remember(&mut self, pair: Edge, time: usize) {
        self.meet(pair);
        let record = self.get(pair);
        self.set(pair, Record { last: record.last.max(1 + time.min(LATEST) as u32), ..record });
    }

    /// Gives a vertex a turn in the odd group or takes one away, and returns the change in cost.
    pub(super) fn turn(&mut self, vertex: usize, odd: Odd, is_given: bool) -> Cost {
        let others = self.turns[vertex] - usize::from(!is_given);
        self.turns[vertex] = others + usize::from(is_given);
        let fine = if odd == Odd::Bye { FINE_FOR_A_BYE } else { FINE_FOR_A_TRIO };
        let price = Cost { faults: 0, fine: fine * others as i128 };
        if is_given { price } else { -price }
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, more: Self) {
        self.faults += more.faults;
        self.fine += more.fine;
    }
}

impl Neg for Cost {
    type Output = Self;

    fn neg(self) -> Self {
        Self { faults: -self.faults, fine: -self.fine }
    }
}
