//! People as numbers, and the parts that can be paired independently.

use itertools::Itertools;
use rustc_hash::FxHashMap;

/// Two people, the earlier first.
pub type Pair = (usize, usize);

/// Each person's friends, ascending.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Graph(Vec<Vec<usize>>);

impl Graph {
    pub fn new(people: usize, pairs: impl IntoIterator<Item = Pair>) -> Self {
        let mut friends = vec![Vec::new(); people];
        for (one, other) in pairs.into_iter().filter(|(one, other)| one != other) {
            friends[one].push(other);
            friends[other].push(one);
        }
        Self(
            friends
                .into_iter()
                .map(|list| list.into_iter().sorted_unstable().dedup().collect())
                .collect(),
        )
    }

    pub fn people(&self) -> usize {
        self.0.len()
    }

    pub fn friends(&self, person: usize) -> &[usize] {
        &self.0[person]
    }

    pub fn later_friends(&self, person: usize) -> &[usize] {
        &self.0[person][self.0[person].partition_point(|&friend| friend < person)..]
    }

    pub fn are_friends(&self, one: usize, other: usize) -> bool {
        self.0[one].binary_search(&other).is_ok()
    }

    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        (0..self.people()).flat_map(|person| {
            self.later_friends(person).iter().map(move |&friend| (person, friend))
        })
    }

    /// The graph of just `people`, numbered in that order.
    pub fn among(&self, people: &[usize]) -> Self {
        let numbers: FxHashMap<usize, usize> = people.iter().copied().zip(0..).collect();
        let friends = |&person: &usize| {
            self.0[person]
                .iter()
                .filter_map(|friend| numbers.get(friend).copied())
                .sorted_unstable()
                .collect()
        };
        Self(people.iter().map(friends).collect())
    }

    /// Groups that every pairing keeps apart, smallest first: someone with one friend left forms a
    /// group with that friend, and what remains falls into connected components.
    pub fn independent_groups(&self) -> Vec<Vec<usize>> {
        let mut groups = Vec::new();
        let mut placed = vec![false; self.people()];
        let mut options = self.0.iter().map(Vec::len).collect_vec();
        let mut forced = options.iter().positions(|&options| options == 1).collect_vec();
        while let Some(person) = forced.pop() {
            if let Some(&partner) =
                self.0[person].iter().find(|&&friend| !placed[person] && !placed[friend])
            {
                (placed[person], placed[partner]) = (true, true);
                groups.push(vec![person, partner]);
                for &friend in &self.0[partner] {
                    options[friend] -= 1;
                    forced.extend((options[friend] == 1).then_some(friend));
                }
            }
        }
        for seed in 0..self.people() {
            let mut claim = |person: &usize| !std::mem::replace(&mut placed[*person], true);
            let (mut group, mut next) = (Vec::from_iter(Some(seed).filter(&mut claim)), 0);
            while let Some(&person) = group.get(next) {
                group.extend(self.0[person].iter().copied().filter(&mut claim));
                next += 1;
            }
            groups.extend((next > 0).then_some(group));
        }
        groups.sort_by_key(Vec::len);
        groups
    }
}
