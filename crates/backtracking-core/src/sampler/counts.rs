//! The number of solutions at or below each state, without keeping them all.
//!
//! A state's count is the sum of its children's, so they are found from the last state backwards.
//! On 30,000 stairs they grow to 20,000 bits, and together take the square of the height. So the
//! states are cut into *stretches*, and only one stretch has its counts at hand. For 8 stairs:
//!
//! ```text
//! state    0   1   2 | 3   4   5 | 6   7   8
//! count   34  21  13 |[8] [5]  3 |[2] [1]  1
//! ```
//!
//! A count in brackets is a *checkpoint*: its state has a parent in an earlier stretch. Those are
//! kept, and from them any stretch can be counted again when a descent comes to it.
//!
//! **Cost:** counting twice. A stretch may always be as large as all the checkpoints so far, so if
//! all counts take W words and a cut takes C, the memory is O(√(W · C)) beyond the room given.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::states::States;
use super::{make_room, words};
use crate::{LimitError, Limits, Reservation};

/// What a checkpoint takes besides its words: an entry of a map with room to grow, and a heap block.
const CHECKPOINT_BYTES: usize = 72;

pub(super) struct Counts {
    /// The first state of each stretch, and then the number of states.
    cuts: Vec<usize>,
    checkpoints: FxHashMap<usize, Box<[u64]>>,
    /// The states whose counts are in `words`, where the last state comes first.
    at_hand: Range<usize>,
    words: Vec<u64>,
    /// Where each of those counts begins, and where the last one ends.
    bounds: Vec<usize>,
}

impl Counts {
    /// A stretch may take `room` words. All the memory that later calls need is reserved here.
    pub(super) fn new(
        states: &States,
        room: usize,
        memory: &mut Reservation,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let _parents_memory = limits.reserve(states.len().saturating_mul(size_of::<u32>()))?;
        let first_parents = first_parents(states);
        let mut counts = Self {
            cuts: vec![states.len()],
            checkpoints: FxHashMap::default(),
            at_hand: states.len()..states.len(),
            words: Vec::new(),
            bounds: vec![0],
        };
        let mut meter = limits.meter();
        let mut checkpoint_words = 0;
        let mut sum = Vec::new();
        for state in (0..states.len()).rev() {
            meter.tick()?;
            counts.add_up(state, states, &mut sum);
            make_room(&mut counts.words, sum.len(), memory)?;
            make_room(&mut counts.bounds, 1, memory)?;
            counts.push(&sum);
            if state > 0 && counts.words.len() > room.max(checkpoint_words) {
                // Cut before this state, and save what the earlier ones will ask for.
                for later in counts.at_hand.clone() {
                    if (first_parents[later] as usize) < state {
                        let count = counts.of(later);
                        memory.grow(CHECKPOINT_BYTES + size_of_val(count))?;
                        checkpoint_words += count.len();
                        counts.checkpoints.insert(later, count.into());
                    }
                }
                counts.cuts.push(state);
                counts.begin_stretch(state);
            }
        }
        counts.cuts.push(0);
        counts.cuts.reverse();
        Ok(counts)
    }

    pub(super) fn stretches(&self) -> usize {
        self.cuts.len() - 1
    }

    /// Brings the counts of a stretch to hand, and tells which states it has.
    pub(super) fn fetch(
        &mut self,
        stretch: usize,
        states: &States,
        limits: &Limits,
    ) -> Result<Range<usize>, LimitError> {
        let wanted = self.cuts[stretch]..self.cuts[stretch + 1];
        if self.at_hand != wanted {
            let mut meter = limits.meter();
            let mut sum = Vec::new();
            self.begin_stretch(wanted.end);
            for state in wanted.clone().rev() {
                meter.tick()?;
                self.add_up(state, states, &mut sum);
                self.push(&sum);
            }
        }
        Ok(wanted)
    }

    /// The count of a state that is at hand, or of a child of one.
    pub(super) fn of(&self, state: usize) -> &[u64] {
        if state >= self.at_hand.end {
            return &self.checkpoints[&state];
        }
        let place = self.at_hand.end - 1 - state;
        &self.words[self.bounds[place]..self.bounds[place + 1]]
    }

    fn begin_stretch(&mut self, end: usize) {
        self.at_hand = end..end;
        self.words.clear();
        self.bounds.truncate(1);
    }

    fn add_up(&self, state: usize, states: &States, sum: &mut Vec<u64>) {
        sum.clear();
        if states.is_solution(state) {
            sum.push(1);
        }
        for child in states.children(state) {
            words::add(sum, self.of(child));
        }
    }

    /// Takes the count of the state before those at hand.
    fn push(&mut self, count: &[u64]) {
        self.words.extend_from_slice(count);
        self.bounds.push(self.words.len());
        self.at_hand.start -= 1;
    }
}

/// The lowest parent of each state.
fn first_parents(states: &States) -> Vec<u32> {
    let mut parents = vec![0; states.len()];
    for state in (0..states.len()).rev() {
        for child in states.children(state) {
            parents[child] = state as u32;
        }
    }
    parents
}
