//! Vertices and edges.

use backtracking_core::LimitError;
use itertools::Itertools;
use rustc_hash::FxHashMap;

/// The most vertices.
pub const MAX_VERTICES: usize = 10_000_000;

/// Two vertices. In every result of this crate, the lower one comes first.
pub type Edge = (usize, usize);

/// The same edge with the lower vertex first.
pub(crate) fn ordered((one, other): Edge) -> Edge {
    (one.min(other), one.max(other))
}

/// Each two vertices of a group.
pub(crate) fn pairs_within(group: &[usize]) -> impl Iterator<Item = Edge> {
    group.iter().array_combinations().map(|[&one, &other]| ordered((one, other)))
}

/// Why a [`Graph`] cannot be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphError {
    /// An edge names a number past the last vertex.
    #[error("there is no vertex {vertex}: the {vertices} vertices count from 0")]
    #[non_exhaustive]
    NoSuchVertex {
        /// That number.
        vertex: usize,
        /// How many vertices there are.
        vertices: usize,
    },
    /// There are more than [`MAX_VERTICES`].
    #[error(transparent)]
    Limit(#[from] LimitError),
}

/// Vertices, numbered from 0, and edges without a direction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Graph {
    /// Each vertex's neighbours, ascending.
    neighbours: Vec<Vec<usize>>,
}

impl Graph {
    /// An edge that is given twice counts once, and one from a vertex to itself is ignored.
    ///
    /// # Errors
    /// If an edge names a number past the last vertex, or there are more than [`MAX_VERTICES`].
    ///
    /// # Examples
    /// ```
    /// let graph = matchings::Graph::new(3, [(2, 0), (0, 2), (1, 1)])?;
    /// assert!(graph.edges().eq([(0, 2)]));
    /// # Ok::<(), matchings::GraphError>(())
    /// ```
    pub fn new(vertices: usize, edges: impl IntoIterator<Item = Edge>) -> Result<Self, GraphError> {
        LimitError::check_size(vertices, MAX_VERTICES, "vertices")?;
        let mut neighbours = vec![Vec::new(); vertices];
        for (one, other) in edges {
            let vertex = one.max(other);
            if vertex >= vertices {
                return Err(GraphError::NoSuchVertex { vertex, vertices });
            }
            if one != other {
                neighbours[one].push(other);
                neighbours[other].push(one);
            }
        }
        for list in &mut neighbours {
            list.sort_unstable();
            list.dedup();
        }
        Ok(Self { neighbours })
    }

    /// Like [`new`](Self::new), for edges that are known to name vertices.
    pub(crate) fn checked(
        vertices: usize,
        edges: impl IntoIterator<Item = Edge>,
    ) -> Result<Self, LimitError> {
        LimitError::check_size(vertices, MAX_VERTICES, "vertices")?;
        Ok(Self::new(vertices, edges).expect("each edge names two vertices"))
    }

    /// The number of vertices.
    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.neighbours.len()
    }

    /// The vertices that share an edge with `vertex`, ascending.
    ///
    /// # Panics
    /// If there is no such vertex.
    #[inline]
    pub fn neighbours(&self, vertex: usize) -> &[usize] {
        &self.neighbours[vertex]
    }

    /// The neighbours with a higher number than `vertex`, ascending.
    ///
    /// # Panics
    /// If there is no such vertex.
    #[inline]
    pub(crate) fn later_neighbours(&self, vertex: usize) -> &[usize] {
        let neighbours = self.neighbours(vertex);
        // The list is sorted, so a binary search finds where the earlier neighbours end.
        let earlier = neighbours.partition_point(|&neighbour| neighbour < vertex);
        &neighbours[earlier..]
    }

    /// Whether an edge joins the two.
    ///
    /// # Panics
    /// If there is no vertex `one`.
    #[inline]
    pub fn has_edge(&self, one: usize, other: usize) -> bool {
        self.neighbours(one).binary_search(&other).is_ok()
    }

    /// Each edge once, in order.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        (0..self.vertex_count()).flat_map(|vertex| {
            self.later_neighbours(vertex).iter().map(move |&neighbour| (vertex, neighbour))
        })
    }

    /// The graph of just `vertices`, numbered in that order.
    pub(crate) fn among(&self, vertices: &[usize]) -> Self {
        let new_numbers: FxHashMap<usize, usize> = vertices.iter().copied().zip(0..).collect();
        let renumbered = |&vertex: &usize| {
            let kept = self.neighbours(vertex).iter().filter_map(|old| new_numbers.get(old));
            kept.copied().sorted_unstable().collect()
        };
        Self { neighbours: vertices.iter().map(renumbered).collect() }
    }
}
