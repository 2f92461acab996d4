//! A result: who gives to whom.

use std::fmt;
use std::sync::Arc;

/// One gift from each person, and one to each. It displays as a line `Ann -> Bo` for each giver.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Gifts {
    pub(crate) names: Arc<[String]>,
    pub(crate) receivers: Vec<usize>,
}

impl Gifts {
    /// For each giver by number, who gets the gift.
    pub fn receivers(&self) -> &[usize] {
        &self.receivers
    }

    /// Each giver and receiver by name, in the order of the givers.
    pub fn named(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.names
            .iter()
            .zip(&self.receivers)
            .map(|(giver, &receiver)| (&**giver, &*self.names[receiver]))
    }
}

impl fmt::Display for Gifts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.named().try_for_each(|(giver, receiver)| writeln!(out, "{giver} -> {receiver}"))
    }
}
