//! The graph after some couples are removed, and the step that removes one more.
//!
//! Let a and b be the couple. In a perfect matching, one of two things happens to them:
//!
//! - They are linked with each other, which closes a cycle. So `closed` gains x · closed · link(a, b).
//! - They are linked with some j and k. Then j–a, b–k is a way from j to k, and so is k–a, b–j. So
//!   link(j, k) gains x · (link(j, a) · link(k, b) + link(k, a) · link(j, b)).
//!
//! The factor x records the pass through the couple. Take the square 0–1–2–3–0, where each edge is
//! a link of 1, and remove the couple 2–3. Then `closed` is 1 + x, by the edge 2–3, and link(0, 1) is
//! 1 + x, by its own edge and by the way 1–2, 3–0. In their product, x has the coefficient 2: the
//! square's two perfect matchings.
//!
//! **Cost:** two products of polynomials for each link that remains.

use multiversion::multiversion;
use multiversion::target::target_cfg_f;

use super::polynomial::{Polynomial, extend};
use super::residues::{Lanes, Moduli, add_product};
use crate::graph::Graph;

pub(super) struct Stage {
    /// The link between j and an earlier k is at `links_among(j) + k`. So the links among the first
    /// vertices come first, and to drop the last couple is just to read no further.
    links: Vec<Polynomial>,
    /// The ways in which removed couples close up among themselves.
    closed: Polynomial,
}

/// The number of pairs among so many vertices.
fn links_among(vertices: usize) -> usize {
    vertices * vertices.saturating_sub(1) / 2
}

impl Stage {
    pub(super) fn bytes(couples: usize) -> usize {
        links_among(2 * couples) * size_of::<Polynomial>()
    }

    pub(super) fn empty(couples: usize) -> Self {
        Self { links: vec![Polynomial::ZERO; links_among(2 * couples)], closed: Polynomial::ZERO }
    }

    /// Before any removal, an edge is one way with no passes, and there is one way to close nothing.
    pub(super) fn start(graph: &Graph) -> Self {
        let mut stage = Self::empty(graph.vertex_count() / 2);
        stage.closed = Polynomial::ONE;
        for (earlier, later) in graph.edges() {
            stage.links[links_among(later) + earlier] = Polynomial::ONE;
        }
        stage
    }

    /// The ways to finish with the link 0–1, after just `passes` through other couples: the
    /// coefficient of that power of x in closed · link(0, 1).
    #[inline]
    pub(super) fn close_last_couple(&self, passes: usize, moduli: &Moduli) -> Lanes {
        let mut sum = [0.0; 4];
        for in_closed in 0..passes + 1 {
            let closed = self.closed.coefficient(in_closed);
            let link = self.links[0].coefficient(passes - in_closed);
            sum = add_product::<false>(sum, closed, link);
        }
        moduli.reduce::<false>(sum)
    }
}

/// Removes the couple that follows the first `vertices`, and lets links pass through it. `removed`
/// couples have gone before it.
///
/// Nearly all the time is spent here. The function is compiled twice, and a processor with wide
/// vectors picks its own version at run time.
#[multiversion(targets("x86_64+avx2+fma"))]
pub(super) fn contract(
    from: &Stage,
    vertices: usize,
    removed: usize,
    moduli: &Moduli,
    to: &mut Stage,
) {
    const FUSED: bool = target_cfg_f!(any(target_feature = "fma", target_arch = "aarch64"));
    // The couple is a and b. `to_a[j]` is the link between j and a.
    let a = vertices;
    let b = vertices + 1;
    let to_a = &from.links[links_among(a)..];
    let to_b = &from.links[links_among(b)..];

    // The couple closes a cycle.
    let cycle = [(&from.closed, &to_b[a])];
    extend::<FUSED, 1>(&from.closed, cycle, removed, moduli, &mut to.closed);

    // Or it lies on the way between j and k, in either direction.
    let mut link = 0;
    for j in 1..vertices {
        for k in 0..j {
            let detours = [(&to_a[j], &to_b[k]), (&to_a[k], &to_b[j])];
            extend::<FUSED, 2>(&from.links[link], detours, removed, moduli, &mut to.links[link]);
            link += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dense::residues::reconstruct;
    use crate::plain;

    #[test]
    fn six_vertices_give_the_table_of_the_worked_example() {
        let start = Stage::start(&plain::graph(6, |_, _| true));
        let both_allowed = reconstruct(8.0, |moduli| {
            let (mut second, mut last) = (Stage::empty(2), Stage::empty(1));
            contract(&start, 4, 0, moduli, &mut second);
            contract(&second, 2, 1, moduli, &mut last);
            let terms = |of: &Polynomial| [0, 1, 2].map(|degree| of.coefficient(degree)[0] as i32);
            assert_eq!([&second.links[0], &second.closed].map(terms), [[1, 2, 0], [1, 1, 0]]);
            assert_eq!([&last.links[0], &last.closed].map(terms), [[1, 4, 8], [1, 2, 3]]);
            Ok::<_, ()>(last.close_last_couple(2, moduli))
        });
        assert_eq!(both_allowed, Ok(19u32.into()));
    }
}
