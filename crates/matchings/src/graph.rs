//! People as numbers, and the parts that can be paired independently.

use itertools::Itertools;
use rustc_hash::FxHashMap;

/// Two vertices, the earlier first.
pub type Edge = (usize, usize);

/// Each vertex's neighbours, ascending.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Graph(Vec<Vec<usize>>);

impl Graph {
    pub fn new(vertices: usize, edges: impl IntoIterator<Item = Edge>) -> Self {
        let mut neighbours = vec![Vec::new(); vertices];
        for (one, other) in edges.into_iter().filter(|(one, other)| one != other) {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
        Self(
            neighbours
                .into_iter()
                .map(|list| list.into_iter().sorted_unstable().dedup().collect())
                .collect(),
        )
    }

    pub fn vertex_count(&self) -> usize {
        self.0.len()
    }

    pub fn neighbours(&self, vertex: usize) -> &[usize] {
        &self.0[vertex]
    }

    pub fn later_neighbours(&self, vertex: usize) -> &[usize] {
        &self.0[vertex][self.0[vertex].partition_point(|&neighbour| neighbour < vertex)..]
    }

    pub fn has_edge(&self, one: usize, other: usize) -> bool {
        self.0[one].binary_search(&other).is_ok()
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        (0..self.vertex_count()).flat_map(|vertex| {
            self.later_neighbours(vertex).iter().map(move |&neighbour| (vertex, neighbour))
        })
    }

    /// The graph of just `vertices`, numbered in that order.
    pub fn among(&self, vertices: &[usize]) -> Self {
        let numbers: FxHashMap<usize, usize> = vertices.iter().copied().zip(0..).collect();
        let neighbours = |&vertex: &usize| {
            self.0[vertex]
                .iter()
                .filter_map(|neighbour| numbers.get(neighbour).copied())
                .sorted_unstable()
                .collect()
        };
        Self(vertices.iter().map(neighbours).collect())
    }

    /// Groups that every pairing keeps apart, smallest first: someone with one neighbour left forms a
    /// group with that neighbour, and what remains falls into connected components.
    pub fn independent_groups(&self) -> Vec<Vec<usize>> {
        let mut groups = Vec::new();
        let mut placed = vec![false; self.vertex_count()];
        let mut options = self.0.iter().map(Vec::len).collect_vec();
        let mut forced = options.iter().positions(|&options| options == 1).collect_vec();
        while let Some(vertex) = forced.pop() {
            if let Some(&partner) =
                self.0[vertex].iter().find(|&&neighbour| !placed[vertex] && !placed[neighbour])
            {
                (placed[vertex], placed[partner]) = (true, true);
                groups.push(vec![vertex, partner]);
                for &neighbour in &self.0[partner] {
                    options[neighbour] -= 1;
                    forced.extend((options[neighbour] == 1).then_some(neighbour));
                }
            }
        }
        for seed in 0..self.vertex_count() {
            let mut claim = |vertex: &usize| !std::mem::replace(&mut placed[*vertex], true);
            let (mut group, mut next) = (Vec::from_iter(Some(seed).filter(&mut claim)), 0);
            while let Some(&vertex) = group.get(next) {
                group.extend(self.0[vertex].iter().copied().filter(&mut claim));
                next += 1;
            }
            groups.extend((next > 0).then_some(group));
        }
        groups.sort_by_key(Vec::len);
        groups
    }
}
