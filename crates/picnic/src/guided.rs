//! The plain search with a guide that sees dead ends coming.
//!
//! The plain search may pair many people before it finds that its very first choice left someone
//! without a friend. The guide is a [`Witness`], which knows after each choice whether the others
//! can still be paired. Say that a knows b and c, and b knows d:
//!
//! 1. The search pairs a with b. The witness finds no way to pair c and d, so the search is *stuck*:
//!    it is allowed no further choice, however many other people would come before c.
//! 2. The search undoes that, and pairs a with c. The witness agrees, so a pairing lies below.
//!
//! The pairings and their order are those of the plain search.
//!
//! **Cost:** every node that is not stuck leads to a pairing. So between two pairings the search
//! tries each friendship at most twice, and the witness answers each try in polynomial time.

use backtracking_core::Search;
use matchings::{Relation, Witness};

use crate::search::{Pair, Pairer};

#[derive(Clone)]
pub(crate) struct Guided<'a> {
    pairer: Pairer<'a>,
    witness: Witness<'a, Relation>,
    /// Whether the witness refused the latest choice.
    stuck: bool,
}

impl<'a> Guided<'a> {
    pub(crate) fn new(pairer: Pairer<'a>, witness: Witness<'a, Relation>) -> Self {
        Self { pairer, witness, stuck: false }
    }
}

impl<'a> Search for Guided<'a> {
    type Choice = Pair;

    fn choices(&self) -> impl Iterator<Item = Pair> + use<'a> {
        self.pairer.choices()
    }

    fn allows(&self, pair: Pair) -> bool {
        !self.stuck && self.pairer.allows(pair)
    }

    fn apply(&mut self, pair: Pair) {
        self.pairer.apply(pair);
        self.stuck = !self.witness.fix(pair);
    }

    fn undo(&mut self, (person, friend): Pair) {
        self.pairer.undo((person, friend));
        // If the witness refused this pair, there is nothing to release and this does nothing.
        self.witness.release(person);
        self.stuck = false;
    }

    fn is_solution(&self) -> bool {
        self.pairer.is_solution()
    }
}
