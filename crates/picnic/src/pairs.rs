//! A result.

use std::fmt;

use crate::graph::Pair;

/// Pairs of friends, with nobody in two. It displays as `a & b, c & d`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pairing<'a> {
    names: &'a [String],
    pairs: Vec<Pair>,
}

impl<'a> Pairing<'a> {
    pub(crate) fn new(names: &'a [String], mut pairs: Vec<Pair>) -> Self {
        pairs.iter_mut().for_each(|pair| *pair = (pair.0.min(pair.1), pair.0.max(pair.1)));
        pairs.sort_unstable();
        Self { names, pairs }
    }

    /// The pairs by number, in order.
    pub fn pairs(&self) -> &[(usize, usize)] {
        &self.pairs
    }

    /// Whether everyone has a partner.
    pub fn is_complete(&self) -> bool {
        2 * self.pairs.len() == self.names.len()
    }

    /// The people without a partner, in order.
    pub fn left_over(&self) -> impl Iterator<Item = usize> + use<> {
        let mut paired = vec![false; self.names.len()];
        self.pairs.iter().for_each(|&(one, other)| (paired[one], paired[other]) = (true, true));
        (0..paired.len()).filter(move |&person| !paired[person])
    }
}

impl fmt::Display for Pairing<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        self.pairs.iter().try_for_each(|&(one, other)| {
            let parts = [
                std::mem::replace(&mut separator, ", "),
                &self.names[one],
                " & ",
                &self.names[other],
            ];
            parts.into_iter().try_for_each(|part| out.write_str(part))
        })
    }
}
