//! A result: who is paired with whom.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use matchings::Round;

/// Pairs of friends, with nobody in two. It displays as `a & b, c & d`.
///
/// If the number of people is odd, there may also be an *odd group*, which displays last. It is
/// either a trio `e & f & g`, or one person who has a *bye* and so sits this pairing out.
///
/// # Examples
/// ```
/// use picnic::{Limits, Picnic};
///
/// let pairs = "Ann, Bo, Cy".parse::<Picnic>()?.solve(&Limits::default())?;
/// assert_eq!(pairs.pairs(), [(0, 1)]);
/// assert!(pairs.named_pairs().eq([("Ann", "Bo")]));
/// assert!(pairs.named_left_over().eq(["Cy"]));
/// # Ok::<(), picnic::InputError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pairs {
    /// Everyone's name. All results of one picnic share this list, so none has to copy it.
    names: Arc<[String]>,
    pairs: Vec<(usize, usize)>,
    odd_group: Vec<usize>,
}

impl Pairs {
    /// `pairs` must be in order, each with its lower number first.
    pub(crate) fn new(names: &Arc<[String]>, pairs: Vec<(usize, usize)>) -> Self {
        debug_assert!(pairs.is_sorted() && pairs.iter().all(|(one, other)| one < other));
        Self { names: Arc::clone(names), pairs, odd_group: Vec::new() }
    }

    /// A *round* is one pairing together with its odd group, by number only.
    pub(crate) fn of_round(names: &Arc<[String]>, round: Round) -> Self {
        Self { odd_group: round.odd, ..Self::new(names, round.edges) }
    }

    /// The trio, or the one who has a bye. It is empty unless [`Odd`](crate::Odd) asked for it.
    pub fn odd_group(&self) -> &[usize] {
        &self.odd_group
    }

    /// The names of each pair, and then of the odd group if there is one.
    pub fn named_groups(&self) -> impl Iterator<Item = Vec<&str>> {
        let odd = self.odd_group.iter().map(|&person| self.name(person)).collect::<Vec<_>>();
        let pairs = self.named_pairs().map(|(one, other)| vec![one, other]);
        pairs.chain(Some(odd).filter(|odd| !odd.is_empty()))
    }

    /// Gives a bye to the one who is left over, if that is only one.
    #[must_use]
    pub fn with_bye(mut self) -> Self {
        if self.odd_group.is_empty() && 2 * self.pairs.len() + 1 == self.names.len() {
            self.odd_group = self.left_over().collect();
        }
        self
    }

    /// The pairs by number, in order, each with its lower number first.
    pub fn pairs(&self) -> &[(usize, usize)] {
        &self.pairs
    }

    /// The same pairs by name.
    pub fn named_pairs(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.pairs.iter().map(|&(one, other)| (self.name(one), self.name(other)))
    }

    /// Whether everyone has a partner, or is in the odd group.
    pub fn is_complete(&self) -> bool {
        2 * self.pairs.len() + self.odd_group.len() == self.names.len()
    }

    /// The people without a partner, by number, in order.
    pub fn left_over(&self) -> impl Iterator<Item = usize> + use<> {
        let mut paired = vec![false; self.names.len()];
        for &(one, other) in &self.pairs {
            paired[one] = true;
            paired[other] = true;
        }
        self.odd_group.iter().for_each(|&person| paired[person] = true);
        (0..paired.len()).filter(move |&person| !paired[person])
    }

    /// The same people by name.
    pub fn named_left_over(&self) -> impl Iterator<Item = &str> {
        self.left_over().map(|person| self.name(person))
    }

    fn name(&self, person: usize) -> &str {
        &self.names[person]
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, (one, other)) in self.named_pairs().enumerate() {
            let comma = if place > 0 { ", " } else { "" };
            [comma, one, " & ", other].iter().try_for_each(|part| out.write_str(part))?;
        }
        let comma = if self.pairs.is_empty() || self.odd_group.is_empty() { "" } else { ", " };
        write!(out, "{comma}{}", self.odd_group.iter().map(|&it| self.name(it)).format(" & "))
    }
}
